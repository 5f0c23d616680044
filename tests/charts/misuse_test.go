package charts

import (
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestWrongUseIsExplainedAtItsLine(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	for line, want := range map[string]string{
		`world:show()`:                                      "print(world)",
		`world:show("Game over")`:                           "a name and then a value",
		`world:show(10, "Score")`:                           "a name in quotes",
		`world:show("list", { 1, 2 })`:                      "a number, text, or true or false",
		`world:show("long", ("x"):rep(201))`:                "at most 200 characters",
		`world:show(("x"):rep(61), 1)`:                      "from 1 to 60 letters",
		`for i = 1, 99 do world:show("Score " .. i, i) end`: "at most 30 facts",
		`world.plot("a", 1)`:                                "world:plot",
		`world:plot(5)`:                                     "a name in quotes",
		`world:plot("a")`:                                   "should be a number",
		`world:plot("a", true)`:                             "should be a number",
		`world:plot("a", 0 / 0)`:                            "division by 0",
		`world:plot("a", 1, 2)`:                             "one number",
		`world:plot({ a = 1, b = 2 })`:                      `chart = "People"`,
		`world:plot("a", { 1, 2 })`:                         `chart = "People"`,
		`world:plot("a", 1, { colour = "red" })`:            "color",
		`world:plot("a", 1, { chart = true })`:              "a name in quotes",
		`for i = 1, 99 do world:plot("a" .. i, i) end`:      "at most 12 charts",
		`while true do world:plot("a", 1) end`:              "a million points",
		`slider("Tree", "size", 0, 1)`:                      "a class",
		`slider(Tree(), "size", 0, 1)`:                      "a class",
		`slider(Tree, Tree.size, 0, 1)`:                     "name of a field in quotes",
		`slider(Tree, "sise", 0, 1)`:                        "Tree.sise has no value yet",
		`slider(Tree, "act", 0, 1)`:                         "Tree.act should be a number",
		`slider(Tree, "size")`:                              "low should be a number",
		`slider(Tree, "size", 5, 1)`:                        "low should be less than high",
		`slider(Tree, "size", 0, math.huge)`:                "high should be an ordinary number",
		`slider(Tree, "size", 0, 1, 0)`:                     "step should be more than 0",
		`for i = 1, 999 do Tree["f" .. i] = 1 slider(Tree, "f" .. i, 0, 1) end`: "too many sliders",
	} {
		got := desk.Lua("local world = World() Actor:extend('Tree').size = 1\n" + line)
		if got.Status != 1 || !strings.Contains(got.Err, "main.lua:2:") || !strings.Contains(got.Err, want) {
			t.Errorf("%s: status %d, want 1 and %q at line 2:\n%s", line, got.Status, want, got.Err)
		}
	}
}

func TestSeriesAreCharged(t *testing.T) {
	got := harness.NewDesk(t).Lua(`local world = World()
		for i = 1, 10000 do world:plot("a", i) end
		print("plotted")
		for i = 1, 100 do world:series("a") end`, "--max-instructions", "2000000")
	if got.Status != 3 || got.Out != "plotted\n" {
		t.Errorf("status %d: %s%s", got.Status, got.Out, got.Err)
	}
}

func TestTheNamesYieldToAScriptsOwn(t *testing.T) {
	got := harness.NewDesk(t).Lua(`local world = World()
		world.series = (world.series or 0) + 1
		world.plot = "a plot of land"
		function world:show() return "shown" end
		slider = (slider or 0) + 2
		print(world.series, world.plot, world:show(), slider)`)
	if got.OK() != "1\ta plot of land\tshown\t2\n" || got.Err != "" {
		t.Error(got.Out, got.Err)
	}
}
