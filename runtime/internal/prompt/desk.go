package prompt

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/prompt/console"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/terminal"
	"terrarium/runtime/internal/view/text"
	"terrarium/runtime/internal/view/web"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds/grid/rewind"
)

// Config describes the session and what it is connected to. Its Output is set here.
type Config struct {
	live.Config
	Version string
	// Terminal is whether standard input and output are both a terminal.
	Terminal bool
	// WantsColor answers for one stream.
	WantsColor func(*os.File) bool
	Progress   func(total int, doing string) (advance, finish func())
}

// desk is a session with the terminal or pipes, and the web server, around it.
type desk struct {
	config  Config
	session *live.Session
	console *console.Console // nil with piped input
	piped   *bufio.Scanner
	server  *web.Server
	// interrupt is set once the session exists, which is after the console may first need it.
	interrupt     atomic.Pointer[func()]
	stopListening func()
	guardsOutput  bool
	// midLine is set while what a script printed to the terminal has not ended its line.
	midLine atomic.Bool
}

func openDesk(config Config) (*desk, error) {
	d := &desk{config: config, stopListening: func() {}, guardsOutput: console.IsTerminal(os.Stdout)}
	if config.Terminal {
		settings := console.Config{Complete: d.complete, Interrupt: d.stopScript}
		if home, err := files.Home(); err == nil { // without a home the prompt only lacks a history
			settings.HistoryFile = filepath.Join(home, "history.txt")
		}
		var err error
		if d.console, err = console.Open(settings); err != nil {
			return nil, err
		}
	} else {
		d.piped = bufio.NewScanner(files.NewReader(os.Stdin))
		d.piped.Buffer(nil, loader.LargestScript)
	}
	paceCollector(config.Engine.Limits)
	config.Output = d
	d.session = live.Start(config.Config)
	d.interrupt.Store(new(d.session.Interrupt))
	if !config.Terminal {
		d.listenForInterrupts()
	}
	return d, nil
}

// paceCollector keeps the garbage of scenes and pictures, which the scripts' watchdog never sees,
// from doubling the process. It leaves room for the scripts, and the two histories of a :replay.
func paceCollector(limits sandbox.Limits) {
	const own = 64 << 20
	scripts := int64(cmp.Or(limits.MemoryMiB, sandbox.DefaultLimits.MemoryMiB)) << 20
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), scripts+max(scripts, 2*rewind.Budget)+own))
}

func (d *desk) stopScript() {
	if interrupt := d.interrupt.Load(); interrupt != nil {
		(*interrupt)()
	}
}

func (d *desk) listenForInterrupts() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt)
	d.stopListening = func() { signal.Stop(signals); close(signals) }
	go func() {
		for range signals {
			d.stopScript()
		}
	}()
}

func (d *desk) close() {
	if d.server != nil {
		d.server.Close()
	}
	d.session.Close()
	d.stopListening()
	if d.console != nil {
		d.console.Close()
	}
}

func (d *desk) readLine(prompt string) (string, error) {
	if d.console != nil {
		d.midLine.Store(false) // the console starts a prompt on a fresh line
		return d.console.ReadLine(prompt)
	}
	if d.piped.Scan() {
		return files.Decode(d.piped.Bytes()), nil
	}
	if errors.Is(d.piped.Err(), bufio.ErrTooLong) {
		return "", fmt.Errorf("a line of input is longer than %d MiB", loader.LargestScript>>20)
	}
	return "", cmp.Or(d.piped.Err(), io.EOF)
}

// serve starts the browser view if it is not running, and prints its address.
func (d *desk) serve() error {
	if d.server == nil {
		server, err := web.Serve(d.session)
		if err != nil {
			return err
		}
		d.server = server
	}
	d.session.OpenView()
	d.Say(scene.Line{Tone: scene.Notice, Text: "Open this address in your browser:\n" + d.server.URL()})
	return nil
}

func (d *desk) view() error {
	defer d.session.CloseView()
	return d.console.FullScreen(func(screen tcell.Screen) error { return terminal.Show(screen, d.session) })
}

func (d *desk) print(to *os.File, text string) {
	if d.console != nil {
		d.console.Print(to, text)
	} else {
		fmt.Fprint(to, text)
	}
}

func (d *desk) endLine() {
	if d.midLine.Swap(false) {
		d.print(os.Stdout, "\n")
	}
}

func (d *desk) write(to *os.File, line scene.Line) {
	d.print(to, text.Line(line, d.config.WantsColor(to))+"\n")
}

// Print passes on what a script prints: exactly to a pipe, and as harmless text to a terminal.
func (d *desk) Print(text string) {
	if d.guardsOutput {
		text = words.Printable(text)
		d.midLine.Store(!strings.HasSuffix(text, "\n"))
	}
	d.print(os.Stdout, text)
}

// Say prints a result to standard output, and a notice or an error to standard error.
func (d *desk) Say(line scene.Line) {
	d.endLine()
	if line.Tone == scene.Plain {
		d.Print(strings.TrimSuffix(line.Text, "\n") + "\n")
	} else {
		d.write(os.Stderr, line)
	}
}

// Diagnose prints an error or a warning about a script.
func (d *desk) Diagnose(diagnostic *diagnose.Diagnostic) {
	d.endLine()
	d.print(os.Stderr, diagnostic.Render(d.config.WantsColor(os.Stderr))+"\n")
}

// Draw prints a scene.
func (d *desk) Draw(s scene.Scene) {
	columns, _, _ := term.GetSize(int(os.Stdout.Fd())) // 0 for a pipe
	d.print(os.Stdout, text.SceneWithin(s, d.config.WantsColor(os.Stdout), max(0, columns))+"\n")
}

// Progress shows a bar.
func (d *desk) Progress(total int, doing string) (advance, finish func()) {
	return d.config.Progress(total, doing)
}
