package syntax

func (p *parser) atBlockEnd() bool {
	switch p.token().Text {
	case "", "end", "else", "elseif", "until":
		return true
	}
	return false
}

func (p *parser) atStatementKeyword() bool {
	switch p.token().Text {
	case "local", "if", "for", "while", "repeat", "do", "return", "break", "::":
		return p.token().First
	}
	return false
}

func (p *parser) statements(span *Span) (body []*Node) {
	p.descend()
	outer := p.Statement
	span.Body = p.At
	for !p.atBlockEnd() {
		if p.accept(";") {
			continue
		}
		p.noteOutdent(span, false)
		p.Statement = p.At
		isLast := p.sees("return") || p.sees("break")
		body = append(body, p.statement())
		if isLast {
			if p.accept(";"); !p.atBlockEnd() && !(p.sees("::") && body[len(body)-1].Is(Break)) {
				p.noteOutdent(span, false)
				p.fail(WantBlockEnd)
			}
		}
	}
	p.meetLabels(body)
	p.Statement = outer
	p.depth--
	return body
}

func (p *parser) statement() *Node {
	n := p.start(Break)
	switch p.token().Text {
	case "if":
		p.ifStatement(n)
	case "while":
		span := p.open()
		n.Kind, n.Left = While, p.expression()
		p.scoped(func() { p.loopBody(n, span) })
	case "for":
		p.forStatement(n)
	case "repeat":
		n.Kind = Repeat
		span := p.open()
		p.scoped(func() {
			p.function.loops++
			n.Body = p.statements(span)
			p.close(span, "until")
			n.Left = p.expression()
		})
	case "do":
		n.Kind = Do
		span := p.open()
		p.scoped(func() { n.Body = p.statements(span) })
		p.close(span, "end")
	case "function":
		p.functionStatement(n)
	case "local":
		p.localStatement(n)
	case "return":
		n.Kind = Return
		if p.At++; !p.atBlockEnd() && !p.atStatementKeyword() && !p.sees(";") {
			n.List = p.expressions()
		}
	case "break":
		if p.function.loops == 0 {
			p.fail(WantLoop)
		}
		p.At++
	case "::":
		p.label(n)
	default:
		if !p.seesGoto() { // as in Lua 5.1, goto may also be a name
			return p.callOrAssignment(n)
		}
		p.gotoStatement(n)
	}
	return p.finish(n)
}

func (p *parser) callOrAssignment(n *Node) *Node {
	if p.token().Kind != Word && !p.sees("(") {
		p.fail(WantStatement)
	}
	first := p.chain()
	if !p.sees("=") && !p.sees(",") {
		if !first.Bare().IsCall() {
			p.fail(WantAction)
		}
		return first
	}
	n.Kind, n.Targets = Assign, []*Node{p.write(first)}
	for p.accept(",") {
		n.Targets = append(n.Targets, p.write(p.chain()))
	}
	p.expect("=")
	n.List = p.expressions()
	return p.finish(n)
}

func (p *parser) ifStatement(n *Node) {
	n.Kind = If
	branch := p.start(Branch)
	span := p.open()
	for {
		branch.Text = p.Tokens[p.At-1].Text
		if branch.Text == "else" {
			span.Else = p.At - 1
		} else {
			span.Body = 0
			branch.Left = p.expression()
			p.expect("then")
		}
		p.scoped(func() { branch.Body = p.statements(span) })
		n.List = append(n.List, p.finish(branch))
		if span.Else != 0 || !p.sees("elseif") && !p.sees("else") {
			break
		}
		p.noteOutdent(span, true)
		branch, p.Statement = p.start(Branch), p.At
		p.At++
	}
	p.close(span, "end")
}

func (p *parser) forStatement(n *Node) {
	span := p.open()
	n.Targets = p.names()
	if len(n.Targets) == 1 && p.accept("=") {
		n.Kind, n.List = NumericFor, []*Node{p.expression()}
		p.expect(",")
		if n.List = append(n.List, p.expression()); p.accept(",") {
			n.List = append(n.List, p.expression())
		}
	} else {
		p.expect("in")
		n.Kind, n.List = GenericFor, p.expressions()
	}
	p.scoped(func() {
		p.declare(n.Targets...)
		p.loopBody(n, span)
	})
}

func (p *parser) loopBody(n *Node, span *Span) {
	p.expect("do")
	p.function.loops++
	n.Body = p.statements(span)
	p.close(span, "end")
}

func (p *parser) functionStatement(n *Node) {
	function := p.start(Function)
	span := p.open()
	target := p.use()
	for function.Text == "" && (p.sees(".") || p.sees(":")) {
		if p.sees(":") {
			function.Text = ":"
		}
		p.At++
		target = p.extend(Field, target)
		target.Text = p.word()
		p.finish(target)
	}
	n.Kind, n.Text, n.Targets = Assign, "function", []*Node{p.write(target)}
	n.List = []*Node{p.functionBody(function, span)}
}

func (p *parser) localStatement(n *Node) {
	n.Kind = Local
	if p.At++; p.sees("function") {
		function := p.start(Function)
		span := p.open()
		n.Text, n.Targets = "function", []*Node{p.name()}
		p.declare(n.Targets...)
		n.List = []*Node{p.functionBody(function, span)}
		return
	}
	for more := true; more; more = p.accept(",") {
		name := p.name()
		if name.Constant = p.accept("<"); name.Constant {
			p.expect("const")
			p.expect(">")
		}
		n.Targets = append(n.Targets, name)
	}
	if p.accept("=") {
		n.List = p.expressions()
	}
	p.declare(n.Targets...)
}

func (p *parser) names() []*Node {
	names := []*Node{p.name()}
	for p.accept(",") {
		names = append(names, p.name())
	}
	return names
}

func (p *parser) functionBody(n *Node, span *Span) *Node {
	p.scoped(func() {
		p.function = newFunctionState(false)
		if n.Text == ":" {
			self := p.start(Name)
			self.Text = "self"
			n.Targets = append(n.Targets, p.finish(self))
		}
		p.expect("(")
		for more := !p.sees(")"); more; more = p.accept(",") {
			if p.function.varargs = p.accept("..."); p.function.varargs {
				break
			}
			n.Targets = append(n.Targets, p.name())
		}
		p.expect(")")
		n.Variadic = p.function.varargs
		p.declare(n.Targets...)
		n.Body = p.statements(span)
		p.close(span, "end")
		p.endFunction()
	})
	return p.finish(n)
}
