package diagnose

import (
	"fmt"
	"slices"

	"terrarium/runtime/internal/lua/syntax"
)

// blockHeading knows a missing or wrong then, do or in.
func (m *mistake) blockHeading() *Diagnostic {
	at, heading := m.At, m.heading()
	if heading == nil || !m.wants("then", "do", "in") || m.is(at, ")", "]", "}") {
		return nil
	}
	keyword := m.headingKeyword(heading)
	if m.is(keyword, "if", "for", "while") && m.is(keyword-1, "end") && m.continues(keyword) && !m.continues(keyword+1) {
		return m.closerWithName(keyword)
	}
	if m.is(keyword, "while") && m.is(keyword-1, "end", "}") && m.is(m.openerOf(keyword-1), "do") && !m.is(at, "then") {
		return m.say(keyword, "Lua has no do ... while loop", "Write repeat ... until condition, which stops when the condition is true.")
	}
	switch name := m.text(keyword); {
	case m.Want == "in":
		return m.say(keyword, "this for needs = or in after its variable", "Write for i = 1, 10 do, or for _, item in ipairs(list) do.")
	case m.is(at, "then", "do"):
		return m.say(at, fmt.Sprintf("%s goes with %s, not %s", name, m.Want, m.text(at)), "Write "+m.Want+" here instead.")
	case m.is(at-1, "pairs", "ipairs") && m.continues(at):
		return m.sayOf(at-1, at, "a call needs brackets around its arguments", "Add parentheses: "+m.text(at-1)+"("+m.quote(at, m.operandAfter(at-1))+").")
	case m.continues(at) && m.find(at, m.Want) >= 0:
		return m.say(at, "the condition seems to end before "+m.text(at),
			"Put an operator between the two values, such as == or <, and join conditions with and or or.")
	default:
		last := at - 1
		if m.line(last) > m.line(keyword) && m.token(m.lineEnd(keyword)).Kind != syntax.Keyword {
			last = m.lineEnd(keyword)
		}
		return m.say(keyword, fmt.Sprintf("this %s has no %s", name, m.Want), fmt.Sprintf("Add %s after %s.", m.Want, m.quote(keyword, last)))
	}
}

func (m *mistake) closerWithName(keyword int) *Diagnostic {
	return m.sayOf(keyword-1, keyword, "Lua has no end "+m.text(keyword), "Every block closes with the one word end. Delete "+m.text(keyword)+".")
}

// conditionWithoutIf knows a line that has then but no if.
func (m *mistake) conditionWithoutIf() *Diagnostic {
	start, then := m.lineStart(m.At), m.find(m.At, "then")
	switch {
	case then < 0 || m.heading() != nil || m.line(m.Statement) < m.line(m.At) && m.Want == syntax.WantAction:
		return nil
	case m.is(then-1, "else"):
		return m.say(then, "else takes no then", "Remove then, or write elseif condition then.")
	case m.find(start, "if", "elseif") >= 0:
		return nil
	case m.is(start, "else"):
		return m.say(start, "else takes no condition", "To test another condition, write elseif ... then.")
	case m.find(start, "function") >= 0:
		return m.say(then, "a function takes no then", "Remove it: the body starts right after the brackets.")
	}
	return m.say(then, "this then has no if", "Start the line with if or elseif, or remove then.")
}

