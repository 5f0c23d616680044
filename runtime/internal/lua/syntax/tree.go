// Package syntax is the one parser of Lua. Its tree keeps positions, brackets and scopes, and its
// faults say what was expected, so it serves the compiler and all that talks about scripts alike.
package syntax

import (
	"iter"
	"strings"

	"terrarium/runtime/internal/lua/number"
	"terrarium/runtime/internal/words"
)

// Kind is a sort of node. Each says which fields of Node it uses.
type Kind uint8

const (
	Nil        Kind = iota
	Boolean         // Text
	Number          // Text
	String          // Text is its value
	Varargs         // ...
	Name            // Text, Variable
	Field           // Left.Text
	Index           // Left[Right]
	Call            // Left(List)
	MethodCall      // Left:Text(List)
	Function        // function(Targets) Body end; Text is ":" if it is defined with a colon, which adds self
	Table           // {List}
	Pair            // Text = Right or [Left] = Right, in a Table
	Binary          // Left Text Right
	Unary           // Text Left
	Brackets        // (Left)

	Local      // local Targets = List; Text is "function" for local function
	Assign     // Targets = List; Text is "function" for a function statement
	If         // List of Branch
	Branch     // Text Left then Body; Left is nil for else
	While      // while Left do Body end
	Repeat     // repeat Body until Left
	NumericFor // for Targets = List do Body end
	GenericFor // for Targets in List do Body end
	Do         // do Body end
	Return     // return List
	Break      // break
	Goto       // goto Text; Variable is its label's
	Label      // ::Text::, with a Variable of its own
	Chunk      // Body
)

// Node is a statement or an expression.
type Node struct {
	Kind                Kind
	Written             bool // it is assigned to or declared, rather than read
	Variadic            bool // it is a Function or Chunk that takes ...
	Constant            bool // it is a Name that is declared <const>
	height              uint16
	Start, End          int // in bytes
	Line, LastLine      int
	Text                string
	Left, Right, Parent *Node
	Targets, List, Body []*Node
	Variable            *Variable
	scope               *Variable // the newest local that is visible here
}

// Variable is a local, or all the uses of one global name.
type Variable struct {
	Name        string
	Declaration *Node   // nil for a global
	Reads       []*Node // in source order
	Writes      []*Node // with the declaration
	Hides       *Variable
	older       *Variable
}

// Tree is a whole script.
type Tree struct {
	Text    string
	Tokens  []Token
	Root    *Node
	Nodes   []*Node // children before their parents
	Locals  []*Variable
	Globals map[string]*Variable
}

// Is reports whether there is a node, of one of those kinds.
func (n *Node) Is(kinds ...Kind) bool {
	for _, kind := range kinds {
		if n != nil && n.Kind == kind {
			return true
		}
	}
	return false
}

// IsOperator reports whether the node applies one of those operators.
func (n *Node) IsOperator(operators ...string) bool {
	for _, operator := range operators {
		if n.Is(Binary, Unary) && n.Text == operator {
			return true
		}
	}
	return false
}

// IsCall reports whether the node is a call, with or without a colon.
func (n *Node) IsCall() bool { return n.Is(Call, MethodCall) }

// IsCalled reports whether the node is what a call calls.
func (n *Node) IsCalled() bool { return n.Parent.Is(Call) && n.Parent.Left == n }

// IsLoop reports whether the node is a loop of any kind.
func (n *Node) IsLoop() bool { return n.Is(While, Repeat, NumericFor, GenericFor) }

// Global returns "print" or "math.floor" for a global name or a field of one, and otherwise "".
func (n *Node) Global() string {
	switch {
	case n.Is(Name) && n.Variable.Declaration == nil:
		return n.Text
	case n.Is(Field) && n.Left.Is(Name) && n.Left.Global() != "":
		return n.Left.Text + "." + n.Text
	}
	return ""
}

// Bare returns the node without the brackets around it.
func (n *Node) Bare() *Node {
	for n.Is(Brackets) {
		n = n.Left
	}
	return n
}

