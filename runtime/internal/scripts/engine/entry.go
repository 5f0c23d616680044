package engine

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/lua/luaast"
	"terrarium/runtime/internal/scripts/loader"
)

const (
	mostResultsShown = 100
	mostBytesShown   = 2 << 20
	// resultPrefix makes an expression a program.
	resultPrefix = "return "
)

// Evaluate runs what was typed at a prompt, and returns its results as text.
func (e *Engine) Evaluate(L *lua.LState, entry string) (string, error) {
	source := e.entrySource(entry)
	chunk, err := e.Compile(source)
	if err != nil {
		return "", err
	}
	e.Warn(source)
	base := L.GetTop()
	L.Push(chunk)
	L.Call(0, lua.MultRet)
	var results []string
	for i, bytes := base+1, 0; i <= L.GetTop(); i++ {
		if len(results) == mostResultsShown || bytes > mostBytesShown {
			results = append(results, fmt.Sprintf("... (%d results in all)", L.GetTop()-base))
			break
		}
		result := inspect.Show(L, L.Get(i))
		e.Charge(L, int64(len(result)))
		results, bytes = append(results, result), bytes+len(result)
	}
	L.SetTop(base)
	return strings.Join(results, "\t"), nil
}

func (e *Engine) entrySource(entry string) diagnose.Source {
	if _, err := compile.Parse(loader.PromptName, resultPrefix+entry); err == nil {
		return diagnose.Source{Name: loader.PromptName, Text: resultPrefix + entry, Added: len(resultPrefix)}
	}
	return diagnose.Source{Name: loader.PromptName, Text: e.withoutOuterLocals(entry)}
}

// withoutOuterLocals turns the entry's outermost locals into globals. In Lua they would end with
// the entry, and the next line would find nil.
func (e *Engine) withoutOuterLocals(entry string) string {
	tree, err := compile.Parse(loader.PromptName, entry)
	if err != nil {
		return entry
	}
	var declarations []*ast.LocalAssignStmt // one for each word "local", in order
	luaast.Walk(tree, func(node luaast.Node) bool {
		if declaration, ok := node.(*ast.LocalAssignStmt); ok {
			declarations = append(declarations, declaration)
		}
		return true
	})
	lines := strings.Split(entry, "\n")
	tokens, _ := scan(entry) // it has been parsed
	// From the end, so that an edit moves nothing that is still to be edited.
	for i, token := range slices.Backward(tokens) {
		if token.Type != parse.TLocal {
			continue
		}
		declaration := declarations[len(declarations)-1]
		declarations = declarations[:len(declarations)-1]
		if !slices.Contains(tree, ast.Stmt(declaration)) {
			continue
		}
		for _, name := range declaration.Names {
			e.declared[name] = true
		}
		if len(declaration.Exprs) == 0 {
			last := tokens[i+2*len(declaration.Names)-1]
			splice(lines, last, last.Str+" = nil")
		}
		splice(lines, token, "")
	}
	return strings.Join(lines, "\n")
}

func scan(text string) (tokens []ast.Token, err error) {
	scanner := parse.NewScanner(strings.NewReader(text), "")
	for {
		token, err := scanner.Scan(&parse.Lexer{})
		if err != nil || token.Type < 0 {
			return tokens, err
		}
		tokens = append(tokens, token)
	}
}

func splice(lines []string, token ast.Token, replacement string) {
	if row, start := token.Pos.Line-1, token.Pos.Column-1; row < len(lines) && start <= len(lines[row]) {
		if rest, ok := strings.CutPrefix(lines[row][start:], token.Str); ok {
			lines[row] = lines[row][:start] + replacement + rest
		}
	}
}
