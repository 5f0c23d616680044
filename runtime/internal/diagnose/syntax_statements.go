package diagnose

import (
	"slices"
	"strings"

	"terrarium/runtime/internal/lua/syntax"
)

// misspeltKeyword knows keywords with a typo or a capital letter.
func (m *mistake) misspeltKeyword() *Diagnostic {
	type guess struct {
		at       int
		keywords []string
	}
	var guesses []guess
	if m.isWord(m.At) && m.wants("then", "do", "in") && !m.is(m.At+1, "(", "=", ".", ":") {
		guesses = append(guesses, guess{m.At, []string{m.Want}})
	}
	for _, at := range []int{m.At, m.At - 1} {
		if m.isWord(at) && m.continues(at) && m.is(at, "AND", "And", "OR", "Or", "NOT", "Not", "Function") {
			guesses = append(guesses, guess{at, syntax.Keywords})
		}
	}
	for _, at := range m.leaders() {
		keywords := []string{"end", "else", "repeat", "break", "return", "do"}
		if m.continues(at + 1) {
			keywords = []string{"end", "if", "elseif", "for", "while", "until", "function", "local", "return"}
		}
		if !m.touches(at+1) || m.find(at, "then", "do") >= 0 {
			guesses = append(guesses, guess{at, keywords})
		}
	}
	for _, g := range guesses {
		word := m.text(g.at)
		keyword, ok := Closest(word, g.keywords)
		if len(word) == 2 && slices.Contains(g.keywords, word[1:]+word[:1]) {
			keyword, ok = word[1:]+word[:1], true
		}
		if ok && strings.EqualFold(word, keyword) {
			return m.say(g.at, word+" is not a Lua keyword", "Keywords are all lower case. Did you mean "+keyword+"?")
		} else if ok {
			return m.say(g.at, word+" is not a Lua keyword", "Did you mean "+keyword+"?")
		}
	}
	return nil
}

func (m *mistake) reservedWord() *Diagnostic {
	at := m.At
	if m.token(at-1).Kind == syntax.Keyword && m.is(at, "=") && m.continues(at) {
		at--
	} else if m.token(at).Kind != syntax.Keyword || !m.is(at+1, "=") && !(m.Want == syntax.WantName && m.continues(at)) {
		return nil
	}
	word := m.text(at)
	switch {
	case m.is(at-1, "local") && word == "local":
		return m.say(at, "local is written twice", "Remove one.")
	case m.is(at-1, "."), m.innermost("{") != nil:
		return m.say(at, word+" is a reserved word, so it cannot be a field's name", `Pick another name, or write it in brackets: ["`+word+`"].`)
	}
	other := map[string]string{"end": "finish", "repeat": "again", "until": "limit", "in": "inside", "function": "action"}[word]
	if other == "" {
		other = "my_" + word
	}
	return m.say(at, word+" is a reserved word, so it cannot be a name", "Pick another name, such as "+other+".")
}

// functionHeading knows mistakes in a function's name and parameters.
func (m *mistake) functionHeading() *Diagnostic {
	at, heading := m.At, m.heading()
	if heading == nil || !m.is(heading.Opener, "function") {
		return nil
	}
	keyword := heading.Opener
	bracket := m.find(keyword, "(")
	switch inParameters := bracket >= 0 && bracket < at; {
	case m.is(keyword-1, "end") && m.continues(keyword) && !m.continues(keyword+1):
		return m.closerWithName(keyword)
	case m.is(keyword-1, "local") && m.is(at, ":", ".") && !inParameters:
		return m.say(keyword-1, "a method or a field cannot be local", "Remove local, and start the line with function.")
	case m.Want == syntax.WantName && at == keyword+1:
		return m.say(keyword, "this function has no name", "Write function name(...), or store it: local name = function(...) ... end.")
	case m.Want == "(" && at == keyword+1 && m.isWord(at):
		return m.say(at, "a function that is used as a value takes no name", "Remove "+m.text(at)+", leaving function(...). In a table, write "+m.text(at)+" = function(...).")
	case m.Want == "(" && bracket > at:
		return m.sayOf(keyword+1, bracket-1, "a function's name is one word", "Use only letters, digits and _, with no spaces, as in move_twice.")
	case m.Want == "(":
		return m.say(at-1, "this function has no brackets after its name", "Add parentheses, even with no parameters: "+m.quote(keyword, at-1)+"().")
	case !inParameters:
		return nil
	case m.is(at, "="):
		name := m.text(at - 1)
		return m.say(at, "parameters have no default values in Lua", "Start the function's body with "+name+" = "+name+" or "+m.quote(at+1, m.operandAfter(at))+".")
	case m.is(at, "*", "**"):
		return m.say(at, "Lua has no * parameters", "Write ... to take any number of arguments, and { ... } to make a list of them.")
	case m.is(at, ":") && m.continues(at+1), m.isWord(at) && m.continues(at):
		return m.sayOf(at-1, at, "a parameter is one name, with no type", "Remove the type, and part the names with commas.")
	case m.Want == ")" && !m.continues(at):
		return m.say(bracket, "this ( is never closed", "Add ) after the parameters.")
	}
	return m.say(at, m.text(at)+" cannot be a parameter", "The brackets of a definition hold only names, parted by commas. Values go in the call.")
}

