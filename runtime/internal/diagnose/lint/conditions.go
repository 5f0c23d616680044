package lint

import (
	"slices"
	"strconv"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/syntax"
)

func (l *linter) notBeforeComparison(n *syntax.Node) *diagnose.Diagnostic {
	if !n.IsOperator("==", "~=") || !n.Left.IsOperator("not") || n.Left.Left.IsOperator("not") {
		return nil
	}
	// Between two truth values, the two readings agree.
	if right := n.Right.Bare(); right.Is(syntax.Boolean) || right.IsOperator("not", "==", "~=", "<", "<=", ">", ">=") ||
		right.Is(syntax.Name) && right.Variable.Value().Is(syntax.Boolean) {
		return nil
	}
	left, right := l.Quote(n.Left.Left), l.Quote(n.Right)
	opposite, outcome := "~=", "never"
	if n.Text == "~=" {
		opposite, outcome = "==", "always"
	}
	return l.warn(n, "this means (not "+left+") "+n.Text+" "+right+", which is "+outcome+" true", "Write "+left+" "+opposite+" "+right+".")
}

// orConstant knows `if n == 1 or 2`.
func (l *linter) orConstant(n *syntax.Node) *diagnose.Diagnostic {
	if !n.IsOperator("or", "and") || !n.Left.IsOperator("==", "~=") || n.Parent.IsOperator("or") && n.Text == "and" {
		return nil
	}
	isConstant := n.Right.Is(syntax.Number, syntax.String) || n.Right.Is(syntax.Field) && n.Right.Left.Global() == "Location"
	if !isConstant || condition(n) == nil {
		return nil
	}
	other := l.Quote(n.Right)
	return l.warn(n.Right, other+" by itself always counts as true",
		"Compare again: "+l.Quote(n.Left)+" "+n.Text+" "+l.Quote(n.Left.Left)+" "+n.Left.Text+" "+other+".")
}

// numberAsCondition knows `if n % 2` and `if not #list`.
func (l *linter) numberAsCondition(n *syntax.Node) *diagnose.Diagnostic {
	isBits, whole := n.IsOperator("&", "|", "~"), n
	for whole.Parent.Is(syntax.Brackets) {
		whole = whole.Parent
	}
	switch {
	case isBits && (condition(n) != nil || whole.Parent.IsOperator("not") || whole.Parent.IsOperator("and") && whole.Parent.Left == whole):
	case !n.IsOperator("%", "#") || n.Parent.IsOperator("and", "or") || condition(n) == nil:
		return nil
	}
	number := l.Quote(n)
	fix := "Compare it: " + number + " == 0, or " + number + " ~= 0."
	if isBits && !n.Left.Is(syntax.Number) && !n.Right.Is(syntax.Number) {
		fix += " For true and false, write the words and, or and not."
	}
	return l.warn(n, number+" is a number, and every number counts as true in Lua, even 0", fix)
}

var (
	typeNames        = strings.Fields("nil boolean number string table function thread userdata")
	foreignTypeNames = map[string]string{
		"int": "number", "integer": "number", "float": "number", "double": "number", "str": "string", "text": "string",
		"bool": "boolean", "list": "table", "array": "table", "dict": "table", "object": "table", "null": "nil", "undefined": "nil",
	}
)

// impossibleEquality knows == between values that can never be equal.
func (l *linter) impossibleEquality(n *syntax.Node) *diagnose.Diagnostic {
	if !n.IsOperator("==", "~=") {
		return nil
	}
	left := l.Quote(n.Left)
	switch _, isNumber := n.Right.Number(); {
	case n.Left.Is(syntax.Call) && n.Left.Left.Global() == "type" && len(n.Left.Left.Variable.Writes) == 0:
		return l.impossibleType(n)
	case condition(n) == nil:
	case n.Right.Is(syntax.String) && (n.Right.Text == "true" || n.Right.Text == "false") && l.holdsOnlyBooleans(n.Left):
		return l.warn(n.Right, l.Quote(n.Right)+" is text, which never equals "+n.Right.Text, "Remove the quotes.")
	case n.Right.Is(syntax.Table) && len(n.Right.List) == 0:
		return l.warn(n, "{} makes a new table, which no other table equals", "To test for an empty list, write #"+left+" "+n.Text+" 0.")
	case n.Right.Is(syntax.Table):
		return l.warn(n, "{ ... } makes a new table, which no other table equals", "Compare the items one by one.")
	case isNumber && n.Left.Is(syntax.Name) && n.Left.Global() == "" && n.Left.Variable.Value().Is(syntax.String):
		if _, err := strconv.ParseFloat(n.Left.Variable.Value().Text, 64); err == nil {
			return l.warn(n, left+" is text, which never equals a number", "Write tonumber("+left+") "+n.Text+" "+l.Quote(n.Right)+".")
		}
	}
	return nil
}

