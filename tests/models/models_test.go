// Package models tests classes of worlds, wrapping, counting and layers.
package models

import (
	"fmt"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }

func TestAnswers(t *testing.T) {
	for name, test := range map[string]struct{ script, want string }{
		"the world acts after its actors, and a subclass calls up": {`
			local Pond = World:extend("Pond")
			function Pond:init(side) World.init(self, { rows = side, cols = 2 }) self.log = "" end
			function Pond:act() self.log = self.log .. "w" end
			local Lake = Pond:extend("Lake")
			function Lake:act() Pond.act(self) self.log = self.log .. self:steps() end
			local Duck = Actor:extend("Duck")
			function Duck:act() self:world().log = self:world().log .. "d" end
			local world = Lake(3)
			world:add(Duck())
			world:step(2)
			print(world.log, world:rows(), World:extend("Bare")({ cols = 4 }):cols())`, "dw0dw1 3 4"},
		"a step resumes with the world's act": {`
			local Pond = World:extend("Pond")
			function Pond:act() assert(self.ready) end
			local world = Pond()
			local bug = world:add(Bug(), 5, 5)
			pcall(world.step, world)
			world.ready = true
			world:step()
			print(bug:location(), world:steps())`, "(4, 5) 1"},
		"init starts a new level": {`
			local world = World:extend("Pond")({ map = "B . #" })
			local water, bug = world:layer("water"), world:get(0, 0)
			water:fill(1)
			World.init(world, { rows = 20, cols = 20 })
			water:add(19, 19, 2)
			print(bug:world(), world:count_actors(), water:sum(), water == world:layer("water"))`, "nil 0 2 true"},
		"every place is taken round": {`
			local world = World({ rows = 3, cols = 4, wrap = true })
			local bug = world:add(Bug(), -3, 7)
			print(bug:location(), bug:location_ahead(), world:is_valid(99, -99), world:empty_adjacent(0, 3)[2], #world:neighbors(2, 0),
				world:direction_between(Location(0, 0), Location(0, 3)), world:remove(3, -1) == bug)`, "(0, 3) (2, 3) true (2, 0) 1 270 true"},
		"a bug survives a ring one cell wide": {`
			local world = World({ rows = 1, cols = 3, wrap = true })
			local bug = world:add(Bug(), 0, 0)
			bug:move()
			print(bug:location(), #world:valid_adjacent(0, 0))`, "(0, 0) 2"},
		"fields match through the class, and by value": {`
			local Fan = Bug:extend("Fan")
			Fan.team = "red"
			local world = World()
			world:add(Fan(), 0, 0)
			world:add(Fan("blue"), 0, 1).team = 1
			world:add(Rock(), 0, 2).home = Location(1, 1)
			local count = function(what) return world:count_actors(what) end
			print(count({ team = "red" }), count({ team = 1 }), count({ team = "1" }), count({ home = Location(1, 1) }), count(Bug),
				count({ color = "blue", team = 1 }), count({ direction = 360 }), world:count_near(1, 1, 1, Fan))`, "1 1 0 1 2 1 3 2"},
		"a table written in a call is the callee's own": {`
			local world, kept = World(), {}
			world:add(Rock(), 0, 0).team = 1
			local keeper = { count_near = function(_, place, radius, what)
				kept[#kept + 1] = what
				return world:count_near(place, radius, what)
			end }
			for i, asked in ipairs({ world, keeper, world, keeper, world, world, world }) do
				local team = i < 6 and i or nil
				io.write(asked:count_near(Location(1, 1), 1, { team = team }))
			end
			print("", kept[1].team, kept[2].team)`, "1000011 2 4"},
		"such a table may be filled while the same call runs": {`
			local world = World()
			local rock = world:add(Rock(), 0, 0)
			rock.a, rock.b = 1, 2
			local function count(a, source) return world:count_near(Location(1, 1), 1, { a = a, b = source.b }) end
			count(1, { b = 2 })
			print(count(1, setmetatable({}, { __index = function() return 2 + count(5, { b = 5 }) end })))`, "1"},
		"a layer on an endless world holds only what is in use": {`
			for _, settings in ipairs({ { unbounded = true }, { rows = 1e9, cols = 1e9, wrap = true } }) do
				local scent = World(settings):layer("scent")
				scent:set(-5e8, 0, 64)
				scent:set(0, 0, 64)
				scent:diffuse(1)
				scent:scale(2)
				io.write(scent:get(-1, -1), " ", scent:sum_near(Location(0, 0), 1e15), " ")
				scent:fill(0)
				io.write(scent:sum(), " ")
			end`, "16 256 0 16 256 0"},
		// Worked out in lua5.1, which fuses no multiplication with an addition.
		"the last digits are the same on every machine": {`
			local heat = World({ rows = 5, cols = 5, wrap = true }):layer("heat")
			heat:set(1, 1, 0.7)
			for _ = 1, 20 do heat:diffuse(0.3) heat:scale(0.97) end
			print(string.format("%.17g %.17g", heat:get(1, 1), heat:sum()))`, "0.017593739775928902 0.38065604004872294"},
		"print draws layers": {`
			local world = World({ map = "# . ." })
			world:layer("grass"):set(0, 2, 1.5)
			print(world) print(world:layer("grass"))`, "0 1 2 0 # . ▓ # = Rock ▓ = grass is not 0 0 1 2 0 . . 1.5"},
		"fields and later methods share names": {`
			local world = World()
			world.series = world.series or {}
			world.layer = (world.layer or 0) + 1
			world.count_actors = function() return "mine" end
			print(#world.series, world.layer, world:layer("a"):sum(), world:count_actors(), world.init, world.act, type(World),
				(pcall(world.random_empty, world)))`, "0 1 0 mine nil nil table true"},
		"the examples keep a name that a script has taken": {`
			slider = 1
			print(GameOfLife():rows(), slider)`, "30 1"},
		"a script that calls its world's act is not warned": {`
			local world = World()
			function world:act() print("mine") end
			world:act()`, "mine"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result := harness.NewDesk(t).Lua(test.script)
			if got := strings.Join(strings.Fields(result.OK()), " "); got != test.want || result.Err != "" {
				t.Errorf("got %q, want %q\n%s", got, test.want, result.Err)
			}
		})
	}
}

