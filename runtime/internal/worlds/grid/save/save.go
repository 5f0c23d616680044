// Package save writes a GridWorld as Lua that builds it again, and that a student can read.
package save

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/words"
	"terrarium/stdlib/grid"
)

// parts write the paragraphs of the file, in order. A new part of a world is one more function.
// The actors all stand before any field is set, so that a field can name one by its place.
var parts = []func(*writer){(*writer).theWorld, (*writer).actors, (*writer).gains, (*writer).fields, (*writer).sliders, (*writer).progress}

// writer is one world on its way to text.
type writer struct {
	scripts *engine.Engine
	world   *grid.World
	shown   []*bindings.Slider
	text    strings.Builder
	leftOut []string
	classes map[*grid.Class]string // the Lua for each that has been met
	values
}

// Write returns the statements that build the world in the local variable `world`. It runs no Lua.
func Write(scripts *engine.Engine, world *grid.World, shown []*bindings.Slider) (live.WorldSource, error) {
	least := world.Count() * len("world:add(Bug(), 0, 0)")
	for _, layer := range bindings.Layers(world) {
		least += layer.Len() * len("1, ")
	}
	if least > live.LargestSource {
		return live.WorldSource{}, live.ErrTooLarge
	}
	w := &writer{scripts: scripts, world: world, shown: shown, classes: map[*grid.Class]string{}}
	if !w.survey() {
		return live.WorldSource{}, live.ErrTooLarge
	}
	for _, part := range parts {
		part(w)
		w.endParagraph()
	}
	if w.full() {
		return live.WorldSource{}, live.ErrTooLarge
	}
	return live.WorldSource{Lua: w.text.String(), LeftOut: w.leftOut}, nil
}

func (w *writer) full() bool { return w.text.Len() > live.LargestSource }

func (w *writer) line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

func (w *writer) endParagraph() {
	if !strings.HasSuffix(w.text.String(), "\n\n") {
		w.line("")
	}
}

func (w *writer) leaveOut(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(w.leftOut[:min(len(w.leftOut), 100)], note) {
		w.leftOut = append(w.leftOut, note)
	}
}

func (w *writer) theWorld() {
	s := w.world.Settings()
	settings := fmt.Sprintf("rows = %d, cols = %d", s.Rows, s.Cols)
	if s.Rows < 0 {
		settings = "unbounded = true"
	}
	if s.Wraps {
		settings += ", wrap = true"
	}
	if s.Shuffled {
		settings += `, order = "random"`
	}
	if lineage := bindings.WorldLineage(w.world); len(lineage) > 1 {
		w.line("local world = World.remake(%s, { %s })", w.classNamed(lineage), settings)
	} else {
		w.line("local world = World({ %s })", settings)
	}
}

func (w *writer) actors() {
	for _, actor := range w.world.Actors() {
		w.line("world:add(%s, %d, %d)", w.newActor(actor), actor.Location().Row, actor.Location().Col)
	}
}

// newActor returns the Lua that makes an actor like this one, but for its fields.
func (w *writer) newActor(actor *grid.Actor) string {
	class := w.class(actor)
	switch {
	case class != grid.Builtin(actor.Class().Kind).Name || actor.Direction() != 0:
		return fmt.Sprintf("World.remake(%s, { direction = %d, color = %q })", class, actor.Direction(), actor.Color())
	case actor.Color() != grid.NewActor(actor.Class()).Color():
		return fmt.Sprintf("%s(%q)", class, actor.Color())
	}
	return class + "()"
}

// class returns the Lua for an actor's class. An ancestor stands in for one that no file defines.
func (w *writer) class(actor *grid.Actor) string {
	if w.classes[actor.Class()] == "" {
		w.classes[actor.Class()] = w.classNamed(bindings.Lineage(actor))
	}
	return w.classes[actor.Class()]
}

