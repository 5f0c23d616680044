package grid

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/fields"
)

// later is about the methods that worlds and actors have gained since the first release.
var later = core.NewState[struct {
	names []string
	taken fields.Taken
}]()

// LaterMethods returns a new list of those methods that still answer to a dot.
func (s Scripts) LaterMethods() []string {
	all, classes := later.Of(s.env), &state.Of(s.env).classes
	if all.names == nil {
		for _, k := range append(classes.builtin[:], classes.world) {
			for name, member := range k.native {
				if member.Type() == lua.LTFunction && !fields.IsOfFirstRelease(name, true) && !fields.IsOfFirstRelease(name, false) {
					all.names = append(all.names, name)
				}
			}
		}
		slices.Sort(all.names)
		all.names = slices.Compact(all.names)
	}
	return slices.DeleteFunc(slices.Clone(all.names), all.taken.Has)
}

// GiveWayToField makes one of the LaterMethods answer only to a colon: world.name is then a field, or nil.
func (s Scripts) GiveWayToField(name string) { later.Of(s.env).taken.Add(name) }
