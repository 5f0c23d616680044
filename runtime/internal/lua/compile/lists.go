package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

// all stands for a number of values that is known only when the code runs. Instructions hold a
// count plus one, so it becomes their 0.
const all = -1

// isOpen reports whether an expression at the end of a list gives all its values.
func isOpen(e *syntax.Node) bool { return e.IsCall() || e.Is(syntax.Varargs) }

// spread puts the values of a call or of ... in the free registers, without taking those.
func (f *function) spread(expression *syntax.Node, count int) {
	if expression.IsCall() {
		f.call(lua.OP_CALL, expression, count)
		return
	}
	f.line = expression.Line
	f.proto.IsVarArg &^= lua.VarArgNeedsArg
	f.emit(lua.OP_VARARG, f.top, count+1, 0)
}

// pushAll evaluates a list into new registers, and returns the number of values, or all.
func (f *function) pushAll(list []*syntax.Node) int {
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
func (f *function) pushExactly(list []*syntax.Node, count int) {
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

func (f *function) call(opcode int, e *syntax.Node, results int) {
	base := f.top
	if e.Is(syntax.Call) {
		f.push(e.Left)
	} else {
		f.emit(lua.OP_SELF, base, f.register(e.Left), f.key(e.Text))
		f.name(e.Left)
		f.setTop(base + 2)
	}
	line, arguments := f.line, all
	if last := len(e.List) - 1; last >= 0 && isPlainRecord(e.List[last]) {
		for _, earlier := range e.List[:last] {
			f.push(earlier)
		}
		f.line = e.List[last].Line
		f.build(e.List[last], vm.OpNewArgument, f.top-base, len(e.List[last].List))
		f.setTop(f.top + 1)
		arguments = f.top - base - 1
	} else if f.pushAll(e.List) != all {
		arguments = f.top - base - 1
	}
	f.line = line
	f.emit(opcode, base, arguments+1, results+1)
	if e.Is(syntax.Call) {
		f.name(e.Left)
	} else {
		f.site(vm.Operand{Kind: "method", Name: e.Text, Line: line})
	}
	if name := f.sites[len(f.sites)-1].Operands[0].Name; name != "" {
		f.proto.DbgCalls = append(f.proto.DbgCalls, lua.DbgCall{Name: name, Pc: f.here() - 1})
	}
	f.setTop(base)
}

// isPlainRecord reports whether an expression is a table of named fields whose values take no call.
func isPlainRecord(e *syntax.Node) bool {
	return e.Is(syntax.Table) && len(e.List) > 0 && !slices.ContainsFunc(e.List, func(field *syntax.Node) bool {
		return !field.Is(syntax.Pair) || !field.Key().Is(syntax.String) ||
			field.Right.Find(func(n *syntax.Node) bool { return n.IsCall() || n.Is(syntax.Table, syntax.Function) }) != nil
	})
}

// constructor builds a table in the first free register.
func (f *function) constructor(e *syntax.Node) {
	items, fields := 0, 0
	for _, field := range e.List {
		if !field.Is(syntax.Pair) {
			items++
		} else if field.Key().Is(syntax.String) {
			fields++
		}
	}
	f.build(e, vm.OpNewTable, items, fields)
}

// build has an operator make a table from two numbers, and fills it. List items are stored in batches.
func (f *function) build(e *syntax.Node, operator *lua.LFunction, first, second int) {
	table := f.top
	f.setTop(table + 1)
	sizes := []int{f.constant(lua.LNumber(first)), 0}
	f.setTop(table + 2)
	sizes[1] = f.constant(lua.LNumber(second))
	f.setTop(table)
	f.operate(operator, 1, sizes...)
	f.setTop(table + 1)

	batch := 1
	for i, field := range e.List {
		if field.Is(syntax.Pair) {
			free := f.top
			f.store(f.field(table, field.Key()), f.operand(field.Right))
			f.setTop(free)
		} else if i == len(e.List)-1 && isOpen(field) {
			f.spread(field, all)
			f.storeBatch(table, batch, 0)
		} else if f.push(field)-table == lua.FieldsPerFlush {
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
