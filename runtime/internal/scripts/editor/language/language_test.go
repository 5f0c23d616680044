package language

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"pgregory.net/rapid"

	"terrarium/runtime/internal/scripts/engine"
)

func init() { flag.Set("rapid.seed", "1") }

func names(withheld ...string) *Names {
	return NewNames(engine.Config{ScriptsName: "scripts", Withhold: withheld}).Of(fstest.MapFS{
		"actors/hopper.lua": {Data: []byte("\nlocal H = Bug:extend(\"Hopper\")\n-- Leaps far.\nfunction H:leap(cells) end\n")},
		"lib/maths.lua":     {Data: []byte("local M = {}\nfunction M.twice(n) return 2 * n end\nreturn M\n")},
		"draft.lua":         {Data: []byte("function removed() end\n")},
	})
}

// slice cuts text as the browser does.
func slice(text string, start, end int) string {
	return string(utf16.Decode(utf16.Encode([]rune(text))[start:end]))
}

func TestColors(t *testing.T) {
	const text = "local s = '😀--' --[[ end\n]] self:go(Bug, 1.5, nil) x = [[open"
	var got []string
	for span := range slices.Chunk(Colors(text), 3) {
		got = append(got, fmt.Sprint(strings.TrimSpace(slice(text, span[0], span[1])), " ", span[2]))
	}
	want := []string{"local 1", "'😀--' 2", "--[[ end\n]] 0", "self 6", "go 5", "Bug 4", "1.5 3", "nil 3", "[[open 2"}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestProblemsMarkTheirText(t *testing.T) {
	for text, want := range map[string]string{
		"-- 😀\nprint('虫', 1 != 2)":                               "!=",
		"local count = 1\nprint('😀', cuont)":                     "cuont",
		"print('" + strings.Repeat("é", 400) + "', 1 != 2)":      "!=",
		"function f() removed() end":                             "removed",
		"function f() return Hopper(), world, print end -- fine": "",
	} {
		got := ""
		for _, problem := range names().Problems("draft.lua", text) {
			got += slice(text, problem.Start, problem.End)
		}
		if got != want {
			t.Errorf("%.60q: marked %q, not %q", text, got, want)
		}
	}
}

func offered(n *Names, text string) (all []string) {
	before, after, _ := strings.Cut(text, "|")
	for _, choice := range n.Complete(before+after, length(before)).Choices {
		all = append(all, choice.Name)
	}
	return all
}

func TestCompletion(t *testing.T) {
	const method = "-- 😀\nlocal Kid = Hopper:extend('Kid')\nfunction Kid:own() self.age = 1 other.size = 2 end\nfunction Kid:act()\n"
	n := names()
	for _, c := range []struct{ text, has, lacks string }{
		{method + "self:| end", "own leap can_move move_to", "neighbors age"},
		{method + "self.|", "age", "size move"},
		{method + "self:world():|", "neighbors", "move"},
		{method + "local here = self:location()\nhere:|", "adjacent", "row move"},
		{method + "self:location().|", "row col", "adjacent"},
		{method + "Bug.|", "act", "leap"},
		{"local w = World({ rows = 3 })\nw:add(Hopper()):|", "leap move", ""},
		{"anything:le|", "leap", "move"},
		{"local m = require('lib.maths')\nm.|", "twice", "leap"},
		{"local s = 'a'\ns:up|", "upper", ""},
		{"math.fl|", "floor", "flood"},
		{"Location.no|", "NORTH", "SOUTH"},
		{"local hope = 1\nprint('a'..ho|)", "hope Hopper", "ho"},
		{"fu|", "function", ""},
		{"-- pr|", "", "print"},
		{"x = 'pr|'", "", "print"},
		{"x = 1.|", "", "print x"},
	} {
		got := offered(n, c.text)
		isOffered := func(name string) bool { return slices.Contains(got, name) }
		if has := strings.Fields(c.has); len(slices.DeleteFunc(has, isOffered)) > 0 || slices.ContainsFunc(strings.Fields(c.lacks), isOffered) {
			t.Errorf("%q offers %v; want %q and not %q", c.text, got, c.has, c.lacks)
		}
	}
	if got := n.Complete("Hopper():le", 11).Choices; len(got) != 1 || got[0].Doc != "Leaps far." {
		t.Errorf("the help is %v", got)
	}
	if got := offered(names("twentyfour.solve"), "twentyfour.sol|"); !slices.Equal(got, []string{"solutions"}) {
		t.Errorf("with solve withheld: %v", got)
	}
	if got := n.FindClass("Hopper"); got == nil || *got != (Place{"actors/hopper.lua", 2}) {
		t.Errorf("Hopper is at %v", got)
	}
}

func TestAnyHalfTypedTextIsAnswered(t *testing.T) {
	n := names()
	pieces := rapid.SampledFrom(strings.Split("function |self|:|.|(|)|=|a|A|extend|require|'a'|'|--|[[|\n| |😀|return |1|,|world", "|"))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 0, 14).Draw(t, "text"), "")
		for at := range length(text) + 1 {
			n.Complete(text, at)
		}
		end := 0
		for span := range slices.Chunk(Colors(text), 3) {
			if span[0] < end || span[1] > length(text) {
				t.Fatalf("the span %v is out of order", span)
			}
			end = span[1]
		}
		for _, problem := range n.Problems("a.lua", text) {
			if problem.Start > problem.End || problem.End > length(text) {
				t.Fatalf("%v is outside the text", problem)
			}
		}
	})
}
