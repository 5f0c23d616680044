package library

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/vm"
)

var stringFunctions = []entry{
	{"byte", byteValues},
	{"char", fromBytes},
	{"find", find},
	{"format", format},
	{"gfind", matchEach},
	{"gmatch", matchEach},
	{"gsub", substitute},
	{"len", func(c call) int { return c.give(whole(len(c.text(1)))) }},
	{"lower", func(c call) int { return c.giveText(mapBytes(c.textToChange(), lowerByte)) }},
	{"match", match},
	{"rep", repeat},
	{"reverse", reverse},
	{"sub", substring},
	{"upper", func(c call) int { return c.giveText(mapBytes(c.textToChange(), upperByte)) }},
}

// shareWithStrings makes the module's functions the methods of every string. Scripts see a copy
// of the metatable, so they can add a method through it but cannot take the methods away.
func shareWithStrings(L *lua.LState, module *lua.LTable) {
	metatable, shown := L.CreateTable(0, 8), L.CreateTable(0, 1)
	shown.RawSetString("__index", module)
	metatable.RawSetString("__index", module)
	metatable.RawSetString("__metatable", shown)
	for _, handler := range vm.StringArithmetic() {
		metatable.RawSetString(handler.Name, handler.Value)
	}
	L.SetMetatable(lua.LString(""), metatable)
}

// fromStart turns a position that may count from the end into one that counts from 1.
func fromStart(position, length int) int {
	if position < 0 {
		return max(0, position+length+1)
	}
	return position
}

func slice(text string, first, last int) string {
	first, last = max(1, fromStart(first, len(text))), min(len(text), fromStart(last, len(text)))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

// part makes a Lua string of a part of whole. A small part is copied, or it would keep whole in memory.
func (c call) part(text, whole string) lua.LValue {
	const worthSharing = 256
	c.charge(3)
	if len(whole) > worthSharing && len(text) < len(whole)/2 {
		c.machine.Allocate(int64(len(text)))
		text = strings.Clone(text)
	}
	return lua.LString(text)
}

func substring(c call) int {
	text := c.text(1)
	return c.give(c.part(slice(text, c.integer(2), c.integerOr(3, -1)), text))
}

func byteValues(c call) int {
	text := c.text(1)
	first := fromStart(c.integerOr(2, 1), len(text))
	bytes := slice(text, first, c.integerOr(3, first))
	if len(bytes) > maxResults {
		c.fail("stack overflow (string slice too long)")
	}
	c.charge(len(bytes))
	for i := range len(bytes) {
		c.Push(whole(int(bytes[i])))
	}
	return len(bytes)
}

func fromBytes(c call) int {
	bytes := make([]byte, c.GetTop())
	c.charge(3 + len(bytes))
	for i := range bytes {
		value := c.integer(i + 1)
		if bytes[i] = byte(value); int(bytes[i]) != value {
			c.bad(i+1, "invalid value")
		}
	}
	return c.giveText(string(bytes))
}

// textToChange reads a string, and pays for a new one made from it byte by byte.
func (c call) textToChange() string {
	text := c.text(1)
	c.machine.Allocate(2 * int64(len(text)))
	c.charge(5 + len(text)/8)
	return text
}

func mapBytes(text string, change func(byte) byte) string {
	bytes := []byte(text)
	for i, b := range bytes {
		bytes[i] = change(b)
	}
	return string(bytes)
}

func lowerByte(b byte) byte {
	if 'A' <= b && b <= 'Z' {
		return b - 'A' + 'a'
	}
	return b
}

func upperByte(b byte) byte {
	if 'a' <= b && b <= 'z' {
		return b - 'a' + 'A'
	}
	return b
}

func reverse(c call) int {
	bytes := []byte(c.textToChange())
	slices.Reverse(bytes)
	return c.giveText(string(bytes))
}

func repeat(c call) int {
	const beyondAnyLimit = 1 << 60
	text, count, separator := c.text(1), c.integer(2), c.textOr(3, "")
	if c.charge(5); count <= 0 {
		return c.giveText("")
	}
	c.machine.Allocate(int64(min(float64(len(text)+len(separator))*float64(count), beyondAnyLimit)))
	all := strings.Repeat(text+separator, count)
	return c.giveText(all[:len(all)-len(separator)])
}
