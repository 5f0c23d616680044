// Package language tells the page's editor about Lua: what colour each token has, what is wrong,
// and what could be typed next. It runs no script. Offsets count UTF-16 units, as the browser does.
package language

import (
	"strings"
	"unicode/utf16"

	"terrarium/runtime/internal/lua/syntax"
)

// The colours, in the order of page/editor/painter.js.
const (
	comment = iota
	keyword
	quoted
	constant
	class
	call
	self
	uncolored
)

// Colors returns three numbers for each coloured piece of text: its start, its end and its colour.
func Colors(text string) []int {
	spans, units := []int{}, counter{text: text}
	add := func(start, end, color int) { spans = append(spans, units.upTo(start), units.upTo(end), color) }
	tokens, end := syntax.Scan(text), 0
	for i, token := range tokens {
		if strings.TrimSpace(text[end:token.Start]) != "" { // only comments lie between tokens
			add(end, token.Start, comment)
		}
		if color := colorOf(tokens[i:]); color != uncolored {
			add(token.Start, token.End(), color)
		}
		end = token.End()
	}
	return spans
}

// colorOf is about the first token, which the next may show to be called.
func colorOf(tokens []syntax.Token) int {
	switch token := tokens[0]; token.Kind {
	case syntax.Keyword:
		if token.Text == "true" || token.Text == "false" || token.Text == "nil" {
			return constant
		}
		return keyword
	case syntax.Numeral:
		return constant
	case syntax.Quoted, syntax.OpenQuote, syntax.OpenLongText:
		if strings.HasPrefix(token.Text, "--") {
			return comment
		}
		return quoted
	case syntax.Word:
		switch next := tokens[1]; {
		case token.Text == "self":
			return self
		case token.Text == "goto" && next.Kind == syntax.Word:
			return keyword
		case 'A' <= token.Text[0] && token.Text[0] <= 'Z':
			return class
		case next.Text == "(":
			return call
		}
	}
	return uncolored
}

// counter turns rising byte offsets into UTF-16 offsets.
type counter struct {
	text         string
	bytes, units int
}

func (c *counter) upTo(offset int) int {
	c.bytes, c.units = offset, c.units+length(c.text[c.bytes:offset])
	return c.units
}

func length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// before returns the text up to a UTF-16 offset.
func before(text string, units int) string {
	for at, r := range text {
		if units -= utf16.RuneLen(r); units < 0 {
			return text[:at]
		}
	}
	return text
}
