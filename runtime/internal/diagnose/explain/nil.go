package explain

import (
	"cmp"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/diagnose/peek"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/words"
)

// whyNil explains how an expression came to have no value.
func (s *site) whyNil(n *syntax.Node) hint.Advice {
	const mostCauses = 3
	s.causes++
	switch n = n.Bare(); {
	case s.causes > mostCauses:
		return hint.Advice{Message: s.Quote(n) + " is nil"}
	case n.Is(syntax.Name) && n.Global() != "":
		advice, _ := s.Undefined(n)
		return advice
	case n.Is(syntax.Name):
		return hint.Advice{Message: n.Text + " is nil", Fix: s.nilLocal(n)}
	case n.Is(syntax.Field):
		return s.missing(n, s.value(n.Left))
	case n.Is(syntax.Index):
		return s.nilItem(n)
	case n.IsCall():
		return hint.Advice{Message: s.Quote(n) + " returned nothing (nil)", Fix: s.nilResult(n)}
	}
	return hint.Advice{Message: "this value is nil", Fix: "Give it a value first."}
}

func (s *site) missing(n *syntax.Node, object lua.LValue) hint.Advice {
	advice := s.Missing(n, object)
	if n.Is(syntax.Field) {
		advice.Fix = cmp.Or(s.skippedInit(n, object), advice.Fix)
	}
	return advice
}

// skippedInit recognises a field that this class's init sets, on an actor whose own init has replaced that one.
func (s *site) skippedInit(field *syntax.Node, object lua.LValue) string {
	method := hint.Method(field)
	own, _ := s.Get(object, lua.LString("init")).(*lua.LFunction)
	if method == nil || own == nil || own.IsG {
		return ""
	}
	for _, n := range s.Nodes {
		if !n.Is(syntax.Field) || !n.Written || n.Text != field.Text {
			continue
		}
		init := hint.Method(n)
		if init != nil && init.Text == "init" && (own.Proto.SourceName != s.Source.Name || own.Proto.LineDefined != init.Line) &&
			(init.Left.Variable == method.Left.Variable || hint.ParentClass(method.Left) != nil && hint.ParentClass(method.Left).Variable == init.Left.Variable) {
			return fmt.Sprintf("%s:init sets it, but the init at %s:%d takes its place. Make sure that that one calls %[1]s.init(self, ...).",
				s.Quote(init.Left), own.Proto.SourceName, own.Proto.LineDefined)
		}
	}
	return ""
}

func (s *site) nilLocal(n *syntax.Node) string {
	declared := n.Variable.Declaration
	if function := declared.Parent; function.Is(syntax.Function) {
		return s.nilParameter(function, slices.Index(function.Targets, declared))
	}
	write := declared
	for _, later := range n.Variable.Writes {
		if later.Parent.End <= n.Start && later.Parent.Parent.Contains(n) {
			write = later
		}
	}
	const test = " Test it before use: if %s then ... end."
	switch value := write.Assigned(); {
	case declared.Parent.IsLoop():
		return fmt.Sprintf("The loop on line %d gives fewer values than it has variables.", declared.Line)
	case value == nil && len(write.Parent.List) > 0:
		return fmt.Sprintf("Line %d has fewer values than variables. Give each its own.", write.Line)
	case value == nil || value.Is(syntax.Nil):
		return fmt.Sprintf("It has had no value since line %d. Give it a first value there, as in %s = %s, or test it: if %[2]s then ... end.",
			write.Line, n.Text, hint.FirstValue(n))
	case value.IsCall():
		return fmt.Sprintf("Line %d set it from %s. %s", write.Line, s.Quote(value), s.nilResult(value))
	case value.Is(syntax.Field, syntax.Index) && s.value(value) == lua.LNil, value.Is(syntax.Name) && value.Global() != "":
		cause := s.whyNil(value)
		return fmt.Sprintf("It was set on line %d, where %s. %s", write.Line, cause.Message, cause.Fix)
	}
	return fmt.Sprintf("It was set on line %d or after."+test, write.Line, n.Text)
}

func (s *site) nilParameter(function *syntax.Node, position int) string {
	name := function.Targets[position].Text
	general := fmt.Sprintf("It is a parameter: pass an argument for it, or give it a default with %s = %[1]s or 0.", name)
	call := s.callSite()
	if call == nil || !s.isRunning(function) {
		return general
	}
	given := len(call.List)
	if call.Is(syntax.MethodCall) {
		position--
	}
	switch {
	case position >= given && (given == 0 || !call.List[given-1].IsCall() && !call.List[given-1].Is(syntax.Varargs)):
		return fmt.Sprintf("The call %s gives %s, and none for %s. Add the missing argument.", s.caller.Quote(call), words.Count(given, "argument"), name)
	case position >= 0 && position < given && s.caller.value(call.List[position]) == lua.LNil && s.caller.line != s.line:
		cause := s.caller.whyNilArgument(call.List[position])
		return fmt.Sprintf("It is the argument from %s, where %s. %s", s.caller.place(), cause.Message, cause.Fix)
	}
	return general
}

// whyNilArgument is whyNil that follows no further calls, since there may be thousands.
func (s *site) whyNilArgument(n *syntax.Node) hint.Advice {
	alone := *s
	alone.caller = nil
	return alone.whyNil(n)
}

