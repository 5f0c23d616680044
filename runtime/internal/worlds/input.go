//go:build !js

package worlds

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/signal"
	"unicode/utf8"

	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/scripts/engine"
)

// ScriptInput is standard input for a script that WithEngine runs. It shows what the script has
// written before it waits, and Ctrl-C ends the wait.
func ScriptInput(scripts *engine.Engine) io.Reader { return &scriptInput{scripts: scripts} }

type scriptInput struct {
	scripts *engine.Engine
	text    io.Reader
}

func (in *scriptInput) Read(into []byte) (int, error) {
	_ = in.scripts.Config.Out.(scriptOutput).Flush() // a failure stays in the writer, and the last flush returns it
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	var count int
	done := make(chan error, 1)
	go func() {
		var err error
		count, err = in.open().Read(into)
		done <- err
	}()
	select {
	case err := <-done:
		return count, err
	case <-interrupts:
		in.scripts.Interrupt()
		return 0, errors.New("the question was not answered")
	}
}

func (in *scriptInput) open() io.Reader {
	if in.text == nil {
		stdin := bufio.NewReader(os.Stdin)
		// Looking for a byte order mark takes three bytes, and a first answer may be shorter.
		if first, err := stdin.Peek(1); err != nil || first[0] < utf8.RuneSelf {
			in.text = stdin
		} else {
			in.text = files.NewReader(stdin)
		}
	}
	return in.text
}
