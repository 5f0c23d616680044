package diagnose

import (
	"strings"

	"terrarium/runtime/internal/lua/syntax"
)

// foreignOperators are other languages' operators. In a fix, <a> and <b> stand for the operands.
var foreignOperators = map[string]string{
	"!=":         `Write "not equal" as ~=, as in <a> ~= <b>.`,
	"!==":        `Write "not equal" as ~=, as in <a> ~= <b>.`,
	"<>":         `Write "not equal" as ~=, as in <a> ~= <b>.`,
	"/=":         `Write <a> = <a> / <b>. ("Not equal" is ~=.)`,
	"===":        "Compare with two equals signs: <a> == <b>.",
	"=<":         `Write "at most" as <=, with the = last.`,
	"=>":         `Write "at least" as >=, with the = last. A function is written function(x) return ... end.`,
	"->":         "Reach a field with a dot, <a>.<b>. A function is written function(x) return ... end.",
	"&&":         "Write the word and instead.",
	"||":         "Write the word or instead.",
	"!":          "Write not <b> instead.",
	"**":         "Write a power with ^, as in <a> ^ <b>.",
	":=":         "Store a value with a plain =, as in local <a> = <b>.",
	"?":          "Use if ... then ... else ... end, or write: condition and this_value or that_value.",
	"$":          "Names have no $ in front. To put a value in text, join them with two dots: \"n is \" .. n.",
	"@":          "Delete it. To override a method, just define it again in your class.",
	"`":          "Put text in plain \" quotes, and join values to it with two dots: \"n is \" .. n.",
	`\`:          "Divide with /. A statement may go on to the next line without any sign.",
	"is":         "Compare with == or ~=, as in <a> == nil.",
	"equals":     "Compare with ==, as in <a> == <b>.",
	"mod":        "Write the remainder with %, as in <a> % <b>.",
	"div":        "Write <a> // <b>.",
	"instanceof": "Ask an actor for its class with <a>:is(<b>).",
}

func (m *mistake) foreignOperator() *Diagnostic {
	at := m.At
	operator := m.text(at)
	if m.isWord(at) && (!m.continues(at) || !m.endsValue(at-1)) {
		operator = ""
	}
	left, right := m.quote(m.operandBefore(at), at-1), m.quote(at+1, m.operandAfter(at))
	switch operator {
	case "++":
		if !m.continues(at) || !m.endsValue(at-1) {
			left = right
		}
		return m.say(at, "Lua has no ++", "Write "+left+" = "+left+" + 1.")
	case "+=", "-=", "*=", "/=", "%=", "^=", "..=", "//=", "&=", "|=", "<<=", ">>=":
		if operator == "/=" && m.heading() != nil {
			break
		}
		return m.compoundAssignment(left)
	case "=":
		if m.is(at+1, "!", "~") && m.touches(at+1) && m.heading() != nil {
			return m.sayOf(at, at+1, "Lua has no ="+m.text(at+1), `Write "not equal" as ~=.`)
		}
		if m.is(at-1, "<", ">", "=", "~") {
			return m.sayOf(at-1, at, "there is a space inside this operator", "Write "+m.text(at-1)+"= with no space.")
		}
	case "in", "not":
		if m.continues(at) && m.endsValue(at-1) && m.Want != "in" && (operator == "in" || m.is(at+1, "in")) {
			return m.say(at, "Lua has no in test; in belongs to for loops",
				"Look for a key with t[key] ~= nil, for an item with a loop over ipairs(list), and in text with text:find(part).")
		}
	}
	if fix, ok := foreignOperators[operator]; ok {
		if operator == "`" && m.is(at+1, "`") {
			return m.sayOf(at, m.lineEnd(at), "this line is a code fence from a web page or a chat", "Delete the lines that start with ``` and keep the code.")
		}
		return m.say(at, "Lua has no "+operator, strings.NewReplacer("<a>", left, "<b>", right).Replace(fix))
	}
	if m.Want == syntax.WantAction && strings.HasPrefix(m.source.Text[m.token(at-1).End():], "--") {
		return m.sayOf(m.Statement, at-1, "Lua has no -- for counting down; -- starts a comment", "Write "+left+" = "+left+" - 1.")
	}
	return nil
}

func (m *mistake) compoundAssignment(target string) *Diagnostic {
	at := m.At
	last := m.operandAfter(at)
	simple := last
	for m.continues(last+1) && m.token(last+1).IsBinary() {
		last = m.operandAfter(last + 1)
	}
	operator, value := strings.TrimSuffix(m.text(at), "="), m.quote(at+1, last)
	if operator == "+" && m.token(at+1).Kind == syntax.Quoted {
		operator = ".."
	}
	if last > simple && operator != "+" && operator != ".." {
		value = "(" + value + ")"
	}
	return m.say(at, "Lua has no "+m.text(at), "Write "+target+" = "+target+" "+operator+" "+value+".")
}

func (m *mistake) foreignComment() *Diagnostic {
	at := m.At
	if m.is(at, "/*") {
		return m.say(at, "Lua has no /* comments", "Write a long comment as --[[ like this ]], and a short one after --.")
	}
	// In a table or after an operator, # and the comment's first word read as a length.
	if hash := m.find(m.lineStart(at), "#"); !m.is(at, "#") && hash >= 0 && hash < at && !m.touches(hash+1) {
		at = hash
	}
	switch {
	case !m.is(at, "#"), m.touches(at), m.touches(at+1) && m.continues(at) && len(m.Open) > 0 && m.heading() != nil:
		return nil
	case m.is(at+1, "include") && m.touches(at+1):
		return m.sayOf(at, at+1, "Lua has no #include", importFix)
	}
	return m.say(at, "# does not start a comment in Lua; it means \"length of\"", "Start a comment with -- instead.")
}

// misplacedEquals knows = for ==, == for =, and = where nothing can be stored.
func (m *mistake) misplacedEquals() *Diagnostic {
	at := m.At
	left, right := m.quote(m.operandBefore(at), at-1), m.quote(at+1, m.operandAfter(at))
	if m.is(at, "==") && m.wants(syntax.WantAction, syntax.WantStatement, "in") {
		return m.say(at, "== compares two values; it does not store one", "To store a value, write one = sign: "+left+" = "+right)
	}
	if !m.is(at, "=") {
		return nil
	}
	start, heading := m.lineStart(at), m.heading()
	switch call := m.innermost("("); {
	case m.Want == syntax.WantVariable:
		fix := "Only a variable or a field can be given a value. To compare, write ==."
		if m.is(at-2, "(") && m.is(at-4, ":", ".") {
			fix = "Look for a method that changes it, such as set_" + m.text(at-3) + "(" + right + "). To compare, write ==."
		}
		return m.sayOf(m.Statement, at-1, "a value cannot be stored in "+left, fix)
	case heading != nil && m.is(heading.Opener, "function", "for"), m.innermost("{") != nil:
		return nil
	case call != nil && m.isWord(call.Opener-1) && m.isWord(at-1) && m.is(at-2, "(", ",") && heading == nil && !m.is(call.Opener-1, "assert"):
		return m.say(at, "Lua has no named arguments",
			"Give the values in order, or in a table if the function takes one: "+m.text(call.Opener-1)+"({ "+left+" = "+right+" }). To compare, write ==.")
	case heading == nil && call == nil && m.find(start, "return", "until") < 0:
		if first := m.find(start, "="); first < at {
			return m.say(at, "one statement can store with = only once", "Give each variable its own line. To compare, write ==.")
		}
		return nil
	}
	return m.say(at, "one = stores a value; it does not compare", "To compare, write ==, as in "+left+" == "+right+".")
}
