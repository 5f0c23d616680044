package lint

import (
	"slices"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/syntax"
)

// fractionEqualsNumber knows == between a Fraction and a number, which Lua never finds equal.
func (l *linter) fractionEqualsNumber(n *syntax.Node) *diagnose.Diagnostic {
	if !n.IsOperator("==", "~=") || l.Globals["Fraction"] == nil || len(l.Globals["Fraction"].Writes) > 0 {
		return nil
	}
	if condition(n) == nil && !n.Parent.Is(syntax.Return) && !n.Parent.IsOperator("and") {
		return nil // it may be there to show just that
	}
	for _, sides := range [][2]*syntax.Node{{n.Left, n.Right}, {n.Right, n.Left}} {
		if l.originsOf(sides[0])&^fromElsewhere == fromFraction && l.originsOf(sides[1]) == fromNumber {
			fraction := l.Quote(sides[0])
			call := fraction + ":equals(" + l.Quote(sides[1]) + ")"
			if sides[0].Is(syntax.Binary, syntax.Unary) {
				call = "(" + fraction + ")" + call[len(fraction):]
			}
			if n.Text == "~=" {
				call = "not " + call
			}
			return l.warn(n, fraction+" is a Fraction, which "+n.Text+" never finds equal to a number", "Write "+call+".")
		}
	}
	return nil
}

// origins is the set of places that a value can come from.
type origins uint8

const (
	fromFraction origins = 1 << iota
	fromNumber
	fromElsewhere
)

// flow follows a value back through variables, fields, lists, arguments and results.
type flow struct {
	*linter
	followed map[flowStep]bool
}

// flowStep is a value or, with items, what the list in that value holds.
type flowStep struct {
	node  *syntax.Node
	items bool
}

func (l *linter) originsOf(n *syntax.Node) origins {
	return flow{l, map[flowStep]bool{}}.follow(false, n)
}

func (f flow) follow(items bool, nodes ...*syntax.Node) (found origins) {
	for _, n := range nodes {
		if f.effort--; n == nil || f.effort < 0 {
			found |= fromElsewhere
		} else if step := (flowStep{n.Bare(), items}); !f.followed[step] {
			f.followed[step] = true
			found |= f.followOne(step.node, items)
		}
	}
	return found
}

func (f flow) followOne(n *syntax.Node, items bool) (found origins) {
	switch _, isNumeral := n.Number(); {
	case isNumeral:
		return fromNumber
	case n.Is(syntax.Call) && n.Left.Global() == "Fraction":
		return fromFraction
	case n.IsOperator("+", "-", "*", "/"):
		return f.follow(false, n.Left, n.Right)&fromFraction | fromElsewhere
	case n.Is(syntax.Table) && items:
		return f.follow(false, n.List...)
	case n.Is(syntax.Index) && !items:
		return f.follow(true, n.Left)
	case n.Is(syntax.Field):
		for _, use := range f.fields[n.Text] {
			if f.effort--; use.Is(syntax.Pair) {
				found |= f.follow(items, use.Right)
			} else if use.Written {
				found |= f.follow(items, use.Assigned())
			}
		}
		return found | fromElsewhere
	case n.Is(syntax.Name):
		return f.followVariable(n.Variable, items)
	}
	return fromElsewhere
}

func (f flow) followVariable(v *syntax.Variable, items bool) (found origins) {
	if len(v.Writes) == 0 {
		return fromElsewhere
	}
	for _, write := range v.Writes {
		switch owner, position := write.Parent, slices.Index(write.Parent.Targets, write); {
		case owner.Is(syntax.Function):
			found |= f.followParameter(owner, position, items)
		case owner.Is(syntax.GenericFor) && position == 1 && !items && owner.List[0].Is(syntax.Call):
			found |= f.follow(true, owner.List[0].List...)
		default:
			found |= f.follow(items, write.Assigned())
		}
	}
	for _, read := range v.Reads {
		switch f.effort--; {
		case !items:
		case read.Parent.Is(syntax.Index) && read.Parent.Left == read && read.Parent.Written:
			found |= f.follow(false, read.Parent.Assigned())
		case read.Parent.Is(syntax.Call) && read.Parent.Left.Global() == "table.insert" && read.Parent.List[0] == read:
			found |= f.follow(false, read.Parent.List[len(read.Parent.List)-1])
		}
	}
	return found
}

func (f flow) followParameter(function *syntax.Node, position int, items bool) (found origins) {
	if function.Parent.Is(syntax.Call) && function.Parent.Left.Global() == "strategy" && position == 1 {
		return fromNumber // the target
	}
	name := function.Target()
	if !name.Is(syntax.Name) {
		return fromElsewhere
	}
	for _, read := range name.Variable.Reads {
		if read.IsCalled() && position < len(read.Parent.List) {
			found |= f.follow(items, read.Parent.List[position])
		} else {
			found |= fromElsewhere
		}
	}
	return found
}
