package lua_test

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/harness"
)

// program is a line of a .jsonl file.
type program struct {
	Name, Source string
	Stdout       *string // nil if it can never finish
	Stops        []int   // the exit statuses with which it may be stopped
}

func eachProgram(t *testing.T, file string, test func(t *testing.T, p program)) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var p program
		if err := json.Unmarshal([]byte(line), &p); err != nil {
			t.Fatal(err)
		}
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

func expect(t *testing.T, who, got, want string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", who, diff)
	}
}

func TestOrdinaryPrograms(t *testing.T) {
	for _, file := range []string{"testdata/lua.jsonl", "testdata/corners.jsonl"} {
		eachProgram(t, file, func(t *testing.T, p program) {
			expect(t, "output", harness.NewDesk(t).Lua(p.Source).OK(), *p.Stdout)
		})
	}
}

var promise = regexp.MustCompile(`--> (.*\n)`)

// eachExample runs the programs of an archive, which must print what follows their arrows.
func eachExample(t *testing.T, file string, more func(t *testing.T, desk *harness.Desk, source, want string)) {
	archive, err := txtar.ParseFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range archive.Files {
		t.Run(example.Name, func(t *testing.T) {
			t.Parallel()
			desk, source, want := harness.NewDesk(t), string(example.Data), ""
			for _, found := range promise.FindAllStringSubmatch(source, -1) {
				want += found[1]
			}
			expect(t, "output", spaced(desk.Lua(source).OK()), want)
			if more != nil {
				more(t, desk, source, want)
			}
		})
	}
}

func spaced(output string) string { return strings.ReplaceAll(output, "\t", " ") }

func TestDocumentedDifferences(t *testing.T) { eachExample(t, "testdata/differences.txtar", nil) }

func TestWorkarounds(t *testing.T) {
	eachExample(t, "testdata/workarounds.txtar", func(t *testing.T, desk *harness.Desk, source, want string) {
		if stockOutput(source) == want {
			t.Error("stock gopher-lua gets this right, so the workaround may be needless")
		}
		expect(t, "lua5.1's output", spaced(reference(t, desk, "lua5.1")), want)
	})
}

func stockOutput(source string) string {
	var output strings.Builder
	L := lua.NewState()
	L.Register("print", func(L *lua.LState) int {
		words := make([]string, L.GetTop())
		for i := range words {
			words[i] = L.Get(i + 1).String()
		}
		output.WriteString(strings.Join(words, " ") + "\n")
		return 0
	})
	if err := L.DoString(source); err != nil {
		return err.Error()
	}
	return output.String()
}

func TestStories(t *testing.T) { harness.Stories(t, "testdata/stories") }
