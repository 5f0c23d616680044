package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
)

// place is where a value is about to be stored: a variable, or a key of an object.
type place struct {
	variable    string
	object, key int
	opcode      int
	source      *syntax.Node // of the object, for error messages
	target      *syntax.Node // nil in a table constructor
	line        int
}

func (f *function) place(target *syntax.Node) place {
	if target.Is(syntax.Name) {
		return place{variable: target.Text, target: target, line: target.Line}
	}
	p := f.field(f.register(target.Left), target.Key())
	p.source, p.target = target.Left, target
	return p
}

func (f *function) field(object int, key *syntax.Node) place {
	if key.Is(syntax.String) {
		return place{object: object, opcode: lua.OP_SETTABLEKS, key: f.key(key.Text), line: key.Line}
	}
	return place{object: object, opcode: lua.OP_SETTABLE, key: f.operand(key), line: key.Line}
}

// store writes an operand to a place.
func (f *function) store(p place, value int) {
	f.line = p.line
	if p.variable == "" || f.resolve(p.variable).kind != kindLocal {
		f.probe(Assigned, p.target, p.key, value)
	}
	if p.variable != "" {
		f.write(p.variable, value)
		return
	}
	f.emit(p.opcode, p.object, p.key, value)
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
