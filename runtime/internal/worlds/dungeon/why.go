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

// lastTurn is what Explain needs of the last turn, beside what the game keeps.
type lastTurn struct {
	camera *heap.Camera
	// before is the scripts and their variables as the monsters found them; nil if that was too much.
	before  heap.Image
	acting  int // the monster that acted last
	failed  bool
	pending bool // no monster has acted since the key was pressed
}

// noting is the dungeon scripts of one key, which note what the monsters find.
type noting struct {
	bindings.Dungeons
	play *Play
}

func (p *Play) noteTurn(L *lua.LState) noting {
	p.last.pending = true
	return noting{p.scripts.Env.Dungeons(L), p}
}

func (n noting) Act(turn *dungeon.Turn, rng *random.Source) {
	last := &n.play.last
	if last.pending {
		last.before, last.pending = n.play.image(), false
	}
	last.acting, last.failed = turn.Monster, true
	n.Dungeons.Act(turn, rng)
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

// Explain plays the last turn again, and records one monster: the one asked for, else the one whose
// script failed, else the nearest.
func (p *Play) Explain(L *lua.LState, q why.Question) (*why.Answer, error) {
	g := p.session.Game
	if p.session.Screen != dungeon.Playing || !g.CanPlayAgain() {
		return nil, errors.New("there is no turn to explain. Move or rest, and ask again")
	}
	monsters, picker := p.suspects()
	chosen := max(0, slices.Index(picker.Options, q.Choice))
	if q.Cell != nil {
		chosen = slices.Index(monsters, g.Map.MonsterAt(dungeon.Point{X: q.Cell.Row, Y: q.Cell.Col}))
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

// suspects lists the monsters that the player can see, nearest first, after one whose script failed.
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
	return monsters, picker
}

func describeMonster(m *dungeon.Map, i int) string {
	return fmt.Sprintf("%s at %v", m.Breeds()[m.Monsters()[i].Breed].Name, m.Monsters()[i].Place)
}

// recording is the dungeon scripts with one monster's act recorded.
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
	stop := r.question.Record(r.play.scripts.Sandbox, why.Scenery{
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
	})
	r.failed = true
	defer func() {
		r.answer = stop(r.failed)
		r.answer.Title, r.answer.Cell = title, &cell
	}()
	r.Dungeons.Act(turn, rng)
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
