package vm

import lua "github.com/yuin/gopher-lua"

// Holds estimates whether the machine's Lua values take at least that many bytes. It cannot see
// inside userdata.
func (m *Machine) Holds(bytes int64) bool {
	c := census{uncounted: bytes, seen: map[lua.LValue]bool{}}
	c.count(m.Main().G.Global)
	c.count(m.Main().G.Registry)
	for a := range m.calls() {
		c.countCall(a)
	}
	for len(c.unopened) > 0 && c.uncounted > 0 {
		last := len(c.unopened) - 1
		object := c.unopened[last]
		c.unopened = c.unopened[:last]
		c.open(object)
	}
	return c.uncounted <= 0
}

const objectBytes, hashBytes, keyBytes, threadBytes = 100, 600, 120, 10_000

// tableBytes is about the size of a table, less what it holds.
func tableBytes(t *lua.LTable) int64 {
	table := mirrorTable(t)
	return int64(slotBytes*cap(table.array) + keyBytes*len(table.keys) + hashBytes*min(1, len(table.keys)))
}

// Weigh estimates the bytes of a value and of the tables and texts in it, from a few samples of each
// table.
func Weigh(value lua.LValue) int64 { return weigh(value, 3, map[lua.LValue]bool{}) }

func weigh(value lua.LValue, depth int, seen map[lua.LValue]bool) (bytes int64) {
	const samples = 8
	t, isTable := value.(*lua.LTable)
	if text, isText := value.(lua.LString); isText || !isTable || seen[value] {
		return int64(len(text))
	}
	seen[value] = true
	table := mirrorTable(t)
	bytes = objectBytes + tableBytes(t)
	places := len(table.array) + len(table.keys)
	for stride, at := max(1, places/samples), 0; depth > 0 && at < places; at += stride {
		item := Item(t, at+1)
		if at >= len(table.array) {
			item = t.RawGetH(table.keys[at-len(table.array)])
		}
		bytes += weigh(item, depth-1, seen) * int64(min(stride, places-at))
	}
	return bytes
}

type census struct {
	uncounted int64
	seen      map[lua.LValue]bool
	unopened  []lua.LValue
}

func (c *census) count(value lua.LValue) {
	switch v := value.(type) {
	case lua.LString:
		c.uncounted -= int64(len(v))
	case *lua.LTable, *lua.LFunction, *lua.LState, *lua.LUserData:
		if c.uncounted > 0 && !c.seen[v] {
			c.seen[v], c.unopened = true, append(c.unopened, v)
		}
	}
}

func (c *census) countCall(a activation) {
	c.count(a.function())
	frame, _ := a.stack.GetStack(a.level)
	for register := 1; c.uncounted > 0; register++ {
		name, value := a.stack.GetLocal(frame, register)
		if name == "" {
			return
		}
		c.count(value)
	}
}

func (c *census) open(object lua.LValue) {
	c.uncounted -= objectBytes
	switch v := object.(type) {
	case *lua.LTable:
		c.uncounted -= tableBytes(v)
		c.count(v.Metatable)
		v.ForEach(func(key, value lua.LValue) {
			c.count(key)
			c.count(value)
		})
	case *lua.LFunction:
		for _, upvalue := range v.Upvalues {
			c.count(upvalue.Value())
		}
	case *lua.LState:
		c.uncounted -= threadBytes
		for a := innermost(v); a.exists() && !v.Dead; a = a.caller() {
			c.countCall(a)
		}
	}
}
