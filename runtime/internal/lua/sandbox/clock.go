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
// of two huge strings. Its timer fires once, and only running Lua restarts it. So the time that a
// laptop sleeps, or that output waits for a reader, counts as one tick at most.
type clock struct {
	running bool
	ticks   int64
	timer   *time.Timer
	flags   *timerFlags
}

// timerFlags is all that the timer refers to. Go may keep a stopped timer for a while, and if that
// kept a discarded sandbox alive, its memory would count against the next one.
type timerFlags struct {
	fired atomic.Bool
	alert atomic.Pointer[atomic.Bool]
}

func (f *timerFlags) fire() {
	f.fired.Store(true)
	if alert := f.alert.Load(); alert != nil {
		alert.Store(true)
	}
}

func (c *clock) start(alert *atomic.Bool) {
	c.running = true
	if c.timer == nil {
		c.flags = new(timerFlags)
		c.timer = time.AfterFunc(tick, c.flags.fire)
	}
	c.flags.alert.Store(alert)
	c.timer.Reset(tick)
}

func (c *clock) stop() {
	if c.running = false; c.timer != nil {
		c.timer.Stop()
		c.flags.alert.Store(nil)
	}
}

func (c *clock) advance() (ticked bool) {
	if ticked = c.flags.fired.Load(); ticked {
		c.flags.fired.Store(false)
		c.ticks++
		c.timer.Reset(tick)
	}
	return ticked
}

// deadline returns the tick by which that many instructions are long overdue.
func (c *clock) deadline(instructions int64) int64 {
	return c.ticks + slowness*max(leastTicks, instructions/instructionsPerTick)
}
