//go:build !js

package worlds

import (
	"bufio"
	"context"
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
func ScriptInput(scripts *engine.Engine) io.Reader {
	// It listens from the start, since Ctrl-C may come between the question and the wait.
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(interrupted, stop) // a second Ctrl-C ends the process
	return &scriptInput{scripts: scripts, interrupted: interrupted.Done()}
}

type scriptInput struct {
	scripts     *engine.Engine
	interrupted <-chan struct{}
	text        io.Reader
}

func (in *scriptInput) Read(into []byte) (int, error) {
	_ = in.scripts.Config.Out.(scriptOutput).Flush() // a failure stays in the writer, and the last flush returns it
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
	case <-in.interrupted:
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
