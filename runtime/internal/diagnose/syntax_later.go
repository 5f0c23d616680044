package diagnose

import (
	"slices"

	"terrarium/runtime/internal/lua/syntax"
)

// misusedLabel knows a goto that cannot reach a label, and a label that is not written as one.
func (m *mistake) misusedLabel() *Diagnostic {
	at, name := m.At, m.text(m.At+1)
	switch {
	case m.Want == syntax.WantLabel:
		return m.sayOf(at, at+1, "this goto has no label "+name+" in sight",
			"Put ::"+name+":: where it should lead, in this block or one around it, and in the same function. To skip to a loop's next round, put it just before the loop's end.")
	case m.Want == syntax.WantNoLocal:
		return m.sayOf(at, at+1, "this goto jumps over a local that the lines after ::"+name+":: can see",
			"Move that local above the goto, or put the lines between them inside do ... end.")
	case m.Want == syntax.WantNewLabel:
		return m.sayOf(at, at+2, "there is already a label "+name+" here", "Give one of them another name.")
	case m.Want == "::" && m.touches(m.Statement), m.is(at, "::") && m.touches(at):
		return m.say(m.find(m.lineStart(at), "::"), ":: is only for labels, such as ::continue::", "Reach a field with a dot, and call a method with one colon.")
	case m.Want == "::":
		return m.sayOf(at-2, at-1, "a label has :: at both ends", "Write ::"+m.text(at-1)+"::")
	case m.Want == syntax.WantBlockEnd && m.is(at, "::"):
		return m.say(at, "a label cannot come straight after return", "Write do return ... end, so that return ends a block of its own.")
	}
	return nil
}

// misusedAttribute knows a change to a <const>, and <close>.
func (m *mistake) misusedAttribute() *Diagnostic {
	switch at := m.At; {
	case m.Want == syntax.WantChangeable:
		return m.say(at, m.text(at)+" is a constant, so it cannot be given another value", "Remove <const> from its local line, or use another variable.")
	case m.Want == "const" && m.is(at, "close"):
		return m.say(at, "<close> belongs to Lua 5.4, and Terrarium does not have it", "Remove it, and call what closes the value yourself at the end of the block.")
	case m.Want == "const":
		return m.say(at-1, "variables have no declared type in Lua", "Write local "+m.text(at-2)+" = ... The one word that may stand here is <const>.")
	case m.Want == ">" && m.is(at, ">="):
		return m.say(at, "the > of <const> and the = read as >=", "Put a space before the =.")
	}
	return nil
}

// slashComment knows a comment that starts with //. Its first word reads as a divisor, so the
// fault may come later.
func (m *mistake) slashComment() *Diagnostic {
	used := map[string]bool{}
	for at, token := range m.Tokens[:m.At+1] {
		if token.Text == "//" {
			isNear := at == m.At || slices.Contains([]int{m.line(m.At), m.line(m.Statement)}, token.Line)
			isNew := m.isWord(at+1) && !used[m.text(at+1)] && !m.touches(at+2)
			if isNear && !m.divides(at, isNew) || isNew && (m.isWordsAfter(at) || m.is(at+2, "end") && m.is(m.At, "end")) {
				return m.say(at, "Lua has no // comments; // divides and rounds down", "Start a comment with -- instead.")
			}
		}
		used[token.Text] = true
	}
	return nil
}

// divides reports whether a // stands between two values, rather than before some words.
func (m *mistake) divides(at int, beforeNewName bool) bool {
	if !m.continues(at) || !m.endsValue(at-1) || !m.continues(at+1) || !m.startsValue(at+1) && !m.is(at+1, "-") {
		return false
	}
	// Where the // itself is the fault, it follows a whole statement, unless that is a lone value.
	return !m.isWordsAfter(at) && !beforeNewName && (at != m.At || m.Want == syntax.WantAction)
}

// isWordsAfter reports whether the value after an operator is followed by a word, as in a sentence.
func (m *mistake) isWordsAfter(at int) bool {
	after := m.operandAfter(at) + 1
	isWord := m.isWord(after) && (at >= m.lineStart(m.At) || !m.is(after+1, "=", "(")) || m.token(after).Kind == syntax.OpenQuote
	return m.continues(after) && (isWord || m.is(after, "in", "not") || m.token(after).Kind == syntax.Keyword && m.line(after) == m.line(m.At) && !m.is(after, "then", "do", "end", "else", "and", "or", "return"))
}
