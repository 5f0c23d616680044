package practice

import (
	"encoding/json"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/checks"
	"terrarium/runtime/internal/files"
)

func flatten(nodes []node) (text string) {
	for _, n := range nodes {
		if inside := n.Text + flatten(n.Children); n.Tag == "" {
			text += inside
		} else {
			text += n.Tag + "{" + inside + "}"
		}
	}
	return text
}

func TestMarkdown(t *testing.T) {
	for source, want := range map[string]string{
		"# A *b*\n\n1. `x &amp; \\*`\n2. **y** &lt; \\*": "h2{A em{b}}ol{li{code{x &amp; \\*}}li{strong{y} < *}}",
		"| a | b |\n| - | - |\n| `x\\|y` | 2 |":          "table{tr{th{a}th{b}}tr{td{code{x|y}}td{2}}}",
		"```lua\nif a < b then\n```":                     "pre{if a < b then\n}",
		"<script>x()</script>\n\na <b>c\n\n<!-- no -->":  "p{<script>x()</script>\n}p{a <b>c}",
	} {
		if got := flatten(parseMarkdown(source)); got != want {
			t.Errorf("%q became %q", source, got)
		}
	}
}

func TestTheLiveWorldsMemoryIsNotTheStudents(t *testing.T) {
	jumper, err := assignment.Bundled("jumper")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	work := "local room = string.rep('x', 2e6)\n" + jumper.Solution["jumper.lua"]
	if err := files.ReplaceBytes(filepath.Join(dir, "jumper.lua"), []byte(work)); err != nil {
		t.Fatal(err)
	}
	jumper.Checks = jumper.Checks[:strings.Index(jumper.Checks, "\nend)\n\ncheck")] + "\nend)"
	liveWorld := make([]byte, 200<<20)
	runtime.GC()
	body, err := Requests(Config{Dir: dir, Assignment: jumper, Options: checks.Options{Seed: 1, MemoryMiB: 64}}).Answer("check", []byte("{}"))
	runtime.KeepAlive(liveWorld)
	var got run
	if err != nil || json.Unmarshal(body, &got) != nil || got.Score == 0 || got.Score != got.MaxScore {
		t.Errorf("%.600s, %v", body, err)
	}
}
