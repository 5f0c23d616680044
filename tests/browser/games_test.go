package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

func TestLeavingAGameLeavesALivePage(t *testing.T) {
	page := chromium.Start(t, harness.NewDesk(t), "--web")
	page.Choose("[data-picker=play]", "24")
	page.Press("Quit")
	page.WaitText("#title", "garden")

	page.Choose("[data-picker=play]", "dungeon")
	page.WaitText("#title", "Dungeon")
	page.Type("l")
	page.WaitText("#message", "N starts a new game, and :Q")
	page.Type("n7szz")
	page.WaitText("#status", "Turn 2")
	page.Press("Save in slot 1 and quit")
	page.WaitText("#title", "garden")
	page.WaitText("#log", "Saved in slot 1")

	page.Choose("[data-picker=play]", "dungeon")
	page.WaitText("#table", "seed 7")
	page.Type("n8s:q")
	page.WaitText("#log", "is kept in slot 10")
	page.Choose("[data-picker=play]", "dungeon")
	page.Choose("[data-picker=slot]", "10")
	page.WaitText("#status", "Save slot: 10")
	page.Press("Load game")
	page.WaitText("#title", "seed 7")

	page.Prompt(":quit")
	page.WaitText("#banner", "Terrarium has ended")
}

func TestTheDungeonsFieldsHelpAndViewer(t *testing.T) {
	page := chromium.Start(t, harness.NewDesk(t), "dungeon", "--web", "--seed", "5")
	page.Press("Your name")
	page.WaitText("#typing-label", "Your name")
	page.Type("Z ")
	page.Compose("李")
	page.Type(kb.ArrowLeft + kb.ArrowLeft + "o")
	page.Compose("ë")
	page.Type("\n")
	page.WaitText("#status", "Avatar: Zoë 李")

	page.Press("Watch the generator")
	page.WaitText("#title", "rooms, seed 5")
	page.Press("Step")
	page.WaitText("#status", "Stage 1 of")
	page.Press("Reset")
	page.WaitText("#status", "finished")
	page.Choose("[data-picker=generator]", "caves")
	page.WaitText("#title", "caves, seed 5")
	page.Press("Menu")

	page.Press("New game")
	page.WaitText("#typing-label", "Seed")
	page.Compose("４２")
	page.Press("Start")
	page.WaitText("#title", "Dungeon: caves, seed 42")
	page.Press("Help")
	page.WaitText("#legend", "goblin")
	page.WaitFor(`[...document.querySelectorAll("#legend canvas")].every(c => c.getContext("2d").getImageData(0, 0, 64, 64).data.some(v => v))`)
}
