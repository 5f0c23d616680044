package twentyfour

import (
	"fmt"
	"strconv"
	"strings"
)

// longestAnswer, in bytes, also bounds how deep the parser goes.
const longestAnswer = 2000

// parser reads a typed answer by recursive descent.
type parser struct {
	tokens  []token
	next    int
	target  int
	numbers []string // every number in the answer, as written
}

// parse returns the answer's expression, with values in its cards only, and the numbers in it.
func parse(answer string, target int) (*Expression, []string, error) {
	if len(answer) > longestAnswer {
		return nil, nil, fmt.Errorf("the answer is longer than %d bytes", longestAnswer)
	}
	tokens, err := tokenize(answer)
	if err != nil {
		return nil, nil, err
	}
	p := parser{tokens: append(withoutClaim(tokens, target), token{kind: endToken}), target: target}
	e, err := p.sum()
	if err == nil && p.peek().kind != endToken {
		err = p.unexpected()
	}
	return e, p.numbers, err
}

func (p *parser) peek() token { return p.tokens[p.next] }

func (p *parser) take() token {
	p.next++
	return p.tokens[p.next-1]
}

func (p *parser) previous() token {
	if p.next == 0 {
		return token{}
	}
	return p.tokens[p.next-1]
}

func (p *parser) sum() (*Expression, error) {
	e, err := p.product()
	for err == nil && (p.peek().kind == '+' || p.peek().kind == '-') {
		e = &Expression{operator: byte(p.take().kind), left: e}
		e.right, err = p.product()
	}
	return e, err
}

func (p *parser) product() (*Expression, error) {
	e, err := p.factor()
	for operator := byte(0); err == nil; {
		switch next := p.peek(); {
		case next.kind == '*' || next.kind == '/':
			operator = byte(p.take().kind)
		case !next.opens() && !(next.kind == numberToken && p.previous().closes()):
			return e, nil
		case operator == '/':
			return nil, fmt.Errorf("write * before %s: straight after a division, leaving it out can be read in two ways", next)
		default:
			operator = '*'
		}
		e = &Expression{operator: operator, left: e}
		e.right, err = p.factor()
	}
	return nil, err
}

func (p *parser) factor() (*Expression, error) {
	switch next := p.peek(); {
	case next.kind == numberToken:
		p.numbers = append(p.numbers, p.take().text)
		number, _ := strconv.Atoi(next.text) // one that is too large is no card, so it is never used
		return &Expression{value: whole(number)}, nil
	case next.opens():
		return p.bracketed()
	}
	return nil, p.missingCard()
}

func (p *parser) bracketed() (*Expression, error) {
	opener := p.take()
	e, err := p.sum()
	switch next := p.peek(); {
	case err != nil:
		return nil, err
	case next.kind == endToken:
		return nil, fmt.Errorf("%s is never closed", opener)
	case !next.closes():
		return nil, p.unexpected()
	case strings.IndexRune(closers, next.kind) != strings.IndexRune(openers, opener.kind):
		return nil, fmt.Errorf("%s does not match %s", next, opener)
	}
	p.take()
	return e, nil
}

// missingCard explains what stands where a card or an opening bracket should.
func (p *parser) missingCard() error {
	switch before, next := p.previous(), p.peek(); {
	case next.kind == endToken && p.next == 0:
		return fmt.Errorf("write how to make %d from the cards", p.target)
	case next.kind == endToken:
		return fmt.Errorf("a card is missing after %s", before)
	case next.kind == '-':
		return fmt.Errorf("%s needs a card before it: a minus sign cannot make a card negative", next)
	case next.kind == '*' && before.kind == '*':
		return fmt.Errorf("%s is not allowed: %s", next, noPowers)
	default:
		return fmt.Errorf("a card is missing before %s", next)
	}
}

// unexpected explains what stands after a complete expression.
func (p *parser) unexpected() error {
	switch next := p.peek(); {
	case next.closes():
		return fmt.Errorf("%s closes a bracket that was never opened", next)
	case next.kind == '=':
		return fmt.Errorf("%s is not allowed: write one expression, with at most =%d after it", next, p.target)
	default:
		return fmt.Errorf("one of + - * / is missing before %s", next)
	}
}
