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
	// leastDrained is the shortest list that is dropped for being nearly empty.
	leastDrained = 4096
	// spareKeys is how many cleared keys any table may remember, so that one that is set again keeps
	// its place in the order of pairs.
	spareKeys = 1024
	// fewKeys is how many cleared keys are not worth the work of forgetting.
	fewKeys = 16
	// rekeyCost is the price of each key, when a table's keys are put in a new order.
	rekeyCost = 8
)

// mark is a key that is never filled, and says something of its table.
type mark string

func (m mark) String() string     { return string(m) }
func (mark) Type() lua.LValueType { return lua.LTNil }

var (
	unsorted lua.LValue = mark("its scattered keys are out of order")
	drained  lua.LValue = mark("its list was dropped")
)

func setMark(t *lua.LTable, mark lua.LValue) {
	t.RawSetH(mark, lua.LTrue)
	t.RawSetH(mark, lua.LNil)
}

// dropDrainedList hashes the items of a long list that is about to grow but is nearly all nils, as a
// queue's is. It reports whether it did.
func (m *Machine) dropDrainedList(t *lua.LTable) bool {
	table := mirrorTable(t)
	list := table.array
	if len(list) < leastDrained || len(list) < cap(list) {
		return false
	}
	items := 0
	for _, item := range list {
		if isNil(item) {
			continue
		}
		if items++; items*widestGap >= len(list) {
			return false
		}
	}
	table.array = []lua.LValue{}
	setMark(t, drained)
	setMark(t, unsorted)
	for i, item := range list {
		if !isNil(item) {
			t.RawSetH(lua.LNumber(i+1), item)
		}
	}
	return true
}

// endOfDrainedList returns the last item's key in a queue whose list was dropped, or else 0. Lua
// allows 0 for the length of any such table, but scripts that append at #queue + 1 need the end.
func endOfDrainedList(t *lua.LTable) int {
	table := mirrorTable(t)
	if len(table.dict) == 0 || !table.has(drained) {
		return 0
	}
	for _, key := range slices.Backward(table.keys[max(0, len(table.keys)-widestGap):]) {
		if n, ok := key.(lua.LNumber); ok && n >= 1 && n == lua.LNumber(int(n)) && !isNil(t.RawGetH(key)) {
			return int(n)
		}
	}
	return 0
}

func (table *tableMirror) has(key lua.LValue) bool {
	_, known := table.k2i[key]
	return known
}

// placeAfter returns the index of the key that follows one, even a number that has been forgotten.
func (table *tableMirror) placeAfter(key lua.LValue) int {
	if at, known := table.k2i[key]; known {
		return at + 1
	}
	at, _ := slices.BinarySearchFunc(table.keys, rank(key), func(other lua.LValue, wanted int) int { return cmp.Compare(rank(other), wanted) })
	return at
}

// growList lengthens the list to that size, and on over any hashed keys that follow at once.
func (m *Machine) growList(table *tableMirror, size int) {
	m.Used += int64(size - len(table.array) - 1)
	for {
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
			setMark(t, unsorted)
		}
		if doubled := bits.Len(uint(known)) < bits.Len(uint(len(table.keys))); doubled {
			m.tidyScattered(t)
		}
	}
	if live := len(table.dict) + len(table.strdict); len(table.keys) > 2*live+spareKeys {
		m.Used += int64(table.keepKeys(func(key lua.LValue) bool { return key.Type() == lua.LTNil || !isNil(t.RawGetH(key)) }))
	}
}

// tidyScattered moves the scattered keys into the list, if they would fill enough of it. It forgets
// the cleared ones, whose place in the order of pairs needs no remembering.
func (m *Machine) tidyScattered(t *lua.LTable) {
	table, count, largest := mirrorTable(t), 0, 0
	for key := range table.dict {
		if i, ok := listIndex(key); ok {
			count, largest = count+1, max(largest, i)
		}
	}
	m.Used += int64(len(table.dict))
	if largest-len(table.array) <= slotsPerKey*count {
		m.growList(table, largest)
	}
	if len(table.keys) > 2*(len(table.dict)+len(table.strdict))+fewKeys {
		m.Used += int64(table.keepKeys(func(key lua.LValue) bool { return rank(key) == ListPart || !isNil(t.RawGetH(key)) }))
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
	if len(table.dict) == 0 || !table.has(unsorted) {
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
