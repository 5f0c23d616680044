package puzzles

import (
	"strings"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

func exampleDesk(t *testing.T) *harness.Desk {
	desk := harness.NewDesk(t)
	desk.Run("init").OK()
	return desk
}

func edit(t *testing.T, desk *harness.Desk, file, old, fresh string) {
	t.Helper()
	text := desk.Read(file)
	if !strings.Contains(text, old) {
		t.Fatalf("%s has no %q", file, old)
	}
	desk.Write(file, strings.Replace(text, old, fresh, 1))
}

func TestASaveSearchesAgainAndKeepsThePlace(t *testing.T) {
	t.Parallel()
	desk := exampleDesk(t)
	prompt := desk.Prompt()
	wantAll(t, prompt.Ask(":load maze", ":step 12", ":back 2"), "expanded 12 of 99", "expanded 10 of 99")

	edit(t, desk, "scripts/puzzles/maze.lua", "return math.abs", "return 0 * math.abs(0) and 0 or math.abs")
	prompt.Await("world:expanded() > 99", "true")
	wantAll(t, prompt.Ask(":show"), "expanded 10 of 1", "estimate 0")

	edit(t, desk, "scripts/searchers/a_star.lua", "return trail.path_to(problem, came_from, state)", "return { state, problem.start }")
	prompt.AwaitError("the path backwards")
	wantAll(t, prompt.Ask(":step"), "expanded 11 of 1", "This is the one from before")

	wantAll(t, prompt.Ask(":until world:state() == Location(5, 18)"), "move 28 of 28")
	edit(t, desk, "scripts/searchers/a_star.lua", "return { state, problem.start }", "return trail.path_to(problem, came_from, state)")
	edit(t, desk, "scripts/puzzles/maze.lua", "return 0 * math.abs(0) and 0 or math.abs", "return 9 * math.abs")
	prompt.Await("(world:overshoot()) ~= nil", "true")
	wantAll(t, prompt.Ask(":show"), "solved", "The estimate overshoots")
	wantAll(t, prompt.Ask(":reset"), "the start")
}

func TestAStartThatASearcherChangedIsNotUsedAgain(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt()
	prompt.Ask(`search.run({ puzzle = "jugs", searcher = function(problem) problem.start.large = 4 end })`)
	prompt.Ask(`search.run({ puzzle = "jugs", searcher = "a_star" })`)
	prompt.AwaitError("an earlier search changed the start")
	prompt.Ask(":reload")
	prompt.Expect(`#search.run({ puzzle = "jugs", searcher = "a_star" }):path()`, "7")
}

func TestPuzzlesAndSearchesGiveARewindNothingToWarnOf(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt("--load", "jumper")
	prompt.Ask(`found = search.run({ puzzle = "dungeon_walk", searcher = "greedy" })`, ":step 2", ":back")
	prompt.Close()
	if errors := prompt.Errors(); errors != "" {
		t.Error(errors)
	}
}

func TestASearchOnATerminal(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	terminal := harness.StartTerminal(t, desk.Command("--load", "maze"), 100, 30, "NO_COLOR=1")
	terminal.AwaitMatch(`(?m)^> *\s*\z`)
	terminal.Type(":view\r")
	terminal.Await("Leave", "the start", "frontier")
	terminal.Type("sss")
	terminal.Await("expanded 3 of 99")
	terminal.Type("b")
	terminal.Await("expanded 2 of 99", "frontier 6")
	terminal.AwaitMatch(`\+ ?░`) // the frontier beside an expanded cell
	terminal.Type("a")
	terminal.Await("move 0 of 28")

	terminal.Type("pjugs\r")
	terminal.Await("jugs by breadth_first", "> · {large = 0, small = 0}")
	terminal.Type("sss")
	terminal.Await("> │ ▾ {large = 5, small = 0}  step 3", "{large = 3, small = 0}  frontier")
	terminal.Click("{large = 0, small = 3}")
	terminal.Await("▸ {large = 0, small = 3}  step 2 (+2)")
	terminal.AwaitGone("{large = 3, small = 0}")
	terminal.Type("]]] ")
	terminal.Await("move 6 of 6", "solved")
}

func TestARaceShowsItsProgressOnATerminal(t *testing.T) {
	t.Parallel()
	desk := exampleDesk(t)
	desk.Write("scripts/searchers/forever.lua", `searcher("forever", function(problem) while true do problem:moves(problem.start) end end)`)
	terminal := desk.Terminal("search", "jugs", "a_star", "forever", "--max-instructions", "0")
	terminal.AwaitMatch(`forever: [\d,]+ expanded .*\(1/2\)`)
	terminal.Type("\x03")
	terminal.AwaitMatch(`a_star +6 +13`)
	if status := terminal.Wait(); status != 3 {
		t.Errorf("status %d after Ctrl-C", status)
	}
}

func TestASearchInTheBrowser(t *testing.T) {
	desk := exampleDesk(t)
	page := chromium.Start(t, desk, "--web")
	page.Choose("[data-picker=scenario]", "eight")
	page.WaitText("#title", "eight by a_star")
	page.Press("Step")
	page.Type("ss")
	page.WaitText("#status", "expanded 3 of 130")
	page.Press("Back")
	page.WaitText("#status", "expanded 2 of 130")
	page.Press("Answer")
	page.WaitText("#status", "move 0 of 20")
	page.Click("#as-text")
	page.WaitText("#board-pieces", "8")
	page.Click("#as-text")

	page.Choose("[data-picker=scenario]", "jugs")
	page.WaitText("#title", "jugs by breadth_first")
	page.Choose("[data-picker=searcher]", "depth_first")
	page.WaitText("#title", "jugs by depth_first")
	page.Press("Step")
	page.Type("s")
	page.WaitText("#tree [aria-current]", "{large = 5, small = 0}")
	page.Click("#tree button")
	page.WaitText("#tree", "(+4)")

	edit(t, desk, "scripts/puzzles/jugs.lua", "= 3, 5, 4", "= 3, 7, 4")
	page.WaitText("#tree [aria-current]", "{large = 7, small = 0}")
	page.Press("Reset")
	page.WaitText("#status", "the start")
	page.WaitText("#title", "jugs by depth_first")
	page.Choose("[data-picker=speed]", "240 a second")
	page.Press("Run")
	page.WaitText("#status", "solved")
}
