//go:build unix

package console

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/peterh/liner"
	"golang.org/x/sys/unix"
)

// keyboard is the only reader of standard input. Liner reads from it through a pipe, one line at a
// time, so whatever was typed ahead goes to the next prompt or view in order.
type keyboard struct {
	typing
	editorReads, toEditor *os.File

	// These are set while a line is read.
	line    *turn
	feeding sync.WaitGroup
	edited  bool
}

func openKeyboard() (*keyboard, error) {
	editorReads, toEditor, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	// Ctrl-Z is mostly meant as undo, and would leave the shell a terminal in our mode.
	signal.Ignore(syscall.SIGTSTP)
	return &keyboard{editorReads: editorReads, toEditor: toEditor}, nil
}

// newEditor starts liner, which keeps whatever os.Stdin is at that moment.
func (k *keyboard) newEditor() *liner.State {
	terminal := os.Stdin
	defer func() { os.Stdin = terminal }()
	os.Stdin = k.editorReads
	return liner.NewLiner()
}

func (k *keyboard) beginLine(edited bool) error {
	line, err := newTurn()
	if err != nil {
		return err
	}
	k.line, k.edited = line, edited
	if edited {
		os.Stdout.WriteString(markPastes)
	}
	k.feeding.Go(func() { k.feedLine(line) })
	return nil
}

func (k *keyboard) feedLine(line *turn) {
	for {
		keys, lineEnded := k.next()
		if lineEnded && !k.edited && keys[len(keys)-1] != '\n' {
			keys = append(keys, '\n')
		}
		if _, err := k.toEditor.Write(keys); err != nil || lineEnded {
			return
		}
		typed, err := line.read()
		if err != nil {
			if !errors.Is(err, errTurnOver) {
				k.toEditor.Close()
			}
			return
		}
		k.waiting = append(k.waiting, typed...)
	}
}

func (k *keyboard) endLine() {
	if k.line == nil {
		return
	}
	k.line.end()
	k.feeding.Wait()
	k.line.close()
	k.line = nil
	if k.edited {
		os.Stdout.WriteString(unmarkPastes)
	}
}

// abandonLine presses Ctrl-C for an interrupt that came as a signal.
func (k *keyboard) abandonLine() {
	if k.edited {
		k.toEditor.WriteString(ctrlC)
	} else {
		k.toEditor.WriteString(ctrlC + "\n")
	}
}

// forgetWaiting drops what was typed ahead, as the system does with its share on Ctrl-C.
func (k *keyboard) forgetWaiting() {
	k.typing = typing{}
}

// redrawLine makes liner draw its line again, which it does when the window changes size.
func (k *keyboard) redrawLine() {
	syscall.Kill(os.Getpid(), syscall.SIGWINCH)
}

// tabWasPasted is always false here, since a pasted tab never reaches liner as one.
func (k *keyboard) tabWasPasted() bool { return false }

func (k *keyboard) close() {
	if k.line != nil {
		// Liner stays blocked: if it returned now it would put its own mode back on the terminal.
		k.line.end()
		os.Stdout.WriteString(unmarkPastes)
	}
	signal.Reset(syscall.SIGTSTP)
}

var errTurnOver = errors.New("the terminal has been handed on")

// turn is one reader's time at the terminal. Unlike a plain read, its read can be ended from outside
// without swallowing a key.
type turn struct {
	ended, ender *os.File
}

func newTurn() (*turn, error) {
	ended, ender, err := os.Pipe()
	return &turn{ended: ended, ender: ender}, err
}

// read waits with select, since poll does not work on a macOS terminal.
func (t *turn) read() ([]byte, error) {
	ended := int(t.ended.Fd())
	for {
		var ready unix.FdSet
		ready.Set(syscall.Stdin)
		ready.Set(ended)
		_, err := unix.Select(ended+1, &ready, nil, nil, nil)
		if err == nil && ready.IsSet(ended) {
			return nil, errTurnOver
		}
		typed, count := make([]byte, 4096), 0
		if err == nil {
			count, err = unix.Read(syscall.Stdin, typed)
		}
		switch {
		case errors.Is(err, unix.EINTR), errors.Is(err, unix.EAGAIN):
		case err != nil:
			return nil, err
		case count == 0:
			return nil, io.EOF
		default:
			return typed[:count], nil
		}
	}
}

func (t *turn) end() { t.ender.Close() }

func (t *turn) close() {
	t.end()
	t.ended.Close()
}
