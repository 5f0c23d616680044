package lint

import (
	"slices"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/syntax"
)

func (l *linter) bitsForLogic(n *syntax.Node) *diagnose.Diagnostic {
	if advice, ok := hint.BitsForLogic(n); ok {
		return l.Diagnostic(n, advice)
	}
	return nil
}

var ignoredMetamethods = map[string]hint.Advice{
	"__len":   {Message: "# ignores a table's __len here, as in Lua 5.1", Fix: "Make it a method such as size, and call that."},
	"__pairs": {Message: "pairs ignores __pairs here, as in Lua 5.1", Fix: "Make it a method such as items, and write for key, value in object:items() do."},
}

// ignoredMetamethod knows what Lua 5.4 would call, and this Lua passes over without an error.
func (l *linter) ignoredMetamethod(n *syntax.Node) *diagnose.Diagnostic {
	advice, ok := ignoredMetamethods[n.Text]
	if !ok || l.isLibrary || l.fields[n.Text][0] != n {
		return nil
	}
	isRead := func(use *syntax.Node) bool { return !use.Written && !use.Is(syntax.Pair) }
	reliesOnIt := func(use *syntax.Node) bool {
		if n.Text == "__len" {
			return use.IsOperator("#") && l.alwaysHolds(use.Left, mayMakeObject)
		}
		return use.Is(syntax.Call) && use.Left.Global() == "pairs" && len(use.List) == 1 && l.alwaysHolds(use.List[0], mayMakeObject)
	}
	if l.some(l.fields[n.Text], isRead) || !l.some(l.Nodes, reliesOnIt) {
		return nil
	}
	return l.Diagnostic(n, advice)
}

func mayMakeObject(n *syntax.Node) bool { return n.Is(syntax.Call, syntax.MethodCall) }

// typedLineEqualsNumber knows guess == 7, where guess only ever holds a line from io.read.
func (l *linter) typedLineEqualsNumber(n *syntax.Node) *diagnose.Diagnostic {
	if !n.IsOperator("==", "~=") {
		return nil
	}
	for _, sides := range [][2]*syntax.Node{{n.Left, n.Right}, {n.Right, n.Left}} {
		if l.alwaysHolds(sides[0], readsLine) && l.alwaysHolds(sides[1], makesNumber) {
			line := l.Quote(sides[0])
			return l.warn(n, line+" is a text from io.read, which never equals a number", "Write tonumber("+line+") "+n.Text+" "+l.Quote(sides[1])+".")
		}
	}
	return nil
}

// alwaysHolds reports whether an expression matches, or is a variable that is given nothing else.
func (l *linter) alwaysHolds(n *syntax.Node, matches func(*syntax.Node) bool) bool {
	if !n.Is(syntax.Name) {
		return matches(n)
	}
	isOther := func(write *syntax.Node) bool {
		isBareLocal := write.Parent.Is(syntax.Local) && len(write.Parent.List) == 0
		return !isBareLocal && !matches(write.Assigned())
	}
	return l.some(n.Variable.Writes, func(write *syntax.Node) bool { return matches(write.Assigned()) }) && !l.some(n.Variable.Writes, isOther)
}

func readsLine(n *syntax.Node) bool {
	return n.Is(syntax.Call) && n.Left.Global() == "io.read" &&
		(len(n.List) == 0 || n.List[0].Is(syntax.String) && slices.Contains([]string{"l", "*l", "*line"}, n.List[0].Text))
}

func makesNumber(n *syntax.Node) bool {
	return n.Is(syntax.Number) || n.IsOperator("+", "-", "*", "/", "//", "#") || n.Is(syntax.Call) && n.Left.Global() == "math.random"
}

// differenceAsOrder knows the order function of Java and JavaScript, return a - b.
func (l *linter) differenceAsOrder(n *syntax.Node) *diagnose.Diagnostic {
	if n.Left.Global() != "table.sort" || len(n.List) != 2 {
		return nil
	}
	order := n.List[1]
	if order.Is(syntax.Name) {
		order = order.Variable.Value()
	}
	if !order.Is(syntax.Function) || len(order.Body) == 0 {
		return nil
	}
	last := order.Body[len(order.Body)-1]
	if !last.Is(syntax.Return) || len(last.List) != 1 || !last.List[0].Is(syntax.Binary) || !last.List[0].IsOperator("-") {
		return nil
	}
	difference := last.List[0]
	return l.warn(difference, "an order function must return true or false, and every number counts as true",
		"Write "+l.Quote(difference.Left)+" < "+l.Quote(difference.Right)+".")
}
