package dungeon_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestTheManualsScriptsWorkAsSaved(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(harness.Root(), "docs", "dungeons.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, lessons, _ := strings.Cut(string(page), "## Writing a generator")
	desk := harness.NewDesk(t)
	for i, block := range regexp.MustCompile("(?s)```lua\\r?\\n(.*?)```").FindAllStringSubmatch(lessons, -1) {
		desk.Write(fmt.Sprintf("scripts/lesson%d.lua", i), block[1])
	}
	result := desk.Run("dungeon", "--generator", "beads", "-s", "N7S")
	if level := result.OK(); !strings.Contains(level, "%") || !strings.Contains(level, "h") || result.Err != "" {
		t.Errorf("want lava, a hound and nothing else said:\n%s%s", level, result.Err)
	}
}
