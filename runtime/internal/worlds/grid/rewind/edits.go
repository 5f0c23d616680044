package rewind

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/heap"
	"terrarium/runtime/internal/words"
	"terrarium/stdlib/grid"
)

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
