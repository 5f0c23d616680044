package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

const (
	maxLocals    = 200
	maxUpvalues  = 60
	maxRegisters = 250

	fewerLocals = "Keep some of them in a table, or split the function."
)

// function is a function being compiled. Its locals hold the first registers, in order, and
// temporary values are stacked above them.
type function struct {
	proto  *lua.FunctionProto
	parent *function
	pool   pool
	texts  map[lua.LString]lua.LValue // of the outermost function only
	sites  vm.Sites
	marking

	locals   []*local
	upvalues []variable // as the parent sees them
	top      int        // the first free register
	loop     *loop
	gotos    []jumpToLabel
	labels   map[*syntax.Variable]int
	line     int // of the instructions being written
	moves    struct{ start, end int }
}

type local struct {
	*lua.DbgLocalInfo
	captured bool
}

// variable is what a name stands for.
type variable struct {
	kind  string
	index int
}

const (
	kindLocal   = "local"
	kindUpvalue = "upvalue"
	kindGlobal  = "global"
)

func newFunction(source string, parent *function) *function {
	return &function{proto: &lua.FunctionProto{SourceName: source}, parent: parent, labels: map[*syntax.Variable]int{}}
}

func (f *function) body(source *syntax.Node) *lua.FunctionProto {
	f.line = source.Line
	if f.parent != nil {
		f.proto.LineDefined, f.proto.LastLineDefined = source.Line, source.LastLine
	}
	f.declareAll(source.Targets)
	f.proto.NumParameters = uint8(len(f.locals))
	if source.Variadic {
		f.proto.IsVarArg = lua.VarArgIsVarArg
		if f.parent != nil { // as in Lua 5.1, a function that never uses ... finds them in arg
			f.declare("arg")
			if source.Find(func(n *syntax.Node) bool { return n.Is(syntax.Name) && n.Text == "arg" }) != nil {
				f.proto.IsVarArg |= lua.VarArgHasArg | lua.VarArgNeedsArg
			}
		}
	}
	// A call clears this many registers, and the rest are made as they are written. The extra one is
	// for a tail call, which loses the last.
	f.proto.NumUsedRegisters = uint8(len(f.locals) + 1)
	f.statements(source.Body)
	f.line = max(f.line, f.proto.LastLineDefined)
	f.emit(lua.OP_RETURN, 0, 1, 0)
	for _, jump := range f.gotos {
		f.aim(jump.jumps, f.labels[jump.label])
	}
	f.forget(0)
	f.proto.NumUpvalues = uint8(len(f.upvalues))
	return f.link()
}

// setTop frees or takes temporary registers.
func (f *function) setTop(top int) {
	if top > maxRegisters {
		f.refuse("", "this statement holds more than %d values at once: split it up", maxRegisters)
	}
	f.top = top
}

// declare gives names to the registers after the last local.
func (f *function) declare(names ...string) {
	for _, name := range names {
		if len(f.locals) == maxLocals {
			f.refuse(fewerLocals, "too many local variables: a function may have %d", maxLocals)
		}
		info := &lua.DbgLocalInfo{Name: name, StartPc: f.here() - 1} // LocalName wants the one before
		f.proto.DbgLocals = append(f.proto.DbgLocals, info)
		f.locals = append(f.locals, &local{DbgLocalInfo: info})
	}
	f.setTop(len(f.locals))
}

func (f *function) declareAll(names []*syntax.Node) {
	for _, name := range names {
		f.declare(name.Text)
	}
}

// forget ends the scope of the locals from a register on.
func (f *function) forget(from int) {
	for _, l := range f.locals[from:] {
		l.EndPc = f.here()
	}
	f.locals = f.locals[:from]
	f.setTop(from)
}

func (f *function) anyCaptured(from int) bool {
	return slices.ContainsFunc(f.locals[from:], func(l *local) bool { return l.captured })
}

// release lets closures keep the locals from a register on, before the registers are used again.
func (f *function) release(from int) {
	if f.anyCaptured(from) {
		f.emit(lua.OP_CLOSE, from, 0, 0)
	}
}

func (f *function) resolve(name string) variable {
	for register, l := range slices.Backward(f.locals) {
		if l.Name == name {
			return variable{kindLocal, register}
		}
	}
	if index := slices.Index(f.proto.DbgUpvalues, name); index >= 0 {
		return variable{kindUpvalue, index}
	}
	if f.parent == nil {
		return variable{kind: kindGlobal}
	}
	outer := f.parent.resolve(name)
	switch {
	case outer.kind == kindGlobal:
		return outer
	case len(f.upvalues) == maxUpvalues:
		f.refuse(fewerLocals, "a function may use at most %d local variables from outside itself", maxUpvalues)
	case outer.kind == kindLocal:
		f.parent.locals[outer.index].captured = true
	}
	f.upvalues = append(f.upvalues, outer)
	f.proto.DbgUpvalues = append(f.proto.DbgUpvalues, name)
	return variable{kindUpvalue, len(f.upvalues) - 1}
}

func (f *function) closure(target int, source *syntax.Node) {
	inner := newFunction(f.proto.SourceName, f)
	inner.marks = f.marks
	f.proto.FunctionPrototypes = append(f.proto.FunctionPrototypes, inner.body(source))
	f.line = source.Line
	f.emit(lua.OP_CLOSURE, target, len(f.proto.FunctionPrototypes)-1, 0)
	for _, outer := range inner.upvalues {
		if outer.kind == kindLocal {
			f.emit(lua.OP_MOVE, 0, outer.index, 0)
		} else {
			f.emit(lua.OP_GETUPVAL, 0, outer.index, 0)
		}
	}
	for range 2 + len(inner.upvalues)/2 { // making a closure is slow, and this is how it pays
		f.emit(lua.OP_NOP, 0, 0, 0)
	}
}
