package dungeon

import (
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/dungeon/drawing"
	"terrarium/stdlib/dungeon"
)

const (
	filmPace      = 200 * time.Millisecond
	problemsShown = 5
)

// mapViewer is a map as a live.Subject: it steps through the stages of its making, and is drawn again
// when its scripts are saved.
type mapViewer struct {
	m       *dungeon.Map
	value   lua.LValue
	scripts *engine.Engine
	behind  int  // how many stages before the finished map the one shown is
	moved   bool // from the finished map that it began with
}

func adopt(value lua.LValue, host live.Host) live.Subject {
	if m, ok := bindings.DungeonMap(value); ok {
		return &mapViewer{m: m, value: value, scripts: host.Scripts}
	}
	return nil
}

// Value is the map in Lua.
func (v *mapViewer) Value() lua.LValue { return v.value }

func (v *mapViewer) lastStage() int { return len(v.m.Stages()) - 1 }

func (v *mapViewer) stage() int { return max(0, v.lastStage()-v.behind) }

func (v *mapViewer) seek(to int) {
	last := v.lastStage()
	v.behind = last - max(0, min(to, last))
	v.moved = true
}

// Step shows the next stage. The very first step, from the finished map, starts at the beginning.
func (v *mapViewer) Step(*lua.LState) error {
	if !v.moved {
		v.seek(0)
	}
	v.seek(v.stage() + 1)
	return nil
}

// Position is the stage that is shown.
func (v *mapViewer) Position() live.Position {
	return live.Position{Timeline: scene.Timeline{Now: v.stage(), Last: v.lastStage()}}
}

// Seek shows a stage.
func (v *mapViewer) Seek(_ *lua.LState, stage int) error {
	v.seek(stage)
	return nil
}

// Finished reports whether the finished map is shown.
func (v *mapViewer) Finished() bool { return v.behind == 0 }

// Reset generates the map afresh, dropping changes made by hand.
func (v *mapViewer) Reset(L *lua.LState) error {
	if v.m.Recipe.Generator != "" {
		v.generate(L, v.m.Recipe)
	}
	v.behind, v.moved = 0, false
	return nil
}

func (v *mapViewer) generate(L *lua.LState, recipe dungeon.Recipe) {
	shown := v.stage()
	dungeons := v.scripts.Env.Dungeons(L)
	v.m = dungeons.Generate(recipe)
	v.value = dungeons.Value(v.m)
	if v.behind > 0 {
		v.seek(shown)
	}
}

// Reloaded draws the same seed again, unless that would lose changes made by hand.
func (v *mapViewer) Reloaded(L *lua.LState) error {
	if v.m.FromRecipe() {
		v.generate(L, v.m.Recipe)
	} else {
		v.scripts.Env.Dungeons(L).Refresh(v.m)
	}
	return nil
}

// Handle answers the choices of seed and generator.
func (v *mapViewer) Handle(L *lua.LState, event scene.Event) error {
	if event.Kind != scene.Do {
		return nil
	}
	recipe := v.m.Recipe
	switch event.ID {
	case "next":
		recipe.Seed = min(recipe.Seed+1, dungeon.MaxSeed)
	case "previous":
		recipe.Seed = max(recipe.Seed, 1) - 1
	case generatorPicker:
		recipe.Generator = event.Text
	}
	if v.m.FromRecipe() && describeRecipe(recipe) != describeRecipe(v.m.Recipe) {
		v.generate(L, recipe)
	}
	return nil
}

// Scene draws the present stage, and on the finished map its problems.
func (v *mapViewer) Scene() scene.Scene {
	view := v.draw(v.stage())
	fixed := !v.m.FromRecipe()
	if v.behind == 0 {
		problems := v.m.Problems()
		drawing.MarkProblems(view.Board, v.m, problems)
		view.Message = problemLines(problems)
	}
	if fixed && v.m.Recipe.Generator != "" {
		view.Message = append(view.Message, scene.Line{Text: "This map has changed since it was generated, so a save does not redraw it; :reset does.", Tone: scene.Notice})
	}
	view.Actions = []scene.Action{
		{ID: live.RunAction, Label: "Run the stages"},
		{ID: "next", Key: "n", Label: "Next seed", Disabled: fixed},
		{ID: "previous", Key: "p", Label: "Previous seed", Disabled: fixed || v.m.Recipe.Seed == 0},
	}
	if !fixed {
		view.Pickers = generatorChoice(v.scripts, v.m.Recipe)
	}
	return view
}

func (v *mapViewer) draw(number int) scene.Scene {
	stages := v.m.Stages()
	view := scene.Scene{Title: "Map", Board: drawing.WholeBoard(stages[number].Map(), "avatar")}
	if v.m.Recipe.Generator != "" {
		view.Title = describeRecipe(v.m.Recipe)
	}
	if len(stages) > 1 {
		view.Status = []string{fmt.Sprintf("Stage %d of %d: %s", number, len(stages)-1, stages[number].Caption)}
	}
	if game := v.m.Game(); game != nil && game.Map == v.m && number == len(stages)-1 {
		view.Status = append(view.Status, heroStatus(game)...)
	} else if depth := v.m.Recipe.Depth(); depth > 1 {
		view.Status = append(view.Status, fmt.Sprintf("Depth %d", depth))
	}
	v.scripts.Looks.DressUpright(&view)
	return view
}

func problemLines(problems []dungeon.Problem) []scene.Line {
	var lines []scene.Line
	for _, problem := range problems[:min(len(problems), problemsShown)] {
		lines = append(lines, scene.Line{Text: "Problem: " + problem.Text, Tone: scene.Warning})
	}
	if len(problems) > problemsShown {
		lines = append(lines, scene.Line{Text: "There are more: dungeon.problems(world) lists them.", Tone: scene.Warning})
	}
	return lines
}

// Film is every stage, from the empty map to the finished one, or an even choice for a huge map.
func (v *mapViewer) Film() []scene.Scene {
	const mostCells = 20_000_000
	last, size := v.lastStage(), v.m.Bounds()
	frames := min(last, mostCells/(size.Width*size.Height))
	film := make([]scene.Scene, frames+1)
	for i := range film {
		film[i] = v.draw(last - (frames-i)*last/max(frames, 1))
		film[i].StepMillis = int(filmPace.Milliseconds())
	}
	return film
}
