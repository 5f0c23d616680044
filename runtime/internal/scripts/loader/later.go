package loader

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
)

// laterGlobals come from a later Lua, so a script for Lua 5.1 may have variables of these names.
var laterGlobals = []string{"load", "package", "rawlen", "utf8"}

// GiveWay takes away the later globals that a text assigns to, so that they start as nil for it.
func (l *Loader) GiveWay(text string) {
	for _, name := range laterGlobals {
		if strings.Contains(text, name) && l.globals.RawGetString(name) == l.builtin[name] && takesName(text, name) {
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
	if err != nil || tree.Globals[name] == nil {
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
