// Package grid is the Lua face of GridWorld.
package grid

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

// The kinds that GridWorld scripts define.
const (
	KindClass    core.Kind = "class"
	KindScenario core.Kind = "scenario"
)

// Modules lists GridWorld's modules, in the order of the reference.
func Modules() []core.Module {
	return []core.Module{
		with(worldModule(),
			worldClassEntries(),
			nearEntries(),
			layerOfWorldEntries(),
			readoutEntries(),
			keyEntries(),
			clickEntries(),
			backgroundEntries(),
			paceEntries(),
			remakeEntries(),
			remakeLookEntries(),
			savedSliderEntries(),
		),
		layerModule(),
		locationModule(),
		with(actorModule(), lookEntries()),
		rockModule(), flowerModule(), bugModule(), critterModule(), robotModule(),
		colorModule(),
		spriteModule(),
		scenarioModule(),
		sliderModule(),
	}
}

// with adds the entries of other files to a module.
func with(module core.Module, more ...[]core.Entry) core.Module {
	module.Entries = append(module.Entries, slices.Concat(more...)...)
	return module
}

type call = core.Call

type stepHook = func(L *lua.LState, world *grid.World, taken, remaining int)

// stepTaker takes a step in the bindings' place, or returns false.
type stepTaker = func(L *lua.LState, world *grid.World, scriptNext bool) bool

var state = core.NewState[struct {
	classes     classes
	worlds      *shape // of the plain ones
	worldGlobal *lua.LTable
	sliders     []*Slider
	tostring    lua.LValue // as it was before any script ran
	beforeStep  *stepHook
	takeStep    *stepTaker
}]()

// Scripts lets Go reach the classes and worlds of one Lua state. bindings.Env has its methods.
type Scripts struct{ env *core.Env }

// Attach returns an Env's Scripts. Whatever the hooks then point to is called for each step.
func Attach(env *core.Env, beforeStep *stepHook, takeStep *stepTaker) Scripts {
	state.Of(env).beforeStep, state.Of(env).takeStep = beforeStep, takeStep
	return Scripts{env}
}
