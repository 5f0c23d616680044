package vm

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// TableCopy is all that a script can tell of a table, the order of pairs and the result of # included.
type TableCopy struct {
	Metatable lua.LValue
	List      []lua.LValue
	// Keys are those that the table has ever had outside its list. A cleared one's value is LNil.
	Keys, Values []lua.LValue
}

// Same is ==, but for NaN, which is the same as itself, and -0, which is not the same as 0.
func Same(a, b lua.LValue) bool {
	if x, ok := a.(lua.LNumber); ok {
		y, ok := b.(lua.LNumber)
		return ok && math.Float64bits(float64(x)) == math.Float64bits(float64(y))
	}
	return a == b
}

// TableSize returns the lengths that a copy's List and Keys would have.
func TableSize(t *lua.LTable) (list, keys int) {
	return len(mirrorTable(t).array), len(mirrorTable(t).keys)
}

// CopyTable copies a table, but not the tables in it. Keys are only ever appended, so the copy
// shares them.
func CopyTable(t *lua.LTable) *TableCopy {
	table := mirrorTable(t)
	values := make([]lua.LValue, len(table.array)+len(table.keys))
	c := &TableCopy{t.Metatable, values[:len(table.array)], slices.Clip(table.keys), values[len(table.array):]}
	for i, value := range table.array {
		c.List[i] = alone(value)
	}
	for i, key := range c.Keys {
		c.Values[i] = alone(t.RawGetH(key))
	}
	return c
}

// alone boxes a number afresh. The machine boxes them by the page, and one keeps its page alive.
func alone(value lua.LValue) lua.LValue {
	if x, ok := value.(lua.LNumber); ok {
		return Number(float64(x))
	}
	return value
}

// Matches reports whether a table is as the copy has it.
func (c *TableCopy) Matches(t *lua.LTable) bool {
	table := mirrorTable(t)
	if t.Metatable != c.Metatable || !slices.EqualFunc(table.array, c.List, Same) || !c.hasKeys(table.keys) {
		return false
	}
	for i, key := range c.Keys {
		if !Same(t.RawGetH(key), c.Values[i]) {
			return false
		}
	}
	return true
}

func (c *TableCopy) hasKeys(keys []lua.LValue) bool {
	return len(keys) == len(c.Keys) && (len(keys) == 0 || &keys[0] == &c.Keys[0] || slices.Equal(keys, c.Keys))
}

// Restore makes a table as the copy has it.
func (c *TableCopy) Restore(t *lua.LTable) {
	table := mirrorTable(t)
	if !c.hasKeys(table.keys) {
		*table = tableMirror{keys: c.Keys, k2i: make(map[lua.LValue]int, len(c.Keys))}
		for i, key := range c.Keys {
			table.k2i[key] = i
		}
		table.strdict = map[string]lua.LValue{}
	}
	t.Metatable, table.array = c.Metatable, slices.Clone(c.List)
	for i, key := range c.Keys {
		t.RawSetH(key, c.Values[i])
	}
}
