package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

// place is where a value is about to be stored: a variable, or a key of an object.
type place struct {
	variable    string
	object, key int
	opcode      int          // OP_CALL stands for vm.OpStore
	source      *syntax.Node // of the object, for error messages
	target      *syntax.Node // nil in a table constructor
	line        int
}

func (f *function) place(target *syntax.Node) place {
	if target.Is(syntax.Name) {
		return place{variable: target.Text, target: target, line: target.Line}
	}
	p := f.field(f.register(target.Left), target.Key())
	p.target = target
	if p.source = target.Left; p.opcode == lua.OP_CALL && f.leavesNoGap(target.Left, target.Key()) {
		p.opcode = lua.OP_SETTABLE
	}
	return p
}

// leavesNoGap spots the two usual ways to fill a list, which need none of vm.OpStore's care:
// t[#t + 1], and t[i] in a loop that counts i up and does not make t.
func (f *function) leavesNoGap(table, key *syntax.Node) bool {
	switch {
	case !table.Is(syntax.Name):
		return false
	case key.Is(syntax.Name):
		t, i := f.resolve(table.Text), f.resolve(key.Text)
		return i.kind == kindLocal && f.locals[i.index].counts && (t.kind != kindLocal || t.index < i.index)
	}
	return key.IsOperator("+") && isNear(key.Right) && key.Left.IsOperator("#") && key.Left.Left.Variable == table.Variable
}

// isNear reports whether an expression is a number so small that any gap before it is nothing.
func isNear(e *syntax.Node) bool {
	number, ok := e.Bare().Number()
	return ok && number <= 8
}

// isEarlyItem is isNear without the numbers that are hashed, which is slow enough to be charged.
func isEarlyItem(key *syntax.Node) bool {
	number, _ := key.Number()
	return isNear(key) && number >= 1 && number == float64(int(number))
}

func (f *function) field(object int, key *syntax.Node) place {
	p := place{object: object, opcode: lua.OP_CALL, line: key.Line}
	if key.Is(syntax.String) {
		p.opcode, p.key = lua.OP_SETTABLEKS, f.key(key.Text)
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
	if p.variable == "" || f.resolve(p.variable).kind != kindLocal {
		f.probe(Assigned, p.target, p.key, value)
	}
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

func (f *function) assign(target, value *syntax.Node) {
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
func (f *function) assignMany(targets, values []*syntax.Node) {
	var assigned []int
	for _, target := range targets {
		if target.Is(syntax.Name) && f.resolve(target.Text).kind == kindLocal {
			assigned = append(assigned, f.register(target))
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

func (f *function) declaration(s *syntax.Node) {
	if s.Text == "function" { // only `local function f` sees itself
		f.declareAll(s.Targets)
		f.evaluate(f.top-1, s.List[0])
		return
	}
	f.pushExactly(s.List, len(s.Targets))
	f.declareAll(s.Targets)
}
