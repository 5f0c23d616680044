package loader

import (
	"slices"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/undo"
	"terrarium/runtime/internal/lua/syntax"
)

// firstGlobals are those of the first release. The list never grows: a script may already have a
// variable or a class of any other name.
var firstGlobals = strings.Fields(`Actor Bug Color Critter Flower Fraction Location Rock World _G _VERSION arg assert
	collectgarbage coroutine dungeon error generator getmetatable io ipairs loadstring math monster next os pairs pcall print
	rawequal rawget rawset require rule scenario select setmetatable strategy string table tile tonumber tostring twentyfour
	type unpack xpcall`)

// isLater reports whether a name is one of Terrarium's own that yields to a script's.
func isLater(name string) bool { return !slices.Contains(firstGlobals, name) }

// GiveWay takes away the later globals that a text assigns to, so that they start as nil for it.
// The same goes for the later methods whose names it gives to fields, and the later examples' classes.
func (l *Loader) GiveWay(text string) { l.giveWayTo(newVersion(text)) }

// claims are the later names that a text takes for itself.
type claims struct{ globals, fields []string }

func (l *Loader) giveWayTo(v *version) {
	if v.claims == nil { // or every save would parse the whole folder
		v.claims = l.claimsOf(v.text)
	}
	for _, name := range v.claims.fields {
		l.env.GiveWayToField(name)
	}
	for _, name := range v.claims.globals {
		if l.globals.RawGetString(name) == l.builtin[name] {
			l.globals.RawSetString(name, lua.LNil)
		}
	}
	l.giveWayToExamples(v.text)
}

func (l *Loader) claimsOf(text string) *claims {
	absent := func(name string) bool { return !strings.Contains(text, name) }
	globals, methods := slices.DeleteFunc(slices.Clone(l.laterGlobals), absent), slices.DeleteFunc(l.env.LaterMethods(), absent)
	if len(globals)+len(methods) == 0 {
		return &claims{}
	}
	tree, err := syntax.Parse(text)
	if err != nil {
		return &claims{}
	}
	return &claims{
		globals: slices.DeleteFunc(globals, func(name string) bool { return !treeTakesName(tree, name) }),
		fields:  assignedFields(tree, methods),
	}
}

func (l *Loader) giveWayToFolder() {
	for _, f := range l.files {
		if !l.config.Examples || f.beside { // the examples take no name, and parsing them would slow every start
			l.giveWayTo(f.version)
		}
	}
}

func takesName(text, name string) bool {
	tree, err := syntax.Parse(text)
	return err == nil && treeTakesName(tree, name)
}

func treeTakesName(tree *syntax.Tree, name string) bool {
	if at := slices.IndexFunc(tree.Nodes, func(n *syntax.Node) bool { return madeClass(n) == name }); at >= 0 {
		return tree.Nodes[at].Left.Global() != name // Robot:extend("Robot") needs Terrarium's own first
	}
	return slices.ContainsFunc(tree.Nodes, func(n *syntax.Node) bool { return setsGlobal(n, name) }) || mayMakeClass(tree, name)
}

// setsGlobal knows name = value, also by way of _G.
func setsGlobal(n *syntax.Node, name string) bool {
	isName := func(key *syntax.Node) bool { return key.Is(syntax.String) && key.Text == name }
	switch {
	case n.Is(syntax.Call):
		return n.Left.Global() == "rawset" && len(n.List) > 1 && n.List[0].Global() == "_G" && isName(n.List[1])
	case !n.Written:
		return false
	case n.Global() == name || n.Is(syntax.Field, syntax.Index) && n.Left.Global() == "_G" && isName(n.Key()):
		return !makesSureOfLuasOwn(n.Assigned())
	}
	return false
}

// makesSureOfLuasOwn knows the values of `load = load or loadstring` and `utf8 = utf8 or require("utf8")`.
func makesSureOfLuasOwn(value *syntax.Node) bool {
	if !value.IsOperator("or") {
		return false
	}
	other := value.Right
	return other.Global() == "loadstring" || other.Is(syntax.Call) && other.Left.Global() == "require" && slices.Contains(libraries, value.Left.Text)
}

