package puzzle

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
)

// stateWatch remembers what the first tables of a search held, to notice a script that changes one.
// Such a script does so from its first moves.
type stateWatch struct {
	keys   map[*lua.LTable]lua.LValue
	tables []*lua.LTable
	bytes  int
	// shared is set once a table has come twice, as in a puzzle that has one table for each state.
	shared bool
}

// changed returns the key that a state had, if that is not the one it has now.
func (w *stateWatch) changed(state, key lua.LValue) (was lua.LValue) {
	if table, ok := state.(*lua.LTable); ok && w.keys[table] != key {
		return w.keys[table]
	}
	return nil
}

// note is changed, and begins to watch a table that is new.
func (w *stateWatch) note(state, key lua.LValue) (was lua.LValue) {
	const mostTables, mostBytes = 10_000, 1 << 20
	table, ok := state.(*lua.LTable)
	w.shared = w.shared || w.keys[table] != nil
	if !ok || w.keys[table] != nil || len(w.tables) == mostTables || w.bytes > mostBytes {
		return w.changed(state, key)
	}
	if w.keys == nil {
		w.keys = map[*lua.LTable]lua.LValue{}
	}
	w.keys[table], w.tables, w.bytes = key, append(w.tables, table), w.bytes+stateBytes(key)
	return nil
}

// checkUnchanged looks again at every table that is watched.
func (p *problem) checkUnchanged(c call) {
	for _, table := range p.watch.tables {
		if key, _ := p.key(c, table); key != p.watch.keys[table] {
			p.blameChange(c, p.watch.keys[table], table)
		}
	}
}

func (p *problem) blameChange(c call, was, state lua.LValue) {
	blame(c, cause.Culprit{
		Function: p.solver, Part: cause.ChangeOfValue, Names: []string{"start", "moves", "solved", "estimate", "key"},
		Fix: "A searcher must leave states as they are. Keep what you know about one in a table of your own,\n" +
			"as in came_from[problem:key(state)] = previous.",
	}, "the state %s was changed during the search, and is now %s", keyText(was), Text(state))
}
