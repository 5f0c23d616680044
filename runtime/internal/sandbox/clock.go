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
	rang    atomic.Bool
}

func (c *clock) start(alert *atomic.Bool) {
	c.running = true
	if c.timer != nil {
		c.timer.Reset(tick)
		return
	}
	c.timer = time.AfterFunc(tick, func() {
		c.rang.Store(true)
		alert.Store(true)
	})
}

func (c *clock) stop() {
	if c.running = false; c.timer != nil {
		c.timer.Stop()
	}
}

func (c *clock) advance() (ticked bool) {
	if ticked = c.rang.Load(); ticked {
		c.rang.Store(false)
		c.ticks++
		c.timer.Reset(tick)
	}
	return ticked
}

// deadline returns the tick by which that many instructions are long overdue.
func (c *clock) deadline(instructions int64) int64 {
	return c.ticks + max(leastTicks, instructions/instructionsPerTick)
}
