package rewind

import (
	lua "github.com/yuin/gopher-lua"
)

// Press records a key from outside as an input for the next step, so that going back to just before
// that step lets another key take its place. It returns false for a key that a step itself presses.
func (h *History) Press(L *lua.LState, key string) bool {
	if h.busy || h.stranded != nil {
		return false
	}
	if h.entry.again { // the key is an input of its own, beside the entry that is being repeated
		return true
	}
	h.scripts.Env.CheckRoomForKey(L, len(h.WaitingKeys()))
	if h.entry.text == "" { // an entry is settled once, at its end, or its edit would be recorded twice
		h.Settle()
	}
	h.replaceFuture(input{at: h.nextStepsInputs(), key: key, apply: func(h *History, L *lua.LState) { h.scripts.Env.Press(L, h.world, key) }})
	h.furthest = h.now.step
	return true
}

// WaitingKeys lists the keys that have been pressed since the last step or rewind.
func (h *History) WaitingKeys() (keys []string) {
	for _, in := range h.inputs[h.inputsUpTo(h.now):] {
		if in.key != "" && in.serial > h.serialAtTravel {
			keys = append(keys, in.key)
		}
	}
	return keys
}
