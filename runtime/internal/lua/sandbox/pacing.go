package sandbox

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go collects a small heap after every few megabytes, and Lua's arithmetic makes that much garbage
// in milliseconds. So the heap may always grow by leastGrowth before the next collection.
const (
	leastGrowth = 32 << 20
	// smallestHeap is what Go takes any smaller heap to be.
	smallestHeap = 4 << 20
)

func init() { pace(struct{}{}) }

// pace sets the growth that Go allows, and runs again after the next collection.
func pace(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(max(100, 100*leastGrowth/max(smallestHeap, live[0].Value.Uint64()))))
	runtime.AddCleanup(new(*int), pace, struct{}{})
}
