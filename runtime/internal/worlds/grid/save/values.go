package save

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/internal/luaarg"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/lua/inspect"
)

const (
	// deepestLiteral keeps nested braces readable, and far within what the parser takes.
	deepestLiteral = 8
	lineWidth      = 96
)

// values is what the writer knows of the values in fields.
type values struct {
	lasting map[string]lua.LValue
	// names holds the Lua for each value that has one: a class, a file's function, an item of shared.
	names map[lua.LValue]string
	uses  map[lua.LValue]int // of each table
	// needsShared is set if some value cannot be written in one expression.
	needsShared bool
	sharedCount int
	unfilled    []func()
}

// place is where a value is kept: as Lua, and as a message names it.
type place struct{ lua, said string }

// survey names the values that scripts define, and counts the uses of the others. It returns false
// if there is too much to write.
func (w *writer) survey() bool {
	w.nameLasting()
	w.uses = map[lua.LValue]int{}
	owners := []*lua.LTable{bindings.Fields(w.world)}
	for _, actor := range w.world.Actors() {
		owners = append(owners, bindings.Fields(actor))
	}
	waiting, room := slices.Clone(owners), live.LargestSource
	for ; len(waiting) > 0 && room > 0; waiting = waiting[1:] {
		for key, value := range pairs(waiting[0]) {
			for _, v := range []lua.LValue{key, value} {
				text, _ := v.(lua.LString)
				room -= 1 + len(text)
				if w.names[v] != "" || inspect.IsPlain(v) {
					continue
				}
				if w.uses[v]++; w.uses[v] > 1 {
					continue
				}
				if table, ok := v.(*lua.LTable); ok {
					waiting = append(waiting, table)
				} else if actor := bindings.ActorOf(v); actor != nil && actor.World() == nil {
					waiting = append(waiting, bindings.Fields(actor))
				}
			}
			if room <= 0 {
				return false
			}
		}
	}
	for _, fields := range owners {
		for key, value := range pairs(fields) {
			w.needsShared = w.needsShared || w.takesStatements(key) || w.takesStatements(value)
		}
	}
	return true
}

// nameLasting names what the scripts define, and its members. A method is named by a class that
// the world holds, where one has it.
func (w *writer) nameLasting() {
	w.lasting, w.names = w.scripts.Definitions.Lasting(), map[lua.LValue]string{bindings.WorldValue(w.world): "world"}
	inUse := map[string]int{}
	for _, actor := range w.world.Actors() {
		inUse[actor.Class().Name] = 1
	}
	owners := slices.SortedFunc(maps.Keys(w.lasting), func(a, b string) int { return cmp.Or(inUse[b]-inUse[a], len(a)-len(b), strings.Compare(a, b)) })
	name := func(value lua.LValue, as string) {
		if !inspect.IsPlain(value) && w.names[value] == "" && bindings.ActorOf(value) == nil && bindings.WorldOf(value) == nil {
			w.names[value] = as
		}
	}
	for _, owner := range owners {
		name(w.lasting[owner], owner)
	}
	for _, owner := range owners {
		members := inspect.Members(w.lasting[owner])
		for _, key := range slices.Sorted(maps.Keys(members)) {
			// A table in a class or a module may have been put there by a step.
			if members[key].Type() == lua.LTFunction || holdsFunction(members[key]) {
				name(members[key], owner+member(key))
			}
		}
	}
}

func holdsFunction(value lua.LValue) bool {
	table, _ := value.(*lua.LTable)
	for _, item := range pairs(table) {
		if item.Type() == lua.LTFunction {
			return true
		}
	}
	return false
}

func (w *writer) takesStatements(value lua.LValue) bool {
	_, inOne := w.expression(value, 0)
	return !inOne && w.canBuild(value)
}

// canBuild reports whether a value is one that statements can make: a table, or an actor in no world.
func (w *writer) canBuild(value lua.LValue) bool {
	if table, ok := value.(*lua.LTable); ok {
		return table.Metatable == lua.LNil || w.names[table.Metatable] != ""
	}
	actor := bindings.ActorOf(value)
	return actor != nil && actor.World() == nil
}

