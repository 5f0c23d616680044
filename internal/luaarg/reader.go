// Package luaarg reads the arguments of a call from Lua into Go, and describes values in errors.
package luaarg

import (
	"fmt"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
)

// Reader is one call from Lua into Go. Its errors name the function, the parameter, and what came
// beside what was wanted.
type Reader struct {
	*lua.LState
	Name string // such as "World:add"
}

// LargestWhole is the largest size up to which Lua's numbers hold every whole number.
const LargestWhole = 1 << 53

// Fail raises an error at the user's line.
func (r Reader) Fail(format string, args ...any) {
	cause.Raise(r.LState, cause.Refused{Function: r.Name}, "%s: %s", r.Name, fmt.Sprintf(format, args...))
}

// Check raises err, if there is one.
func (r Reader) Check(err error) {
	if err != nil {
		r.Fail("%s", err)
	}
}

// Wrong refuses the value of a parameter.
func (r Reader) Wrong(value lua.LValue, param, wanted string) {
	r.WrongKind(cause.Other, value, param, wanted)
}

// WrongKind is Wrong for a kind of parameter that has advice of its own.
func (r Reader) WrongKind(kind cause.Wanted, value lua.LValue, param, wanted string) {
	why := cause.Refused{Function: r.Name, Got: value, Wanted: kind}
	cause.Raise(r.LState, why, "%s: %s should be %s, not %s", r.Name, param, wanted, Describe(value))
}

// FailWithoutSelf refuses a method that was called with a dot; example names a variable that could
// hold its self.
func (r Reader) FailWithoutSelf(example string) {
	cause.Raise(r.LState, cause.NoSelf{Method: r.Method()},
		"%s is a method, but its self is %s. Call it with a colon: %s:%[1]s(...)", r.Method(), Describe(r.Get(1)), example)
}

// Method is the part of the name after the colon.
func (r Reader) Method() string {
	_, method, _ := strings.Cut(r.Name, ":")
	return method
}

// Give returns one value to Lua.
func (r Reader) Give(value lua.LValue) int {
	r.Push(value)
	return 1
}

// Has reports whether an argument was given, and is not nil.
func (r Reader) Has(position int) bool { return r.Get(position) != lua.LNil }

// As reads a value of one Go type.
func As[T lua.LValue](r Reader, value lua.LValue, param, wanted string) T {
	typed, ok := value.(T)
	if !ok {
		r.Wrong(value, param, wanted)
	}
	return typed
}

// Unwrap returns the Go value inside a userdata.
func Unwrap[T any](value lua.LValue) (inside T, ok bool) {
	if data, isData := value.(*lua.LUserData); isData {
		inside, ok = data.Value.(T)
	}
	return inside, ok
}

func (r Reader) Number(value lua.LValue, param string) float64 {
	return float64(As[lua.LNumber](r, value, param, "a number"))
}

func (r Reader) Text(value lua.LValue, param string) string {
	return string(As[lua.LString](r, value, param, "text in quotes"))
}

func (r Reader) Table(value lua.LValue, param string) *lua.LTable {
	return As[*lua.LTable](r, value, param, "a table such as { ... }")
}

func (r Reader) Callback(value lua.LValue, param string) *lua.LFunction {
	return As[*lua.LFunction](r, value, param, "a function")
}

func (r Reader) Whole(value lua.LValue, param string) int {
	number, ok := value.(lua.LNumber)
	if !ok || lua.LNumber(int(number)) != number || math.Abs(float64(number)) > LargestWhole {
		r.refuseWhole(value, param)
	}
	return int(number)
}

func (r Reader) refuseWhole(value lua.LValue, param string) {
	if number, _ := value.(lua.LNumber); math.Abs(float64(number)) > LargestWhole {
		r.Fail("%s is too large: %s", param, Describe(value))
	}
	r.WrongKind(cause.WholeNumber, value, param, "a whole number")
}

// Amount reads a whole number from least to most, or gives usual if it is left out.
func (r Reader) Amount(value lua.LValue, param string, usual, least, most int) int {
	if value == lua.LNil {
		return usual
	}
	amount := r.Whole(value, param)
	if amount < least || amount > most {
		r.Wrong(value, param, fmt.Sprintf("from %d to %d", least, most))
	}
	return amount
}

// Settings reads a table of named settings, which may be left out, and refuses unknown names.
func (r Reader) Settings(value lua.LValue, names ...string) *lua.LTable {
	if value == lua.LNil {
		return r.NewTable()
	}
	table, ok := value.(*lua.LTable)
	if !ok {
		r.Wrong(value, "the argument", fmt.Sprintf("a table such as { %s = ... }", names[0]))
	}
	for key, _ := table.Next(lua.LNil); key != lua.LNil; key, _ = table.Next(key) {
		if !slices.Contains(names, key.String()) {
			r.Fail("there is no setting %s; the settings are %s", Describe(key), strings.Join(names, ", "))
		}
	}
	return table
}

// WholeSetting reads a setting that is a whole number, or gives usual if it is left out.
func (r Reader) WholeSetting(settings *lua.LTable, name string, usual int) int {
	if value := settings.RawGetString(name); value != lua.LNil {
		return r.Whole(value, name)
	}
	return usual
}

// FlagSetting reads a setting that is true or false, or gives usual if it is left out.
func (r Reader) FlagSetting(settings *lua.LTable, name string, usual bool) bool {
	if value := settings.RawGetString(name); value != lua.LNil {
		return bool(As[lua.LBool](r, value, name, "true or false"))
	}
	return usual
}
