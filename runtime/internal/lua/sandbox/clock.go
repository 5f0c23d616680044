package sandbox

import (
	"sync/atomic"
	"time"
)

const (
	tick = 100 * time.Millisecond
	// instructionsPerTick is about a fortieth of what a laptop manages.
	instructionsPerTick = 250_000
	leastTicks          = 50
)

// clock is the last resort against single instructions that take very long, such as a comparison
// of two huge strings. A tick is wound only by running Lua, so the time that a laptop sleeps, or
// that output waits for a reader, counts as one tick at most.
type clock struct {
	running bool
	ticks   int64
	timer   *time.Timer
	bell    *bell
}

// bell is all that the timer can reach. Go may keep a stopped timer for a while, and that must not
// keep a discarded sandbox's memory, for which another would be blamed.
type bell struct {
	rang  atomic.Bool
	alert atomic.Pointer[atomic.Bool]
}

func (b *bell) ring() {
	b.rang.Store(true)
	if alert := b.alert.Load(); alert != nil {
		alert.Store(true)
	}
}

func (c *clock) start(alert *atomic.Bool) {
	c.running = true
	if c.timer == nil {
		c.bell = new(bell)
		c.timer = time.AfterFunc(tick, c.bell.ring)
	}
	c.bell.alert.Store(alert)
	c.timer.Reset(tick)
}

func (c *clock) stop() {
	if c.running = false; c.timer != nil {
		c.timer.Stop()
		c.bell.alert.Store(nil)
	}
}

func (c *clock) advance() (ticked bool) {
	if ticked = c.bell.rang.Load(); ticked {
		c.bell.rang.Store(false)
		c.ticks++
		c.timer.Reset(tick)
	}
	return ticked
}

// deadline returns the tick by which that many instructions are long overdue.
func (c *clock) deadline(instructions int64) int64 {
	return c.ticks + max(leastTicks, instructions/instructionsPerTick)
}
