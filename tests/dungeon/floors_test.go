package dungeon_test

import (
	"strings"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

// tower has two floors: @$^< and then @..! with an exit that the game adds.
const tower = `
tile("trap", { sign = "^", on_enter = function(hero, game)
  hero:hurt(2)
  game:say("<b>Snap!")
end })
tile("stairs", { sign = "<", on_enter = function(hero, game) game:descend() end })
generator("tower", function(map)
  map:add_room(1, 1, 6, 1)
  map:add_walls()
  map:set_avatar(1, 1)
  if map:depth() == 1 then
    map:set(2, 1, "coin")
    map:set(3, 1, "trap")
    map:set(4, 1, "stairs")
  else
    map:set(4, 1, "potion")
  end
end)
`

var inTower = []string{"dungeon", "--generator", "tower", "--width", "20", "--height", "10"}

func towerDesk(t *testing.T) *harness.Desk {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("scripts/tower.lua", tower)
	return desk
}

func TestTileScriptsFollowEditsAndFailHarmlessly(t *testing.T) {
	desk := towerDesk(t)
	term := desk.Terminal(inTower...)
	term.Await("New game")
	term.Type("N1S")
	term.Await("#@$^<..#", "Find the stairs.")
	term.Type("DD")
	term.Await("Health 8/10", "<b>Snap!")
	term.Type("U")
	term.Await("Health 10/10")

	// The script fails after it has hurt the hero and gone down, and none of that is kept.
	desk.Write("scripts/tower.lua", strings.NewReplacer(`"^"`, `"%"`, `game:say("<b>Snap!")`, `game:descend() hero:hurt("a lot")`).Replace(tower))
	term.Await("#.@%<..#")
	term.Type("D")
	term.Await("tower.lua:4", "#.@%<..#", "Health 10/10", "Depth 1", "Turn 1")
	term.Type("y")
	term.Await("The trap at (3, 1) in turn 2")
	term.Type(harness.Escape)
	term.AwaitGone("The trap at") // a save closes it too, and a late Escape would then leave the game

	desk.Write("scripts/tower.lua", strings.Replace(tower, "hurt(2)", "hurt(3)", 1))
	term.Await("#.@^<..#")
	term.Type("DDD")
	term.Await("Health 7/10", "Depth 2", "Carrying coin", "#.@.!.>#")

	// An edit draws this floor again, with the hero as it came. The old game is one key away.
	desk.Write("scripts/tower.lua", strings.Replace(tower, `"potion"`, `"key"`, 1))
	term.Await("Depth 2 was drawn again", "#@..k.>#", "Health 7/10", "Carrying coin", "Turn 3")
	term.Type("U")
	term.Await("#.@.!.>#", "Turn 4")
	term.Type("UU")
	term.Await("#..@<..#", "Depth 1")
	term.Type("D:Q")
	term.Wait()

	term = desk.Terminal(inTower...)
	term.Await("turn 3, depth 2")
	term.Type("R")
	term.Await("where you left off", "#@..k.>#")
}

func TestFloorsInTheBrowser(t *testing.T) {
	page := chromium.Start(t, towerDesk(t), append(inTower, "--web")...)
	page.WaitText("#status", "Avatar")
	page.Type("n1sdd")
	page.WaitText("#message", "<b>Snap!")
	page.Type("d")
	page.WaitText("#status", "Depth 2")
	page.WaitText("#status", "Carrying coin")
	page.Press("Undo")
	page.WaitText("#status", "Depth 1")
}

func TestMistakesInTileScriptsAreExplained(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		`hero.hurt(2)`:         "Call it with a colon",
		`hero:hurt(-2)`:        "did you mean hero:heal(2)?",
		`hero:hurt()`:          "the amount should be a whole number",
		`hero:hert(1)`:         "hurt",
		`hero.health = 3`:      "hero:heal(n)",
		`hero:give("")`:        "an item's name",
		`hero:give(3, "coin")`: "the item should be text",
		`for i = 1, 200 do hero:give(i .. "") end`: "at most 100 kinds",
		`game:say("a", "b")`:                       "Join the pieces",
		`game:say(("a"):rep(2000))`:                "at most 1000 characters",
		`game:descend("cellar")`:                   "{ generator = ... }",
		`game:descend({ generator = "towr" })`:     "there is no generator",
		`game:descend({ width = 2 })`:              "too small",
		`game:map():add_room(1, 3, 2, 2)`:          "undo could not take it back",
		`game:map():use_rules({})`:                 "only a generator",
		`while true do game:descend() end`:         "instructions",
	} {
		desk := harness.NewDesk(t)
		desk.Write("scripts/tower.lua", strings.Replace(tower, "hero:hurt(2)", line, 1))
		result := desk.Run(append(inTower, "--max-instructions", "2000000", "-s", "N1SDD")...)
		if result.Status == 0 || !strings.Contains(result.Err, "tower.lua:3") || !strings.Contains(result.Err, want) {
			t.Errorf("%s: want line 3 and %q, got status %d:\n%s", line, want, result.Status, result.Err)
		}
	}
}

func TestOnEnterWithItsParametersSwappedIsExplained(t *testing.T) {
	desk := towerDesk(t)
	desk.Write("scripts/tower.lua", strings.Replace(tower, "(hero, game)", "(game, hero)", 1))
	if result := desk.Run(append(inTower, "-s", "N1SDD")...); !strings.Contains(result.Err, "tower.lua:2: on_enter is given the hero first") {
		t.Error(result.Err)
	}
}

// The player follows the shortest way, and undoes nothing.
func TestThreeFloorsCanBeWon(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("main.lua", `
local settings, keys = { generator = "three_floors", rules = { "lights" } }, "N4S"
for depth = 1, 3 do
  local map = dungeon.play(keys, settings)
  assert(map:depth() == depth and map:count("exit") + map:count("locked exit") == 0 and map:count("pedlar") == 1)
  local here = map:avatar()
  for _, step in ipairs(map:path(here, map:find(depth < 3 and "stairs down" or "lost crown")[1])) do
    keys = keys .. (step.x > here.x and "D" or step.x < here.x and "A" or step.y > here.y and "W" or "S")
    here = step
  end
end
print(dungeon.play(keys, settings):hero())
`)
	if got := desk.Run("run", "main.lua").OK(); !strings.Contains(got, "has won at depth 3") || !strings.Contains(got, "lost crown") {
		t.Error(got)
	}
}