func (s *site) nilItem(n *syntax.Node) hint.Advice {
	object, key := s.value(n.Left), s.value(n.Right)
	name := s.Quote(n.Left)
	item := name + "[" + cmp.Or(peek.Literal(key), s.Quote(n.Right)) + "]"
	advice := hint.Advice{Message: item + " is nil", Fix: "Set it before this line, or test it first: if " + s.Quote(n) + " then ... end."}
	position, isNumber := key.(lua.LNumber)
	list, _ := object.(*lua.LTable)
	isList := peek.IsList(object) && list.Len() > 0
	switch update := n.Parent.Target(); {
	case key == lua.LNil:
		cause := s.whyNil(n.Right)
		return hint.Advice{Message: s.Quote(n) + " is nil", Fix: "Its key is the cause: " + cause.Message + ". " + cause.Fix}
	case s.Kind(object) == "string":
		advice.Fix = "Square brackets do not work on text. Take a character with " + name + ":sub(" + s.Quote(n.Right) + ", " + s.Quote(n.Right) + ")."
	case (isList || object == nil) && isNumber && position == 0:
		advice.Fix = "Lists start at 1 in Lua, so the first item is " + name + "[1]."
	case isList && isNumber && position < 0:
		advice.Fix = "Lists start at 1 and do not count from the end. The last item is " + name + "[#" + name + "]."
	case isNumber && position != lua.LNumber(int64(position)):
		advice.Fix = "A position is a whole number. Round it down with math.floor(" + s.Quote(n.Right) + ")."
	case isList && spellsNumber(key):
		advice.Fix = "Text is not the same key as a number. Write " + name + "[tonumber(" + s.Quote(n.Right) + ")]."
	case n.Parent.Is(syntax.Index, syntax.Field) && n.Parent.Written:
		advice.Fix = "Make the inner table first: " + s.Quote(n) + " = {}."
	case update != nil && n.Parent.IsOperator("+", "-") && s.Quote(update) == s.Quote(n):
		advice.Fix = fmt.Sprintf("To start from zero, write %s = (%[1]s or 0) %s %s.", s.Quote(n), n.Parent.Text, s.Quote(cmp.Or(n.Parent.Right, n)))
	case isList && isNumber && int(position) > list.Len():
		advice.Fix = fmt.Sprintf("The list has only %s, so this is past its end. Keep the position from 1 to #%s.", words.Count(list.Len(), "item"), name)
	case isNumber && peek.IsList(object):
		advice.Fix = "The list is empty. Add to it first, or test it: if #" + name + " > 0 then ... end."
	case s.Kind(object) == "Layer":
		advice.Fix = "Read a layer with " + name + ":get(row, col)."
	case s.IsWorld(object):
		advice.Fix = "Look into a world with " + name + ":get(row, col)."
	}
	return advice
}

// nilResults says why built-in functions return nil.
var nilResults = map[string]string{
	"location":      "An actor has no location until world:add(actor), and none after it is removed.",
	"world":         "An actor has no world until world:add(actor), and none after it is removed.",
	"get":           "get returns nil for an empty cell. Test the result first: if actor then ... end.",
	"tonumber":      "tonumber returns nil for text that is not a number. Test its result first.",
	"find":          "find returns nil when the text is not there. Test its result first.",
	"read":          `io.read returns nil when the input has ended, and io.read("n") also when what was typed is no number. Test its result first.`,
	"load":          "load returns nil and a message for text that is not Lua. Write assert(load(...)) to see the message.",
	"match":         "match returns nil when the pattern does not fit. Test its result first.",
	"remove":        "There was nothing to remove. Test the result first.",
	"solve":         "solve returns nil for a hand with no solution. Test its result first.",
	"sort":          "table.sort changes the list itself and returns nothing. Call it on a line of its own.",
	"insert":        "table.insert changes the list itself and returns nothing. Call it on a line of its own.",
	"random_spot":   "random_spot returns nil when no spot is left. Store the result, and test it: if spot then ... end.",
	"farthest_spot": "farthest_spot returns nil when no spot is left. Store the result, and test it: if spot then ... end.",
	"path":          "path returns nil when there is no way there. Test its result first.",
	"monster_at":    "monster_at returns nil where there is no monster. Test its result first.",
	"print":         "print shows its arguments and returns nothing. Check where its closing bracket is.",
}

func (s *site) nilResult(call *syntax.Node) string {
	name := calledName(call)
	function, _ := s.callee(call).(*lua.LFunction)
	if function == nil || function.IsG {
		return cmp.Or(nilResults[name], "Store the result, and test it before use.")
	}
	for _, n := range s.Nodes {
		if n.Is(syntax.Function) && n.Line == function.Proto.LineDefined && function.Proto.SourceName == s.Source.Name {
			if n.Find(func(inner *syntax.Node) bool {
				return inner.Is(syntax.Return) && inner.Owner() == n && len(inner.List) > 0
			}) == nil {
				return fmt.Sprintf("The function at %s:%d has no return. Add return and the result before its end.", s.Source.Name, n.Line)
			}
		}
	}
	return fmt.Sprintf("Make sure that every path through the function at %s:%d ends in return and a value, or test the result.",
		function.Proto.SourceName, function.Proto.LineDefined)
}
