package library

import lua "github.com/yuin/gopher-lua"

var coroutineFunctions = []entry{
	{"create", func(c call) int { return c.give(c.newCoroutine()) }},
	{"resume", resume},
	{"running", running},
	{"status", func(c call) int { return c.giveText(c.machine.Status(c.coroutine(1))) }},
	{"wrap", wrap},
}

func (c call) newCoroutine() *lua.LState {
	body, ok := c.Get(1).(*lua.LFunction)
	if !ok {
		c.bad(1, "Lua function expected")
	}
	return c.machine.NewCoroutine(c.LState, body)
}

func (c call) coroutine(position int) *lua.LState {
	thread, ok := c.Get(position).(*lua.LState)
	if !ok {
		c.bad(position, "coroutine expected")
	}
	return thread
}

func resume(c call) int {
	c.coroutine(1)
	if failure := c.catch(c.machine.Resume(c.LState)); failure != nil {
		return c.give(lua.LFalse, failure.Value)
	}
	c.Replace(1, lua.LTrue)
	return c.GetTop()
}

func running(c call) int {
	if c.LState == c.machine.Main() || c.machine.IsTask(c.LState) {
		return c.give(lua.LNil)
	}
	return c.give(c.LState)
}

func wrap(c call) int {
	thread := c.newCoroutine()
	return c.give(keeping(thread, c.function(func(c call) int {
		c.Insert(thread, 1)
		if failure := c.machine.Resume(c.LState); failure != nil {
			c.machine.Propagate(failure)
		}
		return c.GetTop() - 1
	})))
}

// keeping puts a Go function's state in an upvalue, where a rewind can find it.
func keeping(state lua.LValue, function *lua.LFunction) *lua.LFunction {
	function.Upvalues = []*lua.Upvalue{{}}
	function.Upvalues[0].SetValue(state)
	return function
}
