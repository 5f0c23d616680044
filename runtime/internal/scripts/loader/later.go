package loader

import (
	"maps"
	"slices"
	"strings"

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
// The same goes for the later methods whose names it gives to fields.
func (l *Loader) GiveWay(text string) {
	l.giveWayToFields(text)
	for name := range l.builtin {
		if isLater(name) && strings.Contains(text, name) && l.globals.RawGetString(name) == l.builtin[name] && takesName(text, name) {
			l.globals.RawSetString(name, lua.LNil)
		}
	}
}

func (l *Loader) giveWayToFolder() {
	for _, f := range l.files {
		if !l.config.Examples || f.beside { // the examples take no name, and parsing them would slow every start
			l.GiveWay(f.text)
		}
	}
}

func takesName(text, name string) bool {
	tree, err := syntax.Parse(text)
	if err != nil {
		return false
	}
	if at := slices.IndexFunc(tree.Nodes, func(n *syntax.Node) bool { return madeClass(n) == name }); at >= 0 {
		return tree.Nodes[at].Left.Global() != name // Robot:extend("Robot") needs Terrarium's own first
	}
	if tree.Globals[name] == nil {
		return false
	}
	for _, write := range tree.Globals[name].Writes {
		// `load = load or loadstring` only makes sure of Lua's own.
		if value := write.Assigned(); !value.IsOperator("or") || !value.Right.Is(syntax.Name, syntax.Call) {
			return true
		}
	}
	return false
}

// lendDefiners lets a file define its tests, puzzles and the like although something else has taken
// the later global that does so. It returns what ends the loan.
func (l *Loader) lendDefiners(L *lua.LState, f *file) (end func()) {
	var loans undo.Journal
	for _, name := range slices.Sorted(maps.Keys(l.builtin)) {
		if !isLater(name) || l.globals.RawGetString(name) == l.builtin[name] || !strings.Contains(f.text, name) {
			continue
		}
		// A built-in example never means a script's own. Another file may, if that could be given a name and a body.
		if l.config.Examples && !f.beside && onlyReads(f.text, name) || onlyDefinesWith(f.text, name) && !takesTwoArguments(L, L.GetGlobal(name)) {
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
	return err == nil && tree.Globals[name] != nil && !takesName(text, name)
}

// onlyDefinesWith reports whether a text uses a global, and always as in test(name, function ... end)
// or puzzle(name, { ... }).
func onlyDefinesWith(text, name string) bool {
	tree, err := syntax.Parse(text)
	if err != nil {
		return false
	}
	uses := tree.Globals[name]
	return uses != nil && len(uses.Writes) == 0 && !slices.ContainsFunc(uses.Reads, func(read *syntax.Node) bool {
		return !read.IsCalled() || len(read.Parent.List) != 2 || !read.Parent.List[1].Is(syntax.Function, syntax.Table)
	})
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
