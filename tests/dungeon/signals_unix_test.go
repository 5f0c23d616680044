//go:build unix

package dungeon_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

func wantSpared(t *testing.T, desk *harness.Desk) {
	t.Helper()
	if saved := desk.Run("dungeon", "-s", "0L").OK(); !strings.Contains(saved, "#...@") {
		t.Errorf("the spare slot holds\n%s", saved)
	}
}

func TestASignalSparesTheGameOnATerminal(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			desk := arenaDesk(t)
			term := desk.Terminal(inArena...)
			term.Await("New game")
			term.Type("N1SDDD")
			term.Await("Turn 3")
			term.Signal(signal)
			term.Wait()
			wantSpared(t, desk)
		})
	}
}

func TestASignalSparesTheGameInThePage(t *testing.T) {
	desk := arenaDesk(t)
	page := chromium.Start(t, desk, append(inArena, "--web")...)
	page.Type("N1SDDD")
	page.WaitText("#status", "Turn 3")
	if err := page.Terrarium.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	page.WaitText("#banner", "Terrarium has ended")
	wantSpared(t, desk)
}

func TestASaveClearsAwayWhatKilledOnesLeft(t *testing.T) {
	desk := arenaDesk(t)
	desk.Run("dungeon", "-s", "N1S:Q").OK()
	draft, old := filepath.Join(desk.Home, "dungeon", ".terrarium-1.tmp"), time.Now().Add(-time.Minute)
	if err := errors.Join(os.WriteFile(draft, []byte("Terrarium dun"), 0o600), os.Chtimes(draft, old, old)); err != nil {
		t.Fatal(err)
	}
	desk.Run("dungeon", "-s", "L:Q").OK()
	if _, err := os.Stat(draft); err == nil {
		t.Error("the half-written save is still there")
	}
}
