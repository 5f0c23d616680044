package vm

import (
	"math"
	"math/bits"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
)

// ListPart bounds the whole-number keys that gopher-lua looks for in a table's list, and only there.
// This package hashes the scattered ones (see scattered.go), and lets a full list grow past the bound.
// So use Get and RawSet, not LTable's methods, for any number that is not an index of a shorter list.
const ListPart = 1 << 20

func init() { lua.MaxArrayIndex = ListPart }

const (
	slotBytes = 16
	hashCost  = 20
)

// Get is t[key] without metamethods.
func Get(t *lua.LTable, key lua.LValue) lua.LValue {
	table := mirrorTable(t)
	switch k := key.(type) {
	case lua.LString:
		return t.RawGetString(string(k))
	case lua.LNumber:
		if i := int(k); lua.LNumber(i) == k && uint(i-1) < uint(len(table.array)) {
			return table.array[i-1]
		}
	}
	if len(table.dict) > 0 {
		if value, ok := table.dict[key]; ok {
			return value
		}
	}
	return lua.LNil
}

// Item is t[i] without metamethods.
func Item(t *lua.LTable, i int) lua.LValue {
	table := mirrorTable(t)
	if uint(i-1) < uint(len(table.array)) {
		return table.array[i-1]
	}
	if len(table.dict) > 0 {
		if value, ok := table.dict[lua.LNumber(i)]; ok {
			return value
		}
	}
	return lua.LNil
}

// List returns the part of a table that is a list, from t[1]. It may hold nils, and is good until
// the table gets a new key.
func List(t *lua.LTable) []lua.LValue { return mirrorTable(t).array }

// SetItem is t[i] = value without metamethods.
func (m *Machine) SetItem(t *lua.LTable, i int, value lua.LValue) {
	table := mirrorTable(t)
	switch gap := i - 1 - len(table.array); {
	case gap < 0 && i > 0:
		table.array[i-1] = value
	case !isNil(Item(t, i)):
		m.setHashed(t, m.Number(float64(i)), value)
	case isNil(value):
	case gap < 0 || gap > widestGap || m.dropDrainedList(t):
		m.setHashed(t, lua.LNumber(i), value)
	default:
		m.growList(table, i)
		table.array[i-1] = value
	}
}

// RawSet is t[key] = value without metamethods.
func (m *Machine) RawSet(t *lua.LTable, key, value lua.LValue) {
	switch k := key.(type) {
	case lua.LNumber:
		if i := int(k); 0 < k && k < 1<<53 && lua.LNumber(i) == k {
			m.SetItem(t, i, value)
			return
		}
		if math.IsNaN(float64(k)) {
			m.Fail("table index is NaN")
		}
	case lua.LString:
		m.Charge(int64(len(k) / BytesPerInstruction))
	case *lua.LNilType:
		m.FailBecause(cause.NilKey{}, "table index is nil")
	}
	m.setHashed(t, key, value)
}

// Set is RawSet for the host: no script pays for it. The key must not be nil or NaN.
func Set(t *lua.LTable, key, value lua.LValue) {
	(&Machine{ReviewAt: math.MaxInt64}).RawSet(t, key, value)
}

// setName is RawSetString, without its search of the keys for a name that the table has.
func setName(t *lua.LTable, name string, value lua.LValue) {
	if names := mirrorTable(t).strdict; len(names) > 0 && !isNil(value) {
		known := len(names)
		if names[name] = value; len(names) == known {
			return
		}
	}
	t.RawSetString(name, value)
}

func isKey(value lua.LValue) bool {
	number, _ := value.(lua.LNumber)
	return !isNil(value) && !math.IsNaN(float64(number))
}

// Length is #t. LTable.Len sees no hashed key, and walks over every slot that was ever cleared.
func Length(t *lua.LTable) int {
	filled, empty := 0, len(List(t))
	if empty == 0 {
		empty = endOfDrainedList(t)
	}
	if empty == 0 || !isNil(Item(t, empty)) {
		filled, empty = empty, empty+1
		for stride := 1; !isNil(Item(t, empty)) && stride < 1<<40; stride *= 2 {
			filled, empty = empty, empty+stride
		}
	}
	for empty-filled > 1 {
		if middle := (filled + empty) / 2; isNil(Item(t, middle)) {
			empty = middle
		} else {
			filled = middle
		}
	}
	return filled
}

// paidLength is Length, and charges for the steps of its search.
func (m *Machine) paidLength(t *lua.LTable) int {
	n, size := Length(t), len(List(t))
	if n > size {
		m.Charge(40)
	} else if n < size {
		m.Used += int64(bits.Len(uint(size)))
	}
	return n
}

// Next is Lua's next function. It charges for the cleared keys that it steps over.
func (m *Machine) Next(t *lua.LTable, key lua.LValue) (lua.LValue, lua.LValue) {
	table := mirrorTable(t)
	number, _ := key.(lua.LNumber)
	from := int(number)
	inList := isNil(key) || lua.LNumber(from) == number && 0 < from && from <= len(table.array)
	if inList {
		for i := from; i < len(table.array); i++ {
			if !isNil(table.array[i]) {
				m.skip((i + 1 - from) / 4)
				return m.Number(float64(i + 1)), table.array[i]
			}
		}
		m.skip((len(table.array) - from) / 4)
	}
	m.skip(table.sortKeys())
	first := 0
	if !inList {
		first = table.placeAfter(key)
	}
	for i := first; i < len(table.keys); i++ {
		if value := t.RawGetH(table.keys[i]); !isNil(value) {
			m.Used += 4
			return table.keys[i], value
		}
		m.skip(3)
	}
	return lua.LNil, lua.LNil
}

func (m *Machine) skip(cost int) {
	m.Scope.Skipping += int64(cost)
	m.Charge(int64(cost))
}

func listIndex(key lua.LValue) (int, bool) {
	n, ok := key.(lua.LNumber)
	if !ok || !(0 < n && n < ListPart) {
		return 0, false
	}
	return int(n), n == lua.LNumber(int(n))
}
