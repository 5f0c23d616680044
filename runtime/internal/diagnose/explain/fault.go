package explain

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/diagnose/luatree"
	"terrarium/runtime/internal/diagnose/peek"
	"terrarium/runtime/internal/luavm"
)

// misuse is an operation of the source, and the operand that it failed on.
type misuse struct {
	*site
	*luavm.Fault
	operation *luatree.Node
	culprit   *luatree.Node // for a method that cannot be called, the operation itself
}

// fault explains an operator or a call that met the wrong kind of value.
func (s *site) fault(fault *luavm.Fault) *diagnose.Diagnostic {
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
	if d := m.tripleQuote(); d != nil {
		return d
	}
	switch {
	case m.Action == luavm.ActionCompare:
		return m.comparison()
	case m.culprit == m.operation && m.Value == lua.LNil:
		return m.Diagnostic(m.culprit, m.missing(m.culprit, m.Other))
	case m.Value == lua.LNil:
		return m.nilOperand(m.culprit)
	case m.Action == luavm.ActionIndex:
		return m.index()
	case m.Action == luavm.ActionCall:
		return m.call()
	case m.Action == luavm.ActionLength && m.Value.Type() == lua.LTNumber:
		return m.say(m.culprit, m.is(m.culprit, m.Value)+", which has no length",
			"# works on a list or a text. To count digits, write #tostring("+m.Quote(m.culprit)+").")
	case m.Action == luavm.ActionLength:
		return m.say(m.culprit, m.is(m.culprit, m.Value)+", which has no length", m.orUncalled("# works on a list or a text."))
	case m.Action == luavm.ActionConcat:
		return m.join()
	}
	return m.arithmetic()
}

// operands returns the parts of a node that the action could have failed on.
func operands(n *luatree.Node, action string) []*luatree.Node {
	switch {
	case action == luavm.ActionIndex && n.Is(luatree.Field, luatree.Index, luatree.MethodCall),
		action == luavm.ActionCall && n.Is(luatree.Call),
		action == luavm.ActionLength && n.IsOperator("#"),
		action == luavm.ActionArithmetic && n.Is(luatree.Unary) && n.Text == "-",
		action == luavm.ActionCompare && n.IsOperator("<", "<="):
		return []*luatree.Node{n.Left}
	case action == luavm.ActionCompare && n.IsOperator(">", ">="):
		return []*luatree.Node{n.Right} // a > b runs as b < a
	case action == luavm.ActionCall && n.Is(luatree.MethodCall):
		return []*luatree.Node{n}
	case action == luavm.ActionCall && n.Is(luatree.GenericFor):
		return n.List[:1]
	case action == luavm.ActionArithmetic && n.IsOperator("+", "-", "*", "/", "%", "^"),
		action == luavm.ActionConcat && n.IsOperator(".."):
		return []*luatree.Node{n.Left, n.Right}
	}
	return nil
}

// locate finds the first operand on the line that is known to hold the culprit, or else the first that could.
func (s *site) locate(fault *luavm.Fault) (found *misuse) {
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
	isNamed := n.Is(luatree.Name, luatree.Field) || n == m.operation
	switch {
	case m.Action == luavm.ActionCompare, m.operation.Is(luatree.GenericFor):
		return true
	case m.Operand.Kind == "":
		return !isNamed
	}
	return isNamed && n.Text == m.Operand.Name || n.Is(luatree.Index)
}

func (m *misuse) otherFits() bool {
	switch n := m.operation; {
	case m.Action == luavm.ActionIndex && !n.Is(luatree.Index):
		return m.Other == lua.LString(n.Text)
	case m.Action == luavm.ActionCompare:
		value := m.value(m.other())
		return value == m.Other || value == nil && couldBe(m.other().Bare(), m.Other)
	}
	return true
}

// other returns the operand of a binary operator that is not the culprit.
func (m *misuse) other() *luatree.Node {
	if m.culprit == m.operation.Left && m.operation.Right != nil {
		return m.operation.Right
	}
	return m.operation.Left
}

