package dungeon_test

import (
	"crypto/sha256"
	"fmt"
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"terrarium/internal/harness"
)

var generators = []string{"rooms", "bsp", "caves", "maze"}

// printAll returns the map that each Lua expression gives.
func printAll(desk *harness.Desk, expressions []string) (maps []grid) {
	script := "for _, map in ipairs({" + strings.Join(expressions, ",\n") + `}) do io.write(tostring(map), "\n<>") end`
	for text := range strings.SplitSeq(strings.TrimSuffix(desk.Lua(script).OK(), "<>"), "<>") {
		maps = append(maps, parseGrid(text))
	}
	return maps
}

type level struct {
	seed          int64
	width, height int
}

// levels always include the smallest and the thinnest sizes.
func levels(count int) []level {
	any := rapid.Custom(func(t *rapid.T) level {
		return level{rapid.Int64Min(0).Draw(t, "seed"), rapid.IntRange(10, 90).Draw(t, "width"), rapid.IntRange(10, 40).Draw(t, "height")}
	})
	all := []level{{0, 10, 10}, {1, 11, 11}, {2, 300, 10}, {3, 10, 300}, {1<<63 - 1, 80, 30}}
	for i := len(all); i < count; i++ {
		all = append(all, any.Example(i))
	}
	return all
}

func (l level) settings(generator string) string {
	return fmt.Sprintf(`seed = "%d", generator = %q, width = %d, height = %d`, l.seed, generator, l.width, l.height)
}

func eachLevel(levels []level, expression func(i int, l level) string) (expressions []string) {
	for i, l := range levels {
		expressions = append(expressions, expression(i, l))
	}
	return expressions
}

func TestEveryMapIsConnectedAndWalledIn(t *testing.T) {
	for _, generator := range generators {
		t.Run(generator, func(t *testing.T) {
			t.Parallel()
			levels := levels(80)
			maps := printAll(harness.NewDesk(t), eachLevel(levels, func(_ int, l level) string { return "dungeon.generate({" + l.settings(generator) + "})" }))
			for i, g := range maps {
				if fault := g.fault(levels[i], generator == "rooms"); fault != "" {
					t.Fatalf("%+v: %s\n%s", levels[i], fault, strings.Join(g, "\n"))
				}
			}
		})
	}
}

func (g grid) fault(l level, noDeadEnds bool) string {
	floor := g.cells(g.isFloor)
	if len(g) != l.height || len(g[0]) != l.width || len(floor) == 0 {
		return "the wrong size, or no floor"
	}
	if len(g.walks(floor[0], "")) != len(floor) {
		return "floor is cut off"
	}
	for _, p := range floor {
		ways := 0
		for i := range 9 {
			near := p.Add(image.Pt(i%3-1, i/3-1))
			if g.at(near) == ' ' {
				return fmt.Sprint(p, " is not walled in")
			}
			if i%2 == 1 && g.isFloor(near) {
				ways++
			}
		}
		if noDeadEnds && ways < 2 {
			return fmt.Sprint(p, " is a dead end")
		}
	}
	return ""
}

// Monsters are left out, since they move; they change nothing of what can be reached.
func TestEveryLevelCanBeWon(t *testing.T) {
	for _, generator := range generators {
		t.Run(generator, func(t *testing.T) {
			t.Parallel()
			desk, levels := harness.NewDesk(t), levels(40)
			play := func(keys []string) []grid {
				return printAll(desk, eachLevel(levels, func(i int, l level) string {
					return fmt.Sprintf(`dungeon.play("NS%s", {%s, rules = {"doors", "exit", "lights", "treasure"}})`, keys[i], l.settings(generator))
				}))
			}
			keys, exits := make([]string, len(levels)), make([]image.Point, len(levels))
			for i, g := range play(keys) {
				var ok bool
				if keys[i], exits[i], ok = g.winningKeys(); !ok {
					t.Fatalf("%+v has no way to the key and on to the exit\n%s", levels[i], strings.Join(g, "\n"))
				}
			}
			for i, g := range play(keys) {
				if g.at(exits[i]) != '@' {
					t.Errorf("%+v: the avatar did not get into the locked exit\n%s", levels[i], strings.Join(g, "\n"))
				}
			}
		})
	}
}

// People share seeds, so what one gives is part of the product: do not update these sums.
func TestSeedsKeepTheirMaps(t *testing.T) {
	desk := harness.NewDesk(t)
	for generator, want := range map[string]string{"rooms": "26f837950481", "bsp": "e0d318e6eeaf", "caves": "87f2db3751fa", "maze": "f56cdff29946"} {
		script := fmt.Sprintf(`for _, seed in ipairs({0, 1, 999, "9223372036854775807"}) do print(dungeon.generate({seed = seed, generator = %q})) end`, generator)
		if got := fmt.Sprintf("%.6x", sha256.Sum256([]byte(desk.Lua(script).OK()))); got != want {
			t.Errorf("%s: sum %s, want %s", generator, got, want)
		}
	}
}
