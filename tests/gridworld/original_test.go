// The files in testdata were recorded from the original Java GridWorld.
package gridworld

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }

func lines(t *testing.T, file string) []string {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func TestLocationsMatchTheOriginal(t *testing.T) {
	var script, want strings.Builder
	for _, line := range lines(t, "testdata/location.tsv")[1:] {
		f := strings.Split(line, "\t")
		if f[0] == "adjacent" {
			fmt.Fprintf(&script, "print(Location(%s, %s):adjacent(%s))\n", f[1], f[2], f[3])
			fmt.Fprintf(&want, "(%s, %s)\n", f[5], f[6])
		} else {
			fmt.Fprintf(&script, "print(Location(%s, %s):direction_toward(Location(%s, %s)))\n", f[1], f[2], f[3], f[4])
			fmt.Fprintln(&want, f[5])
		}
	}
	if diff := cmp.Diff(want.String(), harness.NewDesk(t).Lua(script.String()).OK()); diff != "" {
		t.Error(diff)
	}
}

type trace struct {
	Name   string
	Grid   *struct{ Rows, Cols int }
	Actors []struct {
		Class, Color        string
		Row, Col, Direction int
		Args                []json.Number
	}
	Draws  []json.Number
	Frames map[int][][]any
}

func list[T any](items []T, between string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, between)
}

// replay returns a script that repeats the trace, and what it must print.
func (tr trace) replay() (script, want string) {
	shape := "unbounded = true"
	if tr.Grid != nil {
		shape = fmt.Sprintf("rows = %d, cols = %d", tr.Grid.Rows, tr.Grid.Cols)
	}
	script = fmt.Sprintf("local draws, used = { %s }, 0\n", list(tr.Draws, ", ")) +
		fmt.Sprintf("local world = World({ %s, random = function() used = used + 1 return draws[used] end })\n", shape)
	for _, a := range tr.Actors {
		script += fmt.Sprintf("do local a = world:add(%s(%s), %d, %d) a:set_direction(%d) a:set_color(%q) end\n",
			a.Class, list(a.Args, ", "), a.Row, a.Col, a.Direction, a.Color)
	}
	for _, step := range slices.Sorted(maps.Keys(tr.Frames)) {
		script += fmt.Sprintf(`world:step(%d - world:steps()) print("step", world:steps())
			for _, a in ipairs(world:actors()) do print(a:class_name(), a:location().row, a:location().col, a:direction(), a:color()) end
			`, step)
		want += fmt.Sprintf("step\t%d\n", step)
		for _, actor := range tr.Frames[step] {
			want += list(actor, "\t") + "\n"
		}
	}
	return script + "print(used)", want + fmt.Sprintln(len(tr.Draws))
}

func TestRunsMatchTheOriginal(t *testing.T) {
	for _, line := range lines(t, "testdata/traces.jsonl") {
		var tr trace
		if err := json.Unmarshal([]byte(line), &tr); err != nil {
			t.Fatal(err)
		}
		t.Run(tr.Name, func(t *testing.T) {
			t.Parallel()
			script, want := tr.replay()
			if diff := cmp.Diff(want, harness.NewDesk(t).Lua(script).OK()); diff != "" {
				t.Error(diff)
			}
		})
	}
}
