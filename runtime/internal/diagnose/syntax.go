package diagnose

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/parse"

	"terrarium/runtime/internal/compile"
	"terrarium/runtime/internal/diagnose/luatree"
)

// syntaxRules are tried in order. Each knows a kind of mistake, and returns nil for any other.
var syntaxRules = []func(*mistake) *Diagnostic{
	(*mistake).oddCharacter,
	(*mistake).foreignComment,
	(*mistake).foreignLoop,
	(*mistake).foreignStatement,
	(*mistake).foreignBlock,
	(*mistake).brokenText,
	(*mistake).brokenNumber,
	(*mistake).foreignOperator,
	(*mistake).misspeltKeyword,
	(*mistake).foreignValue,
	(*mistake).conditionWithoutIf,
	(*mistake).reservedWord,
	(*mistake).misplacedEquals,
	(*mistake).functionHeading,
	(*mistake).tableItem,
	(*mistake).uncalledMethod,
	(*mistake).blockHeading,
	(*mistake).missingEnd,
	(*mistake).strayCloser,
	(*mistake).brackets,
	(*mistake).misplacedJump,
	(*mistake).declaration,
	(*mistake).idleExpression,
	(*mistake).missingValue,
}

// Syntax explains why the source did not compile.
func Syntax(source Source, cause error) *Diagnostic {
	if d := notPlainText(source); d != nil {
		return d
	}
	_, fault := luatree.Parse(source.Text)
	if fault == nil {
		return refusal(source, cause)
	}
	m := &mistake{fault, source}
	if asValue := m.asValue(); asValue != nil {
		m = asValue
	}
	for _, rule := range syntaxRules {
		if d := rule(m); d != nil {
			return d
		}
	}
	return m.unexpected()
}

// asValue rereads a lone line as an expression, as a prompt would, if it goes wrong later that way.
func (m *mistake) asValue() *mistake {
	const prefix = "return "
	if m.Statement > 0 || m.source.Added > 0 || m.lineEnd(0) < len(m.Tokens)-2 || m.find(0, "=") >= 0 {
		return nil
	}
	source := Source{Name: m.source.Name, Text: prefix + m.source.Text, Added: len(prefix)}
	if _, fault := luatree.Parse(source.Text); fault != nil && fault.At-1 > m.At && fault.Want != luatree.WantLastInLine {
		return &mistake{fault, source}
	}
	return nil
}

// refusal reports what the compiler will not take although its grammar is right, or its size hides it.
func refusal(source Source, cause error) *Diagnostic {
	line, message := 1, cause.Error()
	if syntax, ok := errors.AsType[*parse.Error](cause); ok {
		line, message = syntax.Pos.Line, syntax.Message
		if line == parse.EOF {
			line = 1 + strings.Count(strings.TrimRight(source.Text, "\n"), "\n")
		}
	} else if refused, ok := errors.AsType[*compile.Error](cause); ok {
		line, message = refused.Line, refused.Message
	}
	d := source.AtLine(max(1, line))
	d.Message = message
	if strings.Contains(message, "local variables") {
		d.Fix = "Keep some of them in a table, or split the function."
	}
	return d
}

// Unfinished reports whether more lines could complete source that failed to compile, as either
// statements or an expression.
func Unfinished(source Source, _ error) bool {
	return endsEarly(source.Text) || endsEarly("return "+source.Text)
}

func endsEarly(text string) bool {
	_, fault := luatree.Parse(text)
	if fault == nil {
		return false
	}
	m := &mistake{fault, Source{Text: text}}
	switch token := m.token(m.At); token.Kind {
	case luatree.OpenLongText:
		return true
	case luatree.OpenQuote:
		return token.End() == len(text) && strings.HasSuffix(strings.TrimSuffix(text, "\n"), `\`)
	case luatree.EndOfText:
		idle := m.wants(luatree.WantAction, luatree.WantArguments) || m.is(m.At-1, ":")
		return !idle && m.foreignBlock() == nil
	}
	return false
}

// mistake is a fault in a source, with ways to look around it. Positions count tokens.
type mistake struct {
	*luatree.Fault
	source Source
}

// token returns a token, or an empty one beyond either end.
func (m *mistake) token(at int) luatree.Token {
	if at < 0 || at >= len(m.Tokens) {
		return luatree.Token{}
	}
	return m.Tokens[at]
}

func (m *mistake) text(at int) string { return luatree.Shorten(m.token(at).Text) }

func (m *mistake) line(at int) int { return m.token(at).Line }

func (m *mistake) is(at int, texts ...string) bool { return slices.Contains(texts, m.token(at).Text) }

func (m *mistake) isWord(at int) bool { return m.token(at).Kind == luatree.Word }

func (m *mistake) wants(wanted ...string) bool { return slices.Contains(wanted, m.Want) }

// continues reports whether a token is on the same line as the one before it.
func (m *mistake) continues(at int) bool { return at < len(m.Tokens) && !m.token(at).First }

// touches reports whether a token follows the one before it with no space.
func (m *mistake) touches(at int) bool {
	return m.continues(at) && m.token(at-1).End() == m.token(at).Start
}

func (m *mistake) lineStart(at int) int {
	for at > 0 && m.continues(at) {
		at--
	}
	return at
}

func (m *mistake) lineEnd(at int) int {
	for m.continues(at + 1) {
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
	return luatree.Shorten(m.source.Text[m.token(first).Start:m.token(last).End()])
}

// innermost returns the innermost open block or bracket, if it opens with one of those tokens.
func (m *mistake) innermost(openers ...string) *luatree.Span {
	if len(m.Open) > 0 && m.is(m.Open[len(m.Open)-1].Opener, openers...) {
		return m.Open[len(m.Open)-1]
	}
	return nil
}

// heading returns the innermost open block if its first line is still being read.
func (m *mistake) heading() *luatree.Span {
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

func (m *mistake) isBlock(span *luatree.Span) bool {
	return m.token(span.Opener).Kind == luatree.Keyword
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
	return kind == luatree.Numeral || kind == luatree.Quoted || m.is(at, "true", "false", "nil")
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
	if m.token(first).Kind == luatree.EndOfText {
		first, last = first-1, first-1
	}
	d := m.source.At(m.token(first).Start, m.token(last).End())
	d.Message, d.Fix = message, fix
	return d
}

// noticedAt adds where reading stopped, to a diagnostic whose own place is a guess.
func (m *mistake) noticedAt(d *Diagnostic) *Diagnostic {
	if line := m.line(m.At); line != d.Line && m.token(m.At).Kind != luatree.EndOfText {
		d.Notes = append(d.Notes, fmt.Sprintf("Lua noticed the mistake at %s:%d.", m.source.Name, line))
	}
	return d
}

// unexpected is what is left to say when no rule knows the mistake.
func (m *mistake) unexpected() *Diagnostic {
	if m.token(m.At).Kind == luatree.EndOfText {
		return m.say(m.At, "the script ends in the middle of a statement", "Lua expected "+m.Want+" next.")
	}
	fix := "Lua expected " + m.Want + " here."
	if m.continues(m.At) {
		fix += " Is something missing before it, such as a comma or an operator?"
	}
	return m.say(m.At, m.text(m.At)+" does not fit here", fix)
}
