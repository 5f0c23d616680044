package fields

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// The methods of the first release. These lists never grow: a script may already have a field of
// any other name.
var (
	firstOfActors = strings.Fields(`extend init act world location location_ahead direction set_direction color set_color
		move_to remove is class_name can_move move turn
		get_actors process_actors get_move_locations select_move_location make_move`)
	firstOfWorlds = strings.Fields(`add get remove is_valid actors neighbors valid_adjacent empty_adjacent occupied_adjacent
		occupied rows cols step steps random`)
)

// IsProtected reports whether a member of a class of actors, or of worlds, is a method that no field
// may hide: one that a script wrote, or one of the first release. A later one yields.
func IsProtected(member lua.LValue, name string, ofWorlds bool) bool {
	method, ok := member.(*lua.LFunction)
	return ok && (!method.IsG || IsOfFirstRelease(name, ofWorlds))
}

// IsOfFirstRelease reports whether actors, or worlds, have always had a method of that name.
func IsOfFirstRelease(name string, ofWorlds bool) bool {
	if ofWorlds {
		return slices.Contains(firstOfWorlds, name)
	}
	return slices.Contains(firstOfActors, name)
}
