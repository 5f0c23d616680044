package sandbox

import (
	"cmp"
	"runtime"
	"runtime/metrics"
	"sync"
)

// watchdog holds scripts to the memory limit. Go knows only the heap of the whole process, so that
// is what it watches, and it collects the garbage before it blames anyone.
type watchdog struct {
	limit     int64
	ceiling   int64 // the limit, or more while a stopped script's memory is still held
	collectAt int64
	exempt    int64
	reserved  int64 // since the last look
	nextLook  int64 // in instructions
	sample    [1]metrics.Sample
}

func newWatchdog(mebibytes int) watchdog {
	limit := int64(cmp.Or(mebibytes, DefaultLimits.MemoryMiB)) << 20
	w := watchdog{limit: limit, ceiling: limit, collectAt: limit, nextLook: reviewEvery}
	w.sample[0].Name = "/memory/classes/heap/objects:bytes"
	return w
}

// ballast is never touched, so it takes no real memory. Without it Go collects after every few
// megabytes of a small heap, and Lua's arithmetic makes that much garbage in milliseconds.
var ballast = sync.OnceValue(func() []byte { return make([]byte, 12<<20) })

// inUse includes garbage.
func (w *watchdog) inUse() int64 {
	notTheirs := int64(len(ballast())) + w.exempt
	metrics.Read(w.sample[:])
	return max(0, int64(w.sample[0].Value.Uint64())-notTheirs)
}

// worthALook lets small reservations add up before they cost a measurement.
func (w *watchdog) worthALook(bytes int64) bool {
	w.reserved += max(0, min(bytes, unlimited))
	return w.reserved >= 1<<20
}

// allows reports whether that many more bytes fit.
func (w *watchdog) allows(bytes int64) bool {
	w.reserved = 0
	if bytes > w.limit {
		return false
	}
	held := w.inUse()
	if held+bytes > w.collectAt {
		runtime.GC()
		held = w.inUse()
	} else if held > w.limit/2 {
		return true
	}
	// The margin keeps a script that lives near the limit from spending its time on collections.
	margin := w.limit / 8
	fits := held+bytes <= w.ceiling
	if !fits {
		// A global may still hold it all, and the next entry needs room to look at that, or drop it.
		w.ceiling = min(max(w.limit, held+margin), 2*w.limit)
	} else if held <= w.limit-margin {
		w.ceiling = w.limit
	}
	w.collectAt = max(w.ceiling, min(held, w.ceiling)+margin)
	return fits
}
