package scene

import (
	"fmt"
	"slices"

	"terrarium/runtime/internal/words"
)

// Node is one node of a tree that is yet to be folded.
type Node struct {
	// Parent is the index of an earlier node, or -1 for a root.
	Parent     int
	Text, Note string
	Tone       Tone
}

const (
	smallTree     = 24  // one of no more nodes is open all over
	levelsAbove   = 12  // how many of the current node's ancestors are shown
	mostSiblings  = 40  // how many children of one node are shown
	mostExtraRows = 600 // past these, only the way to the current node is open
)

// Folds is what the user has opened and closed in one tree. Its zero value is nothing.
type Folds struct {
	all     bool
	chosen  map[int]bool // whether the user wants a node open
	shown   map[int]bool // whether the last Tree had it open
	current int
}

// Handle answers a click on a row, or the Action, and reports whether the event was one.
func (f *Folds) Handle(event Event) bool {
	if event.Kind != Do || event.ID != FoldAction && event.ID != unfoldAction {
		return false
	}
	if event.ID == unfoldAction {
		f.all, f.chosen = !f.all, nil
	} else if open, isShown := f.shown[event.Step]; isShown {
		if f.chosen == nil {
			f.chosen = map[int]bool{}
		}
		f.chosen[event.Step], f.shown[event.Step] = !open, !open
	}
	return true
}

// Action is a button that opens or closes the whole tree, and needs no mouse.
func (f *Folds) Action() Action {
	if f.all {
		return Action{ID: unfoldAction, Label: "Fold", Key: "f"}
	}
	return Action{ID: unfoldAction, Label: "Unfold", Key: "f"}
}

// Fold lays out a tree of any size in a bounded number of rows. The way to the current node, which
// may be -1, is open, and so is that node; the rest is closed, unless the user or its small size opens it.
func Fold(nodes []Node, current int, folds *Folds) *Tree {
	f := folder{Folds: folds, nodes: nodes, onWay: map[int]bool{}, branches: branchesOf(nodes)}
	var way []int
	for node := current; node >= 0 && node < len(nodes); node = nodes[node].Parent {
		way = append(way, node)
	}
	for _, node := range way[:min(len(way), levelsAbove+1)] {
		if f.onWay[node] = true; current != folds.current && !folds.chosen[node] {
			delete(folds.chosen, node) // a step opens the way again
		}
	}
	folds.current, folds.shown = current, map[int]bool{}
	if above := len(way) - levelsAbove - 1; above > 0 {
		f.rows = append(f.rows, gap(0, words.Count(above, "level")+" above"))
		f.add(way[levelsAbove], 0)
	} else {
		f.addChildren(-1, 0)
	}
	return &Tree{Rows: f.rows}
}

// branch is a node's place among its relatives, each given as its index plus one, so that 0 is none.
type branch struct{ firstChild, nextSibling, descendants int32 }

// branchesOf has the branch of node i at i+1, and at 0 that of the roots' imagined parent.
func branchesOf(nodes []Node) []branch {
	branches := make([]branch, len(nodes)+1)
	for i := len(nodes); i > 0; i-- {
		own, parent := &branches[i], &branches[nodes[i-1].Parent+1]
		own.nextSibling, parent.firstChild = parent.firstChild, int32(i)
		parent.descendants += own.descendants + 1
	}
	return branches
}

type folder struct {
	*Folds
	nodes    []Node
	branches []branch
	onWay    map[int]bool
	rows     []TreeRow
}

func (f *folder) add(node, depth int) {
	n, below := f.nodes[node], int(f.branches[node+1].descendants)
	open, isChosen := f.chosen[node]
	if !isChosen {
		open = f.onWay[node] || f.all || len(f.nodes) <= smallTree
	}
	open = open && (f.onWay[node] || len(f.rows) < mostExtraRows && depth < 3*levelsAbove)
	row := TreeRow{Node: node, Depth: depth, Line: Line{Text: n.Text, Tone: n.Tone}, Note: n.Note, Folds: below > 0, Current: node == f.current}
	if !open {
		row.Hidden = below
	}
	if f.rows, f.shown[node] = append(f.rows, row), open; open {
		f.addChildren(node, depth+1)
	}
}

func (f *folder) addChildren(parent, depth int) {
	var children []int
	for child := f.branches[parent+1].firstChild; child > 0; child = f.branches[child].nextSibling {
		children = append(children, int(child)-1)
	}
	onWay := slices.IndexFunc(children, func(child int) bool { return f.onWay[child] })
	first := max(0, min(onWay-mostSiblings/2, len(children)-mostSiblings))
	end := min(len(children), first+mostSiblings)
	if first > 0 {
		f.rows = append(f.rows, gap(depth, fmt.Sprintf("%d more", first)))
	}
	for _, child := range children[first:end] {
		f.add(child, depth)
	}
	if end < len(children) {
		f.rows = append(f.rows, gap(depth, fmt.Sprintf("%d more", len(children)-end)))
	}
}
