package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/syntax"
)

// refusal explains an error that a function raised, or returns nil if its own words must do.
func (s *site) refusal(why any, message string) *diagnose.Diagnostic {
	switch why := why.(type) {
	case cause.BadArgument:
		return cmp.Or(s.wrongSign(why.Function, false), s.badArgument(why))
	case cause.Refused:
		name := why.Function[strings.LastIndexAny(why.Function, ".:")+1:]
		if calls := s.calls(name); len(calls) > 0 {
			return cmp.Or(s.wrongSign(name, false), s.refusedCall(calls[0], why, message))
		}
	case cause.NoSelf:
		return s.wrongSign(why.Method, true)
	case cause.ClassAsSelf:
		for _, call := range s.nodes() {
			if call.Is(syntax.MethodCall) && s.IsClass(s.value(call.Left)) && call.Text != "extend" {
				return s.classForObject(call, call.Left, call.Text)
			}
		}
	case cause.LoopBound:
		return s.badLoopBound(int(why))
	case cause.NilKey:
		return s.nilKey()
	case cause.NotJoinable:
		if calls := s.calls("concat"); len(calls) > 0 {
			return s.say(calls[0], fmt.Sprintf("table.concat joins only texts and numbers, and found an invalid value (%s) at index %d", why.Type, why.Index),
				"Make a list of texts first, with tostring on each item.")
		}
	}
	return nil
}

// wrongSign recognises a Go function that is called with a dot for a colon, or the reverse.
func (s *site) wrongSign(name string, lacksSelf bool) *diagnose.Diagnostic {
	for _, call := range s.calls(name) {
		switch {
		case call.Is(syntax.MethodCall):
			if hint.IsLibrary(call.Left) && s.Kind(s.value(call.Left)) == "table" {
				return s.colonForDot(call)
			}
		case call.Left.Is(syntax.Field) && (lacksSelf || s.Kind(s.value(call.Left.Left)) == "string"):
			if owner := s.value(call.Left.Left); !s.IsClass(owner) || len(call.List) == 0 || s.Quote(call.List[0]) != "self" {
				return s.dotForColon(call)
			}
		}
	}
	return nil
}

// refusedCall keeps a binding's own words, and adds why an argument was not what it looked like.
func (s *site) refusedCall(call *syntax.Node, why cause.Refused, message string) *diagnose.Diagnostic {
	isOnlyUnknown := func(argument *syntax.Node) bool {
		return len(call.List) == 1 || argument.IsCall() && nilResults[calledName(argument)] != "" &&
			!slices.ContainsFunc(call.List, func(other *syntax.Node) bool {
				return other != argument && (s.value(other) == nil || s.value(other) == lua.LNil)
			})
	}
	for _, argument := range call.List {
		value := s.value(argument)
		if why.Got == lua.LNil && !argument.Is(syntax.Nil) && (value == lua.LNil || value == nil && isOnlyUnknown(argument)) {
			reason := s.whyNil(argument)
			return s.say(argument, message, "Here "+reason.Message+". "+reason.Fix)
		}
		if text, ok := value.(lua.LString); ok && why.Wanted == cause.Direction && s.Members(s.Global("Location")).Has(strings.ToUpper(string(text))) {
			return s.say(argument, message, "Write Location."+strings.ToUpper(string(text))+", with no quotes.")
		}
		if fix := s.uncalled(argument, value); fix != "" && s.Kind(why.Got) == "function" {
			return s.say(argument, message, fix)
		}
	}
	if got, ok := why.Got.(lua.LNumber); ok && why.Wanted == cause.WholeNumber && math.Abs(math.Mod(float64(got), 1)) > 0 {
		return s.say(call, message, "Dividing with / can leave a fraction. Round it down with math.floor(...).")
	}
	return s.say(call, message, "")
}

