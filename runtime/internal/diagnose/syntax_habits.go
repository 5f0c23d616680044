package diagnose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/words"
)

const (
	importFix = `The libraries and classes are always there, so delete this line. To use a file of your own, write local name = require("name").`
	tryFix    = "Catch an error with pcall: local ok, problem = pcall(function() ... end)."
	switchFix = "Write if x == 1 then ... elseif x == 2 then ... else ... end."
)

// foreignStatements are words that start a statement in other languages, with Lua's way.
var foreignStatements = words.ByWord(map[string]string{
	"elif elsif elseIf ElseIf elsf":           "Lua spells it elseif.",
	"endif endfor endwhile endfunction fi od": "Every block closes with the one word end.",
	"import from using include package":       importFix,
	"try catch except finally":                tryFix,
	"throw raise":                             `Write error("what went wrong").`,
	"switch case":                             switchFix,
	"continue":                                "Put the rest of the loop's body inside an if. Or write goto continue, and ::continue:: just before the loop's end.",
	"pass":                                    "A block may be empty, so delete it.",
	"del delete":                              "Set the variable or field to nil. To take an item out of a list, use table.remove(list, position).",
	"global nonlocal":                         "Delete it: a function can already change the variables around it.",
	"foreach forEach":                         "Walk a list with for _, item in ipairs(list) do ... end.",
	"echo puts cout":                          "Write print(...).",
	"yield":                                   "Write coroutine.yield(...), or return the value.",
})

var (
	functionWords = strings.Fields("def func fn fun sub proc procedure void")
	variableWords = strings.Fields("var let const auto val dim")
	typeWords     = strings.Fields(`int long float double boolean bool char String string number List ArrayList
		public private protected static final`)
)

// leaders returns the words that may have been meant to start the faulty statement. Some, such as
// elif (x) or try { }, read as calls and so fail later.
func (m *mistake) leaders() (leaders []int) {
	candidates := []int{m.Statement}
	if !m.continues(m.At) || m.lineStart(m.At) <= m.Statement {
		candidates = []int{m.lineStart(m.Statement), m.Statement}
	}
	for _, at := range candidates {
		assigned := m.is(at+1, "=", ".", ",") || m.is(at+1, ":") && m.touches(at+2)
		if m.isWord(at) && !assigned {
			leaders = append(leaders, at)
		}
	}
	return leaders
}

func (m *mistake) foreignStatement() *Diagnostic {
	for _, at := range m.leaders() {
		word := m.text(at)
		if fix, ok := foreignStatements[word]; ok {
			return m.say(at, "Lua has no "+word, fix)
		}
		if class := m.find(at, "class"); class >= 0 && m.isWord(class+1) && (class == at || slices.Contains(typeWords, word)) {
			return m.foreignClass(class)
		}
		if d := m.foreignDeclaration(at); d != nil {
			return d
		}
	}
	return nil
}

func (m *mistake) foreignClass(at int) *Diagnostic {
	name, parent := m.text(at+1), "Actor"
	if m.is(at+2, "extends", "(", ":", "<") && m.continues(at+3) && m.isWord(at+3) {
		parent = m.text(at + 3)
	}
	return m.say(at, "Lua has no class keyword",
		"Write local "+name+" = "+parent+`:extend("`+name+`"), and below it each method: function `+name+":act() ... end.")
}

// foreignDeclaration knows a function or variable that is declared with a keyword or a type.
func (m *mistake) foreignDeclaration(at int) *Diagnostic {
	word := m.text(at)
	name := at + 1
	for m.continues(name+1) && (m.is(name, "[", "]", "<", ">", ">>") || m.isWord(name) && (m.isWord(name+1) || m.is(name+1, "[", "<", ">", ">>"))) {
		name++
	}
	if !m.continues(name) || !m.isWord(name) {
		return nil
	}
	_, isMisspelt := Closest(word, []string{"local", "function", "return", "while", "if", "for", "until", "elseif"})
	isType := slices.Contains(typeWords, word) || word[0] <= 'Z' && !isMisspelt && m.is(name+1, "=", ";") && !m.is(name-1, "<", ">") ||
		word[0] <= 'Z' && m.is(at+1, "<")
	switch {
	case slices.Contains(functionWords, word), isType && m.is(name+1, "("):
		return m.say(at, "Lua does not start a function with "+word,
			"Write function "+m.text(name)+"(...) with no types, then its body, then end.")
	case slices.Contains(variableWords, word):
		return m.say(at, "Lua has no "+word, "Make a variable with local: local "+m.declared(name))
	case isType:
		return m.sayOf(at, name-1, "variables have no declared type in Lua", "Write local "+m.declared(name))
	}
	return nil
}

