package loader

import (
	"slices"

	"terrarium/bindings"
)

// DrawsOn names the files whose text decides what some classes' methods do: source, those that
// define or add to the classes, and whatever modules and globals all those use. Another class that
// they mention does not count.
func (l *Loader) DrawsOn(classes []string, source string) (names []string) {
	var found []*file
	add := func(wanted func(*file) bool) {
		for _, f := range l.files {
			if !slices.Contains(found, f) && wanted(f) {
				found = append(found, f)
			}
		}
	}
	add(func(f *file) bool {
		return f.name == source || slices.ContainsFunc(classes, func(class string) bool {
			return f.outline().declares(key{bindings.KindClass, class}) || f.outline().extends[class]
		})
	})
	for next := 0; next < len(found); next++ {
		user := found[next]
		add(user.uses)
		names = append(names, user.name)
	}
	return names
}

// uses reports whether a file requires another, or names a plain global that the other sets.
func (f *file) uses(other *file) bool {
	for name := range f.outline().requires {
		if other.isModule(name) {
			return true
		}
	}
	for name := range f.outline().assigns {
		gives := other.outline().declares(key{kindGlobal, name}) && !other.outline().declares(key{bindings.KindClass, name})
		if gives && name != "world" {
			return true
		}
	}
	return false
}
