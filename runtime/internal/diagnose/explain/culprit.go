package explain

import (
	"slices"
	"strings"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

// culprit tells a failure at a line of the function that is to blame for it. It returns nil for any
// other failure, and if that function is not the user's.
func (e *Explainer) culprit(failure *vm.Failure, calls stack) *diagnose.Diagnostic {
	why, ok := failure.Cause.(cause.Culprit)
	if !ok || why.Function.IsG {
		return nil
	}
	proto := why.Function.Proto
	source, ok := e.sources(proto)
	if !ok || strings.HasPrefix(source.Name, "stdlib/") {
		return nil
	}
	tree, d := e.tree(source), source.AtLine(proto.LineDefined)
	if i := slices.IndexFunc(tree.Nodes, func(n *syntax.Node) bool {
		return n.Is(syntax.Function) && n.Line == proto.LineDefined && n.LastLine == proto.LastLineDefined && len(n.Targets) == int(proto.NumParameters)
	}); i >= 0 {
		if n := partOf(tree, tree.Nodes[i], why); n != nil {
			d = source.At(n.Start, n.End)
		}
	}
	d.Message, d.Fix = failure.Message, why.Fix
	// The outermost call is the user's own request, where the inner ones may be an example's.
	if len(calls) > 0 && calls[len(calls)-1].frame.Function != why.Function {
		d.Trace = []string{"called from " + calls[len(calls)-1].place()}
	}
	return d
}

func partOf(tree *syntax.Tree, function *syntax.Node, why cause.Culprit) *syntax.Node {
	isArgument := func(n *syntax.Node) bool {
		return len(function.Targets) > 0 && n.Variable == function.Targets[0].Variable
	}
	switch why.Part {
	case cause.Result:
		return onlyResult(tree, function)
	case cause.ChangeOfArgument:
		return function.Find(changes(isArgument))
	case cause.ComparisonOfArgument:
		return function.Find(func(n *syntax.Node) bool {
			return n.IsOperator("==", "~=") && (isArgument(n.Left) || isArgument(n.Right))
		})
	case cause.ChangeOfValue:
		return function.Find(changes(func(n *syntax.Node) bool { return meets(n, why.Names) }))
	case cause.Indexing:
		return function.Find(func(n *syntax.Node) bool {
			return n.Is(syntax.Index) && n.Left.Is(syntax.Name) && slices.Contains(why.Names, n.Left.Text)
		})
	}
	return nil
}

// onlyResult returns a function's return of something other than nil or false, if it has just one.
func onlyResult(tree *syntax.Tree, function *syntax.Node) (result *syntax.Node) {
	for _, n := range tree.Nodes {
		if n.Is(syntax.Return) && n.Owner() == function && len(n.List) > 0 && !n.List[0].Is(syntax.Nil) && tree.Quote(n.List[0]) != "false" {
			if result != nil {
				return nil
			}
			result = n
		}
	}
	return result
}

// changes matches an assignment into, or a table.insert and the like on, a table that isWanted, or
// a part of one, under any of its names.
func changes(isWanted func(*syntax.Node) bool) func(*syntax.Node) bool {
	reaches := func(n *syntax.Node) bool {
		const mostSteps = 20
		for range mostSteps {
			switch {
			case n == nil:
				return false
			case n.Is(syntax.Name, syntax.Field) && isWanted(n):
				return true
			case n.Is(syntax.Field, syntax.Index, syntax.Brackets):
				n = n.Left
			case n.Is(syntax.Name):
				n = n.Variable.Value()
			default:
				return false
			}
		}
		return false
	}
	return func(n *syntax.Node) bool {
		if n.Is(syntax.Call) && len(n.List) > 0 && slices.Contains([]string{"table.insert", "table.remove", "table.sort"}, n.Left.Global()) {
			return reaches(n.List[0])
		}
		return n.Is(syntax.Field, syntax.Index) && n.Written && reaches(n.Left)
	}
}

// meets reports whether a node is a field with one of the names, or a variable that is passed to a
// method of such a name or that loops over what one returns.
func meets(n *syntax.Node, names []string) bool {
	isMethod := func(call *syntax.Node) bool { return call.Is(syntax.MethodCall) && slices.Contains(names, call.Text) }
	if n.Is(syntax.Field) {
		return slices.Contains(names, n.Text)
	}
	if declared := n.Variable.Declaration; declared != nil && declared.Parent.Is(syntax.GenericFor) && declared.Parent.List[0].Find(isMethod) != nil {
		return true
	}
	return slices.ContainsFunc(n.Variable.Reads, func(read *syntax.Node) bool { return isMethod(read.Parent) && read.Parent.Left != read })
}
