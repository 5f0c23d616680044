// Package rewind keeps a world's past exactly, wherever scripts hold their state.
//
// Now and then it takes a checkpoint: an image of everything that scripts can reach, code included.
// Scripts are deterministic, so a step between two checkpoints is reached by running again, in
// silence, from the earlier one. Whatever could not be run again (an edit, a save, a reading of the
// clock) is followed by a checkpoint at once.
package rewind

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/heap"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/stdlib/grid"
	"terrarium/stdlib/random"
)

const (
	// Budget is the most bytes that a history holds, and LargestImage the most for one checkpoint.
	Budget, LargestImage = 64 << 20, 48 << 20
	// Between two checkpoints the steps do at least leastWork instructions, and workPerImage times
	// the work of a checkpoint. So a large table that never changes slows no step by much.
	leastWork, workPerImage = 400_000, 12
	// fullCredit is the work that checkpoints may take ahead of that schedule, a few seconds' worth.
	fullCredit = 200_000_000
)

// moment is a point of a run.
type moment struct{ step, turn int }

// Within a step, inputs for it arrive at inputTurn, and then n actors have acted at firstTurn+n.
const inputTurn, firstTurn = 1, 2

func (m moment) compare(other moment) int {
	return cmp.Or(cmp.Compare(m.step, other.step), cmp.Compare(m.turn, other.turn))
}

func (m moment) before(other moment) bool { return m.compare(other) < 0 }

type checkpoint struct {
	at    moment
	image heap.Image
	// lasting is what was saved or typed just before it, and stays when the run is rewound.
	lasting []*lasting
	// gap is set when the steps from here to the next checkpoint cannot be run again.
	gap bool
}

// History is the past of one world, and the future that was rewound.
type History struct {
	scripts *engine.Engine
	world   *grid.World
	say     func(warning string)
	camera  *heap.Camera

	now         moment
	checkpoints []*checkpoint // in order, and one to a moment. The first is the start, kept for a reset.
	first       int           // the index from which no checkpoint has been dropped
	inputs      []input       // in order
	furthest    int

	// pictured is set while the present is the camera's last image, as far as steps go.
	pictured bool
	// instructions is the engine's count when the history last knew what had run.
	instructions int64
	renewal      *heap.Renewal // the last that was noticed
	// busy is set while the history itself runs scripts, and cutShort when a step of its has failed.
	busy, cutShort bool
	// watching is set while the Lua that has run since the last step is known to have only read.
	watching bool
	// stranded is the present to return to, while the world stands in the past for a look at it.
	stranded *checkpoint

	schedule
	editing
	caveats
	alsoExempt int
}

// schedule decides when a checkpoint is due. Its numbers are instructions.
type schedule struct {
	worked, cost, credit int64
	// mayHaveShrunk is set when an entry has run since an image was too large.
	tooLarge, mayHaveShrunk bool
}

func (s *schedule) due() bool { return s.worked >= max(leastWork, workPerImage*s.cost) }

// affordable reports whether a checkpoint may be taken early, and pays for it.
func (s *schedule) affordable() bool {
	if s.due() {
		return true
	}
	s.credit -= s.cost
	return s.credit > 0 && !s.tooLarge
}

// generator is that of math.random, as a heap.State.
type generator struct{ *random.Source }

func (g generator) Save(any, func(any)) (any, int) { return *g.Source, 8 }
func (g generator) Restore(saved any)              { *g.Source = saved.(random.Source) }
func (g generator) OnlyChance(_, _ any) bool       { return true }

// New starts the history of a world. say tells the user what cannot be exact.
func New(scripts *engine.Engine, world *grid.World, say func(warning string)) *History {
	h := &History{scripts: scripts, world: world, say: say, renewal: scripts.Definitions.Renewal()}
	h.camera = heap.NewCamera(bindings.WorldValue(world), h.globals(), scripts.Definitions, generator{scripts.Random()})
	h.now, h.credit, h.instructions = h.worldsMoment(), fullCredit, scripts.Instructions()
	return h
}

func (h *History) globals() *lua.LTable { return h.scripts.State().G.Global }

func (h *History) worldsMoment() moment {
	if h.world.Interrupted() {
		return moment{h.world.Steps(), firstTurn + h.world.TurnsTaken()}
	}
	return moment{step: h.world.Steps()}
}

