package rewind

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// keeper holds every kind of state that rewinding promises to restore.
const keeper = `
local Keeper = Critter:extend("Keeper")
function Keeper:init(club)
  self.club, self.diary, self.luck = club, { places = {}, visits = {} }, 0
  self.places = self.diary.places
  self.diary.owner = self
end
function Keeper:gain() return %d end
function Keeper:act()
  local world = self:world()
  self.meal = world:neighbors(self:location())[1] or self.meal
  Critter.act(self)
  table.insert(self.places, self:location())
  self.diary.visits[self:location()] = math.random(3) > 1 and world:steps() or nil
  self.luck = self.luck + math.random(100) * self:gain()
  self.club.total, world.count = self.club.total + 1, (world.count or 0) + 1
  if self.meal and not self.meal:world() then
    self.meal.bites = (self.meal.bites or 0) + 1
    self.meal:set_direction(self.meal:direction() + 1)
    if self.meal.bites == 4 then world:add(self.meal) end
  end
  if world:steps() %% 5 == 4 then setmetatable(self.diary, not getmetatable(self.diary) and {} or nil) end
end
scenario("busy", function()
  local world, club = World({ rows = 7, cols = 7 }), { total = 0 }
  for _ = 1, 3 do world:add(Keeper(club)) world:add(Bug()) world:add(Rock()) end
  return world
end)
function describe(keepers)
  print(world:steps(), world.count)
  for _, a in ipairs(world:actors()) do print(a, a:direction(), a:color(), a.bites) end
  for _, k in ipairs(keepers) do
    print(k, k.luck, #k.places, k.places[#k.places], k.places == k.diary.places, k.club == keepers[1].club, k.club.total)
    print(k.meal, k.meal and k.meal:direction(), k.meal and k.meal.bites, getmetatable(k.diary) ~= nil)
    for place, step in pairs(k.diary.visits) do print(place, step) end
  end
end
`

const state = "describe(keepers)"

func busy(t *testing.T, args ...string) (*harness.Desk, *harness.Prompt) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/keeper.lua", fmt.Sprintf(keeper, 1))
	prompt := desk.Prompt(args...)
	prompt.Ask(":load busy", "keepers = world:actors(Keeper)")
	return desk, prompt
}

func TestAnyMixOfStepsAndBacksEqualsTheStraightRun(outer *testing.T) {
	const last = 40
	// Each case starts two prompts, so there are fewer than usual.
	if err := flag.Set("rapid.checks", "20"); err != nil {
		outer.Fatal(err)
	}
	rapid.Check(outer, func(t *rapid.T) {
		seed := fmt.Sprint(rapid.IntRange(1, 1000).Draw(t, "seed"))
		_, straight := busy(outer, "--seed", seed)
		defer straight.Close()
		var states []string
		for range last + 1 {
			states = append(states, straight.Ask(state))
			straight.Ask(":step")
		}
		if straight.Errors() != "" {
			t.Fatal(straight.Errors())
		}
		_, mixed := busy(outer, "--seed", seed)
		defer mixed.Close()
		now := 0
		for _, step := range rapid.SliceOfN(rapid.IntRange(0, last), 1, 15).Draw(t, "visits") {
			switch {
			case step < now:
				mixed.Ask(fmt.Sprintf(":back %d", now-step))
			case rapid.Bool().Draw(t, "from Lua"):
				mixed.Ask(fmt.Sprintf("world:step(%d)", step-now))
			default:
				mixed.Ask(fmt.Sprintf(":step %d", step-now))
			}
			if now = step; mixed.Ask(state) != states[step] {
				t.Fatalf("step %d is\n%s\nand in the straight run\n%s", step, mixed.Ask(state), states[step])
			}
		}
	})
}

func TestAClassroomWorldKeepsAThousandSteps(t *testing.T) {
	t.Parallel()
	_, prompt := busy(t)
	prompt.Ask("world = World({ rows = 30, cols = 30 })", "club = { total = 0 }",
		"for _ = 1, 4 do world:add(Keeper(club)) end for _ = 1, 600 do world:add(Rock()) end",
		"keepers = world:actors(Keeper)", ":step 5")
	want := prompt.Ask(state)
	prompt.Ask(":step 1000", ":back 1000")
	prompt.Expect(state, want)
}

func TestTheOldestStepsAreDroppedFirst(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt("--max-memory", "32")
	prompt.Ask(`Hoarder = Actor:extend("Hoarder") function Hoarder:act() self.text = ("x"):rep(2^22) .. world:steps() end`,
		"world = World() world:add(Hoarder())", ":step 150", ":back 150")
	prompt.AwaitError("as far back as it goes")
	prompt.Expect("world:steps() > 100 and world:steps() < 145", "true")
	prompt.Ask(":reset")
	prompt.Expect("world:steps(), #world:actors()", "0\t1")
}

