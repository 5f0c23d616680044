package scene

import (
	"fmt"
	"slices"
	"strings"

	"terrarium/runtime/internal/words"
)

// Tree is an outline, already folded, that a scene shows in place of a board.
type Tree struct {
	Rows []TreeRow `json:"rows"`
}

// TreeRow is one line of a Tree. A click on one that Folds sends a Do event with the ID FoldAction,
// and its Node as Step.
type TreeRow struct {
	// Node counts among those given to Fold. It is -1 for a row that stands for rows left out.
	Node  int `json:"node"`
	Depth int `json:"depth"`
	Line
	Note string `json:"note,omitempty"` // shown faintly after the text
	// Folds is set if the node has children, and Hidden then counts those below it, if it is closed.
	Folds   bool `json:"folds,omitempty"`
	Hidden  int  `json:"hidden,omitempty"`
	Current bool `json:"current,omitempty"`
}

// The IDs of the Do events that Folds answers.
const FoldAction, unfoldAction = "fold", "unfold"

// Lead is the row's indent and sign, for a view made of characters.
func (r TreeRow) Lead() string {
	sign := "· "
	if r.Hidden > 0 {
		sign = "▸ "
	} else if r.Folds {
		sign = "▾ "
	} else if r.Node < 0 {
		sign = "… "
	}
	return strings.Repeat("│ ", r.Depth) + sign
}

// Remark is the row's Note, and how much it hides.
func (r TreeRow) Remark() string {
	if r.Hidden == 0 {
		return r.Note
	}
	return strings.TrimSpace(fmt.Sprintf("%s (+%d)", r.Note, r.Hidden))
}

// CurrentRow is the index of the row that is Current, or -1.
func (t *Tree) CurrentRow() int {
	return slices.IndexFunc(t.Rows, func(r TreeRow) bool { return r.Current })
}

// Around returns at most count rows, which include the current one. It is for a view that cannot scroll.
func (t *Tree) Around(count int) []TreeRow {
	if len(t.Rows) <= count {
		return t.Rows
	}
	first := max(0, min(t.CurrentRow()-count/2, len(t.Rows)-count))
	rows := slices.Clone(t.Rows[first : first+count])
	if first > 0 {
		rows[0] = gap(0, words.Count(first+1, "row")+" above")
	}
	if below := len(t.Rows) - first - count; below > 0 {
		rows[count-1] = gap(0, words.Count(below+1, "row")+" below")
	}
	return rows
}

func gap(depth int, note string) TreeRow { return TreeRow{Node: -1, Depth: depth, Note: note} }
