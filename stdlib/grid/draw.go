package grid

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"terrarium/internal/textmap"
)

const (
	emptySign = textmap.Empty
	arrows    = textmap.Arrows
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
	drawn := s.textMap()
	if drawn.Side, drawn.Listed = pen.Side, pen.Listed; pen.Paint != nil {
		drawn.Paint = func(text string, figure int) string { return pen.Paint(text, s.Figures[figure].Color) }
	}
	return drawn.Draw()
}

func (s Sketch) textMap() textmap.Map {
	figures := make([]textmap.Figure, len(s.Figures))
	for i, f := range s.Figures {
		if figures[i] = (textmap.Figure{Cell: textmap.Cell(f.Location), Name: f.Name, Sign: f.Sign}); f.Faces {
			figures[i].Arrow = textmap.Arrow(f.Direction)
		}
	}
	return textmap.Map{Rows: s.Rows, Cols: s.Cols, Figures: figures}
}

// IsSign reports whether text can stand for a class in a drawn map.
func IsSign(text string) bool {
	sign, size := utf8.DecodeRuneInString(text)
	return size > 0 && size == len(text) && sign != utf8.RuneError && strconv.IsPrint(sign) &&
		!strings.ContainsRune(" ()=,^>v<0123456789"+emptySign+arrows, sign)
}