// couldBe reports whether an expression of this form can have the value.
func couldBe(n *luatree.Node, value lua.LValue) bool {
	switch {
	case n.Is(luatree.String):
		return value.Type() == lua.LTString
	case n.Is(luatree.Table):
		return value.Type() == lua.LTTable
	case n.Is(luatree.Function):
		return value.Type() == lua.LTFunction
	case n.IsOperator("<", "<=", ">", ">=", "==", "~=", "not"):
		return value.Type() == lua.LTBool
	case n.Is(luatree.Binary, luatree.Unary) && !n.IsOperator("and", "or"):
		return value != lua.LNil && value.Type() != lua.LTBool
	}
	return true
}

// hiddenBuiltin knows a variable that has taken the name of a library or a built-in function.
func (m *misuse) hiddenBuiltin() *diagnose.Diagnostic {
	name := m.culprit
	if name.Is(luatree.Field, luatree.MethodCall) {
		name = name.Left
	}
	if !name.Is(luatree.Name) || len(name.Variable.Writes) == 0 {
		return nil
	}
	what := "function"
	switch name.Text {
	case "table", "string", "math", "io", "os", "coroutine", "Location", "World", "Color":
		what = "library"
		if name == m.culprit && m.Action != luavm.ActionIndex || name != m.culprit && !m.culprit.IsCalled() {
			return nil
		}
	case "print", "type", "pairs", "ipairs", "next", "select", "tostring", "tonumber", "error", "unpack", "assert":
		if name != m.culprit || m.Action != luavm.ActionCall {
			return nil
		}
	default:
		return nil
	}
	return m.say(name, fmt.Sprintf("your variable %s (line %d) hides Lua's own %[1]s %[3]s", name.Text, name.Variable.Writes[0].Line, what),
		"Rename your variable.")
}

func (m *misuse) nilOperand(n *luatree.Node) *diagnose.Diagnostic {
	advice := m.whyNil(n)
	if n.Bare().Global() == "" {
		advice.Message += map[string]string{
			luavm.ActionConcat:     ", so it cannot be joined to text",
			luavm.ActionArithmetic: ", so it cannot be used in arithmetic",
			luavm.ActionCompare:    ", so it cannot be compared",
			luavm.ActionLength:     ", so it has no length",
		}[m.Action]
	}
	return m.Diagnostic(n, advice)
}

// uncalled advises on a function that is used where its result was meant, or returns "".
func (s *site) uncalled(n *luatree.Node, value lua.LValue) string {
	if value == nil || value.Type() != lua.LTFunction || !n.Is(luatree.Name, luatree.Field) {
		return ""
	}
	call := s.Quote(n)
	if n.Is(luatree.Field) && !hint.IsLibrary(n.Left) && takesSelf(value.(*lua.LFunction)) {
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
	case m.Value.Type() == lua.LTFunction && m.operation.Is(luatree.Index) && m.culprit.Is(luatree.Name):
		fix = "Call a function with round brackets: " + name + "(" + m.Quote(m.operation.Right) + ")."
	case m.Value.Type() == lua.LTString:
		return m.say(m.operation, "a text cannot be changed in place", "Build a new one with sub, gsub or two dots (..).")
	case loop.Is(luatree.GenericFor) && loop.Targets[0].Text == name:
		fix = "The first variable of a loop is the position, and the second is the item. Write for _, " + name + " in " + m.QuoteAll(loop.List) + " do."
	case m.operation.Text == "toString":
		fix = "Write tostring(" + name + ")."
	default:
		fix = m.orUncalled(fix)
	}
	return m.say(m.culprit, m.is(m.culprit, m.Value)+", which has no fields or methods", fix)
}

// loopOf returns the loop that a name is a variable of, or nil.
func (s *site) loopOf(n *luatree.Node) *luatree.Node {
	if n.Is(luatree.Name) && n.Global() == "" && n.Variable.Declaration.Parent.IsLoop() {
		return n.Variable.Declaration.Parent
	}
	return nil
}

func (m *misuse) call() *diagnose.Diagnostic {
	n, name := m.operation, m.Quote(m.culprit)
	switch {
	case n.Is(luatree.GenericFor):
		return m.loopSource()
	case n.Is(luatree.MethodCall):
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
func (s *site) followsNew(call *luatree.Node) bool {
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
