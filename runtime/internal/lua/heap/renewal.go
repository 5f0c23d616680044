package heap

import (
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/vm"
)

// Load is what one load of the scripts made, as it was before anything else ran.
type Load struct {
	saved map[any]any
	named map[string]lua.LValue
}

// Renewal says which objects of one load take the place of which from the load before.
type Renewal struct {
	// Next is the renewal after this one, once there is one.
	Next *Renewal

	successors map[any]any
	// code holds the old objects that give way at once: functions, their variables, and the tables
	// that are modules or classes. A table of mere data stays with whoever holds it.
	code map[any]bool
	// edits are the slots to which the new text gives another value than the old text did.
	edits []Assignment
}

// Reload describes a load that has just run.
type Reload struct {
	// Before is a Note of Shared, from before it ran.
	Before Load
	// Shared holds what stays the same object from load to load: globals, libraries and classes.
	Shared []lua.LValue
	// Named holds what files gave under a name that stays the same, such as their modules.
	Named map[string]lua.LValue
	// IsCalled reports whether the text that defines a function gives it that name.
	IsCalled func(function *lua.LFunction, name string) bool
	// IsTyped reports whether a function was typed, and so gives way to a file's in the same slot.
	IsTyped func(function *lua.LFunction) bool
}

func holdNothing(any) {}

// Note copies some objects, but not what they hold.
func Note(objects []lua.LValue) Load {
	load := Load{saved: map[any]any{}}
	for _, value := range objects {
		load.saved[objectOf(value)], _ = save(objectOf(value), nil, holdNothing)
	}
	return load
}

// add copies the tables and functions that a value leads to.
func (l Load) add(value lua.LValue) {
	for waiting := []any{value}; len(waiting) > 0; {
		object := objectOf(waiting[0])
		switch waiting = waiting[1:]; object.(type) {
		case *lua.LTable, *lua.LFunction, *lua.Upvalue:
			if l.saved[object] == nil {
				l.saved[object], _ = save(object, nil, func(held any) { waiting = append(waiting, held) })
			}
		}
	}
}

// Renew matches what a reload made with what this load had made, name by name.
func (l Load) Renew(reload Reload) (Load, *Renewal) {
	m := matcher{Reload: reload, old: l, fresh: Note(reload.Shared), claimed: map[any]bool{}}
	m.Renewal, m.fresh.named = &Renewal{successors: map[any]any{}, code: map[any]bool{}}, reload.Named
	for _, shared := range reload.Shared {
		owner := objectOf(shared)
		loaded := slotsOf(l.saved[owner])
		for _, set := range differences(owner, reload.Before.saved[owner], m.fresh.saved[owner]) {
			m.fresh.add(set.Value)
			m.waiting = append(m.waiting, Assignment{set.Slot, orNil(loaded[set.Key]), set.Value})
			if typed, ok := set.Was.(*lua.LFunction); ok && !typed.IsG && reload.IsTyped(typed) && set.Value.Type() == lua.LTFunction {
				m.successors[typed], m.code[typed] = set.Value, true
			}
		}
	}
	for _, name := range sortedNames(reload.Named) {
		m.fresh.add(reload.Named[name])
		m.waiting = append(m.waiting, Assignment{Was: orNil(l.named[name]), Value: reload.Named[name]})
		if module, ok := l.named[name].(*lua.LTable); ok {
			m.code[module] = true
		}
	}
	m.run()
	return m.fresh, m.Renewal
}

// matcher walks two loads together. Each Assignment that waits is a slot of the new load, with
// what the old text and the new put there.
type matcher struct {
	Reload
	*Renewal
	old, fresh Load
	waiting    []Assignment
	claimed    map[any]bool // the new objects that are some old one's successor
}

