//go:build unix

package console

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAMarkedPasteSurvivesHoweverItIsSplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOfN(rapid.StringMatching(`([a-z日][a-z日 \t\[~]{0,8})?`), 1, 5).Draw(t, "lines")
		lineBreak := rapid.SampledFrom([]string{"\r", "\n", "\r\n"}).Draw(t, "line break")
		rest := strings.Join(lines, lineBreak) + pasteEnds
		keyboard, got := typing{waiting: []byte(pasteBegins)}, ""
		for rest != "" {
			size := rapid.IntRange(1, len(rest)).Draw(t, "size")
			keyboard.waiting, rest = append(keyboard.waiting, rest[:size]...), rest[size:]
			for more := true; more; {
				var keys []byte
				keys, more = keyboard.next()
				got += string(keys)
			}
		}
		if want := showTabs(strings.Join(lines, "\n")); got != want || keyboard.pasting {
			t.Fatalf("liner got %q, want %q", got, want)
		}
	})
}
