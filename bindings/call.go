package bindings

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// call is one call from Lua into Go. Its readers name the function, the parameter, and what came
// beside what was wanted.
type call struct {
	*lua.LState
	*callee
}

type callee struct {
	env  *Env
	name string
}

// largestWhole is the largest size up to which Lua's numbers hold every whole number.
const largestWhole = 1 << 53

// fail raises an error at the user's line.
func (c call) fail(format string, args ...any) {
	c.RaiseError("%s: %s", c.name, fmt.Sprintf(format, args...))
}

// check raises err, if there is one.
func (c call) check(err error) {
	if err != nil {
		c.fail("%s", err)
	}
}

func (c call) wrong(value lua.LValue, param, wanted string) {
	c.fail("%s should be %s, not %s", param, wanted, describe(value))
}

func (c call) charge(instructions int) { c.env.host.Charge(c.LState, int64(instructions)) }

// give returns one value to Lua.
func (c call) give(value lua.LValue) int {
	c.Push(value)
	return 1
}

func (c call) has(position int) bool { return c.Get(position) != lua.LNil }

func (c call) number(value lua.LValue, param string) float64 {
	number, ok := value.(lua.LNumber)
	if !ok {
		c.wrong(value, param, "a number")
	}
	return float64(number)
}

func (c call) whole(value lua.LValue, param string) int {
	number, ok := value.(lua.LNumber)
	if ok && math.Abs(float64(number)) > largestWhole {
		c.fail("%s is too large: %s", param, describe(value))
	}
	if !ok || lua.LNumber(int(number)) != number {
		c.wrong(value, param, "a whole number")
	}
	return int(number)
}

func (c call) text(value lua.LValue, param string) string {
	text, ok := value.(lua.LString)
	if !ok {
		c.wrong(value, param, "text in quotes")
	}
	return string(text)
}

func (c call) table(value lua.LValue, param string) *lua.LTable {
	table, ok := value.(*lua.LTable)
	if !ok {
		c.wrong(value, param, "a table such as { ... }")
	}
	return table
}

func (c call) callback(value lua.LValue, param string) *lua.LFunction {
	function, ok := value.(*lua.LFunction)
	if !ok {
		c.wrong(value, param, "a function")
	}
	return function
}

// options reads a table of named settings, which may be left out, and refuses unknown names.
func (c call) options(value lua.LValue, names ...string) *lua.LTable {
	if value == lua.LNil {
		return c.NewTable()
	}
	table, ok := value.(*lua.LTable)
	if !ok {
		c.wrong(value, "the argument", fmt.Sprintf("a table such as { %s = ... }", names[0]))
	}
	for key, _ := table.Next(lua.LNil); key != lua.LNil; key, _ = table.Next(key) {
		if !slices.Contains(names, key.String()) {
			c.fail("there is no setting %s; the settings are %s", describe(key), strings.Join(names, ", "))
		}
	}
	return table
}

// unwrap returns the Go value inside a userdata.
func unwrap[T any](value lua.LValue) (inside T, ok bool) {
	if data, isData := value.(*lua.LUserData); isData {
		inside, ok = data.Value.(T)
	}
	return inside, ok
}

// receiver reads the self of a method; example names a variable that could hold one.
func receiver[T any](c call, example string) T {
	self, ok := unwrap[T](c.Get(1))
	if !ok {
		c.failWithoutSelf(example)
	}
	return self
}

func (c call) failWithoutSelf(example string) {
	c.RaiseError("%s is a method, but its self is %s. Call it with a colon: %s:%[1]s(...)", c.method(), describe(c.Get(1)), example)
}

func (c call) method() string {
	_, method, _ := strings.Cut(c.name, ":")
	return method
}

// describe names a value in an error, without running any script.
func describe(value lua.LValue) string {
	const longest = 40
	switch v := value.(type) {
	case lua.LString:
		if len(v) > longest {
			v = v[:longest] + "..."
		}
		return strconv.Quote(string(v))
	case lua.LNumber:
		return strconv.FormatFloat(float64(v), 'g', 14, 64)
	case *lua.LUserData:
		if meta, ok := v.Metatable.(*lua.LTable); ok && meta.RawGetString("__name") != lua.LNil {
			return withArticle(meta.RawGetString("__name").String())
		}
		return "an object"
	case location:
		return "the Location " + v.String()
	case *lua.LTable, *lua.LFunction, *lua.LState:
		return withArticle(value.Type().String())
	}
	return value.String()
}

func withArticle(noun string) string {
	if strings.ContainsAny(noun[:1], "AEIOUaeiou") {
		return "an " + noun
	}
	return "a " + noun
}
