package sandbox

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/explain"
	"terrarium/runtime/internal/lua/vm"
)

// explain turns a failure that no script caught into a diagnostic.
func (s *Sandbox) explain(failure *vm.Failure) (d *diagnose.Diagnostic) {
	stop, _ := failure.Cause.(*explain.Stop)
	defer func() {
		// If the explainer panics, the user still gets the plain error, and the program goes on.
		if fault := recover(); fault != nil {
			d = &diagnose.Diagnostic{File: failure.Source, Line: failure.Line, Message: failure.Message, Notes: []string{ownFault(fault)}}
			if stop != nil {
				stop.Describe(d)
			}
		}
	}()
	if s.explainer == nil {
		s.explainer = explain.New(s.setting(), s.versions.sourceOf)
	}
	if stop == nil {
		d = s.explainer.Failure(failure)
	} else {
		d = s.explainer.Stop(failure, stop)
	}
	if failure.Cause == (cause.StackOverflow{}) {
		d.Notes = append(d.Notes, fmt.Sprintf("Calls may nest %s deep (%s in a coroutine), and pcalls and coroutines %s deep.",
			Grouped(vm.MaxDepth), Grouped(vm.MaxCoroutineDepth), Grouped(vm.MaxNesting)))
	}
	if doing := failure.Scope.Doing; doing != nil {
		d.Notes = append(d.Notes, "while "+doing.String())
	}
	return d
}

func ownFault(fault any) string {
	return fmt.Sprintf("Terrarium could not study this script, which is its own fault: %v", fault)
}

// versions holds the text of what has been compiled, oldest first. A name is not enough to find
// it: every entry at the prompt has the same name, and a file's old code outlives a failed reload.
type versions struct {
	all   []version
	bytes int
}

type version struct {
	main   *lua.FunctionProto
	source diagnose.Source
}

func (v *versions) remember(main *lua.FunctionProto, source diagnose.Source) {
	const mostVersions, mostBytes = 2000, 8 << 20
	if slices.ContainsFunc(v.all, func(known version) bool { return known.main == main }) {
		return
	}
	v.all, v.bytes = append(v.all, version{main, source}), v.bytes+len(source.Text)
	if len(v.all) > mostVersions || v.bytes > mostBytes {
		v.forgetOne()
	}
}

// forgetOne drops the oldest version that has a newer one of its name.
func (v *versions) forgetOne() {
	newest := map[string]int{}
	for i, known := range v.all {
		newest[known.source.Name] = i
	}
	for i, known := range v.all {
		if newest[known.source.Name] != i {
			v.all, v.bytes = slices.Delete(v.all, i, i+1), v.bytes-len(known.source.Text)
			return
		}
	}
}

func (v *versions) sourceOf(function *lua.FunctionProto) (diagnose.Source, bool) {
	known := v.holding(function)
	return known.source, known.main != nil
}

func (v *versions) holding(function *lua.FunctionProto) version {
	for _, known := range slices.Backward(v.all) {
		if known.source.Name == function.SourceName && holds(known.main, function) {
			return known
		}
	}
	return version{}
}

func holds(outer, function *lua.FunctionProto) bool {
	return outer == function || slices.ContainsFunc(outer.FunctionPrototypes, func(inner *lua.FunctionProto) bool { return holds(inner, function) })
}
