package lint

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/syntax"
)

func (l *linter) undefinedName(n *syntax.Node) *diagnose.Diagnostic {
	name := n.Text
	if n.Written || n.Global() == "" || len(n.Variable.Writes) > 0 || l.settled[name] {
		return nil
	}
	l.settled[name] = true
	if l.isKnown(name) || l.isDefinedByCall(name) || hint.IsLeftOut(name) && !n.IsCalled() {
		return nil
	}
	if failsAtOnce(n) || name == "new" && n.Enclosing(syntax.Function) == nil {
		return nil
	}
	if l.mayNeverRun(n) && !hint.IsForeignValue(name) && !l.isNearLocal(n) && !l.isNearGlobal(name) {
		return nil
	}
	l.chargePass()
	advice, isSure := l.Undefined(n)
	if !hint.IsForeignValue(name) && l.mayBeAbsent(n, isSure) {
		return nil
	}
	return l.Diagnostic(n, advice)
}

// mayNeverRun reports whether a node is in a part of a library that its user may never reach.
// Such a part may well be for another host, whose names are not defined here.
func (l *linter) mayNeverRun(n *syntax.Node) bool {
	return l.isLibrary && (n.Enclosing(syntax.Function, syntax.Branch) != nil || hint.IsLeftOut(n.Text))
}

// isLibrary reports whether a script is a module that returns something and makes nothing for Terrarium.
func isLibrary(script hint.Script) bool {
	body := script.Root.Body
	if script.Source.Added > 0 || len(body) == 0 || body[len(body)-1].Find(returnsFromFile) == nil {
		return false
	}
	for name, global := range script.Globals {
		if len(global.Writes) == 0 && (name == "World" || name == "scenario" || script.IsClass(script.Global(name))) {
			return false
		}
	}
	return !slices.ContainsFunc(script.Nodes, func(n *syntax.Node) bool {
		return n.Is(syntax.MethodCall) && n.Text == "extend" && len(n.List) > 0 && n.List[0].Is(syntax.String) && n.Left.Global() != ""
	})
}

// returnsFromFile also knows a return inside the if by which a file is both a module and a program.
func returnsFromFile(n *syntax.Node) bool {
	return n.Is(syntax.Return) && n.Owner().Is(syntax.Chunk) && (n.Parent.Is(syntax.Chunk) || len(n.List) > 0)
}

func (l *linter) isNearGlobal(name string) bool {
	const lookUpCost = 2000
	l.effort -= lookUpCost
	return slices.ContainsFunc(l.Members(l.L.G.Global).Names(), func(global string) bool { return hint.IsTypo(name, global) })
}

func (l *linter) isNearLocal(n *syntax.Node) bool {
	for local := range n.Visible() {
		if l.effort--; hint.IsTypo(n.Text, local.Name) {
			return true
		}
	}
	return false
}

// isDefinedByCall reports whether the script makes a class of that name, or may set any global.
func (l *linter) isDefinedByCall(name string) bool {
	for _, word := range []string{"_G", "load", "loadstring"} {
		if l.Globals[word] != nil && (len(l.fields[name]) > 0 || l.some(l.Globals[word].Reads, setsAnyGlobal)) {
			return true
		}
	}
	return l.some(l.fields[name], func(n *syntax.Node) bool {
		return n.Is(syntax.String) && n.Parent.IsCall() && (n.Parent.Text == "extend" || n.Parent.Left.Text == "extend")
	})
}

func setsAnyGlobal(read *syntax.Node) bool { return !read.Parent.Is(syntax.Field) }

// mayBeAbsent reports whether the script allows for a global having no value.
func (l *linter) mayBeAbsent(n *syntax.Node, hasGuess bool) bool {
	reads := n.Variable.Reads
	isTested := l.some(reads, func(read *syntax.Node) bool {
		use := read.Parent
		return use.IsOperator("or") && use.Left == read && condition(use) == nil || use.Is(syntax.Call) && use.Left.Global() == "type" ||
			use.IsOperator("==", "~=") && (use.Left.Is(syntax.Nil) || use.Right.Is(syntax.Nil))
	})
	isGuarded := l.some(reads, func(read *syntax.Node) bool { return condition(read) != nil || read.Parent.IsOperator("and") })
	if !isTested && !isGuarded {
		return false
	}
	if l.isNearLocal(n) {
		return false
	}
	isSwitch := n.Text == strings.ToUpper(n.Text)
	return isTested || isSwitch || !hasGuess && l.some(reads, func(read *syntax.Node) bool { return condition(read) == nil })
}

