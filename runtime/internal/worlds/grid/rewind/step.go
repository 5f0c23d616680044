package rewind

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
)

// Step takes the world's next step, or the rest of one that failed. On a stretch that was rewound,
// the inputs and edits of the first time come back. scriptNext says that a script goes on after it.
func (h *History) Step(L *lua.LState, scriptNext bool) {
	if h.busy || h.stranded != nil {
		h.scripts.Env.StepTo(L, h.world, grid.AllTurns)
		return
	}
	h.stopWatching()
	if h.entry.stepped = true; h.mayHaveShrunk {
		h.mayHaveShrunk, h.worked = false, workPerImage*h.cost
	}
	if h.dirty() && len(h.checkpoints) > 0 && !h.reloaded() && !h.affordable() {
		h.dropFuture()
		h.leaveGap()
	} else if h.Settle(); len(h.checkpoints) == 0 || h.due() {
		h.mark()
	}
	defer h.watchForCatch(L)
	end, readings := moment{step: h.world.Steps() + 1}, h.scripts.OutsideReadings()
	for h.now.before(end) {
		next := h.nextStop(end)
		from := h.now
		h.play(L, next)
		if h.scripts.OutsideReadings() != readings {
			h.readOutside = true
			h.dropFuture()
		}
		if at := h.latest(h.now); at >= 0 && h.checkpoints[at].at == h.now {
			h.restore(h.checkpoints[at])
		} else {
			h.findTwins()
			h.repeatInputs(L, from)
		}
	}
	if h.scripts.OutsideReadings() != readings {
		if h.affordable() {
			h.mark()
		} else {
			h.leaveGap()
		}
	}
	if h.instructions = h.scripts.Instructions(); scriptNext {
		h.watchScript(L)
	}
}

// nextStop returns the first moment, up to end, at which there is a checkpoint or an input.
func (h *History) nextStop(end moment) moment {
	if next := h.latest(h.now) + 1; next < len(h.checkpoints) && h.checkpoints[next].at.before(end) {
		end = h.checkpoints[next].at
	}
	if next := h.inputsUpTo(h.now); next < len(h.inputs) && h.inputs[next].at.before(end) {
		end = h.inputs[next].at
	}
	return end
}

// play lets actors act up to a moment of the present step, or its end.
func (h *History) play(L *lua.LState, to moment) {
	h.pictured = false
	if to.turn == inputTurn {
		h.now = to
		return
	}
	turns := grid.AllTurns
	if to.step == h.now.step {
		turns = to.turn - firstTurn
	}
	const workPerStep = 100
	before := h.scripts.Instructions()
	h.busy, h.cutShort = true, true
	defer func() { h.busy = false }()
	h.scripts.Env.StepTo(L, h.world, turns)
	h.now, h.cutShort = h.worldsMoment(), false
	h.worked += workPerStep + h.scripts.Instructions() - before
}

// leaveGap notes that something has run which can be neither repeated nor paid a checkpoint for.
func (h *History) leaveGap() {
	if at := h.latest(h.now); at >= 0 {
		h.checkpoints[at].gap = true
	}
	h.pictured = false
}

func (h *History) restore(c *checkpoint) {
	h.camera.Restore(c.image)
	h.now, h.pictured, h.cutShort, h.worked = c.at, true, false, 0
}

// Recover follows any failure, once it has been explained. It undoes an act that was cut short, or
// returns to the present from a look at the past.
func (h *History) Recover(L *lua.LState) {
	if h.stopWatching(); h.stranded != nil {
		h.returnToPresent()
	}
	if !h.cutShort || !h.world.Interrupted() {
		return
	}
	failed := h.worldsMoment()
	base := h.latest(h.now)
	h.instructions = h.scripts.Instructions() // explaining the failure was no edit
	h.cutShort, h.now, h.pictured = false, failed, false
	if base < 0 || h.checkpoints[base].gap && h.checkpoints[base].at != failed {
		h.say("The act that failed could not be undone, so the next step runs it again on top of what it has done.")
		return
	}
	from := h.checkpoints[base]
	h.restore(from)
	h.dropFuture()
	h.replay(L, failed, nil) // if Ctrl-C stops this too, the world stays at an earlier moment of the run
	h.mark()
}
