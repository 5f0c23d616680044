package dungeon_test

import (
	"strings"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

// arena has one of everything in a row: @.k.*..+..r..X with a second row to pass the lamp by.
const arena = `
monster("rat", { health = 2, act = function() end })
generator("arena", function(map)
  map:add_room(1, 1, 6, 2)
  map:corridor(6, 1, 14, 1)
  map:add_walls()
  map:set_avatar(1, 1)
  map:set(3, 1, "key")
  map:set(3, 2, "lamp")
  map:set(8, 1, "door")
  map:add_monster(11, 1, "rat")
  map:set(14, 1, "locked exit")
end)
`

var inArena = []string{"dungeon", "--generator", "arena", "--width", "20", "--height", "10"}

func arenaDesk(t *testing.T) *harness.Desk {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("scripts/arena.lua", arena)
	return desk
}

func TestGameInTheTerminal(t *testing.T) {
	desk := arenaDesk(t)
	term := desk.Terminal(inArena...)
	term.Await("New game")
	term.Type("n42")
	term.Await("Seed: 42_")
	term.Type("s")
	if screen := term.Await("Health 10/10", "#@.k....+"); strings.Contains(screen, "r..X") {
		t.Errorf("the player can see through a door:\n%s", screen)
	}
	x, y := term.Find("#@.k")
	term.PointAt(x+3, y-1)
	term.Await("(3, 2) lamp")
	term.Type("d" + harness.Right + "w")
	term.Await("Carrying key", "You switch the lamp off.")
	term.ClickAt(x+8, y)
	term.Await("#.......@..r..X")
	term.Type(":q")
	if status := term.Wait(); status != 0 {
		t.Fatalf("exit status %d", status)
	}
	if got, want := desk.Run("dungeon", "-s", "L").OK(), desk.Run(append(inArena, "-s", "N42SDDWDDDDD")...).OK(); got != want {
		t.Errorf("the keyboard and mouse gave\n%s\nbut the same keys give\n%s", got, want)
	}

	term = desk.Terminal(inArena...)
	term.Await("arena, seed 42")
	term.Type("R")
	term.Await("where you left off", "#.......@..r..X")
	term.Type("DDDD")
	term.Await("You beat the rat!")
	term.Type("DDDD")
	term.Await("You win!")
}

func TestSavedScriptsChangeTheGame(t *testing.T) {
	desk := arenaDesk(t)
	term := desk.Terminal(inArena...)
	term.Await("New game")
	term.Type("N1SVDDDDDDD")
	term.Await("#.......@..r..X#")

	// A monster's new code takes over, and the game goes on.
	chasing := strings.Replace(arena, "act = function()", `sign = "R", act = function(self, map) self:follow(map:path(self, map:avatar()))`, 1)
	desk.Write("scripts/arena.lua", chasing)
	term.Await("#.......@..R..X#")
	term.Type("Z")
	term.Await("#.......@.R...X#", "Turn 8")

	// A new level appears at once, and the old game is one key away.
	desk.Write("scripts/arena.lua", strings.Replace(chasing, `"key"`, `"coin"`, 1))
	term.Await("#@.$....+..R..X#", "U returns to your game at turn 8", "This level has a problem")
	term.Type("U")
	term.Await("#.......@.R...X#", "Turn 8")
	term.Type(harness.Escape)
	term.Wait()
	if saved := desk.Run("dungeon", "-s", "0L").OK(); !strings.Contains(saved, "#.......@.R...X#") {
		t.Errorf("the spare slot holds\n%s", saved)
	}
}

func TestLoadingNothingSaysSoAndStaysAtTheMenu(t *testing.T) {
	term := arenaDesk(t).Terminal("dungeon")
	term.Await("New game")
	term.Type("l")
	term.Await("There is no saved game")
	term.Type("n")
	term.Await("Seed: _")
	term.Type(harness.Escape)
	if status := term.Wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func TestMapAtThePromptFollowsItsGenerator(t *testing.T) {
	desk := arenaDesk(t)
	term := desk.Terminal()
	term.Await(":quit leaves")
	term.Type(`world = dungeon.generate({ generator = "arena", width = 20, height = 10 })` + harness.Enter + ":view" + harness.Enter)
	term.Await("Stage 10 of 10: finished", "#@.k....+..r..X#")
	desk.Write("scripts/arena.lua", strings.Replace(arena, `"key"`, `"coin"`, 1))
	term.Await("#@.$....+..r..X#", "the locked exit at (14, 1) needs a key")
}

func TestGameInTheBrowser(t *testing.T) {
	chromium.InEachBrowser(t, playInABrowser)
}

func playInABrowser(t *testing.T, start chromium.Starter) {
	desk := arenaDesk(t)
	page := start(t, desk, append(inArena, "--web")...)
	page.Press("Your name")
	page.WaitText("#typing-label", "Your name")
	page.Type("<b>Ada\n")
	page.WaitText("#status", "Avatar: <b>Ada")
	page.Type("n42")
	page.WaitText("#typing", "42")
	page.Type("s")
	page.WaitText("#status", "Health")
	page.Press("Fit the board")
	const row = 8
	page.PointAt(row-1, 3)
	page.WaitText("#pointed", "lamp · x 3, y 2")
	page.ClickCell(row, 8)
	page.WaitText("#status", "Turn 7")
	page.WaitText("#status", "Carrying key")
	page.Type("dddd")
	page.WaitText("#message", "You beat the rat!")
	page.Press("Undo")
	page.WaitText("#status", "Turn 10")
	page.Type("ddddd")
	page.WaitText("#message", "You win! <b>Ada escaped in 15 turns")
}
