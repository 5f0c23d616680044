package rewind

import (
	"fmt"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

// counter starts a prompt whose one actor adds `speed` to the global score at each step.
func counter(t *testing.T) (*harness.Desk, *harness.Prompt) {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("scripts/c.lua", `local C = Actor:extend("C") function C:act() score = score + speed end`)
	prompt := desk.Prompt()
	prompt.Ask("score, speed = 0, 1", "world = World()", "world:add(C(), 0, 0)")
	return desk, prompt
}

func TestAVariableStaysUnlessStepsChangeIt(t *testing.T) {
	_, prompt := counter(t)
	prompt.Ask(":step 3", "score = 100", "notes = {}", `notes[1] = "mine"`, ":step 2", "speed = 10", ":back 4")
	prompt.Expect("score, speed, notes[1]", "1\t10\tmine")
	prompt.Ask(":step 3")
	prompt.Expect("score", "110")
}

func TestAVariableTypedBesideAStepStays(t *testing.T) {
	_, prompt := counter(t)
	prompt.Ask("before = 1 world:step(3) after = score", ":back 2")
	prompt.Expect("score, before, after", "1\t1\t3")
}

func TestLuaBetweenStepsIsPartOfThePast(t *testing.T) {
	_, prompt := counter(t)
	prompt.Ask("for i = 1, 5 do world:add(Rock(), 1, i) score = score * 2 world:step() end", ":back 2")
	prompt.Expect("score, #world:actors(Rock)", "14\t4")
	prompt.Ask(":step 2")
	prompt.Expect("score, #world:actors(Rock)", "31\t5")
}

func TestALongLoopOfStepsCanBeRewoundToAnyStep(t *testing.T) {
	_, prompt := counter(t)
	prompt.Ask("while world:steps() < 60000 do world:step() end", ":back 3")
	prompt.Expect("score", "59997")
}

func TestChanceDrawnInThePastChangesNothing(t *testing.T) {
	_, prompt := counter(t)
	prompt.Ask("function C:act() score = score + math.random(1000) + world:random() end", ":step 4", "world:add(Rock())", ":step 2")
	want := prompt.Ask("score, world")
	prompt.Ask(":back 3", "math.random()", "draw = world:random()", ":step 3")
	prompt.Expect("score, world", want)
}

func TestAVariableKeepsAnActorThatAStepMade(t *testing.T) {
	_, prompt := counter(t)
	prompt.Ask("world:add(Bug(), 9, 5)", ":step 5", "flower = world:get(8, 5)", ":back 2")
	prompt.Expect("flower == world:get(8, 5), flower:location()", "true\t(8, 5)")
	prompt.Ask(":back 2")
	prompt.Expect("flower:location()", "nil")
	prompt.Ask(":step 2")
	prompt.Expect("flower:location()", "(8, 5)")
}

func TestReplayRepeatsHandEdits(t *testing.T) {
	desk, prompt := counter(t)
	desk.Write("scripts/s.lua", `scenario("s", function() local w = World() w:add(Bug(), 9, 1) return w end)`)
	prompt.Ask(":reload", ":load s", "bug = world:get(9, 1)", "world:add(Rock(), 5, 1)", ":step 6", "bug:turn()", ":step 2")
	if got := prompt.Ask(":replay"); !strings.Contains(got, "Replayed 8 steps. Nothing differs.") {
		t.Errorf("got %s\n%s", got, prompt.Errors())
	}
}

func TestBackRestoresDataButNotAnEditedConstant(t *testing.T) {
	desk, prompt := counter(t)
	const text = `local C = Actor:extend("C")
		local settings = { stride = %d, walked = 0 }
		function C:act() settings.walked = settings.walked + settings.stride end
		function walked() return settings.walked end`
	desk.Write("scripts/c.lua", fmt.Sprintf(text, 1))
	prompt.Ask(":reload", ":step 5")
	desk.Write("scripts/c.lua", fmt.Sprintf(text, 100))
	prompt.Ask(":reload", ":back 2", ":step")
	prompt.Expect("walked()", "103")
}

func TestAnEditedAliasDoesNotRenameAMethodThatAFieldHolds(t *testing.T) {
	desk, prompt := counter(t)
	const text = "local C = Actor:extend('C')\nfunction C:hunt() return 'hunt' end\nfunction C:rest() return 'rest' end\nC.at_first = C.%s"
	desk.Write("scripts/c.lua", fmt.Sprintf(text, "hunt"))
	prompt.Ask(":reload", "world.state = C.hunt")
	desk.Write("scripts/c.lua", fmt.Sprintf(text, "rest"))
	prompt.Ask(":reload")
	prompt.Expect("world.state(), world.state == C.hunt", "hunt\ttrue")
}

func TestOldCodeThatGoesOnRunningIsNamed(t *testing.T) {
	desk, prompt := counter(t)
	const text = "local C = Actor:extend('C')\nfunction C:act()\n  self.plan = self.plan or function() return %d end\nend\nC.other = %d"
	desk.Write("scripts/c.lua", fmt.Sprintf(text, 1, 1))
	prompt.Ask(":reload", ":step")
	desk.Write("scripts/c.lua", fmt.Sprintf(text, 1, 2))
	if prompt.Ask(":reload"); strings.Contains(prompt.Errors(), "old code") {
		t.Errorf("a function that did not change is called old: %s", prompt.Errors())
	}
	desk.Write("scripts/c.lua", fmt.Sprintf(text, 2, 2))
	prompt.AwaitError("old code: the function that began at scripts/c.lua:3")
}

func TestAnActThatNeverEndsIsUndone(t *testing.T) {
	_, prompt := counter(t)
	prompt.Ask(":step 2", "function C:act() self:move_to(5, 5) while true do score = score + 1 end end", ":step")
	prompt.AwaitError("allowance")
	prompt.Expect("score, world:get(0, 0) ~= nil", "2\ttrue")
}

func TestAScriptThatCatchesAFailedStepKeepsWhatItDidNext(t *testing.T) {
	_, prompt := counter(t)
	prompt.Ask(":step 2", `function C:act() score = score + 1 error("stuck") end`, "ok = pcall(world.step, world)")
	prompt.Expect("score, ok", "3\tfalse")
	prompt.Ask(":back 2")
	prompt.Expect("score, ok", "1\tfalse")
}
