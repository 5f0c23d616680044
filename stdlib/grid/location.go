// Package grid is GridWorld: locations, worlds, and the rules of the built-in actors. It follows
// the Java original exactly, quirks included.
package grid

import (
	"fmt"
	"math"
)

// Directions are whole degrees, clockwise from north.
const (
	halfRight  = 45
	halfCircle = 180
	fullCircle = 360
)

// Location is a cell. Rows grow southward and columns eastward.
type Location struct{ Row, Col int }

// compass holds the offset of each neighbour, clockwise from north.
var compass = [8]Location{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}

func (l Location) String() string { return fmt.Sprintf("(%d, %d)", l.Row, l.Col) }

// Compare orders locations by row, then by column.
func (l Location) Compare(other Location) int {
	switch {
	case l == other:
		return 0
	case l.Row < other.Row, l.Row == other.Row && l.Col < other.Col:
		return -1
	}
	return 1
}

// Adjacent returns the neighbour in the compass direction nearest to the one given.
func (l Location) Adjacent(direction int) Location {
	return l.plus(compass[sector(direction)])
}

// DirectionToward returns the compass direction that best leads to target. Toward itself that is
// east, and the angle is cut to whole degrees before it is rounded, both as in the original.
func (l Location) DirectionToward(target Location) int {
	radians := math.Atan2(float64(l.Row-target.Row), float64(target.Col-l.Col))
	return sector(90-int(radians*(halfCircle/math.Pi))) * halfRight
}

func (l Location) plus(offset Location) Location {
	return Location{l.Row + offset.Row, l.Col + offset.Col}
}

func sector(direction int) int { return reduce(direction+halfRight/2) / halfRight }

// reduce brings a direction into 0 to 359.
func reduce(direction int) int {
	if direction %= fullCircle; direction < 0 {
		return direction + fullCircle
	}
	return direction
}
