package loader

import lua "github.com/yuin/gopher-lua"

// patch is one change that loading the folder made to the globals or to a library's table.
type patch struct {
	table    *lua.LTable
	key, was lua.LValue
}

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
func (before contents) changes() (patches []patch) {
	for table, held := range before {
		table.ForEach(func(key, _ lua.LValue) {
			if held[key] == nil {
				patches = append(patches, patch{table, key, lua.LNil})
			}
		})
		for key, was := range held {
			if table.RawGet(key) != was {
				patches = append(patches, patch{table, key, was})
			}
		}
	}
	return patches
}

func undo(patches []patch) {
	for _, p := range patches {
		p.table.RawSet(p.key, p.was)
	}
}
