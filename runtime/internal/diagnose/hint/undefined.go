package hint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/syntax"
)

// IsLeftOut reports whether a global is one that other builds of Lua have.
func IsLeftOut(name string) bool {
	_, ok := leftOut[name]
	return ok
}

// IsForeignValue reports whether a name is another language's true, false or nil.
func IsForeignValue(name string) bool { return foreignValues[name] != "" }

// Undefined explains a global name that has no value. sure is false if it has no guess at what was meant.
func (s Script) Undefined(n *syntax.Node) (advice Advice, sure bool) {
	for _, guess := range []func(*syntax.Node) Advice{
		s.foreignValue, s.missingSelf, s.missingParameter, s.assignedElsewhere, s.localElsewhere, s.laterName, s.droppedModule, s.misspeltLocal,
		s.memberOfSelf, s.slashComment, s.unquoted, s.foreignName, s.memberOfLibrary, s.misspeltGlobal,
	} {
		if advice := guess(n); advice.Fix != "" {
			advice.Message = cmp.Or(advice.Message, n.Text+" has no value (it is nil)")
			return advice, true
		}
	}
	fix := fmt.Sprintf(`Check the spelling, or give it a value first: local %s = ... If it is text, write "%[1]s" in quotes.`, n.Text)
	if n.IsCalled() {
		fix = fmt.Sprintf("Check the spelling, or define it first: function %s() ... end.", n.Text)
	} else if n.Parent.Is(syntax.Field, syntax.Index, syntax.MethodCall) && n.Parent.Left == n {
		fix = fmt.Sprintf("Check the spelling, or make it first, as in local %s = {}.", n.Text)
		if n.Parent.Written && n.Parent.Assigned().Is(syntax.Function) && n.Text[0] <= 'Z' {
			fix = fmt.Sprintf(`Check the spelling, or make the class first: local %s = Actor:extend("%[1]s").`, n.Text)
		}
	}
	return Advice{"nothing defines " + n.Text + ", so it has no value (it is nil)", fix}, false
}

func (s Script) foreignValue(n *syntax.Node) Advice {
	return Advice{n.Text + " is not a Lua word; as a name that nothing defines, it is nil", foreignValues[n.Text]}
}

// LaterName says what to write for a name of another Lua, or "".
func LaterName(name string) string { return laterNames[name] }

func (s Script) laterName(n *syntax.Node) Advice {
	return Advice{n.Text + ofLaterLua, fill(laterNames[n.Text], "x", cmp.Or(s.Arguments(n), "..."))}
}

// droppedModule knows require("shapes") as a statement, which in other languages defines that name.
func (s Script) droppedModule(n *syntax.Node) Advice {
	for _, call := range s.Root.Body {
		if call.Is(syntax.Call) && call.Left.Global() == "require" && len(call.List) == 1 && call.List[0].Is(syntax.String) {
			if module := call.List[0].Text; fold(module[strings.LastIndexAny(module, "./")+1:]) == fold(n.Text) {
				return Advice{Fix: fmt.Sprintf("require returns the module, and makes no name. On line %d, write local %s = %s.", call.Line, n.Text, s.Quote(call))}
			}
		}
	}
	return Advice{}
}

// slashComment recognises the first word of a comment that starts with //, which reads as a divisor.
func (s Script) slashComment(n *syntax.Node) Advice {
	if !n.Parent.IsOperator("//") || n.Parent.Right != n {
		return Advice{}
	}
	return Advice{"nothing defines " + n.Text + ", and // divides by it: Lua has no // comments",
		"Start a comment with -- instead. To divide, give " + n.Text + " a value first."}
}

func (s Script) missingSelf(n *syntax.Node) Advice {
	method := Method(n)
	switch {
	case n.Text == "super":
		parent, name := "Bug", "act"
		if method != nil {
			name = method.Text
			if class := ParentClass(method.Left); class != nil {
				parent = s.Quote(class)
			}
		}
		if use := n.Parent; use.Is(syntax.Field, syntax.MethodCall) {
			name = use.Text
		}
		return Advice{"Lua has no super", "Name the parent class, with a dot, and pass self: " + parent + "." + name + "(self)."}
	case n.Text != "self":
		return Advice{}
	case method != nil:
		return Advice{"self exists only in a function that is defined with a colon",
			fmt.Sprintf("On line %d, write function %s:%s(...).", method.Line, s.Quote(method.Left), method.Text)}
	}
	return Advice{"self has no value outside a method", "Use it in a function that is defined with a colon, such as function MyBug:act()."}
}

