package console

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/peterh/liner"
)

func historyOf(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "history")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestHistoryVersion1OpensHoweverItWasSaved(t *testing.T) {
	data, err := os.ReadFile("testdata/history-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	sample := string(data)
	want := []string{":load jumper", "#world:actors()", `print("日本")`, "added"}
	for name, content := range map[string]string{
		"as written": sample,
		"notepad":    "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"cut short":  strings.TrimSuffix(sample, "\n"),
		"damaged":    sample + "\x00\x00\n\xff\xfe\n\x1b[2J\n\n",
	} {
		path := historyOf(t, content)
		loadHistory(path).add("added")
		if got := loadHistory(path).lines; !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestALongHistoryKeepsItsNewestLines(t *testing.T) {
	var content strings.Builder
	for i := range 3 * liner.HistoryLimit {
		fmt.Fprintln(&content, i)
	}
	path := historyOf(t, content.String())
	loadHistory(path)
	data, _ := os.ReadFile(path)
	if !strings.HasPrefix(string(data), historyHeading+"\n2000\n") || !strings.HasSuffix(string(data), "\n2999\n") {
		t.Errorf("the file now begins %.60q", data)
	}
}
