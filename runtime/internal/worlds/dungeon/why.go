package dungeon

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live/why"
	"terrarium/runtime/internal/lua/heap"
	"terrarium/runtime/internal/lua/trace"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/dungeon/drawing"
	"terrarium/stdlib/dungeon"
	"terrarium/stdlib/random"
)

// largestImage bounds what is copied of the scripts' own data before each turn.
const largestImage = 8 << 20

// theTile stands among the monsters for the tile whose script ran.
const theTile = -2

// lastTurn is what Explain needs of the last turn, beside what the game keeps.
type lastTurn struct {
	camera *heap.Camera
	// before is the scripts and their variables as the turn found them; nil if that was too much.
	before  heap.Image
	acting  int // the monster that acted last, or theTile
	failed  bool
	pending bool // no script has acted since the key was pressed
}

// noting is the dungeon scripts of one key, which note what the turn finds and what is generated.
type noting struct {
	bindings.Dungeons
	play   *Play
	layout string
}

func (p *Play) noteTurn(L *lua.LState) *noting {
	p.last.pending = true
	return &noting{Dungeons: p.scripts.Env.Dungeons(L), play: p}
}

func (n *noting) Act(turn *dungeon.Turn, rng *random.Source) {
	n.note(turn.Monster, func() { n.Dungeons.Act(turn, rng) })
}

func (n *noting) Enter(visit *dungeon.Visit, rng *random.Source) {
	n.note(theTile, func() { n.Dungeons.Enter(visit, rng) })
	if visit.Generated != nil {
		n.layout = layout(visit.Generated)
	}
}

func (n *noting) note(actor int, act func()) {
	last := &n.play.last
	if last.pending {
		last.before, last.pending = n.play.image(), false
	}
	last.acting, last.failed = actor, true
	act()
	last.failed = false
}

func (p *Play) image() heap.Image {
	if p.last.camera == nil {
		p.last.camera = heap.NewCamera(p.scripts.State().G.Global, p.scripts.Definitions)
	}
	if shot, ok := p.last.camera.Take(largestImage, false); ok {
		return shot.Image
	}
	return nil
}

// Explain plays the last turn again, and records one monster or tile: the one asked for, else the
// one whose script failed, else the tile, else the nearest.
func (p *Play) Explain(L *lua.LState, q why.Question) (*why.Answer, error) {
	g := p.session.Game
	if p.session.Screen != dungeon.Playing || !g.CanPlayAgain() {
		return nil, errors.New("there is no turn to explain. Move or rest, and ask again")
	}
	monsters, picker := p.suspects()
	chosen := max(0, slices.Index(picker.Options, q.Choice))
	if q.Cell != nil {
		place := dungeon.Point{X: q.Cell.Row, Y: q.Cell.Col}
		chosen = slices.Index(monsters, g.Map.MonsterAt(place))
		if visit := g.LastVisit(); chosen < 0 && visit != nil && visit.Place == place {
			chosen = slices.Index(monsters, theTile)
		}
	}
	switch {
	case len(monsters) == 0:
		return nil, errors.New("no monster is in sight to ask about. V switches line of sight off")
	case chosen < 0 || q.Value != nil:
		return nil, errors.New("in a dungeon, :why takes the x and y of a monster in sight, or nothing for the nearest")
	}
	present := p.image()
	if present == nil || p.last.before == nil {
		return nil, fmt.Errorf("the scripts hold more than %d MiB, which is too much to play a turn again", largestImage>>20)
	}
	defer p.last.camera.Restore(present)
	p.last.camera.Restore(p.last.before)

	again := &recording{Dungeons: p.scripts.Env.Dungeons(L), play: p, question: q, monster: monsters[chosen]}
	var failure error
	doubt := why.Doubt(p.scripts)
	p.scripts.Silently(func() {
		failure = why.Attempt(L, p.scripts.Sandbox, func(*lua.LState) { g.PlayAgain(again) })
	})
	answer := again.answer
	if answer == nil {
		return nil, fmt.Errorf("the %s did not act in the last turn", picker.Options[chosen])
	}
	if failure != nil && again.failed {
		answer.Remarks = append(answer.Remarks, why.Failure(failure))
	} else if len(answer.Trace.Entries) == 0 {
		answer.Remarks = append(answer.Remarks, "No line of a script ran, and it did not move.")
	}
	answer.Remarks = append(answer.Remarks, doubt()...)
	picker.Chosen, answer.Choices = picker.Options[chosen], &picker
	return answer, nil
}

