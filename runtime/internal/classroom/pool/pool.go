// Package pool checks submissions in child processes. The sandbox should stop any script; a child
// is the backstop for the day that it does not, since it can be killed at the cost of one check.
package pool

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"

	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/checks"
	"terrarium/runtime/internal/classroom/result"
)

// Patience is how long one check may take. Budgets end every honest or endless script long before.
const Patience = 2 * time.Minute

// mostServed is how many submissions one child checks, so that its caches never add up.
const mostServed = 150

// Setup is the first message to a child. Jobs follow, and it answers each with an Outcome a check.
type Setup struct {
	Assignment *assignment.Assignment
	Options    checks.Options
}

type job struct {
	Files     map[string]string
	Positions []int
}

// Serve is the whole life of a child. It ends when the parent closes its input, or dies.
func Serve(in io.Reader, out io.Writer) error {
	requests, replies := gob.NewDecoder(in), gob.NewEncoder(out)
	var setup Setup
	if err := requests.Decode(&setup); err != nil {
		return err
	}
	suite, err := checks.Load(setup.Assignment, setup.Options)
	for err == nil {
		var next job
		if err = requests.Decode(&next); err == nil {
			suite.Run(next.Files, func(o result.Outcome) { err = errors.Join(err, replies.Encode(o)) }, next.Positions...)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// Worker hands submissions to a child, and replaces the child if it dies.
type Worker struct {
	// Command is a program that calls Serve, with its arguments.
	Command  []string
	Setup    Setup
	Checks   []result.Check
	Patience time.Duration

	child *child
}

type child struct {
	process  *exec.Cmd
	requests *gob.Encoder
	replies  *gob.Decoder
	errors   firstWords
	tooSlow  atomic.Bool
	served   int
}

// Check returns an outcome for each check, whatever becomes of the child.
func (w *Worker) Check(ctx context.Context, files map[string]string) []result.Outcome {
	var outcomes []result.Outcome
	retried := -1
	for len(outcomes) < len(w.Checks) {
		err := w.resume(ctx, files, &outcomes)
		if err == nil {
			break
		}
		lost := w.endFailedChild(err)
		// What a child died of may have had nothing to do with this student.
		if at := len(outcomes); retried != at && lost.Status == result.GraderError {
			retried = at
			continue
		}
		lost.Check, lost.Mistake = w.Checks[len(outcomes)], lost.Message
		outcomes = append(outcomes, lost)
	}
	if w.child != nil {
		if w.child.served++; w.child.served == mostServed {
			w.Close()
		}
	}
	return outcomes
}

// resume asks for the outcomes that are still missing.
func (w *Worker) resume(ctx context.Context, files map[string]string, outcomes *[]result.Outcome) error {
	if w.child == nil {
		if err := w.start(ctx); err != nil {
			return err
		}
	}
	c, next := w.child, job{Files: files}
	for at := len(*outcomes); at < len(w.Checks); at++ {
		next.Positions = append(next.Positions, at)
	}
	alarm := time.AfterFunc(w.Patience, func() {
		c.tooSlow.Store(true)
		c.process.Process.Kill()
	})
	defer alarm.Stop()
	if err := c.requests.Encode(next); err != nil {
		return err
	}
	for range next.Positions {
		var outcome result.Outcome
		if err := c.replies.Decode(&outcome); err != nil {
			return err
		}
		*outcomes = append(*outcomes, outcome)
		alarm.Reset(w.Patience)
	}
	return nil
}

func (w *Worker) start(ctx context.Context) error {
	c := &child{process: exec.CommandContext(ctx, w.Command[0], w.Command[1:]...)}
	c.process.Stderr = &c.errors
	in, err := c.process.StdinPipe()
	if err != nil {
		return err
	}
	out, err := c.process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := c.process.Start(); err != nil {
		return err
	}
	c.requests, c.replies, w.child = gob.NewEncoder(in), gob.NewDecoder(out), c
	return c.requests.Encode(w.Setup)
}

// endFailedChild ends a child that has failed, and tells whose fault that was.
func (w *Worker) endFailedChild(cause error) result.Outcome {
	c := w.child
	if c == nil {
		return result.Outcome{Status: result.GraderError, Message: fmt.Sprintf("the grader could not start a process: %v", cause)}
	}
	w.Close()
	words := c.errors.text.String()
	switch {
	case c.tooSlow.Load():
		return result.Outcome{Status: result.Stopped, Message: fmt.Sprintf("stopped: the check was still running after %v", w.Patience)}
	case strings.Contains(words, "out of memory"), strings.Contains(words, "cannot allocate memory"), strings.Contains(words, "stack exceeds"):
		return result.Outcome{Status: result.Stopped, Message: "stopped: the code used up the grader's memory"}
	}
	headline, _, _ := strings.Cut(words, "\n")
	return result.Outcome{Status: result.GraderError, Message: strings.TrimSpace(fmt.Sprintf("the grader's process ended (%v) %s", c.process.ProcessState, headline))}
}

// Close ends the child.
func (w *Worker) Close() {
	if w.child != nil {
		// Either may fail, but only because the child has ended already.
		w.child.process.Process.Kill()
		w.child.process.Wait()
		w.child = nil
	}
}

// firstWords keeps the start of a child's standard error.
type firstWords struct{ text strings.Builder }

func (f *firstWords) Write(text []byte) (int, error) {
	const most = 1000
	f.text.Write(text[:min(len(text), most-f.text.Len())])
	return len(text), nil
}
