package charts

import (
	"fmt"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func withRate(rate string) string { return strings.Replace(pond, "rate = 1", "rate = "+rate, 1) }

func TestAChoiceLastsUntilTheFilesOwnValueChanges(t *testing.T) {
	inScenario := strings.NewReplacer(`slider(Pond, "rate", 0, 10)`, "", "return Pond()", `slider(Pond, "rate", 0, 10) return Pond()`).Replace
	inherited := strings.NewReplacer(`World:extend("Pond")`+"\nPond.rate", `World:extend("Water"):extend("Pond")`+"\nWater.rate").Replace
	for name, variant := range map[string]func(string) string{"beside the class": strings.Clone, "in the scenario": inScenario, "inherited": inherited} {
		t.Run(name, func(t *testing.T) {
			desk := pondDesk(t)
			desk.Write("scripts/pond.lua", variant(pond))
			prompt := desk.Prompt("--load", "pond")
			save := func(text string) { desk.Write("scripts/pond.lua", variant(text)); prompt.Ask(":reload") }
			prompt.Ask("Pond.rate = 8", ":reset")
			prompt.Expect("Pond.rate, world.first_rate", "8\t8")
			save(pond + "-- a comment")
			prompt.Expect("Pond.rate", "8")
			save(withRate("3") + "error('half done')")
			prompt.Expect("Pond.rate", "8")
			save(withRate("3"))
			prompt.Expect("Pond.rate", "3")
			save(pond)
			prompt.Ask(":reset")
			prompt.Expect("Pond.rate", "1")
		})
	}
}

func TestAChoiceGoesWithItsSlider(t *testing.T) {
	desk := pondDesk(t)
	prompt := desk.Prompt("--load", "pond")
	prompt.Ask("Pond.rate = 8")
	desk.Write("scripts/pond.lua", strings.Replace(pond, "slider(", "-- slider(", 1))
	if shown := prompt.Ask(":reload", "Pond.rate", ":show"); !strings.HasPrefix(shown, "1\n") || strings.Contains(shown, "slider") {
		t.Error(shown)
	}
}

func TestAChoiceOutlastsResetOfALoadedFile(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("main.lua", pond+"world = Pond()")
	prompt := desk.Prompt("--load", "main.lua")
	prompt.Ask("Pond.rate = 8", ":reload", ":reset", ":reset")
	prompt.Expect("world.first_rate", "8")
	desk.Write("main.lua", withRate("3")+"world = Pond()")
	prompt.Ask(":reset")
	prompt.Expect("world.first_rate", "3")
}

func TestWhatStepsAssignIsNoChoice(t *testing.T) {
	desk := pondDesk(t)
	desk.Write("scripts/pond.lua", strings.Replace(pond, `self:show(`, `Pond.rate = Pond.rate + 1 self:show(`, 1))
	prompt := desk.Prompt("--load", "pond")
	prompt.Ask(":step 3", ":reset")
	prompt.Expect("Pond.rate", "1")
	prompt.Ask("Pond.rate = 5", ":step 3", ":reset")
	prompt.Expect("Pond.rate", "5")
}

func TestAWorldShowsOnlyItsOwnSliders(t *testing.T) {
	desk := pondDesk(t)
	desk.Write("scripts/duck.lua", `Actor:extend("Duck").speed = 0.5 slider(Duck, "speed", 0, 1)`)
	prompt := desk.Prompt("--load", "pond")
	if shown := prompt.Ask(":show"); strings.Contains(shown, "Duck") {
		t.Error(shown)
	}
	wantAll(t, prompt.Ask("world:add(Duck())", ":show"), "Duck.speed = 0.5", "Pond.rate = 1")
	if shown := prompt.Ask(":load empty"); strings.Contains(shown, "slider") {
		t.Error(shown)
	}
}

// viewer is a prompt on a terminal, from which the view can be opened.
type viewer struct {
	*harness.Terminal
	asked int
}

// expect types entries, of which the last is an expression, and requires its value.
func (v *viewer) expect(want string, entries ...string) {
	v.asked++
	last := len(entries) - 1
	entries[last] = fmt.Sprintf(`print("answer", %d, %s, "end")`, v.asked, entries[last])
	for _, entry := range entries {
		v.AwaitMatch(`(?m)^> *\s*\z`)
		v.Type(entry + "\r")
		v.Until("the entry's end", func(screen string) bool { return !strings.HasSuffix(strings.TrimSpace(screen), entry) })
	}
	v.AwaitMatch(fmt.Sprintf(`answer\s+%d\s+%s\s+end`, v.asked, strings.ReplaceAll(want, " ", `\s+`)))
}

// moveAfterThreeSteps leaves the pond at step 5, with its rate moved from 1 to 10 at step 3.
func moveAfterThreeSteps(desk *harness.Desk, build string) *viewer {
	v := &viewer{Terminal: desk.Terminal()}
	v.expect("0", build, "world:steps()")
	v.Type(":view\r")
	v.Await("Leave", "Pond.rate")
	v.Type("sss")
	v.Await("step 3")
	x, y := v.Find("Pond.rate")
	v.ClickAt(x+30, y+1)
	v.AwaitMatch(`Pond.rate +10`)
	v.Type("ss")
	v.AwaitMatch(`depth +23`)
	v.Type("q")
	v.AwaitGone("Leave")
	return v
}

func TestMovesAreUndoneRepeatedAndReplayed(t *testing.T) {
	const state = `world:steps(), Pond.rate, world:layer("water"):sum()`
	for _, build := range []string{":load pond", "world = Pond()"} {
		t.Run(build, func(t *testing.T) {
			v := moveAfterThreeSteps(pondDesk(t), build)
			v.expect("1 1 1", ":back 4", state)
			v.expect("5 10 23", ":step 4", state)
			v.expect("5 10 23", ":replay", state)
			v.expect("5 10 23", ":replay", state)
			v.expect("2 10 20", ":reset", ":step 2", state)
		})
	}
}

func TestANewValueInTheFileEndsAMove(t *testing.T) {
	desk := pondDesk(t)
	v := moveAfterThreeSteps(desk, ":load pond")
	desk.Write("scripts/pond.lua", withRate("2"))
	v.Await("Reloaded")
	v.expect("2 10", ":back 5", ":step 5", `Pond.rate, world:layer("water"):sum()`)
}

func TestASliderThatNothingSeesSaysSo(t *testing.T) {
	desk := pondDesk(t)
	desk.Write("scripts/pond.lua", strings.Replace(pond, "self.first_rate", "self.rate", 1))
	terminal := openView(desk, "pond")
	x, y := terminal.Find("Pond.rate")
	terminal.ClickAt(x+15, y+1)
	terminal.Await("each Pond has a self.rate of its own")
}
