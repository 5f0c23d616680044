package classroom

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/checks"
	"terrarium/runtime/internal/classroom/mutants"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/words"
)

// mostMutants keeps the wait short for a long solution.
const mostMutants = 300

// Advise tries small wrong versions of a verified assignment's solution, and lists those that its
// checks do not catch.
func Advise(a *assignment.Assignment, options checks.Options, log io.Writer) error {
	options.Hidden = true
	suite, err := checks.Load(a, options)
	if err != nil {
		return err
	}
	var all []mutants.Mutant
	for _, file := range slices.Sorted(maps.Keys(a.Solution)) {
		if _, replaced := a.Support[file]; !replaced {
			all = append(all, mutants.Of(file, a.Solution[file])...)
		}
	}
	var uncaught, ungraded [][]string
	tried := min(len(all), mostMutants)
	for i := range tried {
		mutant, files := all[i*len(all)/tried], maps.Clone(a.Solution)
		files[mutant.File] = mutant.Text()
		row := []string{fmt.Sprintf("%s:%d", mutant.File, mutant.Line), mutant.String()}
		if failure := suite.FindFailure(files); failure == nil {
			uncaught = append(uncaught, row)
		} else if failure.Status == result.GraderError {
			ungraded = append(ungraded, append(row, fmt.Sprintf("(breaks %q)", failure.Name)))
		}
	}
	versions := words.Count(tried, "small wrong version") + " of the solution"
	if tried < len(all) {
		versions += fmt.Sprintf(" (picked evenly from %d)", len(all))
	}
	list := func(rows [][]string, advice string) {
		if len(rows) > 0 {
			fmt.Fprintf(log, "\n%s\n%s\n\n", words.Wrap(advice, 80), words.Printable(words.Indent(words.Table(rows, 2), "  ")))
		}
	}
	if tried > 0 && len(uncaught) == 0 {
		fmt.Fprintln(log, "ok  full marks go to none of", versions)
	}
	list(uncaught, fmt.Sprintf("Advice: full marks still go to %d of %s. If one of these is really wrong, add a check that it fails:", len(uncaught), versions))
	list(ungraded, "Advice: these wrong versions cause an error in a check, which would leave a student ungraded. Allow for nil and for the wrong type:")
	return nil
}
