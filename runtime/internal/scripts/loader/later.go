package loader

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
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
func (l *Loader) GiveWay(text string) {
	for name := range l.builtin {
		if isLater(name) && strings.Contains(text, name) && l.globals.RawGetString(name) == l.builtin[name] && takesName(text, name) {
			l.globals.RawSetString(name, lua.LNil)
		}
	}
}

func (l *Loader) giveWayToFolder() {
	for _, f := range l.files {
		l.GiveWay(f.text)
	}
}

func takesName(text, name string) bool {
	tree, err := syntax.Parse(text)
	if err != nil {
		return false
	}
	if slices.ContainsFunc(tree.Nodes, func(n *syntax.Node) bool { return madeClass(n) == name }) {
		return true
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

// lendTest lets a file of tests load although something else has taken the name test, unless that
// could itself be given a test's name and body. It returns what ends the loan.
func (l *Loader) lendTest(L *lua.LState, f *file) (end func()) {
	const name = string(bindings.KindTest)
	if l.globals.RawGetString(name) == l.builtin[name] || !strings.Contains(f.text, name) || !onlyDefinesTests(f.text) {
		return func() {}
	}
	held := L.GetGlobal(name)
	function, isFunction := held.(*lua.LFunction)
	if isFunction && (function.IsG || function.Proto.NumParameters > 1 || function.Proto.IsVarArg != 0) ||
		held.Type() == lua.LTTable && L.GetMetaField(held, "__call") != lua.LNil {
		return func() {}
	}
	l.globals.RawSetString(name, l.builtin[name])
	return func() { l.globals.RawSetString(name, held) }
}

// onlyDefinesTests reports whether a text uses the name test, and always as in test(name, function ... end).
func onlyDefinesTests(text string) bool {
	tree, err := syntax.Parse(text)
	if err != nil {
		return false
	}
	uses := tree.Globals[string(bindings.KindTest)]
	return uses != nil && len(uses.Writes) == 0 && !slices.ContainsFunc(uses.Reads, func(read *syntax.Node) bool {
		return !read.IsCalled() || len(read.Parent.List) != 2 || !read.Parent.List[1].Is(syntax.Function)
	})
}
