package explain

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/number"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

// site is the line at which one of the user's functions stands.
type site struct {
	hint.Script
	frame     vm.Frame
	line      int
	caller    *site // nil for the outermost
	variables []vm.Variable
	causes    int // how many nil values have been traced back
}

func (s *site) place() string { return fmt.Sprintf("%s:%d", s.Source.Name, s.line) }

func (s *site) say(n *syntax.Node, message, fix string) *diagnose.Diagnostic {
	return s.Diagnostic(n, hint.Advice{Message: message, Fix: fix})
}

// nodes returns the function's own nodes that touch the line, in the order of evaluation.
func (s *site) nodes() (nodes []*syntax.Node) {
	const most = 2000
	for _, n := range s.Nodes {
		if n.Line <= s.line && s.line <= n.LastLine && s.isRunning(n.Owner()) {
			if nodes = append(nodes, n); len(nodes) == most {
				break
			}
		}
	}
	return nodes
}

func (s *site) isRunning(function *syntax.Node) bool {
	proto := s.frame.Function.Proto
	if !function.Is(syntax.Function) {
		return function != nil && proto.LineDefined == 0
	}
	return function.Line == proto.LineDefined && len(function.Targets) == int(proto.NumParameters)
}

// function returns the definition of the running function, or nil for the script itself.
func (s *site) function() *syntax.Node {
	for _, n := range s.nodes() {
		if owner := n.Owner(); owner.Is(syntax.Function) {
			return owner
		}
	}
	return nil
}

// calls returns the calls on the line whose function is written with that name.
func (s *site) calls(name string) []*syntax.Node {
	return slices.DeleteFunc(s.nodes(), func(n *syntax.Node) bool { return !n.IsCall() || calledName(n) != name })
}

func calledName(call *syntax.Node) string {
	if call.Is(syntax.MethodCall) {
		return call.Text
	} else if call.Left.Is(syntax.Name, syntax.Field) {
		return call.Left.Text
	}
	return ""
}

// callee returns what a call calls, if that is known.
func (s *site) callee(call *syntax.Node) lua.LValue {
	if call.Is(syntax.MethodCall) {
		return s.Get(s.value(call.Left), lua.LString(call.Text))
	}
	return s.value(call.Left)
}

// value works out an expression from the variables as they are now. It returns Go's nil if that
// would take a call.
func (s *site) value(n *syntax.Node) lua.LValue {
	if number, ok := n.Number(); ok {
		return lua.LNumber(number)
	}
	switch n.Kind {
	case syntax.Nil:
		return lua.LNil
	case syntax.Boolean:
		return lua.LBool(n.Text == "true")
	case syntax.String:
		return lua.LString(n.Text)
	case syntax.Brackets:
		return s.value(n.Left)
	case syntax.Name:
		if n.Global() != "" {
			return s.Global(n.Text)
		}
		return s.local(n.Text)
	case syntax.Field:
		return s.Get(s.value(n.Left), lua.LString(n.Text))
	case syntax.Index:
		return s.Get(s.value(n.Left), s.value(n.Right))
	case syntax.Unary, syntax.Binary:
		return s.operation(n)
	}
	return nil
}

func (s *site) local(name string) lua.LValue {
	if s.variables == nil {
		s.variables = s.frame.Variables()
	}
	for _, variable := range s.variables {
		if variable.Name == name {
			return variable.Value
		}
	}
	return nil
}

// operation works out the simple sums that indexes are made of.
func (s *site) operation(n *syntax.Node) lua.LValue {
	left := s.value(n.Left)
	if list, ok := left.(*lua.LTable); ok && n.Text == "#" {
		return lua.LNumber(list.Len())
	}
	a, ok := left.(lua.LNumber)
	if !ok || n.Right == nil {
		return nil
	}
	if b, ok := s.value(n.Right).(lua.LNumber); ok {
		switch n.Text {
		case "+":
			return a + b
		case "-":
			return a - b
		case "*":
			return a * b
		case "/":
			return a / b
		}
	}
	return nil
}

// isSkipped reports whether an and, an or or an if on this line has kept the node from running.
func (s *site) isSkipped(n *syntax.Node) bool {
	for ; n.Parent != nil && n.Parent.Line == s.line; n = n.Parent {
		if guard := n.Parent; guard.Left != nil && guard.Left != n && (guard.IsOperator("and", "or") || guard.Is(syntax.Branch)) {
			if test := s.value(guard.Left); test != nil && lua.LVAsBool(test) == guard.IsOperator("or") {
				return true
			}
		}
	}
	return false
}

// is words a value under its name in the source: `n is the text "3"`, or `"3" is text`.
func (s *site) is(n *syntax.Node, value lua.LValue) string {
	switch n.Bare().Kind {
	case syntax.String:
		return s.Quote(n) + " is text"
	case syntax.Number:
		return s.Quote(n) + " is a number"
	case syntax.Boolean:
		return s.Quote(n) + " is a boolean"
	}
	return s.Quote(n) + " is " + s.Describe(value)
}

func spellsNumber(value lua.LValue) bool {
	text, ok := value.(lua.LString)
	if ok = ok && len(text) < 100; ok {
		_, ok = number.Parse(string(text))
	}
	return ok
}
