// Package rewind keeps a world's past: where everything stood, what the actors remembered, and
// what chance would have brought next.
package rewind

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
	"terrarium/stdlib/random"
)

const (
	// Budget is the most bytes that a history holds.
	Budget = 64 << 20
	// MostSteps is the most steps that a history holds, however small they are.
	MostSteps = 10_000
	// restAfterOverflow is how many steps pass before a world that was too large is tried again.
	restAfterOverflow = 100
)

// History is the moments of one world, each at the start of a step, with no step missing.
type History struct {
	world     *grid.World
	generator *random.Source // that of math.random
	globals   *lua.LTable    // which are never rewound, even if an actor refers to them

	start   *Moment // the earliest ever recorded, which is kept for a reset
	moments []*Moment
	latest  map[*lua.LTable]tableCopy
	bytes   int
	retryAt int
}

// New makes an empty history.
func New(world *grid.World, generator *random.Source, globals *lua.LTable) *History {
	return &History{world: world, generator: generator, globals: globals}
}

// Bytes returns about how much memory the history holds.
func (h *History) Bytes() int { return h.bytes }

// TooLarge reports whether one moment of the world alone has outgrown the budget.
func (h *History) TooLarge() bool { return h.world.Steps() < h.retryAt }

// Start returns the first moment ever recorded, or nil.
func (h *History) Start() *Moment { return h.start }

// Moments returns the moments kept, oldest first.
func (h *History) Moments() []*Moment { return h.moments }

// At returns the moment at the start of a step, or nil.
func (h *History) At(step int) *Moment {
	if len(h.moments) == 0 || step < h.moments[0].Step() || step-h.moments[0].Step() >= len(h.moments) {
		return nil
	}
	return h.moments[step-h.moments[0].Step()]
}

// Record keeps the present moment in place of any later ones, and returns the work that it took.
// The middle of a step is never recorded.
func (h *History) Record() (work int) {
	now := h.world.Steps()
	if h.world.Interrupted() || h.TooLarge() {
		return 0
	}
	moment, work := h.capture()
	h.DropAfter(now - 1)
	if moment == nil || h.At(now-1) == nil {
		h.DropAfter(-1)
	}
	if moment == nil {
		h.retryAt, h.latest = now+restAfterOverflow, nil
		return work
	}
	if h.start == nil || h.start.Step() == now {
		h.hold(moment, +1)
		if h.start != nil {
			h.hold(h.start, -1)
		}
		h.start = moment
	}
	if before := h.At(now - 1); before != nil {
		h.bytes -= before.leftBehind
		before.leftBehind = before.sizeLeftBehind(h.latest)
		h.bytes += before.leftBehind
	}
	h.hold(moment, +1)
	h.moments = append(h.moments, moment)
	for len(h.moments) > 1 && (h.bytes > Budget || len(h.moments) > MostSteps+1) {
		h.release(h.moments[0])
		h.moments[0], h.moments = nil, h.moments[1:]
	}
	return work
}

// DropAfter forgets the moments of later steps.
func (h *History) DropAfter(step int) {
	keep := len(h.moments)
	for keep > 0 && h.moments[keep-1].Step() > step {
		keep--
		h.release(h.moments[keep])
	}
	h.moments = slices.Delete(h.moments, keep, len(h.moments))
}

// Restore puts the world back as it was at a moment.
func (h *History) Restore(moment *Moment) {
	moment.restore()
	*h.generator, h.retryAt = moment.generator, 0
}

// release accounts for a moment that leaves the run of moments.
func (h *History) release(moment *Moment) {
	h.hold(moment, -1)
	h.bytes, moment.leftBehind = h.bytes-moment.leftBehind, 0
}

// hold counts one more, or one fewer, holder of a moment and of the entries that it shares.
func (h *History) hold(moment *Moment, change int) {
	h.bytes += change * (moment.board.Bytes() + bytesPerCopy*len(moment.tables))
	for _, copied := range moment.tables {
		shared := copied.shared
		h.bytes -= shared.counted
		if shared.holders += change; shared.holders > 0 {
			shared.counted = shared.bytes
		} else {
			shared.counted = 0
		}
		h.bytes += shared.counted
	}
}
