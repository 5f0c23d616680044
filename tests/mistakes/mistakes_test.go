// Package mistakes runs beginners' mistakes through the real binary.
package mistakes

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

var (
	escape  = regexp.MustCompile(`\\([nr\\]|x[0-9a-f]{2})`)
	excerpt = regexp.MustCompile(`(?m)^ +\d* \| .*$`)
)

func unescape(script string) string {
	return escape.ReplaceAllStringFunc(script, func(sequence string) string {
		text, _ := strconv.Unquote(`"` + sequence + `"`)
		return text
	})
}

// Each row of testdata/*.tsv is a script, the line to name (0 for any) and the key words of the
// fix. A script whose id starts with "silent-" runs to its end. Use -v to read the messages.
func TestMistakes(t *testing.T) {
	tables, _ := filepath.Glob("testdata/*.tsv")
	if len(tables) == 0 {
		t.Fatal("no cases")
	}
	for _, table := range tables {
		data, err := os.ReadFile(table)
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
			cells := strings.Split(row, "\t")
			t.Run(strings.TrimSuffix(filepath.Base(table), ".tsv")+"/"+cells[0], func(t *testing.T) {
				t.Parallel()
				checkMistake(t, cells[0], unescape(cells[1]), cells[2], cells[3])
			})
		}
	}
}

func checkMistake(t *testing.T, id, script, line, key string) {
	desk, name := harness.NewDesk(t), "main.lua"
	if id == "file-lua-txt" {
		name += ".txt"
	}
	desk.Write(name, script)
	result := desk.Run("run", "--max-instructions", "1000000", "main.lua")
	t.Log("\n" + result.Err)
	if silent := strings.HasPrefix(id, "silent-"); silent != (result.Status == 0) {
		t.Errorf("exit status %d", result.Status)
	}
	if line != "0" && !regexp.MustCompile(`main\.lua:`+line+`\b`).MatchString(result.Err) {
		t.Errorf("line %s is not named", line)
	}
	pattern := regexp.QuoteMeta(key)
	if regexp.MustCompile(`^[a-z]{1,4}$`).MatchString(key) && key != "clos" {
		pattern = `\b` + pattern + `\b`
	}
	if !regexp.MustCompile("(?i)" + pattern).MatchString(excerpt.ReplaceAllString(result.Err, "")) {
		t.Errorf("the message lacks %q", key)
	}
}

func TestAnErrorIsNotAlsoAWarning(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("main.lua", "print(scroe)\nBug():set_direction(NORTH)")
	said := desk.Run("run", "main.lua").Err
	if strings.Count(said, "Did you mean Location.NORTH?") != 1 || !strings.Contains(said, "main.lua:1: warning") || strings.Contains(said, "main.lua:2: warning") {
		t.Errorf("want a warning for line 1, and only the error for line 2:\n%s", said)
	}
}
