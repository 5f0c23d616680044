package hint

import "terrarium/runtime/internal/lua/syntax"

var logicWords = map[string]string{"&": "and", "|": "or"}

// BitsForLogic knows a == 1 & b == 2, which Lua reads as (a == (1 & b)) == 2. n is the & or the |.
func BitsForLogic(n *syntax.Node) (advice Advice, ok bool) {
	isComparison := func(n *syntax.Node) bool { return n.IsOperator("==", "~=", "<", "<=", ">", ">=") }
	first := n.Parent
	if !n.IsOperator("&", "|") || !isComparison(first) || first.Right != n || !isComparison(first.Parent) || first.Parent.Left != first {
		return Advice{}, false
	}
	return Advice{n.Text + " works on the bits of the two values beside it, and does not join comparisons",
		"Write the word " + logicWords[n.Text] + " instead."}, true
}
