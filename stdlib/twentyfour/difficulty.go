package twentyfour

import (
	"cmp"
	"fmt"
	"strings"
)

// Difficulty is how hard the easiest solution of a hand is.
type Difficulty int

// The levels. The zero Difficulty is that of a hand with no solution; to Deal it means any level.
const (
	Easy   Difficulty = iota + 1 // adding and multiplying are enough
	Medium                       // a subtraction, but no step above the target
	Hard                         // whole numbers, but a division or a step above the target
	Expert                       // a step that is a fraction
)

// String is the level's name in lower case.
func (d Difficulty) String() string {
	return [...]string{"unsolvable", "easy", "medium", "hard", "expert"}[d]
}

// ParseDifficulty reads a level's name, or "any" for 0.
func ParseDifficulty(name string) (Difficulty, error) {
	for level := Easy; level <= Expert; level++ {
		if strings.EqualFold(name, level.String()) {
			return level, nil
		}
	}
	if strings.EqualFold(name, "any") {
		return 0, nil
	}
	return 0, fmt.Errorf("there is no level %.20q; the levels are any, easy, medium, hard and expert", name)
}

// Difficulty rates the hand.
func (p Puzzle) Difficulty(meter Meter) Difficulty { return p.difficultyAbove(Easy, meter) }

// difficultyAbove stops looking once the hand is known to be no harder than floor.
func (p Puzzle) difficultyAbove(floor Difficulty, meter Meter) Difficulty {
	var easiest Difficulty
	p.eachSolution(meter, func(e *Expression) bool {
		meter.spend(10)
		if level := p.effort(e).level; easiest == 0 || level < easiest {
			easiest = level
		}
		return easiest > floor
	})
	return easiest
}

// effort is what one solution asks of a person. Points order the solutions within a level.
type effort struct {
	level  Difficulty
	points int
}

func (a effort) compare(b effort) int {
	return cmp.Or(cmp.Compare(a.level, b.level), cmp.Compare(a.points, b.points))
}

func (p Puzzle) effort(e *Expression) effort {
	level, points := Easy, 0
	e.steps(func(step *Expression) {
		switch {
		case !step.value.isWhole():
			level, points = Expert, points+8
		case step.operator == '/', abs(step.value.top/step.value.bottom) > abs(int64(p.target)):
			level, points = max(level, Hard), points+3
		case step.operator == '-':
			level, points = max(level, Medium), points+1
		}
		if step.bracketsLeft() || step.bracketsRight() {
			points += 2
		}
	})
	return effort{level, points}
}
