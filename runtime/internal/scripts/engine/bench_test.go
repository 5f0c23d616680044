package engine_test

import (
	"fmt"
	"os"
	"testing"
	"testing/fstest"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/loader"
)

// These are for profiling. The Bugs, which run no Lua, are the baseline for the scripted Jumpers.
func BenchmarkCrowd(b *testing.B) {
	for _, crowd := range []struct {
		class                      string
		side, actors, rocks, steps int
	}{{"Bug", 100, 1000, 500, 200}, {"Bug", 1000, 10000, 0, 20}, {"Jumper", 100, 1000, 500, 200}} {
		script := diagnose.Source{Name: "crowd.lua", Text: fmt.Sprintf(`
			local world = World({ rows = %d, cols = %[1]d })
			for i = 1, %d do world:add(%s()):set_direction(i %% 8 * 45) end
			for _ = 1, %d do world:add(Rock()) end
			world:step(%d)`, crowd.side, crowd.actors, crowd.class, crowd.rocks, crowd.steps)}
		b.Run(fmt.Sprintf("%s-%d", crowd.class, crowd.actors), func(b *testing.B) { repeat(b, script) })
	}
}

func BenchmarkPlainLua(b *testing.B) {
	repeat(b, diagnose.Source{Name: "plain.lua", Text: `
		local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end
		local points = {}
		for i = 1, 100000 do points[i] = { x = i % 7, y = fib(i % 6) } end
		local sum = fib(27)
		for _, point in ipairs(points) do sum = sum + point.x * point.y end
		for i = 1, 1000000 do if 3000000 % i == 0 then sum = sum + i end end`})
}

// Actors read one another's fields, and the world is asked about each cell.
func BenchmarkModel(b *testing.B) {
	model, err := os.ReadFile("../../../../tools/bench/schelling.lua")
	if err != nil {
		b.Fatal(err)
	}
	repeat(b, diagnose.Source{Name: "schelling.lua", Text: "local SIDE, PEOPLE, STEPS = 50, 2000, 12\n" + string(model)})
}

func repeat(b *testing.B, script diagnose.Source) {
	for b.Loop() {
		config := engine.Config{Config: sandbox.Config{Limits: sandbox.DefaultLimits}, Scripts: os.DirFS("../../../../scripts")}
		if err := engine.New(config).RunScript(script); err != nil {
			b.Fatal(err)
		}
	}
}

// The world does the counting, in Go.
func BenchmarkCounting(b *testing.B) {
	for _, name := range []string{"schelling_by_counting.lua", "life.lua"} {
		model, err := os.ReadFile("../../../../tools/bench/" + name)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) { repeat(b, diagnose.Source{Name: name, Text: string(model)}) })
	}
}

// One file of the examples is saved, again and again.
func BenchmarkSave(b *testing.B) {
	scripts := fstest.MapFS{}
	for path, text := range loader.Read(os.DirFS("../../../../scripts")).Scripts {
		scripts[path] = &fstest.MapFile{Data: []byte(text)}
	}
	live := engine.New(engine.Config{Config: sandbox.Config{Limits: sandbox.DefaultLimits}, Scripts: scripts})
	live.Definitions.Reload(loader.Read(scripts), false)
	for saves := 0; b.Loop(); saves++ {
		scripts["probe.lua"] = &fstest.MapFile{Data: fmt.Appendf(nil, `Rock:extend("Probe").saves = %d`, saves)}
		if outcome := live.Definitions.Reload(loader.Read(scripts), false); len(outcome.Loaded) != 1 {
			b.Fatalf("loaded %v", outcome.Loaded)
		}
	}
}
