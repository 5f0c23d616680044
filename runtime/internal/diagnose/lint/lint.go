// Package lint finds mistakes that raise no error, or none until later. A false warning is worse
// than a missed one, so each check stays silent unless the source leaves little doubt.
package lint

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/syntax"
)

type check func(*linter, *syntax.Node) *diagnose.Diagnostic

// checks lists what to look for at each kind of node. The first warning about a node is its only one.
var checks = map[syntax.Kind][]check{
	syntax.Name: {
		(*linter).undefinedName, (*linter).misspeltAssignment, (*linter).secondLocal, (*linter).uncalledFunction,
	},
	syntax.Field: {
		(*linter).uncalledFunction, (*linter).libraryField, (*linter).absentField, (*linter).misspeltFieldAssignment,
		(*linter).misusedMethod, (*linter).locationField, (*linter).settingAsField, (*linter).ignoredMetamethod,
	},
	syntax.String: {(*linter).unknownLook, (*linter).misspeltLayer},
	syntax.Pair:   {(*linter).ignoredMetamethod},
	syntax.Index:  {(*linter).itemZero},
	syntax.Binary: {
		(*linter).notBeforeComparison, (*linter).orConstant, (*linter).impossibleEquality, (*linter).actorEqualsClass,
		(*linter).numberAsCondition, (*linter).comparedWithName, (*linter).fractionEqualsNumber, (*linter).impossibleKey,
		(*linter).bitsForLogic, (*linter).typedLineEqualsNumber,
	},
	syntax.Unary:      {(*linter).numberAsCondition},
	syntax.Call:       {(*linter).droppedResult, (*linter).emptyResult, (*linter).unfilledText, (*linter).dotCall, (*linter).differenceAsOrder},
	syntax.MethodCall: {(*linter).droppedResult, (*linter).misusedMethod, (*linter).parentWithColon, (*linter).ignoredAmount, (*linter).countAsCondition, (*linter).misspeltMatch},
	syntax.Function: {
		(*linter).selfTwice, (*linter).definedTwice, (*linter).uncalledMethod, (*linter).actWithoutClass,
		(*linter).uncalledMonsterMethod, (*linter).misnamedListener, (*linter).methodOfOneWorld, (*linter).stepForAct,
	},
	syntax.NumericFor: {(*linter).emptyLoop},
	syntax.GenericFor: {(*linter).listLoopOverNames, (*linter).positionForItem},
}

const (
	mostWarnings = 10
	// effort is how many nodes the checks may visit beyond their first pass.
	effort = 5_000_000
)

type linter struct {
	hint.Script
	known     func(name string) bool
	effort    int
	isLibrary bool
	// fields holds every field, method and named key, and every text that could be one, by name.
	fields map[string][]*syntax.Node
	// settled holds the globals that have been judged once.
	settled map[string]bool
}

// Warnings returns the silent mistakes of a source that compiles, in the order of their lines.
// known reports whether a global with no value is defined somewhere else; it may be nil.
func Warnings(setting hint.Setting, source diagnose.Source, known func(name string) bool) []*diagnose.Diagnostic {
	tree, _ := syntax.Parse(source.Text)
	if tree == nil {
		return nil
	}
	l := &linter{
		Script: hint.Script{Source: source, Tree: tree, Setting: setting},
		known:  known, effort: effort, fields: map[string][]*syntax.Node{}, settled: map[string]bool{},
	}
	l.isLibrary = isLibrary(l.Script)
	for _, n := range tree.Nodes {
		if n.Is(syntax.Field, syntax.MethodCall, syntax.Pair, syntax.String) {
			l.fields[n.Text] = append(l.fields[n.Text], n)
		}
	}
	var warnings []*diagnose.Diagnostic
	for _, n := range tree.Nodes {
		if len(warnings) == mostWarnings || l.effort < 0 {
			break
		}
		for _, check := range checks[n.Kind] {
			if d := check(l, n); d != nil && !isDeliberate(n) {
				d.Severity = diagnose.Warning
				warnings = append(warnings, d)
				break
			}
		}
	}
	slices.SortStableFunc(warnings, func(a, b *diagnose.Diagnostic) int { return a.Line - b.Line })
	return warnings
}

