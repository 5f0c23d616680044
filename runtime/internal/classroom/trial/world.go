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
	Layers []Layer `json:"layers,omitempty"`
	// Ending is the message of a finished run. Fields, in a world of a class, are those that the trial names.
	Ending string  `json:"ending,omitempty"`
	Fields []Value `json:"fields,omitempty"`

	// The rest is only in a world to set up. If it has a Class, that chooses its shape.
	Class           string  `json:"-"`
	Arguments       []Value `json:"-"`
	Wraps, Shuffled bool    `json:"-"`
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
	seen.Layers, seen.Ending = seeLayers(world), bindings.Ending(world)
	if own := bindings.Fields(world); len(bindings.WorldLineage(world)) > 1 {
		seen.Fields = make([]Value, len(fields))
		for i := 0; own != nil && i < len(fields); i++ {
			seen.Fields[i] = copyField(own.RawGetString(fields[i]))
		}
	}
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

// IsPlain reports whether the world is only actors on a grid.
func (w World) IsPlain() bool { return w.Class == "" && !w.Wraps && !w.Shuffled && len(w.Layers) == 0 }

// Build makes the world in a Lua state, as one of no class. newActor makes each occupant.
func (w World) Build(L *lua.LState, env *bindings.Env, seed uint64, newActor func(Actor) *grid.Actor) (*grid.World, map[*grid.Actor]int) {
	world := env.NewWorld(L, w.Rows, w.Cols, seed)
	if w.Wraps || w.Shuffled {
		_ = world.StartOver(grid.Settings{Rows: w.Rows, Cols: w.Cols, Wraps: w.Wraps, Shuffled: w.Shuffled}) // they are a real world's
	}
	return world, w.fill(L, env, world, newActor)
}

// fill puts the actors and the layers' numbers into a world, and returns the actors' numbers.
func (w World) fill(L *lua.LState, env *bindings.Env, world *grid.World, newActor func(Actor) *grid.Actor) map[*grid.Actor]int {
	for _, layer := range w.Layers {
		for _, cell := range layer.Cells {
			env.SetLayerCell(L, world, layer.Name, cell.Place(), cell.Value)
		}
	}
	if w.Ending != "" {
		env.SetEnding(world, w.Ending)
	}
	numbers := make(map[*grid.Actor]int, len(w.Actors))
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
	return numbers
}

// script returns Lua that makes the world, under the name world.
func (w World) script(seed uint64) string {
	var b strings.Builder
	shape := fmt.Sprintf("rows = %d, cols = %d", w.Rows, w.Cols)
	if w.Rows < 0 {
		shape = "unbounded = true"
	} else if w.Wraps {
		shape += ", wrap = true"
	}
	if w.Shuffled {
		shape += `, order = "random"`
	}
	if w.Class != "" { // which draws its seed from math.random's generator
		fmt.Fprintf(&b, "math.randomseed(%d)\nworld = %s(%s)\n", mathSeed(seed), w.Class, List(w.Arguments))
	} else {
		fmt.Fprintf(&b, "world = World({ %s, seed = %d })\n", shape, seed)
	}
	for _, layer := range w.Layers {
		for _, cell := range layer.Cells {
			fmt.Fprintf(&b, "world:layer(%s):set(%d, %d, %v)\n", quote(layer.Name), cell.Row, cell.Col, cell.Number())
		}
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
