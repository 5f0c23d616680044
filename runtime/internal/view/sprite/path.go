package sprite

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Point is a place in a sprite's square.
type Point struct{ X, Y float64 }

// Curve is a start followed by three points for each cubic Bézier segment.
type Curve []Point

// Path is a set of curves. Filling closes each of them, by the non-zero rule.
type Path []Curve

// ParsePath reads SVG path data with the commands M, L, C and Z, parted by spaces or commas.
// It is for drawings written in the source, so it panics on a mistake.
func ParsePath(data string) Path {
	var path Path
	var command string
	var points []Point
	words := strings.Fields(strings.ReplaceAll(data, ",", " "))
	for i := 0; i < len(words); i++ {
		switch words[i] {
		case "M", "L", "C":
			command = words[i]
			continue
		case "Z":
			path.lineTo(path[len(path)-1][0])
			continue
		}
		points = append(points, Point{number(words[i]), number(words[i+1])})
		i++
		switch {
		case command == "M":
			path, command = append(path, Curve{points[0]}), "L"
		case command == "L":
			path.lineTo(points[0])
		case len(points) == 3:
			path[len(path)-1] = append(path[len(path)-1], points...)
		default:
			continue
		}
		points = nil
	}
	if len(points) > 0 {
		panic("sprite: unfinished curve in " + data)
	}
	return path
}

func number(word string) float64 {
	value, err := strconv.ParseFloat(word, 64)
	if err != nil {
		panic(err)
	}
	return value
}

// lineTo adds a straight segment, whose control points lie on its ends.
func (p Path) lineTo(to Point) {
	last := &p[len(p)-1]
	*last = append(*last, (*last)[len(*last)-1], to, to)
}

// String returns SVG path data.
func (p Path) String() string {
	var data strings.Builder
	for _, curve := range p {
		fmt.Fprintf(&data, "M%v", curve[0])
		for i := 1; i < len(curve); i += 3 {
			if curve[i] == curve[i-1] && curve[i+1] == curve[i+2] {
				fmt.Fprintf(&data, "L%v", curve[i+2])
			} else {
				fmt.Fprintf(&data, "C%v %v %v", curve[i], curve[i+1], curve[i+2])
			}
		}
	}
	return data.String()
}

// MarshalText makes a path a string in JSON.
func (p Path) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

func (p Point) String() string {
	return fmt.Sprintf("%g %g", math.Round(p.X*10)/10, math.Round(p.Y*10)/10)
}

// moved returns a copy of the path with every point passed through move.
func (p Path) moved(move func(Point) Point) Path {
	moved := make(Path, len(p))
	for i, curve := range p {
		for _, point := range curve {
			moved[i] = append(moved[i], move(point))
		}
	}
	return moved
}

// Turned returns the path rotated clockwise about the middle of the square.
func (p Path) Turned(degrees int) Path {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	// Rounding to 16 binary places hides the last digits, which differ between processors.
	round := func(v float64) float64 { return math.Round(v*65536) / 65536 }
	return p.moved(func(at Point) Point {
		x, y := at.X-Size/2, at.Y-Size/2
		return Point{round(x*cos-y*sin) + Size/2, round(x*sin+y*cos) + Size/2}
	})
}

// mirrored flips the path from left to right, and keeps its winding.
func (p Path) mirrored() Path {
	flipped := p.moved(func(at Point) Point { return Point{Size - at.X, at.Y} })
	for _, curve := range flipped {
		slices.Reverse(curve)
	}
	return flipped
}

// pair is a path and its mirror image.
func pair(p Path) Path { return join(p, p.mirrored()) }

// symmetric completes a shape from one half, which starts and ends on the upright middle line.
func symmetric(half string) Path {
	p := ParsePath(half)
	return Path{append(p[0], p.mirrored()[0][1:]...)}
}

// around repeats a path evenly about the middle.
func around(copies int, p Path) Path {
	var ring Path
	for i := range copies {
		ring = append(ring, p.Turned(i*360/copies)...)
	}
	return ring
}

func join(paths ...Path) Path { return slices.Concat(paths...) }

func disc(x, y, radius float64) Path { return oval(x, y, radius, radius) }

func oval(x, y, rx, ry float64) Path { return Box(x-rx, y-ry, 2*rx, 2*ry, math.Inf(1)) }

// Box is a rectangle whose corners are rounded by a radius.
func Box(x, y, width, height, radius float64) Path {
	const pull = 0.4375 // how far from the corner a quarter circle's control points lie
	rx, ry := min(radius, width/2), min(radius, height/2)
	kx, ky := float64(rx*pull), float64(ry*pull)
	right, bottom := x+width, y+height
	path := Path{{{x, y + ry}}}
	for _, corner := range []Curve{
		{{x, y + ry}, {x, y + ky}, {x + kx, y}, {x + rx, y}},
		{{right - rx, y}, {right - kx, y}, {right, y + ky}, {right, y + ry}},
		{{right, bottom - ry}, {right, bottom - ky}, {right - kx, bottom}, {right - rx, bottom}},
		{{x + rx, bottom}, {x + kx, bottom}, {x, bottom - ky}, {x, bottom - ry}},
		{{x, y + ry}},
	} {
		if path[0][len(path[0])-1] != corner[0] {
			path.lineTo(corner[0])
		}
		if radius > 0 {
			path[0] = append(path[0], corner[1:]...)
		}
	}
	return path
}
