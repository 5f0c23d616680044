// Package heap copies, compares and puts back all that scripts can reach, and lets the objects of a
// reloaded file take the place of the old ones. Objects are always restored in place, so that every
// reference to them stays good.
package heap

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/vm"
)

// State is how Go data takes part. Give these two methods to the Value of a userdata, or have
// another State hold it. It must be comparable, as a pointer is. One that is much larger than its
// copies says so with a method Bytes() int.
type State interface {
	// Save returns a comparable copy and about its size. If nothing has changed since last, which
	// is an earlier copy or nil, the result must equal last. It passes each Lua value and State
	// that it refers to to hold.
	Save(last any, hold func(any)) (saved any, bytes int)
	// Restore returns to a copy, which it leaves unchanged.
	Restore(saved any)
}

// Owned is a State that is left alone while something else keeps its history.
type Owned interface{ HasOwner() bool }

// Made is a userdata's Value that cannot be saved, but can tell when there is no need to.
type Made interface {
	// FromRecipe reports whether it is still just as it was made.
	FromRecipe() bool
}

func isAsMade(data *lua.LUserData) bool {
	made, ok := data.Value.(Made)
	return ok && made.FromRecipe()
}

// Namespace is a userdata's Value that is a table to scripts, as a class is. It needs no State.
type Namespace interface {
	// Members returns a map that the caller only reads.
	Members() map[string]lua.LValue
	SetMember(name string, value lua.LValue)
}

// Slot is one place that holds a Lua value. Its Owner is a *lua.LTable, a Namespace, or a
// *lua.Upvalue, for which the Key does not matter.
type Slot struct {
	Owner any
	Key   lua.LValue
}

// metatableKey stands for the slot in which a table keeps its metatable.
var metatableKey lua.LValue = &lua.LUserData{}

// Get returns what the slot holds.
func (s Slot) Get() lua.LValue {
	switch owner := s.Owner.(type) {
	case *lua.LTable:
		if s.Key == metatableKey {
			return owner.Metatable
		}
		return vm.Get(owner, s.Key)
	case Namespace:
		return orNil(owner.Members()[s.Key.String()])
	}
	return orNil(s.Owner.(*lua.Upvalue).Value())
}

// Set changes what the slot holds.
func (s Slot) Set(value lua.LValue) {
	switch owner := s.Owner.(type) {
	case *lua.LTable:
		if s.Key == metatableKey {
			owner.Metatable = value
		} else {
			vm.Set(owner, s.Key, value)
		}
	case Namespace:
		owner.SetMember(s.Key.String(), value)
	case *lua.Upvalue:
		owner.SetValue(value)
	}
}

// Assignment is a change of one slot.
type Assignment struct {
	Slot
	Was, Value lua.LValue
}

func orNil(value lua.LValue) lua.LValue {
	if value == nil {
		return lua.LNil
	}
	return value
}

// objectOf returns what is saved on behalf of a value, or nil for one that never changes.
func objectOf(value any) any {
	switch v := value.(type) {
	case nil, lua.LNumber, lua.LString, lua.LBool, *lua.LNilType:
	case *lua.LTable:
		if v != nil && v.Metatable != lua.LTrue { // the mark of a table that is the bindings' own, which no script can make
			return value
		}
	case *lua.LState, *lua.Upvalue:
		return value
	case *lua.LFunction:
		if !v.IsG || len(v.Upvalues) > 0 {
			return value
		}
	case *lua.LUserData:
		if owned, ok := v.Value.(Owned); ok && owned.HasOwner() {
			return nil
		}
		switch v.Value.(type) {
		case State, Namespace:
			return v.Value
		}
	case State, Namespace:
		return value
	}
	return nil
}

// eachSlot passes on the keys and values of a copy, in a fixed order. It may pass cleared ones.
func eachSlot(saved any, each func(key, value lua.LValue)) {
	switch c := saved.(type) {
	case *vm.TableCopy:
		for i, value := range c.List {
			each(vm.Number(float64(i+1)), value)
		}
		for i, key := range c.Keys {
			each(key, c.Values[i])
		}
		each(metatableKey, c.Metatable)
	case *upvalueCopy:
		each(nil, c.value)
	}
}

// slotsOf returns the filled slots of a copy.
func slotsOf(saved any) map[lua.LValue]lua.LValue {
	slots := map[lua.LValue]lua.LValue{}
	eachSlot(saved, func(key, value lua.LValue) {
		if value != lua.LNil {
			slots[key] = value
		}
	})
	return slots
}

// differences lists the slots in which two copies of an object differ.
func differences(owner, old, fresh any) (found []Assignment) {
	was := slotsOf(old)
	eachSlot(fresh, func(key, value lua.LValue) {
		if !vm.Same(orNil(was[key]), value) {
			found = append(found, Assignment{Slot{owner, key}, orNil(was[key]), value})
		}
		delete(was, key)
	})
	eachSlot(old, func(key, value lua.LValue) {
		if was[key] != nil {
			found = append(found, Assignment{Slot{owner, key}, value, lua.LNil})
		}
	})
	return found
}
