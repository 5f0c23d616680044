package loader

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/undo"
	"terrarium/runtime/internal/diagnose"
)

// maker is the script whose running code made a global.
type maker struct {
	script   string
	inFolder bool
}

func (l *Loader) noteMaker(L *lua.LState, global string) {
	if script, _ := l.box.Caller(L); script == "" || script == PromptName {
		delete(l.makers, global)
	} else {
		l.makers[global] = maker{script, l.names[script]}
	}
}

// Restart readies the state for a world to be built as at a fresh start. It drops the globals that
// the folder's functions have made, and all that is left from the last run of script, if one is
// named. Then it loads the folder afresh. If no world comes of it, putBack returns what it dropped.
func (l *Loader) Restart(script string) (outcome Outcome, putBack func()) {
	var globals undo.Journal
	makers, definitions := maps.Clone(l.makers), map[key]definition{}
	for name, made := range makers {
		if made.inFolder || made.script == script {
			globals.Note(l.globals, lua.LString(name))
			l.globals.RawSetString(name, lua.LNil)
			delete(l.makers, name)
		}
	}
	for named, d := range l.definitions {
		if script != "" && d.from == script && !l.names[script] {
			definitions[named] = d
			l.undefine(named)
		}
	}
	restoreClasses := func() {}
	if len(definitions) > 0 {
		restoreClasses = l.env.SaveClasses()
	}
	notes := l.regainBuiltins()
	outcome = l.Reload(l.folder, false)
	outcome.Notes = append(notes, outcome.Notes...)
	return outcome, func() {
		restoreClasses()
		globals.Undo()
		maps.Copy(l.makers, makers)
		for named, d := range definitions {
			l.define(named, d)
		}
	}
}

// regainBuiltins undoes a slip such as `World = World()`, after which no scenario could run. A value
// of the same type, such as another print, is taken to be meant.
func (l *Loader) regainBuiltins() (notes []*diagnose.Diagnostic) {
	for _, name := range slices.Sorted(maps.Keys(l.builtin)) {
		byFolder := func(c undo.Change) bool { return c.Store == l.globals && c.Key == lua.LString(name) }
		if l.globals.RawGetString(name).Type() != l.builtin[name].Type() && !slices.ContainsFunc(l.patches, byFolder) && !isLater(name) {
			l.globals.RawSetString(name, l.builtin[name])
			notes = append(notes, &diagnose.Diagnostic{
				Severity: diagnose.Warning, Message: name + " is one of Terrarium's own names. It had been given another value, and has its own again",
				Fix: "Choose another name for your variable.",
			})
		}
	}
	return notes
}
