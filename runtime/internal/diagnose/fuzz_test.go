package diagnose_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"terrarium/runtime/internal/diagnose"
)

// mistakes returns the scripts of the tables that tests/mistakes runs.
func mistakes(t testing.TB) (scripts []string) {
	tables, _ := filepath.Glob(filepath.Join(root, "tests/mistakes/testdata/*.tsv"))
	for _, table := range tables {
		data, err := os.ReadFile(table)
		if err != nil {
			t.Fatal(err)
		}
		for row := range strings.Lines(string(data)) {
			scripts = append(scripts, strings.ReplaceAll(strings.Split(row, "\t")[1], `\n`, "\n"))
		}
	}
	if len(scripts) == 0 {
		t.Fatal("no mistakes to start from")
	}
	return scripts
}

// diagnoseAll puts any text through everything that talks about scripts, and checks what is said.
func diagnoseAll(t *testing.T, text string) {
	source, e := diagnose.Source{Name: "main.lua", Text: text}, newEngine(nil)
	said := e.Warnings(source, nil)
	diagnose.Unfinished(text)
	if d, ok := errors.AsType[*diagnose.Diagnostic](e.RunScript(source)); ok {
		said = append(said, d)
	}
	for _, d := range said {
		shown := d.Render(false)
		_, err := json.Marshal(d)
		isControl := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
		switch {
		case err != nil, !utf8.ValidString(shown), strings.ContainsFunc(shown, isControl), len(shown) >= 8000:
			t.Errorf("%.200q gives a message that is not fit to show: %.500q", text, shown)
		case strings.Contains(shown, "its own fault") && !strings.Contains(text, "its own fault"):
			t.Errorf("%.200q gives %s", text, shown)
		case d.File == source.Name && d.Line > 1+strings.Count(text, "\n")+strings.Count(text, "\r"):
			t.Errorf("%.200q has no line %d", text, d.Line)
		}
	}
}

func FuzzDiagnostics(f *testing.F) {
	for _, script := range mistakes(f) {
		f.Add(script)
	}
	for _, odd := range []string{"", "\x00", "\xff", "'", "--[[", "[=", "#!", "\ufeff", "\r", "0x", "end", "}", "=", "a.", "error('\\27[2J')"} {
		f.Add(odd)
	}
	f.Fuzz(diagnoseAll)
}

var piece = regexp.MustCompile(`\w+|"[^"\n]*"|\s+|.`)

// Random bytes seldom get far into a script, so this drops, doubles and swaps whole words.
func TestDamagedScripts(t *testing.T) {
	scripts, random := mistakes(t), rand.New(rand.NewPCG(1, 2))
	pick := func() []string { return piece.FindAllString(scripts[random.IntN(len(scripts))], -1) }
	for range 1500 {
		pieces := pick()
		for range 1 + random.IntN(2) {
			other, at := pick(), random.IntN(len(pieces)+1)
			from := random.IntN(len(other))
			pieces = slices.Replace(pieces, at, min(at+random.IntN(3), len(pieces)), other[from:min(from+random.IntN(3), len(other))]...)
		}
		diagnoseAll(t, strings.Join(pieces, ""))
	}
}

// Each of these would be very slow if some step's cost were the square of the size.
func TestHugeScripts(t *testing.T) {
	for name, text := range map[string]string{
		"one long line":      repeated(20_000, "a%d = 1 ") + "x = = 1",
		"many globals":       repeated(20_000, "name%d = 1\n") + "print(nmae1.x)",
		"many blocks":        "function f()\n" + repeated(10_000, "if a then else if b then end end ") + "\n",
		"many brackets":      "x = a" + repeated(300, ".b(1)") + repeated(20_000, " f(1)") + " += 1",
		"many functions":     repeated(10_000, "function f%d() return self.x%d end\n") + "f1()",
		"many methods":       "local S = Bug:extend('S')\n" + repeated(5000, "function S:m%d() if self.a%d then self:b%d() end end\n"),
		"many uses":          "local t = {1}\n" + repeated(10_000, "print(t[0] or t.size)\n"),
		"many targets":       repeated(20_000, "a%d, ") + "z = " + repeated(20_000, "1, ") + "1",
		"chain of nils":      "local t, k = {}\n" + repeated(10_000, "k = t[k]\n") + "print(k + 1)",
		"deep brackets":      strings.Repeat("(", 100_000),
		"too many tokens":    strings.Repeat("a=1 ", 200_000) + "!",
		"long name":          "print(" + strings.Repeat("n", 500_000) + " + 1)",
		"long error":         `error(("\27x\n"):rep(20000))`,
		"many open comments": strings.Repeat("--[=\n", 100_000) + "[" + strings.Repeat("=", 100_000),
	} {
		t.Run(name, func(t *testing.T) { diagnoseAll(t, text) })
	}
}
