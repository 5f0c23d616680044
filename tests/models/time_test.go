package models

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"terrarium/internal/harness"
)

// marsh uses all that a model can: it wraps, shuffles, makes a layer late, changes size, and keeps layers in fields.
const marsh = `
local Newt = Actor:extend("Newt")
function Newt:act()
  local world = self:world()
  world.mud:add(self:location(), world:count_near(self:location(), 2, Newt) + world:random())
  self:move_to(world:random_empty())
end

local Marsh = World:extend("Marsh")
function Marsh:init(side)
  World.init(self, { rows = side, cols = 20, wrap = true, order = "random" })
  self.mud, self.fresh = self:layer("mud", { color = "brown" }), true
  for _ = 1, 6 do self:add(Newt()) end
end
function Marsh:act()
  self.fresh = nil
  self.mud:diffuse(0.3)
  if self:steps() % 9 == 3 then self:layer("reeds"):update(function(value, place) return value + self.mud:sum_near(place) end) end
  if self:steps() == 11 then self:init(18) end
end

function dump()
  local out = { world:steps(), world:rows(), tostring(world.fresh), tostring(world) }
  for row = -1, world:rows() do out[#out + 1] = string.format("%.17g", world.mud:get(row, row)) end
  return (table.concat(out, " "):gsub("\n", "/"))
end
scenario("marsh", function() return Marsh(5) end)
`

func marshPrompt(t testing.TB) (*harness.Desk, *harness.Prompt) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/marsh.lua", marsh)
	prompt := desk.Prompt()
	prompt.Ask(":load marsh")
	return desk, prompt
}

func TestRewindingAndSavingRepeatTheStraightRun(t *testing.T) {
	const last = 20
	_, straight := marshPrompt(t)
	want := []string{straight.Ask("print(dump())")}
	for range last {
		want = append(want, straight.Ask("world:step() print(dump())"))
	}
	flag.Set("rapid.checks", "8")
	rapid.Check(t, func(r *rapid.T) {
		_, prompt := marshPrompt(t)
		defer prompt.Close()
		first, now := 0, 0
		for range 8 {
			switch to := rapid.IntRange(first, last).Draw(r, "to"); {
			case rapid.IntRange(0, 4).Draw(r, "save") == 0:
				prompt.Ask(":save kept", ":load kept")
				first = now
			case to > now:
				prompt.Ask(fmt.Sprint(":step ", to-now), ":why world", ":why 1 1")
				now = to
			case to < now:
				prompt.Ask(fmt.Sprint(":back ", now-to))
				now = to
			}
			if got := prompt.Ask("print(dump())"); got != want[now] {
				r.Fatalf("at step %d:\n got %s\nwant %s\n%s", now, got, want[now], prompt.Errors())
			}
		}
	})
}

func TestAFailedActOfTheWorldIsUndoneAndResumed(t *testing.T) {
	desk := harness.NewDesk(t)
	const pond = "local Pond = World:extend(\"Pond\")\nfunction Pond:act()\n  self:layer(\"depth\"):add(0, 0, 1)\n  %s\nend\n"
	desk.Write("scripts/pond.lua", fmt.Sprintf(pond, `assert(self:steps() < 2, "dry")`))
	prompt := desk.Prompt()
	prompt.Ask("world = Pond() bug = world:add(Bug(), 9, 0)", ":step 5")
	prompt.AwaitError("while the world was acting")
	const state = `print(world:steps(), bug:location().row, world:layer("depth"):get(0, 0))`
	prompt.Expect(state, "2\t6\t2")
	if why := prompt.Ask(":why"); !strings.Contains(why, "The world in step 3") || !strings.Contains(why, "depth at (0, 0) goes from 2 to 3") {
		t.Error(why)
	}
	desk.Write("scripts/pond.lua", fmt.Sprintf(pond, "")+"function Pond:init() self.fish = 3 end")
	prompt.AwaitError("world.fish = 3")
	prompt.Ask(":step")
	prompt.Expect(state, "3\t6\t3")
}

func TestAWorldsClassReloadsAndItsLayerRewinds(t *testing.T) {
	desk := harness.NewDesk(t)
	const pond = "local Pond = World:extend(\"Pond\")\nfunction Pond:act() self:layer(\"depth\"):add(0, 0, %d) end\nscenario(\"pond\", function() return Pond() end)"
	desk.Write("scripts/pond.lua", fmt.Sprintf(pond, 1))
	prompt := desk.Prompt()
	prompt.Ask(":load pond", ":step 5")
	desk.Write("scripts/pond.lua", fmt.Sprintf(pond, 100))
	prompt.AwaitError("Reloaded")
	prompt.Ask(":back 2", ":step")
	prompt.Expect(`world:layer("depth"):get(0, 0)`, "103")
	const difference = `step 1, cell (0, 0): it held 1 in the layer "depth", and now holds 100`
	if said := prompt.Ask(":replay") + prompt.Errors(); !strings.Contains(said, difference) {
		t.Error(said)
	}
}

// The layer takes 9 MiB, so whole copies of it would soon push the early steps out of the history.
func TestTheHistoryOfALargeLayerFollowsWhatChanged(t *testing.T) {
	prompt := harness.NewDesk(t).Prompt()
	prompt.Ask(`world = World({ rows = 1000, cols = 1000 }) ground = world:layer("ground") ground:fill(1)`)
	for step := range 30 {
		prompt.Ask(fmt.Sprintf("ground:set(%d, 0, 2)", 30*step), "world:step()")
	}
	prompt.Ask(":back 28")
	prompt.Expect("print(world:steps(), ground:sum())", "2\t1000003")
}
