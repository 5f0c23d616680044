// Package why_test asks the real binary why things happened.
package why_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"terrarium/internal/harness"
)

func init() { flag.Set("rapid.seed", "1") }

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }

// gambler keeps state in a global, an upvalue and a coroutine, draws at random, and prints.
const gambler = `local Gambler = Critter:extend("Gambler")
local bets = 0
function Gambler:act()
  self.dice = self.dice or coroutine.wrap(function() while true do coroutine.yield(math.random(6)) end end)
  bets = bets + 1
  pot = (pot or 0) + self.dice()
  print("bet", bets, pot)
  if pot % 3 == 0 then self:world():add(Flower()) end
  Critter.act(self)
end`

func TestAskingChangesNothing(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/gambler.lua", gambler)
	run := func(entries []string) (bets []string) {
		const start = "world = World({ rows = 4, cols = 4 })\ng = world:add(Gambler())\nworld:add(Gambler())\n"
		for line := range strings.Lines(desk.Pipe(start + strings.Join(entries, "\n") + "\n:step 3\n").OK()) {
			if strings.HasPrefix(line, "bet\t") {
				bets = append(bets, line)
			}
		}
		return bets
	}
	flag.Set("rapid.checks", "20")
	rapid.Check(t, func(t *rapid.T) {
		var straight, asking []string
		for range rapid.IntRange(1, 5).Draw(t, "rounds") {
			step := fmt.Sprint(":step ", rapid.IntRange(0, 4).Draw(t, "steps"))
			cell := fmt.Sprint(":why ", rapid.IntRange(0, 3).Draw(t, "row"), rapid.IntRange(0, 3).Draw(t, "col"))
			straight, asking = append(straight, step), append(asking, step, rapid.SampledFrom([]string{":why g", cell, ":when pot == -1"}).Draw(t, "question"))
		}
		if got, want := run(asking), run(straight); len(want) < 3 || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%q\n got %v\nwant %v", asking, got, want)
		}
	})
}

func TestWalkingInTheTerminal(t *testing.T) {
	screen := harness.NewDesk(t).Terminal("--load", "jumper")
	screen.Await("# = Rock")
	screen.Type(":view\r")
	screen.Await("step 0")
	screen.Type("s")
	screen.Await("step 1")
	screen.Type("ny")
	screen.Await("Why: Jumper at", "jumper.lua", "function Jumper:act()")
	screen.Type("j")
	screen.AwaitMatch(`Line \d+: (true|false)`)
	screen.Type("i")
	screen.Await("function Jumper:can_jump()", "self:direction() = ")
	screen.Type("y")
	screen.AwaitGone("jumper.lua")
	screen.Await("step 1")
}

func TestAMonstersTurn(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/hall.lua", `local barks = 0
monster("dog", { sign = "d", act = function(self)
  barks = barks + 1
  self:step(self.x - 1, self.y)
end })
generator("hall", function(map)
  for x = 0, 11 do
    for y = 0, 2 do map:set(x, y, (y == 1 and x > 0 and x < 11) and "floor" or "wall") end
  end
  map:set_avatar(1, 1)
  map:add_monster(7, 1, "dog")
end)`)
	screen := desk.Terminal("dungeon", "--generator", "hall", "--rules", "none")
	screen.Await("New game")
	screen.Type("n1szzyj")
	screen.Await("Why: The dog at (6, 1) in turn 2", "barks = 2")
	screen.Type("j")
	screen.Await("it moves from (6, 1) to (5, 1)")
	screen.Type("y")
	screen.Await("Turn 2")
	screen.Type("zyj")
	screen.Await("The dog at (5, 1) in turn 3", "Line 3: barks = 3")

	// After a save the last turn is still the old code's, and the next is the new code's.
	desk.Write("scripts/hall.lua", strings.Replace(desk.Read("scripts/hall.lua"), "barks + 1", "barks + nil", 1))
	screen.Await("Turn 3", "hall.lua")
	screen.Type("yj")
	screen.Await("Line 3: barks = 3")
	screen.Type("y")
	screen.Await("Turn 3")
	screen.Type("zy")
	screen.Await("Why: The dog at (4, 1) in turn 4", "FAILED here")
}
