package sandbox

import (
	"cmp"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
)

// watchdog holds scripts to the memory limit. Go knows only the heap of the whole process, so that
// is what it watches, and it collects the garbage before it stops a script.
type watchdog struct {
	limit     int64
	ceiling   int64 // the limit, or more while a stopped script's memory is still held
	collectAt int64
	stopped   bool // since the last collection
	exempt    int64
	reserved  int64 // since the last measurement
	nextCheck int64 // in instructions
	sample    [1]metrics.Sample
}

// busySandboxes counts those that are in a run, and so share the heap.
var busySandboxes atomic.Int64

func newWatchdog(mebibytes int) watchdog {
	limit := int64(cmp.Or(mebibytes, DefaultLimits.MemoryMiB)) << 20
	w := watchdog{limit: limit, ceiling: limit, collectAt: limit, nextCheck: reviewEvery}
	w.sample[0].Name = "/memory/classes/heap/objects:bytes"
	return w
}

// inUse includes garbage.
func (w *watchdog) inUse() int64 {
	metrics.Read(w.sample[:])
	return max(0, int64(w.sample[0].Value.Uint64())-w.exempt)
}

// shouldMeasure lets small reservations add up before they cost a measurement.
func (w *watchdog) shouldMeasure(bytes int64) bool {
	w.reserved += max(0, min(bytes, unlimited))
	return w.reserved >= 1<<20
}

// allows reports whether that many more bytes fit. holds tells whether this sandbox's own values
// reach a size.
func (w *watchdog) allows(bytes int64, holds func(bytes int64) bool) bool {
	w.reserved = 0
	// One value may take only half: the VM copies a string several times to name it in an error.
	if bytes > w.limit/2 {
		return false
	}
	if !w.stopped && w.inUse()+bytes <= w.collectAt {
		return true
	}
	runtime.GC()
	held, margin := w.inUse(), w.limit/8
	if w.stopped || held+margin <= w.limit {
		// After a stop a global may hold it all, and the next entry needs room to look at that.
		w.ceiling = max(w.limit, min(held+margin, 2*w.limit))
	}
	// The margin also keeps a script that lives near the limit from collecting all the time.
	w.collectAt = max(w.ceiling, held+margin)
	w.stopped = held+bytes > w.ceiling
	if busy := busySandboxes.Load(); w.stopped && busy > 1 && held+bytes < 2*w.limit {
		// The memory may be another sandbox's, so stop this one only if it holds a fair share.
		w.stopped = holds(w.limit/(2*busy) - bytes)
	}
	return !w.stopped
}