// run takes a function under its own name first, so that `Fox.act = Fox.hunt`, edited to
// `Fox.act = Fox.rest`, does not make rest the successor of hunt.
func (m *matcher) run() {
	var aliases []Assignment
	for len(m.waiting)+len(aliases) > 0 {
		if len(m.waiting) == 0 {
			m.match(aliases[0])
			aliases = aliases[1:]
			continue
		}
		next := m.waiting[0]
		m.waiting = m.waiting[1:]
		if function, ok := next.Value.(*lua.LFunction); ok && !function.IsG && (next.Key == nil || !m.IsCalled(function, next.Key.String())) {
			aliases = append(aliases, next)
		} else {
			m.match(next)
		}
	}
}

func (m *matcher) match(slot Assignment) {
	if !vm.Same(slot.Was, slot.Value) && !m.succeeds(slot.Was, slot.Value) && slot.Owner != nil {
		m.edits = append(m.edits, slot)
	}
}

// succeeds reports whether a new value is the same thing as an old one, loaded again.
func (m *matcher) succeeds(old, fresh lua.LValue) bool {
	if old.Type() != fresh.Type() {
		return false
	}
	if successor, known := m.successors[old]; known {
		return successor == fresh
	}
	switch was := old.(type) {
	case *lua.LState:
		return true
	case *lua.LUserData:
		is := fresh.(*lua.LUserData)
		if _, changes := was.Value.(State); changes {
			return reflect.TypeOf(was.Value) == reflect.TypeOf(is.Value)
		}
		return objectOf(was) == nil && reflect.DeepEqual(was.Value, is.Value)
	case *lua.LTable:
		return m.pair(was, fresh) && m.matchTables(was, fresh.(*lua.LTable))
	case *lua.LFunction:
		is := fresh.(*lua.LFunction)
		if was.IsG || is.IsG { // such as two results of coroutine.wrap
			return was.IsG == is.IsG && min(len(was.Upvalues), len(is.Upvalues)) > 0
		}
		return m.pair(was, is) && m.matchFunctions(was, is)
	}
	return false
}

// pair makes one object another's successor, if both are free and each belongs to one load only.
func (m *matcher) pair(old, fresh any) bool {
	if m.successors[old] != nil || m.claimed[fresh] || m.fresh.saved[old] != nil || m.old.saved[fresh] != nil {
		return false
	}
	m.successors[old], m.claimed[fresh] = fresh, true
	return true
}

// asLoaded returns an old object as its load left it, or else as it is.
func (m *matcher) asLoaded(object any) any {
	if saved := m.old.saved[object]; saved != nil {
		return saved
	}
	saved, _ := save(object, nil, holdNothing)
	return saved
}

func (m *matcher) matchTables(old, fresh *lua.LTable) bool {
	was, is := m.asLoaded(old).(*vm.TableCopy), m.fresh.saved[fresh].(*vm.TableCopy)
	isFunction := func(value lua.LValue) bool { return value.Type() == lua.LTFunction }
	if slices.ContainsFunc(was.Values, isFunction) || slices.Contains(was.Keys, lua.LValue(lua.LString("__index"))) {
		m.code[old] = true
	}
	for _, slot := range differences(fresh, was, is) {
		if slot.Key.Type() == lua.LTNumber && len(was.List) != len(is.List) { // a place in a list is no name once items have shifted
			m.edits = append(m.edits, slot)
		} else {
			m.waiting = append(m.waiting, slot)
		}
	}
	return true
}

func (m *matcher) matchFunctions(old, fresh *lua.LFunction) bool {
	m.code[old] = true
	for i, name := range fresh.Proto.DbgUpvalues {
		at := slices.Index(old.Proto.DbgUpvalues, name)
		if at >= 0 && m.pair(old.Upvalues[at], fresh.Upvalues[i]) {
			m.code[old.Upvalues[at]] = true
			slot := Slot{fresh.Upvalues[i], lua.LString(name)}
			m.waiting = append(m.waiting, Assignment{slot, m.asLoaded(old.Upvalues[at]).(*upvalueCopy).value, slot.Get()})
		}
	}
	return true
}
