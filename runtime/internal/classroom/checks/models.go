package checks

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/classroom/trial"
	"terrarium/runtime/internal/worlds/grid/board"
	"terrarium/stdlib/grid"
)

// mostCells bounds the numbers in the layers of a world that a check builds.
const mostCells = 10_000

// worldStandIn is student.world(name). Its worlds hold what is to be put into the student's own.
func (n *session) worldStandIn(a arguments) int {
	name, base := a.Text(a.Get(1), "the class's name"), a.GetGlobal("World")
	initWorld := a.GetField(base, "init")
	a.Push(a.GetField(base, "extend"))
	a.Push(base)
	a.Push(lua.LString(name))
	a.Call(2, 1)
	a.SetField(a.Get(-1), "init", a.NewFunction(func(L *lua.LState) int {
		n.worldStandIns[bindings.WorldOf(L.Get(1))] = argumentsOf(L, name).plainFrom(2)
		shape := L.NewTable()
		if settings, ok := L.Get(2).(*lua.LTable); ok && settings.RawGetString("rows") != lua.LNil {
			for _, setting := range []string{"rows", "cols", "wrap"} {
				shape.RawSetString(setting, settings.RawGetString(setting))
			}
		} else {
			shape.RawSetString("unbounded", lua.LTrue)
		}
		call(L, initWorld.(*lua.LFunction), L.Get(1), shape)
		return 0
	}))
	return 1
}

// completeSetup adds to a copy of a check's world what is not seen in one that runs.
func (n *session) completeSetup(a arguments, world *grid.World, setup *trial.World) {
	given, class := n.worldStandIns[world], bindings.WorldLineage(world)[0]
	if class != "World" && given == nil {
		a.Fail("a student's state has no class %s from the checks; put it in support/, and name it with student.world", class)
	} else if given != nil {
		setup.Class, setup.Arguments = class, given
	}
	setup.Wraps, setup.Shuffled = world.Settings().Wraps, world.Settings().Shuffled
}

// readKeys reads the setting { "up", [4] = { "left", "a" } }, and adds the keys that are waiting.
func (n *session) readKeys(a arguments, world *grid.World, setting lua.LValue, steps int) (keys []trial.Press) {
	for _, key := range n.Env.WaitingKeys(world) {
		keys = append(keys, trial.Press{Step: 1, Key: key})
	}
	if setting == lua.LNil {
		return keys
	}
	table := a.Table(setting, "keys")
	for step, given := table.Next(lua.LNil); step != lua.LNil; step, given = table.Next(step) {
		pressed := []lua.LValue{given}
		if given.Type() == lua.LTTable {
			pressed = a.list(given, "the keys of a step")
		}
		for _, value := range pressed {
			key := bindings.KeyName(a.Text(value, "each key"))
			if key == "" {
				a.Wrong(value, "each key", `one character such as "a", or a name such as "left" or "space"`)
			}
			keys = append(keys, trial.Press{Step: a.Amount(step, "the step of a key", 1, 1, steps), Key: key})
		}
	}
	slices.SortStableFunc(keys, func(a, b trial.Press) int { return a.Step - b.Step })
	return keys
}

// describeKeys says which keys came up to a step, or all for step 0.
func describeKeys(keys []trial.Press, last int) string {
	var parts []string
	for _, press := range keys {
		if last == 0 || press.Step <= last {
			parts = append(parts, fmt.Sprintf("%q before step %d", press.Key, press.Step))
		}
	}
	if parts == nil {
		return ""
	}
	return "The check pressed " + shorten(strings.Join(parts, ", "), 400) + "."
}

// cellDifference is a cell in which a layer is not as the solution's.
type cellDifference struct {
	layer string
	board.Difference[trial.Cell]
}

// differingNumbers compares the layers that the first world has, or those that the focus names.
func differingNumbers(want, got trial.World, f focus) (found []cellDifference) {
	names := f.layers
	for i := 0; f.layers == nil && i < len(want.Layers); i++ {
		names = append(names, want.Layers[i].Name)
	}
	same := func(a, b trial.Cell) bool { return a.Value == b.Value || a.Number().Equal(b.Number()) }
	for _, name := range names {
		for _, d := range board.Differences(want.Layer(name).Cells, got.Layer(name).Cells, same) {
			if !same(d.A, d.B) { // one of them may be left out for being 0, and the other all but 0
				found = append(found, cellDifference{name, d})
			}
		}
	}
	return found
}

// modelDifference is difference for all that is not an actor.
func modelDifference(want, got trial.World, fields []string, f focus) string {
	if numbers := differingNumbers(want, got, f); len(numbers) > 0 {
		first := numbers[0]
		return fmt.Sprintf("the layer %q should hold %v at %v, but it holds %v.", first.layer, first.A.Number(), first.Cell, first.B.Number())
	}
	for i := range min(len(want.Fields), len(got.Fields), len(fields)) {
		if !agree(want.Fields[i], got.Fields[i], false) {
			return fmt.Sprintf("the world's field %s should be %s, but it is %s.", fields[i], show(want.Fields[i]), show(got.Fields[i]))
		}
	}
	switch {
	case want.Ending != "" && got.Ending == "":
		return "the run should be finished, but it goes on."
	case want.Ending == "" && got.Ending != "":
		return fmt.Sprintf("the run should go on, but it is finished with %s.", showText(got.Ending))
	}
	return ""
}

// distance counts the ways in which two worlds differ.
func distance(want, got trial.World, f focus) int {
	count := len(differingCells(want, got, f)) + len(differingNumbers(want, got, f))
	if !slices.EqualFunc(want.Fields, got.Fields, func(a, b trial.Value) bool { return agree(a, b, false) }) || (want.Ending == "") != (got.Ending == "") {
		count++
	}
	return count
}
