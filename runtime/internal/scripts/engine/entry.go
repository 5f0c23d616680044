package engine

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/lua/syntax"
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
	if _, err := syntax.Parse(resultPrefix + entry); err == nil {
		return diagnose.Source{Name: loader.PromptName, Text: resultPrefix + entry, Added: len(resultPrefix)}
	}
	return diagnose.Source{Name: loader.PromptName, Text: e.withoutOuterLocals(entry)}
}

// withoutOuterLocals turns the entry's outermost locals into globals. In Lua they would end with
// the entry, and the next line would find nil.
func (e *Engine) withoutOuterLocals(entry string) string {
	tree, err := syntax.Parse(entry)
	if err != nil {
		return entry
	}
	// From the end, so that an edit moves nothing that is still to be edited.
	for _, s := range slices.Backward(tree.Root.Body) {
		if !s.Is(syntax.Local) {
			continue
		}
		var names []string
		for _, name := range s.Targets {
			e.declared[name.Text], names = true, append(names, name.Text)
		}
		head, end := strings.Join(names, ", ")+" = nil ", s.End
		if s.Text == "function" {
			head, end = "", s.List[0].Start
		} else if len(s.List) > 0 {
			head, end = strings.TrimSuffix(head, "nil "), s.List[0].Start
		}
		entry = entry[:s.Start] + head + strings.Repeat("\n", strings.Count(entry[s.Start:end], "\n")) + entry[end:]
	}
	return entry
}
