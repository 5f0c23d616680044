package share_test

import (
	"testing"

	"terrarium/internal/chromium"
)

const asksBeforeLeaving = `!dispatchEvent(new Event("beforeunload", { cancelable: true }))`

func TestASharedGeneratorIsPlayedAndItsGameIsNotLostUnasked(t *testing.T) {
	page := chromium.Open(t, write(newDesk(t), "floors.html", "share", "three_floors"))
	page.Press("New game")
	page.WaitText("#typing-label", "Seed")
	page.Type("7")
	page.Press("Start")
	page.WaitText("#title", "three_floors, seed 7")
	if chromium.Eval[bool](page, asksBeforeLeaving) {
		t.Error("the page asks, with no turn to lose")
	}
	page.Press("Rest")
	page.WaitText("#status", "Turn 1")
	if !chromium.Eval[bool](page, asksBeforeLeaving) {
		t.Error("the page would drop a turn without asking")
	}
	page.Press("Save in slot 1 and quit")
	page.WaitText("#log", "Saved in slot 1")
	page.WaitFor("!" + asksBeforeLeaving)
	page.WaitText("#actions", "Load game")

	page = reload(t, page)
	page.Press("Load game")
	page.WaitText("#status", "Turn 1")
}
