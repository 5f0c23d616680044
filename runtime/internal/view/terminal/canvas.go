package terminal

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// rect is a part of the screen. Its width and height are never negative.
type rect struct{ x, y, width, height int }

func (r rect) has(x, y int) bool {
	return x >= r.x && x < r.x+r.width && y >= r.y && y < r.y+r.height
}

// takeTop cuts rows off the top, or all that are left.
func (r *rect) takeTop(rows int) rect {
	taken := rect{r.x, r.y, r.width, clamp(rows, 0, r.height)}
	r.y, r.height = r.y+taken.height, r.height-taken.height
	return taken
}

func (r *rect) takeBottom(rows int) rect {
	rows = clamp(rows, 0, r.height)
	r.height -= rows
	return rect{r.x, r.y + r.height, r.width, rows}
}

func (r *rect) takeRight(columns int) rect {
	columns = clamp(columns, 0, r.width)
	r.width -= columns
	return rect{r.x + r.width, r.y, columns, r.height}
}

// narrowed is the middle of r, at most so wide.
func (r rect) narrowed(width int) rect {
	width = clamp(width, 0, r.width)
	return rect{r.x + (r.width-width)/2, r.y, width, r.height}
}

// padded leaves a margin at each side, unless every column is needed.
func (r rect) padded() rect {
	if r.width < 20 {
		return r
	}
	return r.narrowed(r.width - 2)
}

// clamp prefers low where the bounds cross.
func clamp(value, low, high int) int { return max(low, min(value, high)) }

func (v *view) fill(area rect, style tcell.Style) { v.fillWith(area, " ", style) }

func (v *view) fillWith(area rect, sign string, style tcell.Style) {
	for y := area.y; y < area.y+area.height; y++ {
		for x := area.x; x < area.x+area.width; x++ {
			v.screen.Put(x, y, sign, style)
		}
	}
}

// put draws as many rows as fit, and notes where their controls are.
func (v *view) put(area rect, rows ...row) {
	for i, row := range rows[:min(len(rows), area.height)] {
		x, y, end := area.x, area.y+i, area.x+area.width
		for _, span := range row {
			start, text := x, shorten(span.text, end-x)
			for state := -1; text != ""; {
				var character string
				var width int
				if character, text, width, state = uniseg.FirstGraphemeClusterInString(text, state); width > 0 {
					v.screen.Put(x, y, character, span.style)
					x += width
				}
			}
			if span.control != nil {
				v.targets = append(v.targets, target{rect{start, y, x - start, 1}, span.control})
			}
		}
	}
}

// pane shows rows that may be too many for it.
type pane struct {
	area   rect
	offset int
	rows   int
}

func (p *pane) overflows() bool { return p.area.height > 0 && p.rows > p.area.height }

func (p *pane) scroll(rows int) {
	p.offset = clamp(p.offset+rows, 0, p.rows-p.area.height)
}

// turn scrolls by whole pages, less a row to read on from.
func (p *pane) turn(pages int) { p.scroll(pages * max(1, p.area.height-1)) }

func (p *pane) reveal(row int) {
	p.offset = clamp(p.offset, row-p.area.height+1, row)
}

// putPane draws rows with a scroll bar in the column to their right, if they need one.
func (v *view) putPane(p *pane, area rect, rows []row) {
	p.area, p.rows = area, len(rows)
	if v.newFocus {
		isFocused := func(s span) bool { return s.control != nil && s.control.id == v.focus }
		if at := slices.IndexFunc(rows, func(r row) bool { return slices.ContainsFunc(r, isFocused) }); at >= 0 {
			p.reveal(at)
		}
	}
	p.scroll(0)
	v.put(area, rows[p.offset:]...)
	if !p.overflows() {
		return
	}
	thumb := max(1, area.height*area.height/p.rows)
	thumbTop := p.offset * (area.height - thumb) / (p.rows - area.height)
	for y := range area.height {
		sign, style := "│", v.theme.faint
		switch {
		case y == area.height-1 && p.offset+area.height < p.rows:
			sign, style = "↓", v.theme.accent
		case y == 0 && p.offset > 0:
			sign, style = "↑", v.theme.accent
		case y >= thumbTop && y < thumbTop+thumb:
			sign, style = "┃", v.theme.accent
		}
		v.screen.Put(area.x+area.width, area.y+y, sign, style)
	}
}
