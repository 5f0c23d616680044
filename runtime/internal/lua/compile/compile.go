// Package compile is the one path from Lua source to code that runs.
//
// It uses gopher-lua's parser, and writes the bytecode for gopher-lua's machine itself, because
// lua.Compile gets ordinary programs wrong: a swap of two locals, a constructor that ends in a keyed
// call, a break out of a block with a closure. tests/lua/testdata/workarounds.txtar has them.
package compile

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// Error is a refusal of source that parses, or that is too big to parse.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return e.Message }

func refuse(line int, format string, args ...any) {
	panic(&Error{Line: max(1, line), Message: fmt.Sprintf(format, args...)})
}

// recoverRefusal, deferred, turns a refusal into an error.
func recoverRefusal(err *error) {
	switch panicked := recover().(type) {
	case nil:
	case *Error:
		*err = panicked
	default:
		panic(panicked)
	}
}

// Compile turns source into a prototype, which any number of Lua states may share. An error is an
// *Error or a *parse.Error.
func Compile(name, text string) (proto *lua.FunctionProto, err error) {
	tree, err := Parse(name, text)
	if err != nil {
		return nil, err
	}
	defer recoverRefusal(&err)
	main := newFunction(name, nil)
	return main.body(&ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: tree}, false), nil
}
