//go:build !js

package worlds

import (
	"bufio"
	"os"
	"os/signal"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/prompt/console"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/words"
)

// WithEngine gives work an engine that prints to standard output and that Ctrl-C stops.
func (sh *Shell) WithEngine(work func(*engine.Engine) error) error {
	out := newScriptOutput()
	config := sh.EngineConfig(out)
	config.Report = func(d *diagnose.Diagnostic) {
		_ = out.Flush() // a failure stays in the writer, and the last flush returns it
		PrintDiagnostic(d)
	}
	scripts := engine.New(config)
	for _, skipped := range scripts.Definitions.Skipped() {
		PrintDiagnostic(skipped)
	}
	defer StopOnInterrupt(scripts)()

	err := work(scripts)
	if flushErr := out.Flush(); err == nil {
		return flushErr
	}
	return err
}

// StopOnInterrupt makes Ctrl-C stop an engine's script, until end is called.
func StopOnInterrupt(scripts *engine.Engine) (end func()) {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	go func() {
		if _, interrupted := <-interrupts; interrupted {
			signal.Stop(interrupts) // a second Ctrl-C ends the process, whatever it is doing
			scripts.Interrupt()
		}
	}()
	return func() { signal.Stop(interrupts); close(interrupts) }
}

// scriptOutput is standard output as scripts get it: buffered and exact for a pipe or a file, and
// at once and as harmless text for a terminal.
type scriptOutput struct {
	buffer     *bufio.Writer
	toTerminal bool
}

func newScriptOutput() scriptOutput {
	return scriptOutput{bufio.NewWriterSize(os.Stdout, 16<<10), console.IsTerminal(os.Stdout)}
}

func (o scriptOutput) Write(text []byte) (int, error) {
	if !o.toTerminal {
		return o.buffer.Write(text)
	}
	_, err := os.Stdout.WriteString(words.Printable(string(text)))
	return len(text), err
}

func (o scriptOutput) Flush() error { return o.buffer.Flush() }
