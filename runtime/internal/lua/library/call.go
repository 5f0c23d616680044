package library

import (
	"cmp"
	"math"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/lua/vm"
)

// call is one call of a library function. Its readers convert and complain as Lua 5.1's do.
type call struct {
	*lua.LState
	*library
}

// maxResults is how many values one function may return.
const maxResults = 8000

func (c call) charge(instructions int) { c.machine.Charge(int64(instructions)) }

func (c call) fail(format string, args ...any) { c.machine.Fail(format, args...) }

func (c call) give(values ...lua.LValue) int {
	for _, value := range values {
		c.Push(value)
	}
	return len(values)
}

func (c call) giveNumber(x float64) int { return c.give(c.machine.Number(x)) }

func (c call) giveText(text string) int { return c.give(lua.LString(text)) }

func whole(n int) lua.LValue { return vm.Number(float64(n)) }

// invoke calls a function for one result.
func (c call) invoke(function lua.LValue, arguments ...lua.LValue) lua.LValue {
	c.charge(5)
	c.Push(function)
	c.Call(c.give(arguments...), 1)
	result := c.Get(-1)
	c.Pop(1)
	return result
}

func (c call) bad(position int, problem string) {
	c.refuse(cause.BadArgument{Position: position, Problem: problem})
}

func (c call) wrong(position int, wanted string) {
	got := ""
	if position <= c.GetTop() {
		got = vm.TypeName(c.LState, c.Get(position))
	}
	c.refuse(cause.BadArgument{Position: position, Problem: wanted + " expected, got " + cmp.Or(got, "no value"), Wanted: wanted, Got: got})
}

func (c call) refuse(bad cause.BadArgument) {
	called := vm.Called(c.LState)
	bad.Function = cmp.Or(called.Name, "?")
	if called.Kind == "method" {
		if bad.Position--; bad.Position == 0 {
			c.machine.FailBecause(bad, "calling '%s' on bad self (%s)", bad.Function, bad.Problem)
		}
	}
	c.machine.FailBecause(bad, "bad argument #%d to '%s' (%s)", bad.Position, bad.Function, bad.Problem)
}

func (c call) has(position int) bool { return c.Get(position) != lua.LNil }

func (c call) value(position int) lua.LValue {
	if position > c.GetTop() {
		c.bad(position, "value expected")
	}
	return c.Get(position)
}

func (c call) number(position int) float64 {
	x, ok := c.machine.ToNumber(c.Get(position))
	if !ok {
		c.wrong(position, "number")
	}
	return x
}

// integer cuts off a fraction. It keeps to a range that is safe to add in, on every processor.
func (c call) integer(position int) int {
	const largest = 1 << 53
	x := c.number(position)
	if math.IsNaN(x) {
		return 0
	}
	return int(max(-largest, min(x, largest)))
}

func (c call) integerOr(position, otherwise int) int {
	if !c.has(position) {
		return otherwise
	}
	return c.integer(position)
}

func (c call) text(position int) string {
	text, ok := c.asText(c.Get(position))
	if !ok {
		c.wrong(position, "string")
	}
	return text
}

func (c call) asText(value lua.LValue) (string, bool) {
	if value.Type() == lua.LTNumber {
		c.charge(vm.NumberTextCost)
	}
	return vm.ToText(value)
}

func (c call) textOr(position int, otherwise string) string {
	if !c.has(position) {
		return otherwise
	}
	return c.text(position)
}

func argument[T lua.LValue](c call, position int, wanted string) T {
	value, ok := c.Get(position).(T)
	if !ok {
		c.wrong(position, wanted)
	}
	return value
}

func (c call) table(position int) *lua.LTable { return argument[*lua.LTable](c, position, "table") }

func (c call) callback(position int) *lua.LFunction {
	return argument[*lua.LFunction](c, position, "function")
}
