package explain

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/syntax"
)

const (
	equalsComeFirst = "table.sort's order function says that each of two equal items comes before the other"
	equalsFix       = "It must return false for equal items."
)

// badOrder explains an order function that is true for equal items. table.sort then runs off the
// end of the list, and either notices or passes nil.
func (s *site) badOrder(why any) *diagnose.Diagnostic {
	if calls := s.calls("sort"); why == (cause.BadOrder{}) && len(calls) > 0 {
		call := calls[0]
		order := call.List[len(call.List)-1]
		if order.Is(syntax.Name) {
			order = order.Variable.Value()
		}
		if d := s.looseComparison(order); d != nil {
			return d
		}
		return s.say(call, equalsComeFirst, equalsFix+" Compare with < or >, not with <= or >=.")
	}
	if s.caller == nil || len(s.caller.calls("sort")) == 0 {
		return nil
	}
	order := s.function()
	if order == nil || !slices.ContainsFunc(order.Targets, func(item *syntax.Node) bool { return s.local(item.Text) == lua.LNil }) {
		return nil
	}
	if d := s.looseComparison(order); d != nil {
		return d
	}
	d := s.Source.AtLine(s.line)
	d.Message = "table.sort gave this order function nil for an item"
	d.Fix = "Either the list has a gap, or the function is true for both (a, b) and (b, a). " + equalsFix
	return d
}

// looseComparison blames the <= or >= that a function returns, if it has one.
func (s *site) looseComparison(function *syntax.Node) *diagnose.Diagnostic {
	n := function.Find(func(n *syntax.Node) bool { return n.IsOperator("<=", ">=") && n.Enclosing(syntax.Return) != nil })
	if n == nil {
		return nil
	}
	return s.say(n, equalsComeFirst, equalsFix+" Write "+s.Quote(n.Left)+" "+n.Text[:1]+" "+s.Quote(n.Right)+", with no = sign.")
}
