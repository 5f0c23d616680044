package lint

import (
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/syntax"
)

func (l *linter) emptyLoop(n *syntax.Node) *diagnose.Diagnostic {
	first, last := n.List[0], n.List[1]
	from, fromIsKnown := constant(first)
	to, toIsKnown := last.Number()
	step := 1.0
	if len(n.List) == 3 {
		step, _ = n.List[2].Number()
	}
	heading := "for " + n.Targets[0].Text + " = " + l.QuoteAll(n.List[:2])
	isLength := first.IsOperator("#") || first.IsOperator("-") && first.Left.IsOperator("#")
	switch {
	case from == 1 && to == 0 && toIsKnown:
		// This is the usual way to write a loop over nothing.
	case step > 0 && toIsKnown && (fromIsKnown && from > to || isLength && (to == 0 || to == 1)):
		return l.warn(first, "this loop never runs, because it counts up and starts past its end", "To count down, write "+heading+", -1 do.")
	case step < 0 && fromIsKnown && (toIsKnown && from < to || from <= 1 && last.IsOperator("#")):
		return l.warn(n.List[2], "this loop never runs, because it counts down from below its end", "Swap the two ends, or count up: "+heading+" do.")
	}
	return nil
}

// constant returns the value of a numeral, or of a local that is never anything else.
func constant(n *syntax.Node) (float64, bool) {
	if n.Is(syntax.Name) && n.Global() == "" && n.Variable.Value() != nil {
		if value, ok := n.Variable.Value().Number(); ok && value > 2 {
			return value, true
		}
	}
	return n.Number()
}

// itemZero knows list[0], written out or through a loop from 0 to the list's length.
func (l *linter) itemZero(n *syntax.Node) *diagnose.Diagnostic {
	table, marked := constructor(n.Left), n
	if table == nil || n.Written || len(table.List) == 0 {
		return nil
	}
	list := n.Left.Text
	fix := "The first item is " + list + "[1]."
	if key := n.Right; key.Is(syntax.Name) && key.Global() == "" {
		loop := key.Variable.Declaration.Parent
		if !loop.Is(syntax.NumericFor) || len(loop.List) > 2 || n.Enclosing(syntax.Branch, syntax.NumericFor) != loop || l.settled["0 "+list] {
			return nil
		}
		marked, fix = loop.List[0], "Write for "+key.Text+" = 1, #"+list+" do."
	} else {
		marked = key
	}
	isGuarded := n.Parent.IsOperator("and", "or", "==", "~=") || condition(n) != nil
	if position, ok := marked.Number(); !ok || position != 0 || isGuarded || failsAtOnce(n) || l.some(table.List, isPair) || !l.staysHere(n.Left) {
		return nil
	}
	l.settled["0 "+list] = true
	return l.warn(marked, "lists start at 1 in Lua, so "+list+"[0] is nil", fix)
}

func isPair(item *syntax.Node) bool { return item.Is(syntax.Pair) }

// walked returns the name in `for ... in ipairs(name)`, or nil.
func walked(loop *syntax.Node, functions ...string) *syntax.Node {
	for _, function := range functions {
		if call := loop.List[0]; call.Is(syntax.Call) && call.Left.Global() == function && len(call.List) == 1 && call.List[0].Is(syntax.Name) {
			return call.List[0]
		}
	}
	return nil
}

func (l *linter) listLoopOverNames(n *syntax.Node) *diagnose.Diagnostic {
	name := walked(n, "ipairs")
	table := constructor(name)
	if table == nil || len(table.List) == 0 || l.some(table.List, func(item *syntax.Node) bool {
		return !isPair(item) || item.Left != nil && !item.Left.Is(syntax.String)
	}) {
		return nil
	}
	mayGrow := l.some(name.Variable.Reads, func(read *syntax.Node) bool {
		return read.Parent.Is(syntax.Index) && read.Parent.Written || read.Parent.Is(syntax.Call) && read.Parent.Left.Global() == "table.insert"
	})
	if mayGrow || !l.staysHere(name) {
		return nil
	}
	return l.warn(n.List[0], "this loop never runs: ipairs walks only the keys 1, 2, 3..., and "+name.Text+" has none", "For named keys, write pairs("+name.Text+").")
}

// positionForItem knows `for card in ipairs(cards)`, where card is 1, 2, 3.
func (l *linter) positionForItem(n *syntax.Node) *diagnose.Diagnostic {
	list, variable := walked(n, "ipairs", "pairs"), n.Targets[0]
	if list == nil || len(n.Targets) > 1 || len(variable.Variable.Reads) == 0 {
		return nil
	}
	table := constructor(list)
	isList := walked(n, "ipairs") != nil || table != nil && len(table.List) > 0 && !l.some(table.List, isPair)
	isItemName := len(variable.Text) > 1 && list.Text == variable.Text+"s" || variable.Text == "v" || variable.Text == "value" || variable.Text == "item"
	if !isList || !isItemName || l.some(variable.Variable.Reads, func(read *syntax.Node) bool { return read.Parent.Is(syntax.Index) && read.Parent.Right == read }) {
		return nil
	}
	return l.warn(variable, variable.Text+" gets the positions 1, 2, 3..., not the items", "Write for _, "+variable.Text+" in "+l.Quote(n.List[0])+" do.")
}
