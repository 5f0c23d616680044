// Package text draws scenes as lines of text, for the prompt and for pipes.
package text

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"terrarium/internal/textmap"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

const (
	drawnSide    = 60
	listedActors = 30
	widestLabel  = 8
)

var toneCodes = map[scene.Tone]string{scene.Good: "32", scene.Notice: "36", scene.Warning: "33", scene.Bad: "31"}

// Scene returns a scene as text with no final line break.
func Scene(s scene.Scene, color bool) string { return SceneWithin(s, color, 0) }

// SceneWithin is Scene for a terminal of that many columns, or of any number for 0. A grid of
// actors that would wrap is drawn more tightly.
func SceneWithin(s scene.Scene, color bool, columns int) string {
	var parts []string
	if heading := heading(s); heading != "" {
		parts = append(parts, styled(words.Printable(heading), "1", color))
	}
	switch {
	case s.Board == nil:
	case s.Board.Terrain != nil:
		parts = append(parts, terrain(s.Board, color))
	default:
		parts = append(parts, pieces(s.Board, color, columns))
	}
	if s.Board != nil {
		parts = slices.Concat(parts, shadingKey(s.Board, color), longLabels(s.Board))
	}
	if s.Tree != nil {
		parts = append(parts, tree(s.Tree, color))
	}
	parts = append(parts, model(s, color, columns)...)
	if len(s.Cards) > 0 {
		parts = append(parts, cards(s.Cards))
	}
	if s.Listing != nil && s.Listing.Live {
		parts = append(parts, Line(scene.Line{Text: s.Listing.Brief(), Tone: scene.Notice}, color))
	}
	if s.Ending != "" {
		parts = append(parts, Line(scene.Line{Text: s.Ending, Tone: scene.Good}, color))
	}
	for _, line := range s.Message {
		parts = append(parts, Line(line, color))
	}
	if s.Table != nil {
		parts = append(parts, Table(*s.Table))
	}
	return strings.Join(parts, "\n")
}

// Line returns a line as text, in the colour of its tone.
func Line(line scene.Line, color bool) string {
	return styled(words.Printable(line.Text), toneCodes[line.Tone], color)
}

func heading(s scene.Scene) string {
	status := strings.Join(s.Status, ", ")
	if s.Title == "" || status == "" {
		return s.Title + status
	}
	return s.Title + ": " + status
}

func styled(text, code string, color bool) string {
	if !color || code == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// paint colours text so that it can be read on a dark and on a light terminal alike.
func paint(text string, hex string) string {
	c, _ := scene.RGB(hex) // no colour is black, which is left unpainted
	brightest, darkest := max(c.R, c.G, c.B), min(c.R, c.G, c.B)
	if brightest-darkest < 16 && (brightest < 64 || darkest > 200) {
		return text // black and white take the terminal's own colour
	}
	// The 256-colour cube works in every terminal; lifting its floor keeps pure blue readable.
	level := func(channel uint8) int { return 1 + (int(channel)*4+127)/255 }
	if c.B < brightest/2 {
		level = func(channel uint8) int { return max(0, (int(channel)*4+160)/255) }
	}
	return styled(text, fmt.Sprintf("1;38;5;%d", 16+36*level(c.R)+6*level(c.G)+level(c.B)), true)
}

func pieces(board *scene.Board, color bool, columns int) string {
	drawn := textmap.Map{Rows: board.Rows, Cols: board.Cols, Side: drawnSide, Listed: listedActors}
	if board.Unbounded {
		drawn.Rows, drawn.Cols = -1, -1
	}
	for _, p := range board.Pieces {
		figure := textmap.Figure{Cell: textmap.Cell(p.Cell), Name: words.Printable(p.Name), Sign: words.Printable(p.Sign)}
		if p.Faces {
			figure.Arrow = textmap.Arrow(p.Direction)
		}
		figure.Label = words.Shorten(words.OneLine(words.Printable(p.Label)), widestLabel, "…")
		figure.LabelWidth, figure.OnlyLabel = words.Width(figure.Label), p.IsPlate()
		drawn.Figures = append(drawn.Figures, figure)
	}
	var shaded image.Rectangle
	if !board.Shaded().Empty() {
		shaded = shadedCells(board)
		isSmall := !board.Unbounded && max(board.Rows, board.Cols) <= drawnSide
		if margins := 2; !isSmall && max(shaded.Dx(), shaded.Dy())+margins > drawnSide || columns > 0 && shaded.Dx() > columns {
			return strings.TrimSpace(overview(board, shaded, color, columns) + "\n" + drawn.Legend())
		}
		drawn.Ground = ground(board, shaded, false)
	}
	wraps := columns > 0 && slices.ContainsFunc(strings.Split(drawn.Draw(), "\n"), func(line string) bool {
		return uniseg.StringWidth(line) > columns && !strings.Contains(line, "=") // the legend may wrap
	})
	if color {
		drawn.Ground = ground(board, shaded, true)
		drawn.Paint = func(text string, piece int) string { return paint(text, board.Pieces[piece].Color) }
	}
	if wraps {
		return drawn.DrawSmall(columns)
	}
	return drawn.Draw()
}

func terrain(board *scene.Board, color bool) string {
	standing := map[scene.Cell]scene.Appearance{}
	for _, p := range board.Pieces {
		standing[p.Cell] = p.Appearance
	}
	rows, shaded := make([]string, board.Rows), ground(board, board.Shaded(), color)
	for row := range rows {
		var line strings.Builder
		for col := range board.Cols {
			cell := scene.Cell{Row: board.Top + row, Col: board.Left + col}
			shown, ok := standing[cell]
			if !ok {
				shown = board.Terrain.Tiles[board.Terrain.Cells[row*board.Cols+col]]
			}
			if shade := shaded[textmap.Cell(cell)]; shade != "" && shown.Sign == "." {
				line.WriteString(shade)
			} else if sign := words.Printable(shown.Sign); color && sign != " " {
				line.WriteString(paint(sign, shown.Color))
			} else {
				line.WriteString(sign)
			}
		}
		rows[row] = line.String()
	}
	return strings.Join(rows, "\n")
}

func cards(hand []scene.Card) string {
	faces := make([]string, len(hand))
	for i, card := range hand {
		if faces[i] = "[" + words.Printable(card.Rank) + card.SuitSign() + "]"; card.Rank == "" {
			faces[i] = "[??]"
		}
	}
	return strings.Join(faces, " ")
}

// Table returns a table with its columns lined up.
func Table(table scene.Table) string {
	var rows [][]string
	for _, row := range append([][]string{table.Headings}, table.Rows...) {
		var cells []string
		for _, cell := range row {
			cells = append(cells, words.OneLine(words.Printable(cell)))
		}
		if len(cells) > 0 {
			rows = append(rows, cells)
		}
	}
	return words.Table(rows, 2)
}
