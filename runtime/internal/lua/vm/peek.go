package vm

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// This file reads, and never writes, the few facts that gopher-lua keeps private. A release that
// renames one of them fails at start-up, and so in every test.
var (
	tableArray   = field(reflect.TypeFor[lua.LTable](), "array")
	tableKeys    = field(reflect.TypeFor[lua.LTable](), "keys")
	tableDict    = field(reflect.TypeFor[lua.LTable](), "dict")
	tableStrings = field(reflect.TypeFor[lua.LTable](), "strdict")

	stateFrame     = field(reflect.TypeFor[lua.LState](), "currentFrame")
	frameType      = reflect.TypeFor[lua.LState]().Field(stateFrame).Type.Elem()
	frameIndex     = field(frameType, "Idx")
	frameFunction  = field(frameType, "Fn")
	frameParent    = field(frameType, "Parent")
	framePc        = field(frameType, "Pc")
	frameBase      = field(frameType, "LocalBase")
	frameArguments = field(frameType, "NArgs")
	frameTailCalls = field(frameType, "TailCall")
)

func field(owner reflect.Type, name string) int {
	found, ok := owner.FieldByName(name)
	if !ok {
		panic("gopher-lua's " + owner.Name() + " has no field " + name)
	}
	return found.Index[0]
}

// slots returns the size of a table's list part, counting its nils.
func slots(t *lua.LTable) int { return reflect.ValueOf(t).Elem().Field(tableArray).Len() }

// keys returns how many keys a table has ever had outside its list part.
func keys(t *lua.LTable) int { return reflect.ValueOf(t).Elem().Field(tableKeys).Len() }

// deadKeys returns how many cleared keys a table still remembers.
func deadKeys(t *lua.LTable) int {
	v := reflect.ValueOf(t).Elem()
	return keys(t) - v.Field(tableDict).Len() - v.Field(tableStrings).Len()
}

// activation is one call in progress.
type activation struct {
	stack *lua.LState
	frame reflect.Value
	level int // as LState.GetStack counts
}

func innermost(L *lua.LState) activation {
	return activation{stack: L, frame: reflect.ValueOf(L).Elem().Field(stateFrame).Elem()}
}

func (a activation) exists() bool { return a.frame.IsValid() }

func (a activation) caller() activation {
	return activation{a.stack, a.frame.Field(frameParent).Elem(), a.level + 1 + a.tailCalls()}
}

func (a activation) function() *lua.LFunction {
	return (*lua.LFunction)(a.frame.Field(frameFunction).UnsafePointer())
}

// pc is the index of the instruction being run.
func (a activation) pc() int { return max(0, int(a.frame.Field(framePc).Int())-1) }

// base is how many registers of the stack lie below this call's own.
func (a activation) base() int { return int(a.frame.Field(frameBase).Int()) }

func (a activation) arguments() int { return int(a.frame.Field(frameArguments).Int()) }

func (a activation) tailCalls() int { return int(a.frame.Field(frameTailCalls).Int()) }

// depth returns the number of calls in progress on a stack.
func depth(L *lua.LState) int {
	if a := innermost(L); a.exists() {
		return int(a.frame.Field(frameIndex).Int()) + 1
	}
	return 0
}
