package puzzle

import (
	"terrarium/bindings"
	"terrarium/runtime/internal/view/scene"
)

// outline is a search's states as a tree, each under the one whose moves first gave it. The nodes
// have no text: only those that are shown get one.
type outline struct {
	nodes []scene.Node
	// path has the node of each state of the path. It is nil unless the path is a branch of the tree.
	path []int
}

func outlineOf(search *bindings.Search) outline {
	o := outline{nodes: make([]scene.Node, len(search.Record.Nodes))}
	for i, node := range search.Record.Nodes {
		o.nodes[i].Parent = node.Parent
	}
	parent := -1
	for _, state := range search.Path {
		node, ok := search.NodeOf(state)
		if !ok || o.nodes[node].Parent != parent {
			return outline{nodes: o.nodes}
		}
		o.path, parent = append(o.path, node), node
	}
	return o
}

func (s *study) tree(step int, folds *scene.Folds) *scene.Tree {
	move, current := step-s.recorded()-1, 0
	switch {
	case move >= 0 && s.path == nil:
		return s.pathAsList(move)
	case move >= 0:
		current = s.path[move]
	case step > 0:
		current = s.search.Record.Order[step-1]
	}
	moves := map[int]int{}
	for i, node := range s.path[:max(0, move+1)] {
		moves[node] = i
	}
	tree := scene.Fold(s.nodes[:s.foundBy(step)], current, folds)
	for i := range tree.Rows {
		row := &tree.Rows[i]
		if row.Node < 0 {
			continue
		}
		node := s.search.Record.Nodes[row.Node]
		row.Text = bindings.StateText(node.State)
		if move, onPath := moves[row.Node]; onPath {
			row.Tone, row.Note = scene.Good, moveName(move)
		} else if node.Expanded > 0 && node.Expanded <= step {
			row.Note = "step " + grouped(node.Expanded)
		} else {
			row.Tone, row.Note = scene.Notice, "frontier"
		}
	}
	return tree
}

// pathAsList shows the part of the path that is around a move.
func (s *study) pathAsList(move int) *scene.Tree {
	const before, after = 15, 15
	path, tree := s.search.Path, &scene.Tree{}
	first, end := max(0, move-before), min(len(path), move+after+1)
	if first > 0 {
		tree.Rows = append(tree.Rows, scene.TreeRow{Node: -1, Note: counted(first, "state") + " before"})
	}
	for i := first; i < end; i++ {
		tree.Rows = append(tree.Rows, scene.TreeRow{Node: i, Line: scene.Line{Text: bindings.StateText(path[i]), Tone: scene.Good}, Note: moveName(i), Current: i == move})
	}
	if end < len(path) {
		tree.Rows = append(tree.Rows, scene.TreeRow{Node: -1, Note: counted(len(path)-end, "state") + " after"})
	}
	return tree
}

func moveName(move int) string {
	if move == 0 {
		return "the start"
	}
	return "move " + grouped(move)
}
