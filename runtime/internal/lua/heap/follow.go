package heap

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/vm"
)

// Follow makes whatever the roots lead to refer to the new code of some renewals, oldest first.
func Follow(renewals []*Renewal, roots ...any) { redirect(renewals, roots, false) }

// CarryOver gives the objects of a new load the data that the old ones hold, except where the text
// was edited. It is for a past state that is to go on under newer code. Call Replace after it.
func (r *Renewal) CarryOver() {
	for old, fresh := range r.successors {
		if _, isFunction := old.(*lua.LFunction); !isFunction {
			saved, _ := save(old, nil, holdNothing)
			restore(fresh, saved)
		}
	}
	for _, edit := range r.edits {
		edit.Set(edit.Value)
	}
}

// Replace is Follow for tables of data too, whose contents were carried over.
func Replace(renewals []*Renewal, roots ...any) { redirect(renewals, roots, true) }

func redirect(renewals []*Renewal, roots []any, dataToo bool) {
	if !slices.ContainsFunc(renewals, func(r *Renewal) bool { return len(r.successors) > 0 }) {
		return
	}
	newest := func(object any) any {
		for _, r := range renewals {
			if successor := r.successors[object]; successor != nil && (dataToo || r.code[object]) {
				object = successor
			}
		}
		return object
	}
	walk(roots, func(object any) bool { redirectIn(object, newest); return true })
}

func redirectIn(object any, newest func(any) any) {
	changed := false
	redirected := func(values ...lua.LValue) []lua.LValue {
		for i, value := range values {
			switch value.(type) {
			case *lua.LTable, *lua.LFunction:
				values[i] = newest(value).(lua.LValue)
				changed = changed || values[i] != value
			}
		}
		return values
	}
	switch o := object.(type) {
	case *lua.LFunction:
		for i, variable := range o.Upvalues {
			o.Upvalues[i] = newest(variable).(*lua.Upvalue)
		}
	case *lua.Upvalue:
		if value := redirected(o.Value())[0]; changed {
			o.SetValue(value)
		}
	case *lua.LTable, *lua.LState, Namespace:
		saved, _ := save(o, nil, holdNothing)
		switch c := saved.(type) {
		case *vm.TableCopy:
			c.List, c.Values = redirected(c.List...), redirected(c.Values...)
			c.Keys, c.Metatable = redirected(slices.Clone(c.Keys)...), redirected(c.Metatable)[0]
		case *vm.ThreadCopy:
			redirected(c.Registers...)
		}
		if changed {
			restore(o, saved)
		}
	}
}

// walk visits each object that the roots lead to, and then what it holds if visit returns true.
func walk(roots []any, visit func(object any) bool) {
	var waiting []any
	met := map[any]bool{}
	hold := func(value any) {
		if object := objectOf(value); object != nil && !met[object] {
			met[object], waiting = true, append(waiting, object)
		}
	}
	for _, root := range roots {
		hold(root)
	}
	for next := 0; next < len(waiting); next++ {
		if visit(waiting[next]) {
			save(waiting[next], nil, hold)
		}
	}
}

// Functions lists the scripts' functions that a value leads to, other than through a class.
func Functions(root lua.LValue) (functions []*lua.LFunction) {
	walk([]any{root}, func(object any) bool {
		if function, ok := object.(*lua.LFunction); ok && !function.IsG {
			functions = append(functions, function)
		}
		_, isClass := object.(Namespace)
		return !isClass
	})
	return functions
}

func sortedNames(values map[string]lua.LValue) []string { return slices.Sorted(maps.Keys(values)) }
