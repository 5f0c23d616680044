package models

import (
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestWrongUseIsExplainedAtItsLine(t *testing.T) {
	const setUp = `local P = World:extend("P") local w = World() local l, at = w:layer("a"), Location(1, 1)` + "\n"
	for line, want := range map[string]string{
		`function w:act() end`:                                       `World:extend("MyWorld")`,
		`function World:act() end`:                                   "warning: nothing will call this act",
		`function P:Act() end`:                                       "Did you mean act?",
		`function P:step() end`:                                      "Write function P:act()",
		`function P:init() self.wrap = true end`:                     "World.init(self, { wrap = true })",
		`function P:init() self.rows = 3 end`:                        "World.init(self, { rows = ",
		`function P:init() World.init({ rows = 3 }) end P()`:         "World.init(self, { rows = 3 })",
		`function P:init() self:add(Bug()) World.init(self) end P()`: "as the first line of init",
		`function P:act() self:world():step() end P():step()`:        "self is the world itself",
		`P:step()`:                "local world = P()",
		`w:actors(P)`:             "P is a class of worlds",
		`World.parse("P\nP = P")`: "a cell can only hold an actor",
		`World({ wrap = true, unbounded = true })`:                           "no edges",
		`World({ order = "shuffled" })`:                                      `"random" or "rows"`,
		`World({ map = ". .", rows = 3 })`:                                   "a map has its own size",
		`w:neighbors(at, -1)`:                                                "0 or more",
		`w:neighbors(at, 2, "Bug")`:                                          "no quotes",
		`w:neighbors(at, 2, Bug, { team = 1 })`:                              "not both",
		`w:actors({ Bug })`:                                                  "without braces",
		`w:distance_between(at, Bug())`:                                      "should be a Location",
		`w:add(Bug()):distance_to(at)`:                                       "world:distance_between(from, to)",
		`w:nearest(at)`:                                                      "Loop over world:actors(Class)",
		`w:is_empty(at)`:                                                     "world:get(place) == nil",
		`w:add(Bug()):neighbors()`:                                           "self:world():neighbors(self:location())",
		`local b = w:add(Bug()) print(b.row + 1)`:                            ":location().row",
		`w:set_background("blakc")`:                                          "not a colour",
		`World({ background = "black" })`:                                    `set_background("black")`,
		`w:layer("germs", { color = "red" }) print(w:layer("germ"):sum())`:   `Did you mean "germs"?`,
		`w:add(Bug()).health = 0 print(w:count_actors({ helth = 0 }))`:       "Did you mean health?",
		`w:add(Bug()).state = "sick" print(w:actors({ state = "Sick" }))`:    `Did you mean "sick"?`,
		`w:click(10, 0)`:                                                     "off the grid",
		`function P:onClick() end`:                                           "exactly on_click",
		`function P:on_click() error("no") end w = P() w:click(at) w:step()`: "answering a click on (1, 1)",
		`w:count_near(at, 1, "Bug")`:                                         "no quotes",
		`w:count_actors({ Bug })`:                                            "without braces",
		`w:count_actors(Bug, { team = 1 })`:                                  "not both",
		`w:add(Bug()) w:count_actors({ can_move = true })`:                   "can_move is a method",
		`w:layer("b", { color = "grene" })`:                                  "not a colour",
		`for i = 1, 99 do w:layer("n" .. i) end`:                             "at most 32 layers",
		`l:get(10, 0)`:                                                       "off the grid",
		`l:set(at, true)`:                                                    "1 for true",
		`l:set(at, 0 / 0)`:                                                   "not nan",
		`l:set(at, 1e300) l:scale(10)`:                                       "would pass 1e300",
		`l:sum(at)`:                                                          "sum_near",
		`l[at] = 1`:                                                          "layer:set(place, n)",
		`if l:get(at) then print() end`:                                      "even 0",
		`l:diffuse(50)`:                                                      "from 0 to 1",
		`l:update(function() end)`:                                           "return value",
		`l:update(function(place) return l:get(place) end)`:                  "function(value, place)",
		`l:update(function(_, place) l:set(place, 1) end)`:                   "middle of an update",
		`World({ unbounded = true }):layer("a"):fill(1)`:                     "the world is unbounded",
		`World({ rows = 1e5, cols = 1e5 }):layer("a"):update(print)`:         "2048 by 2048",
	} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			if said := harness.NewDesk(t).Lua(setUp + line).Err; !strings.HasPrefix(said, "main.lua:2:") || !strings.Contains(said, want) {
				t.Errorf("want %q at line 2, got:\n%s", want, said)
			}
		})
	}
}
