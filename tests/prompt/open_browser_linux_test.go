package prompt

import (
	"os"
	"path/filepath"
	"testing"

	"terrarium/internal/harness"
)

func TestTheBrowserOpensOnlyOnADesktopAndUnlessForbidden(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("bin/xdg-open", "#!/bin/sh\necho \"$1\" >> opened\necho \"opened $1\" > /proc/$PPID/fd/1\n")
	if err := os.Chmod(filepath.Join(desk.Dir, "bin/xdg-open"), 0o755); err != nil {
		t.Fatal(err)
	}
	desk.Env = []string{"PATH=" + filepath.Join(desk.Dir, "bin"), "DISPLAY=:99"}
	start := func(display string, args ...string) (*harness.Terminal, string) {
		terminal := harness.StartTerminal(t, desk.Command(args...), 120, 30, "DISPLAY="+display)
		return terminal, terminal.AwaitMatch(`http://\S+`)[0]
	}
	desk.Prompt("--web").AwaitError("http://")
	start("", "--web")
	start(":99", "--web", "--no-browser")
	terminal, address := start(":99", "dungeon", "--web")
	terminal.Await("opened " + address)
	if opened := desk.Read("opened"); opened != address+"\n" {
		t.Errorf("opened %q, want only %q", opened, address)
	}
}
