package library

import (
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"terrarium/runtime/internal/lua/compile"
)

func loadString(c call) int {
	const startCost, byteCost, treeBytes = 1500, 60, 150
	source := c.text(1)
	name := chunkName(c.textOr(2, source))
	if len(source) <= compile.MaxSourceBytes {
		c.machine.Allocate(treeBytes * int64(len(source)))
		c.charge(startCost + byteCost*len(source))
	}
	proto, err := compile.Compile(name, source)
	if err != nil {
		return c.give(lua.LNil, lua.LString(name+":"+syntaxMessage(source, err)))
	}
	return c.give(c.NewFunctionFromProto(proto))
}

func chunkName(given string) string {
	if strings.HasPrefix(given, "=") || strings.HasPrefix(given, "@") {
		return abridged(given[1:])
	}
	return `[string "` + abridged(given) + `"]`
}

// abridged returns the start of a text's first line.
func abridged(text string) string {
	const longest = 43
	start := text[:min(len(text), longest)]
	if end := strings.IndexAny(start, "\r\n"); end >= 0 {
		start = start[:end]
	}
	if start != text {
		return start + "..."
	}
	return text
}

func syntaxMessage(source string, err error) string {
	if refusal, ok := errors.AsType[*compile.Error](err); ok {
		return fmt.Sprintf("%d: %s", refusal.Line, refusal.Message)
	}
	syntax, ok := errors.AsType[*parse.Error](err)
	if !ok {
		return "1: " + err.Error()
	}
	if syntax.Pos.Line == parse.EOF {
		return fmt.Sprintf("%d: %s near '<eof>'", 1+strings.Count(source, "\n"), syntax.Message)
	}
	return fmt.Sprintf("%d: %s near '%s'", syntax.Pos.Line, syntax.Message, abridged(syntax.Token))
}
