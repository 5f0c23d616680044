package harness

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// Terminal is a program running on a pseudo-terminal, with the screen that a user would see.
type Terminal struct {
	t         testing.TB
	command   *exec.Cmd
	pty       *os.File
	firstMode *term.State
	changed   chan struct{} // holds a token after new output
	ended     chan struct{} // closed once the program has ended and all its output is shown

	mutex  sync.Mutex
	screen *vt.Emulator
	output strings.Builder
}

// Terminal starts Terrarium in a window of 100 columns by 30 rows. On Windows it skips the test.
func (d *Desk) Terminal(args ...string) *Terminal {
	d.t.Helper()
	return StartTerminal(d.t, d.Command(args...), 100, 30)
}

// StartTerminal runs a command in a colour terminal of the given size. env adds settings such as
// "NO_COLOR=1". On Windows it skips the test.
func StartTerminal(t testing.TB, command *exec.Cmd, cols, rows int, env ...string) *Terminal {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no Unix pseudo-terminals")
	}
	master, slave, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer slave.Close()
	terminal := &Terminal{
		t: t, command: command, pty: master, screen: vt.NewEmulator(cols, rows),
		changed: make(chan struct{}, 1), ended: make(chan struct{}),
	}
	terminal.Resize(cols, rows)
	terminal.firstMode = terminal.mode()
	command.Env = append(command.Environ(), "TERM=xterm-256color", "LC_ALL=C.UTF-8", "NO_COLOR=", "COLORTERM=")
	command.Env = append(command.Env, "DISPLAY=", "WAYLAND_DISPLAY=", "SSH_CONNECTION=test") // so that no browser opens
	command.Env = append(command.Env, env...)
	command.Stdin, command.Stdout, command.Stderr = slave, slave, slave
	command.SysProcAttr = ownSession()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	go io.Copy(master, terminal.screen) // the emulator's answers to questions
	go terminal.render()
	t.Cleanup(func() {
		command.Process.Kill()
		<-terminal.ended
		terminal.screen.InputPipe().(io.Closer).Close()
		master.Close()
	})
	return terminal
}

var modeSwitch = regexp.MustCompile(`\x1b\[\?(\d+)([hl])`)

func (t *Terminal) render() {
	defer close(t.ended)
	defer t.command.Wait()
	chunk := make([]byte, 1<<16)
	for {
		count, err := t.pty.Read(chunk)
		t.mutex.Lock()
		t.screen.Write(chunk[:count])
		t.output.Write(chunk[:count])
		t.mutex.Unlock()
		select {
		case t.changed <- struct{}{}:
		default:
		}
		if err != nil {
			return
		}
	}
}

// Screen returns the rows in sight, without the blanks at their ends.
func (t *Terminal) Screen() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	rows := strings.Split(t.screen.String(), "\n")
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return strings.TrimRight(strings.Join(rows, "\n"), "\n")
}

// Output returns all that the program has written, escape codes included.
func (t *Terminal) Output() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.output.String()
}

// FullScreen reports whether a full-screen view is open.
func (t *Terminal) FullScreen() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.screen.IsAltScreen()
}

// Until waits for a screen that satisfies a condition, and returns it. what names it in a failure.
func (t *Terminal) Until(what string, satisfied func(screen string) bool) string {
	t.t.Helper()
	timeout := time.After(Patience)
	for ended := false; ; {
		screen := t.Screen()
		if satisfied(screen) {
			return screen
		}
		if ended {
			t.t.Fatalf("the program ended (%v) without %s:\n%s", t.command.ProcessState, what, screen)
		}
		select {
		case <-t.changed:
		case <-t.ended:
			ended = true
		case <-timeout:
			t.t.Fatalf("waited in vain for %s:\n%s", what, screen)
		}
	}
}

// Await waits until all the texts are on the screen together, and returns that screen.
func (t *Terminal) Await(texts ...string) string {
	t.t.Helper()
	return t.Until(fmt.Sprintf("%q", texts), func(screen string) bool {
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return false
			}
		}
		return true
	})
}

// AwaitMatch waits for a regular expression to match the screen, and returns the match and its groups.
func (t *Terminal) AwaitMatch(pattern string) []string {
	t.t.Helper()
	compiled := regexp.MustCompile(pattern)
	return compiled.FindStringSubmatch(t.Until("a match of "+pattern, compiled.MatchString))
}

// AwaitGone waits until a text is no longer on the screen.
func (t *Terminal) AwaitGone(text string) {
	t.t.Helper()
	t.Until(fmt.Sprintf("the end of %q", text), func(screen string) bool { return !strings.Contains(screen, text) })
}

// Resize changes the size of the window.
func (t *Terminal) Resize(cols, rows int) {
	t.t.Helper()
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.screen.Resize(cols, rows)
	if err := pty.Setsize(t.pty, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)}); err != nil {
		t.t.Fatal(err)
	}
}

// Signal sends the program a signal.
func (t *Terminal) Signal(signal os.Signal) {
	t.t.Helper()
	if err := t.command.Process.Signal(signal); err != nil {
		t.t.Fatal(err)
	}
}

// Wait returns the program's exit status. The test fails unless the terminal is as it was at first.
func (t *Terminal) Wait() int {
	t.t.Helper()
	select {
	case <-t.ended:
	case <-time.After(Patience):
		t.t.Fatalf("the program did not end:\n%s", t.Screen())
	}
	if !reflect.DeepEqual(t.mode(), t.firstMode) {
		t.t.Errorf("the terminal was left in the mode %v, not %v", t.mode(), t.firstMode)
	}
	for mode, on := range t.privateModes() {
		if wrapsLines, showsCursor := "7", "25"; on != (mode == wrapsLines || mode == showsCursor) {
			t.t.Errorf("the terminal's private mode %s was left switched (on: %t)", mode, on)
		}
	}
	return t.command.ProcessState.ExitCode()
}

func (t *Terminal) mode() *term.State {
	t.t.Helper()
	mode, err := term.GetState(int(t.pty.Fd()))
	if err != nil {
		t.t.Fatal(err)
	}
	return mode
}

// privateModes returns the last setting of each mode, such as mouse reports, that the program switched.
func (t *Terminal) privateModes() map[string]bool {
	modes := map[string]bool{}
	for _, found := range modeSwitch.FindAllStringSubmatch(t.Output(), -1) {
		modes[found[1]] = found[2] == "h"
	}
	return modes
}
