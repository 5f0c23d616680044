package bindings

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// patching remembers what scripts change in the built-in classes, as in `function Bug:turn()`. No
// extend starts those afresh, so the changes are undone before the scripts run again.
type patching struct {
	byFolder, byBuild patches
	building          bool
}

type patch struct {
	class *class
	name  string
	was   lua.LValue
}

type patches []patch

func patchOf(k *class, name string) patch {
	if was, ok := k.own[name]; ok {
		return patch{k, name, was}
	}
	return patch{k, name, lua.LNil}
}

// undo reverses the changes, and returns the patches whose undo makes them again.
func (p patches) undo() (redo patches) {
	for _, change := range slices.Backward(p) {
		redo = append(redo, patchOf(change.class, change.name))
		change.class.set(change.name, change.was)
	}
	return redo
}

// notePatch is called just before a member of a built-in class changes.
func (env *Env) notePatch(k *class, name string) {
	if all := &env.classes; env.definitions.Loading() {
		all.byFolder = append(all.byFolder, patchOf(k, name))
	} else if all.building {
		all.byBuild = append(all.byBuild, patchOf(k, name))
	}
}

// UndoFolderPatches undoes what loading the scripts folder changed in the built-in classes.
func (env *Env) UndoFolderPatches() {
	env.classes.byFolder.undo()
	env.classes.byFolder = nil
}

// BeginBuild undoes what building the last world changed in the built-in classes, and notes what
// changes until end is called. If no world was built, end makes the last one's changes again.
func (env *Env) BeginBuild() (end func(built bool)) {
	all := &env.classes
	redo := all.byBuild.undo()
	all.byBuild, all.building = nil, true
	return func(built bool) {
		if all.building = false; !built {
			all.byBuild = append(all.byBuild, redo.undo()...)
		}
	}
}
