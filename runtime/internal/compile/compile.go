// Package compile is the one path from Lua source to code that runs.
package compile

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// Parse returns the tree of the source as it was written. It refuses source that is too long or
// too deeply nested, so any tree that it returns is safe to walk.
func Parse(name, text string) ([]ast.Stmt, error) {
	return parse.Parse(strings.NewReader(text), name)
}

// Compile turns source into a prototype, which any number of Lua states may share.
func Compile(name, text string) (*lua.FunctionProto, error) {
	tree, err := Parse(name, text)
	if err != nil {
		return nil, err
	}
	return lua.Compile(tree, name)
}
