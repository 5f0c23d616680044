package grid

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	emptySign = "."
	arrows    = "↑↗→↘↓↙←↖"
)

// Pen says how a sketch is drawn as text.
type Pen struct {
	// Side is the most rows, and columns, to draw. A larger grid is cut down to the part in use,
	// and if that is too large as well its actors are listed instead.
	Side int
	// Listed is the most actors to list; 0 for all.
	Listed int
	// Paint, if set, colours the text of a figure.
	Paint func(text string, color Color) string
}

// Draw returns the sketch as text that Parse reads back, with no final line break.
func (s Sketch) Draw(pen Pen) string {
	var lines []string
	first, last := Location{}, Location{s.Rows - 1, s.Cols - 1}
	if s.Rows == unbounded || max(s.Rows, s.Cols) > pen.Side {
		lines = append(lines, s.sizeLine())
		first, last = s.usedWithMargin()
	}
	if max(last.Row-first.Row, last.Col-first.Col) < pen.Side {
		lines = append(lines, s.board(pen, first, last)...)
	} else {
		lines = append(lines, s.list(pen)...)
	}
	if len(s.Figures) > 0 {
		lines = append(lines, s.legend())
	}
	return strings.Join(lines, "\n")
}

func (s Sketch) sizeLine() string {
	if s.Rows == unbounded {
		return "unbounded"
	}
	return fmt.Sprintf("%d by %d", s.Rows, s.Cols)
}

func (s Sketch) usedWithMargin() (first, last Location) {
	first, last = s.Used()
	first, last = first.plus(Location{-1, -1}), last.plus(Location{1, 1})
	if s.Rows != unbounded {
		first = Location{max(first.Row, 0), max(first.Col, 0)}
		last = Location{min(last.Row, s.Rows-1), min(last.Col, s.Cols-1)}
	}
	return first, last
}

func (s Sketch) board(pen Pen, first, last Location) []string {
	figures := make(map[Location]Figure, len(s.Figures))
	for _, f := range s.Figures {
		figures[f.Location] = f
	}
	margin, width := digits(first.Row, last.Row), max(2, digits(first.Col, last.Col))+1
	line := func(label string, cell func(col int) (text string, length int)) string {
		var b strings.Builder
		fmt.Fprintf(&b, "%*s  ", margin, label)
		for col := first.Col; col <= last.Col; col++ {
			text, length := cell(col)
			b.WriteString(text + strings.Repeat(" ", width-length))
		}
		return strings.TrimRight(b.String(), " ")
	}
	lines := []string{line("", func(col int) (string, int) { return strconv.Itoa(col), digits(col, col) })}
	for row := first.Row; row <= last.Row; row++ {
		lines = append(lines, line(strconv.Itoa(row), func(col int) (string, int) {
			if f, ok := figures[Location{row, col}]; ok {
				return pen.paint(f), utf8.RuneCountInString(f.text())
			}
			return emptySign, 1
		}))
	}
	return lines
}

func (s Sketch) list(pen Pen) []string {
	var lines []string
	for i, f := range s.Figures {
		if i == pen.Listed && i > 0 {
			return append(lines, fmt.Sprintf("and %d more", len(s.Figures)-i))
		}
		lines = append(lines, f.Location.String()+" "+pen.paint(f))
	}
	return lines
}

func (s Sketch) legend() string {
	signs := map[string]string{}
	for _, f := range s.Figures {
		signs[f.Name] = f.Sign
	}
	var entries []string
	for _, name := range slices.Sorted(maps.Keys(signs)) {
		entries = append(entries, signs[name]+" = "+name)
	}
	return strings.Join(entries, ", ")
}

func (f Figure) text() string {
	if !f.Faces {
		return f.Sign
	}
	return f.Sign + string([]rune(arrows)[sector(f.Direction)])
}

func (pen Pen) paint(f Figure) string {
	if pen.Paint == nil {
		return f.text()
	}
	return pen.Paint(f.text(), f.Color)
}

func digits(a, b int) int { return max(len(strconv.Itoa(a)), len(strconv.Itoa(b))) }

// IsSign reports whether text can stand for a class in a drawn map.
func IsSign(text string) bool {
	sign, size := utf8.DecodeRuneInString(text)
	return size > 0 && size == len(text) && sign != utf8.RuneError && strconv.IsPrint(sign) &&
		!strings.ContainsRune(" ()=,^>v<0123456789"+emptySign+arrows, sign)
}
