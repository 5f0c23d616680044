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
	listing := v.scene.Listing
	if listing.Live {
		return v.drawProgram(body)
	}
	if body.width >= leastColumns+leastBeside {
		area = body.takeRight(clamp(body.width*2/3, leastColumns, mostColumns)).padded()
	} else {
		area = body.takeBottom(body.height * 2 / 3).padded()
	}
	v.drawSource(area, area.height/4, min(3, area.height/4))
	return body
}

// drawProgram is drawListing for a robot, whose board matters more. With no room beside it, or with
// the inspector there, only the present line is shown.
func (v *view) drawProgram(body rect) rect {
	const mostColumns, leastColumns = 60, 36
	spare := body.width - min(v.scene.Board.Cols*smallestZoom.width+4, body.width/2)
	if v.scene.Inspector == nil && spare >= leastColumns {
		area := body.takeRight(clamp(min(spare, body.width/2), leastColumns, mostColumns)).padded()
		v.drawSource(area, min(2, area.height/8), min(1, area.height/4))
		return body
	}
	line := body.takeBottom(min(1, body.height/2)).padded()
	v.put(line, row{label(shorten(v.scene.Listing.Brief(), line.width), v.theme.accent)})
	if v.scene.Inspector != nil && body.width-sidebarColumns >= leastBoardWidth {
		v.drawSidebar(body.takeRight(sidebarColumns).padded())
	} else if v.scene.Inspector != nil {
		v.drawSidebar(body.takeBottom(body.height / 2).padded())
	}
	return body
}

func (v *view) drawSource(area rect, variableRows, outcomeRows int) {
	listing := v.scene.Listing
	heading := row{label(listing.File, v.theme.accent)}
	if len(listing.Calls) > 0 {
		heading = append(heading, label("  from "+strings.Join(listing.Calls, ", "), v.theme.faint))
	}
	v.put(area.takeTop(1), heading)

	// The parts below keep their height from line to line, so that the source does not jump.
	v.put(area.takeBottom(variableRows), v.variableRows(area.width)...)
	outcome := area.takeBottom(outcomeRows)
	style := v.theme.tone(scene.Warning)
	if listing.Outcome.Tone != scene.Plain || listing.Live {
		style = v.theme.tone(listing.Outcome.Tone)
	}
	if outcome.height == 1 {
		v.put(outcome, row{label(shorten(listing.Outcome.Text, outcome.width), style)})
	} else {
		v.put(outcome, wrap(listing.Outcome.Text, style, outcome.width, outcome.height)...)
	}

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
	case v.scene.Listing.Live:
		style = v.theme.text
	}
	shown := row{label(fmt.Sprintf("%3d ", line.Number), v.theme.faint), label(sign+" ", v.theme.accent), label(shorten(line.Text, width-7), style)}
	if v.scene.Listing.Live {
		return shown
	}
	click := &control{press: func() { v.send(scene.Event{Kind: scene.Do, ID: scene.LineAction, Step: line.Number}) }}
	return shown.clickable(click)
}
