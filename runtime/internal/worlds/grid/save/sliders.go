package save

import lua "github.com/yuin/gopher-lua"

// sliders writes where the world's sliders stand.
func (w *writer) sliders() {
	for _, s := range w.shown {
		if value, isNumber := s.Value().(lua.LNumber); !isNumber || value-value != 0 || w.lasting[s.ClassName()] == nil {
			w.leaveOut("the slider for %s", s.Name())
		} else {
			w.line("World.resume_slider(world, %s, %q, %s, %s, %s, %s)", s.ClassName(), s.Field, numeral(s.Low), numeral(s.High), numeral(s.Step), literal(value))
		}
	}
}
