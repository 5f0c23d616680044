//go:build unix

package console_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/gdamore/tcell/v2"

	"terrarium/internal/harness"
	"terrarium/runtime/internal/prompt/console"
)

// The tests run this binary again on a pseudo-terminal, where it is a prompt that quotes each line.
func TestMain(m *testing.M) {
	if history, ok := os.LookupEnv("QUOTING_PROMPT_HISTORY"); ok {
		quotingPrompt(history)
		return
	}
	flag.Set("rapid.seed", "1")
	m.Run()
}

func quotingPrompt(history string) {
	interrupts := make(chan bool, 1)
	c, err := console.Open(console.Config{
		HistoryFile: history, Complete: completeFruit, Interrupt: func() { interrupts <- true },
	})
	if err != nil {
		panic(err)
	}
	defer c.Close()
	news := make(chan os.Signal, 1)
	signal.Notify(news, syscall.SIGUSR1)
	go func() {
		for range news {
			c.Print(os.Stderr, "\x1b[36mnews\x1b[0m")
		}
	}()
	for {
		line, err := c.ReadLine("> ")
		switch {
		case errors.Is(err, console.ErrAbandoned):
			c.Print(os.Stdout, "abandoned\n")
		case err != nil:
			return
		case line == "work":
			c.Print(os.Stdout, "working")
			<-interrupts
		case line == "view":
			c.Print(os.Stdout, fmt.Sprintln("view ended:", c.FullScreen(showKeys)))
		default:
			c.Print(os.Stdout, fmt.Sprintf("%+q\n", line))
		}
	}
}

func completeFruit(line string, pos int) (head string, fruit []string, tail string) {
	before := string([]rune(line)[:pos])
	start := strings.LastIndex(before, " ") + 1
	for _, name := range []string{"apple", "apricot", "banana"} {
		if strings.HasPrefix(name, before[start:]) {
			fruit = append(fruit, name)
		}
	}
	return before[:start], fruit, line[len(before):]
}

func showKeys(screen tcell.Screen) error {
	screen.EnableMouse()
	for keys := "keys:"; !strings.HasSuffix(keys, "q"); {
		screen.PutStr(0, 0, keys)
		screen.Show()
		switch event := screen.PollEvent().(type) {
		case nil:
			return nil
		case *tcell.EventKey:
			keys += string(event.Rune())
		}
	}
	return nil
}

func start(t *testing.T, cols int, env ...string) *harness.Terminal {
	t.Helper()
	env = append([]string{"QUOTING_PROMPT_HISTORY="}, env...)
	terminal := harness.StartTerminal(t, exec.Command(os.Args[0]), cols, 24, env...)
	terminal.Await(">")
	return terminal
}

func TestWhatIsTypedBecomesLines(t *testing.T) {
	for name, test := range map[string]struct{ keys, want string }{
		"wide characters":        {"日本x" + harness.Left + harness.Left + "Z\r", `"\u65e5Z\u672cx"`},
		"unmarked paste":         {"\tlocal\ty\r\nz\r\n", "\"  local\\ty\"\n> z\n\"z\""},
		"marked paste":           {"\x1b[200~ban\t\r\n\r\nz\x1b[201~\r", "\"ban\\t\"\n>\n\"\"\n> z\n\"z\""},
		"tab completes":          {"日 ban\t\r", `"\u65e5 banana"`},
		"tab in mid-line":        {"ban!" + harness.Left + "\t\r", `"banana!"`},
		"tab extends then lists": {"a\t\t", "apple    apricot\n> ap"},
		"tab indents":            {"\t\t\r", `"    "`},
		"stray sequences":        {"a\x1b[<0;3;4m\x1b[1;2Db\r", `"ab"`},
		"ctrl-d within a line":   {"ab" + harness.Left + "\x04c\r", `"ac"`},
		"typed ahead of a view":  {"view\r\nwasd", "keys:wasd"},
	} {
		t.Run(name, func(t *testing.T) {
			terminal := start(t, 80)
			terminal.Type(test.keys)
			terminal.Await(test.want)
		})
	}
}

func TestCtrlCAbandonsAHalfTypedLine(t *testing.T) {
	terminal := start(t, 80)
	terminal.Type("abc")
	terminal.Await("> abc")
	terminal.Type(harness.CtrlC)
	terminal.Await("> abc^C\nabandoned\n>")
}