func (m *mistake) uncalledMethod() *Diagnostic {
	if m.Want != syntax.WantArguments {
		return nil
	}
	at := m.At
	start := m.operandBefore(at)
	method := m.quote(start, at-1)
	field := m.quote(start, at-3) + "." + m.text(at-1)
	switch {
	case m.is(at, "="):
		return m.say(at-2, "a colon is only for calling a method", "To store in a field, use a dot: "+field+" = ...")
	case m.continues(at) && m.startsValue(at):
		return m.sayOf(start, at, "a method's arguments go in brackets", "Add parentheses: "+method+"("+m.quote(at, m.operandAfter(at-1))+").")
	case start == m.Statement:
		return m.sayOf(start, at-1, method+" is not called", "To call a method, add parentheses: "+method+"().")
	}
	return m.sayOf(start, at-1, method+" is not called", "To call a method, add parentheses: "+method+"(). To read a field, use a dot: "+field+".")
}

// declaration knows mistakes in the name that a statement gives a value to.
func (m *mistake) declaration() *Diagnostic {
	at, start := m.At, m.lineStart(m.At)
	equals := m.find(start, "=")
	switch {
	case m.is(start, "local") && at == start+2 && m.is(at, ".", "["):
		return m.say(start, "a field cannot be local", "Remove local: it is only for new variables.")
	case m.is(start, "local") && at == start+2 && m.is(at, ":"):
		return m.say(at, "variables have no declared type in Lua", "Write local "+m.text(start+1)+" = ...")
	case m.is(at, "-") && m.touches(at) && m.touches(at+1) && equals == at+2:
		return m.sayOf(at-1, at+1, "a name cannot contain a hyphen", "Use an underscore: "+m.text(at-1)+"_"+m.text(at+1)+".")
	case m.Want == syntax.WantAction && m.isWord(at) && m.continues(at) && equals > at && m.isWord(equals-1) && equals-start < 5:
		return m.sayOf(m.Statement, equals-1, "a name cannot contain a space",
			"Use an underscore, as in "+m.text(at-1)+"_"+m.text(at)+". A new variable starts with local, and has no type.")
	case m.Want == syntax.WantStatement && equals > at && (at == start || m.token(at).IsBinary()), m.Want == syntax.WantAction && m.token(at).IsBinary() && m.continues(at) && equals > at:
		if !m.is(at, ">") {
			return m.sayOf(start, equals-1, "a value cannot be stored in "+m.quote(start, equals-1), "The variable goes on the left of =, and its new value on the right.")
		}
	}
	return nil
}

// idleExpression knows a value that stands where a statement should.
func (m *mistake) idleExpression() *Diagnostic {
	at, first, start := m.At, m.Statement, m.lineStart(m.At)
	if !m.wants(syntax.WantAction, syntax.WantStatement) {
		return nil
	}
	value := m.quote(first, at-1)
	switch {
	case m.is(start, ">", ">>") && at == start:
		return m.say(at, "this > looks like a prompt that was copied with the code", "Delete it.")
	case m.is(at, ",") && m.is(at-1, "end"), m.is(at, ".") && !m.continues(at+1):
		return m.say(at, "a statement does not end with "+m.text(at), "Remove it.")
	case m.Want == syntax.WantStatement && m.continues(at) && m.startsValue(at) && m.endsValue(at-1):
		return m.adjacentValues()
	case m.Want == syntax.WantStatement && m.startsValue(at):
		return m.sayOf(at, m.lineEnd(at), "this value is not used for anything", "Store it with =, show it with print(...), or start a comment with --.")
	case m.Want == syntax.WantStatement && m.token(at-1).Kind == syntax.Quoted && m.isWord(at-2) && m.continues(at):
		return m.sayOf(at-2, at, "a call needs brackets around its arguments", "Add parentheses: "+m.text(at-2)+"("+m.quote(at-1, m.lineEnd(at))+").")
	case m.Want == syntax.WantStatement && m.continues(at) && m.token(at).IsBinary() && m.is(at-1, ")"):
		return m.say(at, "this "+m.text(at)+" comes after the call has ended", "Check the brackets: the ) before it may belong at the end of the line.")
	case m.Want == syntax.WantStatement:
		return nil
	case m.continues(first) && m.endsValue(first-1) && !m.is(first-1, ")") && m.find(m.lineStart(first), "=") >= 0:
		m.At = first
		return m.adjacentValues()
	case m.continues(at) && m.token(at).IsBinary():
		whole := m.quote(first, m.operandAfter(at))
		return m.sayOf(first, m.operandAfter(at), whole+" works out a value, but does nothing with it", "Store it, as in "+value+" = "+whole+", or show it with print(...).")
	case m.continues(at) && m.isWord(at) && m.isWord(at+1) && m.continues(at+1) && value != "print":
		return m.sayOf(first, m.lineEnd(at), "these words are not Lua", "Start a comment with --, and put text in quotes.")
	case m.continues(at) && m.startsValue(at):
		return m.sayOf(first, at, "a call needs brackets around its arguments", "Add parentheses: "+value+"("+m.quote(at, m.operandAfter(at-1))+").")
	}
	call := value
	if m.is(at-2, ".") && !m.is(first, "math", "string", "table", "io", "os") {
		call = m.quote(first, at-3) + ":" + m.text(at-1)
	}
	return m.sayOf(first, at-1, value+" does nothing by itself",
		"To call it, add parentheses: "+call+"(). To give it a value, write "+value+" = ...")
}

