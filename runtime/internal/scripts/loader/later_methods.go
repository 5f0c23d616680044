package loader

import (
	"slices"
	"strings"

	"terrarium/runtime/internal/lua/syntax"
)

// giveWayToFields lets a text that assigns to world.series find nil there until it does, although
// worlds have gained a method of that name.
func (l *Loader) giveWayToFields(text string) {
	names := slices.DeleteFunc(l.env.LaterMethods(), func(name string) bool { return !strings.Contains(text, name) })
	if len(names) == 0 {
		return
	}
	tree, err := syntax.Parse(text)
	if err != nil {
		return
	}
	// Where a text assigns to thing[key], any name in quotes or in a table may be that key.
	computes := slices.ContainsFunc(tree.Nodes, func(n *syntax.Node) bool {
		return n.Is(syntax.Index) && n.Written && !n.Key().Is(syntax.Number)
	})
	for _, n := range tree.Nodes {
		if (n.Is(syntax.Field) && n.Written || computes && n.Is(syntax.String, syntax.Pair)) && slices.Contains(names, n.Text) {
			l.env.GiveWayToField(n.Text)
		}
	}
}
