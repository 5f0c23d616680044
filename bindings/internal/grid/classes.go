package grid

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/grid"
)

// mostAncestors keeps a script from building a chain of classes too deep to walk.
const mostAncestors = 100

// classes is every class of one Lua state.
type classes struct {
	builtin  [grid.Critter + 1]*class
	world    *class
	scripted map[string]*class
}

// builtinClass returns the function that opens the module of a built-in class.
func builtinClass(kind grid.Kind) func(*core.Env, *lua.LState) {
	return func(env *core.Env, L *lua.LState) {
		name := grid.Builtin(kind).Name
		k := newClass(env, L, name, false)
		k.core.Kind, k.own, k.native = kind, map[string]lua.LValue{}, map[string]lua.LValue{}
		env.Methods(L, name).ForEach(func(key, method lua.LValue) { k.own[key.String()] = method })
		if kind != grid.PlainActor {
			k.parent = state.Of(env).classes.builtin[grid.PlainActor]
			k.parent.children = append(k.parent.children, k)
			maps.Copy(k.native, k.parent.native)
		}
		maps.Copy(k.native, k.own)
		k.builtin = true
		k.rebuild()
		state.Of(env).classes.builtin[kind] = k
		L.SetGlobal(name, k.self)
	}
}

func extend(c call) int {
	parent := classIn(c, c.Get(1))
	if parent == nil && c.Name == "World:extend" {
		cause.Raise(c.LState, cause.NoSelf{Method: "extend"}, `extend is a method of a class. Call it with a colon: World:extend("MyWorld")`)
	} else if parent == nil {
		cause.Raise(c.LState, cause.NoSelf{Method: "extend"}, `extend is a method of a class. Call it with a colon: Bug:extend("MyBug")`)
	}
	if !c.Has(2) {
		c.Fail(`give the new class a name in quotes: %s:extend("My%[1]s")`, parent.core.Name)
	}
	name := c.Text(c.Get(2), "the name")
	if !isClassName(name) {
		c.Wrong(c.Get(2), "the name", `one word of letters, digits and _, such as "ShyBug"`)
	}
	if parent.depth >= mostAncestors {
		c.Fail("a class can have at most %d ancestors", mostAncestors)
	}
	all := &state.Of(c.Env).classes
	k := all.scripted[name]
	if k == nil || parent.descendsFrom(k) || k.ofWorlds != parent.ofWorlds {
		k = newClass(c.Env, c.LState, name, parent.ofWorlds)
	}
	// Paid for first, so that a stop leaves no class that has a name and no parent.
	const bytesPerMember = 100
	merged := k.family() * (parent.inherited() + k.inherited())
	c.Charge(1000 + 20*merged + len(parent.children))
	c.Reserve(bytesPerMember * int64(merged))
	if c.Define(KindClass, name, k.self) {
		if all.scripted == nil {
			all.scripted = map[string]*class{}
		}
		all.scripted[name] = k
	} else {
		k = newClass(c.Env, c.LState, name, parent.ofWorlds) // a script that was run holds the name, and keeps it
	}
	k.redefine(definition{parent, map[string]lua.LValue{}})
	return c.Give(k.self)
}

func isClassName(name string) bool {
	const digits, letters = "0123456789", "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	return name != "" && len(name) <= 100 && strings.Trim(name, digits+letters) == "" && strings.Contains(letters, name[:1])
}

// findClass returns the class of a name, in any letter case, or nil.
func findClass(c call, name string) *class {
	if k, ok := luaarg.Unwrap[*class](c.Find(KindClass, name)); ok {
		return k
	}
	for _, k := range state.Of(c.Env).classes.builtin {
		if strings.EqualFold(k.core.Name, name) {
			return k
		}
	}
	for _, known := range c.Names(KindClass) {
		if strings.EqualFold(known, name) {
			k, _ := luaarg.Unwrap[*class](c.Find(KindClass, known))
			return k
		}
	}
	if strings.EqualFold(name, "Robot") { // last, since a script's own class of that name wins
		return robotsState.Of(c.Env).class
	}
	return nil
}

// SaveClasses returns a function that puts the classes that scripts made back as they are now. It
// may be called more than once.
func (s Scripts) SaveClasses() (restore func()) {
	all := &state.Of(s.env).classes
	named := maps.Clone(all.scripted)
	order := slices.SortedFunc(maps.Values(named), func(a, b *class) int {
		return cmp.Or(a.depth-b.depth, strings.Compare(a.core.Name, b.core.Name))
	})
	saved := make([]definition, len(order))
	for i, k := range order {
		saved[i] = definition{k.parent, maps.Clone(k.own)}
	}
	return func() {
		all.scripted = maps.Clone(named)
		for i, k := range order {
			if k.parent != saved[i].parent || !maps.Equal(k.own, saved[i].own) {
				k.redefine(definition{saved[i].parent, maps.Clone(saved[i].own)})
			}
		}
	}
}

// Lineage names an actor's class and then each of its ancestors.
func Lineage(actor *grid.Actor) []string { return classOf(actor).lineage() }

func (k *class) lineage() (names []string) {
	for ; k != nil; k = k.parent {
		names = append(names, k.core.Name)
	}
	return names
}
