package library

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/syntax"
)

func loadString(c call) int {
	const startCost, byteCost, treeBytes = 1500, 60, 200
	source := c.text(1)
	name := chunkName(c.textOr(2, source))
	if len(source) <= syntax.MaxBytes {
		c.machine.Allocate(treeBytes * int64(len(source)))
		c.charge(startCost + byteCost*len(source))
	}
	proto, err := compile.Compile(name, strings.TrimPrefix(source, "\ufeff"))
	if err != nil {
		return c.give(lua.LNil, lua.LString(name+":"+err.Error()))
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
