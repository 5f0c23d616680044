package terminal

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"terrarium/runtime/internal/view/scene"
)

// dialog is a box over the scene. It has the keys until it closes, which Escape always does.
type dialog interface {
	draw(v *view, screen rect)
	pressKey(v *view, key *tcell.EventKey)
	scroll(rows int)
}

// dialogEdge is the columns that a dialog's border and margins take.
const dialogEdge = 4

// drawDialog draws a box around so much room, or as much as there is, and returns the room.
func (v *view) drawDialog(screen rect, title string, width, height int) rect {
	box := screen.narrowed(width + dialogEdge)
	box.height = min(height+2, screen.height)
	box.y += (screen.height - box.height) / 2
	v.dialogArea = box
	v.fill(box, v.theme.text)
	if box.width < 20 || box.height < 3 {
		return box
	}
	inner := box.width - 2
	edge := func(text string) span { return label(text, v.theme.accent.Bold(false)) }
	rule := func(left string, caption row, right string) row {
		return slices.Concat(row{edge(left + "─")}, caption, row{edge(strings.Repeat("─", inner-1-caption.width()) + right)})
	}
	heading := label(" "+title+" ", v.theme.strong)
	heading.text = shorten(heading.text, inner-2)
	v.put(box.takeTop(1), rule("╭", row{heading}, "╮"))
	closer := v.button("Esc", "Close", v.theme.button, &control{press: func() { v.dialog = nil }})
	v.put(box.takeBottom(1), rule("╰", closer, "╯"))
	v.put(box, slices.Repeat([]row{{edge("│"), blank(inner, v.theme.text), edge("│")}}, box.height)...)
	return box.narrowed(box.width - dialogEdge)
}

// reader shows a long text.
type reader struct {
	pane
	title   string
	rows    func(width int) []row
	fromEnd bool
}

func (r *reader) draw(v *view, screen rect) {
	rows := r.rows(min(screen.width-dialogEdge, 100))
	if r.fromEnd {
		r.offset, r.fromEnd = len(rows), false
	}
	v.putPane(&r.pane, v.drawDialog(screen, r.title, max(widest(rows), 40), len(rows)), rows)
}

func (r *reader) pressKey(v *view, key *tcell.EventKey) {
	if step, isArrow := arrowSteps[key.Key()]; isArrow {
		r.scroll(step[0])
	} else if pages := pageTurns[key.Key()]; pages != 0 {
		r.turn(pages)
	} else {
		v.dialog = nil
	}
}

// question asks for the text that goes with an action.
type question struct {
	action scene.Action
	answer editor
}

func (q *question) draw(v *view, screen rect) {
	const width = 50
	asks := wrap("Type "+q.action.Asks+" (or nothing), then press Enter.", v.theme.text, min(width, screen.width-dialogEdge), 3)
	room := v.drawDialog(screen, q.action.Label, width, len(asks)+1)
	v.drawEditor(room.takeBottom(1), "", &q.answer, true)
	v.put(room, asks...)
}

func (q *question) pressKey(v *view, key *tcell.EventKey) {
	if key.Key() != tcell.KeyEnter {
		q.answer.edit(key)
		return
	}
	v.dialog = nil
	v.send(scene.Event{Kind: scene.Do, ID: q.action.ID, Text: q.answer.text()})
}

func (q *question) scroll(int) {}

// chooser lists a picker's options. Typing narrows them down.
type chooser struct {
	list   pane
	picker scene.Picker
	filter editor
	at     int
}

func newChooser(picker scene.Picker) *chooser {
	return &chooser{picker: picker, at: max(0, slices.Index(picker.Options, picker.Chosen))}
}

// matches puts the shortest first while there is a filter, so that a whole name finds itself.
func (c *chooser) matches() []string {
	wanted := strings.ToLower(c.filter.text())
	found := slices.DeleteFunc(slices.Clone(c.picker.Options), func(option string) bool {
		return !strings.Contains(strings.ToLower(option), wanted)
	})
	if wanted != "" {
		slices.SortStableFunc(found, func(a, b string) int { return len(a) - len(b) })
	}
	return found
}

func (c *chooser) draw(v *view, screen rect) {
	room := v.drawDialog(screen, c.picker.Label, 36, max(1, len(c.picker.Options))+len(slices.Compact(slices.Clone(c.picker.Groups)))+1)
	v.drawEditor(room.takeTop(1), "Find:", &c.filter, true)
	var rows []row
	chosenRow, groups := 0, c.picker.Groups
	for i, option := range c.matches() {
		if c.filter.text() == "" && i < len(groups) && (i == 0 || groups[i] != groups[i-1]) {
			rows = append(rows, row{label(groups[i], v.theme.accent)})
		}
		item := row{label("  "+option, v.theme.text)}
		if i == c.at {
			chosenRow = len(rows)
			item = row{label("> "+option, v.theme.chosen)}
		}
		item = append(item, blank(room.width-item.width(), item[0].style))
		rows = append(rows, item.clickable(&control{press: func() { c.choose(v, option) }}))
	}
	if len(rows) == 0 {
		rows = []row{{label("Nothing has that name.", v.theme.faint)}}
	}
	c.list.area = room
	c.list.reveal(max(0, chosenRow-1)) // it may be a heading
	c.list.reveal(chosenRow)
	v.putPane(&c.list, room, rows)
}

func (c *chooser) pressKey(v *view, key *tcell.EventKey) {
	switch code := key.Key(); {
	case code == tcell.KeyEnter:
		if matches := c.matches(); len(matches) > 0 {
			c.choose(v, matches[c.at])
		}
	case arrowSteps[code][0] != 0:
		c.scroll(arrowSteps[code][0])
	case pageTurns[code] != 0:
		c.scroll(pageTurns[code] * c.list.area.height)
	case c.filter.edit(key):
		c.at = 0
	}
}

func (c *chooser) scroll(rows int) {
	c.at = clamp(c.at+rows, 0, len(c.matches())-1)
}

func (c *chooser) choose(v *view, option string) {
	v.dialog, v.focus = nil, ""
	v.send(scene.Event{Kind: scene.Do, ID: c.picker.ID, Text: option})
}