// declared quotes a declaration from its name on.
func (m *mistake) declared(name int) string {
	if m.is(name+1, "=") && m.isLiteral(name+2) && (!m.continues(name+3) || m.is(name+3, ";")) {
		return m.quote(name, name+2)
	}
	return m.text(name) + " = ..."
}

// foreignValue knows values that are written as in another language.
func (m *mistake) foreignValue() *Diagnostic {
	at := m.At
	for word := m.lineStart(max(at-1, 0)); word < at; word++ {
		if m.is(word, "new") && !m.is(word-1, ".", ":", "local") && m.isWord(word+1) && m.continues(word+1) {
			return m.newKeyword(word)
		}
		if m.is(word, "lambda") && m.find(word, ":") >= 0 {
			return m.say(word, "Lua has no lambda", "Write function(x) return ... end.")
		}
	}
	switch {
	case m.token(at).Kind == syntax.Numeral && m.touches(at) && m.text(at)[0] == '.' && m.endsValue(at-1):
		return m.say(at, "a number cannot follow a dot", "Reach an item of a list with square brackets: "+m.quote(m.operandBefore(at), at-1)+"["+m.text(at)[1:]+"].")
	case m.is(at, "[") && m.wants(syntax.WantValue):
		return m.say(at, "Lua writes a list with braces, not square brackets", "Write { 1, 2, 3 }, or {} for an empty list.")
	case m.is(at, ")") && m.is(at-1, "(") && m.is(at+1, "=>", "->"), m.is(at, ",") && m.find(at, "=>", "->") >= 0:
		return m.say(m.find(at, "=>", "->"), "Lua has no arrow functions", "Write function(x) return ... end.")
	case m.is(at, "else") && m.Want == "then" && m.continues(m.Statement):
		return m.say(m.Statement, "Lua has no if inside an expression",
			"Use if ... then ... else ... end, or write: condition and this_value or that_value.")
	case m.innermost("[") != nil && (m.is(at, ":") || m.is(at-1, ":") || m.is(at-2, ":")):
		return m.say(at, "Lua has no slices", "Take part of a text with text:sub(first, last), and of a list with { unpack(list, first, last) }.")
	case m.innermost("[") != nil && m.is(at, ","):
		return m.say(at, "square brackets take one index", "Give each its own brackets: grid[row][col].")
	case m.is(at, ".", ":") && m.token(at-1).Kind == syntax.Quoted && m.innermost("{") == nil:
		return m.methodOfText()
	case m.is(at, ".") && m.token(at+1).Kind == syntax.Quoted, m.is(at-1, ".") && m.token(at).Kind == syntax.Quoted:
		return m.say(at, "one dot does not join text", "Join text with two dots: a .. b.")
	}
	return nil
}

func (m *mistake) newKeyword(at int) *Diagnostic {
	class := m.text(at + 1)
	fix := "Leave it out, and call the class itself: " + m.quote(at+1, m.operandAfter(at)) + "."
	if m.is(at+2, "[", "<") || slices.Contains([]string{"ArrayList", "HashMap", "Array", "Object", "Map"}, class) {
		fix = "Lists and maps are tables. Make an empty one with {}."
	}
	return m.say(at, "Lua has no new keyword", fix)
}

func (m *mistake) methodOfText() *Diagnostic {
	text, method := m.text(m.At-1), m.text(m.At+1)
	switch {
	case method == "join":
		return m.say(m.At+1, "text has no join method", "Write table.concat(list, "+text+").")
	case method == "format" && strings.Contains(text, "{"):
		return m.say(m.At+1, "Lua does not fill in {} in text", `Write string.format("%s points", n), or join with two dots: n .. " points".`)
	case m.is(m.At, ".") && !m.is(m.At+2, "("):
		return m.say(m.At, "one dot does not join text", "Join text with two dots: "+text+" .. "+method+".")
	}
	return m.say(m.At, "text in quotes needs brackets before a method", "Write ("+text+"):"+method+"(...).")
}