func (m *mistake) missingValue() *Diagnostic {
	at := m.At
	before := m.text(at - 1)
	switch {
	case m.Want == syntax.WantName:
		return m.say(at-1, "a name is missing after "+before, "Add the name, or remove "+before+".")
	case m.Want != syntax.WantValue:
		return nil
	case m.is(at-1, "if", "for", "while") && m.is(at-2, "end") && m.continues(at-1):
		return m.closerWithName(at - 1)
	case m.is(at-1, "if", "elseif", "while", "until"):
		return m.say(at-1, "this "+before+" has no condition", "Add the condition after it. For the last case of an if, write else.")
	case m.is(at-1, ","):
		return m.say(at-1, "this comma has no value after it", "Remove the extra comma, or add the missing value.")
	case m.is(at-1, "and", "or") && m.is(at, "<", ">", "<=", ">=", "==", "~="):
		return m.say(at, m.text(at)+" has no value on its left", "Name the variable in each comparison, as in x > 1 "+before+" x "+m.text(at)+" 5.")
	case m.is(at-1, "=") && m.is(at, "+", "*", "/") && m.touches(at):
		target := m.quote(m.operandBefore(at-1), at-2)
		return m.sayOf(at-1, at, "Lua has no ="+m.text(at), "Write "+target+" = "+target+" "+m.text(at)+" "+m.quote(at+1, m.operandAfter(at))+".")
	case m.is(at, "if") && m.continues(at):
		return m.say(at, "Lua has no if inside an expression", "Write: condition and this_value or that_value.")
	case m.token(at).IsBinary() && m.continues(at):
		return m.sayOf(at-1, at, "a value is missing between "+before+" and "+m.text(at), "Add the value, or remove one of the two.")
	}
	return m.say(at-1, "a value is missing after "+before, "Finish the line with the value that belongs there.")
}

// headingWithoutFunction knows `local add(a, b)` above an indented body.
func (m *mistake) headingWithoutFunction() *Diagnostic {
	start := m.lineStart(m.At)
	if !m.is(start, "local") || !m.isWord(start+1) || !m.is(start+2, "(") || !m.continues(start+2) || !m.is(m.lineEnd(start), ")") {
		return nil
	}
	return m.sayOf(start, start+1, "the word function is missing here", "Write local function "+m.quote(start+1, m.lineEnd(start))+".")
}

// lineNumbers knows code that was copied with the numbers in its margin.
func (m *mistake) lineNumbers() *Diagnostic {
	at, next := m.At, m.lineEnd(m.At)+1
	if m.continues(at) || m.token(at).Kind != syntax.Numeral || m.token(next).Kind != syntax.Numeral || m.touches(at+1) && m.isWord(at+1) {
		return nil
	}
	return m.say(at, "this looks like a line number that was copied with the code", "Delete the number at the start of each line.")
}

// doWhile knows a do block whose last line is a while with no body.
func (m *mistake) doWhile() *Diagnostic {
	if m.Want != "do" || len(m.Open) < 2 {
		return nil
	}
	block, loop := m.Open[len(m.Open)-2].Opener, m.Open[len(m.Open)-1].Opener
	if !m.is(block, "do") || m.continues(block) || !m.is(loop, "while") || m.token(block).Indent != m.token(loop).Indent {
		return nil
	}
	return m.say(loop, "Lua has no do ... while loop", "Write repeat ... until, with the condition that ends the loop: until not ("+m.quote(loop+1, m.At-1)+").")
}