func (s *site) badArgument(bad cause.BadArgument) *diagnose.Diagnostic {
	name, position := bad.Function, bad.Position
	calls := s.calls(name)
	if len(calls) == 0 || position < 1 {
		return nil
	}
	call := calls[max(0, slices.IndexFunc(calls, func(call *syntax.Node) bool {
		return bad.Got != "" && position <= len(call.List) && s.Kind(s.value(call.List[position-1])) == bad.Got
	}))]
	function := name
	if call.Is(syntax.Call) {
		function = s.Quote(call.Left)
	}
	if bad.Wanted == "" {
		fix := ""
		if name == "random" {
			fix = "math.random(n) needs n to be 1 or more, and math.random(low, high) needs low <= high. Is a list empty?"
		}
		return s.say(call, fmt.Sprintf("argument %d of %s is wrong: %s", position, function, bad.Problem), fix)
	}
	wanted := cmp.Or(map[string]string{"string": "a text (string)"}[bad.Wanted], "a "+bad.Wanted)
	if position > len(call.List) || bad.Got == "" && !call.List[position-1].IsCall() {
		return s.say(call, fmt.Sprintf("%s needs %s as argument %d, and got none", function, wanted, position), "Add the missing argument.")
	}
	argument := call.List[position-1]
	needs := fmt.Sprintf("%s needs %s as argument %d, but ", function, wanted, position)
	if bad.Got == "nil" || bad.Got == "" {
		reason := s.whyNil(argument)
		return s.say(argument, needs+reason.Message, reason.Fix)
	}
	value, got := s.value(argument), s.Quote(argument)+" is a "+bad.Got
	if s.Kind(value) == bad.Got {
		got = s.is(argument, value)
	}
	return s.say(argument, needs+got, cmp.Or(s.uncalled(argument, value), conversion(name, bad.Wanted, bad.Got, s.Quote(argument))))
}

// conversion suggests how to give a library function what it wants.
func conversion(function, wanted, got, argument string) string {
	isLoop := function == "ipairs" || function == "pairs"
	switch {
	case isLoop && got == "string":
		return "To walk its characters, write for c in " + argument + `:gmatch(".") do.`
	case isLoop && got == "number":
		return "Give it the list itself, or count with for i = 1, " + argument + " do."
	case isLoop && got == "World":
		return "To walk its actors, write ipairs(" + argument + ":actors())."
	case function == "insert":
		return "Write table.insert(list, item), or table.insert(list, position, item)."
	case function == "remove" && wanted == "number":
		return "table.remove takes the item's position, not the item. Find the position with a loop."
	case got == "table" && (function == "max" || function == "min"):
		return "Spread the list out: math." + function + "(unpack(" + argument + "))."
	case got == "table" && function == "random":
		return "To pick an item, write " + argument + "[math.random(#" + argument + ")]."
	case wanted == "string":
		return "Write tostring(" + argument + ")."
	case wanted == "function":
		return "Pass the function itself, with no brackets after its name."
	}
	return "Check this value, and the order of the arguments."
}

func (s *site) badLoopBound(position int) *diagnose.Diagnostic {
	for _, loop := range s.nodes() {
		if !loop.Is(syntax.NumericFor) || position >= len(loop.List) || loop.List[position].Line != s.line && loop.Line != s.line {
			continue
		}
		const needs = "a for loop counts with numbers, but "
		bound := loop.List[position]
		switch value := s.value(bound); {
		case value == nil:
			return s.say(bound, needs+s.Quote(bound)+" is not one", "If it is a list, count to its length with #.")
		case value == lua.LNil:
			reason := s.whyNil(bound)
			return s.say(bound, needs+reason.Message, reason.Fix)
		case value.Type() != lua.LTNumber:
			return s.say(bound, needs+s.is(bound, value), cmp.Or(s.uncalled(bound, value), "For its length, write #"+s.Quote(bound)+"."))
		}
	}
	return nil
}

func (s *site) nilKey() *diagnose.Diagnostic {
	for _, n := range s.nodes() {
		key := n.Left
		if n.Is(syntax.Index) && n.Written {
			key = n.Right
		} else if !n.Is(syntax.Pair) || key == nil {
			continue
		}
		if value := s.value(key); value == lua.LNil || value == nil && couldBe(key.Bare(), lua.LNil) {
			reason := s.whyNil(key)
			return s.say(key, "a table's key cannot be nil, but "+reason.Message, reason.Fix)
		}
	}
	return nil
}
