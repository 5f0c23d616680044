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

func (g *Grader) grade(ctx context.Context, worker *pool.Worker, submission *download.Submission) result.Student {
	work := submission.Read(g.setup.Assignment.Starter, g.setup.Assignment.Support)
	student := result.Student{Name: submission.Student, ID: submission.ID, Late: submission.Late, Notes: work.Notes}
	if len(work.Files) > 0 && !work.Unreadable {
		student.Outcomes, student.Fingerprint = worker.Check(ctx, work.Files), likeness.Fingerprint(work.Files)
		return student
	}
	status := result.Missing
	if work.Unreadable {
		status = result.Unreadable
	}
	for _, check := range g.checks {
		student.Outcomes = append(student.Outcomes, result.Outcome{Check: check, Status: status})
	}
	return student
}

// Class says whom to grade, and where the results go.
type Class struct {
	Submissions []*download.Submission
	Out         string
	Sheet       *roster.Sheet // may be nil
	Examples    fs.FS         // scripts that the students could have copied
	Workers     int
	Progress    func() // called by any goroutine after each student
}

// Grade writes a class's results. If ctx ends first, it leaves the folder as it was.
func (g *Grader) Grade(ctx context.Context, class Class) (*report.Summary, error) {
	a := g.setup.Assignment
	results, err := report.New(class.Out, report.Heading{
		Name: a.Name, Title: a.Title, Seed: g.setup.Options.Seed, Checks: g.checks, Known: knownCode(a, class.Examples),
	})
	if err != nil {
		return nil, err
	}
	defer results.Discard()
	if err := g.inOrder(ctx, class, results.Add); err != nil {
		return nil, err
	}
	var filling *roster.Filling
	if class.Sheet != nil {
		marks := make([]roster.Mark, len(results.Rows))
		for i, row := range results.Rows {
			marks[i] = roster.Mark{Submission: class.Submissions[i], Score: row.Score, Graded: row.Graded}
		}
		filling = new(class.Sheet.Fill(marks, results.Maximum))
	}
	return &results.Summary, results.Finish(class.Sheet, filling)
}

// inOrder grades on all workers at once, and delivers the students in the order of the list.
func (g *Grader) inOrder(ctx context.Context, class Class, deliver func(result.Student) error) error {
	type ticket struct {
		*download.Submission
		graded chan result.Student
	}
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	toGrade, toDeliver := make(chan ticket), make(chan ticket, mostWaiting+class.Workers)
	for range min(class.Workers, len(class.Submissions)) {
		running.Go(func() {
			worker := g.newWorker()
			defer worker.Close()
			for t := range toGrade {
				t.graded <- g.grade(ctx, worker, t.Submission)
				class.Progress()
			}
		})
	}
	running.Go(func() {
		defer close(toGrade)
		defer close(toDeliver)
		for _, submission := range class.Submissions {
			t := ticket{submission, make(chan result.Student, 1)}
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
