// Package classroom grades a class, verifies an assignment and packs one for Gradescope. The
// packages below it each hold one step of that.
package classroom

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/checks"
	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/likeness"
	"terrarium/runtime/internal/classroom/pool"
	"terrarium/runtime/internal/classroom/report"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/roster"
	"terrarium/runtime/internal/scripts/loader"
)

// mostWaiting is how far the workers may get ahead of one slow submission.
const mostWaiting = 128

// Grader grades submissions for one assignment.
type Grader struct {
	setup   pool.Setup
	checks  []result.Check
	command []string
}

// NewGrader refuses an assignment that its own solution fails, since its marks would mean nothing.
// command starts a child process that calls pool.Serve.
func NewGrader(a *assignment.Assignment, options checks.Options, command []string) (*Grader, error) {
	options.Hidden, options.ExplainAll = true, true
	suite, err := checks.Load(a, options)
	if err != nil {
		return nil, err
	}
	if failure := suite.RunAll(a.Solution).FirstFailure(); failure != nil {
		return nil, checks.SolutionFails(*failure)
	}
	forChildren := *a
	forChildren.Handouts = nil
	return &Grader{pool.Setup{Assignment: &forChildren, Options: options}, suite.Checks, command}, nil
}

func (g *Grader) newWorker() *pool.Worker {
	return &pool.Worker{Command: g.command, Setup: g.setup, Checks: g.checks, Patience: pool.Patience}
}

// check puts a student's work to the checks.
func (g *Grader) check(ctx context.Context, worker *pool.Worker, student *result.Student, work download.Work) {
	switch student.Notes = work.Notes; {
	case work.Unreadable:
		student.Outcomes = unchecked(g.checks, result.Unreadable)
	case len(work.Files) == 0:
		student.Outcomes = unchecked(g.checks, result.Missing)
	default:
		student.Outcomes, student.Fingerprint = worker.Check(ctx, work.Files), likeness.Fingerprint(work.Files)
		student.Code = work.Files
	}
}

func unchecked(checks []result.Check, status result.Status) (outcomes []result.Outcome) {
	for _, check := range checks {
		outcomes = append(outcomes, result.Outcome{Check: check, Status: status})
	}
	return outcomes
}

func (g *Grader) read(submission *download.Submission) download.Work {
	return submission.Read(g.setup.Assignment.Starter, g.setup.Assignment.Support)
}

// Class says whom to grade, and where the results go.
type Class struct {
	Download  *download.Download
	Out       string
	Sheet     *roster.Sheet // may be nil
	KeepMarks bool          // those that the sheet already has
	Only      string        // the one student to grade again, or ""
	Deadline
	Examples fs.FS // scripts that the students could have copied
	Workers  int
}

// Grade writes a class's results. If ctx ends first, it leaves the folder as it was. Any goroutine
// may call progress, once after each submission.
func (g *Grader) Grade(ctx context.Context, plan *Plan, progress func()) (*report.Summary, error) {
	a := g.setup.Assignment
	results, err := report.New(plan.Out, report.Heading{
		Name: a.Name, Title: a.Title, Seed: g.setup.Options.Seed, Checks: g.checks, Known: knownCode(a, plan.Examples),
	}, plan.terms)
	if err != nil {
		return nil, err
	}
	defer results.Discard()
	complete := func(ctx context.Context, worker *pool.Worker, entry report.Entry) report.Entry {
		if submission := plan.submissions[entry.Name]; submission != nil {
			work := g.read(submission)
			g.check(ctx, worker, &entry.Student, work)
			entry.Choices, entry.Upload = work.Choices, work.Upload
			plan.judgeLateness(&entry, submission, work)
			progress()
		}
		return entry
	}
	if err := g.inOrder(ctx, plan, complete, results.Add); err != nil {
		return nil, err
	}
	return &results.Summary, results.Finish(plan.Sheet, plan.KeepMarks)
}

// inOrder completes entries on all workers at once, and delivers them in the order of the plan.
func (g *Grader) inOrder(ctx context.Context, plan *Plan, complete func(context.Context, *pool.Worker, report.Entry) report.Entry, deliver func(report.Entry) error) error {
	type ticket struct {
		report.Entry
		graded chan report.Entry
	}
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	toGrade, toDeliver := make(chan ticket), make(chan ticket, mostWaiting+plan.Workers)
	for range min(plan.Workers, plan.ToGrade) {
		running.Go(func() {
			worker := g.newWorker()
			defer worker.Close()
			for t := range toGrade {
				t.graded <- complete(ctx, worker, t.Entry)
			}
		})
	}
	running.Go(func() {
		defer close(toGrade)
		defer close(toDeliver)
		for _, entry := range plan.entries {
			t := ticket{entry, make(chan report.Entry, 1)}
			select {
			case toDeliver <- t:
				toGrade <- t
			case <-ctx.Done():
				return
			}
		}
	})
	for t := range toDeliver {
		if err := deliver(<-t.graded); err != nil || ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
	}
	return ctx.Err()
}

func knownCode(a *assignment.Assignment, examples fs.FS) map[string]string {
	known := map[string]string{likeness.Fingerprint(a.Solution): "the solution"}
	scripts := loader.Read(examples).Scripts
	for _, name := range slices.Sorted(maps.Keys(scripts)) {
		known[likeness.Fingerprint(map[string]string{name: scripts[name]})] = "the example " + name
	}
	known[likeness.Fingerprint(a.Starter)] = "the starter"
	return known
}
