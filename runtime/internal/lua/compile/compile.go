// Package compile is the one path from Lua source to code that runs.
//
// It writes the bytecode for gopher-lua's machine itself, because lua.Compile gets ordinary programs
// wrong: a swap of two locals, a constructor that ends in a keyed call, a break out of a block with
// a closure. tests/lua/testdata/workarounds.txtar has them.
package compile

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
)

// Compile turns source into a prototype, which any number of Lua states may share. An error is a
// *syntax.Fault or a *syntax.TooBig.
func Compile(name, text string) (_ *lua.FunctionProto, err error) {
	tree, err := syntax.Parse(text)
	if err != nil {
		return nil, err
	}
	defer syntax.Catch(&err)
	return newFunction(name, nil).body(tree.Root), nil
}

func (f *function) refuse(fix, format string, args ...any) {
	panic(&syntax.TooBig{Line: max(1, f.line), Message: fmt.Sprintf(format, args...), Fix: fix})
}
