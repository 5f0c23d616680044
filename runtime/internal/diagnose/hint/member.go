package hint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/peek"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/words"
)

// Missing explains a field or a method that its object lacks. object is nil if it is not known.
func (s Script) Missing(n *syntax.Node, object lua.LValue) Advice {
	owner, isCalled := s.Quote(n.Left), n.Is(syntax.MethodCall) || n.IsCalled()
	message := s.Quote(n) + " is nil"
	switch {
	case laterNames[n.Global()] != "":
		return Advice{n.Global() + ofLaterLua, fill(laterNames[n.Global()], "x", "...")}
	case IsLibrary(n.Left):
		fix, _ := s.LibraryFix(n)
		return Advice{"there is no " + owner + "." + n.Text, cmp.Or(fix, listed("It has", s.Members(object).Names()))}
	case isCalled:
		message = owner + " has no method " + n.Text
	}
	if n.Left.Is(syntax.String) {
		owner = "(" + owner + ")"
	}
	members, arguments, key := s.Members(object), s.Arguments(n), fold(n.Text)
	habit := objectMethods[key]
	switch kind := s.Kind(object); {
	case kind == "string" && laterNames["string."+n.Text] != "":
		return Advice{"string." + n.Text + ofLaterLua, laterNames["string."+n.Text]}
	case kind == "string":
		habit = cmp.Or(textMethods[key], habit)
	case kind == "", kind == "table" && !slices.Contains(slices.Collect(maps.Values(members)), true):
		habit = cmp.Or(listMethods[key], habit)
	case kind == "class" && key == "new" && members[peek.MethodOfWorlds]:
		return Advice{message, "Make a world by calling its class: " + owner + "(" + arguments + ")."}
	case key == "world" && s.IsWorld(object):
		return Advice{message, owner + " is the world itself. Leave out :world()."}
	case kind == "class" && key == "new":
		return Advice{message, "Make an actor by calling its class: " + owner + "(" + arguments + ")."}
	case members["turn_left"] && members["turn_right"] && slices.Contains([]string{"turn", "rotate", "turnaround", "left", "right"}, key):
		return Advice{message, "Say which way: " + owner + ":turn_left() or " + owner + ":turn_right(). To turn right round, do one of them twice."}
	case members["move_to"] && (key == "row" || key == "col"):
		return Advice{message, "Write " + owner + ":location()." + key + "."}
	case isCalled && worldHabits[key] != "" && (members["move_to"] || members["adjacent"] || s.IsWorld(object) && !strings.Contains(key, "neighb")):
		habit = worldHabits[key]
	case key == "putselfingrid":
		habit = "Write world:add(<x>, place)."
	}
	if forgotIndex(object, n.Text) {
		return Advice{message, "Its metatable has " + n.Text + ", but no __index to lead there. After making the class, write Class.__index = Class."}
	}
	if object == nil {
		members = s.anyMembers()
	}
	if meant, ok := closestMember(n.Text, members); ok && meant != n.Text && (habit == "" || object != nil && IsTypo(n.Text, meant)) {
		return Advice{message, "Did you mean " + s.respelt(n, object, meant, members[meant]) + "?"}
	}
	if habit != "" {
		return Advice{message, fill(habit, owner, cmp.Or(arguments, "..."))}
	}
	return Advice{message, s.whereMembersComeFrom(n, object, members)}
}

// forgotIndex reports whether a table's metatable holds a member that lookups cannot reach.
func forgotIndex(object lua.LValue, name string) bool {
	table, ok := object.(*lua.LTable)
	if !ok {
		return false
	}
	meta, ok := table.Metatable.(*lua.LTable)
	return ok && meta.RawGetString(name) != lua.LNil && meta.RawGetString("__index") == lua.LNil
}

// respelt writes the use of a member under another name.
func (s Script) respelt(n *syntax.Node, object lua.LValue, name string, isFunction bool) string {
	owner, arguments := s.Quote(n.Left), s.Arguments(n)
	keepsDot := n.Is(syntax.Field) && (s.Kind(object) == "table" || s.IsClass(object))
	if keepsDot && isFunction {
		return owner + "." + name + "(" + arguments + ")"
	}
	return member(owner, name, isFunction, arguments)
}

func member(owner, name string, isMethod bool, arguments string) string {
	if isMethod {
		return owner + ":" + name + "(" + arguments + ")"
	}
	return owner + "." + name
}

// anyMembers stands in for an object that only running code could produce, such as self:location().
func (s Script) anyMembers() peek.Members {
	members := s.Members(s.Global("Bug"))
	members["row"], members["col"], members["adjacent"], members["direction_toward"] = false, false, true, true
	return members
}

