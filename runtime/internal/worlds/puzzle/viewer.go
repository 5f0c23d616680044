package puzzle

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/view/scene"
)

const (
	searcherPicker = "searcher"
	answerAction   = "answer"
	treeAction     = "tree"
)

// viewer is a search as a live.Subject. It steps through the expansions and then along the path, and
// searches again when its scripts are saved.
type viewer struct {
	live.Host
	picked choices
	*study
	now moment

	folds  scene.Folds
	asTree bool // although the puzzle has a picture
	stale  bool // the scripts have changed, and searching again failed
}

var _ interface {
	live.Rewindable
	live.Finite
	live.Filmed
} = (*viewer)(nil)

func (picked choices) adopt(value lua.LValue, host live.Host) live.Subject {
	search, ok := bindings.SearchOf(value)
	if !ok {
		return nil
	}
	v := &viewer{Host: host, picked: picked}
	v.sayFailure(host.Scripts.Within(func(L *lua.LState) { v.take(L, search, search.Step) }))
	return v
}

func (v *viewer) sayFailure(err error) {
	if err != nil {
		v.Say(scene.Line{Tone: scene.Bad, Text: err.Error()})
	}
}

// take shows a search at a step. If the puzzle fails to draw, what is left is the tree.
func (v *viewer) take(L *lua.LState, search *bindings.Search, step int) {
	v.study, v.now, v.folds, v.stale = newStudy(search), moment{step: step}, scene.Folds{}, false
	search.Step = step
	v.findOvershoot(L, v.Scripts)
	v.show(L, step)
}

func (v *viewer) show(L *lua.LState, step int) {
	v.search.Step, v.now = step, moment{step: step}
	v.now = v.momentAt(L, v.Scripts, step)
}

// Value is the search in Lua.
func (v *viewer) Value() lua.LValue { return v.search.Value() }

// Position is the step that is shown.
func (v *viewer) Position() live.Position {
	return live.Position{Timeline: scene.Timeline{Now: v.now.step, Last: v.search.Steps()}}
}

// Finished reports whether the last step is shown.
func (v *viewer) Finished() bool { return v.now.step == v.search.Steps() }

// Step shows the next expansion, or the next state of the path.
func (v *viewer) Step(L *lua.LState) error { return v.Seek(L, min(v.now.step+1, v.search.Steps())) }

// Seek shows a step.
func (v *viewer) Seek(L *lua.LState, step int) error {
	v.show(L, step)
	return nil
}

// Reset searches again, and shows the start.
func (v *viewer) Reset(L *lua.LState) error {
	v.take(L, v.searchAgain(L, v.search.Request), 0)
	return nil
}

// Reloaded searches again, and shows the same stage of the new search.
func (v *viewer) Reloaded(L *lua.LState) error {
	v.stale = true
	search := v.searchAgain(L, v.search.Request)
	step, recorded := v.now.step, len(search.Record.Order)
	switch move := step - v.recorded(); {
	case step > 0 && v.Finished():
		step = search.Steps()
	case move > 0:
		step = min(recorded+move, search.Steps())
	default:
		step = min(step, recorded)
	}
	v.take(L, search, step)
	return nil
}

func (v *viewer) searchAgain(L *lua.LState, asked bindings.SearchRequest) *bindings.Search {
	puzzles := v.Scripts.Env.Puzzles(L)
	search := puzzles.Prepare(asked)
	*v.Scripts.Random() = v.search.Chance
	puzzles.Run(search)
	return search
}

// Handle answers the choice of a searcher, the viewer's buttons and clicks on the tree.
func (v *viewer) Handle(L *lua.LState, event scene.Event) error {
	if event.Kind != scene.Do || v.folds.Handle(event) {
		return nil
	}
	switch event.ID {
	case searcherPicker:
		asked := v.search.Request
		asked.Searcher = lua.LString(event.Text)
		search := v.searchAgain(L, asked)
		puzzle, _ := search.Names()
		v.picked[puzzle] = event.Text
		v.take(L, search, 0)
	case answerAction:
		v.show(L, min(v.recorded()+1, v.search.Steps()))
	case treeAction:
		v.asTree = !v.asTree
	}
	return nil
}

// Film is the whole search, or of a long one an even choice of its expansions and of its moves.
func (v *viewer) Film() (film []scene.Scene) {
	const mostOfEach = 150
	frames := max(1, min(mostOfEach, live.MostFilmPieces/(2*scene.Scene{Board: v.now.board}.Weight()+1)))
	v.sayFailure(v.Scripts.Within(func(L *lua.LState) {
		add := func(first, last, millis int) {
			count := min(frames, last-first)
			for i := 0; i <= count; i++ {
				frame := v.still(v.momentAt(L, v.Scripts, first+i*(last-first)/max(count, 1)), new(scene.Folds))
				frame.StepMillis = millis / (count + 1)
				film = append(film, frame)
			}
		}
		add(0, v.recorded(), min(12_000, 400*(v.recorded()+1)))
		if moves := len(v.search.Path); moves > 0 {
			add(v.recorded()+1, v.search.Steps(), min(10_000, 400*moves))
		}
	}))
	return film
}
