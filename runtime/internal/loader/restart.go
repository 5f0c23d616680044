package loader

import (
	"maps"

	lua "github.com/yuin/gopher-lua"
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
	makers, globals, definitions := maps.Clone(l.makers), map[string]lua.LValue{}, map[key]definition{}
	for name, made := range makers {
		if made.inFolder || made.script == script {
			globals[name] = l.globals.RawGetString(name)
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
	return l.Reload(l.folder, false), func() {
		restoreClasses()
		for name, value := range globals {
			l.globals.RawSetString(name, value)
			l.makers[name] = makers[name]
		}
		for named, d := range definitions {
			l.define(named, d)
		}
	}
}
