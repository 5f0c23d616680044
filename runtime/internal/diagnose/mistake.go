package diagnose

import (
	"fmt"
	"slices"

	"terrarium/runtime/internal/lua/syntax"
)

// mistake is a fault in a source, with ways to look around it. Positions count tokens.
type mistake struct {
	*syntax.Fault
	source Source
}

// token returns a token, or an empty one beyond either end.
func (m *mistake) token(at int) syntax.Token {
	if at < 0 || at >= len(m.Tokens) {
		return syntax.Token{}
	}
	return m.Tokens[at]
}

func (m *mistake) text(at int) string { return syntax.Shorten(m.token(at).Text) }

func (m *mistake) line(at int) int { return m.token(at).Line }

func (m *mistake) is(at int, texts ...string) bool { return slices.Contains(texts, m.token(at).Text) }

func (m *mistake) isWord(at int) bool { return m.token(at).Kind == syntax.Word }

func (m *mistake) wants(wanted ...string) bool { return slices.Contains(wanted, m.Want) }

// continues reports whether a token is on the same line as the one before it.
func (m *mistake) continues(at int) bool { return at < len(m.Tokens) && !m.token(at).First }

// touches reports whether a token follows the one before it with no space.
func (m *mistake) touches(at int) bool {
	return m.continues(at) && m.token(at-1).End() == m.token(at).Start
}

// reach is how far along a line to look, so that one endless line costs no more than many short ones.
const reach = 200

func (m *mistake) lineStart(at int) int {
	for limit := max(at-reach, 0); at > limit && m.continues(at); {
		at--
	}
	return at
}

func (m *mistake) lineEnd(at int) int {
	for limit := at + reach; at < limit && m.continues(at+1); {
		at++
	}
	return at
}

// find returns the first of those tokens from a position to the end of its line, or -1.
func (m *mistake) find(from int, texts ...string) int {
	for at, last := from, m.lineEnd(from); at <= last; at++ {
		if m.is(at, texts...) {
			return at
		}
	}
	return -1
}

// quote returns the source of some tokens, or "..." if there are none.
func (m *mistake) quote(first, last int) string {
	if first < 0 || first > last || last >= len(m.Tokens) {
		return ellipsis
	}
	return syntax.Shorten(m.source.Text[m.token(first).Start:m.token(last).End()])
}

// innermost returns the innermost open block or bracket, if it opens with one of those tokens.
func (m *mistake) innermost(openers ...string) *syntax.Span {
	if len(m.Open) > 0 && m.is(m.Open[len(m.Open)-1].Opener, openers...) {
		return m.Open[len(m.Open)-1]
	}
	return nil
}

// heading returns the innermost open block if its first line is still being read.
func (m *mistake) heading() *syntax.Span {
	for _, span := range slices.Backward(m.Open) {
		if m.isBlock(span) {
			if span.Body == 0 {
				return span
			}
			break
		}
	}
	return nil
}

func (m *mistake) isBlock(span *syntax.Span) bool {
	return m.token(span.Opener).Kind == syntax.Keyword
}

// operandBefore returns where the value that ends just before a token starts.
func (m *mistake) operandBefore(at int) int {
	start := at - 1
	for start > 0 {
		if m.is(start, ")", "]", "}") {
			start = m.openerOf(start)
			if !m.touches(start) || !m.endsValue(start-1) {
				break
			}
			start--
		} else if m.is(start-1, ".", ":") {
			start -= 2
		} else {
			break
		}
	}
	if m.is(start-1, "#") {
		start--
	}
	return start
}

func (m *mistake) openerOf(closer int) int {
	for _, span := range m.Spans {
		if span.Closer == closer {
			return span.Opener
		}
	}
	return closer
}

// operandAfter returns where the value that starts just after a token ends, within its line.
func (m *mistake) operandAfter(at int) int {
	end, depth := at, 0
	for m.continues(end + 1) {
		next := end + 1
		switch {
		case m.is(next, "(", "[", "{"):
			depth++
		case depth > 0 && m.is(next, ")", "]", "}"):
			depth--
		case depth == 0 && !m.is(next, ".", ":") && !((end == at || m.is(end, ".", ":", "#")) && m.startsValue(next)):
			return end
		}
		end = next
	}
	return end
}

func (m *mistake) isLiteral(at int) bool {
	kind := m.token(at).Kind
	return kind == syntax.Numeral || kind == syntax.Quoted || m.is(at, "true", "false", "nil")
}

func (m *mistake) startsValue(at int) bool {
	return m.isWord(at) || m.isLiteral(at) || m.is(at, "{", "(", "#", "not", "function")
}

func (m *mistake) endsValue(at int) bool {
	return m.isWord(at) || m.isLiteral(at) || m.is(at, ")", "]", "}")
}

// say makes a diagnostic that marks one token.
func (m *mistake) say(at int, message, fix string) *Diagnostic {
	return m.sayOf(at, at, message, fix)
}

func (m *mistake) sayOf(first, last int, message, fix string) *Diagnostic {
	if m.token(first).Kind == syntax.EndOfText {
		first, last = first-1, first-1
	}
	d := m.source.At(m.token(first).Start, m.token(last).End())
	d.Message, d.Fix = message, fix
	return d
}

// noticedAt adds where reading stopped, to a diagnostic whose own place is a guess.
func (m *mistake) noticedAt(d *Diagnostic) *Diagnostic {
	if line := m.line(m.At); line != d.Line && m.token(m.At).Kind != syntax.EndOfText {
		d.Notes = append(d.Notes, fmt.Sprintf("Lua noticed the mistake at %s:%d.", m.source.Name, line))
	}
	return d
}