// Span returns the earliest step that can be gone back to, and the latest ever reached.
func (h *History) Span() (first, last int) {
	first = h.world.Steps()
	if len(h.checkpoints) > 0 {
		at := h.checkpoints[h.first].at
		first = min(first, at.step+min(at.turn, 1))
	}
	return first, max(h.furthest, h.world.Steps())
}

// TooLarge reports whether what the scripts hold has outgrown LargestImage, so that no step is kept.
func (h *History) TooLarge() bool { return h.tooLarge }

// Bytes returns about how much memory the history holds.
func (h *History) Bytes() int { return h.camera.Bytes() }

// ExemptAlso keeps that many bytes, beside the history's, from counting as the scripts' memory.
func (h *History) ExemptAlso(bytes int) {
	h.alsoExempt = bytes
	h.scripts.Exempt(int64(h.Bytes() + bytes))
}

// latest returns the index of the last checkpoint that is not after a moment, or -1.
func (h *History) latest(at moment) int {
	index, found := slices.BinarySearchFunc(h.checkpoints, at, func(c *checkpoint, at moment) int { return c.at.compare(at) })
	if found {
		return index
	}
	return index - 1
}

// picture takes an image of the present. If that is too large, the history is given up for a while.
func (h *History) picture(bySteps bool) (heap.Shot, bool) {
	shot, ok := h.camera.Take(LargestImage, bySteps)
	h.worked, h.cost, h.tooLarge, h.pictured = 0, shot.Work, !ok, ok
	if ok {
		h.opaque = shot.Opaque
	} else {
		h.drop(0, len(h.checkpoints))
		h.first, h.startLost = 0, true
		h.ExemptAlso(h.alsoExempt)
	}
	return shot, ok
}

// mark makes sure that the present is a checkpoint, and returns it; nil if it is too large.
func (h *History) mark() *checkpoint {
	if h.pictured {
		return h.checkpoints[h.latest(h.now)]
	}
	if h.tooLarge && !h.due() {
		return nil
	}
	if shot, ok := h.picture(true); ok {
		return h.keep(shot.Image)
	}
	return nil
}

// keep makes an image the checkpoint of the present moment.
func (h *History) keep(image heap.Image, typed ...*lasting) *checkpoint {
	h.camera.Keep(image)
	at := h.latest(h.now)
	if at >= 0 && h.checkpoints[at].at == h.now {
		h.camera.Release(h.checkpoints[at].image)
	} else {
		at++
		h.checkpoints = slices.Insert(h.checkpoints, at, &checkpoint{at: h.now})
	}
	kept := h.checkpoints[at]
	kept.image = image
	if at > 0 { // nothing goes back beyond the start
		for _, l := range typed {
			h.camera.Keep(l.made)
		}
		kept.lasting = append(kept.lasting, typed...)
	}
	h.trim()
	return kept
}

// trim drops the oldest checkpoints until the rest fit the budget. The start goes only when little else is left.
func (h *History) trim() {
	const fewest, spare = 4, Budget / 16 // sizes are estimates
	for h.Bytes() > Budget-spare && len(h.checkpoints) > 1 {
		switch present := h.latest(h.now); {
		case present > fewest:
			next := h.checkpoints[2]
			next.lasting, h.checkpoints[1].lasting = append(h.checkpoints[1].lasting, next.lasting...), nil
			h.drop(1, 2)
			h.first, h.checkpoints[0].gap = 1, true
		case present < len(h.checkpoints)-1:
			h.drop(len(h.checkpoints)-1, len(h.checkpoints))
		default:
			h.drop(0, 1)
			h.releaseLasting(h.checkpoints[0])
			h.first, h.startLost = 0, true
		}
	}
	h.ExemptAlso(h.alsoExempt)
}

func (h *History) drop(from, to int) {
	for _, c := range h.checkpoints[from:to] {
		h.camera.Release(c.image)
		h.releaseLasting(c)
	}
	h.checkpoints = slices.Delete(h.checkpoints, from, to)
}

func (h *History) releaseLasting(c *checkpoint) {
	for _, l := range c.lasting {
		h.camera.Release(l.made)
	}
	c.lasting = nil
}

// dropFuture forgets the checkpoints after the present, which steps from here would no longer reach.
func (h *History) dropFuture() {
	present := h.latest(h.now)
	h.drop(present+1, len(h.checkpoints))
	if h.first = min(h.first, max(present, 0)); present >= 0 && h.checkpoints[present].at == h.now {
		h.checkpoints[present].gap = false
	}
}
