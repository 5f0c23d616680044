package grid

import (
	"math"
	"slices"
	"weak"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/readout"
	"terrarium/stdlib/grid"
)

const mostSliders = 200

func sliderModule() core.Module {
	return core.Module{Open: keepToString, Entries: []core.Entry{
		{Name: "slider", Params: "class: any, field: string, low: number, high: number, step?: number", Run: makeSlider,
			Doc: "Shows a control for a number that a class holds. What you set with it, or at the prompt, outlasts saves and :reset, " +
				"until you change the number in the file. Without a step it moves by whole numbers, or by about a hundredth of its range.",
			Example: "local Tree = Actor:extend(\"Tree\")\nTree.dryness = 0.5\nslider(Tree, \"dryness\", 0, 1)"},
	}}
}

func savedSliderEntries() []core.Entry {
	return []core.Entry{
		{Name: "World.resume_slider", Params: "world: World, class: any, field: string, low: number, high: number, step: number, value: number", Run: resumeSlider,
			Doc:     "Shows a slider with a world and moves it, as the files of :save do. After a :reset it leaves the slider where you put it.",
			Example: "local Tree = Actor:extend(\"Tree\")\nTree.dryness = 0.5\nWorld.resume_slider(World(), Tree, \"dryness\", 0, 1, 0.1, 0.8)\nprint(Tree.dryness)"},
	}
}

// Slider is a control for a field of a class. Its value is that field, and so rewinds with the class.
type Slider struct {
	readout.Scale
	Field string
	class *class
	// file is the script that made it; lifetime, for how long it holds.
	file     string
	lifetime core.Lifetime
	shownIn  weak.Pointer[grid.World]
	tuning
}

// ClassName names the class whose field it sets.
func (s *Slider) ClassName() string { return s.class.core.Name }

// Name is the field as Lua spells it, such as "Tree.dryness".
func (s *Slider) Name() string { return s.ClassName() + "." + s.Field }

// Value returns what the field holds, which a script may have made anything.
func (s *Slider) Value() lua.LValue { return s.class.members.RawGetString(s.Field) }

func findSlider(env *core.Env, k *class, field string) *Slider {
	all := state.Of(env).sliders
	if at := slices.IndexFunc(all, func(s *Slider) bool { return s.class == k && s.Field == field }); at >= 0 {
		return all[at]
	}
	return nil
}

func makeSlider(c call) int {
	const example = `slider(Tree, "dryness", 0, 1)`
	k := classIn(c, c.Get(1))
	if k == nil || k == state.Of(c.Env).classes.world {
		c.Wrong(c.Get(1), "the first argument", "a class that was made with extend, as in "+example)
	}
	field, isText := c.Get(2).(lua.LString)
	if !isText || !isClassName(string(field)) {
		c.Wrong(c.Get(2), "the second argument", "the name of a field in quotes, as in "+example)
	}
	value := k.members.RawGetString(string(field))
	if value == lua.LNil {
		c.Fail("%s.%s has no value yet. Give it one above this line, outside any function, as in %[1]s.%[2]s = 1", k.core.Name, field)
	}
	start := readFinite(c, value, k.core.Name+"."+string(field))
	if known := findSlider(c.Env, k, string(field)); known != nil && known.isChosen() {
		start = known.given
	}
	defineSlider(c, k, string(field), readScale(c, 3, start))
	return 0
}

// readScale reads low, high and an optional step.
func readScale(c call, position int, start float64) readout.Scale {
	low, high := readFinite(c, c.Get(position), "low"), readFinite(c, c.Get(position+1), "high")
	if low >= high {
		c.Fail("low should be less than high, but they are %s and %s", readout.Exact(low), readout.Exact(high))
	}
	if high-low > 1e15 || high-low < 1e-15 {
		c.Fail("low and high are too far apart, or too close, for a slider")
	}
	scale := readout.ScaleFor(low, high, start)
	if c.Has(position + 2) {
		if scale.Step = readFinite(c, c.Get(position+2), "step"); scale.Step < (high-low)/1e15 || scale.Step > readout.Rounded(high-low, 12) {
			c.Wrong(c.Get(position+2), "step", "more than 0, and no more than the way from low to high")
		}
	}
	return scale
}

func defineSlider(c call, k *class, field string, scale readout.Scale) *Slider {
	all := &state.Of(c.Env).sliders
	c.Charge(100 + len(*all))
	s := findSlider(c.Env, k, field)
	if s == nil {
		if len(*all) == mostSliders {
			c.Fail("there are too many sliders: %d. Look for a loop that makes them", mostSliders)
		}
		s = &Slider{class: k, Field: field}
		s.given, _ = s.number()
		*all = append(*all, s)
	} else if !c.Env.Holds(s.lifetime) {
		s.takeUpChoice()
	}
	if s.Scale = scale; c.Loading() || !c.Env.Holds(s.lifetime) {
		s.file = callerOf(c)
		s.lifetime = c.Env.LifetimeNow(s.file == typedSource)
		k.hasSliders = true
	}
	return s
}

func resumeSlider(c call) int {
	world, k := selfWorld(c), classIn(c, c.Get(2))
	field, value := c.Text(c.Get(3), "field"), readFinite(c, c.Get(7), "value")
	scale := readScale(c, 4, value)
	if k == nil || k.members.RawGetString(field).Type() != lua.LTNumber { // the scripts have changed since the save
		return 0
	}
	s := findSlider(c.Env, k, field)
	if s == nil || !c.Env.Holds(s.lifetime) {
		s = defineSlider(c, k, field, scale)
	}
	s.shownIn = weak.Make(world)
	s.resume(value, callerOf(c), c.Env.Builds())
	return 0
}

// typedSource is the name of every script that was typed at a prompt.
const typedSource = "prompt"

// callerOf names the innermost script that is running.
func callerOf(c call) string {
	const deepest = 4 // pcall and the like lie between
	for level := range deepest {
		if frame, ok := c.GetStack(level); ok {
			if value, _ := c.GetInfo("f", frame, lua.LNil); value.Type() == lua.LTFunction && !value.(*lua.LFunction).IsG {
				return value.(*lua.LFunction).Proto.SourceName
			}
		}
	}
	return ""
}

// Sliders lists those that bear on a world: those of its class, of any actor that it has been seen to
// hold, of its own files, and those made for it or at the prompt.
func (s Scripts) Sliders(world *grid.World, isOwnFile func(string) bool) (found []*Slider) {
	all := state.Of(s.env).sliders
	if len(all) == 0 {
		return nil
	}
	present := map[*class]bool{}
	note := func(k *class) {
		for ; k != nil && !present[k]; k = k.parent {
			present[k] = true
		}
	}
	note(worldObjectOf(world).class)
	for _, actor := range world.Actors() {
		note(classOf(actor))
	}
	for _, slider := range all {
		if s.env.Holds(slider.lifetime) &&
			(present[slider.class] || slider.shownIn.Value() == world || !slider.lifetime.OfFolder() || isOwnFile(slider.file)) {
			slider.shownIn, found = weak.Make(world), append(found, slider)
		}
	}
	return found
}

func (s *Slider) number() (float64, bool) {
	value, ok := s.Value().(lua.LNumber)
	return float64(value), ok && !math.IsNaN(float64(value))
}
