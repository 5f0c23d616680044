package explain

import (
	"cmp"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/diagnose/peek"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

// misuse is an operation of the source, and the operand that it failed on.
type misuse struct {
	*site
	*vm.Fault
	operation *syntax.Node
	culprit   *syntax.Node // for a method that cannot be called, the operation itself
}

// fault explains an operator or a call that met the wrong kind of value.
func (s *site) fault(fault *vm.Fault) *diagnose.Diagnostic {
	if d := s.wrongCall(); d != nil {
		return d
	}
	m := s.locate(fault)
	if m == nil {
		return s.sortFault(fault)
	}
	if d := m.hiddenBuiltin(); d != nil {
		return d
	}
	if d := cmp.Or(m.tripleQuote(), m.emptyModule()); d != nil {
		return d
	}
	switch {
	case m.Action == vm.ActionCompare:
		return m.comparison()
	case m.culprit == m.operation && m.Value == lua.LNil:
		return m.Diagnostic(m.culprit, m.missing(m.culprit, m.Other))
	case m.Value == lua.LNil:
		return m.nilOperand(m.culprit)
	case m.Action == vm.ActionIndex:
		return m.index()
	case m.Action == vm.ActionCall:
		return m.call()
	case m.Action == vm.ActionLength && m.Value.Type() == lua.LTNumber:
		return m.say(m.culprit, m.is(m.culprit, m.Value)+", which has no length",
			"# works on a list or a text. To count digits, write #tostring("+m.Quote(m.culprit)+").")
	case m.Action == vm.ActionLength:
		return m.say(m.culprit, m.is(m.culprit, m.Value)+", which has no length", m.orUncalled("# works on a list or a text."))
	case m.Action == vm.ActionConcat:
		return m.join()
	}
	return m.arithmetic()
}

// operands returns the parts of a node that the action could have failed on.
func operands(n *syntax.Node, action string) []*syntax.Node {
	switch {
	case action == vm.ActionIndex && n.Is(syntax.Field, syntax.Index, syntax.MethodCall),
		action == vm.ActionCall && n.Is(syntax.Call),
		action == vm.ActionLength && n.IsOperator("#"),
		action == vm.ActionArithmetic && n.Is(syntax.Unary) && n.IsOperator("-", "~"),
		action == vm.ActionCompare && n.IsOperator("<", "<="):
		return []*syntax.Node{n.Left}
	case action == vm.ActionCompare && n.IsOperator(">", ">="):
		return []*syntax.Node{n.Right} // a > b runs as b < a
	case action == vm.ActionCall && n.Is(syntax.MethodCall):
		return []*syntax.Node{n}
	case action == vm.ActionCall && n.Is(syntax.GenericFor):
		return n.List[:1]
	case action == vm.ActionArithmetic && n.IsOperator("+", "-", "*", "/", "%", "^", "//", "&", "|", "~", "<<", ">>"),
		action == vm.ActionConcat && n.IsOperator(".."):
		return []*syntax.Node{n.Left, n.Right}
	}
	return nil
}

// locate finds the first operand on the line that is known to hold the culprit, or else the first that could.
func (s *site) locate(fault *vm.Fault) (found *misuse) {
	for _, n := range s.nodes() {
		for _, operand := range operands(n, fault.Action) {
			m := &misuse{s, fault, n, operand}
			if !m.isNamedAlike() || s.isSkipped(n) {
				continue
			}
			value := s.value(operand)
			if operand == n {
				value = s.callee(n)
			}
			if value == fault.Value && m.otherFits() {
				return m
			} else if found == nil && value == nil && couldBe(operand.Bare(), fault.Value) && m.otherFits() {
				found = m
			}
		}
	}
	return found
}

func (m *misuse) isNamedAlike() bool {
	n := m.culprit.Bare()
	isNamed := n.Is(syntax.Name, syntax.Field) || n == m.operation
	switch {
	case m.Action == vm.ActionCompare, m.operation.Is(syntax.GenericFor):
		return true
	case m.Operand.Kind == "":
		return !isNamed
	}
	return isNamed && n.Text == m.Operand.Name || n.Is(syntax.Index)
}

func (m *misuse) otherFits() bool {
	switch n := m.operation; {
	case m.Action == vm.ActionIndex && !n.Is(syntax.Index):
		return m.Other == lua.LString(n.Text)
	case m.Action == vm.ActionCompare:
		value := m.value(m.other())
		return value == m.Other || value == nil && couldBe(m.other().Bare(), m.Other)
	}
	return true
}

// other returns the operand of a binary operator that is not the culprit.
func (m *misuse) other() *syntax.Node {
	if m.culprit == m.operation.Left && m.operation.Right != nil {
		return m.operation.Right
	}
	return m.operation.Left
}

// couldBe reports whether an expression of this form can have the value.
func couldBe(n *syntax.Node, value lua.LValue) bool {
	switch {
	case n.Is(syntax.String):
		return value.Type() == lua.LTString
	case n.Is(syntax.Table):
		return value.Type() == lua.LTTable
	case n.Is(syntax.Function):
		return value.Type() == lua.LTFunction
	case n.IsOperator("<", "<=", ">", ">=", "==", "~=", "not"):
		return value.Type() == lua.LTBool
	case n.Is(syntax.Binary, syntax.Unary) && !n.IsOperator("and", "or"):
		return value != lua.LNil && value.Type() != lua.LTBool
	}
	return true
}

// hiddenBuiltin recognises a variable that has taken the name of a library or a built-in function.
func (m *misuse) hiddenBuiltin() *diagnose.Diagnostic {
	name := m.culprit
	if name.Is(syntax.Field, syntax.MethodCall) {
		name = name.Left
	}
	if !name.Is(syntax.Name) || len(name.Variable.Writes) == 0 {
		return nil
	}
	what := "function"
	switch name.Text {
	case "table", "string", "math", "io", "os", "coroutine", "Location", "World", "Color":
		what = "library"
		if name == m.culprit && m.Action != vm.ActionIndex || name != m.culprit && !m.culprit.IsCalled() {
			return nil
		}
	case "print", "type", "pairs", "ipairs", "next", "select", "tostring", "tonumber", "error", "unpack", "assert":
		if name != m.culprit || m.Action != vm.ActionCall {
			return nil
		}
	default:
		return nil
	}
	return m.say(name, fmt.Sprintf("your variable %s (line %d) hides Lua's own %[1]s %[3]s", name.Text, name.Variable.Writes[0].Line, what),
		"Rename your variable.")
}

func (m *misuse) nilOperand(n *syntax.Node) *diagnose.Diagnostic {
	advice := m.whyNil(n)
	if n.Bare().Global() == "" {
		advice.Message += map[string]string{
			vm.ActionConcat:     ", so it cannot be joined to text",
			vm.ActionArithmetic: ", so it cannot be used in arithmetic",
			vm.ActionCompare:    ", so it cannot be compared",
			vm.ActionLength:     ", so it has no length",
		}[m.Action]
	}
	return m.Diagnostic(n, advice)
}

// uncalled advises on a function that is used where its result was meant, or returns "".
func (s *site) uncalled(n *syntax.Node, value lua.LValue) string {
	if value == nil || value.Type() != lua.LTFunction || !n.Is(syntax.Name, syntax.Field) {
		return ""
	}
	call := s.Quote(n)
	if n.Is(syntax.Field) && !hint.IsLibrary(n.Left) && takesSelf(value.(*lua.LFunction)) {
		call = s.Quote(n.Left) + ":" + n.Text
	}
	return "To get its result, call it: " + call + "()."
}

func takesSelf(function *lua.LFunction) bool {
	return function.IsG || function.Proto.NumParameters > 0 && len(function.Proto.DbgLocals) > 0 && function.Proto.DbgLocals[0].Name == "self"
}

func (m *misuse) orUncalled(fix string) string {
	if call := m.uncalled(m.culprit, m.Value); call != "" {
		return call
	}
	return fix
}

func (m *misuse) index() *diagnose.Diagnostic {
	name, fix := m.Quote(m.culprit), "Only a table or an object has fields. Look at where it got this value."
	switch loop := m.loopOf(m.culprit); {
	case m.Value.Type() == lua.LTFunction && m.operation.Is(syntax.Index) && m.culprit.Is(syntax.Name):
		fix = "Call a function with round brackets: " + name + "(" + m.Quote(m.operation.Right) + ")."
	case m.Value.Type() == lua.LTTable:
		return m.say(m.culprit, name+" inherits from something that is not a table",
			"Look at the __index of its metatable, and of its parents'. If that came from require, end the module's file with return M.")
	case m.Value.Type() == lua.LTString:
		return m.say(m.operation, "a text cannot be changed in place", "Build a new one with sub, gsub or two dots (..).")
	case loop.Is(syntax.GenericFor) && loop.Targets[0].Text == name:
		fix = "The first variable of a loop is the position, and the second is the item. Write for _, " + name + " in " + m.QuoteAll(loop.List) + " do."
	case m.operation.Text == "toString":
		fix = "Write tostring(" + name + ")."
	default:
		fix = m.orUncalled(fix)
	}
	return m.say(m.culprit, m.is(m.culprit, m.Value)+", which has no fields or methods", fix)
}

// loopOf returns the loop that a name is a variable of, or nil.
func (s *site) loopOf(n *syntax.Node) *syntax.Node {
	if n.Is(syntax.Name) && n.Global() == "" && n.Variable.Declaration.Parent.IsLoop() {
		return n.Variable.Declaration.Parent
	}
	return nil
}

func (m *misuse) call() *diagnose.Diagnostic {
	n, name := m.operation, m.Quote(m.culprit)
	switch {
	case n.Is(syntax.GenericFor):
		return m.loopSource()
	case n.Is(syntax.MethodCall):
		return m.say(n, n.Text+" is a field, not a method: it holds "+m.Describe(m.Value), m.fieldForMethod(n))
	case m.followsNew(n):
		return m.say(n, "Lua has no new keyword", "Leave it out, and call the function that makes the object, such as "+name+".new().")
	}
	fix := "Only a function can be called. Remove the brackets, or look for a variable that has taken a function's name."
	switch isSingle := len(n.List) == 1; {
	case m.Value.Type() == lua.LTNumber && isSingle:
		fix = "To multiply, write " + name + " * (" + m.Quote(n.List[0]) + ")."
	case m.Value.Type() == lua.LTString && isSingle:
		fix = "Join text with two dots: " + name + " .. " + m.Quote(n.List[0]) + "."
	case m.Get(m.Value, lua.LString("new")) != nil && m.Members(m.Value)["new"]:
		fix = "Call its function new: " + name + ".new(...) or " + name + ":new(...), as it is defined."
	case m.Value.Type() == lua.LTTable && isSingle:
		fix = "Reach an item with square brackets: " + name + "[" + m.Quote(n.List[0]) + "]."
	}
	return m.say(m.culprit, m.is(m.culprit, m.Value)+", not a function", fix)
}

// followsNew reports whether a call comes straight after the word new, which reads as a value.
func (s *site) followsNew(call *syntax.Node) bool {
	if word := s.Globals["new"]; word != nil {
		for _, read := range word.Reads {
			if read.End+1 == call.Start {
				return true
			}
		}
	}
	return false
}

func (m *misuse) loopSource() *diagnose.Diagnostic {
	loop, name := m.operation, m.Quote(m.culprit)
	item := loop.Targets[len(loop.Targets)-1].Text
	fix := "To walk a list, write for _, " + item + " in ipairs(" + name + ") do. For named keys, use pairs."
	switch {
	case m.Value.Type() == lua.LTNumber && len(loop.List) == 1:
		fix = "To count, write for " + item + " = 1, " + name + " do."
	case m.Value.Type() == lua.LTNumber:
		fix = "To count, write for " + item + " = " + m.QuoteAll(loop.List) + " do."
	case m.Value.Type() == lua.LTString:
		fix = "To walk its characters, write for " + item + " in " + name + `:gmatch(".") do.`
	case !peek.IsList(m.Value) && m.Value.Type() == lua.LTTable:
		fix = "To walk a table, write for key, " + item + " in pairs(" + name + ") do. For a list, use ipairs."
	}
	return m.say(m.culprit, m.is(m.culprit, m.Value)+", which for cannot walk by itself", fix)
}
