// Package games_test makes and plays games with the real binary.
package games_test

import (
	"fmt"
	"image/gif"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }

const hero = `local Hero = Actor:extend("Hero")
function Hero:on_key(key) self:set_direction(({ up = 0, right = 90, down = 180, left = 270 })[key]) end
function Hero:act()
  local world = self:world()
  if world:is_valid(self:location_ahead()) then
    self:move_to(self:location_ahead())
    world:show("Distance", world:steps() + 1)
  else
    world:finish("Bumped")
  end
end
`

func heroAtThePrompt(t *testing.T) (*harness.Prompt, *harness.Desk) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/game.lua", hero)
	prompt := desk.Prompt()
	prompt.Ask("world = World({ rows = 9, cols = 3 })", "h = world:add(Hero(), 8, 0)")
	return prompt, desk
}

func TestAGameWithKeysEndsAndRewinds(t *testing.T) {
	prompt, desk := heroAtThePrompt(t)
	if drawn := prompt.Ask(":step 2", `world:press("right")`, ":step 10"); !strings.HasSuffix(drawn, "\nBumped") {
		t.Errorf("the message is not shown:\n%s", drawn)
	}
	prompt.Expect("h:location(), world:steps(), world:is_finished()", "(6, 2)\t5\ttrue")
	if drawn := prompt.Ask(":back 4"); strings.Contains(drawn, "Bumped") || !strings.Contains(drawn, "Distance") {
		t.Errorf("step 1 is drawn as:\n%s", drawn)
	}
	prompt.Expect("h:location(), world:is_finished()", "(7, 0)\tfalse")
	prompt.Ask(":step 10", ":replay")
	prompt.Expect("h:location(), world:is_finished()", "(6, 2)\ttrue")

	prompt.Ask(":export play.gif")
	if film, err := gif.DecodeAll(strings.NewReader(desk.Read("play.gif"))); err != nil || len(film.Image) != 6 {
		t.Errorf("the film of five steps: %v", err)
	}
	prompt.Ask(":step", ":until false")
	prompt.AwaitError("The run has finished")
	prompt.AwaitError("no more steps to take")
}

func TestReplayTellsOfAnotherEnding(t *testing.T) {
	prompt, desk := heroAtThePrompt(t)
	prompt.Ask(`world:press("left")`, ":step")
	desk.Write("scripts/game.lua", strings.Replace(hero, `world:finish("Bumped")`, "", 1))
	prompt.AwaitError("Reloaded")
	if verdict := prompt.Ask(":replay"); !strings.Contains(verdict, `ended with "Bumped" and now goes on`) {
		t.Error(verdict)
	}
}

func TestWhyShowsTheKeyBeforeTheAct(t *testing.T) {
	prompt, _ := heroAtThePrompt(t)
	prompt.Ask(`world:press("right")`, ":step")
	if key, act, _ := strings.Cut(prompt.Ask(":why h"), "game.lua:4"); !strings.Contains(key, "turns from 0 to 90") || !strings.Contains(act, "moves from") {
		t.Error(key, act)
	}
}

func TestAFailedKeyIsUndoneAndResumesAfterASave(t *testing.T) {
	prompt, desk := heroAtThePrompt(t)
	prompt.Ask(`world:press("right")`, `world:press("x")`, ":step")
	prompt.AwaitError("game.lua:2")
	prompt.AwaitError(`answering the key "x"`)
	prompt.Expect("h:direction(), world:steps()", "0\t0")
	desk.Write("scripts/game.lua", strings.Replace(hero, "[key])", "[key] or self:direction() + 90)", 1))
	prompt.AwaitError("Reloaded")
	prompt.Ask(":step")
	prompt.Expect("h:direction()", "180")
}

// The model is a list of the keys of each step, which a new key cuts short.
func TestAnyRunOfKeysStepsAndRewindsRepeatsThePlay(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/diary.lua", `local Diary = World:extend("Diary")
function Diary:init() World.init(self) self.text = "" end
function Diary:on_key(key) self.text = self.text .. key end
function Diary:act() self.text = self.text .. "/" end
scenario("diary", function() return Diary() end)`)
	prompt := desk.Prompt()
	rapid.Check(t, func(t *rapid.T) {
		entries, keys, now, rewound := []string{":load diary"}, make([]string, 20), 0, false
		for _, move := range rapid.SliceOfN(rapid.SampledFrom(strings.Fields("a b step step step back replay")), 1, 12).Draw(t, "moves") {
			switch move {
			case "step":
				entries, now = append(entries, ":step"), now+1
			case "back":
				if now > 0 {
					entries, now, rewound = append(entries, ":back"), now-1, true
				}
			case "replay":
				entries, rewound = append(entries, ":replay"), true
			default:
				if rewound {
					clear(keys[now:])
				}
				entries, keys[now], rewound = append(entries, fmt.Sprintf("world:press(%q)", move)), keys[now]+move, false
			}
		}
		prompt.Ask(append(entries, ":step 3")...)
		if got, want := prompt.Ask("print(world.text)"), strings.Join(keys[:now+3], "/")+"/"; got != want {
			t.Fatalf("%q gave %q, want %q", entries, got, want)
		}
	})
}

func TestKeysOfALoopAtThePromptAreReplayed(t *testing.T) {
	prompt := harness.NewDesk(t).Prompt()
	const solution = "rr" + "rurrdrr" // the first level, and a start on the second
	prompt.Ask(":load sokoban", `for key in ("`+solution+`"):gmatch(".") do world:press(({ r = "right", u = "up", d = "down" })[key]) world:step() end`)
	const where = "world.level, world.porter:location(), world:steps()"
	played := prompt.Ask(where)
	if verdict := prompt.Ask(":replay"); !strings.HasPrefix(played, "2\t") || !strings.Contains(verdict, "Nothing differs") {
		t.Errorf("%s\n%s", played, verdict)
	}
	prompt.Expect(where, played)
	prompt.Ask(":back 8")
	prompt.Expect(where+", world:cols()", "1\t(2, 3)\t1\t7")
}

func TestAnEditAndAKeyInOneEntryAreEachRepeatedOnce(t *testing.T) {
	prompt, _ := heroAtThePrompt(t)
	prompt.Ask("function Hero:on_key() self.keys = (self.keys or 0) + 1 end", ":step",
		`world.edits = (world.edits or 0) + 1 world:press("a") world.more = true`, ":step", ":back 2", ":step 2")
	prompt.Expect("world.edits, h.keys", "1\t1")
}
