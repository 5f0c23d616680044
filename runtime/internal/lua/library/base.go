package library

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/number"
	"terrarium/runtime/internal/lua/vm"
)

var baseFunctions = []entry{
	{"assert", assert},
	{"collectgarbage", collectGarbage},
	{"error", raise},
	{"getmetatable", func(c call) int { return c.give(c.GetMetatable(c.value(1))) }},
	{"ipairs", func(c call) int { return c.give(c.inext, c.table(1), whole(0)) }},
	{"load", load},
	{"loadstring", loadString},
	{"next", next},
	{"pairs", pairs},
	{"pcall", protectedCall},
	{"print", printLine},
	{"rawequal", func(c call) int { return c.give(lua.LBool(c.RawEqual(c.value(1), c.value(2)))) }},
	{"rawget", func(c call) int { return c.give(vm.Get(c.table(1), c.value(2))) }},
	{"rawlen", rawLength},
	{"rawset", rawSet},
	{"select", selectValues},
	{"setmetatable", setMetatable},
	{"tonumber", toNumber},
	{"tostring", func(c call) int { return c.give(c.toString(c.value(1))) }},
	{"type", typeOf},
	{"unpack", unpack},
	{"xpcall", handledCall},
}

func assert(c call) int {
	if lua.LVIsFalse(c.value(1)) {
		message := c.textOr(2, "assertion failed!")
		c.machine.Error(lua.LString(message), 1)
	}
	return c.GetTop()
}

func raise(c call) int {
	c.machine.Error(c.Get(1), c.integerOr(2, 1))
	return 0
}

// protect calls the first argument with the others.
func (c call) protect() *vm.Failure {
	c.charge(15 + c.GetTop())
	return c.catch(c.machine.Protect(c.LState, c.GetTop()-1))
}

// catch ends an error, if there is one, on a script's behalf. A stop passes through.
func (c call) catch(failure *vm.Failure) *vm.Failure {
	if failure != nil && failure.Fatal {
		c.machine.Throw(failure)
	} else if failure != nil {
		failure.Release()
	}
	return failure
}

func protectedCall(c call) int {
	if callee := c.value(1); callee.Type() != lua.LTFunction && c.GetMetaField(callee, "__call") == lua.LNil {
		return c.give(lua.LFalse, lua.LString("attempt to call a "+vm.TypeName(c.LState, callee)+" value"))
	}
	if c.machine.CanPause(c.LState) {
		return c.machine.ProtectInTask(c.LState, nil)
	}
	if failure := c.protect(); failure != nil {
		return c.give(lua.LFalse, failure.Value)
	}
	c.Insert(lua.LTrue, 1)
	return c.GetTop()
}

func handledCall(c call) int {
	handler := c.value(2)
	c.Remove(2)
	if c.machine.CanPause(c.LState) {
		return c.machine.ProtectInTask(c.LState, keeping(handler, c.function(func(c call) int { return c.handle(handler, c.Get(1)) })))
	}
	if failure := c.protect(); failure != nil {
		return c.handle(handler, failure.Value)
	}
	c.Insert(lua.LTrue, 1)
	return c.GetTop()
}

// handle gives xpcall's results for an error.
func (c call) handle(handler, thrown lua.LValue) int {
	c.SetTop(0)
	for range vm.MaxNesting { // a handler that fails is given its own error
		c.give(handler, thrown)
		failure := c.protect()
		if failure == nil {
			return c.give(lua.LFalse, c.Get(1))
		}
		thrown = failure.Value
	}
	return c.give(lua.LFalse, lua.LString("error in error handling"))
}

// collectGarbage only reports. Go's collector serves the whole process, and needs no prompting.
func collectGarbage(c call) int {
	switch option := c.textOr(1, "collect"); option {
	case "count":
		c.charge(200)
		return c.giveNumber(float64(c.config.Memory()) / 1024)
	case "step":
		return c.give(lua.LTrue)
	case "setpause", "setstepmul":
		return c.giveNumber(200)
	case "collect", "stop", "restart":
	default:
		c.bad(1, "invalid option '"+abridged(option)+"'")
	}
	return c.giveNumber(0)
}

