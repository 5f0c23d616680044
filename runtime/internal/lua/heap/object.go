package heap

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/vm"
)

// Sizes in bytes, as measured on a 64-bit machine.
const (
	recordBytes = 64
	valueBytes  = 24 // with a boxed number
	// gopher-lua keeps two Go maps and a list for a table with keys.
	tableBytes, hashBytes, keyBytes = 100, 600, 120
	// slotBytes allows for a list's spare room, and for the pages in which numbers are boxed.
	slotBytes   = 64
	threadBytes = 12_000
	otherBytes  = 100
)

type upvalueCopy struct{ value lua.LValue }

// functionCopy says which variables a closure shares. Only a reload changes that.
type functionCopy struct{ upvalues []*lua.Upvalue }

// save copies one object, or returns last if that is still true. It passes on what the object holds.
func save(object, last any, hold func(any)) (saved any, bytes int) {
	switch o := object.(type) {
	case *lua.LTable:
		c, _ := last.(*vm.TableCopy)
		if c == nil || !c.Matches(o) {
			c = vm.CopyTable(o)
		}
		return holdTable(c, hold)
	case *lua.LFunction:
		c, _ := last.(*functionCopy)
		if c == nil || !slices.Equal(c.upvalues, o.Upvalues) {
			c = &functionCopy{slices.Clone(o.Upvalues)}
		}
		hold(o.Env)
		for _, variable := range c.upvalues {
			hold(variable)
		}
		return c, valueBytes + 8*len(c.upvalues)
	case *lua.Upvalue:
		c, _ := last.(*upvalueCopy)
		if c == nil || !vm.Same(c.value, orNil(o.Value())) {
			c = &upvalueCopy{orNil(o.Value())}
		}
		hold(c.value)
		return c, valueBytes
	case *lua.LState:
		return saveThread(o, last, hold)
	case Namespace:
		return holdTable(copyNamespace(o, last), hold)
	}
	return object.(State).Save(last, hold)
}

func holdTable(c *vm.TableCopy, hold func(any)) (saved any, bytes int) {
	for _, values := range [...][]lua.LValue{c.List, c.Keys, c.Values, {c.Metatable}} {
		for _, value := range values {
			switch value.(type) {
			case lua.LNumber, lua.LString:
			default:
				hold(value)
			}
		}
	}
	return c, tableBytes + valueBytes*(len(c.List)+len(c.Values))
}

func copyNamespace(n Namespace, last any) *vm.TableCopy {
	members := n.Members()
	c, same := last.(*vm.TableCopy)
	same = same && len(c.Keys) == len(members)
	for i := 0; same && i < len(c.Keys); i++ {
		same = vm.Same(c.Values[i], members[c.Keys[i].String()])
	}
	if !same {
		c = &vm.TableCopy{Metatable: lua.LNil}
		for _, name := range sortedNames(members) {
			c.Keys, c.Values = append(c.Keys, lua.LString(name)), append(c.Values, members[name])
		}
	}
	return c
}

func saveThread(thread *lua.LState, last any, hold func(any)) (saved any, bytes int) {
	if vm.IsActive(thread) {
		return nil, 0
	}
	c := vm.CopyThread(thread)
	if old, ok := last.(*vm.ThreadCopy); ok && old.Equal(c) {
		c = old
	}
	const frameBytes = 160
	for _, function := range c.Functions() {
		hold(function)
		bytes += frameBytes
	}
	for _, value := range c.Registers {
		hold(value)
	}
	return c, bytes + otherBytes + slotBytes*len(c.Registers)
}

// restore gives an object the contents of a copy, which may be of another object of its kind.
func restore(object, saved any) {
	switch o := object.(type) {
	case *lua.LTable:
		if c := saved.(*vm.TableCopy); !c.Matches(o) {
			c.Restore(o)
		}
	case *lua.LFunction:
		copy(o.Upvalues, saved.(*functionCopy).upvalues)
	case *lua.Upvalue:
		vm.RestoreUpvalue(o, saved.(*upvalueCopy).value)
	case *lua.LState:
		if saved != nil && !vm.IsActive(o) {
			saved.(*vm.ThreadCopy).Restore(o)
		}
	case Namespace:
		if now := copyNamespace(o, saved); now != saved {
			for _, change := range differences(o, now, saved) {
				change.Set(change.Value)
			}
		}
	case State:
		o.Restore(saved)
	}
}

// ownBytes is about the size of an object itself.
func ownBytes(object any, copyBytes int) int {
	switch o := object.(type) {
	case *lua.LTable:
		list, keys := vm.TableSize(o)
		return tableBytes + slotBytes*max(list, 4) + hashBytes*min(keys, 1) + keyBytes*keys
	case *lua.LState:
		return threadBytes + copyBytes
	case interface{ Bytes() int }:
		return o.Bytes()
	case State:
		return 3*otherBytes + copyBytes
	}
	return otherBytes
}

// textLeft adds up the strings that a copy holds and the next, which may be nil, does not.
func textLeft(old, next any) (bytes int) {
	was, now := valuesOf(old), valuesOf(next)
	for part, values := range was {
		for i, value := range values {
			if text, ok := value.(lua.LString); ok && (i >= len(now[part]) || now[part][i] != value) {
				bytes += valueBytes + len(text)
			}
		}
	}
	return bytes
}

func valuesOf(saved any) (parts [3][]lua.LValue) {
	switch c := saved.(type) {
	case *vm.TableCopy:
		return [...][]lua.LValue{c.List, c.Keys, c.Values}
	case *vm.ThreadCopy:
		parts[0] = c.Registers
	case *upvalueCopy:
		parts[0] = []lua.LValue{c.value}
	}
	return parts
}
