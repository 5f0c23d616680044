package terminal

import (
	"fmt"
	"slices"
	"strings"

	"terrarium/runtime/internal/view/scene"
)

// drawListing puts a script's source beside the board, or in a narrow window below it, and returns
// what is left for the board.
func (v *view) drawListing(body rect) rect {
	const mostColumns, leastColumns, leastBeside = 84, 44, 20
	var area rect
	if body.width >= leastColumns+leastBeside {
		area = body.takeRight(clamp(body.width*2/3, leastColumns, mostColumns)).padded()
	} else {
		area = body.takeBottom(body.height * 2 / 3).padded()
	}
	listing := v.scene.Listing
	heading := row{label(listing.File, v.theme.accent)}
	if len(listing.Calls) > 0 {
		heading = append(heading, label("  from "+strings.Join(listing.Calls, ", "), v.theme.faint))
	}
	v.put(area.takeTop(1), heading)

	// The parts below keep their height from line to line, so that the source does not jump.
	v.put(area.takeBottom(area.height/4), v.variableRows(area.width)...)
	outcome := area.takeBottom(min(3, area.height/3))
	style := v.theme.tone(scene.Warning)
	if listing.Outcome.Tone != scene.Plain {
		style = v.theme.tone(listing.Outcome.Tone)
	}
	v.put(outcome, wrap(listing.Outcome.Text, style, outcome.width, outcome.height)...)

	rows := make([]row, len(listing.Lines))
	for i, line := range listing.Lines {
		rows[i] = v.sourceRow(line, line.Number == listing.Current, area.width)
	}
	if shown := fmt.Sprint(listing.File, listing.Current, area); shown != v.listed {
		v.listed, v.sidebar.area, v.sidebar.rows = shown, area, len(rows)
		if at := slices.IndexFunc(listing.Lines, func(l scene.SourceLine) bool { return l.Number == listing.Current }); at >= 0 {
			v.sidebar.reveal(max(0, at-area.height/4))
			v.sidebar.reveal(min(at+area.height/4, len(rows)-1))
		}
	}
	v.putPane(&v.sidebar, area, rows)
	return body
}

func (v *view) variableRows(width int) []row {
	var items []row
	for _, variable := range v.scene.Listing.Variables {
		items = append(items, row{label(variable.Name+" = ", v.theme.faint), label(shorten(variable.Value, width/2), v.theme.text)})
	}
	return flow(items, blank(3, v.theme.text), width)
}

func (v *view) sourceRow(line scene.SourceLine, isCurrent bool, width int) row {
	sign, style := " ", v.theme.faint
	switch {
	case isCurrent:
		sign, style = ">", v.theme.chosen
	case line.Ran:
		sign, style = "●", v.theme.text
	}
	number := label(fmt.Sprintf("%3d ", line.Number), v.theme.faint)
	click := &control{press: func() { v.send(scene.Event{Kind: scene.Do, ID: scene.LineAction, Step: line.Number}) }}
	return row{number, label(sign+" ", v.theme.accent), label(shorten(line.Text, width-7), style)}.clickable(click)
}
