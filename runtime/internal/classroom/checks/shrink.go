package checks

import (
	"cmp"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
)

// Shrinking stops after this many worlds, or this much of the student's work, whichever comes first.
const mostShrinks, shrinkingBudget = 400, 5_000_000

// judge compares a finished run with the solution's. It returns nil, or a failure and the step or try
// that shows it (0 if no one does).
type judge func(t trial.Trial, want, got *trial.Answer) (failure *result.Outcome, step int)

// compare runs a trial, and if that fails ends the check with the smallest world that fails alike.
func (n *session) compare(a arguments, t trial.Trial, verdict judge) {
	student := n.runner(a)
	want, err := n.suite.oracle.ask(t)
	if err != nil {
		n.end(a.LState, graderError("%v", err))
	}
	try := func(t trial.Trial, want *trial.Answer) attempt {
		got, err := student.Run(t)
		t.UsesRandom = student.UsedRandom()
		tried := attempt{Trial: t, want: want, got: got}
		if err != nil {
			tried.failure, tried.step = n.trialFailed(t, got, err), len(got.Film)
		} else if tried.failure, tried.step = verdict(t, want, got); tried.failure != nil {
			tried.failure.Printed = student.Printed()
		}
		if tried.failure != nil && tried.failure.Status == result.Wrong && len(t.Keys) > 0 {
			first, rest, _ := strings.Cut(tried.failure.Message, "\n")
			tried.failure.Mistake = cmp.Or(tried.failure.Mistake, withoutNumbers(first))
			tried.failure.Message = strings.TrimSpace(describeKeys(t.Keys, tried.step) + " " + first + "\n" + rest)
		}
		return tried
	}
	shown := try(t, want)
	if shown.failure == nil {
		if n.suite.oracle.recordsSmaller && t.World != nil && !t.Whole {
			n.suite.oracle.recordSmaller(t)
		}
		return
	}
	if t.World != nil && !t.Whole && n.worthShrinking(shown.failure) {
		tried, limit := 0, student.Spent()+shrinkingBudget
		fails := func(smaller trial.Trial) bool {
			if tried++; tried > mostShrinks || student.Spent() > limit {
				return false
			}
			want, err := n.suite.oracle.ask(smaller)
			if err != nil {
				return false
			}
			found := try(smaller, want)
			if found.failure == nil || found.failure.Status != result.Wrong || found.failure.Mistake != shown.failure.Mistake ||
				found.failure.FailedAt != shown.failure.FailedAt {
				return false
			}
			shown = found
			return true
		}
		if shown.step > 0 && t.Steps > 0 {
			t.Steps = shown.step
			if later, ok := lastStepOnly(t, want); ok && fails(later) {
				t = later
			}
		}
		shrink(t, fails)
	}
	if n.suite.options.ExplainAll && len(n.mistakes) == 0 && shown.failure.Status == result.Wrong && !n.verdictsOnly {
		shown.addRun()
		shown.addLines(n.suite.runner(n.files))
	}
	if shown.Function == "" && shown.Steps+shown.Tries > 0 {
		shown.failure.Steps = min(cmp.Or(shown.step, shown.Steps), max(shown.Steps, 1))
	}
	n.end(a.LState, shown.failure)
}

// worthShrinking leaves out what nobody will be shown, and code that a limit stops, which is too
// slow to run again and again.
func (n *session) worthShrinking(failure *result.Outcome) bool {
	isNewMistake := n.suite.options.ExplainAll && !n.hidden && (failure.Mistake == "" || !n.mistakes[failure.Mistake])
	return failure.Status == result.Wrong && !n.verdictsOnly && (len(n.mistakes) == 0 || isNewMistake)
}

// lastStepOnly starts from the world before the last step, which shows the same mistake in an
// actor that remembers nothing.
func lastStepOnly(t trial.Trial, want *trial.Answer) (trial.Trial, bool) {
	if t.Steps < 2 || !t.World.IsPlain() || len(t.Keys) > 0 || !want.Film[t.Steps-1].IsPlain() {
		return t, false
	}
	world := want.Film[t.Steps-1]
	world.Actors = slices.Clone(world.Actors)
	for i := range world.Actors {
		actor := &world.Actors[i]
		if actor.Color = ""; actor.Number == 0 {
			continue
		}
		placed := t.World.Actors[actor.Number-1]
		if first, _ := want.Film[0].Numbered(actor.Number); first.Direction != placed.Direction {
			return t, false // the class chooses its own direction, so no other is a fair start
		}
		actor.Arguments, actor.Color = placed.Arguments, placed.Color
	}
	t.World, t.Steps = &world, 1
	return t, true
}

