package terminal_test

import (
	"regexp"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func openView(t *testing.T, desk *harness.Desk, env ...string) *harness.Terminal {
	t.Helper()
	terminal := harness.StartTerminal(t, desk.Command("--load", "yard", "--max-instructions", "0"), 80, 24, env...)
	awaitPrompt(terminal, "")
	terminal.Type(":view\r")
	terminal.Await("Leave", "step 0", "Space Run")
	return terminal
}

func TestStepBackAndResetThenBackToThePrompt(t *testing.T) {
	terminal := openView(t, newDesk(t))
	terminal.Type("ss")
	terminal.Await("step 2", "W↓")
	terminal.Type("r")
	terminal.Await("step 0", "W↑")
	terminal.Click("Step")
	terminal.Type("ss")
	terminal.Await("step 3", "W←")
	terminal.Type("b")
	terminal.Await("step 2", "W↓")
	terminal.Click("Leave")
	awaitPrompt(terminal, "> :view")
	terminal.Type("world:steps() * 100\r")
	awaitPrompt(terminal, "> world:steps() * 100\n200")
	quit(t, terminal, ":quit\r")
}

func TestRunPauseAndScrub(t *testing.T) {
	terminal := openView(t, newDesk(t))
	terminal.Type("]]]] ")
	terminal.AwaitMatch(`step \d\d`)
	terminal.Await("Space Pause")
	terminal.Type(" ")
	terminal.Await("Space Run")
	terminal.Click("━")
	terminal.Await("step 0", "W↑")
}

func TestInspectCallAndPlace(t *testing.T) {
	terminal := openView(t, newDesk(t))
	terminal.Type("s")
	terminal.PointAt(terminal.Find("W→"))
	terminal.Await("(2, 3) Walker facing east")
	terminal.Click("W→")
	terminal.AwaitMatch(`paces +1`)
	terminal.Click("move_to")
	terminal.Type("0, 0\r")
	terminal.Await("Walker at (0, 0)", "(0, 0) Walker facing east")
	terminal.Type(harness.Right)
	terminal.Await("Empty cell (0, 1)")
	terminal.Type(harness.Enter + harness.Right + harness.Right + harness.Enter)
	terminal.Await("Rock at (0, 1)", "2 actors")
}

func TestChooseAScenario(t *testing.T) {
	terminal := openView(t, newDesk(t))
	terminal.Type("pqu\r")
	terminal.Await("Scenario: quarry", "Rock 1")
}

func TestASaveAndAnErrorShowInPlace(t *testing.T) {
	desk := newDesk(t)
	terminal := openView(t, desk)
	desk.Write(walkerFile, strings.Replace(walker, "self:direction()", "self:heading()", 1))
	terminal.Await("Reloaded")
	terminal.Type("s")
	terminal.Await("walker.lua:5", "heading", "W↑")

	desk.Write(walkerFile, strings.Replace(walker, "+ 90)", `- 90) print("turned\27[2J left")`, 1))
	terminal.AwaitGone("heading")
	terminal.Type("s")
	terminal.Await("step 1", "W←", "turned␛[2J left")

	desk.Write(walkerFile, walker+"if then\n")
	terminal.Await("walker.lua:7", "W←")
}

func TestCtrlCLeavesAViewWhoseScriptIsStuck(t *testing.T) {
	desk := newDesk(t)
	desk.Write(walkerFile, walker+"function Walker:act() while true do end end")
	terminal := openView(t, desk)
	terminal.Type("sss" + harness.CtrlC)
	awaitPrompt(terminal, "")
	terminal.Type("#world:actors() + 100\r")
	awaitPrompt(terminal, "\n101")
	quit(t, terminal, harness.CtrlD)
}

func TestResizingDownToNothingAndBack(t *testing.T) {
	terminal := openView(t, newDesk(t))
	terminal.Resize(140, 50)
	terminal.AwaitMatch(`^.{130,}Leave\n`)
	terminal.Resize(16, 6)
	terminal.Type("s")
	terminal.Await("W→")
	terminal.Resize(1, 1)
	terminal.Type("s")
	terminal.Resize(80, 24)
	terminal.Await("step 2", "W↓", "Space Run")
	terminal.Type(harness.Escape)
	terminal.Until("the prompt", func(string) bool { return !terminal.FullScreen() })
	quit(t, terminal, ":quit\r")
}

func TestNoColor(t *testing.T) {
	desk := newDesk(t)
	colorCode := regexp.MustCompile(`\x1b\[(\d+;)*([349][0-8]|10[0-7])[;:m]`)
	for setting, wantsColor := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false} {
		terminal := openView(t, desk, setting)
		terminal.Type(harness.Up)
		terminal.Await("W↑", "Walker at (2, 3)")
		if code := colorCode.FindString(terminal.Output()); (code != "") != wantsColor {
			t.Errorf("with %s the first colour code is %q", setting, code)
		}
	}
}

func TestALocaleWithoutUnicodeGetsASCII(t *testing.T) {
	terminal := openView(t, newDesk(t), "LC_ALL=C", "TERM=linux")
	terminal.Type("s")
	terminal.Await("step 1", "Walker 1")
	_, view, _ := strings.Cut(terminal.Output(), "> :view")
	if at := strings.IndexFunc(view, func(r rune) bool { return r > 0x7f }); at >= 0 {
		t.Errorf("the view wrote %.10q", view[at:])
	}
}
