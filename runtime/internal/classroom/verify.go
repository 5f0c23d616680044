package classroom

import (
	"errors"
	"fmt"
	"io"
	"reflect"

	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/checks"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/words"
)

// Verify proves an assignment sound, and logs what it has proved and what the checks print.
func Verify(a *assignment.Assignment, options checks.Options, log io.Writer) error {
	proved := func(fact string) { fmt.Fprintln(log, "ok ", fact) }
	options.Hidden = true
	suite, err := checks.Load(a, options)
	if err != nil {
		return err
	}
	suite.Out = log
	solved := suite.RunAll(a.Solution)
	suite.Out = nil
	if failure := solved.FirstFailure(); failure != nil {
		return checks.SolutionFails(*failure)
	}
	hidden := 0
	for _, check := range suite.Checks {
		if check.Hidden {
			hidden++
		}
	}
	_, maximum := solved.Score()
	proved(fmt.Sprintf("the solution passes %s (%d hidden), for %s", words.Count(len(suite.Checks), "check"), hidden, words.Count(maximum, "point")))

	started := suite.RunAll(a.Starter)
	if err := judgeStarter(started); err != nil {
		return err
	}
	score, _ := started.Score()
	proved(fmt.Sprintf("the starter fails, with %v of %v", score, maximum))

	again, err := checks.Load(a, options)
	if err != nil {
		return err
	}
	if !reflect.DeepEqual(again.RunAll(a.Starter), started) || !reflect.DeepEqual(again.RunAll(a.Solution), solved) {
		return errors.New("a second run gave another result, so the marks could not be trusted")
	}
	proved("a second run gives the same result")

	recording, err := checks.Record(a, options, false)
	if err != nil {
		return err
	}
	handedOut := *a
	handedOut.Solution, handedOut.Hidden, handedOut.Recording = nil, "", recording
	if again, err = checks.Load(&handedOut, options); err != nil {
		return err
	}
	if failure := again.RunAll(a.Solution).FirstFailure(); failure != nil {
		return fmt.Errorf("in a student's copy, %w", checks.SolutionFails(*failure))
	}
	proved("a student's copy works without the solution")
	return nil
}

func judgeStarter(started result.Student) error {
	for _, outcome := range started.Outcomes {
		if outcome.Status == result.GraderError {
			return fmt.Errorf("the check %q breaks on the starter, so students could go ungraded:\n%s", outcome.Name, words.Indent(outcome.Message, "  "))
		}
	}
	if first := started.FirstFailure(); first == nil || first.Hidden {
		return errors.New("the starter passes every visible check, so it leaves the students nothing to do")
	}
	return nil
}