// A check that places no more actors than this has placed each on purpose, and its name and hint
// speak of them.
const mostHandPlaced = 3

// shrink takes away actors, the numbers of layers, and then empty rows and columns, for as long as the trial still fails.
func shrink(t trial.Trial, fails func(trial.Trial) bool) trial.Trial {
	needsSubject := slices.ContainsFunc(t.World.Actors, trial.Actor.Scripted)
	placed := countPlaced(*t.World)
	accept := func(world trial.World) bool {
		if placed <= mostHandPlaced && countPlaced(world) < placed {
			return false
		}
		smaller := t
		if smaller.World = &world; needsSubject && !slices.ContainsFunc(world.Actors, trial.Actor.Scripted) || !fails(smaller) {
			return false
		}
		t = smaller
		return true
	}
	// A call's other arguments may be places, which cropping would move off the grid.
	canCrop := t.World.Rows > 0 && len(t.Arguments) <= 1 && t.World.IsPlain()
	for progress := true; progress; {
		progress = false
		for size := len(t.World.Actors); size > 0; size /= 2 {
			for from := 0; from < len(t.World.Actors); {
				if world, ok := without(*t.World, from, size); ok && accept(world) {
					progress = true
				} else {
					from += size
				}
			}
		}
		for layer := range t.World.Layers {
			for size := len(t.World.Layers[layer].Cells); size > 0; size /= 2 {
				for from := 0; from < len(t.World.Layers[layer].Cells); {
					if accept(zeroed(*t.World, layer, from, size)) {
						progress = true
					} else {
						from += size
					}
				}
			}
		}
		for side := 0; side < 4 && canCrop; side++ {
			for by := max(t.World.Rows, t.World.Cols) / 2; by > 0; {
				if world, ok := crop(*t.World, side, by); ok && accept(world) {
					progress = true
				} else {
					by /= 2
				}
			}
		}
	}
	return t
}

// countPlaced leaves out the actors that came during a run.
func countPlaced(world trial.World) (placed int) {
	for _, actor := range world.Actors {
		placed += min(actor.Number, 1)
	}
	return placed
}

// without removes a run of actors. A scripted one goes only by itself.
func without(world trial.World, from, size int) (trial.World, bool) {
	var kept []trial.Actor
	for i, actor := range world.Actors {
		if i < from || i >= from+size || size > 1 && actor.Scripted() {
			kept = append(kept, actor)
		}
	}
	smaller := world
	smaller.Actors = kept
	return smaller, len(kept) < len(world.Actors)
}

// zeroed sets a run of a layer's numbers to 0.
func zeroed(world trial.World, layer, from, size int) trial.World {
	cells := world.Layers[layer].Cells
	world.Layers = slices.Clone(world.Layers)
	world.Layers[layer].Cells = slices.Concat(cells[:from], cells[min(from+size, len(cells)):])
	return world
}

// crop cuts rows or columns off the bottom, right, top or left. It refuses to cut off an actor, since
// the edge would take over from a rock, and the world would show another case.
func crop(world trial.World, side, by int) (trial.World, bool) {
	var cut [4]int
	cut[side] = by
	cropped := trial.World{Rows: world.Rows - cut[0] - cut[2], Cols: world.Cols - cut[1] - cut[3]}
	for _, actor := range world.Actors {
		actor.Row, actor.Col = actor.Row-cut[2], actor.Col-cut[3]
		if actor.Row >= 0 && actor.Row < cropped.Rows && actor.Col >= 0 && actor.Col < cropped.Cols {
			cropped.Actors = append(cropped.Actors, actor)
		}
	}
	return cropped, cropped.Rows > 0 && cropped.Cols > 0 && len(cropped.Actors) == len(world.Actors)
}
