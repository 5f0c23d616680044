package picture

import (
	"image"
	"slices"

	"terrarium/runtime/internal/view/scene"
)

var (
	panelFace = typeface{14, false}
	valueFace = typeface{14, true}
)

const (
	panelLine = 22 // pixels
	panelGap  = 12
	// longestValue is the most lines that one fact takes.
	longestValue = 4
)

// The size of a chart beside a board, and by itself.
var smallChart, largeChart = image.Pt(320, 150), image.Pt(720, 260)

// panelLayout places the key, facts, sliders and charts. Each keeps its place through a film.
type panelLayout struct {
	chart   image.Point
	lines   int // of text, above the charts
	charts  []scene.Chart
	columns int
}

// layOutPanel returns nil if no scene has anything for a panel. Charts that are many stand in two
// columns, so that they do not tower over the board.
func layOutPanel(film []scene.Scene, besideBoard bool) *panelLayout {
	const mostInOneColumn = 4
	p := &panelLayout{chart: largeChart, columns: 1}
	if besideBoard {
		p.chart = smallChart
	}
	for _, s := range film {
		p.lines = max(p.lines, len(shadingsOf(s))+len(p.factLines(s)))
		for _, chart := range s.Charts {
			if at := p.indexOf(chart); at < 0 {
				p.charts = append(p.charts, chart)
			} else {
				p.charts[at] = withRoomFor(p.charts[at], chart)
			}
		}
	}
	longestKey := 0
	for _, chart := range p.charts {
		longestKey = max(longestKey, keyLines(chart))
	}
	p.chart.Y += longestKey * panelLine
	if len(p.charts) > mostInOneColumn {
		p.columns = 2
	}
	if p.lines+len(p.charts) == 0 {
		return nil
	}
	return p
}

func (p *panelLayout) indexOf(chart scene.Chart) int {
	return slices.IndexFunc(p.charts, func(other scene.Chart) bool { return other.Name == chart.Name })
}

// withRoomFor returns the later chart, with axes that hold the earlier one too.
func withRoomFor(earlier, later scene.Chart) scene.Chart {
	if len(earlier.Curves[0].Points) < 2 { // its axes were only a guess
		return later
	}
	if earlier.Up.Low < later.Up.Low {
		later.Up.Low, later.Up.LowLabel = earlier.Up.Low, earlier.Up.LowLabel
	}
	if earlier.Up.High > later.Up.High {
		later.Up.High, later.Up.HighLabel = earlier.Up.High, earlier.Up.HighLabel
	}
	return later
}

func shadingsOf(s scene.Scene) []scene.Shading {
	if s.Board == nil {
		return nil
	}
	return s.Board.Shadings
}

// factLines puts a value beside its name, or a long one on lines below it.
func (p *panelLayout) factLines(s scene.Scene) (lines []scene.Field) {
	facts := slices.Clone(s.Facts)
	for _, slider := range s.Sliders {
		facts = append(facts, scene.Field{Name: slider.Label, Value: slider.Text})
	}
	for _, fact := range facts {
		if panelFace.width(fact.Name)+panelGap+valueFace.width(fact.Value) <= p.chart.X {
			lines = append(lines, fact)
			continue
		}
		lines = append(lines, scene.Field{Name: fact.Name})
		for _, part := range valueFace.wrap(fact.Value, p.chart.X, longestValue) {
			lines = append(lines, scene.Field{Value: part})
		}
	}
	return lines
}

func (p *panelLayout) chartArea(index int) image.Rectangle {
	at := image.Pt(index%p.columns*(p.chart.X+panelGap), p.lines*panelLine+index/p.columns*(p.chart.Y+panelGap))
	if p.lines > 0 {
		at.Y += panelGap
	}
	return image.Rectangle{at, at.Add(p.chart)}
}

func (p *panelLayout) size() image.Point {
	whole := image.Rect(0, 0, p.chart.X, p.lines*panelLine)
	for i := range p.charts {
		whole = whole.Union(p.chartArea(i))
	}
	return whole.Max
}

func (p *panelLayout) paint(c canvas, s scene.Scene) {
	line := image.Rect(0, 0, p.chart.X, panelLine)
	for _, shading := range shadingsOf(s) {
		paintKey(c, line, shading)
		line = line.Add(image.Pt(0, panelLine))
	}
	for _, fact := range p.factLines(s) {
		paintFact(c, line, fact)
		line = line.Add(image.Pt(0, panelLine))
	}
	for i, chart := range p.charts {
		chart.Curves = slices.Clone(chart.Curves)
		for j, curve := range chart.Curves {
			chart.Curves[j] = curveIn(s, curve)
		}
		paintChart(c, p.chartArea(i), chart)
	}
}

// curveIn returns a curve as far as a scene has it.
func curveIn(s scene.Scene, curve scene.Curve) scene.Curve {
	for _, chart := range s.Charts {
		for _, now := range chart.Curves {
			if now.Name == curve.Name {
				return now
			}
		}
	}
	return scene.Curve{Name: curve.Name, Color: curve.Color}
}

func paintFact(c canvas, line image.Rectangle, fact scene.Field) {
	baseline, value := line.Min.Y+panelFace.size, valueFace.fit(fact.Value, line.Dx())
	c.text(image.Pt(line.Min.X, baseline), panelFace.fit(fact.Name, line.Dx()-valueFace.width(value)-panelGap), textStyle{panelFace, start, statusInk})
	c.text(image.Pt(line.Max.X, baseline), value, textStyle{valueFace, end, titleInk})
}
