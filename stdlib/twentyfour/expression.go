package twentyfour

import (
	"cmp"
	"slices"
	"strconv"
)

// Expression is a card, or an operator between two smaller expressions.
type Expression struct {
	value       ratio
	operator    byte // 0 for a card
	left, right *Expression
}

func (e *Expression) isCard() bool { return e.operator == 0 }
func (e *Expression) isSum() bool  { return e.operator == '+' || e.operator == '-' }

// inverts reports whether the operator subtracts or divides.
func (e *Expression) inverts() bool { return e.operator == '-' || e.operator == '/' }

// String writes the expression with only the brackets that it needs: "8/(3-8/3)".
func (e *Expression) String() string { return string(e.write(make([]byte, 0, 32))) }

func (e *Expression) write(text []byte) []byte {
	if e.isCard() {
		return strconv.AppendInt(text, e.value.top, 10)
	}
	text = e.left.writeOperand(text, e.bracketsLeft())
	return e.right.writeOperand(append(text, e.operator), e.bracketsRight())
}

func (e *Expression) writeOperand(text []byte, bracketed bool) []byte {
	if bracketed {
		return append(e.write(append(text, '(')), ')')
	}
	return e.write(text)
}

func (e *Expression) bracketsLeft() bool { return e.left.isSum() && !e.isSum() }

func (e *Expression) bracketsRight() bool {
	if e.isSum() {
		return e.inverts() && e.right.isSum()
	}
	return e.right.isSum() || e.inverts() && !e.right.isCard()
}

// steps calls visit for each operation, in the order in which a person would do them.
func (e *Expression) steps(visit func(*Expression)) {
	if !e.isCard() {
		e.left.steps(visit)
		e.right.steps(visit)
		visit(e)
	}
}

// tidied returns a copy in the form that people write: a-(b-c) becomes a+c-b, and a/(b/c) becomes
// a*c/b. Adding before subtracting avoids negative steps; multiplying first avoids fractions.
func (e *Expression) tidied(cards int) *Expression {
	nodes := make([]Expression, 0, 2*cards-1)
	return e.tidyInto(&nodes)
}

// operand is one member of a chain such as a+b-c or a*b/c.
type operand struct {
	*Expression
	inverted bool
}

func (e *Expression) tidyInto(nodes *[]Expression) *Expression {
	if e.isCard() {
		return place(nodes, *e)
	}
	chain := e.flatten(make([]operand, 0, MostCards), e.isSum(), false)
	slices.SortStableFunc(chain, operand.compare)
	forward, backward := byte('*'), byte('/')
	if e.isSum() {
		forward, backward = '+', '-'
	}
	result := chain[0].tidyInto(nodes)
	for _, next := range chain[1:] {
		operator, right := forward, next.tidyInto(nodes)
		if next.inverted {
			operator = backward
		}
		result = place(nodes, Expression{result.value.apply(operator, right.value), operator, result, right})
	}
	return result
}

func (e *Expression) flatten(chain []operand, sum, inverted bool) []operand {
	if e.isCard() || e.isSum() != sum {
		return append(chain, operand{e, inverted})
	}
	return e.right.flatten(e.left.flatten(chain, sum, inverted), sum, inverted != e.inverts())
}

// compare orders a chain by rank, and its cards from the highest down.
func (o operand) compare(other operand) int {
	if o.rank() == other.rank() && o.isCard() {
		return cmp.Compare(other.value.top, o.value.top)
	}
	return cmp.Compare(o.rank(), other.rank())
}

// rank puts what is subtracted or divided by last, and single cards after longer parts.
func (o operand) rank() int {
	rank := 0
	if o.inverted {
		rank += 2
	}
	if o.isCard() {
		rank++
	}
	return rank
}

// place stores an expression in a slice that has room for it, so that earlier pointers stay good.
func place(nodes *[]Expression, e Expression) *Expression {
	*nodes = append(*nodes, e)
	return &(*nodes)[len(*nodes)-1]
}