// missingEnd blames the block that the indentation says was left open, which is seldom the one
// that is open when the text runs out.
func (m *mistake) missingEnd() *Diagnostic {
	open := m.innermost("function", "if", "do", "repeat", "while", "for")
	if open == nil || open.Body == 0 {
		return nil
	}
	closesBracket := m.is(m.At, ")", "}", ",") && len(m.Open) > 1 && !m.continues(m.At) || m.is(m.At, ")", "}") && m.isInBrackets() ||
		m.is(m.At, ",") && m.is(m.At-1, "end") && m.isInBrackets() && m.leftOpen() != nil // the end of a function in a table
	if !m.wants("end", "until") && !closesBracket && !(m.Want == syntax.WantBlockEnd && open.Outdent == m.At) {
		return nil
	}
	block := m.leftOpen()
	if block == nil {
		if d := m.wrongCloser(open); d != nil {
			return d
		}
		block = open
	}
	if d := m.needlessBlock(block); d != nil {
		return d
	}
	name, closer := m.text(block.Opener), "end"
	if name == "repeat" {
		closer = "until and a condition"
	}
	message := "this " + name + " is never closed"
	if block.Outdent == 0 {
		d := m.say(block.Opener, message, fmt.Sprintf("Add %s where it should finish, perhaps after line %d.", closer, m.line(m.At-1)))
		if closesBracket {
			d.Fix = "Add " + closer + " before the " + m.text(m.At) + fmt.Sprintf(" on line %d.", m.line(m.At))
		}
		return d
	}
	return m.say(block.Opener, "going by the indentation, "+message, fmt.Sprintf("Add %s after line %d.", closer, m.line(block.Outdent-1)))
}

func (m *mistake) isInBrackets() bool {
	return slices.ContainsFunc(m.Open, func(span *syntax.Span) bool { return !m.isBlock(span) })
}

// leftOpen returns the block whose indentation ends first without an end of its own, or nil.
func (m *mistake) leftOpen() (block *syntax.Span) {
	for _, span := range m.Spans {
		if !m.isBlock(span) || span.Outdent == 0 || span.Opener < m.Open[0].Opener {
			continue
		}
		aligned := span.Closer != 0 && m.token(span.Closer).Indent == m.token(span.Opener).Indent
		if !aligned && (block == nil || span.Outdent <= block.Outdent) {
			block = span
		}
	}
	return block
}

// wrongCloser knows a block that is closed or continued by another kind's word.
func (m *mistake) wrongCloser(open *syntax.Span) *Diagnostic {
	name, line := m.text(open.Opener), m.line(open.Opener)
	switch {
	case m.is(m.At, "end") && name == "repeat":
		d := m.say(m.At, fmt.Sprintf("the repeat on line %d closes with until, not end", line), "Write until and the condition that stops the loop.")
		d.Notes = []string{fmt.Sprintf("The loop starts at %s:%d.", m.source.Name, line)}
		return d
	case m.is(m.At, "until"):
		return m.say(m.At, "this until has no repeat", fmt.Sprintf("The %s on line %d closes with end.", name, line))
	case m.is(m.At, "else", "elseif") && name == "if":
		return m.say(m.At, fmt.Sprintf("this %s comes after the else on line %d", m.text(m.At), m.line(open.Else)),
			"An if has one else, and it comes last. Write the earlier ones as elseif ... then.")
	case m.is(m.At, "else", "elseif"):
		return m.strayElse()
	}
	return nil
}

// needlessBlock finds a block that was opened by accident, and took the end of the one around it.
func (m *mistake) needlessBlock(block *syntax.Span) *Diagnostic {
	for _, span := range m.Spans {
		at := span.Opener
		within := at >= block.Opener && (block.Outdent == 0 || at < block.Outdent)
		if !m.continues(at) || !within && m.token(at).Indent != m.token(block.Opener).Indent || at < m.Open[0].Opener {
			continue
		}
		if span.Closer != 0 && m.is(span.Closer+1, "end") && m.token(span.Closer+1).Indent >= m.token(at).Indent {
			continue // both have their end
		}
		switch {
		case m.is(at, "if") && m.is(at-1, "else") && (span.Closer == 0 || m.line(span.Closer) > m.line(at) || within):
			return m.sayOf(at-1, at, "else if opens a second if, which needs an end of its own", "Write elseif as one word.")
		case m.is(at, "do") && (m.is(at-1, "then", "else", "do", "repeat") || m.is(at-1, ")") && m.find(m.lineStart(at), "function") >= 0):
			return m.say(at, "this do opens a second block, which needs an end of its own", "Remove do: only for and while take it.")
		}
	}
	return nil
}

