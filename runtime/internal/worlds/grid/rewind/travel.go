package rewind

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/internal/luaarg"
)

// caveats is what keeps a run from being exact.
type caveats struct {
	readOutside, startLost bool
	opaque                 []*lua.LUserData
	told                   []string
}

func (h *History) sayOnce(warning string) {
	if !slices.Contains(h.told, warning) {
		h.told = append(h.told, warning)
		h.say(warning)
	}
}

func (h *History) sayCaveats() {
	if h.readOutside {
		h.sayOnce("A script read the clock, or the memory in use, during these steps. The world is as it was then, but stepping on may not repeat the run.")
	}
	for _, data := range h.opaque {
		if _, _, neverChanges := bindings.FractionOf(data); !neverChanges {
			h.sayOnce(fmt.Sprintf("A variable or a field holds %s, which cannot be rewound: what steps have done to it stays.", luaarg.Describe(data)))
		}
	}
}

// ErrNotKept says that the history does not reach a step.
var ErrNotKept = errors.New("that step is not in the history")

// leavePresent makes the present a checkpoint, to which Recover returns after a failure.
func (h *History) leavePresent() bool {
	if h.busy || h.stranded != nil {
		return false
	}
	h.Settle()
	h.furthest, h.credit, h.stranded = max(h.furthest, h.world.Steps()), fullCredit, h.mark()
	return h.stranded != nil
}

func (h *History) returnToPresent() {
	h.restore(h.stranded)
	h.stranded, h.instructions = nil, h.scripts.Instructions()
}

// replay runs recorded steps again, in silence and free of charge. It calls visit, if there is one,
// at the start of each that it reaches, and stops if that returns false.
func (h *History) replay(L *lua.LState, to moment, visit func() bool) {
	for h.now.before(to) {
		if base := h.latest(h.now); h.checkpoints[base].gap && base+1 < len(h.checkpoints) {
			h.restore(h.checkpoints[base+1])
		} else {
			next := h.nextStop(moment{step: h.now.step + 1})
			if to.before(next) {
				next = to
			}
			h.scripts.Silently(func() { h.play(L, next) })
			if at := h.latest(h.now); at > base {
				h.restore(h.checkpoints[at])
			}
		}
		if h.now.turn == 0 && visit != nil && !visit() {
			break
		}
	}
	h.instructions = h.scripts.Instructions()
}

// reach puts the world at a recorded moment with the code of that time, or else as near before it as it can.
func (h *History) reach(L *lua.LState, to moment) {
	base := h.checkpoints[max(0, h.latest(to))]
	if h.restore(base); !base.gap {
		h.replay(L, to, nil)
	}
}

// Seek goes to the start of a step, backward or forward.
func (h *History) Seek(L *lua.LState, step int) {
	to := moment{step: step}
	if to != h.now && h.leavePresent() {
		if last := h.checkpoints[len(h.checkpoints)-1].at; last.before(to) {
			to = last
		} else if first, _ := h.Span(); step < first { // keeping the present took the room of the oldest step
			h.say(fmt.Sprintf("The history now starts at step %d.", first))
			to.step, step = first, first
		}
		if h.travel(L, to); h.now.before(to) {
			h.say(fmt.Sprintf("Step %d was not kept, so this is step %d. A long run keeps only some steps if Lua runs between them, or if they read the clock.", step, h.now.step))
			return
		}
	}
	for h.world.Steps() < step && !bindings.Finished(h.world) {
		h.Step(L, false)
	}
}

// travel leaves the present for good. What was saved or typed since the moment comes along.
func (h *History) travel(L *lua.LState, to moment) {
	base, present := max(0, h.latest(to)), h.latest(h.now)
	var crossed []*lasting
	for i := base + 1; i <= present; i++ {
		crossed = append(crossed, h.checkpoints[i].lasting...)
	}
	catalogue, _ := h.scripts.Definitions.Save(nil, func(any) {})
	steady, named := h.steadySlots(crossed), h.namedActors()
	for _, l := range slices.Backward(crossed) {
		h.camera.Restore(l.made)
	}
	h.reach(L, to)
	h.stranded, h.named, h.serialAtTravel = nil, named, h.serial
	if len(crossed) > 0 {
		h.mark() // so that the camera knows what the steps changed
		h.bringAlong(crossed, steady)
	}
	if crossed = slices.DeleteFunc(crossed, (*lasting).isEmpty); len(crossed) > 0 {
		h.dropFuture()
	}
	h.scripts.Definitions.Restore(catalogue)
	if shot, ok := h.picture(len(crossed) == 0); ok {
		h.keep(shot.Image, crossed...)
	}
	h.findTwins()
	h.sayCaveats()
}

// Reset goes back to before the first step, and forgets the run.
func (h *History) Reset(L *lua.LState) error {
	if kept := h.leavePresent(); !kept || h.startLost {
		h.stranded = nil
		return ErrNotKept
	}
	h.travel(L, h.checkpoints[0].at)
	h.dropFuture()
	h.inputs, h.furthest, h.named = h.inputs[:h.inputsUpTo(h.now)], 0, nil
	return nil
}

// Look runs a query, such as the condition of :until, that is taken to change nothing.
func (h *History) Look(query func()) {
	h.stopWatching()
	clean := !h.dirty()
	if query(); clean {
		h.instructions = h.scripts.Instructions()
	}
}

// Visit shows the remembered steps from first up to the present, each as it stood at its start,
// until visit returns false. Variables typed later are lent to them. Then it restores the present.
func (h *History) Visit(L *lua.LState, first int, visit func() bool) error {
	if !h.leavePresent() {
		return ErrNotKept
	}
	present, loans := h.now, h.typedVariables()
	shown := func() bool {
		defer h.lend(loans)()
		return h.now.step < first || h.now.turn > 0 || visit()
	}
	if h.reach(L, moment{step: max(first, h.checkpoints[h.first].at.step)}); shown() {
		h.replay(L, present, shown)
	}
	h.returnToPresent()
	return nil
}

// Rerun puts the world at the start of a past step, with the code of that time, and calls watch.
// There run plays that step in silence; of a step that failed, up to and including the failure,
// which watch must catch. Then the present is restored. An actor that was made by a step may be
// another object meanwhile, with the same ID.
func (h *History) Rerun(L *lua.LState, step int, watch func(run func(L *lua.LState))) error {
	if !h.leavePresent() {
		return ErrNotKept
	}
	present, start, end := h.now, moment{step: step}, moment{step: step + 1}
	if start.before(present) {
		h.reach(L, start)
	}
	if base := h.latest(h.now); h.now != start || !start.before(present) || h.checkpoints[base].gap {
		h.returnToPresent()
		return ErrNotKept
	}
	watch(func(L *lua.LState) {
		if !present.before(end) {
			h.replay(L, end, nil)
			return
		}
		h.replay(L, present, nil)
		h.scripts.Silently(func() { h.scripts.Env.StepTo(L, h.world, h.world.TurnsTaken()+1) })
	})
	h.returnToPresent()
	return nil
}
