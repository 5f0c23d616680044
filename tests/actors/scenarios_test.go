package actors

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func scripts(t *testing.T, folder string) []string {
	paths, err := filepath.Glob(filepath.Join(harness.Root(), "scripts", folder, "*.lua"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no scripts in %s: %v", folder, err)
	}
	return paths
}

func source(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// withScenario runs a script whose `world` is a fresh copy of a bundled scenario.
func withScenario(t *testing.T, name, script string, flags ...string) string {
	file := source(t, filepath.Join(harness.Root(), "scripts", "scenarios", name+".lua"))
	return harness.NewDesk(t).Lua("local world\nlocal function scenario(_, build) world = build() end\n"+file+script, flags...).OK()
}

func TestEveryScenarioRunsCleanly(t *testing.T) {
	for _, path := range scripts(t, "scenarios") {
		name := strings.TrimSuffix(filepath.Base(path), ".lua")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			desk := harness.NewDesk(t)
			if result := desk.Run("show", name, "--steps", "200"); result.OK() == "" || result.Err != "" {
				t.Errorf("it drew %q and complained %q", result.Out, result.Err)
			}
		})
	}
}

// The browser places a class with no arguments, in whatever world is showing.
func TestEveryActorWorksWithNoArgumentsInAnyCompany(t *testing.T) {
	var classes []string
	for _, path := range scripts(t, "actors") {
		classes = append(classes, regexp.MustCompile(`:extend\("(\w+)"\)`).FindStringSubmatch(source(t, path))[1])
	}
	result := harness.NewDesk(t).Lua(`
		local classes = { ` + strings.Join(classes, ", ") + ` }
		for _, class in ipairs(classes) do
			local alone = World({ rows = 1, cols = 1 })
			alone:add(class())
			alone:step(5)
		end
		for seed = 1, 10 do
			for _, world in ipairs({ World({ rows = 6, cols = 7, seed = seed }), World({ unbounded = true, seed = seed }) }) do
				for _, class in ipairs(classes) do world:add(class()) end
				world:step(20)
			end
		end`)
	if result.OK(); result.Err != "" {
		t.Error(result.Err)
	}
}

func TestTheJumpersScenariosShowTheirAnswers(t *testing.T) {
	for name, want := range map[string]string{
		"jumper_rock_ahead":   "(1, 1) 90, (1, 3) 90, 2 actors",
		"jumper_flower_ahead": "(1, 2) 90, (1, 4) 90, 1 actors",
		"jumper_near_edge":    "(1, 4) 90, (1, 4) 180, 1 actors",
		"jumper_facing_edge":  "(0, 1) 90, (0, 3) 90, 1 actors",
		"jumper_actor_ahead":  "(1, 1) 90, (1, 3) 90, 2 actors",
		"jumper_meets_jumper": "(0, 3) 90, (0, 5) 90, 6 actors",
		"jumper_jumps_over":   "(1, 2) 90, (1, 4) 90, 4 actors",
	} {
		got := withScenario(t, name, `local jumper = world:actors(Jumper)[1]
			for _ = 1, 2 do world:step() io.write(tostring(jumper:location()), " ", jumper:direction(), ", ") end
			io.write(#world:actors(), " actors")`)
		if got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestTheMazesGetSolved(t *testing.T) {
	for _, name := range []string{"maze_bug", "weighted_maze_bug"} {
		for seed := range 3 {
			if out := withScenario(t, name, "world:step(400)", "--seed", strconv.Itoa(seed)); strings.Count(out, "found the exit") != 1 {
				t.Errorf("%s with seed %d printed %q", name, seed, out)
			}
		}
	}
}

func TestFoxesAndRabbitsRiseAndFallWithoutDyingOut(t *testing.T) {
	t.Parallel()
	out := withScenario(t, "foxes_and_rabbits", `local booms, plenty = 0, false
		for _ = 1, 600 do
			world:step()
			local rabbits = #world:actors(Rabbit)
			if rabbits > 115 and not plenty then booms, plenty = booms + 1, true end
			if rabbits < 70 then plenty = false end
		end
		print(booms, #world:actors(Fox), #world:actors(Rabbit))`)
	var booms, foxes, rabbits int
	if _, err := fmt.Sscan(out, &booms, &foxes, &rabbits); err != nil || booms < 4 || foxes == 0 || rabbits == 0 {
		t.Errorf("booms, foxes and rabbits: %s", out)
	}
}
