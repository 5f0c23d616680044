package vm

import (
	"cmp"
	"math/bits"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Left to itself, gopher-lua makes two ordinary tables huge. It fills the list up to any whole-number
// key, so a set keyed by row * 1000 + col takes megabytes. And it remembers every key that it ever
// hashed, so a queue grows for ever. This file hashes scattered keys, and forgets cleared ones.
//
// A hashed key is always past the end of the list, and pairs gives such keys in rising order before
// any others. So a script sees the same order wherever its keys are kept.

const (
	// widestGap is the most nils that are put before a new item of the list.
	widestGap = 64
	// slotsPerKey is how many slots of the list are better than one hashed key.
	slotsPerKey = 16
	// spareKeys is how many cleared keys any table may remember.
	spareKeys = 1024
	// rekeyCost is the price of each key, when a table's keys are put in a new order.
	rekeyCost = 8
)

// unsorted is a cleared key that marks a table whose scattered keys are out of order.
var unsorted lua.LValue = unsortedMark{}

type unsortedMark struct{}

func (unsortedMark) String() string       { return "unsorted" }
func (unsortedMark) Type() lua.LValueType { return lua.LTNil }

// growList lengthens the list to that size, and on over any hashed keys that follow at once.
func (m *Machine) growList(table *tableMirror, size int) {
	m.Used += int64(size - len(table.array) - 1)
	for len(table.array) < ListPart-1 {
		value, wasHashed := lua.LValue(lua.LNil), false
		if len(table.dict) > 0 {
			m.Used += 3
			key := lua.LNumber(len(table.array) + 1)
			if hashed, ok := table.dict[key]; ok {
				delete(table.dict, key)
				value, wasHashed = hashed, true
			}
		}
		if len(table.array) >= size && !wasHashed {
			return
		}
		table.array = append(table.array, value)
	}
}

// setHashed sets a key that is not in the list.
func (m *Machine) setHashed(t *lua.LTable, key, value lua.LValue) {
	m.Charge(hashCost)
	table := mirrorTable(t)
	known := len(table.keys)
	if t.RawSetH(key, value); len(table.keys) == known {
		return
	}
	if i, isScattered := listIndex(key); isScattered {
		if table.array == nil {
			table.array = []lua.LValue{} // or LTable.Next would start again at this key
		}
		if known > 0 && rank(table.keys[known-1]) > i {
			t.RawSetH(unsorted, lua.LTrue)
			t.RawSetH(unsorted, lua.LNil)
		}
		if bits.Len(uint(known)) < bits.Len(uint(len(table.keys))) {
			m.listIfDense(table)
		}
	}
	if live := len(table.dict) + len(table.strdict); len(table.keys) > 2*live+spareKeys {
		m.Used += int64(table.keepKeys(func(key lua.LValue) bool { return key == unsorted || !isNil(t.RawGetH(key)) }))
	}
}

// listIfDense moves the scattered keys into the list, if they would fill enough of it.
func (m *Machine) listIfDense(table *tableMirror) {
	count, largest := 0, 0
	for key := range table.dict {
		if i, ok := listIndex(key); ok {
			count, largest = count+1, max(largest, i)
		}
	}
	m.Used += int64(len(table.dict))
	if largest-len(table.array) <= slotsPerKey*count {
		m.growList(table, largest)
		m.Used += int64(table.keepKeys(func(key lua.LValue) bool { return rank(key) > len(table.array) }))
	}
}

// rank is a key's place in the order of pairs. All but scattered keys tie for last.
func rank(key lua.LValue) int {
	if i, ok := listIndex(key); ok {
		return i
	}
	return ListPart
}

// sortKeys puts the keys in the order of pairs, and returns the cost.
func (table *tableMirror) sortKeys() int {
	if len(table.dict) == 0 {
		return 0
	}
	if _, marked := table.k2i[unsorted]; !marked {
		return 0
	}
	keys := slices.DeleteFunc(slices.Clone(table.keys), func(key lua.LValue) bool { return key == unsorted })
	slices.SortStableFunc(keys, func(a, b lua.LValue) int { return cmp.Compare(rank(a), rank(b)) })
	return table.replaceKeys(keys)
}

// keepKeys forgets the other keys, which must be cleared, and returns the cost.
func (table *tableMirror) keepKeys(keep func(lua.LValue) bool) int {
	keys := []lua.LValue{}
	for _, key := range table.keys {
		if keep(key) {
			keys = append(keys, key)
		}
	}
	return table.replaceKeys(keys)
}

// replaceKeys leaves the old list of keys as it is, since copies of the table share it.
func (table *tableMirror) replaceKeys(keys []lua.LValue) (cost int) {
	cost = rekeyCost * len(table.keys)
	table.keys, table.k2i = keys, make(map[lua.LValue]int, len(keys))
	for i, key := range keys {
		table.k2i[key] = i
	}
	return cost
}

// SortKeys makes LTable.Next give a table's keys in the order of pairs.
func SortKeys(t *lua.LTable) { mirrorTable(t).sortKeys() }
