package grid

import (
	"maps"
	"slices"
	"strings"
)

// Sketch is the looks of a world as plain data.
type Sketch struct {
	Rows, Cols int // both -1 when unbounded
	Figures    []Figure
}

// Figure is the looks of one actor.
type Figure struct {
	Location
	ID        int
	Name      string
	Sign      string // one character, which no other Name in the sketch has
	Look      string
	Color     Color
	Direction int
	Faces     bool // whether the direction is worth showing
}

// exitName is a red Rock, which ends a maze and so has a sign of its own.
const exitName, exitSign = "red Rock", "X"

// Sketch returns the world's present looks, with the figures in row order.
func (w *World) Sketch() Sketch { return w.Snapshot(nil).Sketch() }

func sketch(rows, cols int, actors []actorState) Sketch {
	figures := make([]Figure, len(actors))
	wishes := map[string]string{}
	for i, state := range actors {
		class := state.actor.class
		builtin := kinds[class.Kind]
		f := Figure{
			Location: state.location, ID: int(state.actor.id), Name: class.Name, Sign: class.Sign, Look: class.Look,
			Color: state.color, Direction: int(state.direction),
			Faces: state.direction != 0 || class.Kind != Rock && class.Kind != Flower,
		}
		if f.Look == "" {
			f.Look = builtin.look
		}
		if f.Name == "Rock" && f.Color == red {
			f.Name, f.Sign = exitName, exitSign
		} else if f.Sign == "" && f.Name == builtin.name {
			f.Sign = builtin.sign
		}
		figures[i], wishes[f.Name] = f, f.Sign
	}
	signs := shareOutSigns(wishes)
	for i := range figures {
		figures[i].Sign = signs[figures[i].Name]
	}
	return Sketch{rows, cols, figures}
}

// shareOutSigns gives each name the sign it wishes for, or else a letter that is still free.
func shareOutSigns(wishes map[string]string) map[string]string {
	signs, taken := map[string]string{}, map[string]bool{}
	names := slices.Sorted(maps.Keys(wishes))
	for _, name := range names {
		if wish := wishes[name]; wish != "" && !taken[wish] {
			signs[name], taken[wish] = wish, true
		}
	}
	for _, name := range names {
		if signs[name] != "" {
			continue
		}
		signs[name] = "?"
		for _, letter := range name[:1] + strings.ToLower(name) + "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuwxyz" {
			if sign := string(letter); !taken[sign] && sign != "v" { // v is an arrow
				signs[name], taken[sign] = sign, true
				break
			}
		}
	}
	return signs
}

// Used returns the corners of the smallest block of cells that holds every figure.
func (s Sketch) Used() (first, last Location) {
	from, to := s.textMap().Used()
	return Location(from), Location(to)
}
