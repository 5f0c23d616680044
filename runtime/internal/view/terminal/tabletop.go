package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

// The tabletop is what a scene has besides a board: cards, a countdown, an input line, and a page of
// messages and a table.

const (
	tabletopColumns = 78 // the usual width of the tabletop, which stays put while its text changes
	doublePress     = 500 * time.Millisecond
	mostPageRows    = 5000
)

// pageName changes when the page is about something else, and should be read from its top.
func pageName(s scene.Scene) string {
	name := s.Title
	if len(s.Message) > 0 {
		name += "\n" + s.Message[0].Text
	}
	if s.Table != nil {
		name += "\n" + strings.Join(s.Table.Headings, "\n")
	}
	return name
}

// tabletopRows is the height that the tabletop would like below a board.
func (v *view) tabletopRows(area rect) int {
	rows := len(v.pageRows(area.width)) + len(v.cardRows(area.width, area.height/4)) + len(v.keypadRows(area.width))
	if v.scene.Countdown != nil {
		rows++
	}
	if v.scene.Input != nil {
		rows++
	}
	return rows
}

func (v *view) drawTabletop(area rect) {
	pageWidth := area.width
	if len(v.scene.Cards) > 0 && v.scene.Table == nil {
		pageWidth = min(pageWidth, tabletopColumns)
	}
	page := v.pageRows(pageWidth)
	columns := max(tabletopColumns, widest(page))
	if v.scene.Board != nil {
		columns = area.width
	}
	keypad := v.keypadRows(min(area.width, columns))
	inputRows, clockRows := 0, 0
	if v.scene.Input != nil {
		inputRows = 1
	}
	if v.scene.Countdown != nil {
		clockRows = 1
	}
	const verdictRows = 2
	room := area.height - inputRows - clockRows
	cards := v.cardRows(area.width, room-min(len(page), verdictRows))
	room -= len(cards)
	keypad = keypad[:clamp(room-len(page), 0, len(keypad))]
	room -= len(keypad)
	// Gaps go by the window and not by the text, so that a verdict does not move the input line.
	gap := 0
	if v.scene.Board == nil && room >= 7 {
		gap = 1
	}

	area.takeTop(gap)
	v.put(area.takeTop(len(cards)).narrowed(widest(cards)), cards...)
	area = area.narrowed(columns)
	if clockRows > 0 {
		v.put(area.takeTop(1), v.countdownRow(area.width))
	}
	drawInput := func() {
		if inputRows > 0 {
			v.drawEditor(area.takeTop(1), v.scene.Input.Prompt, &v.line, v.focused() == nil)
			v.put(area.takeTop(len(keypad)), keypad...)
		}
	}
	if len(cards) > 0 {
		area.takeTop(gap)
		drawInput()
		area.takeTop(gap * inputRows)
		v.putPane(&v.page, area, page)
		return
	}
	v.putPane(&v.page, area.takeTop(min(len(page), area.height-(gap+1)*inputRows-len(keypad))), page)
	area.takeTop(gap)
	drawInput()
}

func (v *view) pageRows(width int) []row {
	var rows []row
	if field := v.scene.Typing; field != nil {
		rows = wrap(field.Name+": "+field.Value+"_", v.theme.tone(scene.Good), width, mostPageRows)
	}
	if v.scene.Ending != "" {
		rows = append(rows, wrap(v.scene.Ending, v.theme.tone(scene.Good).Bold(true), width, mostPageRows)...)
	}
	for _, line := range v.scene.Message {
		if len(rows) < mostPageRows {
			rows = append(rows, wrap(line.Text, v.theme.tone(line.Tone), width, mostPageRows)...)
		}
	}
	var legend []row
	for _, thing := range v.scene.Legend {
		legend = append(legend, row{label(thing.Sign+" "+thing.Name, v.theme.text)})
	}
	rows = append(rows, flow(legend, label(", ", v.theme.text), width)...)
	if v.scene.Table != nil {
		if len(rows) > 0 {
			rows = append(rows, nil)
		}
		rows = append(rows, v.tableRows(*v.scene.Table, width)...)
	}
	return rows
}

func (v *view) tableRows(table scene.Table, width int) []row {
	const gap = 2
	records := slices.Concat([][]string{table.Headings}, table.Rows[:min(len(table.Rows), mostPageRows)])
	rows, cells := make([]row, len(records)), make([][]string, len(records))
	for i, record := range records {
		style := v.theme.text
		if i == 0 {
			style = v.theme.accent
		}
		for column, text := range record {
			rows[i] = append(rows[i], label(text, style))
			cells[i] = append(cells[i], shorten(rows[i][column].text, width))
		}
	}
	widths := words.ColumnWidths(cells)
	total := -gap
	for _, columnWidth := range widths {
		total += columnWidth + gap
	}
	for ; total > width && slices.Max(widths) > 1; total-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	for _, cells := range rows {
		for column := range cells {
			text := shorten(cells[column].text, widths[column])
			if column < len(cells)-1 {
				text = words.Pad(text, widths[column]+gap)
			}
			cells[column].text = text
		}
	}
	if len(table.Headings) == 0 {
		return rows[1:]
	}
	return slices.Insert(rows, 1, row{label(strings.Repeat("─", clamp(total, 0, width)), v.theme.faint)})
}

func (v *view) countdownRow(width int) row {
	clock := *v.scene.Countdown
	seconds := max(0, clock.Seconds)
	text, style := fmt.Sprintf(" %d:%02d", seconds/60, seconds%60), v.theme.accent
	switch {
	case clock.Paused:
		text, style = text+" paused", v.theme.faint
	case seconds*6 <= clock.Total:
		style = v.theme.tone(scene.Bad)
	case seconds*3 <= clock.Total:
		style = v.theme.tone(scene.Warning)
	}
	length, total := max(0, width-len(text)), max(1, clock.Total)
	left := clamp((length*seconds+total-1)/total, 0, length)
	return row{
		label(strings.Repeat("━", left), style), label(strings.Repeat("─", length-left), v.theme.faint),
		label(text, style.Bold(true)),
	}
}

func (v *view) keypadRows(width int) []row {
	if v.scene.Input == nil {
		return nil
	}
	var keys []row
	for _, text := range v.scene.Input.Keypad {
		keys = append(keys, v.button("", text, v.theme.button, v.insertingControl(text)))
	}
	if len(keys) > 0 {
		keys = append(keys,
			v.button("", "Delete", v.theme.button, &control{press: v.line.backspace}),
			v.button("", "Enter", v.theme.primary, &control{press: v.submit}))
	}
	return flow(keys, blank(1, v.theme.text), width)
}

// insertingControl is a control that adds text to the input line.
func (v *view) insertingControl(text string) *control {
	if v.scene.Input == nil || text == "" {
		return nil
	}
	return &control{press: func() { v.line.insert(text) }}
}

// submit empties the line at once, so that keys typed before the answer comes start a new one.
func (v *view) submit() {
	// The second half of a double Enter would dismiss the answer to the first.
	if v.line.text() == "" && time.Since(v.submitted) < doublePress {
		return
	}
	v.submitted = time.Now()
	v.send(scene.Event{Kind: scene.Submit, Text: v.line.text()})
	v.lastLine, v.line = cmp.Or(v.line.text(), v.lastLine), editor{}
}
