// Package survey runs a dungeon generator over many seeds, and sums up its faults and its maps.
package survey

import (
	"errors"
	"hash/fnv"
	"io"
	"runtime"
	"sync"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/stdlib/dungeon"
)

// batch is how many seeds share a Lua state. It is fixed, so that even a script that keeps globals
// from one map to the next gives the same survey on any number of cores.
const batch = 25

// Plan is what to survey.
type Plan struct {
	Recipe   dungeon.Recipe // its seed is the first
	Seeds    int
	Keep     int // how many of the first maps to keep
	Engine   engine.Config
	Progress func() // called from any goroutine, for each seed
}

// sample is what one seed gave.
type sample struct {
	failure  *diagnose.Diagnostic
	problems []dungeon.Problem // the first of each fault
	hash     uint64
	filled   float64
	floor    float64
	rooms    int
	roomSize int // all rooms together
	deadEnds int
	kept     *dungeon.Map
}

// Run surveys on all cores. It ends at the first seed for which a limit stops the script, since
// each such seed takes seconds.
func Run(plan Plan) *Report {
	plan.Engine.Out, plan.Engine.Report = nil, nil
	samples := make([]sample, plan.Seeds)
	var next atomic.Int64
	var lock sync.Mutex
	end := plan.Seeds
	before := func(i int) bool {
		lock.Lock()
		defer lock.Unlock()
		return i < end
	}
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for start := int(next.Add(batch)) - batch; before(start); start = int(next.Add(batch)) - batch {
				scripts := engine.New(plan.Engine)
				for i := start; i < start+batch && before(i); i++ {
					samples[i] = plan.try(scripts, i)
					if failure := samples[i].failure; failure != nil && failure.Severity == diagnose.Stopped {
						lock.Lock()
						end = min(end, i+1)
						lock.Unlock()
					}
					plan.Progress()
				}
			}
		})
	}
	workers.Wait()
	return &Report{plan: plan, samples: samples[:end]}
}

func (plan Plan) try(scripts *engine.Engine, i int) sample {
	recipe := plan.Recipe
	recipe.Seed += uint64(i)
	var m *dungeon.Map
	err := scripts.Run(func(L *lua.LState) { m = scripts.Env.Dungeons(L).Generate(recipe) })
	if failure, failed := errors.AsType[*diagnose.Diagnostic](err); failed {
		return sample{failure: failure}
	}
	s := measure(m)
	if i < plan.Keep {
		s.kept = m.Clone()
	}
	return s
}

func measure(m *dungeon.Map) sample {
	cells := float64(m.Bounds().Width * m.Bounds().Height)
	hash := fnv.New64a()
	io.WriteString(hash, m.String())
	s := sample{
		hash:     hash.Sum64(),
		filled:   100 - 100*float64(m.Count(dungeon.Unused))/cells,
		rooms:    len(m.Rooms()),
		deadEnds: len(m.DeadEnds()),
	}
	for _, region := range m.Regions() {
		s.floor += 100 * float64(region.Size) / cells
	}
	for _, room := range m.Rooms() {
		s.roomSize += room.Width * room.Height
	}
	met := map[dungeon.Fault]bool{}
	for _, problem := range m.Problems() {
		if !met[problem.Fault] {
			met[problem.Fault] = true
			s.problems = append(s.problems, problem)
		}
	}
	return s
}
