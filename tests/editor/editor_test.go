// Package editor tries the files that terrarium init writes for editors on the Lua language server.
package editor

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const class = `local Shy = Bug:extend("Shy")
function Shy:hide() self.patience = 2 end
function Shy:act()
  self:hide()
  print(self.patience // 2, self:world():get(0, 0).energy)
  %s
end
`

const laterLua = `local limit <const> = 7
for n = 1, limit do
  if n & 1 == 0 then goto continue end
  print(n // 2, ~n, n << 1, "\u{48}\x41")
  ::continue::
end
print(utf8.len("a"), math.type(1), math.log(8, 2), math.atan(1, 2), math.maxinteger, ("a"):rep(2, ","))
print(table.unpack(table.move(table.pack(1), 1, 1, 2)), table.getn({}))
`

func server(t *testing.T) (*harness.Desk, *exec.Cmd) {
	program, err := exec.LookPath("lua-language-server")
	if err != nil {
		t.Skip("install lua-language-server")
	}
	desk := harness.NewDesk(t)
	desk.Run("init").OK()
	command := exec.CommandContext(t.Context(), program, "--logpath="+desk.Home, "--metapath="+desk.Home)
	command.Dir = desk.Dir
	return desk, command
}

func TestOnlyMistakesAreMarked(t *testing.T) {
	desk, check := server(t)
	desk.Write("scripts/shy.lua", fmt.Sprintf(class, "self:mvoe()\nself:set_direction('north')\nio.open('file')"))
	desk.Write("scripts/later.lua", laterLua)
	desk.Run("run", "scripts/later.lua").OK()
	check.Args = append(check.Args, "--check="+desk.Dir)
	output, _ := check.CombinedOutput() // it fails when it finds anything
	found := regexp.MustCompile(`\w+\.lua:\d+`).FindAllString(string(output), -1)
	slices.Sort(found)
	if diff := cmp.Diff([]string{"shy.lua:6", "shy.lua:7", "shy.lua:8"}, found); diff != "" {
		t.Errorf("(-want +got):\n%s\n%s", diff, output)
	}
}

type object = map[string]any

// client speaks the language server protocol.
type client struct {
	t    *testing.T
	to   io.Writer
	from *textproto.Reader
	id   int
}

func (c *client) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *client) send(message object) {
	message["jsonrpc"] = "2.0"
	body, err := json.Marshal(message)
	c.must(err)
	fmt.Fprintf(c.to, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

// ask returns the labels of the answer's items, if it has any, less those that are only nearby words.
func (c *client) ask(method string, params object) (labels []string) {
	c.id++
	c.send(object{"id": c.id, "method": method, "params": params})
	for {
		header, err := c.from.ReadMIMEHeader()
		c.must(err)
		length, err := strconv.ParseInt(header.Get("Content-Length"), 10, 64)
		c.must(err)
		body, err := io.ReadAll(io.LimitReader(c.from.R, length))
		c.must(err)
		var answer struct {
			ID     int
			Method string
			Result struct {
				Items []struct {
					Label string
					Kind  int
				}
			}
		}
		if c.must(json.Unmarshal(body, &answer)); answer.ID != c.id || answer.Method != "" {
			continue
		}
		const word = 1
		for _, item := range answer.Result.Items {
			if name, _, _ := strings.Cut(item.Label, "("); item.Kind != word {
				labels = append(labels, name)
			}
		}
		return labels
	}
}

func TestCompletion(t *testing.T) {
	desk, process := server(t)
	c := &client{t: t}
	to, err := process.StdinPipe()
	c.must(err)
	from, err := process.StdoutPipe()
	c.must(err)
	c.must(process.Start())
	t.Cleanup(func() { _ = process.Wait() }) // the test's context has killed it
	c.to, c.from = to, textproto.NewReader(bufio.NewReader(from))
	root := "file://" + filepath.ToSlash(desk.Dir)
	c.ask("initialize", object{"rootUri": root, "capabilities": object{}})
	c.send(object{"method": "initialized", "params": object{}})
	for i, want := range []struct{ typed, offered, withheld string }{
		{"self:", "hide can_move set_direction", "get_actors"},
		{"self:world():", "neighbors", "hide"},
		{`self:world():layer("scent"):`, "diffuse sum_near", "neighbors"},
		{`World:extend("Pond"):`, "layer count_near init", "can_move"},
		{"io.", "read write", "open popen lines"},
		{"os.", "clock date time", "execute exit"},
		{"math.", "floor type maxinteger", ""},
		{"utf8.", "len codes", ""},
		{"loa", "load loadstring", "loadfile"},
	} {
		file := object{"uri": fmt.Sprintf("%s/scripts/shy%d.lua", root, i), "languageId": "lua", "version": 1, "text": fmt.Sprintf(class, want.typed)}
		c.send(object{"method": "textDocument/didOpen", "params": object{"textDocument": file}})
		offered := strings.Fields(want.offered)
		var labels []string
		// The server gives nothing until it has read the folder.
		for limit := time.Now().Add(time.Minute); !slices.Contains(labels, offered[0]) && time.Now().Before(limit); time.Sleep(100 * time.Millisecond) {
			labels = c.ask("textDocument/completion", object{"textDocument": file, "position": object{"line": 5, "character": 2 + len(want.typed)}})
		}
		for _, name := range slices.Concat(offered, strings.Fields(want.withheld)) {
			if slices.Contains(labels, name) != slices.Contains(offered, name) {
				t.Errorf("after %s the server is wrong about %s: %v", want.typed, name, labels)
			}
		}
	}
}
