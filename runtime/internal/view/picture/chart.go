package picture

import (
	"image"
	"math"
	"strconv"
	"strings"

	"terrarium/runtime/internal/view/scene"
)

var chartPaper = rgb(0xf7f8f3)

// lineWidth is that of a chart's line, in subpixels.
const lineWidth = 2 * subpixels

// keyLines counts the lines of text between a chart's name and its plot.
func keyLines(chart scene.Chart) int {
	if chart.IsShared() {
		return len(chart.Curves)
	}
	return 0
}

// paintCaption returns the area less the lines of the key.
func paintCaption(c canvas, area image.Rectangle, chart scene.Chart) image.Rectangle {
	const dot, indent = 10, 16
	if !chart.IsShared() {
		paintFact(c, area, scene.Field{Name: chart.Name, Value: chart.Curves[0].Latest})
		return area
	}
	paintFact(c, area, scene.Field{Name: chart.Name})
	for _, curve := range chart.Curves {
		area.Min.Y += panelLine
		c.box(square(area.Min.Add(image.Pt(0, 4)), dot), dot/2, parseColor(curve.Color))
		paintFact(c, image.Rectangle{area.Min.Add(image.Pt(indent, 0)), area.Max}, scene.Field{Name: curve.Name, Value: curve.Latest})
	}
	return area
}

func paintChart(c canvas, area image.Rectangle, chart scene.Chart) {
	area = paintCaption(c, area, chart)
	gutter := max(numbers.width(chart.Up.LowLabel), numbers.width(chart.Up.HighLabel), numbers.width("0000")) + 6
	plot := image.Rect(area.Min.X+gutter, area.Min.Y+panelLine+2, area.Max.X, area.Max.Y-numbers.size-6)
	c.box(plot, 0, chartPaper)
	for quarter := range 4 {
		y := plot.Min.Y + plot.Dy()*quarter/4
		c.box(image.Rect(plot.Min.X, y, plot.Max.X, y+1), 0, gridLine)
	}
	c.box(image.Rect(plot.Min.X, plot.Max.Y, plot.Max.X, plot.Max.Y+1), 0, boardEdge)
	label := func(x, y int, words string, a anchor) {
		c.text(image.Pt(x, y), words, textStyle{numbers, a, statusInk})
	}
	label(plot.Min.X-5, plot.Min.Y+5, chart.Up.HighLabel, end)
	label(plot.Min.X-5, plot.Max.Y+3, chart.Up.LowLabel, end)
	unit := "step"
	if chart.Untimed {
		unit = "point"
	}
	label(plot.Min.X, area.Max.Y-2, strconv.Itoa(chart.Across.First), start)
	label((plot.Min.X+plot.Max.X)/2, area.Max.Y-2, unit, middle)
	label(plot.Max.X, area.Max.Y-2, strconv.Itoa(chart.Across.Last), end)

	for _, curve := range chart.Curves {
		if len(curve.Points) > 0 {
			paintCurve(c, plot, chart, curve)
		}
	}
}

func paintCurve(c canvas, plot image.Rectangle, chart scene.Chart, curve scene.Curve) {
	along := func(share float64, pixels int) int {
		return int(math.Round(min(max(share, 0), 1) * float64(pixels*subpixels)))
	}
	line := make([]image.Point, len(curve.Points))
	for i, p := range curve.Points {
		line[i] = image.Pt(plot.Min.X*subpixels+along(chart.Across.Share(p.Step), plot.Dx()), plot.Max.Y*subpixels-along(chart.Up.Share(p.Value), plot.Dy()))
	}
	c.line(line, parseColor(curve.Color))
	c.box(square(line[len(line)-1].Div(subpixels).Sub(image.Pt(3, 3)), 7), 3, parseColor(curve.Color))
}

// lineMask says which pixels a line covers. Its bounds are where it lies on the canvas.
func lineMask(points []image.Point) *image.Alpha {
	var reach image.Rectangle
	for _, p := range points {
		reach = reach.Union(square(p.Div(subpixels), 1).Inset(-3))
	}
	var bands [][]image.Point
	for i := 1; i < len(points); i++ {
		from, to := points[i-1].Sub(reach.Min.Mul(subpixels)), points[i].Sub(reach.Min.Mul(subpixels))
		step := to.Sub(from)
		half := step.Mul(lineWidth / 2).Div(max(1, int(math.Sqrt(float64(step.X*step.X+step.Y*step.Y)))))
		side := image.Pt(-half.Y, half.X)
		from, to = from.Sub(half.Div(2)), to.Add(half.Div(2)) // the overlap closes the joints
		bands = append(bands, []image.Point{from.Add(side), to.Add(side), to.Sub(side), from.Sub(side)})
	}
	mask := fillMask(bands, reach.Size())
	mask.Rect = reach
	return mask
}

// wrap breaks text between words. The last of so many lines is cut short.
func (t typeface) wrap(words string, room, most int) (lines []string) {
	for _, word := range strings.Fields(words) {
		if last := len(lines) - 1; last >= 0 && (len(lines) == most || t.width(lines[last]+" "+word) <= room) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
