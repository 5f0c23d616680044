package picture

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/sprite"
)

const (
	largestCell  = 48 // pixels
	smallestLook = 8  // in a smaller cell, everything is a plain square
	edgeWidth    = 2
)

var numbers = typeface{size: 11}

// boardLayout is the window on a board and its scale.
type boardLayout struct {
	cells  image.Rectangle
	side   int         // of a cell, in pixels
	gutter image.Point // room for row and column numbers; zero if there are none
}

// layOutBoard returns nil if no scene has any cells.
func layOutBoard(film []scene.Scene, f format) (*boardLayout, error) {
	cells, err := window(film)
	if err != nil || cells.Empty() {
		return nil, err
	}
	longer := max(cells.Dx(), cells.Dy())
	l := &boardLayout{cells: cells, side: min(largestCell, max(f.board/longer, min(f.smallCell, maxWindow/longer)))}
	// A dungeon counts its rows from the bottom, so a board's own numbers would mislead there.
	for _, s := range film {
		f.numbered = f.numbered && (s.Board == nil || s.Board.Terrain == nil)
	}
	if f.numbered {
		l.gutter = image.Pt(widestNumber(cells.Min.Y, cells.Max.Y-1)+8, numbers.size+8)
	}
	return l, nil
}

func widestNumber(first, last int) int {
	return max(numbers.width(strconv.Itoa(first)), numbers.width(strconv.Itoa(last)))
}

func (l *boardLayout) size() image.Point { return l.area(l.cells).Max }

// area is the pixels that some cells cover.
func (l *boardLayout) area(cells image.Rectangle) image.Rectangle {
	cells = cells.Sub(l.cells.Min)
	return image.Rectangle{cells.Min.Mul(l.side), cells.Max.Mul(l.side)}.Add(l.gutter)
}

func (l *boardLayout) cell(at image.Point) image.Rectangle { return l.area(square(at, 1)) }

// croppingNote tells the reader when the picture leaves out part of a bounded board.
func (l *boardLayout) croppingNote(b *scene.Board) []string {
	if b.Unbounded || extent(b).In(l.cells) {
		return nil
	}
	return []string{fmt.Sprintf("part of a %d by %d grid", b.Rows, b.Cols)}
}

func (l *boardLayout) paint(c canvas, b *scene.Board) {
	if l == nil {
		return
	}
	shown := l.cells
	if !b.Unbounded {
		shown = shown.Intersect(extent(b))
	}
	if b.Terrain != nil {
		l.paintTerrain(c, b, shown)
	} else {
		l.paintGround(c, b, shown)
	}
	l.paintShadings(c, b, shown)
	if l.gutter != (image.Point{}) {
		l.paintNumbers(c)
	}
	for _, mark := range b.Marks {
		if at := place(mark.Cell); at.In(shown) {
			paint := parseColor(mark.Color)
			paint.A = 150
			c.box(l.cell(at).Inset(l.side/8), l.side/5, paint)
		}
	}
	for _, piece := range b.Pieces {
		if at := place(piece.Cell); at.In(shown) {
			paintLook(c, l.cell(at), piece.Appearance, piece.Direction)
		}
	}
	l.paintLabels(c, b, shown)
}

func (l *boardLayout) paintGround(c canvas, b *scene.Board, shown image.Rectangle) {
	area := l.area(shown)
	if !b.Unbounded {
		// The edge is drawn only where the world really ends.
		c.box(edged(area, shown, extent(b)), 0, boardEdge)
	}
	if b.Background != "" {
		c.box(area, 0, parseColor(b.Background))
		return
	}
	c.box(area, 0, ground)
	if l.side < smallestLook {
		return
	}
	for x := area.Min.X + l.side; x < area.Max.X; x += l.side {
		c.box(image.Rect(x, area.Min.Y, x+1, area.Max.Y), 0, gridLine)
	}
	for y := area.Min.Y + l.side; y < area.Max.Y; y += l.side {
		c.box(image.Rect(area.Min.X, y, area.Max.X, y+1), 0, gridLine)
	}
}

// edged widens the area of the shown cells on each side where the whole board ends too.
func edged(area, shown, whole image.Rectangle) image.Rectangle {
	width := func(shownTo, wholeTo int) int {
		if shownTo == wholeTo {
			return edgeWidth
		}
		return 0
	}
	return image.Rect(
		area.Min.X-width(shown.Min.X, whole.Min.X), area.Min.Y-width(shown.Min.Y, whole.Min.Y),
		area.Max.X+width(shown.Max.X, whole.Max.X), area.Max.Y+width(shown.Max.Y, whole.Max.Y))
}

func (l *boardLayout) paintNumbers(c canvas) {
	colWidth := widestNumber(l.cells.Min.X, l.cells.Max.X-1)
	everyCol, everyRow := l.interval(colWidth+6), l.interval(numbers.size+4)
	for col := l.cells.Min.X; col < l.cells.Max.X; col++ {
		x := l.cell(image.Pt(col, l.cells.Min.Y)).Min.X + l.side/2
		if col%everyCol == 0 && x+colWidth/2 <= l.size().X+fullSize.margin {
			c.text(image.Pt(x, l.gutter.Y-7), strconv.Itoa(col), textStyle{numbers, middle, statusInk})
		}
	}
	for row := l.cells.Min.Y; row < l.cells.Max.Y; row++ {
		if row%everyRow == 0 {
			y := l.cell(image.Pt(l.cells.Min.X, row)).Min.Y + l.side/2
			c.text(image.Pt(l.gutter.X-7, y+4), strconv.Itoa(row), textStyle{numbers, end, statusInk})
		}
	}
}

// interval is the least of 1, 2, 5, 10, 20... cells that are as long as room.
func (l *boardLayout) interval(room int) int {
	for power := 1; ; power *= 10 {
		for _, cells := range []int{power, 2 * power, 5 * power} {
			if cells*l.side >= room {
				return cells
			}
		}
	}
}

// paintLook draws a sprite, or for a look that has none, its sign on a square.
func paintLook(c canvas, cell image.Rectangle, a scene.Appearance, direction int) {
	tint, side := parseColor(a.Color), cell.Dx()
	if side < smallestLook {
		c.box(cell, 0, tint)
		return
	}
	drawn, ok := sprite.Find(a.Look)
	if a.Picture != nil {
		a.Look, drawn, ok = "picture-"+a.Picture.ID, sprite.Sprite{Turns: a.Picture.Turns}, true
	}
	if ok {
		if !drawn.Turns {
			direction = 0
		}
		c.figure(cell, figure{a.Look, drawn, a.Picture, color.RGBA(tint), (direction%360 + 360) % 360})
		return
	}
	c.box(cell.Inset(side/12), side/5, tint)
	style := textStyle{typeface{side * 2 / 3, true}, middle, paper}
	if isBright(tint) {
		style.color = titleInk
	}
	if _, ownFont := c.(*raster); ownFont {
		a.Sign = style.drawable(a.Sign, style.initial(a.Name))
	}
	c.text(cell.Min.Add(image.Pt(side/2, side*3/4)), style.fit(a.Sign, side), style)
}

func isBright(c color.NRGBA) bool { return 3*int(c.R)+6*int(c.G)+int(c.B) > 1400 }
