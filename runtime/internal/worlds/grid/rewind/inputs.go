package rewind

import (
	"cmp"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/heap"
	"terrarium/stdlib/grid"
)

// input is something from outside that is part of the run: going back undoes it, and stepping
// forward brings it back.
type input struct {
	at     moment
	serial int
	apply  func(*History, *lua.LState)
	// slot is the variable that it assigns, if that is all that it does.
	slot heap.Slot
	// key is the key that it presses, if that is what it does.
	key string
}

// Input does something from outside that is part of the run, such as a move of a slider, and does
// it again whenever the run comes by after a rewind. It takes the place of all later inputs.
// apply is given the world, since :replay builds a new one.
func (h *History) Input(L *lua.LState, apply func(*lua.LState, *grid.World)) {
	h.Settle()
	h.replaceFuture(input{at: h.now, apply: func(h *History, L *lua.LState) { apply(L, h.world) }})
	h.applyInputs(L, h.inputs[h.inputsUpTo(h.now)-1:])
}

func (h *History) nextStepsInputs() moment {
	return moment{h.now.step + min(h.now.turn, 1), inputTurn}
}

func (h *History) replaceFuture(by input) {
	h.dropFuture()
	h.forgetInputs(func(later input) bool { return later.serial <= h.serialAtTravel })
	h.serial++
	by.serial = h.serial
	h.addInput(by)
}

// inputsUpTo counts the inputs that are not after a moment.
func (h *History) inputsUpTo(at moment) int {
	count, _ := slices.BinarySearchFunc(h.inputs, at, func(i input, at moment) int { return cmp.Or(i.at.compare(at), -1) })
	return count
}

func (h *History) addInput(added input) {
	at, _ := slices.BinarySearchFunc(h.inputs, added, func(a, b input) int { return cmp.Or(a.at.compare(b.at), a.serial-b.serial, -1) })
	h.inputs = slices.Insert(h.inputs, at, added)
}

// forgetInputs drops some of the inputs that lie ahead.
func (h *History) forgetInputs(unwanted func(input) bool) {
	past := h.inputsUpTo(h.now)
	h.inputs = h.inputs[:past+len(slices.DeleteFunc(h.inputs[past:], unwanted))]
}

// repeatInputs applies those that the run has passed since a moment.
func (h *History) repeatInputs(L *lua.LState, since moment) {
	h.applyInputs(L, h.inputs[h.inputsUpTo(since):h.inputsUpTo(h.now)])
}

func (h *History) applyInputs(L *lua.LState, inputs []input) {
	outer := h.entry
	defer func() { h.entry = outer }()
	for _, in := range inputs {
		h.mark()
		h.entry = entry{}
		in.apply(h, L)
		if h.instructions = h.scripts.Instructions(); h.entry.again {
			h.instructions = -1 // see what the entry assigned
			h.Settle()
		} else {
			h.pictured = false
			h.mark()
		}
	}
}

// Script is the inputs of a run, which another run can repeat.
type Script struct {
	of     *History
	inputs []input
	named  map[string]*grid.Actor
}

// Script returns the inputs of the run.
func (h *History) Script() Script {
	h.Settle()
	return Script{h, slices.Clone(h.inputs), h.namedActors()}
}

// Follow makes a run that has just started repeat the inputs of another. Variables that held the
// other's actors get this one's.
func (h *History) Follow(L *lua.LState, script Script) {
	h.Settle()
	h.inputs, h.named = slices.Clone(script.inputs), maps.Clone(script.named)
	h.serial = max(h.serial, script.of.serial)
	h.serialAtTravel = h.serial
	if h.findTwins(); script.of != h { // a world that was reset has kept the edits from before its first step
		h.applyInputs(L, h.inputs[:h.inputsUpTo(h.now)])
	}
}
