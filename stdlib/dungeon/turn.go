package dungeon

import (
	"fmt"
	"slices"
)

// Turn is one monster's chance to act: one step, or one attack.
type Turn struct {
	Map     *Map
	Monster int // a position in the map's Monsters

	spent, attacked bool
}

// Attacked reports whether the monster has spent its turn on an attack.
func (t *Turn) Attacked() bool { return t.attacked }

// MoveMonsters gives each living monster a turn, in order, and lists those that attacked the avatar.
func (m *Map) MoveMonsters(act func(*Turn)) (attackers []int) {
	m.diary.noteChange()
	for i := range len(m.monsters) {
		if !m.monsters[i].Alive() {
			continue
		}
		m.monsters[i].Plan = ""
		turn := Turn{Map: m, Monster: i}
		if act(&turn); turn.attacked {
			attackers = append(attackers, i)
		}
	}
	return attackers
}

// Follow takes the first step of a path, or attacks if the avatar stands there, and keeps the rest
// as the monster's plan. It reports whether the monster did either: the way may be blocked, or the
// turn spent. A path may begin with the monster's own cell.
func (t *Turn) Follow(path []Point) (bool, error) {
	m := t.Map
	monster := &m.monsters[t.Monster]
	if len(path) > 0 && path[0] == monster.Place {
		path = path[1:]
	}
	plan, err := planOf(monster.Place, path[:min(len(path), maxPlan)])
	if err != nil || plan == "" || t.spent {
		return false, err
	}
	monster.Plan = plan
	switch next := path[0]; {
	case m.hasAvatar && next == m.avatar:
		t.attacked = true
	case !m.Walkable(next) || m.MonsterAt(next) >= 0:
		return false, nil
	default:
		monster.Place, monster.Plan = next, plan[1:]
		if after, changes := m.afterTouch(m.tileAt(next)); changes && m.tileAt(next).Opaque {
			m.Set(next, after) // monsters open doors, and leave everything else alone
		}
	}
	t.spent = true
	return true, nil
}

func planOf(from Point, path []Point) (string, error) {
	plan := make([]byte, len(path))
	for i, next := range path {
		side := slices.Index(sides[:], Point{next.X - from.X, next.Y - from.Y})
		if side < 0 {
			return "", fmt.Errorf("a step goes one cell up, down, left or right, but %s is not beside %s", next, from)
		}
		plan[i], from = moveKeys[side], next
	}
	return string(plan), nil
}

// Chase is what a monster with no script does: it takes the shortest way to an avatar in sight.
func (t *Turn) Chase() {
	const reach = 12
	m := t.Map
	here := m.monsters[t.Monster].Place
	if m.hasAvatar && here.Steps(m.avatar) <= reach && m.CanSee(here, m.avatar) {
		path, _ := m.Path(here, m.avatar, 2*reach)
		t.Follow(path) // it only fails for a path with gaps
	}
}
