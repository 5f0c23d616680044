package syntax

import (
	"fmt"
	"slices"
)

const (
	// MaxBytes is the size of the longest script.
	MaxBytes = 1 << 20
	// maxDepth is how deeply blocks and expressions may nest, so that any tree is safe to walk.
	// Each operator of a chain is a level.
	maxDepth = 1000
)

type parser struct {
	Fault
	tree     *Tree
	depth    int
	scope    *Variable
	locals   map[string]*Variable
	function functionState
}

type functionState struct {
	loops   int
	varargs bool
	labels  map[string]bool    // that are in sight
	gotos   map[string][]*Node // that have not found their labels, in source order
}

func newFunctionState(varargs bool) functionState {
	return functionState{varargs: varargs, labels: map[string]bool{}, gotos: map[string][]*Node{}}
}

// Parse returns the tree of a script. An error is a *Fault or a *TooBig.
func Parse(text string) (_ *Tree, err error) {
	if len(text) > MaxBytes {
		return nil, &TooBig{Line: 1, Message: fmt.Sprintf("the script is too long: the limit is %d KiB", MaxBytes>>10)}
	}
	tokens := Scan(text)
	p := &parser{
		Fault:    Fault{Tokens: tokens},
		tree:     &Tree{Text: text, Tokens: tokens, Globals: map[string]*Variable{}},
		locals:   map[string]*Variable{},
		function: newFunctionState(true),
	}
	defer Catch(&err)
	root := p.start(Chunk)
	root.Variadic, root.Body = true, p.statements(&Span{})
	if p.token().Kind != EndOfText {
		p.Statement = p.At
		p.fail(WantStatement)
	}
	p.endFunction()
	p.tree.Root = p.finish(root)
	return p.tree, nil
}

func (p *parser) fail(want string) {
	p.Want = want
	panic(&p.Fault)
}

// failAt is fail for a node that has been read already.
func (p *parser) failAt(n *Node, want string) {
	p.At, _ = slices.BinarySearchFunc(p.Tokens, n.Start, func(t Token, start int) int { return t.Start - start })
	p.Statement = p.At
	p.fail(want)
}

func (p *parser) descend() {
	p.depth++
	p.checkDepth(p.depth, p.token().Line)
}

func (p *parser) checkDepth(depth, line int) {
	if depth > maxDepth {
		panic(&TooBig{Line: line, Message: fmt.Sprintf("the code is nested too deeply: the limit is %d levels", maxDepth)})
	}
}

func (p *parser) token() *Token { return &p.Tokens[p.At] }

func (p *parser) sees(text string) bool { return p.token().Text == text }

func (p *parser) accept(text string) bool {
	if !p.sees(text) {
		return false
	}
	p.At++
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.fail(text)
	}
}

func (p *parser) word() string {
	if p.token().Kind != Word {
		p.fail(WantName)
	}
	p.At++
	return p.Tokens[p.At-1].Text
}

// open takes the token that opens a block or a bracket.
func (p *parser) open() *Span {
	span := &Span{Opener: p.At}
	p.Open, p.Spans = append(p.Open, span), append(p.Spans, span)
	p.At++
	return span
}

func (p *parser) close(span *Span, closer string) {
	p.noteOutdent(span, true)
	p.expect(closer)
	span.Closer = p.At - 1
	p.Open = p.Open[:len(p.Open)-1]
}

// noteOutdent compares the next token's indentation with that of the block's opener. A token that
// belongs to the block's frame, such as else or end, may stand level with it.
func (p *parser) noteOutdent(span *Span, ofFrame bool) {
	token, level := p.token(), p.Tokens[span.Opener].Indent
	switch {
	case span.Outdent != 0 || token.Kind == EndOfText:
	case !token.First || token.Indent > level:
		span.indented = true
	case token.Indent < level, !ofFrame && span.indented:
		span.Outdent = p.At
	}
}

func (p *parser) start(kind Kind) *Node {
	return &Node{Kind: kind, Start: p.token().Start, Line: p.token().Line, scope: p.scope}
}

// extend starts a node whose first part has been read.
func (p *parser) extend(kind Kind, left *Node) *Node {
	return &Node{Kind: kind, Start: left.Start, Line: left.Line, Left: left, scope: p.scope}
}

func (p *parser) finish(n *Node) *Node {
	last := p.Tokens[max(p.At-1, 0)]
	n.End, n.LastLine = last.End(), last.Line
	for _, children := range n.children() {
		for _, child := range children {
			if child != nil {
				child.Parent, n.height = n, max(n.height, child.height+1)
			}
		}
	}
	p.checkDepth(int(n.height), n.Line)
	p.tree.Nodes = append(p.tree.Nodes, n)
	return n
}

func (p *parser) name() *Node {
	n := p.start(Name)
	n.Text = p.word()
	return p.finish(n)
}

// use reads a name and finds its variable. It counts as read until write says otherwise.
func (p *parser) use() *Node {
	n := p.name()
	if n.Variable = p.locals[n.Text]; n.Variable == nil {
		if p.tree.Globals[n.Text] == nil {
			p.tree.Globals[n.Text] = &Variable{Name: n.Text}
		}
		n.Variable = p.tree.Globals[n.Text]
	}
	n.Variable.Reads = append(n.Variable.Reads, n)
	return n
}

// write makes a target of the expression that has just been read.
func (p *parser) write(n *Node) *Node {
	if !n.Is(Name, Field, Index) {
		p.fail(WantVariable)
	}
	if v := n.Variable; v != nil {
		if v.Declaration != nil && v.Declaration.Constant {
			p.failAt(n, WantChangeable)
		}
		v.Reads, v.Writes = v.Reads[:len(v.Reads)-1], append(v.Writes, n)
	}
	n.Written = true
	return n
}

func (p *parser) declare(names ...*Node) {
	for _, n := range names {
		n.Written = true
		n.Variable = &Variable{
			Name: n.Text, Declaration: n, Writes: []*Node{n},
			Hides: p.locals[n.Text], older: p.scope,
		}
		p.scope, p.locals[n.Text] = n.Variable, n.Variable
		p.tree.Locals = append(p.tree.Locals, n.Variable)
	}
}

// scoped reads something whose locals end with it.
func (p *parser) scoped(read func()) {
	outer, state := p.scope, p.function
	read()
	for ; p.scope != outer; p.scope = p.scope.older {
		p.locals[p.scope.Name] = p.scope.Hides
	}
	p.function = state
}
