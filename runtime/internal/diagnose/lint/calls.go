package lint

import (
	"slices"
	"strings"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/syntax"
)

var (
	// pureFunctions and textMethods change nothing: their result is all that they do.
	pureFunctions = strings.Fields(`tonumber math.floor math.ceil math.abs math.sqrt math.max math.min
		string.upper string.lower string.sub string.reverse string.format`)
	textMethods = strings.Fields("upper lower sub reverse gsub")
)

// droppedResult knows s:upper() on a line of its own.
func (l *linter) droppedResult(n *syntax.Node) *diagnose.Diagnostic {
	subject := n.Left
	if n.Is(syntax.MethodCall) {
		isText := subject.Is(syntax.Name) && subject.Variable.Value().Is(syntax.String)
		if !isText || !slices.Contains(textMethods, n.Text) || n.Text == "gsub" && (len(n.List) < 2 || !n.List[1].Is(syntax.String)) {
			return nil
		}
	} else if !slices.Contains(pureFunctions, n.Left.Global()) || len(n.List) == 0 {
		return nil
	} else {
		subject = n.List[0]
	}
	if l.effort -= len(n.Parent.Body); !subject.Is(syntax.Name) || !isStatement(n) || n.Enclosing(syntax.NumericFor) != nil && subject.Variable.Value() == nil {
		return nil
	}
	return l.warn(n, "this returns a new value and does not change "+subject.Text, "Store the result: "+subject.Text+" = "+l.Quote(n)+".")
}

// emptyResult knows list = table.sort(list).
func (l *linter) emptyResult(n *syntax.Node) *diagnose.Diagnostic {
	if name := n.Left.Global(); name != "table.sort" && name != "table.insert" || n.Target() == nil {
		return nil
	}
	return l.warn(n, n.Left.Global()+" changes the list itself and returns nothing, so "+l.Quote(n.Target())+" becomes nil",
		"Call it on a line of its own: "+l.Quote(n)+".")
}

var (
	formatSign  = lazy.Regexp(`(^|[^\d%])%(\.\d)?[dsf]\b`)
	placeholder = lazy.Regexp(`\$?\{(\w+)\}`)
)

// unfilledText knows print("%d", n) and print("{n}").
func (l *linter) unfilledText(n *syntax.Node) *diagnose.Diagnostic {
	if n.Left.Global() != "print" || len(n.List) == 0 || !n.List[0].Is(syntax.String) {
		return nil
	}
	text := n.List[0]
	if len(n.List) > 1 && strings.Contains(text.Text, " ") && len(formatSign().FindAllString(text.Text, -1)) == len(n.List)-1 &&
		!l.some(n.List[1:], func(value *syntax.Node) bool {
			return value.Text == "format" || value.Is(syntax.Call) && value.Left.Text == "format"
		}) {
		return l.warn(text, "print does not fill in % signs", "Write print(string.format("+l.QuoteAll(n.List)+")).")
	}
	if parts := placeholder().FindStringSubmatch(text.Text); parts != nil && len(n.List) == 1 && n.Lookup(parts[1]) != nil {
		return l.warn(text, "Lua does not fill in "+parts[0]+" inside text", `Join the value to the text with two dots: "..." .. `+parts[1]+".")
	}
	return nil
}

// dotCall knows bug.say("hi") for a method that takes "hi" as its self without failing.
func (l *linter) dotCall(n *syntax.Node) *diagnose.Diagnostic {
	callee := n.Left
	if !callee.Is(syntax.Field) || !callee.Left.Is(syntax.Name) || len(n.List) == 0 || !n.List[0].Is(syntax.String, syntax.Number, syntax.Boolean) {
		return nil
	}
	isShifted := l.some(l.fields[callee.Text], func(use *syntax.Node) bool {
		if !use.Written || use.Left.Variable != callee.Left.Variable {
			return false
		}
		method := use.Assigned()
		return method.Is(syntax.Function) && method.Text == ":" && len(method.Targets) > len(n.List) && len(method.Targets[0].Variable.Reads) == 0
	})
	if !isShifted {
		return nil
	}
	return l.warn(callee, callee.Text+" is a method, so with a dot "+l.Quote(n.List[0])+" becomes its self",
		"Call it with a colon: "+callee.Left.Text+":"+callee.Text+"("+l.QuoteAll(n.List)+").")
}
