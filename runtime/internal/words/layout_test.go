package words

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func init() { flag.Set("rapid.seed", "1") }

var anyText = rapid.StringOf(rapid.SampledFrom([]rune("ab  学é\u0301\n")))

func TestShortenedTextFitsAndStartsAsTheOriginal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, width := anyText.Draw(t, "text"), rapid.IntRange(1, 20).Draw(t, "width")
		short := Shorten(text, width, "…")
		if Width(short) > width || !strings.HasPrefix(text, strings.TrimSuffix(short, "…")) || (short == text) != (Width(text) <= width) {
			t.Fatalf("got %q", short)
		}
	})
	if short := Shorten("a"+strings.Repeat("\u200b", 1e5), 10, "..."); len(short) > 1000 {
		t.Errorf("%d bytes of marks with no width were kept", len(short))
	}
}

func TestWrapKeepsEveryWordAndFillsEachLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.SampledFrom([]rune("ab  学\n"))).Draw(t, "text")
		width := rapid.IntRange(1, 12).Draw(t, "width")
		wrapped := Wrap(text, width)
		if OneLine(wrapped) != OneLine(text) {
			t.Fatalf("got %q", wrapped)
		}
		lines := strings.Split(wrapped, "\n")
		for i, line := range lines {
			tooWide := Width(line) > width && strings.Contains(line, " ")
			if tooWide || i > 0 && Width(lines[i-1]+" "+strings.Fields(line)[0]) <= width {
				t.Fatalf("line %d of %q", i+1, wrapped)
			}
		}
	})
}

func TestTableLinesUpWideCharactersAndShortRows(t *testing.T) {
	got := Table([][]string{{"学生", "mark", ""}, {"Ada"}, {"Grace", "7", "late"}}, 2)
	if want := "学生   mark\nAda\nGrace  7     late"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
