package grid

// Kind is the built-in class that a class descends from.
type Kind uint8

// The built-in classes.
const (
	PlainActor Kind = iota
	Rock
	Flower
	Bug
	Critter
)

var kinds = [...]struct {
	name, sign, look string
	color            Color
}{
	PlainActor: {"Actor", "A", "actor", blue},
	Rock:       {"Rock", "#", "rock", black},
	Flower:     {"Flower", "*", "flower", pink},
	Bug:        {"Bug", "B", "bug", red},
	Critter:    {"Critter", "C", "critter", blue},
}

// Class is what the core knows of an actor's class. It may change while its actors live.
type Class struct {
	Name string
	Kind Kind
	// Sign and Look are the class's own choice of character and sprite, or empty.
	Sign, Look string
	// Overridden holds the built-in methods that a script has replaced.
	Overridden Method
	// Script is for the scripting layer's own use.
	Script any
}

// Builtin returns a new class that is a built-in one.
func Builtin(kind Kind) Class { return Class{Name: kinds[kind].name, Kind: kind} }

// Actor is an occupant of a world, or one that waits to be added.
type Actor struct {
	class *Class
	world *World
	// Script is for the scripting layer's own use.
	Script    any
	location  Location
	id        int32
	direction int16
	color     Color
	inOrder   bool // whether its world's order lists it at its present place
}

// NewActor makes an actor that faces north, has its kind's colour and is in no world.
func NewActor(class *Class) *Actor { return &Actor{class: class, color: kinds[class.Kind].color} }

// Class returns the actor's class.
func (a *Actor) Class() *Class { return a.class }

// ID returns the number that the actor got on first entering a world, or 0. A world counts from 1.
func (a *Actor) ID() int { return int(a.id) }

// World returns the world that the actor is in, or nil.
func (a *Actor) World() *World { return a.world }

// Location returns the actor's cell. It has no meaning while the actor is in no world.
func (a *Actor) Location() Location { return a.location }

// Direction returns the way the actor faces, from 0 to 359.
func (a *Actor) Direction() int { return int(a.direction) }

// SetDirection turns the actor. It does not snap to the compass.
func (a *Actor) SetDirection(direction int) { a.direction = int16(reduce(direction)) }

// Color returns the actor's colour.
func (a *Actor) Color() Color { return a.color }

// SetColor paints the actor.
func (a *Actor) SetColor(color Color) { a.color = color }

func (a *Actor) String() string {
	if a.world == nil {
		return a.class.Name + " in no world"
	}
	return a.class.Name + " at " + a.location.String()
}