// misspeltAssignment knows a new global that nothing reads, one slip away from a variable.
func (l *linter) misspeltAssignment(n *syntax.Node) *diagnose.Diagnostic {
	if !n.Written || n.Global() == "" || len(n.Variable.Reads) > 0 || n.Variable.Writes[0] != n || n.Parent.Text == "function" {
		return nil
	}
	candidates := slices.Collect(n.Visible())
	for _, global := range l.Globals {
		if len(global.Writes) > 0 && len(global.Reads) > 0 && global.Writes[0].Start < n.Start {
			candidates = append(candidates, global)
		}
	}
	const comparisonCost = 20
	l.effort -= comparisonCost*len(candidates) + len(l.Globals)
	var meant *syntax.Variable
	for _, other := range candidates {
		if (hint.IsTypo(n.Text, other.Name) || updates(n, other)) && (meant == nil || other.Writes[0].Start > meant.Writes[0].Start) {
			meant = other
		}
	}
	value := n.Assigned()
	if meant == nil || n.Text == "world" || value.Is(syntax.Name, syntax.Function) && value.Variable == meant ||
		value.Is(syntax.Call) && value.Left.Variable == meant || meant.Value().Is(syntax.Function, syntax.MethodCall, syntax.Table) && strings.EqualFold(n.Text, meant.Name) || l.isKnown(n.Text) {
		return nil
	}
	return l.warn(n, n.Text+" is set here and never read", fmt.Sprintf("Did you mean %s (line %d)?", meant.Name, meant.Writes[0].Line))
}

// updates reports whether an assignment is like hpp = hp + 1, which needs less of a likeness.
func updates(target *syntax.Node, other *syntax.Variable) bool {
	value := target.Assigned()
	if !value.IsOperator("+", "-") || value.Left.Variable != other || strings.ContainsAny(target.Text+other.Name, "0123456789") {
		return false
	}
	_, isNear := diagnose.Closest(target.Text, []string{other.Name})
	return isNear && target.Text[0] == other.Name[0] && target.Text != other.Name+"s"
}

// secondLocal knows `local total = total + 1` in a block, where an assignment was meant.
func (l *linter) secondLocal(n *syntax.Node) *diagnose.Diagnostic {
	v := n.Variable
	if v.Declaration != n || v.Hides == nil || len(v.Reads) > 0 || n.Text[0] == '_' || n.Assigned() == nil || len(n.Parent.Targets) > 1 {
		return nil
	}
	block, outer := n.Parent.Parent, v.Hides.Declaration
	isInner := (block.Is(syntax.Branch) || block.IsLoop()) && !block.Contains(outer) ||
		block.Is(syntax.Function) && l.within(n.Assigned(), func(part *syntax.Node) bool { return part.Variable == v.Hides }) && !block.Contains(outer)
	if !isInner || len(v.Hides.Reads) == 0 {
		return nil
	}
	return l.warn(n, fmt.Sprintf("local makes a second %s here, and the one from line %d does not change", n.Text, outer.Line), "Remove local from this line.")
}

func (l *linter) libraryField(n *syntax.Node) *diagnose.Diagnostic {
	if n.Written || !hint.IsLibrary(n.Left) || len(n.Left.Variable.Writes) > 0 || l.Get(l.Global(n.Left.Text), lua.LString(n.Text)) != lua.LNil {
		return nil
	}
	isProbe := func(use *syntax.Node) bool {
		return use.Written || use.Is(syntax.Field) && (condition(use) != nil || use.Parent.IsOperator("and", "or", "==", "~="))
	}
	if failsAtOnce(n) || l.some(l.fields[n.Text], isProbe) {
		return nil
	}
	const lookUpCost = 2000
	l.effort -= lookUpCost
	// Without a near miss, another file may have added it.
	if fix, isNearMiss := l.LibraryFix(n); fix != "" && (n.IsCalled() && !l.mayNeverRun(n) || isNearMiss) {
		return l.warn(n, "there is no "+l.Quote(n), fix)
	}
	return nil
}

// isNeverSet reports whether nothing in the script gives any table a field of that name.
func (l *linter) isNeverSet(field string) bool {
	return !l.some(l.fields[field], func(n *syntax.Node) bool { return n.Written || n.Is(syntax.Pair, syntax.String) })
}

// absentField knows cards.length and hero.helth, on a table whose keys are all in view.
func (l *linter) absentField(n *syntax.Node) *diagnose.Diagnostic {
	table := constructor(n.Left)
	if table == nil || n.Written || !l.isNeverSet(n.Text) || failsAtOnce(n) {
		return nil
	}
	message := l.Quote(n) + " is never set, so it is nil"
	if slices.Contains([]string{"length", "size", "count", "len"}, n.Text) && !n.Parent.IsOperator("or") && l.staysHere(n.Left) {
		return l.warn(n, message, l.ListFix(n))
	}
	var meant string
	if l.some(table.List, func(item *syntax.Node) bool {
		meant = item.Text
		return item.Is(syntax.Pair) && hint.IsTypo(n.Text, meant)
	}) && l.staysHere(n.Left) {
		return l.warn(n, message, "Did you mean "+n.Left.Text+"."+meant+"?")
	}
	return nil
}

// misspeltFieldAssignment knows hero.helth = hero.health - 1.
func (l *linter) misspeltFieldAssignment(n *syntax.Node) *diagnose.Diagnostic {
	if !n.Written || len(l.fields[n.Text]) > 1 || !n.Left.Is(syntax.Name) || !n.Assigned().Is(syntax.Binary) {
		return nil
	}
	var meant *syntax.Node
	if l.within(n.Assigned(), func(part *syntax.Node) bool {
		meant = part
		return part.Is(syntax.Field) && part.Left.Variable == n.Left.Variable && hint.IsTypo(n.Text, part.Text)
	}) {
		return l.warn(n, l.Quote(n)+" is set here and never read", "Did you mean "+l.Quote(meant)+"?")
	}
	return nil
}
