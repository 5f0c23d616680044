package trial

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/stdlib/grid"
)

// World is a GridWorld as plain data: one to set up, or one as it was seen.
type World struct {
	Rows   int     `json:"rows"` // both sizes are -1 in an unbounded world
	Cols   int     `json:"cols"`
	Actors []Actor `json:"actors"`
}

// Actor is one occupant. In a world to set up, a Direction of 0 and an empty Color leave what the
// class's init chose.
type Actor struct {
	Row       int     `json:"row"`
	Col       int     `json:"col"`
	Class     string  `json:"class"`
	Direction int     `json:"direction,omitempty"`
	Color     string  `json:"color,omitempty"`
	Look      string  `json:"look,omitempty"`
	Arguments []Value `json:"arguments,omitempty"`
	Fields    []Value `json:"fields,omitempty"` // those that the trial names
	// Number counts from 1 through the actors that the world was set up with. It is 0 for a later one.
	Number int `json:"number,omitempty"`
}

// Place returns the actor's cell.
func (a Actor) Place() grid.Location { return grid.Location{Row: a.Row, Col: a.Col} }

// Scripted reports whether the actor's class is not a built-in one.
func (a Actor) Scripted() bool {
	return !slices.Contains([]string{"Actor", "Rock", "Flower", "Bug", "Critter"}, a.Class)
}

// Numbered returns the actor with a number, if it is in the world.
func (w World) Numbered(number int) (Actor, bool) {
	at := slices.IndexFunc(w.Actors, func(a Actor) bool { return a.Number == number })
	if at < 0 {
		return Actor{}, false
	}
	return w.Actors[at], true
}

const longestLook = 20

var usualLooks = [...]string{grid.PlainActor: "actor", grid.Rock: "rock", grid.Flower: "flower", grid.Bug: "bug", grid.Critter: "critter"}

// See reads a world from the Go core, so nothing that a script has redefined has a say in it.
func See(world *grid.World, numbers map[*grid.Actor]int, fields []string) World {
	var seen World
	seen.Rows, seen.Cols = world.Size()
	seen.Actors = make([]Actor, 0, world.Count())
	color, colorText := grid.Color{}, grid.Color{}.String() // a wall of rocks shares one string
	for _, actor := range world.Actors() {
		if actor.Color() != color {
			color, colorText = actor.Color(), actor.Color().String()
		}
		a := Actor{
			Row: actor.Location().Row, Col: actor.Location().Col, Class: actor.Class().Name,
			Direction: actor.Direction(), Color: colorText, Look: actor.Class().Look, Number: numbers[actor],
		}
		if a.Look == "" || len(a.Look) > longestLook {
			a.Look = usualLooks[actor.Class().Kind]
		}
		if a.Number > 0 && a.Scripted() {
			for _, name := range fields {
				a.Fields = append(a.Fields, copyField(bindings.FieldOf(actor, name)))
			}
		}
		seen.Actors = append(seen.Actors, a)
	}
	return seen
}

// copyField keeps a field small, since it is copied at every step.
func copyField(value lua.LValue) Value {
	room := 50
	if copied := copyValue(value, 0, &room); room >= 0 {
		return copied
	}
	return Value{Kind: Other, Text: "a large table"}
}

// Build makes the world in a Lua state. newActor makes each occupant.
func (w World) Build(L *lua.LState, env *bindings.Env, seed uint64, newActor func(Actor) *grid.Actor) (*grid.World, map[*grid.Actor]int) {
	world, numbers := env.NewWorld(L, w.Rows, w.Cols, seed), make(map[*grid.Actor]int, len(w.Actors))
	for i, a := range w.Actors {
		actor := newActor(a)
		if a.Direction != 0 {
			actor.SetDirection(a.Direction)
		}
		if a.Color != "" {
			color, _ := grid.ParseColor(a.Color)
			actor.SetColor(color)
		}
		env.AddActor(L, world, actor, a.Place())
		numbers[actor] = i + 1
	}
	return world, numbers
}

// script returns Lua that makes the world, under the name world.
func (w World) script(seed uint64) string {
	var b strings.Builder
	if w.Rows < 0 {
		fmt.Fprintf(&b, "world = World({ unbounded = true, seed = %d })\n", seed)
	} else {
		fmt.Fprintf(&b, "world = World({ rows = %d, cols = %d, seed = %d })\n", w.Rows, w.Cols, seed)
	}
	for _, a := range w.Actors {
		fmt.Fprintf(&b, "world:add(%s(%s), %d, %d)\n", a.Class, List(a.Arguments), a.Row, a.Col)
		if a.Direction != 0 {
			fmt.Fprintf(&b, "world:get(%d, %d):set_direction(%d)\n", a.Row, a.Col, a.Direction)
		}
		if a.Color != "" {
			fmt.Fprintf(&b, "world:get(%d, %d):set_color(%q)\n", a.Row, a.Col, a.Color)
		}
	}
	return b.String()
}
