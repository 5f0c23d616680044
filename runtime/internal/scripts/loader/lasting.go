package loader

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
)

// Lasting returns the values that will have the same name at the next start, by the Lua that names
// them: Terrarium's own globals, and the globals, classes and modules of the loaded files.
func (l *Loader) Lasting() map[string]lua.LValue {
	lasting := map[string]lua.LValue{}
	for name, value := range l.builtin {
		lasting[name] = value
	}
	for _, f := range slices.Concat(l.files, l.standard) {
		if f.module == nil {
			continue
		}
		lasting[fmt.Sprintf("require(%q)", moduleName(f.path))] = f.module
		for named := range f.outline().defines {
			if named.kind == kindGlobal {
				lasting[named.name] = l.globals.RawGetString(named.name)
			}
		}
	}
	for named, d := range l.definitions {
		if named.kind == bindings.KindClass && d.file != nil {
			lasting[named.name] = d.value
		}
	}
	delete(lasting, "_G")
	delete(lasting, "world")
	return lasting
}

// FileOf returns the name of the file whose loading made a definition, or "".
func (l *Loader) FileOf(kind bindings.Kind, name string) string {
	if f := l.definitions[key{kind, name}].file; f != nil {
		return f.name
	}
	return ""
}

// ClassFacts returns what the file of a class shows: the fields that its init sets, and the file's
// own variables that its functions change.
func (l *Loader) ClassFacts(class string) (initFields, variables []string) {
	if f := l.definitions[key{bindings.KindClass, class}].file; f != nil {
		return f.outline().initFields[class], f.outline().state
	}
	return nil, nil
}

// Broken returns the error of each file whose saved text does not load.
func (l *Loader) Broken() (errors []*diagnose.Diagnostic) {
	for _, f := range l.files {
		if f.problem != nil {
			note := f.problemNote()
			if note.File != f.name { // it failed inside another file's function
				note = &diagnose.Diagnostic{File: f.name, Message: "this file does not load", Notes: []string{note.Error()}}
			}
			errors = append(errors, note)
		}
	}
	return errors
}