// foreignLoop knows for loops that are written as in another language.
func (m *mistake) foreignLoop() *Diagnostic {
	heading := m.heading()
	if heading == nil || !m.is(heading.Opener, "for") {
		return nil
	}
	at := heading.Opener
	equals, over := m.find(at, "="), m.find(at, "in", "of")
	if over < 0 && equals < 0 && m.is(at+1, "(") {
		over = m.find(at, ":")
	}
	switch {
	case over > 0 && m.is(over+1, "range"):
		return m.say(over+1, "Lua has no range", countingFix(m.text(over-1), "1", m.quote(m.operandBefore(m.operandAfter(over)), m.operandAfter(over)-1)))
	case over > 0 && m.token(over+1).Kind == syntax.BadNumeral:
		return m.say(over+1, "Lua has no ranges with dots", countingFix(m.text(over-1), "1", "10"))
	case over > 0 && (!m.is(over, "in") || m.is(at+1, "(", "each", "local")):
		return m.sayOf(at, over, "Lua does not write a loop over a list this way",
			"Write for _, "+m.text(over-1)+" in ipairs("+m.quote(over+1, m.operandAfter(over))+") do ... end.")
	case equals < 0 || over > 0:
		return nil
	case m.is(equals+1, "ipairs", "pairs"):
		return m.say(equals, "a loop over a table takes in, not =", "Write for "+m.quote(at+1, equals-1)+" in "+m.quote(equals+1, m.operandAfter(equals))+" do.")
	case m.is(at+1, "(", "local") || equals > at+2 && !m.is(equals-2, ",") || m.wants(",") || m.is(m.At, ";", "++", "+=", "=") || m.is(m.At, ",", "step"):
		first, last := m.loopBounds(equals)
		return m.sayOf(at, m.At, "Lua does not write a counting loop this way", countingFix(m.text(equals-1), first, last))
	}
	return nil
}

// loopBounds guesses the ends of a loop such as i = 0; i < 3.
func (m *mistake) loopBounds(equals int) (first, last string) {
	first, last = m.quote(equals+1, m.operandAfter(equals)), "10"
	if test := m.find(equals, "<", "<=", "to"); test > 0 {
		last = m.quote(test+1, m.operandAfter(test))
		if number, err := strconv.Atoi(last); m.is(test, "<") && err == nil {
			last = strconv.Itoa(number - 1)
		} else if m.is(test, "<") {
			last += " - 1"
		}
	} else if m.find(equals, ">", ">=") > 0 {
		last = "1, -1"
	}
	return first, last
}

func countingFix(name, first, last string) string {
	return "Write for " + name + " = " + first + ", " + last + " do ... end. Commas part the numbers, and both ends are included."
}

// foreignBlock knows a block that is opened with a brace or a colon. Either may read as something
// else (a call with a table, a method) and so fail later.
func (m *mistake) foreignBlock() *Diagnostic {
	keyword, sign := -1, m.At
	if heading := m.heading(); heading != nil && !m.is(heading.Opener, "function") {
		keyword = m.headingKeyword(heading)
		sign = m.blockSign(keyword)
	} else if block := m.innermost("function", "if", "do", "repeat", "while", "for"); block != nil && block.Body == m.At {
		if keyword = block.Opener; m.is(m.At-1, "else") {
			keyword = m.At - 1
		}
	}
	if keyword < 0 || !m.is(sign, "{", ":") {
		return nil
	}
	shape := map[string]string{
		"if": "if ... then ... end", "elseif": "elseif ... then ... end", "else": "if ... then ... else ... end",
		"while": "while ... do ... end", "for": "for ... do ... end", "function": "function name(...) ... end",
	}[m.text(keyword)]
	shape = cmp.Or(shape, "repeat ... until condition")
	if m.is(sign, "{") {
		return m.say(sign, "braces make tables in Lua, not blocks", "Write "+shape+", with no { or }.")
	}
	return m.say(sign, "a colon does not start a block in Lua", "Write "+shape+", with no colon.")
}

// blockSign finds a brace or colon that follows a condition, or returns -1.
func (m *mistake) blockSign(keyword int) int {
	last := m.lineEnd(keyword)
	if m.is(last+1, "{") && m.endsValue(last) {
		return last + 1
	}
	depth := 0
	for at := keyword + 1; at <= min(last, m.At); at++ {
		switch {
		case depth == 0 && m.is(at, "{") && m.endsValue(at-1), depth == 0 && m.is(at, ":") && !m.touches(at+1):
			return at
		case m.is(at, "(", "[", "{"):
			depth++
		case m.is(at, ")", "]", "}"):
			depth--
		}
	}
	return -1
}

// headingKeyword returns the if, elseif, while or for whose heading is being read.
func (m *mistake) headingKeyword(heading *syntax.Span) int {
	if m.is(m.Statement, "elseif") {
		return m.Statement
	}
	return heading.Opener
}
