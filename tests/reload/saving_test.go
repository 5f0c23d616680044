package reload

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const probeFile = "scripts/actors/probe.lua"

func probe(version any, more string) string {
	return fmt.Sprintf(`local Probe = Actor:extend("Probe")
function Probe:init() self.total = 0 end
function Probe:version() return %v end
function Probe:act() self.total = self.total + self:version() end
%s`, version, more)
}

// bench is a prompt whose world holds one Probe, p, which has acted once.
type bench struct {
	*harness.Desk
	*harness.Prompt
	t *testing.T
}

func newBench(t *testing.T, files ...string) bench {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write(probeFile, probe(1, ""))
	for i := 0; i < len(files); i += 2 {
		desk.Write(files[i], files[i+1])
	}
	b := bench{desk, desk.Prompt("--max-instructions", "5000000"), t}
	b.Ask("world = World()", "p = world:add(Probe(), 1, 2)", ":step")
	return b
}

func (b bench) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b bench) rename(from, to string) {
	b.must(os.Rename(filepath.Join(b.Dir, from), filepath.Join(b.Dir, to)))
}

func (b bench) remove(name string) { b.must(os.RemoveAll(filepath.Join(b.Dir, name))) }

func TestEveryWayOfSavingReachesTheLiveActor(t *testing.T) {
	for name, save := range map[string]func(b bench, text string){
		"overwrite":       func(b bench, text string) { b.Write(probeFile, text) },
		"rename over":     func(b bench, text string) { b.Write(probeFile+".tmp", text); b.rename(probeFile+".tmp", probeFile) },
		"with BOM, CRLF":  func(b bench, text string) { b.Write(probeFile, "\ufeff-- saved on Windows\r\n"+text) },
		"move to another": func(b bench, text string) { b.remove("scripts/actors"); b.Write("scripts/new/deep/p.lua", text) },
		"truncate, then write": func(b bench, text string) {
			b.Write(probeFile, "")
			time.Sleep(100 * time.Millisecond)
			b.Write(probeFile, text)
		},
		"like vim": func(b bench, text string) {
			b.Write("scripts/actors/.probe.lua.swp", "b0VIM\x00")
			b.rename(probeFile, probeFile+"~")
			b.Write(probeFile, text)
			b.remove(probeFile + "~")
		},
		"delete the folder": func(b bench, text string) {
			b.remove("scripts")
			b.AwaitError("is gone")
			b.Write(probeFile, text)
		},
		"swap the folder": func(b bench, text string) {
			b.Write("next/actors/probe.lua", text)
			b.remove("old")
			b.rename("scripts", "old")
			b.rename("next", "scripts")
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t)
			for _, version := range []string{"10", "100"} {
				save(b, probe(version, ""))
				b.Await("p:version()", version)
				b.Ask(":step")
			}
			b.Expect("p.total, p:location(), world:steps()", "111\t(1, 2)\t3")
		})
	}
}
