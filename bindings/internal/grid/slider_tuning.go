package grid

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// tuning lets a value that the user chose outlast a reload, which gives the field its file's value again.
type tuning struct {
	// given is the file's own value.
	given float64
	// chosen takes the place of insteadOf, whenever the file gives that.
	chosen, insteadOf float64
	hasChoice         bool
	// scripted is set once a running script has changed the field, which then no longer tells what the user chose.
	scripted bool
	resumed  resumed
}

// resumed is the latest value from a saved world, with its file and the build that ran that.
type resumed struct {
	value float64
	file  string
	build int
}

func (t *tuning) isChosen() bool { return t.hasChoice && t.insteadOf == t.given }

func (t *tuning) choose(value float64) {
	t.chosen, t.insteadOf, t.hasChoice = value, t.given, value != t.given
}

// Set moves the slider as the user's own choice.
func (s *Slider) Set(value float64) {
	s.choose(value)
	s.class.set(s.Field, lua.LNumber(value))
}

// Given returns the value that the class's file gives the field.
func (s *Slider) Given() float64 { return s.given }

// Choice returns the value that the user last chose, or else the file's.
func (s *Slider) Choice() float64 {
	if s.noteChoice(); s.isChosen() {
		return s.chosen
	}
	return s.given
}

// noteChoice looks at the field, since a rewind may have undone a move.
func (s *Slider) noteChoice() {
	if value, ok := s.number(); ok && !s.scripted && s.class.own[s.Field] != nil {
		s.choose(value)
	} else if !s.scripted || !s.isChosen() {
		s.hasChoice = false
	}
}

// takeUpChoice is for a slider that is made again, just after its file has set the field.
func (s *Slider) takeUpChoice() {
	if s.class.own[s.Field] == nil { // it is inherited
		s.given, _ = s.number()
	}
	if s.isChosen() {
		s.Set(s.chosen)
	}
}

// resume sets the value of a saved world, unless that world is only being reset.
func (s *Slider) resume(value float64, file string, build int) {
	isReset := s.resumed == resumed{value, file, build - 1} && build > 1
	if s.resumed = (resumed{value, file, build}); !isReset {
		s.Set(value)
	}
}

// tuned is told of each assignment to a class that has sliders, and returns the value to assign.
func (k *class) tuned(c call, field string, value lua.LValue) lua.LValue {
	c.Charge(len(state.Of(c.Env).sliders))
	s := findSlider(c.Env, k, field)
	number, isNumber := value.(lua.LNumber)
	if s == nil || !isNumber {
		return value
	}
	c.Charge(30)
	switch {
	case !c.Loading() && callerOf(c) == typedSource:
		s.choose(float64(number))
	case c.Loading() || k.own[field] == nil:
		if s.given = float64(number); s.isChosen() && c.Env.Holds(s.lifetime) {
			return lua.LNumber(s.chosen)
		}
	default:
		s.scripted = true
	}
	return value
}

// NoteSliders comes before the scripts are loaded again. It notes where the user has put each slider.
func (s Scripts) NoteSliders() {
	all := &state.Of(s.env).sliders
	for _, slider := range *all {
		slider.noteChoice()
	}
	*all = slices.DeleteFunc(*all, func(slider *Slider) bool { return slider.lifetime.OfFolder() && !s.env.Holds(slider.lifetime) })
}
