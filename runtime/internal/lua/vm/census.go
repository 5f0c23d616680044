package vm

import lua "github.com/yuin/gopher-lua"

// Holds estimates whether the machine's Lua values take at least that many bytes. It cannot see
// inside userdata.
func (m *Machine) Holds(bytes int64) bool {
	c := census{missing: bytes, seen: map[lua.LValue]bool{}}
	c.count(m.Main().G.Global)
	c.count(m.Main().G.Registry)
	for a := range m.calls() {
		c.countCall(a)
	}
	for len(c.unopened) > 0 && c.missing > 0 {
		last := len(c.unopened) - 1
		object := c.unopened[last]
		c.unopened = c.unopened[:last]
		c.open(object)
	}
	return c.missing <= 0
}

type census struct {
	missing  int64
	seen     map[lua.LValue]bool
	unopened []lua.LValue
}

func (c *census) count(value lua.LValue) {
	switch v := value.(type) {
	case lua.LString:
		c.missing -= int64(len(v))
	case *lua.LTable, *lua.LFunction, *lua.LState, *lua.LUserData:
		if c.missing > 0 && !c.seen[v] {
			c.seen[v], c.unopened = true, append(c.unopened, v)
		}
	}
}

func (c *census) countCall(a activation) {
	c.count(a.function())
	frame, _ := a.stack.GetStack(a.level)
	for register := 1; c.missing > 0; register++ {
		name, value := a.stack.GetLocal(frame, register)
		if name == "" {
			return
		}
		c.count(value)
	}
}

func (c *census) open(object lua.LValue) {
	const objectBytes, hashBytes, keyBytes, threadBytes = 100, 600, 120, 10_000
	c.missing -= objectBytes
	switch v := object.(type) {
	case *lua.LTable:
		if c.missing -= int64(slotBytes*slots(v) + keyBytes*keys(v)); keys(v) > 0 {
			c.missing -= hashBytes
		}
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
		c.missing -= threadBytes
		for a := innermost(v); a.exists() && !v.Dead; a = a.caller() {
			c.countCall(a)
		}
	}
}
