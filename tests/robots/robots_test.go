// Package robots_test runs robots' programs through the real binary.
package robots_test

import (
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }

func TestMistakesAreExplainedAtTheirLine(t *testing.T) {
	for _, mistake := range []struct{ program, says string }{
		{"function K:run() self:move() self:move() end", "cannot move: the Rock at (0, 1) is in the way"},
		{"function K:run() self:turn_left() self:move() self:move() end", "facing the edge of the world"},
		{"function K:run() self:remove() self:move() end", "is in no world"},
		{"function K:run() move() end", "Did you mean self:move()?"},
		{"function K:run() self.move() end", "Call it with a colon: self:move()"},
		{"function K:run() K:move() end", "self:move()"},
		{"function K:run() self:turn() end", "self:turn_left() or self:turn_right()"},
		{"function K:run() self:turnLeft() end", "Did you mean self:turn_left()?"},
		{"function K:run() self:move(2) end", "one cell at a time"},
		{"function K:run() self:turn_left(45) end", "always turns 90 degrees"},
		{`function K:run() self:can_move("left") end`, "looks only straight ahead"},
		{"function K:run() self:wait(-1) end", "the number of steps"},
		{"function K:run() self:wait(0.5) end", "the number of steps"},
		{"function K:run() while self:can_move() do end end", "this program reached none"},
		{"function K:run() while true do pcall(function() while true do end end) end end", "this program reached none"},
		{"function K:run() while true do pcall(type, 1) end end", "this program reached none"},
		{"function K:run() while true do self:wait(0) end end", "this program reached none"},
		{"function K:run() self:act() end", "cannot call its own act"},
		{"function K:run() self:world():step() end", "in the middle of a step"},
		{"function K:run() self:world():add(K()):move() end", "can steer only that robot"},
		{"function K:run() coroutine.wrap(function() self:move() end)() end", "cannot stop for a step here"},
		{`function K:run() ("ab"):gsub(".", function() self:move() end) end`, "cannot stop for a step here"},
		{"function K:run() for _ in function() self:move() end do end end", "cannot stop for a step here"},
		{"function K:run() coroutine.yield() end", "attempt to yield"},
		{"function K:run() local function f() return 1 + f() end f() end", "keeps calling itself"},
		{"function K:act() self:move() end", "belong in a method called run"},
		{"function K:act() print(1) end function K:run() end", "both act and run"},
		{"function K:run() end function K:act() print(1) end", "both act and run"},
		{"function K:run() self:move() end K():run()", "Do not call run yourself"},
		{"function K:run() end function K:init() self:turn_left() end", "works only inside K:run"},
		{"function K:Run() end local w = World() w:add(K()) w:step()", "K has no program"},
	} {
		t.Run(mistake.program, func(t *testing.T) {
			t.Parallel()
			desk := harness.NewDesk(t)
			desk.Write("main.lua", "local K = Robot:extend(\"K\")\n"+mistake.program+
				"\nworld = World({ rows = 3, cols = 3 })\nworld:add(K(), 2, 1)\nworld:add(Rock(), 0, 1)\nworld:step(5)")
			result := desk.Run("run", "main.lua", "--max-instructions", "2000000")
			if result.Status == 0 || !strings.HasPrefix(result.Err, "main.lua:2: ") || !strings.Contains(result.Err, mistake.says) {
				t.Errorf("status %d, and no %q at line 2 in:\n%s", result.Status, mistake.says, result.Err)
			}
		})
	}
}

const walk = `scenario("s", function()
  local world = World({ rows = 9, cols = 9 })
  world:add(Karel(), 8, 4)
  world:add(Ticker(), 0, 0)
  return world
end)`

func karel(program string) string {
	return "local Karel = Robot:extend(\"Karel\")\nfunction Karel:run()\n" + program + "\nend\n"
}

func ticker(by string) string {
	return `local Ticker = Actor:extend("Ticker") function Ticker:act() self.n = (self.n or 0) + ` + by + ` end`
}

const state = "world:steps(), world:actors(Karel)[1]:location(), world:get(0, 0).n"

func open(t *testing.T, files ...string) (*harness.Desk, *harness.Prompt) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/s.lua", walk)
	desk.Write("scripts/ticker.lua", ticker("1"))
	for i := 0; i < len(files); i += 2 {
		desk.Write("scripts/"+files[i], files[i+1])
	}
	prompt := desk.Prompt()
	t.Cleanup(prompt.Close)
	prompt.Ask(":load s")
	return desk, prompt
}

