package grid

import (
	"cmp"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

// longestLook bounds what every piece of a scene repeats.
const longestLook = 40

// class is a class of actors, or of worlds. A reload refills it in place, so live actors, subclasses and the
// prompt's variables all follow the new code.
type class struct {
	core grid.Class
	self *lua.LUserData
	definition
	children []*class
	// members is own merged over the ancestors', so that any method is one lookup away. It is
	// changed only through instances.methods.
	members   *lua.LTable
	instances *shape
	// native holds the members of the built-in ancestor as Terrarium made them.
	native     map[string]lua.LValue
	depth      int
	builtin    bool
	ofWorlds   bool
	hasSliders bool
	// warnedOfTrampling is not rewound, so that the warning comes once.
	warnedOfTrampling bool
}

// definition is what a script says about a class.
type definition struct {
	parent *class
	own    map[string]lua.LValue
}

// overridable names the methods that built-in code calls through the class.
var overridable = map[string]grid.Method{
	"act": grid.Act, "set_direction": grid.SetDirection, "set_color": grid.SetColor,
	"move_to": grid.MoveTo, "remove": grid.Remove,
	"can_move": grid.CanMove, "move": grid.Move, "turn": grid.Turn,
	"get_actors": grid.GetActors, "process_actors": grid.ProcessActors, "get_move_locations": grid.GetMoveLocations,
	"select_move_location": grid.SelectMoveLocation, "make_move": grid.MakeMove,
}

func newClass(env *core.Env, L *lua.LState, name string, ofWorlds bool) *class {
	k := &class{core: grid.Class{Name: name}, members: L.CreateTable(0, 32), ofWorlds: ofWorlds}
	k.core.Script = k
	instantiate, tostring := k.instantiate, actorToString
	if ofWorlds {
		instantiate, tostring = k.instantiateWorld, worldToString
	}
	k.instances = newShape(env, L, name, k.members, tostring)
	meta := L.CreateTable(0, 6)
	meta.RawSetString("__index", k.members)
	meta.RawSetString("__newindex", env.Function(L, name, k.assign))
	meta.RawSetString("__call", env.Function(L, name, instantiate))
	meta.RawSetString("__tostring", env.Function(L, name, func(c call) int { return c.Give(lua.LString("class " + name)) }))
	meta.RawSetString("__name", lua.LString("class"))
	meta.RawSetString("__metatable", lua.LString("class"))
	k.self = &lua.LUserData{Value: k, Metatable: meta}
	return k
}

func classOf(actor *grid.Actor) *class { return actor.Class().Script.(*class) }

func (k *class) descendsFrom(ancestor *class) bool {
	for ; k != nil; k = k.parent {
		if k == ancestor {
			return true
		}
	}
	return false
}

// family counts the class and all that descend from it.
func (k *class) family() int {
	count := 1
	for _, child := range k.children {
		count += child.family()
	}
	return count
}

// inherited counts the members of the class and its ancestors; an override counts again.
func (k *class) inherited() (count int) {
	for ; k != nil; k = k.parent {
		count += len(k.own)
	}
	return count
}

// redefine replaces all that the class says.
func (k *class) redefine(as definition) {
	if k.parent != nil {
		k.parent.children = slices.DeleteFunc(k.parent.children, func(child *class) bool { return child == k })
	}
	k.definition = as
	k.parent.children = append(k.parent.children, k)
	k.rebuild()
}

// rebuild merges the members afresh, here and in every subclass.
func (k *class) rebuild() {
	if !k.builtin {
		k.core.Kind, k.native = k.parent.core.Kind, k.parent.native
	}
	names := slices.Collect(maps.Keys(k.own))
	note := func(name, _ lua.LValue) { names = append(names, name.String()) }
	k.members.ForEach(note)
	if k.parent != nil {
		k.depth = k.parent.depth + 1
		k.parent.members.ForEach(note)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		k.merge(name)
	}
	for _, child := range k.children {
		child.rebuild()
	}
}

// merge works out one member from the class's own and its parent's.
func (k *class) merge(name string) {
	value, ok := k.own[name]
	if !ok {
		if value = lua.LNil; k.parent != nil {
			value = k.parent.members.RawGetString(name)
		}
	}
	k.instances.methods.Set(name, value)
	text, _ := value.(lua.LString)
	switch method := overridable[name]; {
	case name == "look":
		k.core.Look = string(text)
	case name == "sign":
		k.core.Sign = string(text)
	case value == lua.LNil || value == k.native[name]:
		k.core.Overridden &^= method
	default:
		k.core.Overridden |= method
	}
}

// set changes one member, here and in every subclass, and counts the classes.
func (k *class) set(name string, value lua.LValue) int {
	if value == lua.LNil {
		delete(k.own, name)
	} else {
		k.own[name] = value
	}
	return k.spread(name)
}

// RawGet and RawSet make a class's own members an undo.Store.
func (k *class) RawGet(name lua.LValue) lua.LValue { return cmp.Or(k.own[name.String()], lua.LNil) }
func (k *class) RawSet(name, value lua.LValue)     { k.set(name.String(), value) }

func (k *class) spread(name string) int {
	k.merge(name)
	count := 1
	for _, child := range k.children {
		count += child.spread(name)
	}
	return count
}

// assign is what `function Jumper:act()` and `Jumper.look = "frog"` do.
func (k *class) assign(c call) int {
	name, value := c.Text(c.Get(2), "the name of a class's member"), c.Get(3)
	switch {
	case value == lua.LNil, k.ofWorlds && name != "act":
	case name == "look" && len(c.Text(value, "look")) > longestLook:
		c.Wrong(value, "look", `the name of a picture, such as "frog"`)
	case name == "sign" && !grid.IsSign(c.Text(value, "sign")):
		c.Wrong(value, "sign", `one letter or symbol such as "J" (no digit, dot, bracket or arrow)`)
	case overridable[name] != 0:
		c.Callback(value, name)
	}
	k.refuseActBesideRun(c, name, value)
	if k.builtin {
		c.Env.NotePatch(k, lua.LString(name))
	}
	if k.hasSliders {
		value = k.tuned(c, name, value)
	}
	c.Charge(8 * k.set(name, value))
	return 0
}

// instantiate is what `Jumper(...)` does.
func (k *class) instantiate(c call) int {
	c.Charge(20)
	// One allocation keeps the two halves of the actor side by side in memory.
	both := &struct {
		core grid.Actor
		actorObject
	}{core: *grid.NewActor(&k.core)}
	actor := both.attach(&both.core)
	c.Replace(1, actor)
	c.Insert(k.members.RawGetString("init"), 1)
	c.Call(c.GetTop()-1, 0)
	return c.Give(actor)
}
