package core

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/undo"
)

// Patches remembers what scripts change in the built-in classes, as in `function Bug:turn()`. No
// extend starts those afresh, so the changes are undone before the scripts run again.
type Patches struct {
	byFolder, byBuild undo.Journal
	building          bool
	loads, builds     int
}

// NotePatch is called just before a member of a built-in class changes.
func (env *Env) NotePatch(class undo.Store, name lua.LValue) {
	if p := &env.Patches; env.definitions.Loading() {
		p.byFolder.Note(class, name)
	} else if p.building {
		p.byBuild.Note(class, name)
	}
}

// UndoFolderPatches undoes what loading the scripts folder changed in the built-in classes.
func (p *Patches) UndoFolderPatches() {
	p.byFolder.Undo()
	p.byFolder = nil
	p.loads++
}

// BeginBuild undoes what building the last world changed in the built-in classes, and notes what
// changes until end is called. If no world was built, end makes the last one's changes again.
func (p *Patches) BeginBuild() (end func(built bool)) {
	redo := p.byBuild.Undo()
	p.byBuild, p.building = nil, true
	p.builds++
	return func(built bool) {
		if p.building = false; !built {
			p.byBuild = append(p.byBuild, redo.Undo()...)
			p.builds--
		}
	}
}
