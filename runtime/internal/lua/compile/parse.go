package compile

import (
	"strings"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"terrarium/runtime/internal/lua/luaast"
)

const (
	// MaxSourceBytes is the size of the longest script.
	MaxSourceBytes = 1 << 20
	// MaxDepth is how deeply blocks and expressions may nest. Each operator of a chain is a level.
	MaxDepth = 1000
)

// Parse returns the tree of the source as it was written. It refuses source that is too long or
// too deeply nested, so any tree that it returns is safe to walk.
func Parse(name, text string) (tree []ast.Stmt, err error) {
	defer recoverRefusal(&err)
	if len(text) > MaxSourceBytes {
		refuse(1, "the script is too long: the limit is %d KiB", MaxSourceBytes>>10)
	}
	if strings.HasPrefix(text, "#!") {
		text = "--" + text[2:]
	}
	const harmless = 16 << 10
	if len(text) > harmless {
		checkTokenDepth(text)
	}
	if tree, err = parse.Parse(strings.NewReader(text), name); err != nil {
		return nil, err
	}
	for _, statement := range tree {
		checkTreeDepth(statement, 1)
	}
	return tree, nil
}

func refuseDepth(line int) {
	refuse(line, "the code is nested too deeply: the limit is %d levels", MaxDepth)
}

// checkTokenDepth comes before the parser, which takes hundreds of bytes for each open level.
func checkTokenDepth(text string) {
	scanner, lexer := parse.NewScanner(strings.NewReader(text), ""), &parse.Lexer{}
	open, operators := 0, 0
	for {
		token, err := scanner.Scan(lexer)
		if err != nil || token.Type == parse.EOF {
			return
		}
		switch token.Type {
		case '(', '{', '[', parse.TDo, parse.TIf, parse.TFunction, parse.TRepeat:
			open++
		case ')', '}', ']', parse.TEnd, parse.TUntil:
			open, operators = open-1, max(0, operators-MaxDepth/10)
		case '-', '#', '^', parse.TNot, parse.T2Comma:
			operators++
		case ',', ';', '=', parse.TThen:
			operators = 0
		}
		if open > MaxDepth || operators > 2*MaxDepth {
			refuseDepth(token.Pos.Line)
		}
	}
}

func checkTreeDepth(parent luaast.Node, depth int) {
	if depth > MaxDepth {
		refuseDepth(parent.Line())
	}
	luaast.WalkNode(parent, func(node luaast.Node) bool {
		if node != parent {
			checkTreeDepth(node, depth+1)
		}
		return node == parent
	})
}
