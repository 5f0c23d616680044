package grid

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"terrarium/internal/lazy"
)

// Layout is a world that has been read from text and is yet to be built.
type Layout struct {
	Rows, Cols int // both -1 when unbounded
	Placements []Placement
}

// Placement is one actor of a layout.
type Placement struct {
	Location
	Class     string
	Direction *int   // nil leaves the class's own
	Color     *Color // nil leaves the class's own
	Line      int
}

type textLine struct {
	number int
	text   string
}

func (l textLine) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d of the map: %s", l.number, fmt.Sprintf(format, args...))
}

var (
	sizePattern = lazy.Regexp(`(?i)^\s*(?:(bounded)|(unbounded)|(\d{1,10}) by (\d{1,10}))[\s,;]*$`)
	mazePattern = lazy.Regexp(`(?i)^\s*(?:\w+\.)*(\w+)[\s,;"]+location=\(\s*(-?\d{1,15})\s*,\s*(-?\d{1,15})\s*\)[\s,;"]+` +
		`direction=(-?\d{1,9})[\s,;"]+color=[\w.]*\[r=(\d{1,3}),\s*g=(\d{1,3}),\s*b=(\d{1,3})\][\s,;"]*$`)
)

// Parse reads a drawn map, such as Sketch.Draw makes, or a maze file of the course.
func Parse(text string) (Layout, error) {
	var lines []textLine
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) != "" {
			lines = append(lines, textLine{i + 1, line})
		}
	}
	if len(lines) == 0 {
		return Layout{}, errors.New("the map is empty")
	}
	var layout Layout
	size := sizePattern().FindStringSubmatch(lines[0].text)
	if size != nil {
		layout, lines = sized(size), lines[1:]
	}
	var err error
	switch {
	case len(lines) == 0 || !strings.Contains(strings.ToLower(lines[0].text), "location="):
		err = layout.readDrawing(lines, size != nil)
	case size == nil:
		err = lines[0].errorf(`a maze file starts with a line that says "bounded" or "unbounded"`)
	default:
		err = layout.readMaze(lines)
	}
	return layout, err
}

func sized(match []string) Layout {
	switch {
	case match[1] != "":
		return Layout{Rows: 10, Cols: 10}
	case match[2] != "":
		return Layout{Rows: unbounded, Cols: unbounded}
	}
	return Layout{Rows: number(match[3]), Cols: number(match[4])}
}

func (l *Layout) readMaze(lines []textLine) error {
	for _, line := range lines {
		field := mazePattern().FindStringSubmatch(line.text)
		if field == nil {
			return line.errorf("it should look like: Rock  location=(2, 6)  direction=0  color=java.awt.Color[r=0,g=0,b=0]")
		}
		r, g, b := number(field[5]), number(field[6]), number(field[7])
		if max(r, g, b) > 255 {
			return line.errorf("r, g and b must be from 0 to 255")
		}
		l.Placements = append(l.Placements, Placement{
			Location: Location{number(field[2]), number(field[3])}, Class: field[1],
			Direction: new(number(field[4])), Color: &Color{uint8(r), uint8(g), uint8(b)}, Line: line.number,
		})
	}
	return nil
}

// number reads digits that a pattern has matched, and so cannot fail.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
