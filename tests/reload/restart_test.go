package reload

import (
	"fmt"
	"strings"
	"testing"
)

func TestResetForgetsWhatWasDeletedFromALoadedFile(t *testing.T) {
	b := newBench(t, "mine.lua", `
		runs = (runs or 0) + 1
		function helper() end
		function Bug:turn() self:set_direction(1) end
		Actor:extend("Gone")
		world = World()`)
	b.Ask("typed = 1", ":load mine.lua", ":reset")
	b.Expect("runs, type(helper), Gone", "1\tfunction\tclass Gone")
	b.Write("mine.lua", "world = World()")
	b.Ask(":reset", "bug = Bug() bug:turn()")
	b.Expect(`rawget(_G, "helper"), rawget(_G, "Gone"), bug:direction(), typed`, "nil\tnil\t45\t1")
}

func TestAFailedLoadLeavesTheWorldAllThatItNeeds(t *testing.T) {
	const start = "local Mine = Bug:extend('Mine')\n"
	b := newBench(t, "mine.lua", start+`
		angle = 10
		function Bug:turn() self:set_direction(self:direction() + angle) end
		function Mine:act() self:turn() end
		world = World()
		mine = world:add(Mine())`)
	b.Ask(":load mine.lua", ":step")
	b.Write("mine.lua", start+"world = World() error('halfway')")
	b.Ask(":reset", ":load no_such_scenario", ":step")
	b.AwaitError("halfway")
	b.Expect("mine:direction(), mine:world() == world, mine:is(Mine)", "20\ttrue\ttrue")
}

func TestAScenariosChangesToBuiltInClassesEndWithIt(t *testing.T) {
	b := newBench(t, "scripts/two.lua", `
		scenario("odd", function() function Bug:hop() end return World() end)
		scenario("plain", function() return World() end)`)
	b.Ask(":load odd")
	b.Expect("type(Bug.hop)", "function")
	b.Ask(":load plain")
	b.Expect("Bug.hop", "nil")
}

func TestAClassMadeByAScenarioIsNotReportedGone(t *testing.T) {
	b := newBench(t, "scripts/inner.lua", `scenario("inner", function()
		local world = World() world:add(Actor:extend("Inner")()) return world end)`)
	b.Ask(":load inner", ":reset", ":reload")
	b.AwaitError("afresh")
	if strings.Contains(b.Errors(), "no longer defined") {
		t.Error(b.Errors())
	}
}

func TestTheTopOfAFileCannotTouchTheLiveWorld(t *testing.T) {
	b := newBench(t)
	b.Write(probeFile, probe(2, "if world then world:add(Rock()) end"))
	b.Await("p:version()", "2")
	b.Ask(":reload")
	b.Expect("#world:actors()", "1")
}

func TestAWorldThatTheFolderAssignsIsRemadeByAReset(t *testing.T) {
	b := newBench(t, "scripts/main.lua", "world = World({ rows = 3 }) version = 1")
	b.Prompt = b.Desk.Prompt()
	b.Write("scripts/main.lua", "world = World({ rows = 4 }) version = 2")
	b.Await("version", "2")
	b.Ask(":step", ":reset")
	b.Expect("world:rows(), world:steps()", "4\t0")
}

func TestAClassMayMoveAndChangeItsParent(t *testing.T) {
	b := newBench(t)
	b.Write(probeFile, "")
	b.AwaitError("Probe is no longer defined")
	b.Write("scripts/moved.lua", strings.Replace(probe(2, ""), "Actor:", "Bug:", 1))
	b.Await("p:version(), p:is(Bug), p.total", "2\ttrue\t1")
}

func TestAMetatableOnTheGlobalsLeavesLoadingAlone(t *testing.T) {
	const strict = `
		assert(getmetatable(_G) == nil)
		local meta = { __index = function(_, name) error("unknown " .. name) end, __newindex = function() error("new") end }
		setmetatable(_G, meta)
		`
	b := newBench(t, "scripts/tools.lua", "function twice(n) return 2 * n end")
	got := b.Lua(strict + `print(twice(Probe():version()), getmetatable(_G) == meta, pcall(function() _G.x = 1 end) or "refused")`).OK()
	if got != "2\ttrue\trefused\n" {
		t.Errorf("got %q", got)
	}
	b.Write(probeFile, probe(2, strict))
	b.Await("p:version(), getmetatable(_G) ~= nil", "2\ttrue")
	b.Write(probeFile, probe(3, ""))
	b.Await("p:version(), getmetatable(_G)", "3\tnil")
}

func TestASaveAndAResetWorkWhileAGlobalHoldsTheMemory(t *testing.T) {
	b := newBench(t)
	b.Prompt = b.Desk.Prompt("--max-memory", "16")
	b.Ask("world = World() p = world:add(Probe())", ":step", "hoard = {} while true do hoard = { hoard, x = 1 } end")
	b.AwaitError("16 MiB")
	b.Write(probeFile, probe(2, ""))
	b.Await("p:version()", "2")
	b.Ask(":reset", ":step")
	b.Expect("p.total", "2")
}

func TestOnlyTheFileAtFaultIsBlamed(t *testing.T) {
	const child = `local Child = Probe:extend("Child") function Child:own() return %d end`
	for name, bad := range map[string]string{"syntax": "oops(", "error": "error('oops')"} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t, "scripts/child.lua", fmt.Sprintf(child, 1))
			b.Write(probeFile, bad)
			b.AwaitError("probe.lua:1")
			b.Write("scripts/child.lua", fmt.Sprintf(child, 2))
			b.Await("Child():own(), Child():version()", "2\t1")
			if strings.Contains(b.Errors(), "child.lua:") {
				t.Error(b.Errors())
			}
		})
	}
}

func TestAScenarioThatNeedsABrokenFileShowsThatFilesError(t *testing.T) {
	b := newBench(t, "scripts/broken.lua", `Actor:extend("Broken") oops(`, "scripts/use.lua", `scenario("use", function() Broken() end)`)
	b.AwaitNextError("broken.lua:1")
	b.Ask("Broken", ":load use")
	b.AwaitNextError("broken.lua:1")
}

func TestALoadRegainsABuiltInNameThatWasOverwritten(t *testing.T) {
	b := newBench(t, "scripts/one.lua", `scenario("one", function() return World({ rows = 1 }) end)`)
	b.Ask("World = World()", ":load one")
	b.Expect("world:rows()", "1")
	b.AwaitError("World is one of Terrarium's own names")
}
