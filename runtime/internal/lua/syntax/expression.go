package syntax

const unaryPrecedence = 11

// precedence is how tightly a binary operator binds, or 0 for any other token.
func precedence(operator string) int {
	switch operator {
	case "or":
		return 1
	case "and":
		return 2
	case "<", ">", "<=", ">=", "==", "~=":
		return 3
	case "|":
		return 4
	case "~":
		return 5
	case "&":
		return 6
	case "<<", ">>":
		return 7
	case "..":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "//", "%":
		return 10
	case "^":
		return 12
	}
	return 0
}

// IsBinary reports whether the token is one of Lua's binary operators.
func (t Token) IsBinary() bool { return precedence(t.Text) > 0 }

func (p *parser) expressions() []*Node {
	list := []*Node{p.expression()}
	for p.accept(",") {
		list = append(list, p.expression())
	}
	return list
}

func (p *parser) expression() *Node { return p.operation(1) }

// operation reads an expression whose operators bind at least so tightly.
func (p *parser) operation(weakest int) *Node {
	p.descend()
	var n *Node
	if p.sees("not") || p.sees("-") || p.sees("#") || p.sees("~") {
		n = p.start(Unary)
		n.Text = p.token().Text
		p.At++
		n.Left = p.operation(unaryPrecedence)
		p.finish(n)
	} else {
		n = p.operand()
	}
	for precedence(p.token().Text) >= weakest && !p.seesSlashComment() {
		n = p.extend(Binary, n)
		n.Text = p.token().Text
		p.At++
		if groupsRight := n.Text == ".." || n.Text == "^"; groupsRight {
			n.Right = p.operation(precedence(n.Text))
		} else {
			n.Right = p.operation(precedence(n.Text) + 1)
		}
		p.finish(n)
	}
	p.depth--
	return n
}

// seesSlashComment reports whether a // starts its line, and is not indented as a continuation.
// Taken for a division, such a comment could change the line above without a word.
func (p *parser) seesSlashComment() bool {
	return p.sees("//") && p.token().First && p.token().Indent <= p.Tokens[p.Statement].Indent
}

func (p *parser) operand() *Node {
	switch token := p.token(); {
	case token.Kind == Numeral:
		return p.literal(Number, token.Text)
	case token.Kind == Quoted:
		return p.literal(String, token.Value())
	case p.sees("nil"):
		return p.literal(Nil, token.Text)
	case p.sees("true"), p.sees("false"):
		return p.literal(Boolean, token.Text)
	case p.sees("..."):
		if !p.function.varargs {
			p.fail(WantVarargs)
		}
		return p.literal(Varargs, token.Text)
	case p.sees("{"):
		return p.table()
	case p.sees("function"):
		n := p.start(Function)
		return p.functionBody(n, p.open())
	}
	return p.chain()
}

func (p *parser) literal(kind Kind, text string) *Node {
	n := p.start(kind)
	n.Text = text
	p.At++
	return p.finish(n)
}

// chain reads a name or a bracket, and the fields, indexes and calls that follow it.
func (p *parser) chain() *Node {
	n := p.chainStart()
	for {
		switch {
		case p.accept("."):
			n = p.extend(Field, n)
			n.Text = p.word()
		case p.sees("["):
			n = p.extend(Index, n)
			n.Right = p.bracketed("]")
		case p.accept(":"):
			n = p.extend(MethodCall, n)
			n.Text = p.word()
			n.List = p.arguments()
		case p.sees("("), p.sees("{"), p.token().Kind == Quoted:
			n = p.extend(Call, n)
			n.List = p.arguments()
		default:
			return n
		}
		p.finish(n)
	}
}

func (p *parser) chainStart() *Node {
	if p.token().Kind == Word {
		return p.use()
	}
	if !p.sees("(") {
		p.fail(WantValue)
	}
	n := p.start(Brackets)
	n.Left = p.bracketed(")")
	return p.finish(n)
}

func (p *parser) bracketed(closer string) *Node {
	span := p.open()
	inside := p.expression()
	p.close(span, closer)
	return inside
}

func (p *parser) arguments() (list []*Node) {
	if p.sees("{") || p.token().Kind == Quoted {
		return []*Node{p.operand()}
	}
	if !p.sees("(") {
		p.fail(WantArguments)
	}
	span := p.open()
	if !p.sees(")") {
		list = p.expressions()
	}
	p.close(span, ")")
	return list
}

func (p *parser) table() *Node {
	n := p.start(Table)
	span := p.open()
	for !p.sees("}") {
		n.List = append(n.List, p.item())
		if !p.accept(",") && !p.accept(";") {
			break
		}
	}
	p.close(span, "}")
	return p.finish(n)
}

func (p *parser) item() *Node {
	named := p.token().Kind == Word && p.Tokens[p.At+1].Text == "="
	if !named && !p.sees("[") {
		return p.expression()
	}
	n := p.start(Pair)
	if named {
		n.Text = p.word()
	} else {
		n.Left = p.bracketed("]")
	}
	p.expect("=")
	n.Right = p.expression()
	return p.finish(n)
}
