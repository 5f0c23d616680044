// Package inspect shows Lua values to people, however large or tangled they are.
package inspect

import (
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/library"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/runtime/internal/words"
)

const (
	lineWidth = 76
	// longestResult is the most bytes shown of a result that is itself text, or has a __tostring.
	longestResult = 1 << 20
)

// printer writes one value within fixed bounds.
type printer struct {
	// custom returns the text of a value that has a __tostring; nil when no Lua may run.
	custom      func(lua.LValue) string
	mostDepth   int
	mostItems   int // in one table
	mostText    int // bytes of one string
	itemsLeft   int // in all
	mostSlots   int // of a table that is looked into; 0 for any number
	oneLine     bool
	surrounding []*lua.LTable
}

// Show returns a result as the prompt prints it. It may call the value's __tostring.
func Show(L *lua.LState, value lua.LValue) string {
	if text, ok := value.(lua.LString); ok && len(text) <= longestResult {
		return string(text)
	}
	p := printer{mostDepth: 6, mostItems: 100, mostText: 200, itemsLeft: 400}
	p.custom = func(value lua.LValue) string { return library.ToString(L, value) }
	return p.value(value, "")
}

// Brief returns a value in one short line. It runs no Lua.
func Brief(value lua.LValue) string {
	p := printer{mostDepth: 2, mostItems: 6, mostText: 40, itemsLeft: 12, oneLine: true}
	return p.value(value, "")
}

// Numbers is Brief with room for a hand of cards, each in a table of its own. It is quick enough for
// every call of a recording, as it does not look into a large table.
func Numbers(value lua.LValue) string {
	p := printer{mostDepth: 3, mostItems: 8, mostText: 60, itemsLeft: 30, mostSlots: 64, oneLine: true}
	return p.value(value, "")
}

// IsPlain reports whether a value is the same as any other that looks like it.
func IsPlain(value lua.LValue) bool {
	switch value.(type) {
	case *lua.LTable, *lua.LUserData, *lua.LFunction, *lua.LState:
		return false
	}
	return true
}

func (p *printer) value(value lua.LValue, indent string) string {
	if p.custom != nil && metaField(value, "__tostring") != lua.LNil && (indent == "" || bindings.WorldOf(value) == nil) {
		return p.describe(value, indent == "")
	}
	switch v := value.(type) {
	case lua.LString:
		return p.quote(string(v))
	case lua.LNumber:
		return library.FormatNumber(float64(v))
	case *lua.LTable:
		return p.table(v, indent)
	case *lua.LFunction:
		if v.IsG {
			return "<function>"
		}
		return fmt.Sprintf("<function at %s:%d>", v.Proto.SourceName, v.Proto.LineDefined)
	case *lua.LState:
		return "<coroutine>"
	case *lua.LUserData:
		if actor := bindings.ActorOf(v); actor != nil {
			return actor.String()
		}
		if top, bottom, ok := bindings.FractionOf(v); ok {
			return strings.TrimSuffix(fmt.Sprintf("%d/%d", top, bottom), "/1")
		}
		return "<" + metaField(v, "__name").String() + ">"
	}
	return value.String()
}

// describe returns what a value's __tostring gives, cut short if it is very long.
func (p *printer) describe(value lua.LValue, outermost bool) string {
	text, longest := p.custom(value), 10*p.mostText
	if outermost {
		longest = longestResult
	}
	if len(text) > longest {
		return fmt.Sprintf("%s... (%d bytes)", strings.ToValidUTF8(text[:longest], ""), len(text))
	}
	return text
}

func (p *printer) quote(text string) string {
	if len(text) > p.mostText {
		return fmt.Sprintf("%q... (%d bytes)", strings.ToValidUTF8(text[:p.mostText], ""), len(text))
	}
	return strconv.Quote(text)
}

func (p *printer) table(table *lua.LTable, indent string) string {
	for _, outer := range p.surrounding {
		if outer == table {
			return "<cycle>"
		}
	}
	if p.mostSlots > 0 && vm.Slots(table) > p.mostSlots {
		return "{ ... }"
	}
	vm.SortKeys(table)
	key, value := table.Next(lua.LNil)
	if key == lua.LNil {
		return "{}"
	}
	if len(p.surrounding) >= p.mostDepth || p.itemsLeft <= 0 {
		return "{ ... }"
	}
	p.surrounding = append(p.surrounding, table)
	defer func() { p.surrounding = p.surrounding[:len(p.surrounding)-1] }()

	var items []string
	listed := 0
	for ; key != lua.LNil && len(items) < p.mostItems && p.itemsLeft > 0; key, value = table.Next(key) {
		p.itemsLeft--
		if key == lua.LNumber(len(items)+1) && listed == len(items) {
			listed++
			items = append(items, p.value(value, indent+"  "))
		} else {
			items = append(items, p.key(key, indent+"  ")+" = "+p.value(value, indent+"  "))
		}
	}
	if key != lua.LNil {
		items = append(items, p.more(table, listed == len(items)))
	}
	return p.layOut(items, listed > 0, indent)
}

func (p *printer) more(table *lua.LTable, isList bool) string {
	if isList && table.Len() > p.mostItems {
		return fmt.Sprintf("... (%d items in all)", table.Len())
	}
	return "..."
}

func (p *printer) key(key lua.LValue, indent string) string {
	if name, ok := key.(lua.LString); ok && len(name) <= p.mostText && words.IsName(string(name)) {
		return string(name)
	}
	return "[" + p.value(key, indent) + "]"
}

// layOut puts items on one line if they fit; otherwise one to a line, or a list's as many as fit.
func (p *printer) layOut(items []string, isList bool, indent string) string {
	if line := "{ " + strings.Join(items, ", ") + " }"; p.oneLine || len(indent)+len(line) <= lineWidth && !strings.Contains(line, "\n") {
		return line
	}
	var lines []string
	for _, item := range items {
		if last := len(lines) - 1; isList && last >= 0 && len(lines[last])+len(item) < lineWidth && !strings.Contains(lines[last]+item, "{") {
			lines[last] += " " + item + ","
		} else {
			lines = append(lines, indent+"  "+item+",")
		}
	}
	return "{\n" + strings.Join(lines, "\n") + "\n" + indent + "}"
}