func (l *linter) holdsOnlyBooleans(n *syntax.Node) bool {
	return n.Is(syntax.Name) && n.Global() == "" &&
		!l.some(n.Variable.Writes, func(write *syntax.Node) bool { return !write.Assigned().Is(syntax.Boolean) })
}

func (l *linter) impossibleType(n *syntax.Node) *diagnose.Diagnostic {
	name := strings.ToLower(n.Right.Text)
	switch {
	case n.Right.Is(syntax.Nil):
		return l.warn(n, `type returns text, such as "nil", and never nil itself`, "Write "+l.QuoteAll(n.Left.List)+" "+n.Text+" nil.")
	case n.Right.Global() == "string", n.Right.Global() == "table":
		return l.warn(n.Right, "type returns text", `Put the name in quotes: "`+name+`".`)
	case !n.Right.Is(syntax.String) || slices.Contains(typeNames, n.Right.Text):
		return nil
	}
	fix := "The types are " + strings.Join(typeNames, ", ") + ". For an actor's class, write actor:is(Class)."
	if meant, ok := diagnose.Closest(n.Right.Text, typeNames); ok || foreignTypeNames[name] != "" {
		if !ok {
			meant = foreignTypeNames[name]
		}
		fix = `Write "` + meant + `".`
	}
	return l.warn(n.Right, "type never returns "+l.Quote(n.Right), fix)
}

// uncalledFunction knows a function that is tested or compared where its result was meant.
func (l *linter) uncalledFunction(n *syntax.Node) *diagnose.Diagnostic {
	use := n.Parent
	isCompared := use.IsOperator("==", "~=") && use.Left == n &&
		(use.Right.Is(syntax.Number, syntax.String, syntax.Boolean) || use.Right.Is(syntax.Field) && use.Right.Left.Global() == "Location")
	test := condition(n)
	if test == nil && !isCompared {
		return nil
	}
	call, isFunction := l.callOf(n)
	if !isFunction {
		return nil
	}
	if isCompared {
		return l.warn(n, "this compares the function "+n.Text+" itself, not its result", "Call it: "+call+".")
	}
	// Making sure that a function exists before using it is no mistake.
	if l.within(test.Parent, func(other *syntax.Node) bool {
		return other != n && other.Text == n.Text && other.Is(n.Kind, syntax.MethodCall) && (test.Contains(other) || use.IsOperator("not")) && (other.IsCall() || condition(other) == nil)
	}) {
		return nil
	}
	return l.warn(n, "this tests that the function "+n.Text+" exists, which is always true", "Call it: "+call+".")
}

// callOf returns how to call a name or a field, if the source shows that it always holds a function.
func (l *linter) callOf(n *syntax.Node) (call string, isFunction bool) {
	if n.Is(syntax.Name) {
		value := n.Variable.Value()
		return n.Text + "()", value.Is(syntax.Function) && value.Parent.Parent.Contains(n) && value.End <= n.Start
	}
	if !n.Left.Is(syntax.Name) {
		return "", false
	}
	setToOther := l.some(l.fields[n.Text], func(use *syntax.Node) bool {
		return use.Written && !use.Assigned().Is(syntax.Function) || use.Is(syntax.Pair) && !use.Right.Is(syntax.Function)
	})
	call = n.Left.Text + ":" + n.Text + "()"
	switch value := n.Left.Variable.Value(); {
	case setToOther:
		return "", false
	case n.Left.Text == "self":
		// Few nodes get this far: most fields of self are set somewhere.
		l.chargePass()
		return call, l.SelfMembers(n)[n.Text] && (n.Text == "can_move" || l.returnsValue(n.Text))
	case value.Is(syntax.Table):
		l.chargePass()
		return call, l.Defined(n.Left.Variable)[n.Text] && l.returnsValue(n.Text)
	case value.Is(syntax.Call, syntax.MethodCall):
		if value.Text == "add" && len(value.List) > 0 {
			value = value.List[0]
		}
		return call, value.Is(syntax.Call) && l.IsClass(l.Global(value.Left.Global())) && l.Members(l.Global(value.Left.Global()))[n.Text]
	}
	return "", false
}

// returnsValue reports whether no function of that name in the script lacks a result to test.
func (l *linter) returnsValue(method string) bool {
	return !l.some(l.fields[method], func(use *syntax.Node) bool {
		function := use.Right
		if use.Written {
			function = use.Assigned()
		}
		return function.Is(syntax.Function) && !l.within(function, func(n *syntax.Node) bool { return n.Is(syntax.Return) && len(n.List) > 0 })
	})
}
