package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

// Stop is a limit, or Ctrl-C, that ends a script.
type Stop struct {
	Cause   cause.Stop
	Message string
	LookFor string // general advice, for when the script shows nothing more exact
	Note    string // what the host knows of the cause; it is shown whatever the script shows
	Raise   string // how to raise the limit
	Bytes   int64  // the limit, if it is on memory
}

// Describe makes d a diagnostic of the stop. It keeps any advice that d has.
func (stop *Stop) Describe(d *diagnose.Diagnostic) {
	d.Severity, d.Stop, d.Message = diagnose.Stopped, stop.Cause, stop.Message
	if stop.Note != "" {
		d.Notes = append(d.Notes, stop.Note)
	}
	if d.Fix != "" {
		d.Fix += "\n" + stop.Raise
	} else {
		d.Fix = strings.TrimSpace(stop.LookFor + " " + stop.Raise)
	}
}

// Stop explains a stop. For too much work, it blames the loop or recursion that is the likely cause.
func (e *Explainer) Stop(failure *vm.Failure, stop *Stop) *diagnose.Diagnostic {
	d := &diagnose.Diagnostic{}
	if calls, _ := e.stack(failure); len(calls) > 0 {
		d = nil
		if stop.Cause == cause.TooMuchWork {
			d = cmp.Or(calls.recursion(), calls.endlessLoop(failure.Scope.Doing != nil), calls[0].tailRecursion())
		}
		if d == nil {
			d = calls[0].Source.AtLine(calls[0].line)
		} else if d.File != calls[0].Source.Name || d.Line != calls[0].line {
			d.Notes = append(d.Notes, "It had reached "+calls[0].place()+".")
		}
		if note := e.expense(failure, calls, stop); note != "" {
			d.Notes = append(d.Notes, note)
		}
		d.Trace = calls.trace(d)
	}
	stop.Describe(d)
	return d
}

func (calls stack) overflow(message string) *diagnose.Diagnostic {
	d := calls.recursion()
	if d != nil {
		d.Message = message + ": " + d.Message
	}
	return d
}

// recursion blames the innermost of the lines that fill the stack, if some do.
func (calls stack) recursion() *diagnose.Diagnostic {
	const deep = 40
	type place struct {
		file string
		line int
	}
	times := map[place]int{}
	for _, call := range calls {
		times[place{call.Source.Name, call.line}]++
	}
	first := slices.IndexFunc(calls, func(s *site) bool { return times[place{s.Source.Name, s.line}] >= deep })
	if first < 0 {
		return nil
	}
	s := calls[first]
	if d := s.selfCall(); d != nil {
		return d
	}
	d := s.Source.AtLine(s.line)
	d.Message = s.name() + " keeps calling itself, through other functions"
	d.Fix = "This recursion never ends. Give one of the functions a case that returns without calling on."
	return d
}

// name returns what the source calls the running function.
func (s *site) name() string {
	if function := s.function(); function != nil && function.Target() != nil {
		return s.Quote(function.Target())
	}
	return "a function"
}

// selfCall blames a call of the running function on its own line, if there is one.
func (s *site) selfCall() *diagnose.Diagnostic {
	for _, call := range s.nodes() {
		if !call.IsCall() || s.callee(call) != s.frame.Function {
			continue
		}
		name := cmp.Or(calledName(call), "this function")
		fix := fmt.Sprintf("Give %s a base case that returns without calling itself, and make sure that each call gets closer to it.", name)
		if method := hint.Method(call); method != nil && hint.ParentClass(method.Left) != nil && call.Parent.Is(syntax.Function, syntax.Branch) {
			fix = fmt.Sprintf("To run the parent class's %s, write %s.%[1]s(self). A method that calls itself needs a case that stops.",
				name, s.Quote(hint.ParentClass(method.Left)))
		}
		return s.say(call, name+" keeps calling itself", fix)
	}
	return nil
}

// tailRecursion recognises a function that ends by calling itself, which never fills the stack.
func (s *site) tailRecursion() *diagnose.Diagnostic {
	function := s.function()
	if function == nil {
		return nil
	}
	call := function.Find(func(n *syntax.Node) bool {
		return n.IsCall() && n.Owner() == function && s.callee(n) == s.frame.Function
	})
	if call == nil {
		return nil
	}
	return s.say(call, "", s.name()+" keeps calling itself. Give it a base case that returns, and make sure that each call gets closer to it.")
}

// endlessLoop blames a loop that cannot end, or else the innermost that has no fixed length, or
// else the outermost for. Within a call from a world or a game, the loops that drive it do not count.
func (calls stack) endlessLoop(withinCall bool) *diagnose.Diagnostic {
	const mostCalls = 20
	var open, counted *diagnose.Diagnostic
	for _, s := range calls[:min(len(calls), mostCalls)] {
		for _, loop := range s.nodes() {
			switch {
			case withinCall && s.caller == nil && (open != nil || counted != nil):
			case loop.Is(syntax.While, syntax.Repeat):
				fix, isSure := s.whyEndless(loop)
				if isSure {
					return s.markLoop(loop, fix)
				}
				open = cmp.Or(open, s.markLoop(loop, fix))
			case loop.IsLoop():
				counted = s.markLoop(loop, "This loop did not finish. Check how far it counts, and that no list grows while it is walked.")
			}
		}
	}
	return cmp.Or(open, counted)
}

func (s *site) markLoop(loop *syntax.Node, fix string) *diagnose.Diagnostic {
	end := loop.Start + len("repeat")
	if loop.Is(syntax.While) {
		end = loop.Left.End
	} else if len(loop.List) > 0 {
		end = loop.List[len(loop.List)-1].End
	}
	d := s.Source.At(loop.Start, end)
	d.Fix = fix
	return d
}

func (s *site) whyEndless(loop *syntax.Node) (fix string, isSure bool) {
	leaves := loop.Find(func(n *syntax.Node) bool {
		return n.Is(syntax.Return) && n.Owner() == loop.Owner() ||
			n.Is(syntax.Break) && n.Enclosing(syntax.While, syntax.Repeat, syntax.NumericFor, syntax.GenericFor) == loop
	})
	condition := s.Quote(loop.Left)
	isConstant := loop.Left.Bare().Is(syntax.Boolean, syntax.Number)
	switch {
	case isConstant && leaves == nil:
		return "This loop never ends: it has no break or return.", true
	case isConstant:
		return fmt.Sprintf("This loop did not finish. Does it ever reach its way out, on line %d?", leaves.Line), false
	}
	var variable *syntax.Node
	mayChange := loop.Left.Find(func(n *syntax.Node) bool {
		if n.Is(syntax.Name) {
			variable = cmp.Or(variable, n)
			return slices.ContainsFunc(n.Variable.Writes, func(w *syntax.Node) bool {
				return loop.Contains(w) || w.Owner() != loop.Owner() && w != n.Variable.Declaration
			})
		}
		return n.Is(syntax.Field, syntax.Index, syntax.Call, syntax.MethodCall) || n.IsOperator("#")
	})
	if mayChange == nil && variable != nil && leaves == nil {
		return "This loop never ends: nothing in it changes " + variable.Text + ".", true
	}
	wanted := "false"
	if loop.Is(syntax.Repeat) {
		wanted = "true"
	}
	return "This loop did not finish. Does " + condition + " ever become " + wanted + "?", false
}
