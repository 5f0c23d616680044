package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"terrarium/runtime/internal/lua/vm"
)

// all stands for a number of values that is known only when the code runs. Instructions hold a
// count plus one, so it becomes their 0.
const all = -1

// isOpen reports whether an expression at the end of a list gives all its values.
func isOpen(expression ast.Expr) bool {
	switch e := expression.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// spread puts the values of a call or of ... in the free registers, without taking those.
func (f *function) spread(expression ast.Expr, count int) {
	if call, ok := expression.(*ast.FuncCallExpr); ok {
		f.call(lua.OP_CALL, call, count)
		return
	}
	f.line = expression.Line()
	if f.proto.IsVarArg == 0 {
		refuse(f.line, "cannot use '...' outside a vararg function")
	}
	f.proto.IsVarArg &^= lua.VarArgNeedsArg
	f.emit(lua.OP_VARARG, f.top, count+1, 0)
}

// pushAll evaluates a list into new registers, and returns the number of values, or all.
func (f *function) pushAll(list []ast.Expr) int {
	for i, e := range list {
		if i == len(list)-1 && isOpen(e) {
			f.spread(e, all)
			return all
		}
		f.push(e)
	}
	return len(list)
}

// pushExactly evaluates a list into count new registers, dropping values or adding nils.
func (f *function) pushExactly(list []ast.Expr, count int) {
	end := f.top + count
	for i, e := range list {
		if i == len(list)-1 && isOpen(e) && f.top < end {
			f.spread(e, end-f.top)
			f.setTop(end)
		} else {
			f.push(e)
		}
	}
	if missing := f.top; missing < end {
		f.setTop(end)
		f.emit(lua.OP_LOADNIL, missing, end-1, 0)
	}
	f.setTop(end)
}

func (f *function) call(opcode int, e *ast.FuncCallExpr, results int) {
	base := f.top
	if e.Func != nil {
		f.push(e.Func)
	} else {
		f.emit(lua.OP_SELF, base, f.register(e.Receiver), f.key(e.Method))
		f.name(e.Receiver)
		f.setTop(base + 2)
	}
	line, arguments := f.line, all
	if f.pushAll(e.Args) != all {
		arguments = f.top - base - 1
	}
	f.line = line
	f.emit(opcode, base, arguments+1, results+1)
	if e.Func != nil {
		f.name(e.Func)
	} else {
		f.site(vm.Operand{Kind: "method", Name: e.Method, Line: line})
	}
	if name := f.sites[len(f.sites)-1].Operands[0].Name; name != "" {
		f.proto.DbgCalls = append(f.proto.DbgCalls, lua.DbgCall{Name: name, Pc: f.here() - 1})
	}
	f.setTop(base)
}

// constructor builds a table in the first free register. Its list items are stored in batches.
func (f *function) constructor(e *ast.TableExpr) {
	table, items, fields := f.top, 0, 0
	for _, field := range e.Fields {
		if field.Key == nil {
			items++
		} else if _, isName := field.Key.(*ast.StringExpr); isName {
			fields++
		}
	}
	f.setTop(table + 1)
	sizes := []int{f.constant(lua.LNumber(items)), 0}
	f.setTop(table + 2)
	sizes[1] = f.constant(lua.LNumber(fields))
	f.setTop(table)
	f.operate(vm.OpNewTable, 1, sizes...)
	f.setTop(table + 1)

	batch := 1
	for i, field := range e.Fields {
		if field.Key != nil {
			free := f.top
			f.store(f.field(table, field.Key), f.operand(field.Value))
			f.setTop(free)
		} else if i == len(e.Fields)-1 && isOpen(field.Value) {
			f.spread(field.Value, all)
			f.storeBatch(table, batch, 0)
		} else if f.push(field.Value)-table == lua.FieldsPerFlush {
			f.storeBatch(table, batch, lua.FieldsPerFlush)
			batch++
		}
	}
	if pending := f.top - table - 1; pending > 0 {
		f.storeBatch(table, batch, pending)
	}
	f.setTop(table)
}

// storeBatch stores count items from the registers above a table's; 0 is all of them.
func (f *function) storeBatch(table, batch, count int) {
	const largestC = 511
	if batch <= largestC {
		f.emit(lua.OP_SETLIST, table, count, batch)
	} else {
		f.emit(lua.OP_SETLIST, table, count, 0)
		f.word(uint32(batch))
	}
	f.setTop(table + 1)
}
