// Package pattern matches Lua's patterns, paying for its work as it goes so that a slow pattern
// can be stopped.
package pattern

import (
	"slices"
	"strings"
)

const (
	// MaxCaptures is how many captures one pattern may have.
	MaxCaptures = 32
	// maxItems bounds the matcher's recursion.
	maxItems = 20_000
)

// Error is a fault in a pattern.
type Error string

func (e Error) Error() string { return string(e) }

type kind uint8

const (
	one        kind = iota // a byte of a set
	optional               // ?
	longest                // *, and the rest of +
	shortest               // -
	opening                // (
	closing                // )
	position               // ()
	balanced               // %bxy
	frontier               // %f[set]
	repetition             // %1 to %9
	ending                 // $
	malformed              // like Lua, complain only if a match gets this far
)

type item struct {
	kind        kind
	capture     uint8
	left, right byte
	set         set
}

// Pattern is a compiled pattern.
type Pattern struct {
	// Anchored is set if the pattern began with ^.
	Anchored bool

	items    []item
	captures int
	fault    Error // why a malformed item is so
}

// IsLiteral reports whether a pattern can match only itself.
func IsLiteral(text string) bool { return !strings.ContainsAny(text, "^$*+?.([%-") }

// Compile reads a pattern. Unless anchors is set, a ^ at the start is an ordinary character.
func Compile(text string, anchors bool) *Pattern {
	c := compiler{Pattern: &Pattern{}, rest: text}
	if anchors {
		c.rest, c.Anchored = strings.CutPrefix(text, "^")
	}
	for c.rest != "" && c.fault == "" {
		c.next()
		if len(c.items) > maxItems {
			c.items = nil
			c.refuse("pattern too complex")
		}
	}
	return c.Pattern
}

type compiler struct {
	*Pattern
	rest string
	open []uint8 // the captures that are not closed yet
}

func (c *compiler) add(it item) { c.items = append(c.items, it) }

func (c *compiler) refuse(why Error) {
	c.fault = why
	c.add(item{kind: malformed})
}

func (c *compiler) skip(prefix string) (found bool) {
	c.rest, found = strings.CutPrefix(c.rest, prefix)
	return found
}

func (c *compiler) take() byte {
	first := c.rest[0]
	c.rest = c.rest[1:]
	return first
}

func (c *compiler) next() {
	switch {
	case c.skip("("):
		c.openCapture()
	case c.skip(")"):
		c.closeCapture()
	case c.rest == "$":
		c.take()
		c.add(item{kind: ending})
	case c.skip("%b"):
		if len(c.rest) < 2 {
			c.refuse("unbalanced pattern")
			return
		}
		c.add(item{kind: balanced, left: c.take(), right: c.take()})
	case c.skip("%f"):
		if !strings.HasPrefix(c.rest, "[") {
			c.refuse("missing '[' after '%f' in pattern")
		} else if bytes, ok := c.class(); ok {
			c.add(item{kind: frontier, set: bytes})
		}
	case len(c.rest) > 1 && c.rest[0] == '%' && digits.has(c.rest[1]):
		c.take()
		c.repeatCapture(c.take() - '1')
	default:
		if bytes, ok := c.class(); ok {
			c.quantify(bytes)
		}
	}
}

func (c *compiler) openCapture() {
	if c.captures == MaxCaptures {
		c.refuse("too many captures")
		return
	}
	it := item{kind: position, capture: uint8(c.captures)}
	if c.captures++; !c.skip(")") {
		it.kind, c.open = opening, append(c.open, it.capture)
	}
	c.add(it)
}

func (c *compiler) closeCapture() {
	last := len(c.open) - 1
	if last < 0 {
		c.refuse("invalid pattern capture")
		return
	}
	c.add(item{kind: closing, capture: c.open[last]})
	c.open = c.open[:last]
}

func (c *compiler) repeatCapture(index uint8) {
	if int(index) >= c.captures || slices.Contains(c.open, index) {
		c.refuse("invalid capture index")
		return
	}
	c.add(item{kind: repetition, capture: index})
}

func (c *compiler) quantify(bytes set) {
	it := item{kind: one, set: bytes}
	switch {
	case c.skip("+"):
		c.add(it)
		it.kind = longest
	case c.skip("*"):
		it.kind = longest
	case c.skip("-"):
		it.kind = shortest
	case c.skip("?"):
		it.kind = optional
	}
	c.add(it)
}

// class reads what stands for one byte.
func (c *compiler) class() (set, bool) {
	switch first := c.take(); {
	case first == '.':
		return set{}.inverse(), true
	case first == '[':
		return c.brackets()
	case first != '%':
		return span(first, first), true
	case c.rest == "":
		c.refuse("malformed pattern (ends with '%')")
		return set{}, false
	}
	return escaped(c.take()), true
}

func (c *compiler) brackets() (bytes set, ok bool) {
	negated, end := c.skip("^"), 0
	for end == 0 || end < len(c.rest) && c.rest[end] != ']' { // a ] that comes first is a member
		if end++; end <= len(c.rest) && c.rest[end-1] == '%' {
			end++
		}
	}
	if end >= len(c.rest) {
		c.refuse("malformed pattern (missing ']')")
		return set{}, false
	}
	for i := 0; i < end; i++ {
		switch member := c.rest[i]; {
		case member == '%':
			i++
			bytes = bytes.with(escaped(c.rest[i]))
		case i+2 < end && c.rest[i+1] == '-':
			i += 2
			bytes = bytes.with(span(member, c.rest[i]))
		default:
			bytes = bytes.with(span(member, member))
		}
	}
	if c.rest = c.rest[end+1:]; negated {
		bytes = bytes.inverse()
	}
	return bytes, true
}
