package explain

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/diagnose/peek"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

// callSite returns the call in the user's code that started the running function, or nil.
func (s *site) callSite() *syntax.Node {
	if s.caller != nil {
		for _, n := range s.caller.nodes() {
			if n.IsCall() && s.caller.callee(n) == lua.LValue(s.frame.Function) {
				return n
			}
		}
	}
	return nil
}

// wrongCall recognises a function that fails because its caller mixed up the dot and the colon.
func (s *site) wrongCall() *diagnose.Diagnostic {
	call, function := s.callSite(), s.function()
	if call == nil || function == nil {
		return nil
	}
	var d *diagnose.Diagnostic
	parameters, caller := function.Targets, s.caller
	switch isMethod := len(parameters) > 0 && parameters[0].Text == "self"; {
	case isMethod && call.Is(syntax.MethodCall):
		if s.IsClass(caller.value(call.Left)) && call.Lookup("self") != nil && hint.Method(call) != nil && hint.Method(call).Text == call.Text {
			d = caller.classForObject(call, call.Left, call.Text)
		}
	case isMethod && call.Left.Is(syntax.Field):
		if len(call.List) == 0 || !peek.IsObject(s.local("self")) || len(call.List) == len(parameters)-1 && caller.Quote(call.List[0]) != "self" && caller.value(call.List[0]) != caller.value(call.Left.Left) {
			d = caller.dotForColon(call)
		}
	case call.Is(syntax.MethodCall) && len(call.List) == len(parameters) && len(parameters) > 0 && !usesSelf(function):
		d = caller.colonForDot(call)
		d.Fix += fmt.Sprintf(" Or define it with a colon too, on line %d.", function.Line)
	}
	if d != nil && (d.File != s.Source.Name || d.Line != s.line) {
		d.Notes = append(d.Notes, "The call failed at "+s.place()+".")
	}
	return d
}

func usesSelf(function *syntax.Node) bool {
	return function.Find(func(n *syntax.Node) bool { return n.Global() == "self" }) != nil
}

func (s *site) dotForColon(call *syntax.Node) *diagnose.Diagnostic {
	owner, name := call.Left.Left, call.Left.Text
	if s.IsClass(s.value(owner)) && name != "extend" {
		return s.classForObject(call, owner, name)
	}
	object := s.Quote(owner)
	if owner.Is(syntax.String) {
		object = "(" + object + ")"
	}
	return s.say(call.Left, name+" is a method, and a dot does not pass it its self",
		"Call it with a colon: "+object+":"+name+"("+s.QuoteAll(call.List)+").")
}

func (s *site) colonForDot(call *syntax.Node) *diagnose.Diagnostic {
	owner := s.Quote(call.Left)
	return s.say(call, call.Text+" is a plain function, and the colon passed it "+owner+" as an extra argument",
		"Call it with a dot: "+owner+"."+call.Text+"("+s.QuoteAll(call.List)+").")
}

func (s *site) classForObject(call, class *syntax.Node, method string) *diagnose.Diagnostic {
	return s.Diagnostic(call, s.ClassForObject(call, class, method))
}

// fieldForMethod advises on a method call that found a plain value. If the script gives that name
// both a function and something else, the field hides the method.
func (s *site) fieldForMethod(call *syntax.Node) string {
	var method, field *syntax.Node
	for _, n := range s.Nodes {
		var value *syntax.Node
		switch {
		case n.Text != call.Text:
		case n.Is(syntax.Pair):
			value = n.Right
		case n.Is(syntax.Field) && n.Written:
			value = n.Assigned()
		}
		if value.Is(syntax.Function) {
			method = n
		} else if value != nil && field == nil {
			field = n
		}
	}
	if method != nil && field != nil {
		return fmt.Sprintf("The field set on line %d hides the method defined on line %d. Rename one of them.", field.Line, method.Line)
	}
	return "Read it with a dot and no brackets: " + s.Quote(call.Left) + "." + call.Text + ". If a method has the same name, rename one of them."
}

// tripleQuote recognises a """comment""", which Lua reads as calls of what stands before it.
func (m *misuse) tripleQuote() *diagnose.Diagnostic {
	if m.Action != vm.ActionCall {
		return nil
	}
	for call := m.operation; call.Is(syntax.Call) && len(call.List) == 1; call = call.Left {
		text := m.Text[call.List[0].Start:]
		if strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''") {
			return m.say(call.List[0], "Lua has no triple quotes", "Write a long comment as --[[ like this ]], and a long text as [[ like this ]].")
		}
	}
	return nil
}
