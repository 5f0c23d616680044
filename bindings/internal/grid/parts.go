package grid

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/luaarg"
)

// part is state that a world or an actor gains when a script first needs it, such as a world's
// layers. It is a pointer, and it rewinds: runtime's heap.State has the contract of its methods.
type part interface {
	Save(last any, hold func(any)) (saved any, bytes int)
	Restore(saved any)
}

// partList is never changed, so that a copy of its owner need only point to it.
type partList struct{ all []part }

// findPart returns an object's part of a type, or nil. Use it to read, since adding a part counts
// as a change.
func findPart[T any, P interface {
	*T
	part
}](o *object) P {
	if o.parts != nil {
		for _, held := range o.parts.all {
			if found, ok := held.(P); ok {
				return found
			}
		}
	}
	return nil
}

// needPart is findPart, but adds a zero T to an object that has none.
func needPart[T any, P interface {
	*T
	part
}](o *object) P {
	found := findPart[T, P](o)
	if found == nil {
		found = new(T)
		o.parts = &partList{append(slices.Clone(o.parts.list()), found)}
	}
	return found
}

func (l *partList) list() []part {
	if l == nil {
		return nil
	}
	return l.all
}

func holdParts(parts *partList, hold func(any)) *partList {
	for _, held := range parts.list() {
		hold(held)
	}
	return parts
}

// plain makes a part of the struct that embeds it, if all its state is one comparable value that
// holds nothing of Lua's.
type plain[T comparable] struct{ value T }

func (p *plain[T]) Save(any, func(any)) (saved any, bytes int) { return p.value, 64 }
func (p *plain[T]) Restore(saved any)                          { p.value = saved.(T) }

// SavedCall is a statement by which :save keeps a part: Function(owner, Arguments...).
type SavedCall struct {
	// Function is Lua such as "World.show". Later releases must give it the same meaning.
	Function  string
	Arguments []lua.LValue
	// LeftOut, in place of the rest, names something that cannot be kept.
	LeftOut string
}

// keptPart is a part that :save keeps.
type keptPart interface {
	savedCalls(L *lua.LState) []SavedCall
}

// SavedCalls lists the calls that give a new world or actor the parts of this one. It runs no Lua.
func SavedCalls(L *lua.LState, owner lua.LValue) (calls []SavedCall) {
	if o, ok := luaarg.Unwrap[interface{ base() *object }](owner); ok {
		for _, held := range o.base().parts.list() {
			if kept, ok := held.(keptPart); ok {
				calls = append(calls, kept.savedCalls(L)...)
			}
		}
	}
	return calls
}

func (o *object) base() *object { return o }
