package checks

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
	"terrarium/runtime/internal/words"
)

// mostActorsKept bounds the oracle's memory, however many students it serves.
const mostActorsKept = 150_000

// oracle answers what the solution does in a trial: by running it, or in a student's copy from a recording.
type oracle struct {
	solution func() *trial.Runner // nil in a student's copy
	answers  map[string]*trial.Answer
	kept     int
	work     int // the size of the answers worked out for the running check
	// While recording, nothing is forgotten.
	recording, recordsSmaller bool
}

func (o *oracle) ask(t trial.Trial) (*trial.Answer, error) {
	if t.Tries > 0 {
		t.Tries = solutionTries
	}
	key := t.Key()
	if known := o.answers[key]; known != nil && (t.World == nil || len(known.Film) > t.Steps) {
		return known, nil
	}
	if o.solution == nil {
		return nil, errors.New("this copy of the assignment does not hold the solution's answer to this check; ask your teacher for a new copy")
	}
	// A new state each time keeps an answer from depending on what was asked before.
	answer, err := o.solution().Run(t)
	if err != nil {
		return nil, fmt.Errorf("the solution failed: %w", err)
	}
	o.work += size(answer)
	if t.Tries > 0 {
		countEnds(answer)
	}
	if o.kept > mostActorsKept && !o.recording {
		o.answers, o.kept = map[string]*trial.Answer{}, 0
	}
	o.answers[key] = answer
	o.kept += size(answer)
	return answer, nil
}

// size measures an answer in actors, and a few more for itself and its text.
func size(answer *trial.Answer) int {
	actors := 10 + len(answer.Results)
	if e := answer.Effects; e != nil {
		actors += (len(e.Printed) + len(trial.List(e.Arguments))) / 20
	}
	for _, world := range answer.Film {
		actors += 1 + len(world.Actors)
		for _, layer := range world.Layers {
			actors += len(layer.Cells) / 4
		}
	}
	return actors
}

// countEnds keeps each different end of the tries once, with its count.
func countEnds(answer *trial.Answer) {
	var ends []trial.World
	for _, world := range answer.Film[1:] {
		at := slices.IndexFunc(ends, func(end trial.World) bool {
			return distance(end, world, focus{colors: true})+distance(world, end, focus{colors: true}) == 0
		})
		if at < 0 {
			at, ends, answer.Counts = len(ends), append(ends, world), append(answer.Counts, 0)
		}
		answer.Counts[at]++
	}
	answer.Film = append(answer.Film[:1:1], ends...)
}

// recordSmaller asks about the worlds that shrinking passes through when a mistake needs no other
// actor, or one of the first few. A student's copy can then shrink without the solution.
func (o *oracle) recordSmaller(t trial.Trial) {
	const mostCulprits, mostWork = 4, 60_000 // a check's first worlds get the most, being the likeliest to fail
	firstMovement := func(t trial.Trial) (string, bool) {
		answer, err := o.ask(t)
		if err != nil {
			return "", false
		}
		subject := slices.IndexFunc(answer.Film[0].Actors, trial.Actor.Scripted)
		if subject < 0 || t.Steps == 0 {
			return "", true
		}
		return movement(answer.Film[0].Actors[subject], answer.Film[1]), true
	}
	original, _ := firstMovement(t)
	for culprit := 0; culprit <= min(len(t.World.Actors), mostCulprits); culprit++ {
		shrink(t, func(smaller trial.Trial) bool {
			if _, present := smaller.World.Numbered(culprit); culprit > 0 && !present || o.work > mostWork {
				return false
			}
			done, ok := firstMovement(smaller)
			return ok && done == original
		})
	}
}

// Record runs the solution through the visible checks, and keeps its answers for a student's copy.
// Those for shrinking take far longer to find than the rest.
func Record(a *assignment.Assignment, options Options, forShrinking bool) (*assignment.Recording, error) {
	options.Hidden = false
	suite, err := Load(a, options)
	if err != nil {
		return nil, err
	}
	suite.oracle.recording, suite.oracle.recordsSmaller = true, forShrinking
	if failure := suite.RunAll(a.Solution).FirstFailure(); failure != nil {
		return nil, SolutionFails(*failure)
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	err = errors.Join(json.NewEncoder(packer).Encode(suite.oracle.answers), packer.Close())
	return &assignment.Recording{Seed: options.Seed, Answers: packed.Bytes()}, err
}

// SolutionFails is the error for an assignment whose own solution fails a check.
func SolutionFails(failure result.Outcome) error {
	failure.Hint = ""
	return fmt.Errorf("the solution does not pass the check %q, so the assignment needs mending:\n%s", failure.Name, words.Indent(failure.Explain(80), "  "))
}

func (o *oracle) replay(packed []byte) error {
	const largest = 256 << 20
	o.solution = nil
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		packed, err = io.ReadAll(io.LimitReader(unpacker, largest)) // to the end, where the checksum is
	}
	if err == nil {
		err = json.Unmarshal(packed, &o.answers)
	}
	if err != nil {
		return fmt.Errorf("%s is damaged (%w); get it from your teacher again", assignment.CopyFile, err)
	}
	return nil
}