// mayMakeClass reports whether a text has a name in quotes, and makes classes under names that it computes.
func mayMakeClass(tree *syntax.Tree, name string) bool {
	return slices.ContainsFunc(tree.Nodes, func(n *syntax.Node) bool { return n.Is(syntax.String) && n.Text == name }) &&
		slices.ContainsFunc(tree.Nodes, func(n *syntax.Node) bool {
			return n.Is(syntax.MethodCall) && n.Text == "extend" && madeClass(n) == ""
		}) && unicode.IsUpper(rune(name[0])) && tree.Globals[name] == nil
}

// lendDefiners lets a file define its tests, puzzles and the like although something else has taken
// the later global that does so. It returns what ends the loan.
func (l *Loader) lendDefiners(L *lua.LState, f *file) (end func()) {
	var loans undo.Journal
	for _, name := range l.laterGlobals {
		if l.globals.RawGetString(name) == l.builtin[name] || !strings.Contains(f.text, name) {
			continue
		}
		// A built-in example never means a script's own. Another file may, if that could be used in the same way.
		if l.config.Examples && !f.beside && onlyReads(f.text, name) || onlyDefinesWith(L, f.text, name) {
			loans.Note(l.globals, lua.LString(name))
			l.globals.RawSetString(name, l.builtin[name])
		}
	}
	return func() { loans.Undo() }
}

func takesTwoArguments(L *lua.LState, value lua.LValue) bool {
	if function, ok := value.(*lua.LFunction); ok {
		return function.IsG || function.Proto.NumParameters > 1 || function.Proto.IsVarArg != 0
	}
	return value.Type() == lua.LTTable && L.GetMetaField(value, "__call") != lua.LNil
}

// onlyReads reports whether a text uses a global, and never sets it.
func onlyReads(text, name string) bool {
	tree, err := syntax.Parse(text)
	return err == nil && tree.Globals[name] != nil && !treeTakesName(tree, name)
}

// onlyDefinesWith reports whether a text uses a global, and always to define something, as in
// test(name, function ... end), which the value that has taken the name could not do.
func onlyDefinesWith(L *lua.LState, text, name string) bool {
	tree, err := syntax.Parse(text)
	if err != nil {
		return false
	}
	uses := tree.Globals[name]
	if uses == nil || len(uses.Writes) > 0 {
		return false
	}
	always := func(is func(*syntax.Node) bool) bool {
		return !slices.ContainsFunc(uses.Reads, func(read *syntax.Node) bool { return !is(read) })
	}
	switch {
	case always(func(read *syntax.Node) bool { return madeClass(read.Parent) != "" && read.Parent.Left == read }):
		kind := L.GetGlobal(name).Type()
		return kind != lua.LTUserData && kind != lua.LTTable
	case always(func(read *syntax.Node) bool { return read.IsCalled() && isDefinition(read.Parent) }):
		return !takesTwoArguments(L, L.GetGlobal(name))
	}
	return false
}

func isDefinition(call *syntax.Node) bool {
	if call.Left.Text == "sprite" || call.Left.Text == "slider" {
		return len(call.List) > 2
	}
	return len(call.List) == 2 && call.List[1].Is(syntax.Function, syntax.Table)
}

// firstModules are the standard modules of the first release. Any other yields to a script of its
// name, in whatever folder that is.
var firstModules = []string{"evaluator", "lists", "rooms"}

// inFolderOrStandard finds a module. "stdlib.queue" is the standard one even where a script has taken its name.
func (l *Loader) inFolderOrStandard(name string) *file {
	f := l.among(slices.Concat(l.files, l.standard), name)
	if short, ok := strings.CutPrefix(name, "stdlib."); ok && f == nil {
		return l.among(l.standard, short)
	}
	if f != nil && f.standard && !slices.Contains(firstModules, name) {
		if own := l.among(l.files, name); own != nil && own != l.current() {
			return own
		}
	}
	return f
}
