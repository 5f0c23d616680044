package vm

import lua "github.com/yuin/gopher-lua"

// A table takes longer to make than most built-in functions take to run. So one that is written in a
// call, as in count_near(place, 2, { team = 1 }), is used again if that function gives it back.
//
// No script can tell. The compiler allows it only where the table has named fields and nothing else,
// all of which are set each time, and where no call, and so no pause, comes while it is being filled.

// OpNewArgument is OpNewTable for such a table. It takes how many registers below it the function to
// be called lies, and the number of fields.
var OpNewArgument = hidden(newArgument)

// argument is a table, the place in the code that made it, and the function that it was made for.
type argument struct {
	table  *lua.LTable
	proto  *lua.FunctionProto
	pc     int
	callee lua.LValue
}

// arguments holds the table that was made last, and a few that were given back.
type arguments struct {
	lent  argument
	spare [7]argument
}

func (a *arguments) placeFor(pc int) *argument { return &a.spare[pc%len(a.spare)] }

func newArgument(L *lua.LState) int {
	m, frame := Of(L), mirrorThread(L).currentFrame
	distance, fields := int(L.Get(1).(lua.LNumber)), int(L.Get(2).(lua.LNumber))
	m.Charge(tableCost(0, fields))
	made := argument{nil, frame.Parent.Fn.Proto, frame.Parent.Pc, mirrorThread(L).reg.array[frame.Base-distance]}
	if spare := m.arguments.placeFor(made.pc); spare.proto == made.proto && spare.pc == made.pc && spare.callee == made.callee {
		made.table, spare.proto = spare.table, nil
	} else {
		made.table = L.CreateTable(0, fields)
	}
	m.arguments.lent = made
	L.Push(made.table)
	return 1
}

// GiveBack is how the running built-in function says that it has only read a table that it was given,
// has shown it to no script, and keeps nothing of it.
func (m *Machine) GiveBack(table *lua.LTable) {
	lent := &m.arguments.lent
	if callee, _ := lent.callee.(*lua.LFunction); lent.table == table && callee == innermost(m.running).function() {
		*m.arguments.placeFor(lent.pc), lent.table = *lent, nil
	}
}