func TestASaveOfAnyPartOfAProgramPlaysItAgain(t *testing.T) {
	const turn = "self:turn_left() self:move() self:move()"
	for name, c := range map[string]struct{ run, old, edited string }{
		"a module":       {`require("part").go(self)`, "return { go = function(self) self:move() self:wait(9) end }", "return { go = function(self) " + turn + " end }"},
		"a global":       {"go(self)", "function go(self) self:move() self:wait(9) end", "function go(self) " + turn + " end"},
		"a constant":     {"if LEFT then " + turn + " else self:move() end", "LEFT = false", "LEFT = true"},
		"a later method": {"self:go()", "function Karel:go() self:move() end", "function Karel:go() " + turn + " end"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			desk, prompt := open(t, "karel.lua", karel(c.run), "part.lua", c.old)
			prompt.Ask(":step 4")
			prompt.Expect(state, "4\t(7, 4)\t4")
			desk.Write("scripts/part.lua", c.edited)
			prompt.Await(state, "4\t(8, 2)\t4")
			if said := prompt.Errors(); !strings.Contains(said, "Karel's program has changed") || strings.Contains(said, "old code") {
				t.Error(said)
			}
		})
	}
}

func TestASaveOfAnotherActorLeavesAProgramWhereItIs(t *testing.T) {
	desk, prompt := open(t, "karel.lua", karel("for _ = 1, 6 do assert(Ticker) pcall(self.move, self) end"))
	prompt.Ask(":step 2")
	desk.Write("scripts/ticker.lua", ticker("10"))
	prompt.AwaitError("Reloaded")
	prompt.Ask(":step 2")
	prompt.Expect(state, "4\t(4, 4)\t22")
	prompt.Ask(":back 3", ":step")
	prompt.Expect(state, "2\t(6, 4)\t11")
}

func TestAReplayKeepsHandEditsAndItsAimThroughAnError(t *testing.T) {
	const cautious = "while self:can_move() do self:move() end"
	desk, prompt := open(t, "karel.lua", karel("self:wait(9)"))
	prompt.Ask(":step", "k = world:actors(Karel)[1]", "world:add(Rock(), 4, 4)", ":step 5")
	desk.Write("scripts/karel.lua", karel("error('at once')"))
	prompt.AwaitError("karel.lua:3: at once")
	desk.Write("scripts/karel.lua", karel("for _ = 1, 6 do self:move() end"))
	prompt.AwaitError("the Rock at (4, 4) is in the way")
	prompt.Expect("world:steps(), k:location()", "3\t(5, 4)")
	desk.Write("scripts/karel.lua", karel(cautious+" self:turn_left() "+cautious))
	prompt.Await(state+", k:location()", "6\t(5, 2)\t6\t(5, 2)")
	if said := prompt.Errors(); strings.Contains(said, "dropped") {
		t.Error(said)
	}
}

func TestAWorldMadeAtThePromptAndARobotThatHasLeftFollowASave(t *testing.T) {
	desk, prompt := open(t, "karel.lua", karel("self:move() self:remove()"))
	prompt.Ask("world = World()", "world:add(Karel(), 5, 5)", ":step 3")
	prompt.Expect("#world:actors()", "0")
	desk.Write("scripts/karel.lua", karel("self:move() self:move()"))
	prompt.Await("world:steps(), world:occupied()[1]", "3\t(3, 5)")
}

func TestAClassThatTakesOverTheNameRobotReloads(t *testing.T) {
	const own = "local Robot = Robot:extend(\"Robot\")\nfunction Robot:run() self:"
	desk, prompt := open(t, "karel.lua", karel(""), "robot.lua", own+"move() end")
	prompt.Ask("world = World()", "r = world:add(Robot(), 5, 5)", ":step 2")
	prompt.Expect("r:location(), r:direction()", "(4, 5)\t0")
	desk.Write("scripts/robot.lua", own+"turn_right() end")
	prompt.Await("r:location(), r:direction()", "(5, 5)\t90")
}

func TestAFinishedProgramRewindsAndFollowsASave(t *testing.T) {
	program := func(turn string) string {
		return karel("while self:can_move() do self:move() end self:"+turn+"() self:move()") +
			`scenario("small", function() local world = World({ rows = 3, cols = 3 }) world:add(Karel(), 2, 1) return world end)`
	}
	desk, prompt := open(t, "karel.lua", program("turn_right"))
	prompt.Ask(":load small", "function k() return world:actors(Karel)[1] end", ":step 3")
	prompt.Expect("k():location(), k():direction(), world:count_actors()", "(0, 1)\t90\t1")
	prompt.Ask(":back 2")
	prompt.Expect("k():location(), k():direction()", "(1, 1)\t0")
	prompt.Ask(":step 5")
	prompt.Expect("k():location()", "(0, 2)")
	desk.Write("scripts/karel.lua", program("turn_left"))
	prompt.Await("k():location(), world:steps()", "(0, 0)\t6")
}

func TestAnErrorComesInItsOwnStep(t *testing.T) {
	result := harness.NewDesk(t).Lua(karel("self:wait(2)\nself:move()") + `
		local world = World({ rows = 1, cols = 1 })
		world:add(Karel(), 0, 0)
		world:step(2)
		print("waited")
		print(pcall(world.step, world))
		world:step()`)
	if !strings.HasPrefix(result.Out, "waited\nfalse") || !strings.Contains(result.Out, ".lua:4: ") || !strings.Contains(result.Err, "has stopped at an error") {
		t.Error(result.Out, result.Err)
	}
}
