package scene

import "iter"

// Shading tints the ground of a board, under its marks and pieces. A later one lies over an earlier one.
type Shading struct {
	Name  string `json:"name"` // for the key
	Color string `json:"color"`
	// Most is the number that the full colour stands for. The key then shows a ramp from 0 to it,
	// and otherwise a plain patch.
	Most string `json:"most,omitempty"`
	// Levels says how strongly each cell is tinted, from 0 (not at all) to 255. They cover a bounded
	// board row by row from the top, unless Cells names the cell of each.
	Levels []byte `json:"levels"`
	Cells  []Cell `json:"cells,omitempty"`
}

// Tinted yields each cell of a board that a shading tints, with its level.
func (b *Board) Tinted(s Shading) iter.Seq2[Cell, byte] {
	return func(yield func(Cell, byte) bool) {
		for i, level := range s.Levels {
			if level == 0 {
				continue
			}
			var at Cell
			if s.Cells != nil {
				at = s.Cells[i]
			} else {
				at = Cell{b.Top + i/b.Cols, b.Left + i%b.Cols}
			}
			if !yield(at, level) {
				return
			}
		}
	}
}

// Chart is a number over time. A click on it sends a Seek event, unless it is Untimed.
type Chart struct {
	Name  string `json:"name"`
	Color string `json:"color"`
	// Latest is the value of the last of the Points, as text.
	Latest string `json:"latest"`
	// Points lead up to the present. Of a long run they are a selection that keeps its peaks.
	Points []Point `json:"points"`
	// Ahead is how the line went on before the world was rewound.
	Ahead []Point `json:"ahead,omitempty"`
	// Across and Up are the axes, which have room for every point.
	Across Span `json:"across"`
	Up     Axis `json:"up"`
	// Untimed is set when all points are of one step. Their Steps then count them, from 1.
	Untimed bool `json:"untimed,omitempty"`
}

// Point is one point of a Chart.
type Point struct {
	Step  int     `json:"step"`
	Value float64 `json:"value"`
}

// Span is a range of steps. Last is greater than First.
type Span struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

// Axis is a range of values, with a label for each end. High is greater than Low.
type Axis struct {
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	LowLabel  string  `json:"lowLabel"`
	HighLabel string  `json:"highLabel"`
}

// Share says how far along the span a step is, from 0 to 1.
func (s Span) Share(step int) float64 { return float64(step-s.First) / float64(s.Last-s.First) }

// Share says how far up the axis a value is, from 0 to 1. Halving keeps the largest numbers finite.
func (a Axis) Share(value float64) float64 {
	return (float64(value/2) - float64(a.Low/2)) / (float64(a.High/2) - float64(a.Low/2))
}

// Slider sets a number. Moving it sends a Do event with its ID, and the number as Text.
type Slider struct {
	ID    string  `json:"id"`
	Label string  `json:"label"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Step  float64 `json:"step"`
	// Value is where the knob stands. Text is the true value, which a script may have set out of range.
	Value float64 `json:"value"`
	Text  string  `json:"text"`
}

// ExportAction is the ID of the Do event with which a view asks for the charts as a file. Its Text is
// the file's ending, such as "csv", and its Step a ticket of the view's choosing.
const ExportAction = "export-charts"

// Download is the file that an ExportAction asked for. Only the view with that ticket takes it.
type Download struct {
	Ticket int    `json:"ticket"`
	Name   string `json:"name"`
	Data   []byte `json:"data"`
}
