package checks

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line may still choose another
	m.Run()
}

func run(t *testing.T, checks, solution, student string) []result.Outcome {
	t.Helper()
	suite, err := Load(&assignment.Assignment{
		Settings: assignment.Settings{Instructions: 100_000}, Checks: checks, Starter: map[string]string{"work.lua": ""},
		Solution: map[string]string{"work.lua": solution}, Support: map[string]string{"given.lua": "return 7"},
	}, Options{Seed: 1, MemoryMiB: 512})
	if err != nil {
		t.Fatal(err)
	}
	return suite.RunAll(map[string]string{"work.lua": student, "given.lua": "return 0"}).Outcomes
}

func TestOnlyPlainDataIsJudged(t *testing.T) {
	const forged = `setmetatable({}, { __eq = function() return true end, __index = function() return 1 end, __tostring = error })`
	for _, c := range []struct {
		solution, student string
		want              result.Status
	}{
		{"0.1 + 0.2", "0.3", result.Passed},
		{"2^53", "2^53 - 1", result.Wrong},
		{"0/0", "0/0", result.Passed},
		{"1/0", "1e308", result.Wrong},
		{"1", "'1'", result.Wrong},
		{"nil", "false", result.Passed},
		{"1", "1, 'extra'", result.Passed},
		{"1, 2", "1", result.Wrong},
		{`'\255'`, `'\254'`, result.Wrong},
		{"Fraction(1, 3)", "Fraction(2, 6)", result.Passed},
		{"{ a = 1, b = { [Location(1, 2)] = true } }", "{ b = { [Location(1, 2)] = true }, a = 1 }", result.Passed},
		{"{ 1 }", forged, result.Wrong},
		{"{ {} }", "(function() local t = {} t[1], t[2] = t, t return t end)()", result.Wrong},
		{"7", "require('given')", result.Passed},
		{"...", "check or compare or expect.world or student or ...", result.Passed},
	} {
		wrap := func(values string) string { return "function f(...) return " + values + " end" }
		got := run(t, `check("c", function() compare.call("f", { "a\0", Location(1, 2), x = Fraction(1, 2) }) end)`, wrap(c.solution), wrap(c.student))[0]
		if got.Status != c.want {
			t.Errorf("%s for %s: %s\n%s", c.student, c.solution, got.Status, got.Message)
		}
	}
}

func TestEachCheckHasAFreshState(t *testing.T) {
	const checks = `for i = 1, 2 do check("c" .. i, function() expect.equal(student.call("f"), "clean") end) end`
	const student = `function f()
		local was = seen or string.seen or require("lists").seen or Rock.seen or "clean"
		seen, string.seen, require("lists").seen, Rock.seen = "global", "string", "module", "class"
		return was
	end`
	for _, got := range run(t, checks, "", student) {
		if got.Status != result.Passed {
			t.Error(got.Message)
		}
	}
}

func TestAFailureCannotBeCaught(t *testing.T) {
	if got := run(t, `check("c", function() pcall(compare.call, "f") end)`, "function f() return 1 end", "function f() end")[0]; got.Status != result.Wrong {
		t.Errorf("%+v", got)
	}
}

func TestACallThatChangesItsWorldIsCompared(t *testing.T) {
	const checks = `check("c", function() compare.call("weed", World.parse("# * #\n* * #")) end)`
	got := run(t, checks, "function weed(w) for _, f in ipairs(w:actors(Flower)) do f:remove() end end", "function weed() end")[0]
	if want := "After weed(world) (0, 0) should be empty, but it holds a Flower."; got.Message != want || !strings.Contains(got.World, "rows = 1, cols = 1") {
		t.Errorf("%s\n%s", got.Message, got.World)
	}
}

func TestChancesDoNotCareWhichDiceAreUsed(t *testing.T) {
	const checks = `local A = student.class("Spinner")
		check("c", function() local w = World() w:add(A(), 0, 0) compare.chances(w) end)`
	spinner := func(first, second string) string {
		return `local A = Actor:extend("Spinner")
			function A:act() self:set_direction((` + first + ` < 0.5 and 0 or 90) + (` + second + ` < 0.5 and 0 or 45)) end`
	}
	const own, worlds = "math.random()", "self:world():random()"
	for student, want := range map[string]result.Status{spinner(own, own): result.Passed, spinner(own, "0"): result.Wrong} {
		if got := run(t, checks, spinner(own, worlds), student)[0]; got.Status != want {
			t.Errorf("%s: %s\n%s", student, got.Status, got.Message)
		}
	}
}

// Whatever few actors a failure needs, shrinking a crowd ends with just those, in the least grid that holds them.
func TestShrinkingFindsTheCulprits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const side = 9
		world := trial.World{Rows: side, Cols: side}
		cells := rapid.SliceOfNDistinct(rapid.IntRange(0, side*side-1), mostHandPlaced+1, 30, rapid.ID).Draw(t, "cells")
		for i, cell := range cells {
			world.Actors = append(world.Actors, trial.Actor{Row: cell / side, Col: cell % side, Class: "Rock", Number: i + 1})
		}
		world.Actors[0].Class = "Jumper"
		culprits := slices.DeleteFunc(slices.Clone(world.Actors), func(a trial.Actor) bool {
			return !a.Scripted() && rapid.IntRange(0, 5).Draw(t, "needed") != 5
		})
		smallest := shrink(trial.Trial{World: &world}, func(smaller trial.Trial) bool {
			return !slices.ContainsFunc(culprits, func(a trial.Actor) bool {
				_, present := smaller.World.Numbered(a.Number)
				return !present
			})
		}).World
		var rows, cols []int
		for _, a := range culprits {
			rows, cols = append(rows, a.Row), append(cols, a.Col)
		}
		if len(smallest.Actors) != len(culprits) || smallest.Rows != slices.Max(rows)-slices.Min(rows)+1 || smallest.Cols != slices.Max(cols)-slices.Min(cols)+1 {
			t.Fatalf("%+v is not the smallest world for %+v", smallest, culprits)
		}
	})
}
