package syntax

import "slices"

func (p *parser) seesGoto() bool { return p.sees("goto") && p.Tokens[p.At+1].Kind == Word }

func (p *parser) gotoStatement(n *Node) {
	p.At++
	n.Kind, n.Text = Goto, p.word()
	p.function.gotos[n.Text] = append(p.function.gotos[n.Text], n)
}

func (p *parser) label(n *Node) {
	p.At++
	n.Kind, n.Text = Label, p.word()
	n.Variable = &Variable{Name: n.Text, Declaration: n}
	if p.expect("::"); p.function.labels[n.Text] {
		p.failAt(n, WantNewLabel)
	}
	p.function.labels[n.Text] = true
}

// meetLabels gives the gotos within a block, which has just been read, the labels that it has.
func (p *parser) meetLabels(body []*Node) {
	// The block's locals have ended at the labels that end it, unless an until can still see them.
	atEnd := !p.sees("until")
	for _, label := range slices.Backward(body) {
		if !label.Is(Label) {
			atEnd = false
			continue
		}
		delete(p.function.labels, label.Text)
		waiting := p.function.gotos[label.Text]
		for len(waiting) > 0 && waiting[len(waiting)-1].Start >= body[0].Start {
			jump := waiting[len(waiting)-1]
			if !atEnd && label.scope != nil && label.scope.Declaration.Start > jump.Start {
				p.failAt(jump, WantNoLocal)
			}
			jump.Variable, waiting = label.Variable, waiting[:len(waiting)-1]
		}
		p.function.gotos[label.Text] = waiting
	}
}

// endFunction refuses the first goto that has no label.
func (p *parser) endFunction() {
	var first *Node
	for _, waiting := range p.function.gotos {
		if len(waiting) > 0 && (first == nil || waiting[0].Start < first.Start) {
			first = waiting[0]
		}
	}
	if first != nil {
		p.failAt(first, WantLabel)
	}
}