// missingParameter knows map or rng in a dungeon's script that is given them, but does not name them.
func (s Script) missingParameter(n *syntax.Node) Advice {
	if n.Text != "map" && n.Text != "rng" || len(n.Variable.Writes) > 0 {
		return Advice{}
	}
	for function := n.Enclosing(syntax.Function); function != nil; function = function.Enclosing(syntax.Function) {
		heading := ""
		if call := function.Parent; call.Is(syntax.Call) && (call.Left.Global() == "generator" || call.Left.Global() == "rule") {
			heading = "function(map, rng)"
		} else if name := function.Target(); name.Is(syntax.Field) && name.Text == "act" && name.Left.Is(syntax.Name) {
			if made := name.Left.Variable.Value(); made.Is(syntax.Call) && made.Left.Global() == "monster" {
				heading = "function " + name.Left.Text + ":act(map, rng)"
			}
		}
		if heading != "" {
			return Advice{Fix: fmt.Sprintf("The function is given the map and an rng, but must name them. On line %d, write %s.", function.Line, heading)}
		}
	}
	return Advice{}
}

// assignedElsewhere knows a global that the script sets, but has not set yet.
func (s Script) assignedElsewhere(n *syntax.Node) Advice {
	writes := n.Variable.Writes
	if len(writes) == 0 {
		return Advice{}
	}
	write := writes[0]
	switch message := n.Text + " has no value yet (it is nil)"; {
	case !slices.ContainsFunc(writes, func(w *syntax.Node) bool { return w.Assigned() == nil || !s.usesItself(w) }):
		if advice := cmp.Or(s.localElsewhere(n), s.misspeltLocal(n), s.memberOfSelf(n)); advice.Fix != "" {
			return advice
		}
		return Advice{message, "Give it a first value before this line, such as local " + n.Text + " = " + FirstValue(n) + "."}
	case write.Start > n.Start && write.Enclosing(syntax.Function) == nil:
		return Advice{message, fmt.Sprintf("It is defined later, on line %d. Move the definition above the line that uses it.", write.Line)}
	case write.Assigned() != nil && !write.Assigned().Is(syntax.Nil):
		return Advice{message, fmt.Sprintf("Line %d sets it, but has not run yet or gave it nil. Set it before this line runs.", write.Line)}
	}
	return Advice{n.Text + " is nil", fmt.Sprintf("Line %d sets it to nil. Give it a value before this line runs.", write.Line)}
}

// usesItself reports whether an assignment is like n = n + 1.
func (s Script) usesItself(write *syntax.Node) bool {
	value := write.Assigned()
	return value.Is(syntax.Binary) && slices.ContainsFunc(write.Variable.Reads, value.Contains)
}

var blockNames = map[syntax.Kind]string{
	syntax.Branch: "if block", syntax.Function: "function", syntax.Do: "do block", syntax.While: "while loop",
	syntax.Repeat: "repeat loop", syntax.NumericFor: "for loop", syntax.GenericFor: "for loop",
}

// localElsewhere knows a local of the same name that is out of sight.
func (s Script) localElsewhere(n *syntax.Node) Advice {
	var ended, later *syntax.Node
	for _, local := range s.Locals {
		if local.Name != n.Text {
			continue
		}
		declared := local.Declaration
		if statement := declared.Parent; statement.Is(syntax.Local) && statement.Parent.Contains(n) {
			if statement.Contains(n) && declared.Assigned().Is(syntax.Function) {
				return Advice{n.Text + " has no value inside its own definition", "To let it call itself, write local function " + n.Text + "(...)."}
			} else if !statement.Contains(n) {
				later = cmp.Or(later, declared)
			}
		} else if declared.Start < n.Start && (ended == nil || declared.Owner().Contains(n) || !ended.Owner().Contains(n)) {
			ended = declared
		}
	}
	if later != nil {
		return Advice{n.Text + " has no value here (it is nil)",
			fmt.Sprintf("The local %s is defined later, on line %d, and only the lines below can see it. Move it above this line.", n.Text, later.Line)}
	}
	if ended == nil || !ended.Owner().Contains(n) && s.memberOfSelf(n).Fix != "" {
		return Advice{}
	}
	block := ended.Parent
	if block.Is(syntax.Local) {
		block = block.Parent
	}
	fix := fmt.Sprintf("Declare local %s before the %s, and set it inside without local.", n.Text, blockNames[block.Kind])
	if block.Is(syntax.Function) && n.Lookup("self") != nil {
		fix = fmt.Sprintf("To share it between methods, keep it in a field: self.%s.", n.Text)
	} else if block.Is(syntax.Function) {
		fix = fmt.Sprintf("Return it from the function, or declare local %s above the function.", n.Text)
	} else if block == ended.Parent {
		fix = "Copy it to a local that is declared before the loop."
	}
	return Advice{fmt.Sprintf("%s has no value here: it is local to the %s (line %d)", n.Text, blockNames[block.Kind], ended.Line), fix}
}

