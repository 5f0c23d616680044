package grid

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"terrarium/internal/lazy"
)

var (
	legendPattern  = lazy.Regexp(`(\S)\s*=\s*((?:red )?[A-Za-z_]\w*)`)
	listedPattern  = lazy.Regexp(`^\s*\((-?\d{1,16}), (-?\d{1,16})\)(.*)$`)
	numbersPattern = lazy.Regexp(`^\s*(-?\d{1,16})(?:\s+-?\d+)*\s*$`)
	labelPattern   = lazy.Regexp(`^\s*(-?\d{1,16})\s(.*)$`)
)

// legend maps each sign to the name of a class.
type legend map[rune]string

// drawnRow is one line of cells, the first of which is at start.
type drawnRow struct {
	textLine
	start Location
	cells []drawnCell
}

type drawnCell struct {
	sign      rune
	direction *int
}

func (l *Layout) readDrawing(lines []textLine, sizeGiven bool) error {
	signs, lines := takeLegend(lines)
	rows := numberedRows(lines)
	for i := range rows {
		rows[i].cells = splitCells(rows[i].text, signs)
	}
	if uneven(rows) != nil && !slices.ContainsFunc(rows, func(r drawnRow) bool { return strings.Contains(r.text, emptySign) }) {
		spacesAreCells(rows, signs)
	}
	if !sizeGiven {
		if len(rows) == 0 {
			return errors.New("the map has a legend but no rows")
		}
		if row := uneven(rows); row != nil {
			return row.errorf("it has %d cells, but the first row has %d. Draw an empty cell as a dot", len(row.cells), len(rows[0].cells))
		}
		l.Rows, l.Cols = rows[len(rows)-1].start.Row+1, rows[0].start.Col+len(rows[0].cells)
	}
	for _, row := range rows {
		if err := l.place(row, signs); err != nil {
			return err
		}
	}
	return nil
}

func takeLegend(lines []textLine) (signs legend, rest []textLine) {
	signs = legend{rune(exitSign[0]): exitName}
	for _, kind := range kinds {
		signs[rune(kind.sign[0])] = kind.name
	}
	for _, line := range lines {
		entries := legendPattern().FindAllStringSubmatch(line.text, -1)
		for _, entry := range entries {
			signs[[]rune(entry[1])[0]] = entry[2]
		}
		if entries == nil {
			rest = append(rest, line)
		}
	}
	return signs, rest
}

// numberedRows finds where each line starts, from the row and column numbers if there are any.
func numberedRows(lines []textLine) []drawnRow {
	var rows []drawnRow
	var next Location
	for i, line := range lines {
		if numbers := numbersPattern().FindStringSubmatch(line.text); i == 0 && numbers != nil {
			next.Col = number(numbers[1])
			continue
		}
		if listed := listedPattern().FindStringSubmatch(line.text); listed != nil {
			next, line.text = Location{number(listed[1]), number(listed[2])}, listed[3]
		} else if label := labelPattern().FindStringSubmatch(line.text); label != nil {
			next.Row, line.text = number(label[1]), label[2]
		}
		rows = append(rows, drawnRow{textLine: line, start: next})
		next.Row++
	}
	return rows
}

func splitCells(text string, signs legend) []drawnCell {
	var cells []drawnCell
	afterSign := false
	for _, char := range text {
		direction, isArrow := arrowDirection(char)
		switch {
		case unicode.IsSpace(char):
			afterSign = false
		case isArrow && afterSign && signs[char] == "":
			cells[len(cells)-1].direction, afterSign = &direction, false
		default:
			cells, afterSign = append(cells, drawnCell{sign: char}), string(char) != emptySign
		}
	}
	return cells
}

// spacesAreCells reads rows again as a maze whose open cells are drawn as spaces.
func spacesAreCells(rows []drawnRow, signs legend) {
	indent := len(rows[0].text)
	for _, row := range rows {
		indent = min(indent, len(row.text)-len(strings.TrimLeft(row.text, " \t")))
	}
	for i, row := range rows {
		text := strings.TrimRight(row.text[indent:], " \t")
		rows[i].cells = splitCells(strings.ReplaceAll(text, " ", emptySign), signs)
	}
	// A row that ends in open cells looks shorter than it is.
	widest := len(slices.MaxFunc(rows, func(a, b drawnRow) int { return len(a.cells) - len(b.cells) }).cells)
	for i, row := range rows {
		if strings.Contains(row.text[indent:], " ") && widest <= mostPaddedCols {
			rows[i].cells = append(row.cells, splitCells(strings.Repeat(emptySign, widest-len(row.cells)), signs)...)
		}
	}
}

// mostPaddedCols keeps one long line from making every short one as long.
const mostPaddedCols = 200

func arrowDirection(char rune) (int, bool) {
	if i := slices.Index([]rune(arrows), char); i >= 0 {
		return i * halfRight, true
	}
	i := strings.IndexRune("^>v<", char)
	return i * 2 * halfRight, i >= 0
}

// uneven returns the first row that is not as long as the top one, or nil.
func uneven(rows []drawnRow) *drawnRow {
	for i := range rows {
		if len(rows[i].cells) != len(rows[0].cells) {
			return &rows[i]
		}
	}
	return nil
}

func (l *Layout) place(row drawnRow, signs legend) error {
	for i, cell := range row.cells {
		if string(cell.sign) == emptySign {
			continue
		}
		placement := Placement{Location: row.start.plus(Location{0, i}), Class: signs[cell.sign], Direction: cell.direction, Line: row.number}
		switch placement.Class {
		case "":
			return row.errorf("nothing says what %q stands for. Add a line below the map, such as: %c = Jumper", cell.sign, cell.sign)
		case exitName:
			placement.Class, placement.Color = kinds[Rock].name, new(red)
		}
		l.Placements = append(l.Placements, placement)
	}
	return nil
}