func (l *linter) warn(n *syntax.Node, message, fix string) *diagnose.Diagnostic {
	return l.Diagnostic(n, hint.Advice{Message: message, Fix: fix})
}

// some is slices.ContainsFunc, paid for out of the effort.
func (l *linter) some(nodes []*syntax.Node, matches func(*syntax.Node) bool) bool {
	return slices.ContainsFunc(nodes, func(n *syntax.Node) bool { l.effort--; return matches(n) })
}

// within reports whether any part of a node matches, paid for out of the effort.
func (l *linter) within(n *syntax.Node, matches func(*syntax.Node) bool) bool {
	return n.Find(func(n *syntax.Node) bool { l.effort--; return matches(n) }) != nil
}

// chargePass pays for a step that looks through the whole script.
func (l *linter) chargePass() { l.effort -= len(l.Nodes) }

func (l *linter) isKnown(name string) bool {
	if l.Global(name) != lua.LNil {
		return true
	}
	const lookUpCost = 2000
	l.effort -= lookUpCost
	return l.known != nil && l.known(name)
}

// isDeliberate reports whether a node is in a function written in place for pcall: its author
// expects it to fail.
func isDeliberate(n *syntax.Node) bool {
	for call := n.Enclosing(syntax.Call); call != nil; call = call.Enclosing(syntax.Call) {
		if name := call.Left.Global(); name == "pcall" || name == "xpcall" {
			return true
		}
	}
	return false
}

// condition returns the if, while or until that a value decides, through any and, or and not.
func condition(n *syntax.Node) *syntax.Node {
	for n.Parent.Is(syntax.Brackets) || n.Parent.IsOperator("and", "or", "not") {
		n = n.Parent
	}
	if n.Parent.Is(syntax.Branch, syntax.While, syntax.Repeat) && n.Parent.Left == n {
		return n.Parent
	}
	return nil
}

func isStatement(n *syntax.Node) bool { return slices.Contains(n.Parent.Body, n) }

// failsAtOnce reports whether nil here is sure to stop the script as it starts. The error then says
// all that a warning would.
func failsAtOnce(n *syntax.Node) bool {
	use := n.Parent
	fails := use.Is(syntax.Field, syntax.Index, syntax.Call, syntax.MethodCall) && use.Left == n ||
		use.Is(syntax.GenericFor) && use.List[0] == n || use.Is(syntax.NumericFor) || use.Is(syntax.Binary, syntax.Unary) && !use.IsOperator("and", "or", "not", "==", "~=") ||
		use.Is(syntax.Call) && (use.Left.Global() == "ipairs" || use.Left.Global() == "pairs")
	for ; fails && !use.Is(syntax.Chunk); n, use = use, use.Parent {
		switch {
		case use.Is(syntax.Function):
			fails = false
		case use.Is(syntax.If):
			fails = use.List[0] == n
		case use.Is(syntax.Branch, syntax.While), use.IsOperator("and", "or"):
			fails = use.Left == n
		case use.Is(syntax.GenericFor):
			fails = slices.Contains(use.List, n)
		}
	}
	return fails
}

// constructor returns the { ... } that a local is given once and for all, or nil.
func constructor(name *syntax.Node) *syntax.Node {
	if name.Is(syntax.Name) && name.Global() == "" && name.Variable.Value().Is(syntax.Table) {
		return name.Variable.Value()
	}
	return nil
}

// staysHere reports whether a variable's table is only ever read in this script, or added to as a
// list, so that nothing can give it other keys.
func (l *linter) staysHere(name *syntax.Node) bool {
	return !l.some(name.Variable.Reads, func(read *syntax.Node) bool {
		switch use := read.Parent; {
		case use.Is(syntax.Index) && use.Left == read:
			return use.Written && !use.Right.IsOperator("+")
		case use.Is(syntax.Field):
			return false
		case use.Is(syntax.Call):
			return !slices.Contains(listFunctions, use.Left.Global())
		default:
			return !use.IsOperator("#")
		}
	})
}

var listFunctions = []string{"ipairs", "pairs", "unpack", "print", "table.insert", "table.remove", "table.sort", "table.concat"}
