// Package mutants makes small wrong versions of a script, to find out what checks fail to notice.
package mutants

import (
	"cmp"
	"slices"
	"strings"

	"terrarium/runtime/internal/lua/number"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/words"
)

// Mutant is a script with one small change.
type Mutant struct {
	File string
	Line int

	source     string
	start, end int
	with       string // "" drops what is between start and end
}

// swaps gives each order its opposite, and the order that differs only for equal values.
var swaps = map[string][]string{
	"==": {"~="}, "~=": {"=="}, "<": {">=", "<="}, "<=": {">", "<"}, ">": {"<=", ">="}, ">=": {"<", ">"},
	"+": {"-"}, "-": {"+"}, "*": {"/"}, "/": {"*"}, "//": {"/"}, "%": {"*"}, "^": {"*"},
	"and": {"or"}, "or": {"and"}, "true": {"false"}, "false": {"true"},
}

// Of returns a script's mutants in the order of its text. A script that does not parse has none.
func Of(file, source string) []Mutant {
	tree, err := syntax.Parse(source)
	if err != nil {
		return nil
	}
	var all []Mutant
	add := func(start, end int, replacements ...string) {
		for _, with := range replacements {
			all = append(all, Mutant{file, 1 + strings.Count(source[:start], "\n"), source, start, end, with})
		}
	}
	for _, n := range tree.Nodes {
		switch {
		case n.Is(syntax.Binary):
			at, _ := slices.BinarySearchFunc(tree.Tokens, n.Left.End, func(t syntax.Token, end int) int { return t.Start - end })
			add(tree.Tokens[at].Start, tree.Tokens[at].End(), swaps[n.Text]...)
		case n.Is(syntax.Boolean):
			add(n.Start, n.End, swaps[n.Text]...)
		case n.Is(syntax.Number):
			if value, ok := n.Number(); ok && value+1 != value {
				add(n.Start, n.End, number.Format(value+1))
			}
		case n.IsOperator("not"):
			add(n.Start, n.Left.Start, "")
		case canBeDropped(n):
			add(n.Start, n.End, "")
		}
	}
	slices.SortStableFunc(all, func(a, b Mutant) int { return cmp.Compare(a.start, b.start) })
	return all
}

// canBeDropped picks the simple statements, less those that define a function or only set a picture.
func canBeDropped(n *syntax.Node) bool {
	return (n.IsCall() || n.Is(syntax.Assign, syntax.Return, syntax.Break)) && slices.Contains(n.Parent.Body, n) &&
		n.Find(func(part *syntax.Node) bool {
			return part.Is(syntax.Function) || part.Is(syntax.Field) && part.Written && part.Text == "look"
		}) == nil
}

// Text returns the changed script.
func (m Mutant) Text() string {
	if m.with == "" {
		return m.source[:m.start] + " " + m.source[m.end:]
	}
	return m.source[:m.start] + " " + m.with + " " + m.source[m.end:] // a second - would begin a comment
}

// String says what was changed, and shows the line as it then is.
func (m Mutant) String() string {
	const longest = 100
	old := words.OneLine(m.source[m.start:m.end])
	if m.with == "" && old != "not" {
		return "without: " + words.Shorten(old, longest, "...")
	}
	before := m.source[strings.LastIndexByte(m.source[:m.start], '\n')+1 : m.start]
	after, _, _ := strings.Cut(m.source[m.end:], "\n")
	change := m.with + " for " + old
	if m.with == "" {
		change = "without not"
	}
	return change + ": " + words.Shorten(words.OneLine(before+m.with+after), longest, "...")
}
