package checks

import (
	"reflect"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
	"terrarium/stdlib/grid"
)

// attempt is one trial of the student's code, and how it was judged.
type attempt struct {
	trial.Trial
	want, got *trial.Answer
	failure   *result.Outcome // nil if it passed
	// step is the step or try that failed, or 0 if no one of them did.
	step int
}

// addRun gives a failure both runs, for the class report to play.
func (a attempt) addRun() {
	last := min(len(a.got.Film), len(a.want.Film)) - 1
	if a.step > 0 {
		last = min(last, a.step)
	}
	isStill := func(film []trial.World) bool {
		return distance(film[last], film[last-1], focus{colors: true}) == 0
	}
	for a.step == 0 && last > 1 && isStill(a.want.Film) && isStill(a.got.Film) {
		last--
	}
	if a.Steps == 0 || last < 1 {
		return
	}
	first := max(0, last+1-result.MostMoments)
	if a.step == 0 {
		first, last = 0, last-first // with no failing step, the start says the most
	}
	var frames []frame
	for step := first; step <= last; step++ {
		frames = append(frames, frame{world: a.want.Film[step]}, frame{world: a.got.Film[step]})
	}
	var drawn result.Outcome
	illustrate(&drawn, a.Trial, frames...)
	if last == a.step {
		copy(drawn.Boards[len(drawn.Boards)-2:], a.failure.Boards[len(a.failure.Boards)-2:]) // these have the marks
	}
	for i := 0; i < len(drawn.Boards); i += 2 {
		a.failure.Run = append(a.failure.Run, result.Moment{Step: first + i/2, Expected: drawn.Boards[i].Picture, Got: drawn.Boards[i+1].Picture})
	}
}

// addLines runs the failing trial again in a new state, to see which lines made the mistake.
func (a attempt) addLines(student *trial.Runner) {
	const mostWatched = 8
	t, film := a.Trial, a.got.Film
	switch {
	case t.Function != "":
	case a.step == 0:
		return
	case t.Tries > 0:
		t.Seed, t.Tries, t.Steps = t.Seed+uint64(a.step-1), 0, 1
		film = append(film[:min(1, len(film)):min(1, len(film))], film[min(a.step, len(film)):min(a.step+1, len(film))]...)
	default:
		t.Steps, film = a.step, film[:min(len(film), a.step+1)]
	}
	var cells []grid.Location
	if boards := a.failure.Boards; len(boards) > 0 {
		marks := boards[len(boards)-1].Picture.Marks
		for _, mark := range marks[:min(len(marks), mostWatched)] {
			cells = append(cells, grid.Location(mark.Cell))
		}
	}
	again, blame := student.RunWatching(t, cells)
	if !reflect.DeepEqual(again.Film, film) || !reflect.DeepEqual(again.Results, a.got.Results) {
		return // the mistake depends on an earlier round, so these lines are not its own
	}
	if a.failure.Ran = blame.Ran; a.failure.Raised {
		return
	}
	if a.failure.FailedAt = blame.Changed; t.Function != "" && len(cells) == 0 && !reflect.DeepEqual(a.got.Results, a.want.Results) {
		a.failure.FailedAt = blame.Last
	}
}
