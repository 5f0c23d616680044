package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"terrarium/runtime/internal/lua/vm"
)

// place is where a value is about to be stored: a variable, or a key of an object.
type place struct {
	variable    string
	object, key int
	opcode      int      // OP_CALL stands for vm.OpStore
	source      ast.Expr // of the object, for error messages
	line        int
}

func (f *function) place(target ast.Expr) place {
	index, ok := target.(*ast.AttrGetExpr)
	if !ok {
		return place{variable: target.(*ast.IdentExpr).Value, line: target.Line()}
	}
	p := f.field(f.register(index.Object), index.Key)
	if p.source = index.Object; p.opcode == lua.OP_CALL && f.leavesNoGap(index) {
		p.opcode = lua.OP_SETTABLE
	}
	return p
}

// leavesNoGap spots the two usual ways to fill a list, which need none of vm.OpStore's care:
// t[#t + 1], and t[i] in a loop that counts i up and does not make t.
func (f *function) leavesNoGap(target *ast.AttrGetExpr) bool {
	table, ok := target.Object.(*ast.IdentExpr)
	if !ok {
		return false
	}
	switch key := target.Key.(type) {
	case *ast.IdentExpr:
		t, i := f.resolve(table.Value), f.resolve(key.Value)
		return i.kind == kindLocal && f.locals[i.index].counts && (t.kind != kindLocal || t.index < i.index)
	case *ast.ArithmeticOpExpr:
		if length, ok := key.Lhs.(*ast.UnaryLenOpExpr); ok && key.Operator == "+" && isNear(key.Rhs) {
			measured, ok := length.Expr.(*ast.IdentExpr)
			return ok && measured.Value == table.Value
		}
	}
	return false
}

// isNear reports whether an expression is a number so small that any gap before it is nothing.
func isNear(e ast.Expr) bool {
	value, _ := literal(e)
	number, ok := value.(lua.LNumber)
	return ok && number <= 8
}

// isEarlyItem is isNear without the numbers that are hashed, which is slow enough to be charged.
func isEarlyItem(key ast.Expr) bool {
	value, _ := literal(key)
	number, _ := value.(lua.LNumber)
	return isNear(key) && number >= 1 && number == lua.LNumber(int(number))
}

func (f *function) field(object int, key ast.Expr) place {
	p := place{object: object, opcode: lua.OP_CALL, line: key.Line()}
	if name, ok := key.(*ast.StringExpr); ok {
		p.opcode, p.key = lua.OP_SETTABLEKS, f.key(name.Value)
		return p
	}
	if isEarlyItem(key) {
		p.opcode = lua.OP_SETTABLE
	}
	p.key = f.operand(key)
	return p
}

// store writes an operand to a place.
func (f *function) store(p place, value int) {
	f.line = p.line
	switch {
	case p.variable != "":
		f.write(p.variable, value)
		return
	case p.opcode == lua.OP_CALL:
		f.operate(vm.OpStore, 0, p.object, p.key, value)
	default:
		f.emit(p.opcode, p.object, p.key, value)
	}
	if p.source != nil {
		f.name(p.source)
	}
}

func (f *function) write(name string, register int) {
	switch v := f.resolve(name); v.kind {
	case kindLocal:
		f.copy(v.index, register)
	case kindUpvalue:
		f.emit(lua.OP_SETUPVAL, register, v.index, 0)
	default:
		f.emit(lua.OP_SETGLOBAL, register, f.global(name), 0)
	}
}

func (f *function) assign(target, value ast.Expr) {
	p := f.place(target)
	if p.variable == "" {
		f.store(p, f.operand(value))
	} else if v := f.resolve(p.variable); v.kind == kindLocal {
		f.evaluate(v.index, value)
	} else {
		f.store(p, f.register(value))
	}
}

// assignMany evaluates every place and value before it stores any.
func (f *function) assignMany(targets, values []ast.Expr) {
	var assigned []int
	for _, target := range targets {
		if name, ok := target.(*ast.IdentExpr); ok && f.resolve(name.Value).kind == kindLocal {
			assigned = append(assigned, f.register(name))
		}
	}
	keep := func(operand *int) { // in i, t[i] = 2, 20 the key is the old i
		if slices.Contains(assigned, *operand) {
			f.setTop(f.top + 1)
			f.copy(f.top-1, *operand)
			*operand = f.top - 1
		}
	}
	places := make([]place, len(targets))
	for i, target := range targets {
		if places[i] = f.place(target); places[i].variable == "" {
			keep(&places[i].object)
			keep(&places[i].key)
		}
	}
	first := f.top
	f.pushExactly(values, len(targets))
	for i, p := range slices.Backward(places) {
		f.store(p, first+i)
	}
}

func (f *function) declaration(s *ast.LocalAssignStmt) {
	// Only `local function f` sees itself. The parser records a last line for that form alone.
	if s.LastLine() > 0 {
		f.declare(s.Names...)
		f.evaluate(f.top-1, s.Exprs[0])
		return
	}
	f.pushExactly(s.Exprs, len(s.Names))
	f.declare(s.Names...)
}

func (f *function) definition(s *ast.FuncDefStmt) {
	if s.Name.Func != nil {
		f.assign(s.Name.Func, s.Func)
		return
	}
	p := place{opcode: lua.OP_SETTABLEKS, source: s.Name.Receiver, line: s.Line()}
	p.object, p.key = f.register(s.Name.Receiver), f.key(s.Name.Method)
	f.setTop(f.top + 1)
	f.closure(f.top-1, s.Func, true)
	f.store(p, f.top-1)
}
