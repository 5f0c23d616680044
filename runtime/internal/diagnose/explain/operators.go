package explain

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/diagnose/peek"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

func (m *misuse) arithmetic() *diagnose.Diagnostic {
	n, name := m.operation, m.Quote(m.culprit)
	if advice, ok := hint.BitsForLogic(n); ok {
		return m.Diagnostic(n, advice)
	}
	left, right := m.Quote(n.Left), m.Quote(cmp.Or(n.Right, n.Left))
	isText := m.Value.Type() == lua.LTString || m.Other.Type() == lua.LTString && !spellsNumber(m.Other)
	fix := ""
	switch kind := m.Kind(m.Value); {
	case isText && n.Text == "+":
		fix = "+ adds numbers. Join text with two dots: " + left + " .. " + right + "."
		if m.Other.Type() == lua.LTNumber && !m.culprit.Is(syntax.String) {
			fix += " Or give " + name + " a number instead."
		}
	case isText && n.Text == "*":
		fix = "To repeat a text, write string.rep(" + name + ", " + m.Quote(m.other()) + ")."
	case isText && n.Text == "%":
		fix = "To fill in a text, write string.format(" + left + ", " + m.Quote(cmp.Or(n.Right, n.Left).Bare()) + ")."
	case n.Text == "//" && !m.culprit.Is(syntax.Name, syntax.Field, syntax.Index):
		fix = "// divides numbers. A comment starts with --."
	case kind == "string" && spellsNumber(m.Value):
		fix = "Turn the text into a number first: tonumber(" + name + ")."
	case kind == "boolean" && n.IsOperator("&", "|", "~"):
		fix = n.Text + " works on the bits of numbers. For true and false, write the words and, or and not; \"not equal\" is ~=."
	case kind == "boolean":
		fix = "Lua does not count true as 1. Write (" + name + " and 1 or 0)."
	case kind == "Location":
		fix = "Work with its numbers, " + name + ".row and " + name + ".col, or take a step with " + name + ":adjacent(direction)."
	case kind == "table" && m.Other.Type() == lua.LTTable:
		fix = "To add an item to a list, write table.insert(" + left + ", item)."
	case kind == "table":
		fix = "Use one of its items, such as " + name + "[1], or its length, #" + name + "."
	default:
		fix = m.orUncalled(n.Text + " works on numbers only.")
	}
	return m.say(m.culprit, m.is(m.culprit, m.Value)+", not a number", fix)
}

func (m *misuse) join() *diagnose.Diagnostic {
	name := m.Quote(m.culprit)
	fix := "Write tostring(" + name + ")."
	if peek.IsList(m.Value) {
		fix = "To show a list's items, write table.concat(" + name + `, ", ").`
	} else if m.Value.Type() == lua.LTTable {
		fix = "Join one of its fields instead, or write tostring(" + name + ")."
	}
	return m.say(m.culprit, m.is(m.culprit, m.Value)+", which cannot be joined to text", m.orUncalled(fix))
}

func (m *misuse) comparison() *diagnose.Diagnostic {
	n := m.operation
	if n.Left.Is(syntax.Binary) {
		if advice, ok := hint.BitsForLogic(n.Left.Right); ok {
			return m.Diagnostic(n.Left.Right, advice)
		}
	}
	if chained := n.Left; chained.IsOperator("<", "<=", ">", ">=") {
		return m.say(n, "comparisons do not chain in Lua",
			"Write "+m.Quote(chained)+" and "+m.Quote(chained.Right)+" "+n.Text+" "+m.Quote(n.Right)+".")
	}
	// Blame the side that is less like a number.
	if m.Other == lua.LNil && m.Value != lua.LNil || m.Value.Type() == lua.LTNumber {
		m = &misuse{m.site, &vm.Fault{Action: m.Action, Value: m.Other, Other: m.Value}, n, m.other()}
	}
	if m.Value == lua.LNil {
		return m.nilOperand(m.culprit)
	}
	name := m.Quote(m.culprit)
	fix := n.Text + " compares two numbers or two texts."
	switch {
	case m.culprit.IsOperator("not"):
		return m.say(n, "not applies to "+m.Quote(m.culprit.Left)+" alone, before the comparison",
			"Add brackets: not ("+m.Quote(m.culprit.Left)+" "+n.Text+" "+m.Quote(m.other())+").")
	case m.Value.Type() == lua.LTString && m.culprit.Is(syntax.String):
		fix = "Write the number without quotes, or turn text into a number with tonumber."
	case m.Value.Type() == lua.LTString:
		fix = "Turn the text into a number first: tonumber(" + name + ")."
	case peek.IsList(m.Value):
		fix = "Compare its length, #" + name + ", or one of its items."
	case m.Kind(m.Value) == "Fraction":
		fix = "Compare it with another Fraction, such as Fraction(" + m.Quote(m.other()) + ")."
	case peek.IsObject(m.Value):
		fix = "Compare one of its fields instead."
	}
	return m.say(m.culprit, m.is(m.culprit, m.Value)+", which cannot be compared with "+m.Describe(m.Other), m.orUncalled(fix))
}

// sortFault explains a comparison that table.sort could not make.
func (s *site) sortFault(fault *vm.Fault) *diagnose.Diagnostic {
	sorts := s.calls("sort")
	if fault.Action != vm.ActionCompare || len(sorts) == 0 {
		return nil
	}
	return s.say(sorts[0], "table.sort cannot compare "+s.Describe(fault.Value)+" with "+s.Describe(fault.Other),
		"By itself it sorts all numbers or all texts. For other items, say which comes first: table.sort(list, function(a, b) return a.score < b.score end).")
}
