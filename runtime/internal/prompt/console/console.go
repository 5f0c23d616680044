// Package console is the one owner of a real terminal. It lends it to liner for a line at a time
// or to tcell for a full-screen view, and always gives it back as it was.
package console

import (
	"errors"
	"io"
	"os"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"github.com/peterh/liner"
	"golang.org/x/term"

	"terrarium/runtime/internal/words"
)

// ErrAbandoned is ReadLine's answer to Ctrl-C.
var ErrAbandoned = errors.New("the line was abandoned")

// Config describes a console. Every field is optional.
type Config struct {
	HistoryFile string
	// Complete offers what Tab may put between head and tail. pos counts runes.
	Complete func(line string, pos int) (head string, completions []string, tail string)
	// Interrupt is called, from any goroutine, on Ctrl-C while no line is being read.
	Interrupt func()
	// Ending is called, from any goroutine, before a signal ends the process.
	Ending func()
}

// Console is the terminal on standard input and output. One goroutine calls ReadLine and
// FullScreen; any may call Print and Close.
type Console struct {
	config  Config
	history *history
	signals chan os.Signal

	mutex    sync.Mutex
	keyboard *keyboard
	editor   *liner.State
	columns  int          // the width that the editor knows, or -1 if that is in doubt
	reading  *reading     // set during ReadLine
	screen   tcell.Screen // set during FullScreen
	midLine  bool         // the last text printed left its line open
	closed   bool
}

// reading is a line being typed.
type reading struct {
	prompt string
	// edited is false where liner leaves the typing to the system: on a dumb or very narrow terminal.
	edited bool
}

const (
	eraseLine = "\r\x1b[K"
	// editingRoom is how many columns liner wants beside the prompt.
	editingRoom = 10
)

// Open takes over the terminal. Standard input and output must both be one.
func Open(config Config) (*Console, error) {
	if !IsTerminal(os.Stdin) || !IsTerminal(os.Stdout) {
		return nil, errors.New("this needs a terminal, but input or output is redirected")
	}
	keyboard, err := openKeyboard()
	if err != nil {
		return nil, err
	}
	c := &Console{config: config, history: loadHistory(config.HistoryFile), keyboard: keyboard}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.catchSignals()
	c.openEditor()
	return c, nil
}

func (c *Console) openEditor() {
	c.columns = columns()
	c.editor = c.keyboard.newEditor()
	c.editor.SetCtrlCAborts(true)
	c.editor.SetBeep(false)
	c.editor.SetWordCompleter(c.answerTab)
	for _, line := range c.history.lines {
		c.editor.AppendHistory(showTabs(line))
	}
}

// ReadLine shows a prompt, which must be plain text, and returns the line that the user enters.
// Ctrl-C gives ErrAbandoned; Ctrl-D or a closed input gives io.EOF.
func (c *Console) ReadLine(prompt string) (string, error) {
	line, err := c.read(prompt)
	if err == nil && c.history.add(line) {
		c.editor.AppendHistory(showTabs(line))
	}
	return line, err
}

// ReadAnswer is ReadLine for the answer to a question, which stays out of the history. The question
// is the text that has been printed since the last line break.
func (c *Console) ReadAnswer(question string) (string, error) {
	if question = words.Printable(question); strings.ContainsFunc(question, isUnshown) || !liner.TerminalSupported() || words.Width(question)+editingRoom > columns() {
		return c.read("")
	}
	c.Print(os.Stdout, eraseLine) // the editor draws it again, as its prompt
	c.mutex.Lock()
	c.midLine = false
	c.mutex.Unlock()
	return c.read(question)
}

// isUnshown reports whether liner refuses a character in its prompt.
func isUnshown(r rune) bool { return unicode.Is(unicode.C, r) }

func (c *Console) read(prompt string) (string, error) {
	if err := c.beginLine(prompt); err != nil {
		return "", err
	}
	line, err := c.editor.Prompt(prompt)
	return c.endLine(restoreTabs(line), err)
}

func (c *Console) beginLine(prompt string) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.closed {
		return io.EOF
	}
	c.finishLine()
	// Liner decides whether it has room by the last width that it saw, and once it has none it
	// never looks again.
	if columns() != c.columns {
		c.editor.Close()
		c.openEditor()
	}
	edited := liner.TerminalSupported() && c.columns >= len([]rune(prompt))+editingRoom
	if err := c.keyboard.beginLine(edited); err != nil {
		return err
	}
	c.reading = &reading{prompt: prompt, edited: edited}
	return nil
}

func (c *Console) endLine(line string, err error) (string, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.keyboard.endLine()
	c.reading = nil
	if columns() != c.columns {
		c.columns = -1
	}
	switch {
	case errors.Is(err, liner.ErrPromptAborted):
		return "", ErrAbandoned
	case errors.Is(err, liner.ErrInternal), strings.HasSuffix(line, ctrlC):
		c.midLine = true
		c.finishLine()
		return "", ErrAbandoned
	case errors.Is(err, liner.ErrInvalidPrompt):
		return "", err
	case err != nil:
		c.midLine = true
		return "", io.EOF
	}
	return line, nil
}

// finishLine moves to a fresh line unless the cursor is on one.
func (c *Console) finishLine() {
	if c.midLine {
		os.Stdout.WriteString("\n")
		c.midLine = false
	}
}

// Print writes text, which may hold colour codes. A half-typed line moves down below it. While a
// full-screen view is open, nothing is written to the terminal.
func (c *Console) Print(to *os.File, text string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	switch {
	case !IsTerminal(to):
		to.WriteString(text)
	case text == "" || c.screen != nil:
	case c.reading == nil || c.closed:
		to.WriteString(text)
		c.midLine = leavesLineOpen(text, c.midLine)
	default:
		if leavesLineOpen(text, false) {
			text += "\n"
		}
		if !c.reading.edited {
			to.WriteString("\n" + text + c.reading.prompt)
			return
		}
		// One write, so that it cannot interleave with liner's echo.
		to.WriteString(eraseLine + text)
		c.keyboard.redrawLine()
	}
}

var colorCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// leavesLineOpen reports whether the cursor stands after some text once text is written.
func leavesLineOpen(text string, wasOpen bool) bool {
	lastBreak := strings.LastIndexByte(text, '\n')
	if colorCode.ReplaceAllString(text[lastBreak+1:], "") != "" {
		return true
	}
	return wasOpen && lastBreak < 0
}

// Close gives the terminal back as Open found it. It may be called more than once.
func (c *Console) Close() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.restore()
}

func (c *Console) restore() {
	if c.closed {
		return
	}
	c.closed = true
	c.closeScreen()
	c.midLine = c.midLine || c.reading != nil
	c.finishLine()
	c.editor.Close()
	c.keyboard.close()
	c.releaseSignals()
}

// IsTerminal reports whether a stream is a terminal, and not a file or a pipe.
func IsTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd()))
}

// columns returns the terminal's width, or 0 if it does not tell.
func columns() int {
	width, _, _ := term.GetSize(int(os.Stdout.Fd()))
	return width
}