// suspects lists the tile whose script ran, and then the monsters that the player can see, nearest
// first. One whose script failed comes before all.
func (p *Play) suspects() (monsters []int, picker scene.Picker) {
	g := p.session.Game
	all, view := g.Map.Monsters(), g.View()
	avatar, _ := g.Map.Avatar()
	distance := func(i int) int {
		if p.last.failed && i == p.last.acting {
			return -1
		}
		return all[i].Place.Steps(avatar)
	}
	for i, monster := range all {
		if monster.Alive() && (g.SeeAll || view[monster.Place] > 0 || distance(i) < 0) {
			monsters = append(monsters, i)
		}
	}
	slices.SortStableFunc(monsters, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	picker = scene.Picker{ID: why.ChoiceID, Label: "Monster"}
	for _, i := range monsters {
		picker.Options = append(picker.Options, describeMonster(g.Map, i))
	}
	if visit := g.LastVisit(); visit != nil {
		at := 0
		if p.last.failed && p.last.acting != theTile {
			at = min(1, len(monsters))
		}
		monsters, picker.Options = slices.Insert(monsters, at, theTile), slices.Insert(picker.Options, at, describeTile(visit))
		picker.Label = "Script"
	}
	return monsters, picker
}

func describeTile(visit *dungeon.Visit) string {
	return fmt.Sprintf("%s at %v", visit.Tile, visit.Place)
}

func describeMonster(m *dungeon.Map, i int) string {
	return fmt.Sprintf("%s at %v", m.Breeds()[m.Monsters()[i].Breed].Name, m.Monsters()[i].Place)
}

// recording is the dungeon scripts with the act of one monster, or the tile's script, recorded.
type recording struct {
	bindings.Dungeons
	play     *Play
	question why.Question
	monster  int
	answer   *why.Answer
	failed   bool
}

func (r *recording) Act(turn *dungeon.Turn, rng *random.Source) {
	if turn.Monster != r.monster {
		r.Dungeons.Act(turn, rng)
		return
	}
	g, m := r.play.session.Game, turn.Map
	title := fmt.Sprintf("The %s in turn %d", describeMonster(m, r.monster), g.Hero.Turns)
	was, attacked := m.Monsters()[r.monster], false
	cell := drawing.CellOf(m, was.Place)
	scenery := why.Scenery{
		Changes: func() (changes []string) {
			now := m.Monsters()[r.monster]
			if now.Place != was.Place {
				changes = append(changes, fmt.Sprintf("it moves from %v to %v", was.Place, now.Place))
			}
			if turn.Attacked() && !attacked {
				changes = append(changes, "it attacks")
			}
			was, attacked = now, turn.Attacked()
			return changes
		},
		Board:   func() *scene.Board { return drawing.GameBoard(g) },
		Members: func(lua.LValue) []trace.Variable { return monsterFields(m.Monsters()[r.monster]) },
	}
	r.record(title, cell, scenery, func() { r.Dungeons.Act(turn, rng) })
}

func (r *recording) Enter(visit *dungeon.Visit, rng *random.Source) {
	if r.monster != theTile {
		r.Dungeons.Enter(visit, rng)
		return
	}
	g := visit.Game
	was := heroStatus(g)
	scenery := why.Scenery{
		Changes: func() (changes []string) {
			now := heroStatus(g)
			for i := range now {
				if now[i] != was[i] {
					changes = append(changes, now[i])
				}
			}
			was = now
			return changes
		},
		Board: func() *scene.Board { return drawing.GameBoard(g) },
	}
	title := fmt.Sprintf("The %s in turn %d", describeTile(visit), g.Hero.Turns)
	r.record(title, drawing.CellOf(g.Map, visit.Place), scenery, func() { r.Dungeons.Enter(visit, rng) })
}

func (r *recording) record(title string, cell scene.Cell, scenery why.Scenery, act func()) {
	stop := r.question.Record(r.play.scripts.Sandbox, scenery)
	r.failed = true
	defer func() {
		r.answer = stop(r.failed)
		r.answer.Title, r.answer.Cell = title, &cell
	}()
	act()
	r.failed = false
}

func monsterFields(monster dungeon.Monster) (shown []trace.Variable) {
	fields := map[string]any{"x": monster.Place.X, "y": monster.Place.Y, "health": monster.Health}
	maps.Copy(fields, monster.Fields)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		shown = append(shown, trace.Variable{Name: "self." + name, Value: fmt.Sprintf("%#v", fields[name])})
	}
	return shown
}
