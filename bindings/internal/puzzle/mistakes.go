package puzzle

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
)

const copyAdvice = "`local copy = state` is only a second name for the same table. Make a real copy, as with\n" +
	"`local copy = { unpack(state) }` for a list, and change that. Copy the tables inside it too."

// blame raises an error at a line of a function that need not be running.
func blame(c call, culprit cause.Culprit, format string, args ...any) {
	cause.Raise(c.LState, culprit, format, args...)
}

// caution is blame as a warning, if the host shows any.
func caution(c call, culprit cause.Culprit, format string, args ...any) {
	if host, ok := c.Env.Host.(interface{ Caution(error) }); ok {
		host.Caution(c.Env.Host.Try(c.LState, func(*lua.LState) { blame(c, culprit, format, args...) }))
	}
}

// listFault says why a table with these items and other fields is no list.
func listFault(list []lua.LValue, others []field) string {
	if number, ok := others[0].key.(lua.LNumber); ok && number > 0 {
		return fmt.Sprintf("its item %d is nil", len(list)+1)
	}
	return "it has the key " + luaarg.Describe(others[0].key)
}

// stateWatch remembers what the first tables of a search held, to notice a script that changes one.
// Such a script does so from its first moves.
type stateWatch struct {
	keys   map[*lua.LTable]lua.LValue
	tables []*lua.LTable
	bytes  int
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

// noteRepeat is told of a state that is expanded a second time. It warns a searcher that files
// states under their tables, and so never knows one again.
func (p *problem) noteRepeat(c call, state, key lua.LValue) {
	const mostLooks = 8
	if _, isTable := state.(*lua.LTable); !isTable || p.usesKeys || p.repeats == mostLooks {
		return
	}
	p.repeats++
	function, tables := p.tablesInSight(c)
	for _, held := range tables {
		if p.mixesUp(c, held.value.(*lua.LTable)) {
			p.usesKeys = true
			caution(c, cause.Culprit{
				Function: function, Part: cause.Indexing, Names: []string{held.key.String()},
				Fix: fmt.Sprintf("Two tables are different keys even when they hold the same things. Write %s[problem:key(state)].", held.key),
			}, "%s is keyed by tables, so the searcher did not know the state %s again, and expanded it twice", held.key, keyText(key))
			return
		}
	}
}

// tablesInSight returns the function that called the problem, and the tables in its variables.
func (p *problem) tablesInSight(c call) (function *lua.LFunction, tables []field) {
	function = p.solver
	add := func(name string, value lua.LValue) bool {
		if value.Type() == lua.LTTable && isWord(name) {
			tables = append(tables, field{lua.LString(name), value})
		}
		return name != ""
	}
	if frame, ok := c.GetStack(1); ok {
		if running, _ := c.GetInfo("f", frame, lua.LNil); running.Type() == lua.LTFunction {
			function = running.(*lua.LFunction)
		}
		for i := 1; add(c.GetLocal(frame, i)); i++ {
		}
	}
	for i := 1; add(c.GetUpvalue(function, i)); i++ {
	}
	if !function.IsG {
		for _, constant := range function.Proto.Constants {
			if name, ok := constant.(lua.LString); ok {
				add(string(name), c.G.Global.RawGetString(string(name)))
			}
		}
	}
	return function, tables
}

// mixesUp reports whether a table has two keys for one state, or keys made by tostring of a table.
func (p *problem) mixesUp(c call, table *lua.LTable) (mixed bool) {
	keys := map[lua.LValue]bool{}
	table.ForEach(func(key, _ lua.LValue) {
		c.Charge(2)
		if text, ok := key.(lua.LString); ok {
			mixed = mixed || strings.HasPrefix(string(text), "table: ")
		} else if state, ok := key.(*lua.LTable); ok && p.watch.keys[state] != nil {
			mixed = mixed || keys[p.watch.keys[state]]
			keys[p.watch.keys[state]] = true
		}
	})
	return mixed
}
