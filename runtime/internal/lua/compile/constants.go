package compile

import (
	"math"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

const maxNames = 4000

// pool holds a function's constants. Those that instructions use in place come first, since only
// the first 256 can be; those that are only ever loaded follow.
type pool struct {
	direct, loaded constants
	loads          []int // the instructions that index loaded
}

type constants struct {
	values []lua.LValue
	index  map[any]int
}

// add returns the index of a constant, unless it would reach limit.
func (c *constants) add(value lua.LValue, limit int) (int, bool) {
	var key any = value
	if number, ok := value.(lua.LNumber); ok {
		key = math.Float64bits(float64(number)) // 0 and -0 are equal, but print differently
	}
	index, known := c.index[key]
	if !known {
		if index = len(c.values); index >= limit {
			return 0, false
		}
		if c.index == nil {
			c.index = map[any]int{}
		}
		c.index[key], c.values = index, append(c.values, value)
	}
	return index, index < limit
}

func (f *function) load(target int, value lua.LValue) {
	index, ok := f.pool.loaded.add(value, vm.MaxBx-maxNames)
	if !ok {
		f.refuse("", "this function has too many constants: split it up")
	}
	f.pool.loads = append(f.pool.loads, f.emit(lua.OP_LOADK, target, index, 0))
}

// constant returns an operand for a value, taking a register if it must.
func (f *function) constant(value lua.LValue) int {
	if text, ok := value.(lua.LString); ok {
		value = f.shared(text)
	}
	if index, ok := f.pool.direct.add(value, vm.Constant); ok {
		return index | vm.Constant
	}
	f.load(f.top, value)
	f.setTop(f.top + 1)
	return f.top - 1
}

// shared gives a text one address throughout a script, by which the fields of actors know it at once.
func (f *function) shared(text lua.LString) lua.LValue {
	for f.parent != nil {
		f = f.parent
	}
	if f.texts == nil {
		f.texts = map[lua.LString]lua.LValue{}
	}
	if f.texts[text] == nil {
		f.texts[text] = text
	}
	return f.texts[text]
}

// key returns an operand for the name of a field or method.
func (f *function) key(name string) int { return f.constant(lua.LString(name)) }

func (f *function) global(name string) int {
	index, ok := f.pool.direct.add(lua.LString(name), maxNames)
	if !ok {
		f.refuse("", "this function uses too many global names: keep them in a table")
	}
	return index
}

// link completes the prototype.
func (f *function) link() *lua.FunctionProto {
	p := f.proto
	for _, at := range f.pool.loads {
		p.Code[at] += uint32(len(f.pool.direct.values))
	}
	sites := f.sites
	p.Constants = slices.Concat(f.pool.direct.values, f.pool.loaded.values, []lua.LValue{&sites})
	names := make([]string, len(f.pool.direct.values))
	for i, value := range f.pool.direct.values {
		name, _ := value.(lua.LString)
		names[i] = string(name)
	}
	*(*[]string)(reflect.ValueOf(p).Elem().Field(namesField).Addr().UnsafePointer()) = names
	return p
}

// namesField is where a prototype privately repeats its constants as Go strings, for the machine to
// name fields and globals by. A release of gopher-lua that changes it fails at start-up.
var namesField = func() int {
	field, _ := reflect.TypeFor[lua.FunctionProto]().FieldByName("stringConstants")
	if field.Type != reflect.TypeFor[[]string]() {
		panic("gopher-lua's FunctionProto has no stringConstants []string")
	}
	return field.Index[0]
}()

// literal returns the value of a string, or of a number with or without a minus sign.
func literal(e *syntax.Node) (lua.LValue, bool) {
	if e.Is(syntax.String) {
		return lua.LString(e.Text), true
	}
	number, ok := e.Number()
	return lua.LNumber(number), ok
}
