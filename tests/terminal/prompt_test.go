// Package terminal_test uses the real binary on a pseudo-terminal.
package terminal_test

import (
	"regexp"
	"strings"
	"syscall"
	"testing"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	walkerFile = "scripts/actors/walker.lua"
	walker     = `local Walker = Actor:extend("Walker")
Walker.sign = "W"
function Walker:act()
  self.paces = (self.paces or 0) + 1
  self:set_direction(self:direction() + 90)
end
`
)

// newDesk has a scripts folder with one Walker, which turns on the spot.
func newDesk(t *testing.T) *harness.Desk {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write(walkerFile, walker)
	desk.Write("scripts/scenarios/yard.lua", `scenario("yard", function()
  local world = World({ rows = 5, cols = 6 })
  world:add(Walker(), 2, 3)
  return world
end)
scenario("quarry", function()
  local world = World({ rows = 3, cols = 3 })
  world:add(Rock(), 1, 1)
  return world
end)`)
	return desk
}

func openPrompt(desk *harness.Desk, args ...string) *harness.Terminal {
	terminal := desk.Terminal(args...)
	awaitPrompt(terminal, "")
	return terminal
}

// awaitPrompt waits until the screen ends with that text and an empty prompt below it.
func awaitPrompt(terminal *harness.Terminal, above string) {
	terminal.AwaitMatch(regexp.QuoteMeta(above) + `\n>$`)
}

func quit(t *testing.T, terminal *harness.Terminal, keys string) {
	t.Helper()
	terminal.Type(keys)
	if status := terminal.Wait(); status != 0 {
		t.Errorf("exit status %d:\n%s", status, terminal.Screen())
	}
}

func TestTheFirstScreenSaysWhatToTryAndItWorks(t *testing.T) {
	t.Parallel()
	terminal := openPrompt(harness.NewDesk(t))
	terminal.Await(":load jumper", ":step", "terrarium init", ":help")
	terminal.Type(":load jumper\r:step\r")
	terminal.Await("step 1", "J↑")
	quit(t, terminal, ":quit\r")
}

func TestResultsContinuationLinesAndLocals(t *testing.T) {
	terminal := openPrompt(newDesk(t))
	terminal.Type("6 * 7\r")
	awaitPrompt(terminal, "> 6 * 7\n42")
	terminal.Type("local function twice(n)\r")
	terminal.AwaitMatch(`\n\.\.\.$`)
	terminal.Type(harness.Tab)
	terminal.Type("return 2 * n\rend\rtwice(50)\r")
	terminal.Await("...   return 2 * n\n... end\n")
	awaitPrompt(terminal, "\n100")
	terminal.Type(`io.write("no line break")` + "\r")
	terminal.AwaitMatch(`\nno line break\n(true\n)?>$`)
	quit(t, terminal, harness.CtrlD)
}

func TestTabCompletes(t *testing.T) {
	terminal := openPrompt(newDesk(t), "--load", "yard")
	for typed, want := range map[string]string{
		"Walk":        "> Walker",
		"world:neigh": "> world:neighbors",
		"math.flo":    "> math.floor",
		":rese":       "> :reset",
		":load qu":    "> :load quarry",
		"world:step":  "steps\n> world:step",
	} {
		terminal.Type(typed + harness.Tab)
		terminal.AwaitMatch(regexp.QuoteMeta(want) + "$")
		terminal.Type(harness.CtrlC)
		awaitPrompt(terminal, "^C")
	}
}

func TestHistoryLastsUntilTheNextRun(t *testing.T) {
	desk := newDesk(t)
	quit(t, openPrompt(desk), "1000 + 234\r:quit\r")
	terminal := openPrompt(desk)
	terminal.Type(harness.Up + harness.Up + harness.Enter)
	awaitPrompt(terminal, "\n1234")
}

func TestPastedCodeSurvives(t *testing.T) {
	const code = "function f()\r\n\tlocal\tword = 'a\tb'\r\n\r\n\treturn word:byte(2) * 100 + #word\r\nend\r\nf()\r\n"
	desk := newDesk(t)
	for _, paste := range []func(*harness.Terminal, string){(*harness.Terminal).Paste, (*harness.Terminal).Type} {
		terminal := openPrompt(desk)
		paste(terminal, code)
		awaitPrompt(terminal, "\n903")
	}
}

func TestCtrlCStopsALoopAndKeepsTheWorld(t *testing.T) {
	terminal := openPrompt(newDesk(t), "--load", "yard", "--max-instructions", "0")
	terminal.Type(`world:step(3) print("loop" .. "ing") while true do end` + "\r")
	terminal.Await("looping")
	terminal.Type(harness.CtrlC)
	awaitPrompt(terminal, "")
	terminal.Type("world:get(2, 3).paces\r")
	awaitPrompt(terminal, "\n3")
	quit(t, terminal, ":quit\r")
}

func TestCtrlCAbandonsUnfinishedInput(t *testing.T) {
	terminal := openPrompt(newDesk(t))
	terminal.Type("if true then ran = true\rend")
	terminal.Await("... end")
	terminal.Type(harness.CtrlC)
	awaitPrompt(terminal, "... end^C")
	terminal.Type("tostring(ran):upper()\r")
	terminal.Await("NIL")
}

func TestAReloadNoticeGoesAboveAHalfTypedLine(t *testing.T) {
	desk := newDesk(t)
	terminal := openPrompt(desk)
	terminal.Type("Walker.ans")
	terminal.Await("> Walker.ans")
	desk.Write(walkerFile, walker+"Walker.answer = 42\n")
	screen := terminal.AwaitMatch(`(?s)^.*\nReloaded [^\n]*walker.lua[^\n]*\n> Walker.ans$`)[0]
	if strings.Count(screen, "Walker.ans") != 1 {
		t.Errorf("the line was left behind:\n%s", screen)
	}
	terminal.Type("wer\r")
	awaitPrompt(terminal, "\n42")
}

func TestAScriptCannotSteerTheTerminal(t *testing.T) {
	terminal := openPrompt(newDesk(t))
	terminal.Type(`print("\27]0;title\7") error("\27]0;title\7")` + "\r" + `"do" .. "ne"` + "\r")
	terminal.Await("done")
	if strings.Contains(terminal.Output(), "\x1b]0;") {
		t.Errorf("an escape code got through: %q", terminal.Output())
	}
}

func TestSIGTERMRestoresTheTerminal(t *testing.T) {
	desk := newDesk(t)
	for keys, shown := range map[string]string{
		"half a li": "half a li",
		`print("loop" .. "ing") while true do end` + "\r": "looping",
		":view\r": "Leave",
	} {
		terminal := openPrompt(desk, "--max-instructions", "0")
		terminal.Type(keys)
		terminal.Await(shown)
		terminal.Signal(syscall.SIGTERM)
		if status := terminal.Wait(); status != 128+int(syscall.SIGTERM) {
			t.Errorf("after %q: exit status %d", keys, status)
		}
	}
}
