package vm

import (
	"fmt"
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// gopher-lua offers no way to copy a table with the order of its keys, or a coroutine at all. These
// types have the layout of its private ones, so that copies can read and write them. A release that
// changes a layout fails at start-up.

type tableMirror struct {
	Metatable lua.LValue
	array     []lua.LValue
	dict      map[lua.LValue]lua.LValue
	strdict   map[string]lua.LValue
	keys      []lua.LValue
	k2i       map[lua.LValue]int
}

type threadMirror struct {
	G            *lua.Global
	Parent       *lua.LState
	Env          *lua.LTable
	Panic        func(*lua.LState)
	Dead         bool
	Options      lua.Options
	stop         int32
	reg          *registersMirror
	stack        struct{ kind, frames unsafe.Pointer } // an interface
	alloc        unsafe.Pointer
	currentFrame *frameMirror
	wrapped      bool
	uvcache      *upvalueMirror
}

type registersMirror struct {
	array []lua.LValue
	top   int
}

type upvalueMirror struct {
	next   *upvalueMirror
	reg    *registersMirror
	index  int
	value  lua.LValue
	closed bool
}

type frameMirror struct {
	Idx                                                    int
	Fn                                                     *lua.LFunction
	Parent                                                 *frameMirror
	Pc, Base, LocalBase, ReturnBase, NArgs, NRet, TailCall int
}

type framesMirror struct {
	segments []*[lua.FramesPerSegment]frameMirror
	segIdx   uint16
	segSp    uint8
}

func (f *framesMirror) at(i int) *frameMirror {
	return &f.segments[i/lua.FramesPerSegment][i%lua.FramesPerSegment]
}

func mirrorTable(t *lua.LTable) *tableMirror      { return (*tableMirror)(unsafe.Pointer(t)) }
func mirrorThread(L *lua.LState) *threadMirror    { return (*threadMirror)(unsafe.Pointer(L)) }
func mirrorUpvalue(u *lua.Upvalue) *upvalueMirror { return (*upvalueMirror)(unsafe.Pointer(u)) }

func init() {
	thread := reflect.ValueOf(lua.NewState(stackOptions)).Elem()
	checkMirror[tableMirror](reflect.TypeFor[lua.LTable]())
	checkMirror[upvalueMirror](reflect.TypeFor[lua.Upvalue]())
	checkMirror[threadMirror](thread.Type())
	checkMirror[registersMirror](thread.FieldByName("reg").Type().Elem())
	checkMirror[frameMirror](thread.FieldByName("currentFrame").Type().Elem())
	checkMirror[framesMirror](thread.FieldByName("stack").Elem().Type().Elem())
}

func checkMirror[Mirror any](original reflect.Type) {
	for ours := range reflect.TypeFor[Mirror]().Fields() {
		if theirs, _ := original.FieldByName(ours.Name); theirs.Type == nil || theirs.Offset != ours.Offset || theirs.Type.Size() != ours.Type.Size() {
			panic(fmt.Sprintf("gopher-lua's %s has changed its field %s", original.Name(), ours.Name))
		}
	}
}
