package grid

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/grid"
)

// sliderAction starts the ID of every slider.
const sliderAction = "slider:"

// sliding is what the sliders have done to a run.
type sliding struct {
	moved     map[*bindings.Slider]firstMove
	replaying bool
	warned    []*bindings.Slider
}

// firstMove is where a slider stood before it was first moved in a run, and what its file said then.
type firstMove struct{ from, given float64 }

func (s *subject) sliders() []*bindings.Slider {
	definitions := s.Scripts.Definitions
	return s.Scripts.Env.Sliders(s.world, func(file string) bool {
		return filepath.Base(file) == s.Title || file == definitions.FileOf(bindings.KindScenario, s.Title) ||
			file == definitions.FileOf(bindings.KindClass, bindings.WorldLineage(s.world)[0])
	})
}

func (s *subject) showSliders(present *scene.Scene) {
	for _, slider := range s.sliders() {
		shown := scene.Slider{ID: sliderAction + slider.Name(), Label: slider.Name(), Low: slider.Low, High: slider.High, Step: slider.Step}
		shown.Value, shown.Text = positionOf(slider), inspect.Brief(slider.Value())
		present.Sliders = append(present.Sliders, shown)
	}
}

func positionOf(slider *bindings.Slider) float64 {
	if value, ok := slider.Value().(lua.LNumber); ok && !math.IsNaN(float64(value)) {
		return min(max(float64(value), slider.Low), slider.High)
	}
	return slider.Low
}

// moveSlider answers a slider's event, and reports whether it was one.
func (s *subject) moveSlider(L *lua.LState, event scene.Event) bool {
	name, isSlider := strings.CutPrefix(event.ID, sliderAction)
	if !isSlider {
		return false
	}
	sliders := s.sliders()
	at := slices.IndexFunc(sliders, func(slider *bindings.Slider) bool { return slider.Name() == name })
	if at < 0 { // a save has just removed it
		return true
	}
	slider := sliders[at]
	value, err := strconv.ParseFloat(event.Text, 64)
	if err != nil || math.IsNaN(value) {
		value = positionOf(slider) + float64(float64(event.Step)*slider.Step)
	}
	s.setSlider(L, slider, slider.Nearest(value))
	if !slices.Contains(s.warned, slider) && s.isHidden(slider) {
		s.warned = append(s.warned, slider)
		s.Say(scene.Line{Tone: scene.Warning, Text: fmt.Sprintf(
			"The slider has set %s, but each %s has a self.%s of its own, which stays as it was.\n"+
				"  If init copies it from the class, press Reset. Otherwise take the line that sets self.%[3]s out of init.",
			slider.Name(), slider.ClassName(), slider.Field)})
	}
	return true
}

// isHidden reports whether the world holds something of a slider's class, and nothing that sees its value.
func (s *subject) isHidden(slider *bindings.Slider) (hidden bool) {
	if fields := bindings.Fields(s.world); fields != nil && slices.Contains(bindings.WorldLineage(s.world), slider.ClassName()) {
		own := fields.RawGetString(slider.Field)
		return own != lua.LNil && own != slider.Value()
	}
	for _, actor := range s.world.Actors() {
		if actor.Class().Name == slider.ClassName() {
			if hidden = bindings.FieldOf(actor, slider.Field) != slider.Value(); !hidden {
				break
			}
		}
	}
	return hidden
}

// setSlider makes a move part of the run. It is not repeated once the file gives another value.
func (s *subject) setSlider(L *lua.LState, slider *bindings.Slider, value float64) {
	if slider.Value() == lua.LNumber(value) {
		return
	}
	given := slider.Given()
	if s.moved == nil {
		s.moved = map[*bindings.Slider]firstMove{}
	}
	if first, known := s.moved[slider]; !known || first.given != given {
		s.moved[slider] = firstMove{slider.Choice(), given}
	}
	s.history.Input(L, func(*lua.LState, *grid.World) {
		if slider.Given() == given {
			slider.Set(value)
		}
	})
}

// keepSliders returns a function that puts the sliders back where they are now, after a reset has
// undone their moves.
func (s *subject) keepSliders(L *lua.LState) (putBack func()) {
	if s.replaying {
		return func() {}
	}
	sliders := s.sliders()
	values := make([]float64, len(sliders))
	for i, slider := range sliders {
		values[i] = slider.Choice()
	}
	return func() {
		s.moved = nil
		for i, slider := range sliders {
			s.setSlider(L, slider, values[i])
		}
	}
}

// undoMoves puts the sliders where they were as the run began, for a replay that will move them again.
// end leaves them where they are now, in the run that came of it.
func (s *subject) undoMoves() (end func(later *subject)) {
	var undone []*bindings.Slider
	values := map[*bindings.Slider]float64{}
	for _, slider := range s.sliders() {
		if first, moved := s.moved[slider]; moved && slider.Given() == first.given {
			undone, values[slider] = append(undone, slider), slider.Choice()
			slider.Set(first.from)
		}
	}
	s.replaying = true
	return func(later *subject) {
		s.replaying = false
		for _, slider := range undone {
			if later == nil {
				slider.Set(values[slider])
			} else if later.moved = s.moved; slider.Choice() != values[slider] {
				_ = later.Scripts.Run(func(L *lua.LState) { later.setSlider(L, slider, values[slider]) }) // it runs no script
			}
		}
	}
}
