package project

import (
	"path/filepath"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

// TestTheTutorial follows docs/tutorial.md in one sitting. A block marked "lua FILE" is saved to
// that file, one marked "lua add FILE" is added to its end, and in a block marked "text prompt"
// the lines after > are typed, and the other lines must appear, in order.
func TestTheTutorial(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Run("init").OK()
	prompt := desk.Prompt()
	typed := 0
	for _, block := range fenced.FindAllStringSubmatch(pages(t)[filepath.Join(harness.Root(), "docs", "tutorial.md")], -1) {
		switch words := strings.Fields(block[1]); {
		case len(words) == 3 && words[1] == "add":
			desk.Write(words[2], desk.Read(words[2])+block[2])
		case len(words) == 2 && strings.HasSuffix(words[1], ".lua"):
			desk.Write(words[1], block[2])
		case block[1] == "text prompt":
			typed += follow(t, prompt, block[2])
		}
	}
	if typed < 10 {
		t.Errorf("only %d entries were found in the tutorial", typed)
	}
}

func follow(t *testing.T, prompt *harness.Prompt, transcript string) (typed int) {
	answer := ""
	for line := range strings.Lines(transcript) {
		line = strings.TrimRight(line, "\n")
		if entry, ok := strings.CutPrefix(line, "> "); ok {
			answer = prompt.Ask(entry)
			typed++
		} else if _, rest, found := strings.Cut(answer, line); found {
			answer = rest
		} else if line != "..." {
			t.Logf("not in standard output, so it must come to standard error: %q\n%s", line, answer)
			prompt.AwaitNextError(line)
		}
	}
	return typed
}
