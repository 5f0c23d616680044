package diagnose

import (
	"fmt"

	"terrarium/runtime/internal/lua/syntax"
)

var closers = map[string]string{"(": ")", "[": "]", "{": "}"}

// tableItem knows keys that are written as in another language, or without their brackets.
func (m *mistake) tableItem() *Diagnostic {
	if m.innermost("{") == nil {
		return nil
	}
	for _, sign := range []int{m.At, m.At - 1, m.At - 2} {
		key := sign - 1
		if !m.is(key-1, "{", ",", ";") {
			continue
		}
		name := m.text(key)
		if !m.isWord(key) {
			name = "[" + name + "]"
		}
		switch {
		case m.is(sign, ":") && (sign > m.At-2 || !m.touches(sign+1)):
			return m.say(sign, "a table's keys take =, not a colon", "Write { "+name+" = ... }.")
		case m.is(sign, "=") && m.isLiteral(key) && sign == m.At:
			return m.say(key, "a key that is not a plain name needs square brackets", "Write { "+name+" = ... }.")
		}
	}
	if m.is(m.At, "[") || m.is(m.At, "=") && m.is(m.At-1, "]") {
		// [key] = on a new line reads as an index into the value before it.
		if start := m.lineStart(m.At); m.is(start, "[") && m.endsValue(start-1) {
			return m.missingComma(start)
		}
	}
	if m.is(m.At, "function") && m.isWord(m.At+1) || m.is(m.At-1, "function") && m.isWord(m.At) {
		return m.say(m.At, "a function in a table has its name in front", "Write name = function(...) ... end, with a comma after it.")
	}
	return nil
}

func (m *mistake) missingComma(before int) *Diagnostic {
	item := m.lineStart(before - 1)
	if m.continues(before) || item <= m.Open[len(m.Open)-1].Opener {
		item = m.operandBefore(before)
	}
	if m.is(item-1, "=") {
		item = m.operandBefore(item - 1)
	}
	return m.noticedAt(m.say(before-1, "a comma is missing here", "Add a comma after "+m.quote(item, before-1)+"."))
}

// brackets knows brackets that do not pair up, and what is missing between values inside them.
func (m *mistake) brackets() *Diagnostic {
	at, open := m.At, m.innermost("(", "[", "{")
	if open == nil {
		return m.strayBracket()
	}
	opener := m.text(open.Opener)
	closer := closers[opener]
	switch {
	case m.is(at, ")", "]", "}") && !m.is(at, closer) && !m.closesOuter(at):
		return m.say(at, fmt.Sprintf("the %s on line %d closes with %s, not %s", opener, m.line(open.Opener), closer, m.text(at)), "Write "+closer+" here instead.")
	case m.is(at, ",") && opener == "(" && m.Want == ")":
		return m.sayOf(open.Opener, at, "round brackets hold one value; Lua has no tuples",
			"For a list, write braces: { 1, 2 }. For a place in a world, write Location(row, col).")
	case m.is(at, ",") && m.is(at-1, ",", opener), m.is(at, ")") && m.is(at-1, ","):
		if !m.is(at, ",") {
			at--
		}
		return m.say(at, "this comma has no value beside it", "Remove the extra comma, or add the missing value.")
	case m.Want != closer && !(m.is(at-1, ",", opener) && !m.continues(at)):
		return nil
	case m.startsValue(at) && m.isClosedLater(open):
		if opener == "{" || !m.continues(at) {
			return m.missingComma(at)
		}
		return m.adjacentValues()
	case m.is(at, ";") && m.isClosedLater(open):
		return m.say(at, "values are parted by commas, not semicolons", "Write a comma here.")
	}
	fix := fmt.Sprintf("Add %s at the end of line %d.", closer, m.line(at-1))
	if m.continues(at) {
		fix = fmt.Sprintf("Add %s before %s.", closer, m.text(at))
	}
	return m.say(open.Opener, "this "+opener+" is never closed", fix)
}

// closesOuter reports whether a bracket fits the one around the innermost.
func (m *mistake) closesOuter(at int) bool {
	return len(m.Open) > 1 && m.is(at, closers[m.text(m.Open[len(m.Open)-2].Opener)]) && !m.is(at+1, m.text(at))
}

// isClosedLater reports whether the rest of the text has closers for all the open brackets of this kind.
func (m *mistake) isClosedLater(open *syntax.Span) bool {
	opener, depth := m.text(open.Opener), 0
	for _, span := range m.Open {
		if m.is(span.Opener, opener) {
			depth++
		}
	}
	for at := m.At; at < len(m.Tokens) && depth > 0; at++ {
		if m.is(at, opener) {
			depth++
		} else if m.is(at, closers[opener]) {
			depth--
		}
	}
	return depth == 0
}

// adjacentValues knows two values with nothing between them.
func (m *mistake) adjacentValues() *Diagnostic {
	at := m.At
	left, right := m.quote(m.operandBefore(at), at-1), m.quote(at, m.operandAfter(at-1))
	fix := "Put a comma or an operator between them."
	switch {
	case m.token(at-1).Kind == syntax.Quoted || m.token(at).Kind == syntax.Quoted:
		fix = "Join text with two dots, " + left + " .. " + right + ", or part the values with a comma."
	case m.is(at, "("):
		fix = "To multiply, write " + left + " * " + right + "."
	case m.isWord(at-1) && m.isWord(at):
		fix = "Put a comma or an operator between them. If this is text, put it in quotes."
	}
	return m.sayOf(at-1, at, "something is missing between "+left+" and "+right, fix)
}

func (m *mistake) strayBracket() *Diagnostic {
	at := m.At
	if !m.is(at, ")", "]", "}") || m.wants(syntax.WantValue, syntax.WantName) {
		return nil
	}
	if block := m.innermost("function", "if", "do", "while", "for"); block != nil && m.is(at, "}") && !m.continues(at) {
		return m.say(at, "a block closes with end, not }", fmt.Sprintf("Write end to close the %s on line %d.", m.text(block.Opener), m.line(block.Opener)))
	}
	return m.say(at, "this "+m.text(at)+" has nothing to close", "Remove the extra bracket, or add the one that opens it.")
}
