package diagnose

import (
	"errors"
	"strings"

	"terrarium/runtime/internal/lua/syntax"
)

// syntaxRules are tried in order. Each knows a kind of mistake, and returns nil for any other.
var syntaxRules = []func(*mistake) *Diagnostic{
	(*mistake).oddCharacter,
	(*mistake).lineNumbers,
	(*mistake).slashComment,
	(*mistake).foreignComment,
	(*mistake).misusedLabel,
	(*mistake).misusedAttribute,
	(*mistake).doWhile,
	(*mistake).headingWithoutFunction,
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

// Syntax explains why the source did not compile. The cause is the compiler's error.
func Syntax(source Source, cause error) *Diagnostic {
	if d := notPlainText(source); d != nil {
		return d
	}
	if big, ok := errors.AsType[*syntax.TooBig](cause); ok {
		d := source.AtLine(big.Line)
		d.Message, d.Fix = big.Message, big.Fix
		return d
	}
	m := &mistake{cause.(*syntax.Fault), source}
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
	if fault := faultOf(source.Text); fault != nil && fault.At-1 > m.At && fault.Want != syntax.WantBlockEnd {
		return &mistake{fault, source}
	}
	return nil
}

// Unfinished reports whether an entry is not Lua yet, but more lines could make it so, as either
// statements or an expression.
func Unfinished(entry string) bool {
	asStatements, asValue := faultOf(entry), faultOf("return "+entry)
	return asStatements != nil && asValue != nil && (endsEarly(entry, asStatements) || endsEarly("return "+entry, asValue))
}

func faultOf(text string) *syntax.Fault {
	_, err := syntax.Parse(text)
	fault, _ := errors.AsType[*syntax.Fault](err)
	return fault
}

func endsEarly(text string, fault *syntax.Fault) bool {
	m := &mistake{fault, Source{Text: text}}
	switch token := m.token(m.At); token.Kind {
	case syntax.OpenLongText:
		return true
	case syntax.OpenQuote:
		return token.End() == len(text) && strings.HasSuffix(strings.TrimSuffix(text, "\n"), `\`)
	case syntax.EndOfText:
		idle := m.wants(syntax.WantAction, syntax.WantArguments) || m.is(m.At-1, ":")
		return !idle && m.foreignBlock() == nil
	}
	return false
}

// unexpected is what is left to say when no rule knows the mistake.
func (m *mistake) unexpected() *Diagnostic {
	if m.token(m.At).Kind == syntax.EndOfText {
		return m.say(m.At, "the script ends in the middle of a statement", "Lua expected "+m.Want+" next.")
	}
	fix := "Lua expected " + m.Want + " here."
	if m.continues(m.At) {
		fix += " Is something missing before it, such as a comma or an operator?"
	}
	return m.say(m.At, m.text(m.At)+" does not fit here", fix)
}
