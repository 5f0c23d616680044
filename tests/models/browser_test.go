package models

import (
	"strings"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

func TestTheInspectorShowsAndExplainsACellsNumbers(t *testing.T) {
	page := chromium.Start(t, harness.NewDesk(t), "--web")
	page.Prompt(":load forest_fire")
	page.Prompt(":step 6")
	page.WaitText("#status", "step 6")
	page.ClickCell(4, 0)
	page.WaitText("#fields", "layer ash")
	if offered := page.Text("#inspector-actions"); !strings.Contains(offered, "Bug") || strings.Contains(offered, "ForestFire") {
		t.Errorf("a cell can take an actor, and no world: %s", offered)
	}
	page.Press("Why")
	page.WaitText("body", "last changed a layer at (4, 0)")
}
