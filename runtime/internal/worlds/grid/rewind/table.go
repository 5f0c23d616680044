package rewind

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

const (
	bytesPerEntry = 32
	bytesPerCopy  = 48
	// gopher-lua keeps two Go maps and a list for a table with keys.
	bytesPerTable = 700
	bytesPerKey   = 100
)

type entry struct{ key, value lua.LValue }

// tableCopy is what one table held at one moment.
type tableCopy struct {
	table     *lua.LTable
	metatable lua.LValue
	shared    *sharedEntries
	length    int
}

// sharedEntries serves every copy of a table that has stayed the same or only grown at its end,
// so a list of all the places visited costs each step one entry.
type sharedEntries struct {
	all []entry
	// bytes is its size; counted, how much of that its history has added up.
	bytes, counted, holders int
}

func (c tableCopy) entries() []entry { return c.shared.all[:c.length] }

// originalBytes is about the size of the table itself.
func (c tableCopy) originalBytes() int {
	if c.length > 0 && c.entries()[c.length-1].key == lua.LNumber(c.length) {
		return bytesPerTable + bytesPerEntry*c.length
	}
	return bytesPerTable + bytesPerKey*c.length
}

// copyTable copies a table, sharing what it can with the copy from the step before. It gives up
// after the most entries that there is room for.
func copyTable(table *lua.LTable, before tableCopy, most int) tableCopy {
	copied := tableCopy{table: table, metatable: table.Metatable, shared: before.shared}
	if copied.shared == nil {
		copied.shared = &sharedEntries{bytes: bytesPerCopy}
	}
	for key, value := table.Next(lua.LNil); key != lua.LNil && copied.length < most; key, value = table.Next(key) {
		next, shared := entry{key, value}, copied.shared
		if copied.length < len(shared.all) && shared.all[copied.length] != next {
			copied.shared = &sharedEntries{all: make([]entry, copied.length, len(shared.all)), bytes: bytesPerCopy + bytesPerEntry*len(shared.all)}
			copy(copied.shared.all, shared.all)
		}
		if copied.length == len(copied.shared.all) {
			copied.shared.add(next, before, copied.length)
		}
		copied.length++
	}
	return copied
}

func (s *sharedEntries) add(next entry, before tableCopy, position int) {
	s.bytes -= bytesPerEntry * cap(s.all)
	if len(s.all) == cap(s.all) {
		s.all = slices.Grow(s.all, len(s.all)) // append alone grows a long list in many small steps
	}
	s.all = append(s.all, next)
	s.bytes += bytesPerEntry * cap(s.all)
	if text, ok := next.value.(lua.LString); ok && (position >= before.length || before.shared.all[position].value != next.value) {
		s.bytes += len(text)
	}
}

// restore refills the same table, so that every reference to it stays good. The table remembers
// the order of its old keys, so pairs goes through them as it did the first time.
func (c tableCopy) restore() {
	empty(c.table)
	for _, e := range c.entries() {
		c.table.RawSet(e.key, e.value)
	}
	c.table.Metatable = c.metatable
}

func empty(table *lua.LTable) {
	if table != nil {
		table.ForEach(func(key, _ lua.LValue) { table.RawSet(key, lua.LNil) })
	}
}
