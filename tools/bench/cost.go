package main

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// cost is the least CPU time of several runs, which is the one least disturbed, and its memory.
type cost struct {
	cpu  time.Duration
	mib  float64
	unit time.Duration // the least of the yardsticks run in between
}

func (c cost) yardsticks() float64 { return float64(c.cpu) / float64(c.unit) }

// measure runs a script, which must print what is wanted, turn about with the yardstick.
func (b bench) measure(script, wanted string, args ...string) (cost, error) {
	least := cost{cpu: math.MaxInt64, unit: math.MaxInt64}
	if args == nil {
		args = []string{"run", "-"}
	}
	for range *runs {
		ours, err := b.runOnce(b.binary, args, script, wanted)
		if err != nil {
			return least, err
		}
		unit, err := b.runOnce(b.lua, []string{"-"}, yardstickScript, "832040")
		if err != nil {
			return least, err
		}
		if least.unit = min(least.unit, unit.cpu); ours.cpu < least.cpu {
			least.cpu, least.mib = ours.cpu, ours.mib
		}
	}
	return least, nil
}

func (b bench) runOnce(program string, args []string, script, wanted string) (cost, error) {
	command := b.command(program, args...)
	command.Stdin = strings.NewReader(script)
	output, err := command.CombinedOutput()
	if got := strings.TrimSpace(string(output)); err != nil || got != wanted {
		return cost{}, fmt.Errorf("got %q (%v), wanted %q, from:\n%s", got, err, wanted, script)
	}
	state := command.ProcessState
	return cost{cpu: state.UserTime() + state.SystemTime(), mib: peakMiB(state)}, nil
}