// expression returns the Lua for a value, if one expression can make it.
func (w *writer) expression(value lua.LValue, depth int) (string, bool) {
	if name := cmp.Or(w.names[value], literal(value)); name != "" {
		return name, true
	}
	if actor := bindings.ActorOf(value); actor != nil && actor.World() == w.world {
		return atItsPlace(actor), true
	}
	if world, name := bindings.LayerOf(value); world == w.world {
		return "world:layer(" + quoted(name) + ")", true
	}
	table, ok := value.(*lua.LTable)
	if !ok || w.uses[table] > 1 || depth == deepestLiteral || !w.canBuild(table) {
		return "", false
	}
	var items []string
	listed := 0
	for key, value := range pairs(table) {
		item, valueOK := w.expression(value, depth+1)
		index, keyOK := w.expression(key, depth+1)
		switch name, _ := key.(lua.LString); {
		case !valueOK || !keyOK:
			return "", false
		case key == lua.LNumber(listed+1):
			listed++
		case isName(string(name)):
			item = string(name) + " = " + item
		default:
			item = "[" + index + "] = " + item
		}
		items = append(items, item)
	}
	return w.withMetatable(braces(items), table), true
}

func (w *writer) withMetatable(text string, table *lua.LTable) string {
	if table.Metatable == lua.LNil {
		return text
	}
	return fmt.Sprintf("setmetatable(%s, %s)", text, w.names[table.Metatable])
}

// assignAll writes a statement for each item of a table.
func (w *writer) assignAll(owner place, table *lua.LTable) {
	for key, value := range pairs(table) {
		if w.full() {
			return
		}
		name, _ := key.(lua.LString)
		at := place{owner.lua + member(string(name)), owner.said + member(string(name))}
		if !isName(string(name)) {
			index, ok := w.build(key, place{said: "a key of " + owner.said})
			if at = (place{owner.lua + "[" + index + "]", owner.said + "[...]"}); !ok {
				continue
			}
		}
		if text, ok := w.build(value, at); ok {
			w.line("%s = %s", at.lua, text)
		}
	}
}

// build returns the Lua for a value, after any statement that it needs. What goes into a new item
// of shared is written later, so that circles and long chains take no recursion.
func (w *writer) build(value lua.LValue, at place) (string, bool) {
	if text, ok := w.expression(value, 0); ok {
		return text, true
	}
	if !w.canBuild(value) {
		w.leaveOut("%s, which holds %s", at.said, unwritable(value))
		return "", false
	}
	w.sharedCount++
	name := fmt.Sprintf("shared[%d]", w.sharedCount)
	w.names[value] = name
	table, isTable := value.(*lua.LTable)
	if !isTable {
		w.line("%s = %s", name, w.newActor(bindings.ActorOf(value)))
		w.unfilled = append(w.unfilled, func() { w.actorFields(name, bindings.ActorOf(value)) })
		return name, true
	}
	if at.lua != "" && holdsFunction(table) { // if init makes the table, its functions are better than none
		w.line("%s = type(%s) == \"table\" and %[2]s or {}", name, at.lua)
	} else {
		w.line("%s = {}", name)
	}
	w.unfilled = append(w.unfilled, func() {
		if w.assignAll(place{name, fmt.Sprintf("%.60s", at.said)}, table); table.Metatable != lua.LNil {
			w.line("%s", w.withMetatable(name, table))
		}
	})
	return name, true
}

func (w *writer) fillShared() {
	for ; len(w.unfilled) > 0; w.unfilled = w.unfilled[1:] {
		w.unfilled[0]()
	}
}

func unwritable(value lua.LValue) string {
	switch {
	case value.Type() == lua.LTFunction:
		return "a function with no name that lasts"
	case value.Type() == lua.LTTable:
		return "an object whose metatable has no name that lasts"
	case bindings.ActorOf(value) != nil:
		return "an actor of another world"
	}
	return luaarg.Sort(value)
}
