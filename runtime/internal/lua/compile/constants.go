package compile

import (
	"math"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"terrarium/runtime/internal/lua/number"
	"terrarium/runtime/internal/lua/vm"
)

const maxNames = 4000

// pool holds a function's constants. Those that instructions use in place come first, since only
// the first 256 can be; those that are only ever loaded follow.
type pool struct {
	direct, loaded constants
	loads          []int // the instructions that index loaded
	named          int   // how many of direct the machine must also know as Go strings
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
		refuse(f.line, "this function has too many constants: split it up")
	}
	f.pool.loads = append(f.pool.loads, f.emit(lua.OP_LOADK, target, index, 0))
}

// constant returns an operand for a value, taking a register if it must.
func (f *function) constant(value lua.LValue) int {
	if index, ok := f.pool.direct.add(value, vm.Constant); ok {
		return index | vm.Constant
	}
	f.load(f.top, value)
	f.setTop(f.top + 1)
	return f.top - 1
}

// key returns an operand for the name of a field or method.
func (f *function) key(name string) int {
	operand := f.constant(lua.LString(name))
	if operand&vm.Constant != 0 {
		f.pool.named = max(f.pool.named, operand&^vm.Constant+1)
	}
	return operand
}

func (f *function) global(name string) int {
	index, ok := f.pool.direct.add(lua.LString(name), maxNames)
	if !ok {
		refuse(f.line, "this function uses too many global names: keep them in a table")
	}
	f.pool.named = max(f.pool.named, index+1)
	return index
}

// link completes the prototype.
func (f *function) link() *lua.FunctionProto {
	p := f.proto
	for _, at := range f.pool.loads {
		p.Code[at] += uint32(len(f.pool.direct.values))
	}
	sites := f.sites
	linked := knowing(f.pool.direct.values[:f.pool.named])
	linked.Constants = slices.Concat(f.pool.direct.values, f.pool.loaded.values, []lua.LValue{&sites})
	linked.SourceName, linked.LineDefined, linked.LastLineDefined = p.SourceName, p.LineDefined, p.LastLineDefined
	linked.NumUpvalues, linked.NumParameters, linked.NumUsedRegisters = p.NumUpvalues, p.NumParameters, p.NumUsedRegisters
	linked.IsVarArg, linked.Code, linked.FunctionPrototypes = p.IsVarArg, p.Code, p.FunctionPrototypes
	linked.DbgSourcePositions, linked.DbgLocals = p.DbgSourcePositions, p.DbgLocals
	linked.DbgUpvalues, linked.DbgCalls = p.DbgUpvalues, p.DbgCalls
	return linked
}

// knowing returns a prototype whose private table of names matches the constants. Only lua.Compile
// can fill that table, so it is given a program that mentions each of them in turn.
func knowing(values []lua.LValue) *lua.FunctionProto {
	if len(values) == 0 {
		return &lua.FunctionProto{}
	}
	program := make([]ast.Stmt, len(values))
	scratch := &ast.IdentExpr{Value: "scratch"}
	for i, value := range values {
		var mention ast.Expr = &ast.NumberExpr{Value: strconv.Itoa(i)}
		if text, ok := value.(lua.LString); ok {
			mention = &ast.StringExpr{Value: string(text)}
		}
		program[i] = &ast.AssignStmt{Lhs: []ast.Expr{scratch}, Rhs: []ast.Expr{mention}}
	}
	proto, err := lua.Compile(slices.Insert(program, 0, ast.Stmt(&ast.LocalAssignStmt{Names: []string{scratch.Value}})), "")
	if err != nil {
		panic(err)
	}
	return proto
}

// literal returns the value of a string, or of a number with or without a minus sign.
func literal(expression ast.Expr) (lua.LValue, bool) {
	switch e := expression.(type) {
	case *ast.StringExpr:
		return lua.LString(e.Value), true
	case *ast.NumberExpr:
		number, ok := number.Parse(e.Value)
		if !ok {
			refuse(e.Line(), "malformed number near %q", e.Value)
		}
		return lua.LNumber(number), true
	case *ast.UnaryMinusOpExpr:
		if digits, ok := e.Expr.(*ast.NumberExpr); ok {
			number, _ := literal(digits)
			return -number.(lua.LNumber), true
		}
	}
	return nil, false
}
