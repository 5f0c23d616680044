package rewind

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/internal/fields"
	"terrarium/runtime/internal/lua/vm"
)

// watchScript follows the Lua that runs after a step. As long as that only reads, as in
// `for i = 1, 9999 do world:step() end`, the steps can be run again without it. Just before it may
// change something, the history takes a checkpoint, so as to tell its changes from the step's.
func (h *History) watchScript(L *lua.LState) {
	if vm.Of(L).Watched() { // by the debugger
		h.beforeScriptWrites()
		return
	}
	h.watching = true
	h.scripts.Watch(func(next vm.Instruction) {
		if !h.onlyReads(next) {
			h.beforeScriptWrites()
		}
	})
}

func (h *History) beforeScriptWrites() {
	if h.stopWatching(); h.affordable() {
		h.mark()
	}
	h.instructions = -1
}

// watchForCatch notices a script that catches a step's failure and goes on. The act then stays half done.
func (h *History) watchForCatch(L *lua.LState) {
	if h.cutShort && !vm.Of(L).Watched() {
		h.watching = true
		h.scripts.Watch(func(vm.Instruction) { h.Settle() })
	}
}

func (h *History) stopWatching() {
	if h.watching {
		h.scripts.Watch(nil)
		h.watching, h.instructions = false, h.scripts.Instructions()
	}
}

func (h *History) onlyReads(next vm.Instruction) bool {
	opcode, a := next.Operation()
	switch opcode {
	case lua.OP_SETGLOBAL, lua.OP_SETUPVAL, lua.OP_SETTABLE, lua.OP_SETTABLEKS, lua.OP_TFORLOOP:
		return false
	case lua.OP_CALL, lua.OP_TAILCALL:
		return h.isHarmless(next, a)
	}
	return len(next.Function.Proto.FunctionPrototypes) == 0 // or a closure might share its variables
}

// isHarmless reports whether the call at a register changes nothing, or is this world's step.
func (h *History) isHarmless(next vm.Instruction, register int) bool {
	function, ok := next.Value(register).(*lua.LFunction)
	if !ok || !function.IsG {
		return ok // a script's function is watched in its turn
	}
	world := bindings.WorldValue(h.world)
	return slices.ContainsFunc([]string{"step", "steps", "actors", "get"}, func(name string) bool {
		return fields.Of(world).Methods.Get(name) == function && next.Value(register+1) == world
	})
}
