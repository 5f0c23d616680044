// Package explain puts a script's failure into plain words. It finds the failing expression in the
// source, and reads the values around it without running any of the script.
package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/diagnose/peek"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/runtime/internal/words"
)

// Sources returns the source that a function was compiled from, if it has one.
type Sources func(*lua.FunctionProto) (diagnose.Source, bool)

// Explainer explains the failures of one Lua state.
type Explainer struct {
	setting hint.Setting
	sources Sources
	trees   map[diagnose.Source]*syntax.Tree
}

// New makes an explainer.
func New(setting hint.Setting, sources Sources) *Explainer {
	return &Explainer{setting, sources, map[diagnose.Source]*syntax.Tree{}}
}

// tree reads a source once, since one script may fail thousands of times in a row.
func (e *Explainer) tree(source diagnose.Source) *syntax.Tree {
	const mostTrees = 4
	tree, ok := e.trees[source]
	if !ok {
		if len(e.trees) >= mostTrees {
			clear(e.trees)
		}
		if tree, _ = syntax.Parse(source.Text); tree == nil {
			tree = &syntax.Tree{}
		}
		e.trees[source] = tree
	}
	return tree
}

// stack is the user's calls at the moment of a failure, innermost first.
type stack []*site

// stack leaves out the standard library and code made by loadstring. direct reports whether the
// innermost call of all is the user's.
func (e *Explainer) stack(failure *vm.Failure) (calls stack, direct bool) {
	scripts := map[*lua.FunctionProto]*hint.Script{}
	for i, frame := range failure.Frames() {
		script, seen := scripts[frame.Function.Proto]
		if !seen {
			if source, ok := e.sources(frame.Function.Proto); ok && !strings.HasPrefix(source.Name, "stdlib/") {
				script = &hint.Script{Source: source, Tree: e.tree(source), Setting: e.setting}
			}
			scripts[frame.Function.Proto] = script
		}
		if script == nil {
			continue
		}
		call := &site{Script: *script, frame: frame, line: frame.Line}
		if len(calls) > 0 {
			calls[len(calls)-1].caller = call
		}
		calls, direct = append(calls, call), direct || i == 0
	}
	return calls, direct
}

// Failure explains an error that no script caught.
func (e *Explainer) Failure(failure *vm.Failure) *diagnose.Diagnostic {
	message := cmp.Or(failure.Message, e.describeRaised(failure.Value))
	calls, direct := e.stack(failure)
	if d := e.culprit(failure, calls); d != nil {
		return d
	}
	if len(calls) == 0 {
		return &diagnose.Diagnostic{File: failure.Source, Line: failure.Line, Message: message}
	}
	// error(message, 2) blames a caller.
	blamed := slices.IndexFunc(calls, func(s *site) bool { return s.Source.Name == failure.Source && s.line == failure.Line })
	fault, _ := failure.Cause.(*vm.Fault)
	if blamed > 0 && fault == nil {
		calls, direct = calls[blamed:], false
	}
	at := calls[0]
	d := at.badOrder(failure.Cause)
	switch {
	case d != nil:
	case failure.Internal:
		message = "this is Terrarium's own fault, not your script's: " + message
	case failure.Cause == cause.StackOverflow{}:
		d = calls.overflow(message)
	case direct && fault != nil:
		at.line = cmp.Or(failure.Line, at.line)
		d = at.fault(fault)
	default:
		d = cmp.Or(at.wrongCall(), at.refusal(failure.Cause, message))
	}
	if d == nil {
		d = at.Source.AtLine(at.line)
		d.Message = message
	}
	if failure.Line > 0 && !direct && blamed < 0 && !strings.HasPrefix(failure.Source, "stdlib/") {
		d.Notes = append(d.Notes, fmt.Sprintf("It failed inside %s, on line %d.", failure.Source, failure.Line))
	}
	d.Trace = calls.trace(d)
	return d
}

// describeRaised words what error was called with, when that is no text.
func (e *Explainer) describeRaised(value lua.LValue) string {
	if text, ok := e.setting.Get(value, lua.LString("message")).(lua.LString); ok && text != "" {
		return string(text)
	}
	return "the script raised an error with " + e.setting.Describe(value) + " for its message"
}

// trace lists the calls that led to a diagnostic's line. Repeats are counted, not listed.
func (calls stack) trace(d *diagnose.Diagnostic) []string {
	const longest = 10
	if blamed := fmt.Sprintf("%s:%d", d.File, d.Line); len(calls) > 1 && calls[0].place() != blamed && calls[1].place() == blamed {
		calls = calls[1:]
	}
	var lines []string
	times := map[string]int{}
	for i, caller := range calls[1:] {
		line := "called from " + caller.place()
		if caller.place() == calls[i].place() && calls[i].frame.Called.Name == "" {
			continue // a function written in place, as for table.sort
		}
		if name := calls[i].frame.Called.Name; peek.IsName(name) {
			line = name + " was " + line
		}
		if times[line]++; times[line] == 1 {
			lines = append(lines, line)
		}
	}
	for i, line := range lines {
		if times[line] > 1 {
			lines[i] = fmt.Sprintf("%s (%d times)", line, times[line])
		}
	}
	if len(lines) > longest {
		skipped := "... " + words.Count(len(lines)-longest+1, "more call")
		lines = slices.Replace(lines, longest-3, len(lines)-2, skipped)
	}
	return lines
}