func TestTheExamplesDoWhatTheySay(t *testing.T) {
	for name, script := range map[string]string{
		"life goes on": `local w = GameOfLife() w:step(50) local n = w:layer("alive"):sum() assert(n > 50 and n < 400)`,
		"fire crosses a dense forest only": `
			local function burnt(density)
				ForestFire.density = density
				local w = ForestFire()
				w:step(300)
				assert(w:is_finished())
				return 1 - w:layer("trees"):sum() / w.planted
			end
			assert(burnt(0.45) < 0.3 and burnt(0.75) > 0.9)`,
		"the town splits": `local w = SchellingTown() w:step(20) local s = w:series("% of neighbours alike") assert(s[1] < 65 and s[#s] > 78)`,
		"scent helps the ants": `
			local function stored(fading)
				AntColony.fading = fading
				local w = AntColony()
				w:step(300)
				return w.stored
			end
			assert(stored(0.08) > 1.5 * stored(1))`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if result := harness.NewDesk(t).Lua(script); result.OK() != "" || result.Err != "" {
				t.Error(result.Out, result.Err)
			}
		})
	}
}

func TestLayersAreCharged(t *testing.T) {
	for _, work := range []string{
		"l:fill(n)", "l:scale(1)", "l:diffuse(0.5)", "l:sum()", "l:sum_near(Location(0, 0), 999)", "l:update(math.abs)", "tostring(l)",
		"w:count_actors(Rock)", "w:count_near(Location(0, 0), 999, { a = 1 })", "w:neighbors(Location(0, 0), 999)",
		"w:actors({ a = 1 })", "w:neighbors(Location(0, 0), 999, Bug)", "World.init(w, { rows = 2000, cols = 2000 })",
	} {
		t.Run(work, func(t *testing.T) {
			t.Parallel()
			// Without a charge by size, these rounds would be well within the budget.
			result := harness.NewDesk(t).Lua(fmt.Sprintf(`
				local w = World({ rows = 200, cols = 200 })
				local l = w:layer("a")
				l:fill(1)
				for _ = 1, 5000 do w:add(Rock()) end
				for n = 1, 2000 do local _ = %s end`, work), "--max-instructions", "3000000")
			if result.Status != 3 || !strings.Contains(result.Err, "main.lua:6") {
				t.Errorf("status %d: %s", result.Status, result.Err)
			}
		})
	}
}

func TestAScatteredLayerMeetsTheMemoryLimit(t *testing.T) {
	result := harness.NewDesk(t).Lua(`local l = World({ unbounded = true }):layer("a") for i = 1, 1e9 do l:set(i * 16, 0, 1) end`, "--max-memory", "32")
	if result.Status != 3 || !strings.Contains(result.Err, "memory") {
		t.Errorf("status %d: %s", result.Status, result.Err)
	}
}
