// Package usertest runs the tests of a scripts folder, each in an engine of its own.
package usertest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/words"
)

// ErrNoTests is the answer for a folder that defines none.
var ErrNoTests = errors.New(`there are no tests in the scripts folder. Add one to any file there:  test("sums", function() expect.equal(1 + 1, 2) end)`)

// Result is one test, or a file of tests that does not load.
type Result struct {
	Name    string
	Failure *diagnose.Diagnostic // nil if it passed
}

// Results are in the order of the files and their lines.
type Results []Result

// Failures returns those that failed.
func (r Results) Failures() Results {
	return slices.DeleteFunc(slices.Clone(r), func(result Result) bool { return result.Failure == nil })
}

func (r Results) String() string {
	tests := words.Count(len(r), "test")
	switch failed := len(r.Failures()); {
	case failed == 1:
		return "1 of " + tests + " fails"
	case failed > 1:
		return fmt.Sprintf("%d of %s fail", failed, tests)
	case len(r) == 1:
		return tests + " passes"
	}
	return tests + " pass"
}

// Line is a result as a list shows it.
func (r Result) Line() string {
	if r.Failure != nil {
		return "FAIL  " + words.Printable(r.Name)
	}
	return "ok    " + words.Printable(r.Name)
}

// Run runs the tests whose names hold some text, and calls each as one ends. It takes the seed and
// the limits from config, and may be called from any goroutine.
func Run(ctx context.Context, config engine.Config, folder loader.Folder, only string, each func(Result)) (results Results, err error) {
	add := func(result Result) {
		results = append(results, result)
		each(result)
	}
	config.Scripts, config.Out, config.In = folder, io.Discard, nil
	config.Report = func(d *diagnose.Diagnostic) {
		if d.Severity != diagnose.Warning {
			add(Result{"loading the tests", d})
		}
	}
	var names []string
	if err := runFresh(ctx, config, func(e *engine.Engine, L *lua.LState) { names = inOrder(e, L) }); err != nil {
		return nil, err
	}
	config.Report = nil
	for _, name := range names {
		if strings.Contains(strings.ToLower(name), strings.ToLower(only)) {
			result := runOne(ctx, config, name)
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			add(result)
		}
	}
	switch {
	case len(results) > 0:
		return results, nil
	case len(names) > 0:
		return nil, fmt.Errorf("no test has %q in its name", only)
	}
	return nil, ErrNoTests
}

func runFresh(ctx context.Context, config engine.Config, work func(*engine.Engine, *lua.LState)) error {
	e := engine.New(config)
	return e.Run(func(L *lua.LState) {
		defer context.AfterFunc(ctx, e.Interrupt)()
		work(e, L)
	})
}

func inOrder(e *engine.Engine, L *lua.LState) []string {
	names, places := e.Definitions.Names(L, bindings.KindTest), map[string]string{}
	for _, name := range names {
		line := 0
		if body := e.Definitions.Find(L, bindings.KindTest, name).(*lua.LFunction); !body.IsG {
			line = body.Proto.LineDefined
		}
		places[name] = fmt.Sprintf("%s %09d", e.Definitions.FileOf(bindings.KindTest, name), line)
	}
	slices.SortStableFunc(names, func(a, b string) int { return strings.Compare(places[a], places[b]) })
	return names
}

func runOne(ctx context.Context, config engine.Config, name string) Result {
	var printed tail
	config.Out = &printed
	err := runFresh(ctx, config, func(e *engine.Engine, L *lua.LState) {
		body := e.Definitions.Find(L, bindings.KindTest, name)
		if body == lua.LNil {
			L.RaiseError("this test is not defined on a fresh start. Give it a name that is always the same")
		}
		printed = nil
		L.Push(body)
		L.Call(0, 0)
	})
	if err == nil {
		return Result{Name: name}
	}
	failure := diagnose.Diagnostic{Message: err.Error()}
	if d, ok := errors.AsType[*diagnose.Diagnostic](err); ok {
		failure = *d
	}
	failure.Notes = append(slices.Clone(failure.Notes), fmt.Sprintf("in the test %q", name))
	if len(printed) > 0 {
		failure.Notes = append(failure.Notes, "It last printed:\n"+words.Indent(strings.TrimRight(strings.ToValidUTF8(string(printed), ""), "\n"), "  "))
	}
	return Result{name, &failure}
}

// tail keeps the end of what a test prints.
type tail []byte

func (t *tail) Write(text []byte) (int, error) {
	const longest = 600
	*t = append(*t, text[max(0, len(text)-longest):]...)
	*t = (*t)[max(0, len(*t)-longest):]
	return len(text), nil
}
