package games_test

import (
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

const moles = `local Mole = Rock:extend("Mole")
function Mole:on_click(place) self:world():finish("Hit at " .. tostring(place)) end
local Lawn = World:extend("Lawn")
function Lawn:init()
  World.init(self, { rows = 3, cols = 4 })
  self:set_background("#102030")
  self:add(Mole(), 1, 2)
  self:show("Deal", "no" .. math.random(1e6) .. ".")
end
function Lawn:on_click(place) self:show("Last", "row " .. place.row .. " col " .. place.col) end
scenario("moles", function() return Lawn() end)`

func TestClicksInThePage(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/moles.lua", moles)
	page := chromium.Start(t, desk, "--web", "--load", "moles")
	page.WaitText("#key-hint", "Click a cell to play")
	page.WaitFor(`(board => {
		const [x, y, size] = (board.dataset.grid ?? "").split(" ").map(Number);
		return size > 0 && String(board.getContext("2d").getImageData(x + size / 2, y + size / 2, 1, 1).data) === "16,32,48,255";
	})(document.getElementById("board"))`)
	page.Type("x") // no step, since nothing listens
	page.ClickCell(2, 0)
	page.WaitText("body", "row 2 col 0")
	page.WaitText("#status", "step 1")
	page.ClickCell(1, 2)
	page.WaitText("#ending", "Hit at (1, 2)")

	page.Press("Back")
	page.Press("View's keys")
	page.WaitText("#key-hint", "K gives them to the game")
	page.ClickCell(1, 2)
	page.WaitText("#fields", "direction")
	page.WaitText("#status", "step 1")
}

func TestAgainDealsANewGameAndResetRepeatsIt(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/moles.lua", moles)
	terminal := openGame(t, desk, "moles")
	deal := func() string { return terminal.AwaitMatch(`no\d+\.`)[0] }
	terminal.Await("Click a cell to play")
	first := deal()
	x, y := terminal.Find("M     ·")
	terminal.ClickAt(x, y)
	terminal.Await("Hit at (1, 2)")
	terminal.Type(harness.Enter)
	terminal.Await("step 0")
	terminal.AwaitGone(first)
	second := deal()

	terminal.Type(" ")
	terminal.Await("Pause")
	terminal.AwaitGone("step 0")
	terminal.Type("\x1br")
	terminal.Await("step 0", second)

	terminal.Click("Leave")
	terminal.AwaitMatch(`> :view\n>$`)
	terminal.Type(":step 2\r:replay\r")
	terminal.Await("Nothing differs")
	terminal.Type(":load moles\r:view\r")
	terminal.Await("Click a cell to play", first)
}