// misspeltLocal knows a near miss of one of the script's own variables.
func (s Script) misspeltLocal(n *syntax.Node) Advice {
	lines := map[string]int{}
	for name, global := range s.Globals {
		if len(global.Writes) > 0 {
			lines[name] = global.Writes[0].Line
		}
	}
	for local := range n.Visible() {
		lines[local.Name] = local.Declaration.Line
	}
	var names []string
	for name := range lines {
		names = append(names, name)
	}
	meant, ok := diagnose.Closest(n.Text, names)
	if !ok || fold(meant) != fold(n.Text) && (len(n.Text) < 4 && s.foreignName(n).Fix != "" || s.SelfMembers(n).Has(n.Text)) {
		return Advice{}
	} else if meant == "self" {
		return Advice{Fix: "Did you mean self?"}
	}
	return Advice{Fix: fmt.Sprintf("Did you mean %s (line %d)?", meant, lines[meant])}
}

func (s Script) memberOfSelf(n *syntax.Node) Advice {
	members := s.SelfMembers(n)
	meant, ok := closestMember(n.Text, members)
	if !ok || !n.IsCalled() && members[meant] && meant != n.Text {
		return Advice{}
	}
	return Advice{Fix: "An object's own fields and methods need self in front. Did you mean " + member("self", meant, members[meant], s.Arguments(n)) + "?"}
}

// unquoted knows the name of a type, a colour, a class or a field that lacks its quotes.
func (s Script) unquoted(n *syntax.Node) Advice {
	isType := n.Parent.IsOperator("==", "~=") && n.Parent.Left.Is(syntax.Call) && n.Parent.Left.Left.Global() == "type"
	isColor := n.Text[0] > 'Z' && s.Members(s.Global("Color")).Has(strings.ToUpper(n.Text))
	if use := n.Parent; use.Is(syntax.Index) && use.Right == n && use.Left.Is(syntax.Name) && s.Defined(use.Left.Variable).Has(n.Text) {
		return Advice{Fix: fmt.Sprintf(`For the field %s, write %s.%[1]s, or put it in quotes: %[2]s["%[1]s"].`, n.Text, use.Left.Text)}
	}
	if isType || (isColor || n.Parent.Text == "extend") && n.Parent.IsCall() && n.Parent.Left != n {
		return Advice{Fix: `Text goes in quotes: "` + n.Text + `".`}
	}
	return Advice{}
}

func (s Script) foreignName(n *syntax.Node) Advice {
	fix := foreignNames[n.Text]
	isUsed := n.Parent.Is(syntax.Field, syntax.MethodCall, syntax.Call) && n.Parent.Left == n
	switch {
	case n.Text == "f" && n.IsCalled() && strings.ContainsAny(s.Text[n.End:n.End+1], `"'`):
		return Advice{"Lua has no f-strings", `Join text and values with two dots, "n is " .. n, or use string.format.`}
	case n.Text == "new" && !isUsed:
		return Advice{"Lua has no new keyword", "Leave it out, and call the class or the function that makes the object, as in Bug()."}
	case n.Parent.Is(syntax.Field) && s.Members(s.Global(strings.ToLower(n.Text))).Has(n.Parent.Text):
		return Advice{} // String.format is only a slip of case
	case n.Text == "this" && n.Lookup("self") == nil:
		fix += " Define the method with a colon: function MyBug:act()."
	case !isUsed && n.Text != "this" && n.Text != "Infinity", !n.IsCalled() && strings.Contains(" list set dict size length sum ", " "+n.Text+" "):
		return Advice{}
	}
	arguments := cmp.Or(s.Arguments(n), "...")
	first := "x"
	if n.IsCalled() && len(n.Parent.List) > 0 {
		first = s.Quote(n.Parent.List[0])
	}
	return Advice{"the name " + n.Text + " has no value in Lua (it is nil)", fill(fix, first, arguments)}
}

func (s Script) memberOfLibrary(n *syntax.Node) Advice {
	for _, library := range []string{"math", "table", "string", "Location", "Color"} {
		for _, name := range []string{n.Text, strings.ToLower(n.Text), strings.ToUpper(n.Text)} {
			value := s.Get(s.Global(library), lua.LString(name))
			if value != nil && value != lua.LNil && (value.Type() == lua.LTFunction) == n.IsCalled() {
				return Advice{Fix: "Did you mean " + library + "." + name + "?"}
			}
		}
	}
	return Advice{}
}

func (s Script) misspeltGlobal(n *syntax.Node) Advice {
	names := append(s.Members(s.L.G.Global).Names(), "true", "false", "nil")
	if s.Elsewhere != nil {
		names = append(names, s.Elsewhere()...)
	}
	meant, ok := diagnose.Closest(n.Text, slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, "_") }))
	switch {
	case !ok:
		return Advice{}
	case n.Text[0] > 'Z' && meant[0] <= 'Z' && !n.IsCalled() && strings.EqualFold(meant, n.Text) && n.Parent.Text != "extend":
		return Advice{Fix: fmt.Sprintf("Make it first, as in %s = %s(...). Or did you mean %[2]s, with a capital?", n.Text, meant)}
	case strings.EqualFold(meant, n.Text):
		return Advice{Fix: "Upper and lower case differ in Lua. Did you mean " + meant + "?"}
	}
	return Advice{Fix: "Did you mean " + meant + "?"}
}
