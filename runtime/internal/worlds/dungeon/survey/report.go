package survey

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/words"
	"terrarium/stdlib/dungeon"
)

// Report is the outcome of a survey.
type Report struct {
	plan    Plan
	samples []sample
}

// fault is one kind of thing that went wrong.
type fault struct {
	name      string
	seeds     int
	firstSeed uint64
	example   string
}

func (r *Report) faults() []fault {
	var faults []fault
	count := func(name string, i int, example string) {
		at := slices.IndexFunc(faults, func(f fault) bool { return f.name == name })
		if at < 0 {
			at, faults = len(faults), append(faults, fault{name, 0, r.plan.Recipe.Seed + uint64(i), example})
		}
		faults[at].seeds++
	}
	for i, s := range r.samples {
		if s.failure != nil {
			message, _, _ := strings.Cut(s.failure.Message, "\n")
			count(fmt.Sprintf("error at %s:%d", s.failure.File, s.failure.Line), i, message)
		}
		for _, problem := range s.problems {
			count(string(problem.Fault), i, problem.Text)
		}
	}
	return faults
}

// Sound reports whether no seed showed a fault.
func (r *Report) Sound() bool { return len(r.faults()) == 0 }

// Failure returns the error that ended the survey early, or else the first error, or nil.
func (r *Report) Failure() *diagnose.Diagnostic {
	if last := r.samples[len(r.samples)-1].failure; last != nil && last.Severity == diagnose.Stopped {
		return last
	}
	for _, s := range r.samples {
		if s.failure != nil {
			return s.failure
		}
	}
	return nil
}

// Maps returns the maps that the plan asked to keep.
func (r *Report) Maps() []*dungeon.Map {
	var maps []*dungeon.Map
	for _, s := range r.samples {
		if s.kept != nil {
			maps = append(maps, s.kept)
		}
	}
	return maps
}

// Write prints the report.
func (r *Report) Write(out io.Writer) error {
	var text strings.Builder
	recipe := r.plan.Recipe
	fmt.Fprintf(&text, "%s, %d by %d, seeds %d to %d\n", recipe.Generator, recipe.Width, recipe.Height, recipe.Seed, recipe.Seed+uint64(len(r.samples)-1))
	if len(r.samples) < r.plan.Seeds {
		text.WriteString("The survey ended early, because a limit stopped the script.\n")
	}
	r.writeStatistics(&text)
	r.writeFaults(&text)
	_, err := io.WriteString(out, words.Printable(text.String()))
	return err
}

func (r *Report) writeStatistics(text io.Writer) {
	made := slices.DeleteFunc(slices.Clone(r.samples), func(s sample) bool { return s.failure != nil })
	if len(made) == 0 {
		return
	}
	table := [][]string{{"", "least", "median", "most"}}
	row := func(name, unit string, measure func(sample) float64) {
		values := make([]float64, len(made))
		for i, s := range made {
			values[i] = measure(s)
		}
		slices.Sort(values)
		cell := func(i int) string { return fmt.Sprintf("%.0f%s", values[i], unit) }
		table = append(table, []string{name, cell(0), cell(len(values) / 2), cell(len(values) - 1)})
	}
	row("filled, with walls", "%", func(s sample) float64 { return s.filled })
	row("floor", "%", func(s sample) float64 { return s.floor })
	row("rooms", "", func(s sample) float64 { return float64(s.rooms) })
	row("cells in a room", "", func(s sample) float64 { return float64(s.roomSize) / float64(max(s.rooms, 1)) })
	row("dead ends", "", func(s sample) float64 { return float64(s.deadEnds) })
	fmt.Fprintf(text, "\n%s\n", words.Table(table, 3))

	different, overHalf := map[uint64]bool{}, 0
	for _, s := range made {
		if different[s.hash] = true; s.filled > 50 {
			overHalf++
		}
	}
	fmt.Fprintf(text, "\nMaps: %d. Different: %d. Over half full: %d.\n", len(made), len(different), overHalf)
}

func (r *Report) writeFaults(text io.Writer) {
	faults := r.faults()
	if len(faults) == 0 {
		fmt.Fprintln(text, "No faults.")
	}
	for _, f := range faults {
		fmt.Fprintf(text, "\n%s: %d of %d seeds, first in seed %d\n  %s\n", f.name, f.seeds, len(r.samples), f.firstSeed, f.example)
	}
}
