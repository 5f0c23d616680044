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
	"terrarium/runtime/internal/view/request"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/terminal"
	"terrarium/runtime/internal/view/text"
	"terrarium/runtime/internal/view/web"
	"terrarium/runtime/internal/words"
)

// Config describes the session and what it is connected to. Its Output is set here.
type Config struct {
	live.Config
	Version string
	// Terminal is whether standard input and output are both a terminal.
	Terminal bool
	// OpenBrowser is whether starting the browser view also opens it.
	OpenBrowser bool
	// WantsColor answers for one stream.
	WantsColor func(*os.File) bool
	Progress   func(total int, doing string) (advance, finish func())
	// MakeFolder writes the built-in scripts into a new scripts folder, and returns its path.
	MakeFolder func() (string, error)
	// Requests, if set, gives the page more to ask than the editor's questions.
	Requests func(*live.Session) request.Table
}

// frontEnd is a session with the terminal or pipes, and the web server, around it.
type frontEnd struct {
	config  Config
	session *live.Session
	console *console.Console // nil with piped input
	piped   *bufio.Scanner
	server  *web.Server
	// A signal may come at any time, so it finds the session and the server here.
	started       atomic.Pointer[live.Session]
	serving       atomic.Pointer[web.Server]
	stopListening func()
	guardsOutput  bool
	quitting      bool
	answering     bool // a script's question
	// midLine is set while what a script printed to the terminal has not ended its line.
	midLine atomic.Bool
}

func openFrontEnd(config Config) (*frontEnd, error) {
	f := &frontEnd{config: config, stopListening: func() {}, guardsOutput: console.IsTerminal(os.Stdout)}
	if config.Terminal {
		settings := console.Config{Complete: f.complete, Interrupt: f.stopScript, Ending: f.end}
		if home, err := files.Home(); err == nil { // without a home the prompt only lacks a history
			settings.HistoryFile = filepath.Join(home, "history.txt")
		}
		var err error
		if f.console, err = console.Open(settings); err != nil {
			return nil, err
		}
		files.SendNotesTo(func(line string) { f.console.Print(os.Stderr, line) })
	} else {
		f.piped = bufio.NewScanner(files.NewReader(os.Stdin))
		f.piped.Buffer(nil, loader.LargestScript)
	}
	limitGoMemory(config.Config)
	config.Output = f
	f.session = live.Start(config.Config)
	f.started.Store(f.session)
	if !config.Terminal {
		f.listenForInterrupts()
		console.BeforeTermination(f.end)
	}
	return f, nil
}

// limitGoMemory keeps the garbage of scenes and pictures, which the scripts' watchdog never sees,
// from doubling the process. It leaves room for the scripts, and the two histories of a :replay.
func limitGoMemory(config live.Config) {
	const own = 64 << 20
	scripts := int64(cmp.Or(config.Engine.Limits.MemoryMiB, sandbox.DefaultLimits.MemoryMiB)) << 20
	var history int64
	for _, world := range config.Worlds {
		history = max(history, world.HistoryBytes)
	}
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), scripts+max(scripts, 2*history)+own))
}

func (f *frontEnd) stopScript() {
	if session := f.started.Load(); session != nil {
		session.Interrupt()
	}
}

func (f *frontEnd) listenForInterrupts() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt)
	f.stopListening = func() { signal.Stop(signals); close(signals) }
	go func() {
		for range signals {
			f.stopScript()
		}
	}()
}

// end lets the session keep what is unsaved, and tells the page. Any goroutine may call it.
func (f *frontEnd) end() {
	if session := f.started.Load(); session != nil {
		session.Close()
	}
	if server := f.serving.Load(); server != nil {
		server.Close()
	}
}

func (f *frontEnd) close() {
	f.end()
	f.stopListening()
	if f.console != nil {
		f.console.Close()
	}
}

func (f *frontEnd) readLine(prompt string) (string, error) {
	if f.console != nil {
		f.midLine.Store(false) // the console starts a prompt on a fresh line
		return f.console.ReadLine(prompt)
	}
	if f.piped.Scan() {
		return files.Decode(f.piped.Bytes()), nil
	}
	if errors.Is(f.piped.Err(), bufio.ErrTooLong) {
		return "", fmt.Errorf("a line of input is longer than %d MiB", loader.LargestScript>>20)
	}
	return "", cmp.Or(f.piped.Err(), io.EOF)
}

// Serve starts the browser view if it is not running, and prints its address.
func (f *frontEnd) Serve() error {
	if f.server == nil {
		server, err := web.Serve(f.session, f.requests())
		if err != nil {
			return err
		}
		f.server = server
		if f.config.OpenBrowser {
			openBrowser(server.URL())
		}
		f.serving.Store(server)
	}
	f.session.OpenView()
	f.Say(scene.Line{Tone: scene.Notice, Text: "Open this address in your browser:\n" + f.server.URL()})
	return nil
}

func (f *frontEnd) view() error {
	return f.session.FullScreen(func() error {
		return f.console.FullScreen(func(screen tcell.Screen) error { return terminal.Show(screen, f.session) })
	})
}

func (f *frontEnd) print(to *os.File, text string) {
	if f.console != nil {
		f.console.Print(to, text)
	} else {
		fmt.Fprint(to, text)
	}
}

func (f *frontEnd) endLine() {
	if f.midLine.Swap(false) {
		f.print(os.Stdout, "\n")
	}
}

func (f *frontEnd) write(to *os.File, line scene.Line) {
	f.print(to, text.Line(line, f.config.WantsColor(to))+"\n")
}

// Print passes on what a script prints: exactly to a pipe, and as harmless text to a terminal.
func (f *frontEnd) Print(text string) {
	if f.guardsOutput {
		text = words.Printable(text)
		f.midLine.Store(!strings.HasSuffix(text, "\n"))
	}
	f.print(os.Stdout, text)
}

// Say prints a result to standard output, and a notice or an error to standard error.
func (f *frontEnd) Say(line scene.Line) {
	f.endLine()
	if line.Tone == scene.Plain {
		f.Print(strings.TrimSuffix(line.Text, "\n") + "\n")
	} else {
		f.write(os.Stderr, line)
	}
}

// Diagnose prints an error or a warning about a script.
func (f *frontEnd) Diagnose(diagnostic *diagnose.Diagnostic) {
	f.endLine()
	f.print(os.Stderr, diagnostic.Render(f.config.WantsColor(os.Stderr))+"\n")
}

// Draw prints a scene.
func (f *frontEnd) Draw(s scene.Scene) {
	columns, _, _ := term.GetSize(int(os.Stdout.Fd())) // 0 for a pipe
	f.print(os.Stdout, text.SceneWithin(s, f.config.WantsColor(os.Stdout), max(0, columns))+"\n")
}

// Progress shows a bar.
func (f *frontEnd) Progress(total int, doing string) (advance, finish func()) {
	return f.config.Progress(total, doing)
}