func (s Script) whereMembersComeFrom(n *syntax.Node, object lua.LValue, members peek.Members) string {
	if !n.Is(syntax.MethodCall) && !n.IsCalled() {
		fix := "Check the spelling, or set it before this line."
		if n.Parent.IsOperator("..") {
			fix += " To show it as it is, write tostring(" + s.Quote(n) + ")."
		} else if n.Parent.Is(syntax.Field, syntax.Index) && n.Parent.Left == n && n.Parent.Written {
			fix = "Make the inner table first: " + s.Quote(n) + " = {}."
		}
		if method := Method(n); n.Left.Is(syntax.Name) && n.Left.Text == "self" && method != nil && ParentClass(method.Left) != nil {
			class := s.Quote(method.Left)
			fix = "Give it a first value in function " + class + ":init(), as in " + s.Quote(n) + " = " + FirstValue(n) + "."
			if parent := s.Quote(ParentClass(method.Left)); s.Defined(method.Left.Variable)["init"] && !slices.Contains(builtinClasses, parent) {
				fix += " If " + parent + " sets it, call " + parent + ".init(self, ...) there."
			}
		}
		return fix
	}
	for _, class := range builtinClasses {
		if members["move_to"] && s.Members(s.Global(class))[n.Text] {
			return n.Text + " is a method of " + class + ", and " + s.Quote(n.Left) + " is " + s.Describe(object) +
				". Make its class with " + class + `:extend("..."), or define ` + n.Text + " yourself."
		}
	}
	for _, later := range s.Nodes {
		if later.Is(syntax.Field) && later.Written && later.Text == n.Text && later.Start > n.End && n.Enclosing(syntax.Function) == nil {
			return fmt.Sprintf("It is defined later, on line %d. Move the definition above the line that uses it.", later.Line)
		}
	}
	methods := slices.DeleteFunc(members.Names(), func(name string) bool { return !members[name] })
	if object == nil || len(methods) == 0 {
		return "Check the spelling, or define it before this line."
	}
	return listed("Its methods are", methods)
}

// FirstValue guesses from its use what a variable should start as.
func FirstValue(n *syntax.Node) string {
	switch use := n.Parent; {
	case use.IsOperator(".."):
		return `""`
	case use.Is(syntax.Field, syntax.Index) && use.Left == n, use.IsOperator("#"), use.Is(syntax.Call) && use.Left.Text == "insert":
		return "{}"
	}
	return "0"
}

var builtinClasses = []string{"Actor", "Bug", "Critter", "Flower", "Rock"}

func listed(start string, names []string) string {
	if len(names) == 0 {
		return ""
	}
	return start + ": " + strings.Join(words.FirstFew(names, 32), ", ") + "."
}

// LibraryFix guesses what was meant by a field that a library lacks, or returns "".
func (s Script) LibraryFix(n *syntax.Node) (fix string, isNearMiss bool) {
	library, arguments := n.Left.Text, s.Arguments(n)
	if fix := cmp.Or(foreignNames[n.Global()], laterNames[n.Global()]); fix != "" {
		first, _, _ := strings.Cut(arguments, ",")
		return fill(fix, cmp.Or(first, "x"), arguments), false
	}
	if n.Text == "new" && library[0] <= 'Z' {
		return "Call it by its own name: " + library + "(" + arguments + ").", false
	}
	if meant, ok := closestMember(n.Text, s.Members(s.Global(library))); ok {
		return "Did you mean " + library + "." + meant + "?", true
	}
	return "", false
}

// ListFix gives Lua's way for a field that lists have in other languages, or returns "".
func (s Script) ListFix(n *syntax.Node) string {
	return fill(listMethods[fold(n.Text)], s.Quote(n.Left), cmp.Or(s.Arguments(n), "..."))
}

// Restyled returns the member that a name is Java's spelling of, or a plain typo for.
func Restyled(name string, members peek.Members) (string, bool) {
	meant, ok := closestMember(name, members)
	key := fold(name)
	isJava := name != strings.ToLower(name) && (fold(meant) == strings.TrimPrefix(key, "get") || meant == javaNames[key])
	return meant, ok && meant != name && (isJava || IsTypo(name, meant))
}

// closestMember also knows Java's names for GridWorld's methods. A member of that very name wins.
func closestMember(name string, members peek.Members) (string, bool) {
	names := members.Names()
	key := fold(name)
	for _, wanted := range []string{key, fold(javaNames[key]), strings.TrimPrefix(key, "get"), "get" + key} {
		if i := slices.IndexFunc(names, func(member string) bool { return fold(member) == wanted }); i >= 0 && wanted != "" {
			return names[i], true
		}
	}
	if meant, ok := diagnose.Closest(name, names); ok {
		return meant, true
	}
	return diagnose.Closest(strings.TrimPrefix(key, "get"), names)
}

// ClassForObject explains a method that is called on a class, with no actor to work on.
func (s Script) ClassForObject(call, class *syntax.Node, method string) Advice {
	name, arguments := s.Quote(class), s.QuoteAll(call.List)
	noun, one := "actor", "an actor"
	if s.IsWorldClass(class) || class.Is(syntax.Name) && s.IsWorldClass(class.Variable.Value()) {
		noun, one = "world", "a world"
	}
	message := name + " is a class, and " + method + " needs " + one + " to work on"
	if class.Is(syntax.Name) && class.Variable.Value().Is(syntax.Name) {
		value := class.Variable.Value()
		return Advice{message, fmt.Sprintf("On line %d, add brackets to make one: %s = %s().", value.Line, name, value.Text)}
	}
	if call.Lookup("self") == nil {
		return Advice{message, fmt.Sprintf("Make %s first: local %s = %s(), then %[2]s:%[4]s(%s).", one, noun, name, method, arguments)}
	}
	if within := Method(call); within != nil && within.Text != method && len(call.List) == 0 && (name == "Robot" || name == s.Quote(within.Left)) {
		return Advice{message, "Inside a method, the " + noun + " itself is called self. Write self:" + method + "()."}
	}
	if len(call.List) == 0 || s.Quote(call.List[0]) != "self" {
		arguments = strings.TrimSuffix("self, "+arguments, ", ")
	}
	return Advice{message, fmt.Sprintf("To run the parent class's method, use a dot and pass self: %s.%s(%s).", name, method, arguments)}
}
