package explain

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/syntax"
)

// These match the words of the libraries and the bindings.
var (
	badArgument = regexp.MustCompile(`^bad argument #(\d+) to '(\w+)' \((.*)\)$`)
	wrongType   = regexp.MustCompile(`^(.+) expected, got (.+)$`)
	badSelf     = regexp.MustCompile(`^calling '(\w+)' on bad self`)
	lacksSelf   = regexp.MustCompile(`^(\w+) is a method(, but its self| of a class)`)
	onClass     = regexp.MustCompile(`^(\w+) is a class, not an actor`)
	fromBinding = regexp.MustCompile(`^(?:\w+[.:])?(\w+): `)
	notWhole    = regexp.MustCompile(`should be a whole number.*, not -?\d+\.\d+$`)
	loopBound   = regexp.MustCompile(`^'for' (initial value|limit|step) must be a number`)
)

// refusal explains an error that a function raised, or returns nil if its own words must do.
func (s *site) refusal(message string) *diagnose.Diagnostic {
	message = message[:min(len(message), 1000)]
	if s.raises(message) {
		return s.wrongCall()
	}
	if d := cmp.Or(s.wrongCall(), s.wrongSign(message)); d != nil {
		return d
	}
	if parts := badArgument.FindStringSubmatch(message); parts != nil {
		position, _ := strconv.Atoi(parts[1])
		return s.badArgument(parts[2], position, parts[3])
	}
	if parts := loopBound.FindStringSubmatch(message); parts != nil {
		return s.badLoopBound(slices.Index([]string{"initial value", "limit", "step"}, parts[1]))
	}
	if message == "table index is nil" {
		return s.nilKey()
	}
	if calls := s.calls("concat"); strings.HasSuffix(message, "for 'concat'") && len(calls) > 0 {
		return s.say(calls[0], "table.concat joins only texts and numbers, and found an "+strings.TrimSuffix(message, " in table for 'concat'"),
			"Make a list of texts first, with tostring on each item.")
	}
	if parts := fromBinding.FindStringSubmatch(message); parts != nil {
		for _, call := range s.calls(parts[1]) {
			return s.refusedCall(call, message)
		}
	}
	return nil
}

// raises reports whether the message is the script's own, from error or assert on this line.
func (s *site) raises(message string) bool {
	return len(s.calls("error")) > 0 || slices.ContainsFunc(s.calls("assert"), func(call *syntax.Node) bool {
		return len(call.List) > 1 && s.value(call.List[1]) == lua.LString(message)
	})
}

// wrongSign knows a Go function that is called with a dot for a colon, or the reverse.
func (s *site) wrongSign(message string) *diagnose.Diagnostic {
	name := ""
	for _, pattern := range []*regexp.Regexp{badArgument, badSelf, lacksSelf, fromBinding} {
		if parts := pattern.FindStringSubmatch(message); parts != nil {
			if name = parts[1]; pattern == badArgument {
				name = parts[2]
			}
		}
	}
	for _, call := range s.nodes() {
		switch {
		case !call.IsCall():
		case onClass.MatchString(message) && call.Is(syntax.MethodCall) && s.IsClass(s.value(call.Left)) && call.Text != "extend":
			return s.classForObject(call, call.Left, call.Text)
		case calledName(call) != name:
		case call.Is(syntax.MethodCall):
			if hint.IsLibrary(call.Left) && s.Kind(s.value(call.Left)) == "table" {
				return s.colonForDot(call)
			}
		case call.Left.Is(syntax.Field) && (lacksSelf.MatchString(message) || s.Kind(s.value(call.Left.Left)) == "string"):
			if owner := s.value(call.Left.Left); !s.IsClass(owner) || len(call.List) == 0 || s.Quote(call.List[0]) != "self" {
				return s.dotForColon(call)
			}
		}
	}
	return nil
}

// refusedCall keeps a binding's own words, and adds why an argument was not what it looked like.
func (s *site) refusedCall(call *syntax.Node, message string) *diagnose.Diagnostic {
	isOnlyUnknown := func(argument *syntax.Node) bool {
		return len(call.List) == 1 || argument.IsCall() && nilResults[calledName(argument)] != "" &&
			!slices.ContainsFunc(call.List, func(other *syntax.Node) bool {
				return other != argument && (s.value(other) == nil || s.value(other) == lua.LNil)
			})
	}
	for _, argument := range call.List {
		value := s.value(argument)
		if strings.HasSuffix(message, "not nil") && !argument.Is(syntax.Nil) && (value == lua.LNil || value == nil && isOnlyUnknown(argument)) {
			cause := s.whyNil(argument)
			return s.say(argument, message, "Here "+cause.Message+". "+cause.Fix)
		}
		if text, ok := value.(lua.LString); ok && strings.Contains(message, "degrees") && s.Members(s.Global("Location")).Has(strings.ToUpper(string(text))) {
			return s.say(argument, message, "Write Location."+strings.ToUpper(string(text))+", with no quotes.")
		}
		if fix := s.uncalled(argument, value); fix != "" && strings.HasSuffix(message, "not a function") {
			return s.say(argument, message, fix)
		}
	}
	if notWhole.MatchString(message) {
		return s.say(call, message, "Dividing with / can leave a fraction. Round it down with math.floor(...).")
	}
	return s.say(call, message, "")
}

func (s *site) badArgument(name string, position int, problem string) *diagnose.Diagnostic {
	calls := s.calls(name)
	if len(calls) == 0 || position < 1 {
		return nil
	}
	types := wrongType.FindStringSubmatch(problem)
	call := calls[max(0, slices.IndexFunc(calls, func(call *syntax.Node) bool {
		return types != nil && position <= len(call.List) && s.Kind(s.value(call.List[position-1])) == types[2]
	}))]
	function := name
	if call.Is(syntax.Call) {
		function = s.Quote(call.Left)
	}
	if types == nil {
		fix := ""
		if name == "random" {
			fix = "math.random(n) needs n to be 1 or more, and math.random(low, high) needs low <= high. Is a list empty?"
		}
		return s.say(call, fmt.Sprintf("argument %d of %s is wrong: %s", position, function, problem), fix)
	}
	wanted := cmp.Or(map[string]string{"string": "a text (string)"}[types[1]], "a "+types[1])
	if position > len(call.List) || types[2] == "no value" && !call.List[position-1].IsCall() {
		return s.say(call, fmt.Sprintf("%s needs %s as argument %d, and got none", function, wanted, position), "Add the missing argument.")
	}
	argument := call.List[position-1]
	needs := fmt.Sprintf("%s needs %s as argument %d, but ", function, wanted, position)
	if types[2] == "nil" || types[2] == "no value" {
		cause := s.whyNil(argument)
		return s.say(argument, needs+cause.Message, cause.Fix)
	}
	value, got := s.value(argument), s.Quote(argument)+" is a "+types[2]
	if s.Kind(value) == types[2] {
		got = s.is(argument, value)
	}
	return s.say(argument, needs+got, cmp.Or(s.uncalled(argument, value), conversion(name, types[1], types[2], s.Quote(argument))))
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
			cause := s.whyNil(bound)
			return s.say(bound, needs+cause.Message, cause.Fix)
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
			cause := s.whyNil(key)
			return s.say(key, "a table's key cannot be nil, but "+cause.Message, cause.Fix)
		}
	}
	return nil
}
