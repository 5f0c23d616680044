package browser_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
	"terrarium/stdlib/dungeon"
)

var walkSeed = flag.Uint64("walk.seed", 1, "the seed of the random walk")

// A gem stays put and is not eaten. Its own remove button is the one way that is meant to lose it.
const gemScripts = `local Gem = Rock:extend("Gem")
function Gem:init(tag) Rock.init(self) self.tag = tag end
function Gem:remove() end
for _, name in ipairs({ "back", "garden", "ring", "spiral", "woods" }) do
  scenario(name, function()
    local world = World({ rows = 6, cols = 8 })
    world:add(Bug(), 5, 0)
    return world
  end)
end`

// randomUser clicks and types with no thought.
type randomUser struct {
	*chromium.Page
	*rand.Rand
}

func (u randomUser) place() (x, y float64) {
	controls := chromium.Eval[[][2]float64](u.Page, `[...document.querySelectorAll("button, summary, #lua, #timeline, #board")]
		.filter(e => e.checkVisibility()).map(e => e.getBoundingClientRect()).map(box => [box.x + box.width / 2, box.y + box.height / 2])`)
	if at := controls[u.IntN(len(controls))]; u.IntN(4) > 0 {
		return at[0], at[1]
	}
	return 20 + 1240*u.Float64(), 80 + 700*u.Float64()
}

func (u randomUser) move() {
	keys := []string{"s", "b", "r", "w", "u", "n", "l", "q", "m", "0", "z", "[", " ", "\n", "\n\n", "\t", "print", "world", ":q", "n1s", kb.ArrowDown, kb.End, kb.Escape}
	switch choice := u.IntN(10); {
	case choice < 4:
		u.Type(keys[u.IntN(len(keys))])
	case choice < 9:
		x, y := u.place()
		for range 1 + u.IntN(3)/2 {
			u.Do(chromedp.MouseClickXY(x, y))
		}
	default:
		chromium.Eval[bool](u.Page, fmt.Sprintf(`(lists => {
			const list = lists[%d %% lists.length];
			list.focus();
			list.selectedIndex = %d %% list.length;
			return list.dispatchEvent(new Event("change", {bubbles: true}));
		})(document.querySelectorAll("select"))`, u.IntN(60), u.IntN(60)))
	}
	u.Settle()
}

// play closes whatever is open, and starts a game or returns to the world.
func (u randomUser) play(what string) {
	time.Sleep(chromium.DoubleTime + 200*time.Millisecond) // so that the next key is no part of a word
	u.Type(kb.Escape + kb.Escape + kb.Escape)
	u.Choose("[data-picker=play]", "world")
	u.WaitFor(`document.querySelector("[data-picker=scenario]")`)
	u.Type("/")
	chromium.Eval[bool](u.Page, `!(document.getElementById("lua").value = "")`)
	ask(u.Page, "1")
	u.Type(kb.Escape)
	u.Choose("[data-picker=play]", what)
}

func (u randomUser) placeGem(tag int) {
	u.play("world")
	u.Choose("[data-picker=speed]", "1 a second")
	chromium.Eval[bool](u.Page, `(document.querySelector("[data-icon=pause]")?.click(), document.querySelector("#as-text[aria-pressed=true]")?.click(), true)`)
	var row, col int
	fmt.Sscan(ask(u.Page, "(function() for r = 0, 5 do for c = 0, 7 do if not world:get(r, c) then return r, c end end end end)()"), &row, &col)
	u.Press("Fit the board")
	time.Sleep(chromium.DoubleTime) // for the board to glide into place
	u.ClickCell(row, col)
	u.WaitText("#inspector-title", fmt.Sprintf("(%d, %d)", row, col))
	u.Press("Gem")
	u.Type(fmt.Sprintln(tag))
	u.WaitText("#fields", fmt.Sprint(tag))
}

func (u randomUser) saveGame(seed int) {
	u.play("dungeon")
	u.WaitText("#title", "Dungeon")
	u.Type(fmt.Sprintf("%dn%dszz", u.IntN(2), seed))
	u.WaitText("#status", "Turn 2")
	u.Type(":q")
	u.WaitFor(`document.querySelector("[data-picker=scenario]")`)
}

func TestARandomWalkLosesNothing(t *testing.T) {
	const rounds, movesInRound, first = 3, 40, 700
	desk := harness.NewDesk(t)
	desk.Write("scripts/gems.lua", gemScripts)
	user := randomUser{chromium.Start(t, desk, "--web"), rand.New(rand.NewPCG(*walkSeed, 0))}
	for round := range rounds {
		user.saveGame(first + round)
		user.placeGem(first + round)
		for move := range movesInRound {
			if move == movesInRound*2/3 {
				user.play("dungeon")
			}
			user.move()
		}
	}
	user.play("world")
	user.Prompt(":quit")
	user.WaitText("#banner", "Terrarium has ended")

	// At the next start, each world is either unsaved or among the scenarios.
	const listGems = `for _, gem in ipairs(world:actors(Gem)) do print("gem", gem.tag) end` + "\n"
	entries := strings.Repeat(":restore\n"+listGems, 50)
	scenarios, _ := filepath.Glob(filepath.Join(desk.Dir, "scripts", "scenarios", "*.lua"))
	for _, file := range scenarios {
		entries += ":load " + strings.TrimSuffix(filepath.Base(file), ".lua") + "\n" + listGems
	}
	found := desk.Pipe(entries).Out
	saves, _ := filepath.Glob(filepath.Join(desk.Home, "dungeon", "slot-*.txt"))
	for _, file := range saves {
		text, _ := os.ReadFile(file)
		game, err := dungeon.Decode(string(text))
		if err != nil {
			t.Fatal(file, err)
		}
		if game.Hero.Turns >= 2 {
			found += fmt.Sprintf("game\t%d\n", game.Map.Recipe.Seed)
		}
	}
	for round := range rounds {
		for _, kind := range []string{"gem", "game"} {
			if !strings.Contains(found, fmt.Sprintf("%s\t%d\n", kind, first+round)) {
				t.Errorf("%s %d is lost. The console says:\n%s", kind, first+round, user.Text("#log"))
			}
		}
	}
}
