package fields

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Methods is what a class of objects offers. Change its table only through Set.
type Methods struct {
	// Taken, if set, names the built-in methods that answer only to a colon.
	Taken *Taken

	table *lua.LTable
	// recent spares hashing a name at every call. A script's constant is always the same string in
	// memory, so its address picks the place. It is nil until the first lookup.
	recent *[64]slot
}

// NewMethods takes over a table of methods.
func NewMethods(table *lua.LTable) *Methods { return &Methods{table: table} }

// Get returns a method, or LNil.
func (m *Methods) Get(name string) lua.LValue {
	if m.recent == nil {
		m.recent = new([64]slot)
	}
	start := unsafe.StringData(name)
	s := &m.recent[uint32(uintptr(unsafe.Pointer(start)))*2654435761>>26]
	if unsafe.StringData(s.name) == start && len(s.name) == len(name) && s.value != nil {
		return s.value
	}
	value := m.table.RawGetString(name)
	if _, isNil := value.(*lua.LNilType); !isNil {
		*s = slot{name, value}
	}
	return value
}

// Set changes a method.
func (m *Methods) Set(name string, value lua.LValue) {
	m.table.RawSetString(name, value)
	if m.recent != nil {
		clear(m.recent[:])
	}
}
