package sandbox

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go collects a small heap after every few megabytes, and Lua's arithmetic makes that much garbage
// in milliseconds. So a small heap may grow by mostPercent between collections, if that is no more
// than spareBytes. More than that costs as much in fresh pages as it saves.
const (
	mostPercent = 400
	spareBytes  = 64 << 20
)

func init() { pace(struct{}{}) }

// pace sets the growth that Go allows, and runs again after the next collection.
func pace(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(max(100, min(mostPercent, 100*spareBytes/(1+live[0].Value.Uint64())))))
	runtime.AddCleanup(new(*int), pace, struct{}{})
}
