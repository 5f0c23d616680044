package picture

import (
	"image"
	"image/color"

	"terrarium/runtime/internal/view/scene"
)

const (
	treeRows, treeIndent      = 26, 20
	narrowestTree, widestTree = 520, 1000
)

var (
	treeFace    = typeface{14, false}
	currentFill = rgb(0xffe9a8)
	toneInks    = map[scene.Tone]color.NRGBA{scene.Good: rgb(0x1f6e3f), scene.Notice: rgb(0x25628f), scene.Warning: rgb(0x855400), scene.Bad: rgb(0xb02f28)}
)

// treeSize has room for the tree of every scene of a film. It is zero if none has one.
func treeSize(film []scene.Scene) (size image.Point) {
	for _, s := range film {
		if s.Tree == nil {
			continue
		}
		rows := s.Tree.Around(treeRows)
		size = image.Pt(max(size.X, narrowestTree), max(size.Y, len(rows)*lineHeight(treeFace)))
		for _, row := range rows {
			size.X = min(widestTree, max(size.X, (row.Depth+3)*treeIndent+treeFace.width(row.Text+row.Remark())))
		}
	}
	return size
}

func paintTree(c canvas, tree *scene.Tree, width int) {
	height := lineHeight(treeFace)
	for i, row := range tree.Around(treeRows) {
		top, left := i*height, row.Depth*treeIndent
		if row.Current {
			c.box(image.Rect(0, top, width, top+height), 4, currentFill)
		}
		for x := treeIndent / 2; x < left; x += treeIndent {
			c.box(image.Rect(x, top, x+1, top+height), 0, boardEdge)
		}
		sign, ink := "·", titleInk
		if row.Hidden > 0 {
			sign = "+"
		} else if row.Folds {
			sign = "–"
		} else if row.Node < 0 {
			sign = "…"
		}
		if toned, ok := toneInks[row.Tone]; ok {
			ink = toned
		}
		at := image.Pt(left+treeIndent, top+height*3/4)
		c.text(at.Sub(image.Pt(treeIndent/2, 0)), sign, textStyle{treeFace, middle, statusInk})
		if text := treeFace.fit(row.Text, width-at.X); text != "" {
			c.text(at, text, textStyle{treeFace, start, ink})
			at.X += treeFace.width(text) + treeIndent/2
		}
		if remark := row.Remark(); remark != "" && width-at.X > treeIndent {
			c.text(at, treeFace.fit(remark, width-at.X), textStyle{treeFace, start, statusInk})
		}
	}
}
