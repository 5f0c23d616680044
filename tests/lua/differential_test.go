package lua_test

import (
	"flag"
	"os/exec"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

var (
	programs  = flag.Uint64("programs", 500, "how many generated programs to compare with each Lua")
	firstSeed = flag.Uint64("first-seed", 0, "the seed of the first generated program")
)

func TestMain(m *testing.M) { harness.Main(m) }

// reference runs the desk's main.lua under a real Lua, such as lua5.1.
func reference(t *testing.T, desk *harness.Desk, name string) string {
	t.Helper()
	program, err := exec.LookPath(name)
	if err != nil {
		t.Skip("there is nothing to compare with: install " + name)
	}
	command := exec.CommandContext(t.Context(), program, "main.lua")
	command.Dir = desk.Dir
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, output[max(0, len(output)-500):])
	}
	return string(output)
}

func TestGeneratedProgramsAgreeWithLua51(t *testing.T) { compareWith(t, "lua5.1", prelude, generate) }

func TestGeneratedProgramsAgreeWithLua54(t *testing.T) {
	compareWith(t, "lua5.4", laterPrelude, generateLater)
}

func compareWith(t *testing.T, name, prelude string, generate func(seed uint64) string) {
	const batch, mostReported = 100, 12
	desk, reported := harness.NewDesk(t), 0
	for first := *firstSeed; first < *firstSeed+*programs; first += batch {
		sources := make([]string, batch)
		for i := range sources {
			sources[i] = generate(first + uint64(i))
		}
		ours := strings.Split(desk.Lua(prelude+strings.Join(sources, "")).OK(), "case ")
		theirs := strings.Split(reference(t, desk, name), "case ")
		if len(ours) != batch+1 || len(theirs) != batch+1 {
			t.Fatalf("%d and %d of %d programs ran", len(ours)-1, len(theirs)-1, batch)
		}
		for i, source := range sources {
			if got, want := firstDifference(ours[i+1], theirs[i+1]); got != want {
				t.Errorf("seed %d\n got: %s\nwant: %s", first+uint64(i), got, want)
				if testing.Verbose() {
					t.Log(source)
				}
				if reported++; reported == mostReported {
					t.FailNow()
				}
			}
		}
	}
}

func firstDifference(ours, theirs string) (got, want string) {
	for got == want && ours+theirs != "" {
		got, ours, _ = strings.Cut(ours, "\n")
		want, theirs, _ = strings.Cut(theirs, "\n")
	}
	return got, want
}
