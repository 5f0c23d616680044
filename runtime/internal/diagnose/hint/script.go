// Package hint guesses what a script meant by a name that has no value. Warnings and failures at
// run time share it, so that both say the same thing.
package hint

import (
	"maps"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/peek"
	"terrarium/runtime/internal/lua/syntax"
)

// Advice is what went wrong, and what to try.
type Advice struct{ Message, Fix string }

// Setting is what is around a script.
type Setting struct {
	peek.Reader
	// Elsewhere, if set, lists the globals of files that have not been loaded yet.
	Elsewhere func() []string
	// JudgeLook, if set, says what is wrong with the name of a look, which may be the user's own; "" for nothing.
	JudgeLook func(name string) (problem, fix string)
}

// Script is a source that compiles, in its setting.
type Script struct {
	Source diagnose.Source
	*syntax.Tree
	Setting
}

// Diagnostic makes a diagnostic that marks a node.
func (s Script) Diagnostic(n *syntax.Node, advice Advice) *diagnose.Diagnostic {
	d := s.Source.At(n.Start, n.End)
	d.Message, d.Fix = advice.Message, advice.Fix
	return d
}

// Method returns the name of the innermost function around a node that is defined as a field,
// such as Shy.act, or nil.
func Method(n *syntax.Node) *syntax.Node {
	for function := n.Enclosing(syntax.Function); function != nil; function = function.Enclosing(syntax.Function) {
		if target := function.Target(); target.Is(syntax.Field) {
			return target
		}
	}
	return nil
}

// ParentClass returns Bug for a name whose value is Bug:extend(...), and otherwise nil.
func ParentClass(name *syntax.Node) *syntax.Node {
	if name.Is(syntax.Name) {
		if value := name.Variable.Value(); value.Is(syntax.MethodCall) && value.Text == "extend" {
			return value.Left
		}
	}
	return nil
}

// Inherited returns the members that a class of this script gets from the nearest ancestor that
// the script does not define. If that is not loaded yet, they are those of any built-in class.
func (s Script) Inherited(class *syntax.Node) peek.Members {
	const mostAncestors = 20
	for range mostAncestors {
		if parent := ParentClass(class); parent != nil {
			class = parent
		}
	}
	if value := s.Global(class.Global()); s.IsClass(value) {
		return s.Members(value)
	}
	members := s.Members(s.Global("Bug"))
	maps.Copy(members, s.Members(s.Global("Critter")))
	return members
}

// IsWorldClass reports whether a name is World, or a class that is known to be made from it.
func (s Script) IsWorldClass(name *syntax.Node) bool {
	return name.Is(syntax.Name) && s.Inherited(name)[peek.MethodOfWorlds]
}

// Noun says what a class makes.
func (s Script) Noun(class *syntax.Node) string {
	if s.IsWorldClass(class) {
		return "world"
	}
	return "actor"
}

// Defined returns the members that the script gives to a variable, directly or through self.
func (s Script) Defined(object *syntax.Variable) peek.Members {
	members := peek.Members{}
	if value := object.Value(); value.Is(syntax.Table) {
		for _, item := range value.List {
			if item.Is(syntax.Pair) && item.Text != "" {
				members[item.Text] = item.Right.Is(syntax.Function)
			}
		}
	}
	for _, n := range s.Nodes {
		if !n.Is(syntax.Field) || !n.Written || !n.Left.Is(syntax.Name) {
			continue
		}
		owner := n.Left
		if method := Method(n); owner.Text == "self" && method != nil {
			owner = method.Left
		}
		if isMethod, seen := members[n.Text]; owner.Variable == object {
			members[n.Text] = n.Assigned().Is(syntax.Function) && (isMethod || !seen)
		}
	}
	return members
}

// SelfMembers returns what self offers at a node, as far as the source shows.
func (s Script) SelfMembers(n *syntax.Node) peek.Members {
	method := Method(n)
	if method == nil || n.Lookup("self") == nil || !method.Left.Is(syntax.Name) {
		return nil
	}
	members := peek.Members{}
	if ParentClass(method.Left) != nil {
		members = s.Inherited(method.Left)
	}
	maps.Copy(members, s.Defined(method.Left.Variable))
	return members
}

// Arguments quotes the arguments with which a name, a field or a method is called.
func (s Script) Arguments(n *syntax.Node) string {
	if n.Is(syntax.MethodCall) {
		return s.QuoteAll(n.List)
	} else if n.IsCalled() {
		return s.QuoteAll(n.Parent.List)
	}
	return ""
}

// IsLibrary reports whether a node names a table of functions, which are called with a dot.
func IsLibrary(n *syntax.Node) bool {
	switch n.Global() {
	case "math", "string", "table", "io", "os", "coroutine", "utf8", "package", "twentyfour", "dungeon", "Color", "Location", "World":
		return true
	}
	return false
}

// IsTypo is the strict test of a near miss, for code that may well be right: names such as row and
// rows, x1 and x2, or left and lift are often meant to differ.
func IsTypo(name, meant string) bool {
	a, b := fold(name), fold(meant)
	if _, isNear := diagnose.Closest(name, []string{meant}); !isNear || strings.HasPrefix(name, "_") != strings.HasPrefix(meant, "_") {
		return false
	}
	if len(a) > len(b) {
		a, b = b, a
	}
	switch {
	case a == b:
		return len(a) > 2
	case strings.ContainsAny(a+b, "0123456789"), len(b)-len(a) > 1:
		return false
	case len(a) < len(b):
		addsAffix := b[1:] == a || b[:len(a)] == a && b[len(a)] != b[len(a)-1]
		return len(a) > 3 && !addsAffix && drops(b, a)
	}
	first := 0
	for a[first] == b[first] {
		first++
	}
	rest := first + 1
	if rest < len(a) && a[first] == b[rest] && a[rest] == b[first] {
		return a[rest+1:] == b[rest+1:]
	}
	return len(a) > 5 && first > 0 && rest < len(a) && a[rest:] == b[rest:]
}

// drops reports whether short is long without one of its letters.
func drops(long, short string) bool {
	for i := range len(long) {
		if long[:i] == short[:i] && long[i+1:] == short[i:] {
			return true
		}
	}
	return false
}