// strayCloser knows an end, else or until for which no block is open.
func (m *mistake) strayCloser() *Diagnostic {
	if m.Want != syntax.WantStatement || !m.is(m.At, "end", "else", "elseif", "until") {
		return nil
	}
	switch m.text(m.At) {
	case "until":
		return m.say(m.At, "this until has no repeat", "Start the loop with repeat, and give it no end.")
	case "else", "elseif":
		return m.strayElse()
	}
	var last *syntax.Span
	for _, span := range m.Spans {
		if m.isBlock(span) && (last == nil || span.Closer > last.Closer) {
			last = span
		}
	}
	if last == nil {
		return m.say(m.At, "this end has nothing to close", "Remove it, or add the if, for, while or function that it belongs to.")
	}
	if early := m.closedEarly(last); early != nil {
		return m.noticedAt(m.say(early.Closer,
			fmt.Sprintf("going by the indentation, this end is extra: it closes the %s on line %d too early", m.text(early.Opener), m.line(early.Opener)),
			"Remove it, or add the if, for or while that it belongs to."))
	}
	return m.say(m.At, "this end has nothing to close",
		fmt.Sprintf("Remove it: the %s on line %d was already closed on line %d.", m.text(last.Opener), m.line(last.Opener), m.line(last.Closer)))
}

// closedEarly returns the first block within outer whose end is indented further than its opener.
func (m *mistake) closedEarly(outer *syntax.Span) (early *syntax.Span) {
	for _, span := range m.Spans {
		closer := m.token(span.Closer)
		deeper := closer.Text == "end" && closer.First && closer.Indent > m.token(span.Opener).Indent
		if deeper && span.Opener >= outer.Opener && (early == nil || span.Closer < early.Closer) {
			early = span
		}
	}
	return early
}

func (m *mistake) strayElse() *Diagnostic {
	word := m.text(m.At)
	if m.is(m.At-1, "end") && m.is(m.openerOf(m.At-1), "if") {
		d := m.say(m.At, fmt.Sprintf("this %s has no if, because the end on line %d has closed it", word, m.line(m.At-1)),
			"Remove that end: if ... "+word+" ... has just one end, after its last part.")
		if m.line(m.At-1) != d.Line {
			d.Notes = []string{fmt.Sprintf("The extra end is at %s:%d.", m.source.Name, m.line(m.At-1))}
		}
		return d
	}
	if open := m.innermost("for", "while", "do", "function", "repeat"); open != nil && len(m.Open) > 1 && m.is(m.Open[len(m.Open)-2].Opener, "if") {
		return m.noticedAt(m.say(open.Opener, "this "+m.text(open.Opener)+" is never closed", fmt.Sprintf("Add end before the %s on line %d.", word, m.line(m.At))))
	}
	return m.say(m.At, "this "+word+" has no if", "It belongs between if ... then and that if's end. Look for an extra end above it.")
}

// misplacedJump knows return, break and ... where they cannot stand.
func (m *mistake) misplacedJump() *Diagnostic {
	at := m.At
	switch {
	case m.Want == syntax.WantLoop:
		return m.say(at, "this break is not inside a loop", "break leaves a for, while or repeat loop. To leave a function, write return.")
	case m.Want == syntax.WantVarargs:
		return m.say(at, "... is not a value here", "It works only in a function that has ... among its parameters. Text is joined with two dots.")
	case m.is(m.Statement, "return") && m.continues(at) && m.startsValue(at) && m.endsValue(at-1) && !m.is(at+1, "(", "="):
		return m.say(at, "something is missing before "+m.text(at), "Put an operator or a comma between the values; two dots (..) join text.")
	case m.Want == syntax.WantBlockEnd:
		word := m.text(m.Statement)
		if m.is(at, "=") {
			at = m.lineStart(at)
		}
		return m.say(at, "this can never run, because it comes after "+word,
			word+" must be the last statement of its block. Move this above it, or close the block with end first.")
	}
	return nil
}
