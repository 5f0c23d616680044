package library

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/syntax"
)

func loadString(c call) int { return c.compile(c.text(1), c.textOr(2, c.text(1))) }

// load takes a text, or a function that gives it piece by piece; then a name, a mode and the globals.
func load(c call) int {
	source, isText := c.asText(c.Get(1))
	name, mode, globals := c.textOr(2, source), c.textOr(3, "t"), c.G.Global
	if c.has(4) {
		globals = c.table(4)
	}
	if !isText {
		source, name = c.gather(argument[*lua.LFunction](c, 1, "string or function")), c.textOr(2, "=(load)")
	}
	if !strings.Contains(mode, "t") {
		return c.give(lua.LNil, lua.LString("attempt to load a text chunk (mode is '"+abridged(mode)+"')"))
	}
	results := c.compile(source, name)
	if chunk, ok := c.Get(-1).(*lua.LFunction); ok {
		chunk.Env = globals
	}
	return results
}

func (c call) gather(reader *lua.LFunction) string {
	source := builder{machine: c.machine}
	for {
		result := c.invoke(reader)
		piece, ok := c.asText(result)
		if !ok && result != lua.LNil {
			c.fail("reader function must return a string")
		}
		if source.add(piece); piece == "" || len(source.String()) > syntax.MaxBytes {
			return source.String()
		}
	}
}

func (c call) compile(source, given string) int {
	const startCost, byteCost, treeBytes = 1500, 60, 200
	name := chunkName(given)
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
