package loader

import (
	"slices"

	"terrarium/runtime/internal/lua/syntax"
)

// assignedFields returns those of the names that a text gives to fields. A text that assigns to
// world.series finds nil there until it does, although worlds have gained a method of that name.
func assignedFields(tree *syntax.Tree, names []string) (assigned []string) {
	// Where a text assigns to thing[key], any name in quotes or in a table may be that key.
	computes := slices.ContainsFunc(tree.Nodes, func(n *syntax.Node) bool {
		return n.Is(syntax.Index) && n.Written && !n.Key().Is(syntax.Number)
	})
	for _, n := range tree.Nodes {
		if (n.Is(syntax.Field) && n.Written || computes && n.Is(syntax.String, syntax.Pair)) && slices.Contains(names, n.Text) {
			assigned = append(assigned, n.Text)
		}
	}
	return assigned
}