func TestSteppingOnFollowsTheNewCode(t *testing.T) {
	t.Parallel()
	desk, prompt := busy(t)
	prompt.Ask(":step 5", "before = keepers[1].luck", ":step 5", "gained = keepers[1].luck - before", ":back 5")
	desk.Write("scripts/keeper.lua", fmt.Sprintf(keeper, 1000))
	prompt.Await("keepers[1]:gain()", "1000")
	prompt.Ask(":step 5")
	prompt.Expect("gained > 0, keepers[1].luck == before + 1000 * gained", "true\ttrue")
}

func TestReplayNamesTheFirstDifference(t *testing.T) {
	t.Parallel()
	const walker = `local Walker = Bug:extend("Walker")
		function Walker:turn() self:set_direction(self:direction() + %d) end
		function Walker:move() self.pace = %d Bug.move(self) end
		scenario("walk", function() local w = World() w:add(Walker(), 2, 3) return w end)`
	desk := harness.NewDesk(t)
	desk.Write("scripts/walker.lua", fmt.Sprintf(walker, 45, 1))
	prompt := desk.Prompt()
	prompt.Ask(":load walk", ":step 6")
	for _, change := range []struct {
		turn, pace int
		want       string
	}{
		{45, 1, "Replayed 6 steps. Nothing differs."},
		{90, 1, "step 3, cell (0, 3): it held Walker (facing 45, #ff0000), and now holds Walker (facing 90, #ff0000)"},
		{90, 2, "step 1, cell (1, 3): it held Walker (facing 0, #ff0000) with pace = 1, and now holds one with pace = 2"},
	} {
		desk.Write("scripts/walker.lua", fmt.Sprintf(walker, change.turn, change.pace))
		if got := prompt.Ask(":reload", ":replay"); !strings.Contains(got, change.want) {
			t.Errorf("got\n%s\nwant %q", got, change.want)
		}
		prompt.Expect("world:steps()", "6")
	}
}

func TestBackUndoesAnUnfinishedStepAndKeepsEditsMadeByHand(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt()
	prompt.Ask("world = World()", "first = world:add(Actor(), 0, 0)", ":step 2",
		`Bad = Actor:extend("Bad") function Bad:act() error("stuck") end`, "bad = world:add(Bad(), 5, 5)", ":step")
	prompt.Expect("first:direction(), world:steps()", "180\t2")
	prompt.Ask(":back")
	prompt.Expect("first:direction(), world:steps(), bad:location()", "0\t2\t(5, 5)")
	prompt.Ask(":back")
	prompt.Expect("first:direction(), world:steps(), bad:location()", "180\t1\tnil")
}

func TestWhatCannotBeRewoundIsSaid(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt()
	prompt.Ask("world = World()", ":back")
	prompt.AwaitError("no earlier step")
	prompt.Ask(`Timer = Actor:extend("Timer") function Timer:act() self.at = os.clock() end`, "timer = world:add(Timer())", ":step 3")
	then := prompt.Ask("timer.at")
	prompt.Ask(":step 2", ":back 2")
	prompt.AwaitError("read the clock")
	prompt.Expect("timer.at", then)
	prompt.Ask("world.lists = { {}, {}, {} } for i = 1, 800000 do for _, list in ipairs(world.lists) do list[i] = true end end", ":step 2", ":back")
	prompt.AwaitError("too large to rewind")
	prompt.Ask("world.lists = nil", `map = dungeon.play("N1SW")`, ":step 2", ":back")
	prompt.AwaitError("a Map, which cannot be rewound")
	prompt.Expect("world:steps()", "6")
}

func TestAMapThatStepsDrawOnIsRewound(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt()
	prompt.Ask(`monster("mole", { sign = "m" })`, `map = dungeon.parse("@.........")`, "world = World()",
		`Digger = Actor:extend("Digger")`,
		`function Digger:act() local x = 2 * self:world():steps() + 1 map:set(x, 0, "wall") mole = map:add_monster(x + 1, 0, "mole") end`,
		"world:add(Digger())", ":step 2")
	const look = `map:count("wall"), #map:monsters(), mole.x`
	prompt.Expect(look, "2\t2\t4")
	prompt.Ask(":step 2")
	prompt.Expect(look, "4\t4\t8")
	prompt.Ask(":back 2")
	prompt.Expect(look, "2\t2\t4")
	prompt.Ask(":step 2")
	prompt.Expect(look, "4\t4\t8")
}
