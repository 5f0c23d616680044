// Package textmap lays out a grid of signs as lines of text. It lies below both GridWorld, which
// reads such maps back, and the text view, which knows no world.
package textmap

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The signs of an empty cell, and of the eight directions clockwise from up.
const (
	Empty  = "."
	Arrows = "↑↗→↘↓↙←↖"
)

// Arrow returns the arrow nearest to a direction in degrees clockwise from up.
func Arrow(degrees int) string { return string([]rune(Arrows)[(degrees%360+360+22)/45%8]) }

// Cell is a place on a map.
type Cell struct{ Row, Col int }

func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.Row, c.Col) }

// Figure is what stands on a cell.
type Figure struct {
	Cell
	Name, Sign string
	Arrow      string // "" if its direction is not shown
	// Label follows the sign, or with OnlyLabel takes its place. It is LabelWidth columns wide.
	Label      string
	LabelWidth int
	OnlyLabel  bool
}

// text returns what a figure's cell shows, and how many columns that takes.
func (f Figure) text() (string, int) {
	if f.OnlyLabel {
		return f.Label, f.LabelWidth
	}
	return f.Sign + f.Arrow + f.Label, utf8.RuneCountInString(f.Sign+f.Arrow) + f.LabelWidth
}

// Map is a grid, and how to draw it.
type Map struct {
	Rows, Cols int // negative when unbounded
	Figures    []Figure
	// Ground holds the signs, one column wide, of empty cells that are not plain.
	Ground map[Cell]string
	// Side is the most rows, and columns, to draw. A larger grid is cut down to the part in use,
	// and if that is too large as well its figures are listed instead.
	Side int
	// Listed is the most figures to list; 0 for all.
	Listed int
	// Paint, if set, colours the text of the figure with that index.
	Paint func(text string, figure int) string
}

// Draw returns the map with numbered rows and columns and a legend, and no final line break.
func (m Map) Draw() string {
	var lines []string
	first, last, cut := m.shownPart(1)
	if m.Rows < 0 {
		lines = append(lines, "unbounded")
	} else if cut {
		lines = append(lines, fmt.Sprintf("%d by %d", m.Rows, m.Cols))
	}
	if max(last.Row-first.Row, last.Col-first.Col) < m.Side {
		lines = append(lines, m.board(first, last)...)
	} else {
		lines = append(lines, m.list()...)
	}
	if legend := m.Legend(); legend != "" {
		lines = append(lines, legend)
	}
	return strings.Join(lines, "\n")
}

// DrawSmall draws with no numbers, at two characters a cell or else one, and cuts the map at the
// right if even that is wider than so many columns.
func (m Map) DrawSmall(columns int) string {
	first, last, _ := m.shownPart(0)
	if max(last.Row-first.Row, last.Col-first.Col) >= m.Side {
		return m.Draw() // as a list
	}
	gap := ""
	if 2*(last.Col-first.Col+1) <= columns {
		gap = " "
	}
	last.Col = min(last.Col, first.Col+columns-1)
	signs := map[Cell]string{}
	m.Figures = slices.Clone(m.Figures)
	for i, f := range m.Figures {
		m.Figures[i].OnlyLabel = false // there is no room for labels, so the legend needs every sign
		signs[f.Cell] = m.paint(f.Sign, i)
	}
	var lines []string
	for row := first.Row; row <= last.Row; row++ {
		var cells []string
		for col := first.Col; col <= last.Col; col++ {
			cells = append(cells, cmp.Or(signs[Cell{row, col}], m.Ground[Cell{row, col}], Empty))
		}
		lines = append(lines, strings.Join(cells, gap))
	}
	if legend := m.Legend(); legend != "" {
		lines = append(lines, legend)
	}
	return strings.Join(append(lines, fmt.Sprintf("From %v to %v, drawn small to fit. :view shows more.", first, last)), "\n")
}

// Used returns the corners of the smallest block of cells that holds every figure and all Ground.
func (m Map) Used() (first, last Cell) {
	seen := false
	add := func(c Cell) {
		if !seen {
			first, last, seen = c, c, true
		}
		first = Cell{min(first.Row, c.Row), min(first.Col, c.Col)}
		last = Cell{max(last.Row, c.Row), max(last.Col, c.Col)}
	}
	for _, f := range m.Figures {
		add(f.Cell)
	}
	for c := range m.Ground {
		add(c)
	}
	return first, last
}

// shownPart returns the corners of the whole grid, or of the part in use and a margin around it.
func (m Map) shownPart(margin int) (first, last Cell, cut bool) {
	if m.Rows >= 0 && max(m.Rows, m.Cols) <= m.Side {
		return Cell{}, Cell{m.Rows - 1, m.Cols - 1}, false
	}
	first, last = m.Used()
	first, last = Cell{first.Row - margin, first.Col - margin}, Cell{last.Row + margin, last.Col + margin}
	if m.Rows >= 0 {
		first = Cell{max(first.Row, 0), max(first.Col, 0)}
		last = Cell{min(last.Row, m.Rows-1), min(last.Col, m.Cols-1)}
	}
	return first, last, true
}

func (m Map) board(first, last Cell) []string {
	figureAt := make(map[Cell]int, len(m.Figures))
	for i, f := range m.Figures {
		figureAt[f.Cell] = i
	}
	margin, width := digits(first.Row, last.Row), max(2, digits(first.Col, last.Col))+1
	for _, f := range m.Figures {
		_, length := f.text()
		width = max(width, length+1)
	}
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
			if i, ok := figureAt[Cell{row, col}]; ok {
				text, length := m.Figures[i].text()
				return m.paint(text, i), length
			}
			return cmp.Or(m.Ground[Cell{row, col}], Empty), 1
		}))
	}
	return lines
}

func (m Map) list() []string {
	var lines []string
	for i, f := range m.Figures {
		if i == m.Listed && i > 0 {
			return append(lines, fmt.Sprintf("and %d more", len(m.Figures)-i))
		}
		text, _ := f.text()
		lines = append(lines, f.Cell.String()+" "+m.paint(text, i))
	}
	return lines
}

// Legend says what the signs stand for.
func (m Map) Legend() string {
	signs := map[string]string{}
	for _, f := range m.Figures {
		if !f.OnlyLabel {
			signs[f.Name] = f.Sign
		}
	}
	var entries []string
	for _, name := range slices.Sorted(maps.Keys(signs)) {
		entries = append(entries, signs[name]+" = "+name)
	}
	return strings.Join(entries, ", ")
}

func (m Map) paint(text string, figure int) string {
	if m.Paint == nil {
		return text
	}
	return m.Paint(text, figure)
}

func digits(a, b int) int { return max(len(strconv.Itoa(a)), len(strconv.Itoa(b))) }