func TestALongLineStaysWhole(t *testing.T) {
	terminal := start(t, 80)
	line := strings.Repeat("0123456789", 900)
	terminal.Paste(line + "\r")
	terminal.Until("the line", func(string) bool { return strings.Contains(terminal.Output(), `"`+line+`"`) })
}

func TestPrintGoesAboveAHalfTypedLine(t *testing.T) {
	terminal := start(t, 80)
	terminal.Type("abd" + harness.Left)
	terminal.Await("> abd")
	terminal.Signal(syscall.SIGUSR1)
	terminal.AwaitMatch(`^news\n> abd$`)
	terminal.Type("c\r")
	terminal.Await(`"abcd"`)
}

func TestCtrlCInterruptsWorkAndDropsTheRestOfAPaste(t *testing.T) {
	terminal := start(t, 80)
	terminal.Paste("work\rdropped\r")
	terminal.Await("working")
	terminal.Type(harness.CtrlC)
	terminal.Await("working\n>")
	terminal.Type("kept\r")
	terminal.Await("working\n> kept\n\"kept\"")
}

func TestAViewHandsTheTerminalBack(t *testing.T) {
	terminal := start(t, 80)
	for round := range 3 {
		terminal.Type("view\r")
		terminal.Await("keys:")
		terminal.Type("q")
		terminal.AwaitMatch(`view ended: <nil>\n>$`)
		terminal.Type(fmt.Sprintf("round %d\r", round))
		terminal.Await(fmt.Sprintf(`"round %d"`, round))
	}
	terminal.Type("view\r")
	terminal.Await("keys:")
	terminal.Type("q" + strings.Repeat("\x1b[<35;1;1M", 2000))
	terminal.AwaitMatch(`view ended: <nil>\n>`)
}

func TestTheTerminalIsRestored(t *testing.T) {
	for keys, shown := range map[string]string{"half": "half", "work\r": "working", "view\r": "keys:"} {
		for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
			terminal := start(t, 80)
			terminal.Type(keys)
			terminal.Await(shown)
			terminal.Signal(signal)
			if status := terminal.Wait(); status != 128+int(signal) {
				t.Errorf("%v after %q: exit status %d", signal, keys, status)
			}
		}
	}
}

func TestTerminalsWithoutEditingStillWork(t *testing.T) {
	for _, terminal := range []*harness.Terminal{start(t, 11), start(t, 80, "TERM=dumb")} {
		terminal.Type("one\r")
		terminal.Await("\"one\"\n>")
		terminal.Type(harness.CtrlC)
		terminal.Await("abandoned\n>")
		terminal.Type(harness.CtrlD)
		if status := terminal.Wait(); status != 0 {
			t.Errorf("exit status %d", status)
		}
	}
}

func TestEditingReturnsWhenANarrowWindowGrows(t *testing.T) {
	terminal := start(t, 11)
	terminal.Resize(80, 24)
	terminal.Type("one\r")
	terminal.Await("\"one\"\n>")
	terminal.Type("ban\t")
	terminal.Await("> banana")
}

func TestUnknownAndDumbTerminalsAskedForAView(t *testing.T) {
	for name, want := range map[string]string{"brand-new": "keys:", "dumb": `TERM is "dumb"`} {
		terminal := start(t, 100, "TERM="+name)
		terminal.Type("view\r")
		terminal.Await(want)
	}
}

func TestHistoryOutlivesTwoPromptsThatAreKilled(t *testing.T) {
	history := "QUOTING_PROMPT_HISTORY=" + filepath.Join(t.TempDir(), "new", "history")
	prompts := []*harness.Terminal{start(t, 80, history), start(t, 80, history)}
	for i, terminal := range prompts {
		terminal.Type(fmt.Sprintf("from\t%d\r", i))
		terminal.Await(`"from`)
		terminal.Signal(syscall.SIGKILL)
	}
	third := start(t, 80, history)
	third.Type(harness.Up + harness.Up + "\r")
	third.Await(`"from\t0"`)
	third.Type(harness.Up + harness.Up + "\r")
	third.Await(`"from\t1"`)
}

func TestAnUnusableHistoryFileDoesNotStopThePrompt(t *testing.T) {
	terminal := start(t, 80, "QUOTING_PROMPT_HISTORY="+t.TempDir())
	terminal.Type("one\r" + harness.Up + "!\r")
	terminal.Await(`"one!"`)
}
