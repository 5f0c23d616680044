package library

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/lua/vm"
)

var tableFunctions = []entry{
	{"concat", join},
	{"foreach", forEach},
	{"foreachi", forEachItem},
	{"getn", func(c call) int { return c.give(whole(vm.Length(c.table(1)))) }},
	{"insert", insert},
	{"maxn", largestKey},
	{"move", move},
	{"pack", pack},
	{"remove", remove},
	{"sort", sortList},
	{"unpack", unpack},
}

func join(c call) int {
	separator, table := c.textOr(2, ""), c.table(1)
	first, last := c.integerOr(3, 1), c.integerOr(4, vm.Length(table))
	var parts []string
	size := int64(0)
	for i := first; i <= last; i++ {
		c.charge(4)
		item := vm.Item(table, i)
		text, ok := c.asText(item)
		if !ok {
			why := cause.NotJoinable{Type: vm.TypeName(c.LState, item), Index: i}
			c.machine.FailBecause(why, "invalid value (%s) at index %d in table for 'concat'", why.Type, i)
		}
		parts, size = append(parts, text), size+int64(len(text)+len(separator))
	}
	c.machine.Allocate(size)
	return c.giveText(strings.Join(parts, separator))
}

func forEach(c call) int {
	table, visit := c.table(1), c.callback(2)
	for key, value := c.machine.Next(table, lua.LNil); key != lua.LNil; key, value = c.machine.Next(table, key) {
		if result := c.invoke(visit, key, value); result != lua.LNil {
			return c.give(result)
		}
	}
	return 0
}

func forEachItem(c call) int {
	table, visit := c.table(1), c.callback(2)
	for i := range vm.Length(table) {
		if result := c.invoke(visit, whole(i+1), vm.Item(table, i+1)); result != lua.LNil {
			return c.give(result)
		}
	}
	return 0
}

// shift moves the items from first to last one place up or down.
func (c call) shift(table *lua.LTable, first, last, by int) {
	count := last - first + 1
	if count <= 0 {
		return
	}
	from := first
	if by > 0 {
		from = last
	}
	if list := vm.List(table); first+min(by, 0) > 0 && last <= len(list) {
		c.machine.Scope.Shifting += int64(count / 8)
		c.charge(count / 8)
		if last == len(list) && by > 0 {
			c.machine.SetItem(table, last+1, list[last-1])
			list, last = vm.List(table), last-1
		}
		copy(list[first-1+by:], list[first-1:last])
		return
	}
	for range count {
		before := c.machine.Used
		c.charge(1)
		c.machine.SetItem(table, from+by, vm.Item(table, from))
		c.machine.Scope.Shifting += c.machine.Used - before
		from -= by
	}
}

func insert(c call) int {
	table := c.table(1)
	last := vm.Length(table)
	position := last + 1
	if c.GetTop() == 3 {
		position = c.integer(2)
		c.shift(table, position, last, +1)
	} else if c.GetTop() != 2 {
		c.fail("wrong number of arguments to 'insert'")
	}
	c.machine.SetItem(table, position, c.Get(-1))
	return 0
}

// remove clears the last slot and does not drop it, so that a pairs loop keeps its place.
func remove(c call) int {
	table := c.table(1)
	last := vm.Length(table)
	position := c.integerOr(2, last)
	if position < 1 || position > last {
		return 0
	}
	removed := vm.Item(table, position)
	c.shift(table, position+1, last, -1)
	c.machine.SetItem(table, last, lua.LNil)
	return c.give(removed)
}

func largestKey(c call) int {
	table, largest := c.table(1), lua.LNumber(0)
	for key, _ := c.machine.Next(table, lua.LNil); key != lua.LNil; key, _ = c.machine.Next(table, key) {
		c.charge(3)
		if number, ok := key.(lua.LNumber); ok {
			largest = max(largest, number)
		}
	}
	return c.give(largest)
}

func pack(c call) int {
	c.charge(50 + 2*c.GetTop())
	table := c.CreateTable(c.GetTop(), 1)
	for i := 1; i <= c.GetTop(); i++ {
		c.machine.SetItem(table, i, c.Get(i))
	}
	table.RawSetString("n", whole(c.GetTop()))
	return c.give(table)
}

func move(c call) int {
	from, first, last, start := c.table(1), c.integer(2), c.integer(3), c.integer(4)
	to := from
	if c.has(5) {
		to = c.table(5)
	}
	// Where the two overlap, no item may be overwritten before it is copied.
	backwards := to == from && first < start && start <= last
	for i := range max(0, last-first+1) {
		if c.charge(3); backwards {
			i = last - first - i
		}
		c.machine.SetItem(to, start+i, vm.Item(from, first+i))
	}
	return c.give(to)
}
