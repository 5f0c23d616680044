package picture

import (
	"image"

	"terrarium/runtime/internal/view/scene"
)

const smallestLabel = 9 // pixels; a label that needs less runs over the cells beside it

// paintLabels comes after all the pieces, so that none covers a neighbour's label.
func (l *boardLayout) paintLabels(c canvas, b *scene.Board, shown image.Rectangle) {
	for _, piece := range b.Pieces {
		if at := place(piece.Cell); piece.Label != "" && at.In(shown) && l.side >= smallestLook {
			paintLabel(c, l.cell(at), piece.Appearance)
		}
	}
}

// paintLabel writes in the middle of a plate, and on a tag at the foot of anything else.
func paintLabel(c canvas, cell image.Rectangle, a scene.Appearance) {
	side := cell.Dx()
	style := textStyle{typeface{max(smallestLabel, side*3/10), true}, middle, paper}
	if a.IsPlate() {
		style.size = max(smallestLabel, side/2)
	}
	if _, ownFont := c.(*raster); ownFont {
		a.Label = style.drawable(a.Label, "?")
	}
	words := style.fit(a.Label, 100*side)
	for style.size > smallestLabel && style.width(words) > side*5/6 {
		style.size--
	}
	centre := cell.Min.Add(cell.Size().Div(2))
	if a.IsPlate() && style.width(words) <= side {
		if isBright(parseColor(a.Color)) {
			style.color = titleInk
		}
	} else {
		half := image.Pt(style.width(words)/2+2, style.size*3/5)
		centre.Y = cell.Max.Y - half.Y
		c.box(image.Rectangle{centre.Sub(half), centre.Add(half)}, style.size/4, titleInk)
	}
	c.text(centre.Add(image.Pt(0, style.size*3/8)), words, style)
}
