package loader

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/undo"
)

// contents is a copy of what some tables hold.
type contents map[*lua.LTable]map[lua.LValue]lua.LValue

// sharedTables copies the globals, and the libraries among them.
func (l *Loader) sharedTables() contents {
	copies := contents{l.globals: nil}
	for name := range l.builtin {
		if library, ok := l.globals.RawGetString(name).(*lua.LTable); ok {
			copies[library] = nil
		}
	}
	for table := range copies {
		held := map[lua.LValue]lua.LValue{}
		table.ForEach(func(key, value lua.LValue) { held[key] = value })
		copies[table] = held
	}
	return copies
}

// changes lists how the tables now differ from the copy.
func (before contents) changes() (patches undo.Journal) {
	for table, held := range before {
		table.ForEach(func(key, _ lua.LValue) {
			if held[key] == nil {
				patches = append(patches, undo.Change{Store: table, Key: key, Was: lua.LNil})
			}
		})
		for key, was := range held {
			if table.RawGet(key) != was {
				patches = append(patches, undo.Change{Store: table, Key: key, Was: was})
			}
		}
	}
	return patches
}
