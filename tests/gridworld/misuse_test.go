package gridworld

import (
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestWrongUseIsExplainedAtTheUsersLine(t *testing.T) {
	const start = "local world = World({ rows = 5, cols = 5 })\nlocal bug = world:add(Bug(), 1, 1)\n"
	for line, want := range map[string]string{
		`world:add(bug, 2, 2)`:                                 "already in a world, at (1, 1)",
		`world:add(bug)`:                                       "already in a world",
		`world:add(Bug, 2, 2)`:                                 "with brackets: Bug()",
		`world:add(Rock(), 1.5, 2)`:                            "row should be a whole number, not 1.5",
		`world:add(Rock(), 1)`:                                 "col should be a whole number, not nil",
		`world:add(Rock(), 0/0, 2)`:                            "whole number",
		`world:get(-1, 0)`:                                     "(-1, 0) is off the grid",
		`world:get(1e300, 0)`:                                  "too large",
		`world:remove(bug)`:                                    "actor:remove()",
		`world:actors("Rock")`:                                 "no quotes",
		`world:step(-1)`:                                       ":back",
		`world.step()`:                                         "world:step(",
		`world.rows = 3`:                                       "rows is a method",
		`bug:remove() bug:remove()`:                            "removed already",
		`bug:move_to(5, 0)`:                                    "rows 0 to 4",
		`Bug():move_to(0, 0)`:                                  "in no world",
		`bug:set_color("blurple")`:                             `"blurple" is not a colour`,
		`bug:set_direction("north")`:                           "Location.EAST",
		`bug.direction = 90`:                                   "set_direction",
		`bug.size = 1 bug.color = "red"`:                       "set_color",
		`bug:location().row = 2`:                               "never changes",
		`Bug:act()`:                                            "Bug is a class",
		`Bug.extend("Shy")`:                                    "colon",
		`Bug:extend("shy bug")`:                                "one word",
		`Bug.sign = "ab"`:                                      "one letter",
		`Color.rgb(0, 256, 0)`:                                 "g should be from 0 to 255",
		`World({ rows = 0, cols = 3 })`:                        "from 1 to",
		`World({ row = 3 })`:                                   `no setting "row"`,
		`World(3, 3)`:                                          "rows = 10",
		`World({ unbounded = true, rows = 3 })`:                "no rows",
		`World.parse("B .\n.")`:                                "line 2 of the map",
		`World.parse("B Q")`:                                   "Q = Jumper",
		`World.parse("Q\nQ = Quokka")`:                         "no class Quokka",
		`World.parse("bounded\nRock location=(1, 1)")`:         "line 2 of the map",
		`World({ random = function() return 1 end }):random()`: "not including, 1",
		`function Bug:act() self:world():step() end world:step()`:                                "middle of a step",
		`function Critter:get_actors() end world:add(Critter()) world:step()`:                    "Critter:get_actors",
		`function Critter:select_move_location() return 3 end world:add(Critter()) world:step()`: "should be a Location",
		`local K = Bug for i = 1, 200 do K = K:extend("K" .. i) end`:                             "at most 100 ancestors",
		`function Bug:turn() error("stuck") end bug:move_to(0, 0) world:step()`:                  "Bug at (0, 0)",
	} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			result := harness.NewDesk(t).Lua(start + line)
			if result.Status != 1 || !strings.Contains(result.Err, "main.lua:3") || !strings.Contains(result.Err, want) {
				t.Errorf("exit status %d; want 1, with main.lua:3 and %q in:\n%s", result.Status, want, result.Err)
			}
		})
	}
}
