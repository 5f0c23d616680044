package picture

import (
	"image"

	"terrarium/runtime/internal/view/scene"
)

func (l *boardLayout) paintShadings(c canvas, b *scene.Board, shown image.Rectangle) {
	if len(b.Shadings) > 0 && !shown.Empty() {
		c.mosaic(l.area(shown).Min, l.side, b.Tint(scene.Window{Corner: shown.Min, Blocks: shown.Size(), Span: image.Pt(1, 1)}))
	}
}

// paintKey writes what a shading stands for on one line of the panel.
func paintKey(c canvas, line image.Rectangle, s scene.Shading) {
	const rampSteps, stepWidth, height = 16, 5, 12
	paint, right, baseline := parseColor(s.Color), line.Max.X, line.Min.Y+panelFace.size
	patch := func(level byte, width int) {
		area := image.Rect(right-width, baseline-height+1, right, baseline+1)
		paint.A = scene.Opacity(level)
		c.box(area, 0, ground)
		c.box(area, 0, paint)
		right -= width
	}
	if s.Most == "" {
		patch(255, height)
	} else {
		c.text(image.Pt(right, baseline), s.Most, textStyle{numbers, end, statusInk})
		right -= max(numbers.width(s.Most), numbers.width("000")) + 4
		for step := rampSteps - 1; step >= 0; step-- {
			patch(byte(255*step/(rampSteps-1)), stepWidth)
		}
		c.text(image.Pt(right-4, baseline), "0", textStyle{numbers, end, statusInk})
		right -= 12
	}
	c.text(image.Pt(line.Min.X, baseline), panelFace.fit(s.Name, right-line.Min.X-8), textStyle{panelFace, start, statusInk})
}