func (w *writer) classNamed(lineage []string) string {
	lasts := max(0, slices.IndexFunc(lineage, func(name string) bool { return w.lasting[name] != nil }))
	if lasts > 0 {
		w.leaveOut("the class %s, which no file of the scripts folder defines (where it is missing, %s stands in)", lineage[0], lineage[lasts])
	}
	for _, name := range lineage {
		if _, variables := w.scripts.Definitions.ClassFacts(name); len(variables) > 0 {
			w.leaveOut("the variables of %s (%s), which start afresh", w.scripts.Definitions.FileOf(bindings.KindClass, name), strings.Join(variables, ", "))
		}
	}
	return strings.Join(lineage[:lasts+1], " or ")
}

// gains writes what the world and its actors have besides fields, such as layers and labels.
func (w *writer) gains() {
	w.calls("world", bindings.WorldValue(w.world))
	for _, actor := range w.world.Actors() {
		if actor.Script != nil {
			w.calls(atItsPlace(actor), bindings.ActorValue(actor))
		}
	}
}

func (w *writer) calls(variable string, owner lua.LValue) {
	for _, call := range bindings.SavedCalls(w.scripts.State(), owner) {
		arguments := []string{variable}
		for _, value := range call.Arguments {
			text, ok := w.expression(value, 0)
			if !ok && value != lua.LNil {
				call.LeftOut = "what " + call.Function + " was given"
			}
			arguments = append(arguments, cmp.Or(text, "nil"))
		}
		if call.LeftOut != "" {
			w.leaveOut("%s", call.LeftOut)
		} else if !w.full() {
			w.line("%s(%s)", call.Function, strings.Join(arguments, ", "))
		}
	}
}

func (w *writer) fields() {
	if w.needsShared {
		w.line("local shared = {} -- what several fields refer to, or takes several lines to build")
	}
	w.assignAll(place{"world", "world"}, bindings.Fields(w.world))
	for _, field := range w.unsetOf(bindings.Fields(w.world), bindings.WorldLineage(w.world)) {
		w.line("world%s = nil", member(field))
	}
	w.fillShared()
	declare := "local "
	for _, actor := range w.world.Actors() {
		if isEmpty(bindings.Fields(actor)) && len(w.unset(actor)) == 0 {
			continue
		}
		w.endParagraph()
		w.line("%sactor = %s -- %s", declare, atItsPlace(actor), actor.Class().Name)
		w.actorFields("actor", actor)
		w.fillShared()
		declare = ""
	}
}

func (w *writer) actorFields(variable string, actor *grid.Actor) {
	w.assignAll(place{variable, actor.Class().Name}, bindings.Fields(actor))
	if actor.World() == nil {
		w.calls(variable, bindings.ActorValue(actor))
	}
	for _, field := range w.unset(actor) {
		w.line("%s%s = nil", variable, member(field))
	}
}

// unset lists the fields that init would give the actor, and that it does not have.
func (w *writer) unset(actor *grid.Actor) []string {
	return w.unsetOf(bindings.Fields(actor), bindings.Lineage(actor))
}

func (w *writer) unsetOf(fields *lua.LTable, lineage []string) (names []string) {
	for _, class := range lineage {
		initFields, _ := w.scripts.Definitions.ClassFacts(class)
		for _, name := range initFields {
			if (fields == nil || fields.RawGetString(name) == lua.LNil) && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func atItsPlace(actor *grid.Actor) string {
	return fmt.Sprintf("world:get(%d, %d)", actor.Location().Row, actor.Location().Col)
}

func (w *writer) progress() {
	chance, exact := w.scripts.Env.Chance(w.world)
	if !exact {
		w.leaveOut("the world's own random function")
	}
	if w.world.Interrupted() {
		w.leaveOut("who has already acted in the unfinished step")
	}
	w.line("-- It goes on after %s, with the random numbers where they were.", words.Count(w.world.Steps(), "step"))
	w.line("World.resume(world, %d, %q)", w.world.Steps(), chance)
}
