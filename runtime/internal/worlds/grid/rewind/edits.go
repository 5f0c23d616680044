package rewind

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/heap"
	"terrarium/runtime/internal/words"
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
}

type editing struct {
	entry  entry
	serial int // of the latest entry or input
	// serialAtTravel tells the inputs from before the last rewind from newer ones.
	serialAtTravel int
	// named holds the variables whose actor a rewind has unmade.
	named map[string]*grid.Actor
}

// entry is the Lua that the user is running.
type entry struct {
	text string
	// stepped is set once it has taken a step, and again when it is being repeated.
	stepped, again bool
}

// BeginEntry comes just before an entry of Lua, and EndEntry after it, whether or not it failed.
func (h *History) BeginEntry(text string) {
	h.Settle()
	h.mark()
	h.mayHaveShrunk = h.tooLarge
	h.entry, h.credit = entry{text: text}, fullCredit
}

// EndEntry finds out what the entry changed.
func (h *History) EndEntry() {
	h.Settle()
	h.entry = entry{}
}

func (h *History) dirty() bool {
	return h.cutShort || h.reloaded() || h.instructions != h.scripts.Instructions()
}

func (h *History) reloaded() bool { return h.renewal.Next != nil }

// Settle takes note of whatever has run since the last step, such as a reload.
func (h *History) Settle() {
	if h.stopWatching(); h.busy || h.stranded != nil || !h.dirty() {
		return
	}
	var renewals []*heap.Renewal
	for ; h.reloaded(); h.renewal = h.renewal.Next {
		renewals = append(renewals, h.renewal.Next)
	}
	heap.Follow(renewals, h.world.Script)
	if h.cutShort { // a script caught the failure, and went on
		h.now, h.cutShort = h.worldsMoment(), false
	}
	h.instructions = h.scripts.Instructions()
	if h.tooLarge && !h.due() {
		return
	}
	comparable := h.pictured
	shot, ok := h.picture(!comparable)
	switch {
	case !ok:
	case len(renewals) > 0:
		h.dropFuture()
		h.keep(shot.Image, &lasting{renewals: renewals, made: shot.New})
	case !comparable:
		h.dropFuture()
		h.keep(shot.Image)
	case len(shot.Changes) > 0:
		h.noteEntry(shot)
	}
}

// noteEntry sorts what an entry changed into code and variables, which last, and edits of the run.
func (h *History) noteEntry(shot heap.Shot) {
	if h.rewound() && !h.entry.stepped && !h.entry.again && h.undoDraws(&shot) && len(shot.Changes) == 0 {
		return
	}
	h.serial++
	typed := &lasting{at: h.now, serial: h.serial, made: shot.New}
	var isEdit, ofWorld bool
	for _, change := range shot.Changes {
		assignments, hasSlots := change.Assignments()
		if change.Object == h.scripts.Definitions {
			typed.defines = true
			continue
		}
		isEdit, ofWorld = isEdit || !hasSlots, ofWorld || !hasSlots && change.InSubject
		for _, a := range assignments {
			if !change.InSubject || shot.New.HasFunction(a.Value) {
				typed.assignments = append(typed.assignments, a)
			} else {
				isEdit, ofWorld = true, true
			}
		}
	}
	if isEdit && !h.entry.stepped { // repeating the entry assigns the rest again
		typed.assignments = slices.DeleteFunc(typed.assignments, func(a heap.Assignment) bool { return a.Was != lua.LNil && !shot.New.HasFunction(a.Value) })
	}
	h.dropFuture()
	if !h.entry.again {
		h.forgetInputs(func(later input) bool {
			return ofWorld && later.serial <= h.serialAtTravel || slices.ContainsFunc(typed.assignments, func(a heap.Assignment) bool { return a.Slot == later.slot })
		})
		if text := h.entry.text; isEdit && text != "" && !h.entry.stepped {
			h.addInput(input{at: h.now, serial: h.serial, apply: func(h *History, L *lua.LState) { h.repeatEntry(L, text) }})
		} else if ofWorld && text != "" {
			h.addInput(input{at: h.now, serial: h.serial, apply: func(h *History, _ *lua.LState) {
				h.sayOnce(fmt.Sprintf("What  %s  did between its steps is not repeated. Type edits and steps as separate entries.", brief(text)))
			}})
		}
	}
	if !typed.isEmpty() {
		h.keep(shot.Image, typed)
	} else {
		h.keep(shot.Image)
	}
}

// undoDraws puts the random generators back, if an entry has left the world alone otherwise: a look at
// the past changes nothing. It corrects the shot, and reports whether it did.
func (h *History) undoDraws(shot *heap.Shot) bool {
	if !slices.ContainsFunc(shot.Changes, heap.Change.OnlyChance) ||
		slices.ContainsFunc(shot.Changes, func(c heap.Change) bool { return c.InSubject && !c.OnlyChance() }) {
		return false
	}
	for _, change := range shot.Changes {
		if change.OnlyChance() {
			change.Undo()
		}
	}
	shot.Changes = slices.DeleteFunc(shot.Changes, heap.Change.OnlyChance)
	if again, ok := h.picture(false); ok {
		shot.Image = again.Image
	}
	return true
}

func brief(entry string) string { return words.Shorten(words.OneLine(entry), 60, "...") }

func (h *History) rewound() bool { return h.now.step < h.furthest }

func (h *History) repeatEntry(L *lua.LState, text string) {
	report := h.scripts.Config.Report
	h.entry.again, h.scripts.Config.Report = true, nil
	defer func() { h.scripts.Config.Report = report }()
	var err error
	h.scripts.Silently(func() { err = h.scripts.Try(L, func(L *lua.LState) { _, _ = h.scripts.Evaluate(L, text) }) })
	if err != nil {
		h.say(fmt.Sprintf("Your edit at step %d,  %s  failed this time: %v", h.now.step, brief(text), err))
	}
}

// Input does something from outside that is part of the run, such as a move of a slider, and does
// it again whenever the run comes by after a rewind. It takes the place of all later inputs.
// apply is given the world, since :replay builds a new one.
func (h *History) Input(L *lua.LState, apply func(*lua.LState, *grid.World)) {
	from := h.record(h.now, apply)
	h.applyInputs(L, h.inputs[from:])
}

// InputForNextStep is Input for something that belongs to the next step, such as a key. It happens
// when that step starts, so going back to just before the step lets another take its place.
func (h *History) InputForNextStep(apply func(*lua.LState, *grid.World)) {
	at := moment{h.now.step, inputTurn}
	if h.now.turn > 0 {
		at.step++
	}
	h.record(at, apply)
}

// record adds an input in place of those from the rewound future, and returns its index.
func (h *History) record(at moment, apply func(*lua.LState, *grid.World)) int {
	h.Settle()
	h.dropFuture()
	h.forgetInputs(func(later input) bool { return later.serial <= h.serialAtTravel })
	h.serial++
	h.addInput(input{at: at, serial: h.serial, apply: func(h *History, L *lua.LState) { apply(L, h.world) }})
	return h.inputsUpTo(at) - 1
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

// Script returns the inputs up to the present.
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
