package prompt

import (
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestResultsAreBounded(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt()
	prompt.Ask(`text = ("x"):rep(2^20) wordy = setmetatable({}, { __tostring = function() return text .. text end })`,
		"texts, things = {}, {} for i = 1, 50 do texts[i], things[i] = text, wordy end")
	for _, entry := range []string{"wordy", "things", "unpack(texts)"} {
		if got := prompt.Ask(entry); len(got) > 4<<20 || !strings.Contains(got, "... (") {
			t.Errorf("%s printed %d bytes", entry, len(got))
		}
	}
}

func TestALongEntryEndsWhereItShould(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt()
	rows := strings.Repeat("{ 1, '}' }, -- }\n", 5000)
	prompt.Ask("list = {\n"+rows+"}", "text = [[\n"+rows+"]]", "function f()\n"+strings.Repeat("if f then end\n", 500)+"return 7 end")
	prompt.Expect("#list, #text, f()", "5000\t85000\t7")
	prompt.Type("list = {\n" + rows + "= oops\n\n\n")
	prompt.AwaitError("is never closed")
}

func TestMadeUpNamesRunOutAndLeaveTheFolderWorking(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt()
	prompt.Ask(`for i = 1, 1e9 do scenario("s" .. i, print) end`, `Bug.look = ("x"):rep(1000)`, ":load jumper")
	prompt.AwaitError("too many classes, scenarios")
	prompt.AwaitError("the name of a picture")
	prompt.Expect("#world:actors(Jumper) > 0", "true")
}

func TestShowGivesActorsTheWorldVariable(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("mine.lua", `world = World() function Rock:act() world:add(Flower()) end world:add(Rock())`)
	if got := desk.Run("show", "mine.lua", "--steps", "2").OK(); !strings.Contains(got, "3 actors") {
		t.Errorf("got %q", got)
	}
}
