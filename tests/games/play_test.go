package games_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

const snakeFile = "scripts/games/snake.lua"

func deskWithExamples(t *testing.T) *harness.Desk {
	desk := harness.NewDesk(t)
	desk.Run("init").OK()
	return desk
}

// growFaster changes the rule that gives the snake its length, which shows in a replay at step 2.
func growFaster(desk *harness.Desk) {
	desk.Write(snakeFile, strings.Replace(desk.Read(snakeFile), "#self.body >= self.length", "#self.body >= self.length - 2", 1))
}

func openGame(t *testing.T, desk *harness.Desk, name string) *harness.Terminal {
	terminal := harness.StartTerminal(t, desk.Command("--load", name), 80, 24)
	terminal.AwaitMatch(`\n>$`)
	terminal.Type(":view\r")
	return terminal
}

// The snake starts at (7, 3), and nothing here depends on how soon a key comes.
func TestSnakeOnATerminal(t *testing.T) {
	desk := deskWithExamples(t)
	terminal := openGame(t, desk, "snake")
	terminal.Await("Press a key to play. Esc gives the keys to the view.")
	terminal.Type(harness.Down)
	terminal.Await("You hit the wall", "step 7", "Enter Again", "Backspace Back")
	terminal.Type("rqs " + harness.Backspace) // the first four are a player's who has not noticed
	terminal.Await("step 6", "Press a key to play")
	terminal.Type("a")
	terminal.Await("You hit the wall", "step 10")

	terminal.Type(harness.Escape)
	terminal.Await("K gives them to the game")
	terminal.Type("bbbbb")
	terminal.Await("step 5")
	terminal.Type(" ")
	terminal.Await("You hit the wall", "step 10", "Enter Again")
	terminal.Click("Leave")

	growFaster(desk)
	terminal.Await("Reloaded " + snakeFile)
	terminal.Type(":replay\r")
	terminal.Await("You hit the wall")
	terminal.Type("print(world.head:location(), #world.body)\r")
	terminal.AwaitMatch(`\(13, 0\)\s+0\n`)
	terminal.Type(":view\r")
	terminal.Await("Enter Again")
	terminal.Type(harness.Enter)
	terminal.Await("step 0", "Press a key to play")
}

func TestSokobanTakesAStepForEachKeyAndCanBeWon(t *testing.T) {
	terminal := openGame(t, harness.NewDesk(t), "sokoban")
	terminal.Await("Each key takes a step", "1 of 3")
	terminal.Type(harness.Up + harness.Up)
	terminal.Await("step 2")
	terminal.Type("\x1bb\x1bb")
	terminal.Await("step 0")
	const solution = "rr" + "urrrurddurdru" + "uuurdrrrurdlllldldrrrrllulurrr"
	terminal.Type(strings.NewReplacer("u", harness.Up, "d", harness.Down, "l", harness.Left, "r", harness.Right).Replace(solution))
	terminal.Await(fmt.Sprint("Every crate is home. Moves: ", len(solution)))
}

func TestAWrongKeyDoesNotLockTheGame(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/game.lua", hero+`scenario("walk", function() local world = World() world:add(Hero(), 5, 5) return world end)`)
	terminal := openGame(t, desk, "walk")
	terminal.Await("Each key takes a step")
	terminal.Type("x")
	terminal.Await("game.lua:2")
	terminal.Type(harness.Left)
	terminal.Await("step 1", "H←")
}

func TestTheViewKeepsItsKeysFromAScriptThatCallsItsOwnOnKey(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/door.lua", `local Door = Rock:extend("Door")
function Door:on_key(key) self:set_label(key) end
function Door:act() if self:world():steps() == 0 then self:on_key("brass") end end
scenario("door", function() local world = World({ rows = 2, cols = 2 }) world:add(Door()) return world end)`)
	terminal := openGame(t, desk, "door")
	terminal.Await("Space Run")
	terminal.Type("ss")
	terminal.Await("step 2", "brass")
	terminal.Type("k")
	terminal.Await("Each key takes a step")
	terminal.Type("é")
	terminal.Await("step 3", "é")
}

func TestSnakeInThePage(t *testing.T) {
	desk := deskWithExamples(t)
	page := chromium.Start(t, desk, "--web", "--load", "snake")
	wantStep := func(step int) {
		page.WaitFor(fmt.Sprintf(`document.getElementById("timeline").valueAsNumber === %d`, step))
	}
	page.WaitText("#key-hint", "Press a key to play")
	page.Type(kb.ArrowDown)
	page.WaitText("#ending", "You hit the wall")
	wantStep(7)
	page.Press("Back")
	wantStep(6)
	page.Type("A")
	wantStep(10)
	page.WaitText("#ending", "You hit the wall")

	page.Type("b", chromedp.ModifierAlt)
	page.Type(kb.Escape)
	page.WaitText("#key-hint", "K gives them to the game")
	page.Type("bbbb")
	wantStep(6)
	page.Type(" ")
	page.WaitText("#ending", "You hit the wall")
	wantStep(10)

	growFaster(desk)
	page.WaitText("#log", "Reloaded "+snakeFile)
	page.Prompt(":replay")
	page.WaitText("#log", "The first difference is at step 2")
	page.Prompt("print(world.head:location())")
	page.WaitText("#log", "(13, 0)")
	page.Press("Again")
	wantStep(0)

	// On a phone the arrows are buttons.
	if page.Text(".pad") != "" {
		t.Error("the arrows show beside a keyboard")
	}
	page.Do(chromedp.EmulateViewport(390, 750, chromedp.EmulateMobile, chromedp.EmulateTouch))
	page.Click("[data-key=up]")
	wantStep(8)
	page.WaitText("#ending", "You hit the wall")
}

func TestThePageDrawsAPNGAndFollowsItsSaves(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/hero.png", plainPNG(4, red))
	desk.Write("main.lua", wearer+`world:get(0, 0):set_label("<b>")`)
	page := chromium.Start(t, desk, "--web", "--load", "main.lua")
	wantMiddle := func(rgba string) {
		page.WaitFor(`(board => {
			const [x, y, size] = (board.dataset.grid ?? "").split(" ").map(Number);
			return size > 0 && String(board.getContext("2d").getImageData(x + size / 2, y + size / 3, 1, 1).data) === "` + rgba + `";
		})(document.getElementById("board"))`)
	}
	wantMiddle("255,0,0,255")
	desk.Write("scripts/hero.png", plainPNG(5, blue))
	wantMiddle("0,0,255,255")
	page.PointAt(0, 0)
	page.WaitText("#pointed", "Rock “<b>”")

	desk.Write("ruby.lua", rubyRoom)
	page.Prompt(":load ruby.lua")
	page.WaitFor(`(board => new Uint32Array(board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer)
		.includes(0xff0000ff))(document.getElementById("board"))`)
}
