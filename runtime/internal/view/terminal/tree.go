package terminal

import (
	"fmt"

	"terrarium/runtime/internal/view/scene"
)

// drawWithTree gives a tree whatever the rest of the scene leaves. It scrolls as the page would.
func (v *view) drawWithTree(body rect) {
	v.drawTabletop(body.takeBottom(min(v.tabletopRows(body.padded()), body.height/2)).padded())
	if listing := v.scene.Listing; listing != nil && !listing.Live {
		body = v.drawListing(body)
	}
	area, tree := body.padded(), v.scene.Tree
	rows := make([]row, len(tree.Rows))
	for i, line := range tree.Rows {
		rows[i] = v.treeRow(line)
	}
	if at := tree.CurrentRow(); at >= 0 {
		if shown := fmt.Sprint(tree.Rows[at].Node, area); shown != v.tree.followed {
			v.tree.followed, v.tree.area, v.tree.rows = shown, area, len(rows)
			v.tree.reveal(max(0, at-area.height/4))
			v.tree.reveal(min(at+area.height/3, len(rows)-1))
		}
	}
	v.putPane(&v.tree.pane, area, rows)
}

// treePane is where a tree is drawn.
type treePane struct {
	pane
	followed string // the node that it last scrolled to
}

// mainPane is what the arrows and the wheel scroll in a scene with no board.
func (v *view) mainPane() *pane {
	if v.scene.Tree != nil {
		return &v.tree.pane
	}
	return &v.page
}

func (v *view) treeRow(line scene.TreeRow) row {
	margin, style, gap := "  ", v.theme.tone(line.Tone), 2
	if line.Current {
		margin, style = "> ", v.theme.chosen
	}
	if line.Text == "" {
		gap = 0
	}
	shown := row{label(margin, v.theme.accent), label(line.Lead(), v.theme.faint), label(line.Text, style), blank(gap, v.theme.text), label(line.Remark(), v.theme.faint)}
	if !line.Folds {
		return shown
	}
	return shown.clickable(&control{press: func() { v.send(scene.Event{Kind: scene.Do, ID: scene.FoldAction, Step: line.Node}) }})
}
