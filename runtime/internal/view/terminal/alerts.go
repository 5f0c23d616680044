package terminal

import (
	"fmt"
	"slices"

	"terrarium/runtime/internal/view/scene"
)

// alertRows gives each alert one row, with its buttons after as much of its text as fits.
func (v *view) alertRows(width int) (rows []row) {
	for i, alert := range v.scene.Alerts {
		buttons := v.actionButtons(fmt.Sprint("alert ", i), alert.Actions)
		if alert.Detail != "" {
			buttons = append(buttons, v.button("", "More", v.theme.button, v.tabStop(fmt.Sprint("alert ", i), func() { v.openDetail(alert) })))
		}
		var after row
		for _, button := range buttons {
			after = slices.Concat(after, row{blank(1, v.theme.text)}, button)
		}
		text := label(alert.Text, v.theme.tone(alert.Tone))
		text.text = shorten(text.text, max(width/2, width-after.width()))
		rows = append(rows, append(row{text}, after...))
	}
	return rows
}

func (v *view) openDetail(alert scene.Alert) {
	v.dialog = &reader{title: "In full", rows: func(width int) []row {
		return wrap(alert.Detail, v.theme.tone(alert.Tone), width, mostEntryRows)
	}}
}