// Number returns the value of a numeral, which may have a minus sign.
func (n *Node) Number() (float64, bool) {
	sign := 1.0
	if n.Is(Unary) && n.Text == "-" {
		sign, n = -1, n.Left
	}
	if !n.Is(Number) {
		return 0, false
	}
	value, ok := number.Parse(n.Text)
	return sign * value, ok
}

// Key returns the key of a Field, an Index or a Pair, and otherwise nil. A name becomes a String.
func (n *Node) Key() *Node {
	switch {
	case n.Is(Index):
		return n.Right.Bare()
	case n.Is(Field):
		return &Node{Kind: String, Text: n.Text, Line: n.LastLine}
	case n.Is(Pair) && n.Left == nil:
		return &Node{Kind: String, Text: n.Text, Line: n.Line}
	case n.Is(Pair):
		return n.Left.Bare()
	}
	return nil
}

// Contains reports whether other is the node or a part of it.
func (n *Node) Contains(other *Node) bool { return n.Start <= other.Start && other.End <= n.End }

// Enclosing returns the nearest node of one of those kinds around n, or nil.
func (n *Node) Enclosing(kinds ...Kind) *Node {
	for n = n.Parent; n != nil && !n.Is(kinds...); {
		n = n.Parent
	}
	return n
}

// Owner returns the function, or the chunk, whose code the node is.
func (n *Node) Owner() *Node { return n.Enclosing(Function, Chunk) }

// Assigned returns the value written beside a target of a declaration or assignment, or nil.
func (n *Node) Assigned() *Node { return opposite(n, n.Parent.Targets, n.Parent.List) }

// Target returns the name or field that a value is assigned to, or nil.
func (n *Node) Target() *Node {
	if n.Parent == nil {
		return nil
	}
	return opposite(n, n.Parent.List, n.Parent.Targets)
}

func opposite(n *Node, side, otherSide []*Node) *Node {
	if n.Parent.Is(Local, Assign) {
		for i := range min(len(side), len(otherSide)) {
			if side[i] == n {
				return otherSide[i]
			}
		}
	}
	return nil
}

// Visible yields the locals that are in scope at the node, newest first.
func (n *Node) Visible() iter.Seq[*Variable] {
	return func(yield func(*Variable) bool) {
		for v := n.scope; v != nil && yield(v); {
			v = v.older
		}
	}
}

// Lookup returns the local of that name which is in scope at the node, or nil.
func (n *Node) Lookup(name string) *Variable {
	for v := range n.Visible() {
		if v.Name == name {
			return v
		}
	}
	return nil
}

// Find returns the first node within n, itself included, that matches.
func (n *Node) Find(matches func(*Node) bool) *Node {
	if n == nil || matches(n) {
		return n
	}
	for _, children := range n.children() {
		for _, child := range children {
			if found := child.Find(matches); found != nil {
				return found
			}
		}
	}
	return nil
}

func (n *Node) children() [4][]*Node {
	return [4][]*Node{n.Targets, {n.Left, n.Right}, n.List, n.Body}
}

// Value returns what a variable is given, if it is given one thing once.
func (v *Variable) Value() *Node {
	if v == nil || len(v.Writes) != 1 {
		return nil
	}
	return v.Writes[0].Assigned()
}

// Quote returns a node's source, shortened to fit in a sentence.
func (t *Tree) Quote(n *Node) string { return Shorten(t.Text[n.Start:n.End]) }

// QuoteAll is Quote for a list, such as the arguments of a call.
func (t *Tree) QuoteAll(nodes []*Node) string {
	if len(nodes) == 0 {
		return ""
	}
	return Shorten(t.Text[nodes[0].Start:nodes[len(nodes)-1].End])
}

// Shorten cuts source down to what fits in a sentence.
func Shorten(source string) string {
	const longest = 64
	if line, _, more := strings.Cut(source, "\n"); more {
		source = strings.TrimSpace(line) + " ..."
	}
	return words.Shorten(source, longest, " ...")
}
