package keeping

import (
	"strings"
	"syscall"
	"testing"

	"terrarium/internal/harness"
)

const yard = `scenario("yard", function()
  local world = World({ rows = 3, cols = 3 })
  world:add(Chatty(), 1, 1)
  return world
end)
`

const chatty = `local Chatty = Actor:extend("Chatty")
function Chatty:act() print("la") end
`

func newDesk(t *testing.T) *harness.Desk {
	desk := harness.NewDesk(t)
	desk.Write("scripts/yard.lua", yard)
	desk.Write("scripts/chatty.lua", chatty)
	return desk
}

func openView(t *testing.T, desk *harness.Desk) *harness.Terminal {
	terminal := harness.StartTerminal(t, desk.Command("--load", "yard"), 80, 24)
	terminal.Await("yard: step 0")
	terminal.Type(":view\r")
	terminal.Await("Leave", "step 0")
	return terminal
}

func TestABrokenFileIsMarkedUntilItIsFixed(t *testing.T) {
	desk := newDesk(t)
	terminal := openView(t, desk)
	desk.Write("scripts/broken.lua", "speed = = 1")
	terminal.Await("broken.lua:1")
	terminal.Type(strings.Repeat("s", 30))
	terminal.Await("step 30", "broken.lua:1")
	terminal.Click("More")
	terminal.Await("1 | speed = = 1")
	terminal.Type("x")
	desk.Write("scripts/broken.lua", "speed = 1")
	terminal.AwaitGone("broken.lua:1")
}

func TestThePromptRemindsOfABrokenFile(t *testing.T) {
	desk := newDesk(t)
	desk.Write("scripts/broken.lua", "speed = = 1")
	errors := desk.Pipe(":load yard\n:step\n:reload\n").Err
	if strings.Count(errors, "Still broken: scripts/broken.lua (line 1)") != 2 || strings.Count(errors, "speed = = 1") != 2 {
		t.Error(errors)
	}
}

func TestSavingThePresentScenarioOffersReset(t *testing.T) {
	desk := newDesk(t)
	terminal := openView(t, desk)
	desk.Write("scripts/yard.lua", strings.Replace(yard, "return", "world:add(Rock()) return", 1))
	terminal.Await("yard.lua has changed since it built this world")
	terminal.Click("Reset")
	terminal.Await("2 actors")
	terminal.AwaitGone("has changed since")
}

func TestTheAdviceForANewFieldHasInitsOwnValue(t *testing.T) {
	desk := newDesk(t)
	prompt := desk.Prompt()
	prompt.Ask(":load yard")
	desk.Write("scripts/chatty.lua", chatty+`local MOST = 4
local function secret() end
function Chatty:init(size)
  self.trail = {
    MOST, -- to begin with
  }
  self.size = size or 2
  self.home = self:location()
  self.code = secret()
end`)
	for _, advice := range []string{"a.trail = { 4, } end", "a.size = 2 end", "a.home = a:location() end", "or give each a value at the prompt"} {
		prompt.AwaitError(advice)
	}
}

func TestAHandBuiltWorldOutlivesAKill(t *testing.T) {
	desk := newDesk(t)
	terminal := openView(t, desk)
	terminal.Type("n\x1b[A\r")
	terminal.Click("Rock")
	terminal.Await("2 actors")
	terminal.Type("r")
	terminal.Await("Reset dropped a world with 1 actor placed by hand", "1 actor ")
	terminal.Type("u")
	terminal.Await("2 actors")
	terminal.Signal(syscall.SIGKILL)

	terminal = desk.Terminal()
	terminal.Await("Last time you left a world unsaved")
	terminal.Type(":restore\r")
	terminal.Await("step 0, 2 actors")
	terminal.Type(":save kept\r")
	terminal.Await("Saved 2 actors")
	terminal.Type(":quit\r")
	terminal.Wait()
	if errors := desk.Pipe(":restore\n").Err; !strings.Contains(errors, "no world has been dropped") {
		t.Errorf("a saved world is still kept as unsaved: %s", errors)
	}
}

func TestTheViewCountsTheTestsAfterEverySave(t *testing.T) {
	desk := newDesk(t)
	desk.Write("scripts/tests.lua", `test("it stays", function() local a = World():add(Chatty()) a:act() expect.equal(a:direction(), 0) end)`)
	terminal := openView(t, desk)
	terminal.Await("1 test passes")
	desk.Write("scripts/chatty.lua", `Actor:extend("Chatty")`)
	terminal.Await("1 of 1 test fails: it stays")
	terminal.Click("More")
	terminal.Await("should be 0, but it is 180")
	terminal.Type("x")
	desk.Write("scripts/chatty.lua", chatty)
	terminal.Await("1 test passes")
}
