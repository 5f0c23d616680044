// Package twentyfour is the Lua face of the 24 game.
package twentyfour

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
)

// Modules lists the 24 game's modules, in the order of the reference.
func Modules() []core.Module {
	return []core.Module{twentyfourModule(), fractionModule(), strategyModule()}
}

type call = core.Call

var state = core.NewState[struct {
	fractions *lua.LTable // the metatable of Fraction, at hand because arithmetic is frequent
}]()
