package grid

import (
	"maps"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/grid"
)

func worldClassEntries() []core.Entry {
	const pond = "local Pond = World:extend(\"Pond\")\n\n"
	return []core.Entry{
		{Name: "World:extend", Params: "name: string", Returns: "any", Run: extend,
			Doc:     "Makes a class of worlds, with methods of its own such as init and act. It reloads as a class of actors does.",
			Example: pond + "function Pond:init()\n  World.init(self, { rows = 5, cols = 8 })\n  self:add(Bug())\nend\n\nworld = Pond()"},
		{Name: "World:init", Params: "settings?: table", Run: initWorld,
			Doc: "Runs once, when a world of your own class is made, with the arguments given to the class. " +
				"Start your own with World.init(self, settings), which takes the same settings as World. " +
				"Called later, as for a new level, it empties the world and its layers.",
			Example: pond + "function Pond:init(size)\n  World.init(self, { rows = size, cols = size })\nend\n\nprint(Pond(4):rows())"},
		{Name: "World:act", Run: func(c call) int { selfWorld(c); return 0 },
			Doc:     "What a world of your own class does once in each step, after the actors.",
			Example: pond + "function Pond:act()\n  self:add(Flower())\nend\n\nworld = Pond()\nworld:step(3)\nprint(#world:actors())"},
	}
}

// onlyOfClasses are the methods that a plain world lacks.
var onlyOfClasses = []string{"extend", "init", "act"}

// openWorld makes the class that classes of worlds descend from. The global World stays a table, as
// it was released, which passes on that class's members: World.init(self).
func openWorld(env *core.Env, L *lua.LState) {
	root, ofPlain := newClass(env, L, "World", true), L.NewTable()
	root.own, root.builtin = map[string]lua.LValue{}, true
	env.Methods(L, "World").ForEach(func(name, method lua.LValue) {
		root.own[name.String()] = method
		ofPlain.RawSet(name, method)
	})
	root.native = maps.Clone(root.own)
	root.rebuild()
	for _, name := range onlyOfClasses {
		ofPlain.RawSetString(name, lua.LNil)
	}
	global := L.GetGlobal("World").(*lua.LTable)
	global.Metatable.(*lua.LTable).RawSetString("__index", root.members)
	all := state.Of(env)
	all.classes.world, all.worldGlobal, all.worlds = root, global, newShape(env, L, "World", ofPlain, drawWorld)
}

// classIn returns the class that a value is, or nil. The table World counts as one.
func classIn(c call, value lua.LValue) *class {
	if all := state.Of(c.Env); value == all.worldGlobal {
		return all.classes.world
	}
	k, _ := luaarg.Unwrap[*class](value)
	return k
}

func selfWorldObject(c call) *worldObject {
	self, ok := luaarg.Unwrap[*worldObject](c.Get(1))
	if !ok {
		if k := classIn(c, c.Get(1)); k != nil && k.ofWorlds {
			cause.Raise(c.LState, cause.ClassAsSelf{},
				"%s is a class, not a world. Inside a method write %[1]s.%s(self), with a dot; to make a world write world = %[1]s()", k.core.Name, c.Method())
		}
		c.FailWithoutSelf("world")
	}
	return self
}

// instantiateWorld is what `Life(...)` does.
func (k *class) instantiateWorld(c call) int {
	world := k.blankWorld(c)
	defer func() { world.isNew = false }()
	c.Replace(1, world.self)
	c.Insert(k.members.RawGetString("init"), 1)
	c.Call(c.GetTop()-1, 0)
	return c.Give(world.self)
}

// blankWorld makes a world of the class, whose init has yet to run.
func (k *class) blankWorld(c call) *worldObject {
	world := makeWorld(c, usualSide, usualSide, false, c.Env.Host.Random().Uint64())
	world.class, world.isNew = k, true
	world.open(world, k.instances)
	return world
}

func initWorld(c call) int {
	world := selfWorldObject(c)
	if world.isNew && (world.core.Count() > 0 || world.hasMarkedLayer()) {
		c.Fail("this would empty the world, which already has actors or numbers in a layer. Call World.init(self, ...) once, as the first line of init")
	}
	world.startOver(c, readWorldSettings(c, c.Get(2)))
	return 0
}

func (o *worldObject) hasAct() bool { return o.class != nil && o.class.core.Overridden&grid.Act != 0 }

func actAsWorld(c call, world *worldObject) {
	if world.hasAct() {
		world.callMethod(c, "act")
	}
}

// callMethod calls a method of the world's class with an allowance of its own. It does nothing for a
// plain world, or a class with no such method. A field of that name is never called.
func (o *worldObject) callMethod(c call, name string, arguments ...lua.LValue) {
	method := o.method(name)
	if method == nil {
		return
	}
	c.Push(method)
	c.Push(o.self)
	for _, argument := range arguments {
		c.Push(argument)
	}
	c.Charge(10)
	c.Env.Host.Call(c.LState, o, 1+len(arguments), 0)
}

// method returns a method of the world's class, or nil.
func (o *worldObject) method(name string) *lua.LFunction {
	if o.class == nil {
		return nil
	}
	method, _ := o.Methods.Get(name).(*lua.LFunction)
	return method
}

// String completes "while ..." in an error.
func (o *worldObject) String() string { return "the world was acting" }

func worldToString(c call) int {
	if own := selfWorldObject(c).method("__tostring"); own != nil {
		c.Insert(own, 1)
		c.Call(c.GetTop()-1, 1)
		return 1
	}
	return drawWorld(c)
}

// WorldLineage names a world's class and then each of its ancestors, down to World.
func WorldLineage(world *grid.World) []string {
	if k := worldObjectOf(world).class; k != nil {
		return k.lineage()
	}
	return []string{"World"}
}

// IsWorldClass reports whether a value is a class that was made from World.
func IsWorldClass(value lua.LValue) bool {
	k, ok := luaarg.Unwrap[*class](value)
	return ok && k.ofWorlds
}
