package vm

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
)

// ListPart is the first whole-number key that a table hashes. gopher-lua keeps smaller ones in a
// list and fills any gap before them, which at its default makes t[20240131] cost a gigabyte.
const ListPart = 1 << 20

func init() { lua.MaxArrayIndex = ListPart }

const slotBytes = 16

var smallNumbers = func() (numbers [1024]lua.LValue) {
	for i := range numbers {
		numbers[i] = lua.LNumber(i)
	}
	return numbers
}()

// Number makes a Lua value, without an allocation for a small whole number.
func Number(x float64) lua.LValue {
	if x < float64(len(smallNumbers)) && !math.Signbit(x) && x == float64(int(x)) {
		return smallNumbers[int(x)]
	}
	return lua.LNumber(x)
}

// Item is t[i] without metamethods. RawGetInt sees the list part only.
func Item(t *lua.LTable, i int) lua.LValue {
	if 0 < i && i < ListPart {
		return t.RawGetInt(i)
	}
	return t.RawGetH(lua.LNumber(i))
}

// SetItem is t[i] = value without metamethods.
func (m *Machine) SetItem(t *lua.LTable, i int, value lua.LValue) {
	if i <= 0 || i >= ListPart {
		m.Charge(hashCost)
	} else if gap := i - 1 - slots(t); gap >= 0 && value == lua.LNil {
		return
	} else if gap > 0 {
		const regrowth = 8 // a gap is filled one slot at a time, through ever longer copies
		m.Allocate(slotBytes * int64(gap))
		m.Charge(regrowth * int64(gap))
	}
	t.RawSetInt(i, value)
}

const hashCost = 20

// RawSet is t[key] = value without metamethods.
func (m *Machine) RawSet(t *lua.LTable, key, value lua.LValue) {
	switch k := key.(type) {
	case lua.LNumber:
		if 0 < k && k < ListPart && k == lua.LNumber(int(k)) {
			m.SetItem(t, int(k), value)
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
	m.Charge(hashCost)
	t.RawSetH(key, value)
}

// Length is #t. LTable.Len stops at the list part, and walks over every slot that was ever cleared.
func Length(t *lua.LTable) int {
	filled, empty := 0, slots(t)
	if empty == 0 || t.RawGetInt(empty) != lua.LNil {
		if empty < ListPart-1 {
			return empty
		}
		filled = empty
		for stride := 1; Item(t, empty) != lua.LNil && stride < 1<<40; stride *= 2 {
			filled, empty = empty, empty+stride
		}
	}
	for empty-filled > 1 {
		if middle := (filled + empty) / 2; Item(t, middle) == lua.LNil {
			empty = middle
		} else {
			filled = middle
		}
	}
	return filled
}

// Next is Lua's next function. It charges for the cleared keys that it steps over.
func (m *Machine) Next(t *lua.LTable, key lua.LValue) (lua.LValue, lua.LValue) {
	from, inList := listIndex(key)
	if key == lua.LNil {
		from, inList = 0, true
	}
	nextKey, value := t.Next(key)
	if !inList {
		m.Charge(4)
	} else if to, stillInList := listIndex(nextKey); stillInList {
		m.Charge(int64(to-from) / 4)
	} else {
		m.Charge(int64(max(0, slots(t)-from)/4 + 3*deadKeys(t)))
	}
	return nextKey, value
}

func listIndex(key lua.LValue) (int, bool) {
	n, ok := key.(lua.LNumber)
	return int(n), ok && 0 < n && n < ListPart && n == lua.LNumber(int(n))
}
