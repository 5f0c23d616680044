package loader

import (
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/heap"
	"terrarium/runtime/internal/lua/vm"
)

// Renewal returns what the latest load of the whole folder renewed.
func (l *Loader) Renewal() *heap.Renewal {
	if l.renewal == nil {
		l.renewal = &heap.Renewal{}
	}
	return l.renewal
}

// sharedObjects lists what stays the same object when the folder is loaded again.
func (l *Loader) sharedObjects() []lua.LValue {
	shared := []lua.LValue{l.globals}
	for _, name := range slices.Sorted(maps.Keys(l.builtin)) {
		switch value := l.builtin[name].(type) {
		case *lua.LTable:
			if value != l.globals {
				shared = append(shared, value)
			}
		case *lua.LUserData:
			if _, isClass := value.Value.(heap.Namespace); isClass {
				shared = append(shared, value)
			}
		}
	}
	for _, name := range l.Defined(bindings.KindClass) {
		shared = append(shared, l.definitions[key{bindings.KindClass, name}].value)
	}
	return shared
}

// renew lets variables and fields follow the modules, classes and functions of a new load.
func (l *Loader) renew(before heap.Load) {
	named, lines := map[string]lua.LValue{}, map[string][]string{}
	for _, f := range slices.Concat(l.files, l.standard) {
		if f.module != nil {
			named[f.name], lines[f.name] = f.module, strings.Split(f.text, "\n")
		}
	}
	for name, d := range l.definitions {
		named[string(name.kind)+" "+name.name] = d.value
	}
	last := l.Renewal()
	l.asLoaded, last.Next = l.asLoaded.Renew(heap.Reload{
		Before: before, Shared: l.sharedObjects(), Named: named,
		IsTyped: func(function *lua.LFunction) bool { return function.Proto.SourceName == PromptName },
		IsCalled: func(function *lua.LFunction, name string) bool {
			text, line := lines[function.Proto.SourceName], function.Proto.LineDefined
			return 0 < line && line <= len(text) && strings.Contains(text[line-1], name)
		},
	})
	l.renewal = last.Next
	heap.Follow([]*heap.Renewal{l.renewal}, l.globals)
}

// IsOutdated reports whether a function is from a file of the folder that no longer has its code.
func (l *Loader) IsOutdated(function *lua.LFunction) bool {
	var has func(*lua.FunctionProto) bool
	has = func(proto *lua.FunctionProto) bool {
		return sameCode(proto, function.Proto) || slices.ContainsFunc(proto.FunctionPrototypes, has)
	}
	return slices.ContainsFunc(l.files, func(f *file) bool {
		if f.name != function.Proto.SourceName || f.leftOut {
			return false
		}
		chunk, err := compile.Cached(f.name, f.text)
		return err == nil && !has(chunk)
	})
}

func sameCode(a, b *lua.FunctionProto) bool {
	return a == b || slices.Equal(a.Code, b.Code) && slices.EqualFunc(a.Constants, b.Constants, sameConstant) &&
		slices.Equal(a.DbgUpvalues, b.DbgUpvalues) && slices.EqualFunc(a.FunctionPrototypes, b.FunctionPrototypes, sameCode)
}

// sameConstant passes over the compiler's own, which differ from one compilation to the next.
func sameConstant(a, b lua.LValue) bool {
	return vm.Same(a, b) || a.Type() == b.Type() && a.Type() > lua.LTFunction
}

// catalogue is what require and the definitions answer with. A past step is run again with its own.
type catalogue struct {
	files       []*file
	modules     []loadedModule // of the files, and then of the standard library
	definitions map[key]definition
}

type loadedModule struct {
	status status
	module lua.LValue
}

// Save is part of heap.State.
func (l *Loader) Save(last any, hold func(any)) (saved any, bytes int) {
	now := &catalogue{files: slices.Clone(l.files)}
	for _, f := range slices.Concat(l.files, l.standard) {
		now.modules = append(now.modules, loadedModule{f.status, f.module})
		hold(f.module)
	}
	for _, d := range l.definitions {
		hold(d.value)
	}
	bytes = 32*len(now.modules) + 160*len(l.definitions)
	if old, ok := last.(*catalogue); ok && slices.Equal(old.files, now.files) && slices.Equal(old.modules, now.modules) && maps.Equal(old.definitions, l.definitions) {
		return old, bytes
	}
	now.definitions = maps.Clone(l.definitions)
	return now, bytes
}

// Restore is part of heap.State.
func (l *Loader) Restore(saved any) {
	was := saved.(*catalogue)
	l.files, l.definitions = slices.Clone(was.files), maps.Clone(was.definitions)
	for i, f := range slices.Concat(l.files, l.standard) {
		f.status, f.module = was.modules[i].status, was.modules[i].module
	}
	clear(l.searched)
}