func next(c call) int {
	c.charge(3)
	key, value := c.machine.Next(c.table(1), c.Get(2))
	if key == lua.LNil {
		return c.give(lua.LNil)
	}
	return c.give(key, value)
}

func pairs(c call) int {
	if object, ok := c.Get(1).(*lua.LUserData); ok {
		if handler := c.GetMetaField(object, "__pairs"); handler != lua.LNil {
			c.give(handler, object)
			c.Call(1, 3)
			return 3
		}
	}
	return c.give(c.library.next, c.table(1), lua.LNil)
}

func nextItem(c call) int {
	index := c.integer(2) + 1
	if item := vm.Item(c.table(1), index); item != lua.LNil {
		return c.give(whole(index), item)
	}
	return 0
}

func rawLength(c call) int {
	if text, ok := c.Get(1).(lua.LString); ok {
		return c.give(whole(len(text)))
	}
	return c.give(whole(vm.Length(argument[*lua.LTable](c, 1, "table or string"))))
}

func rawSet(c call) int {
	c.machine.RawSet(c.table(1), c.value(2), c.value(3))
	return c.give(c.Get(1))
}

func selectValues(c call) int {
	count := c.GetTop() - 1
	c.charge(count)
	if text, ok := c.Get(1).(lua.LString); ok && strings.HasPrefix(string(text), "#") {
		return c.give(whole(count))
	}
	first := c.integer(1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		c.bad(1, "index out of range")
	}
	return max(0, count-first+1)
}

func setMetatable(c call) int {
	table, metatable := c.table(1), c.Get(2)
	if c.GetTop() < 2 || metatable != lua.LNil && metatable.Type() != lua.LTTable {
		c.bad(2, "nil or table expected")
	}
	if c.GetMetaField(table, "__metatable") != lua.LNil {
		c.fail("cannot change a protected metatable")
	}
	table.Metatable = metatable
	return c.give(table)
}

func toNumber(c call) int {
	base := c.integerOr(2, 10)
	if base == 10 {
		if x, ok := c.machine.ToNumber(c.value(1)); ok {
			return c.giveNumber(x)
		}
		return c.give(lua.LNil)
	}
	const allDigits = "0123456789abcdefghijklmnopqrstuvwxyz"
	text := c.text(1)
	if base < 2 || base > len(allDigits) {
		c.bad(2, "base out of range")
	}
	c.charge(len(text))
	digits, negative := strings.CutPrefix(strings.Trim(mapBytes(text, lowerByte), number.Spaces), "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	if digits == "" {
		return c.give(lua.LNil)
	}
	x := 0.0
	for _, digit := range []byte(digits) {
		worth := strings.IndexByte(allDigits[:base], digit)
		if worth < 0 {
			return c.give(lua.LNil)
		}
		x = float64(x*float64(base)) + float64(worth)
	}
	if negative {
		x = 0 - x
	}
	return c.giveNumber(x)
}

var typeNames = func() (names [lua.LTChannel + 1]lua.LValue) {
	for kind := range names {
		names[kind] = lua.LString(lua.LValueType(kind).String())
	}
	names[lua.LTChannel] = names[lua.LTUserData]
	return names
}()

func typeOf(c call) int { return c.give(typeNames[c.value(1).Type()]) }

func unpack(c call) int {
	table := c.table(1)
	first, last := c.integerOr(2, 1), c.integerOr(3, vm.Length(table))
	count := max(0, last-first+1)
	if count > maxResults {
		c.fail("too many results to unpack")
	}
	c.charge(2 * count)
	for i := first; i <= last; i++ {
		c.Push(vm.Item(table, i))
	}
	return count
}
