package harness

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"
)

const endOfAnswer = "<<end of answer>>"

// Prompt is Terrarium's prompt with piped input.
type Prompt struct {
	Command *exec.Cmd
	t       testing.TB
	in      io.WriteCloser
	out     *bufio.Reader
	errs    sharedText
	// errsRead is how far AwaitNextError has come.
	errsRead int
}

type sharedText struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (s *sharedText) Write(text []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.text.Write(text)
}

// Prompt starts a prompt on the desk. It ends with the test, unless Close ends it sooner.
func (d *Desk) Prompt(args ...string) *Prompt {
	d.t.Helper()
	p := &Prompt{Command: d.Command(args...), t: d.t}
	p.Command.Stderr = &p.errs
	in, inErr := p.Command.StdinPipe()
	out, outErr := p.Command.StdoutPipe()
	if inErr != nil || outErr != nil {
		d.t.Fatal(inErr, outErr)
	}
	if err := p.Command.Start(); err != nil {
		d.t.Fatal(err)
	}
	p.in, p.out = in, bufio.NewReader(out)
	d.t.Cleanup(p.Close)
	return p
}

// Close ends the input and waits for Terrarium to leave.
func (p *Prompt) Close() {
	p.in.Close()
	_ = p.Command.Wait() // it has been killed if the test is over
}

// Type sends entries and does not wait for an answer.
func (p *Prompt) Type(entries ...string) {
	p.t.Helper()
	if _, err := fmt.Fprintln(p.in, strings.Join(entries, "\n")); err != nil {
		p.t.Fatalf("the prompt has ended: %v\n%s", err, p.Errors())
	}
}

// Ask sends entries, and returns what they wrote to standard output, less the last line break.
func (p *Prompt) Ask(entries ...string) string {
	p.t.Helper()
	p.Type(append(entries, `print("`+endOfAnswer+`")`)...)
	return p.AwaitLine(endOfAnswer)
}

// AwaitLine reads standard output up to a line with that ending, and returns the lines before it.
func (p *Prompt) AwaitLine(ending string) string {
	p.t.Helper()
	var answer strings.Builder
	for {
		line, err := p.out.ReadString('\n')
		if err != nil {
			p.t.Fatalf("the prompt ended: %v\n%s", err, p.Errors())
		}
		if strings.HasSuffix(line, ending+"\n") {
			return strings.TrimSuffix(answer.String(), "\n")
		}
		answer.WriteString(line)
	}
}

// Expect requires an entry's answer.
func (p *Prompt) Expect(entry, want string) {
	p.t.Helper()
	if got := p.Ask(entry); got != want {
		p.t.Fatalf("%s gives %q, want %q\n%.3000s", entry, got, want, p.Errors())
	}
}

// Await repeats an entry until it gives the answer.
func (p *Prompt) Await(entry, want string) {
	p.t.Helper()
	eventually(func() bool { return p.Ask(entry) == want })
	p.Expect(entry, want)
}

// AwaitError waits for some text on standard error.
func (p *Prompt) AwaitError(text string) {
	p.t.Helper()
	if !eventually(func() bool { return strings.Contains(p.Errors(), text) }) {
		p.t.Fatalf("standard error lacks %q:\n%s", text, p.Errors())
	}
}

// AwaitNextError is AwaitError for text that comes after whatever it last found.
func (p *Prompt) AwaitNextError(text string) {
	p.t.Helper()
	if !eventually(func() bool { return strings.Contains(p.Errors()[p.errsRead:], text) }) {
		p.t.Fatalf("standard error lacks %q:\n%s", text, p.Errors()[p.errsRead:])
	}
	p.errsRead += strings.Index(p.Errors()[p.errsRead:], text) + len(text)
}

// Errors returns all that has been written to standard error so far.
func (p *Prompt) Errors() string {
	p.errs.mutex.Lock()
	defer p.errs.mutex.Unlock()
	return p.errs.text.String()
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(Patience / 3); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
