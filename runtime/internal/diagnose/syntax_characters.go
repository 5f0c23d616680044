package diagnose

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	textwidth "golang.org/x/text/width"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/lua/syntax"
)

// documentKinds are recognised by how their files start.
var documentKinds = []struct{ start, name string }{
	{`{\rtf`, "a rich-text document"},
	{"PK\x03\x04", "a Word document or a zip archive"},
	{"%PDF-", "a PDF document"},
	{"<!doctype", "a web page"},
	{"<html", "a web page"},
	{"<?xml", "an XML document"},
	{"\x1bLua", "compiled Lua"},
}

func notPlainText(source Source) *Diagnostic {
	start := source.Text[:min(len(source.Text), 1024)]
	kind := ""
	if strings.Count(start, "\x00") > 3 {
		kind = "a binary file, such as a picture or a Word document"
	}
	for _, document := range documentKinds {
		if strings.HasPrefix(strings.ToLower(strings.TrimSpace(start)), strings.ToLower(document.start)) {
			kind = document.name
		}
	}
	if kind == "" {
		return nil
	}
	return &Diagnostic{
		File: source.Name, Line: 1,
		Message: "this is " + kind + ", not a Lua script",
		Fix:     "Put the code in a text editor and save it as plain text. In TextEdit, choose Format > Make Plain Text.",
	}
}

const curlyQuotes = "“”„‟‘’‚‛«»′″´"

// lookAlikes are signs from word processors and mathematics, with what Lua has in their place.
var lookAlikes = map[rune]struct{ name, plain string }{
	'–': {"a long dash", "a minus sign - (or -- for a comment)"},
	'—': {"a long dash", "a minus sign - (or -- for a comment)"},
	'‐': {"a typographic dash", "a plain minus sign -"},
	'‑': {"a typographic dash", "a plain minus sign -"},
	'−': {"a typographic dash", "a plain minus sign -"},
	'×': {"a multiplication sign", "*"},
	'·': {"a raised dot", "* or ."},
	'÷': {"a division sign", "/"},
	'≠': {"a mathematical sign", "~="},
	'≤': {"a mathematical sign", "<="},
	'≥': {"a mathematical sign", ">="},
	'²': {"a raised digit", "^2"},
	'³': {"a raised digit", "^3"},
	'π': {"a Greek letter", "math.pi"},
	'√': {"a mathematical sign", "math.sqrt(...)"},
	'…': {"an ellipsis character", "plain dots (.. joins text)"},
	'°': {"a degree sign", "the number alone"},
}

// eastAsianSigns have no narrow form in Unicode's tables that Lua could read.
var eastAsianSigns = map[rune]rune{
	'。': '.', '、': ',', '【': '[', '】': ']', '《': '<', '》': '>', '「': '"', '」': '"', '『': '"', '』': '"',
}

var spaceNames = map[rune]string{
	'\u00a0': "no-break space", '\u202f': "no-break space", '\u3000': "full-width space",
	'\u200b': "zero-width space", '\ufeff': "zero-width space, or byte order mark",
}

func (m *mistake) oddCharacter() *Diagnostic {
	at := m.At
	if m.token(at).Kind != syntax.OddCharacter {
		return nil
	}
	r, _ := utf8.DecodeRuneInString(m.token(at).Text)
	narrow := textwidth.LookupRune(r).Narrow()
	if sign, ok := eastAsianSigns[r]; ok {
		narrow = sign
	}
	switch alike, isAlike := lookAlikes[r]; {
	case strings.ContainsRune(curlyQuotes, r):
		return m.say(at, fmt.Sprintf("%c is a curly quote, from a word processor or an input method", r),
			`Retype the quotes as plain " quotes.`)
	case unicode.IsSpace(r) || !unicode.IsGraphic(r) || unicode.Is(unicode.Variation_Selector, r):
		name := spaceNames[r]
		if name == "" {
			name = "character"
		}
		return m.say(at, fmt.Sprintf("there is an invisible %s (%U) here", name, r),
			"Delete it, and type a plain space if one is needed. Such characters come with pasted text.")
	case ' ' < narrow && narrow <= '~':
		sign := string(narrow)
		if narrow == ',' {
			sign = "comma"
		}
		return m.say(at, fmt.Sprintf("%c is a full-width character (%U), which Lua cannot read", r, r),
			"Switch the input method to English and type a plain "+sign+" instead.")
	case isAlike:
		return m.say(at, fmt.Sprintf("%c is %s (%U), which Lua cannot read", r, alike.name, r), "Type "+alike.plain+" instead.")
	case unicode.IsLetter(r) || unicode.IsMark(r):
		return m.say(at, fmt.Sprintf("the letter %c (%U) cannot be part of a name", r, r),
			"Names use only English (ASCII) letters, digits and _. Text goes in quotes, and a comment starts with --.")
	}
	return m.say(at, fmt.Sprintf("Lua cannot read the character %c (%U) here", r, r), "Delete it, or put it inside quotes.")
}

func (m *mistake) brokenText() *Diagnostic {
	at := m.At
	if m.token(at).Kind == syntax.OpenLongText {
		what := "text"
		if strings.HasPrefix(m.token(at).Text, "--") {
			what = "comment"
		}
		level := strings.Split(m.token(at).Text, "[")[1]
		return m.say(at, "this long "+what+" is never closed", "Add ]"+level+"] where the "+what+" ends.")
	}
	open := -1
	for i, last := m.lineStart(at), m.lineEnd(at); i <= last; i++ {
		if m.is(i, `""`, `''`) && m.touches(i+1) && m.token(i + 1).Text[0] == m.token(i).Text[0] {
			return m.sayOf(i, i+1, "Lua has no triple quotes",
				"Write text of several lines as [[ ... ]], and a long comment as --[[ ... ]].")
		}
		if m.token(i).Kind == syntax.OpenQuote {
			open = i
		}
	}
	if m.token(at-1).Kind == syntax.Quoted && m.isWord(at) && m.touches(at) {
		return m.sayOf(at-1, at, "the quote before "+m.text(at)+" ends the text",
			`For a quote inside text, use the other kind around it ("it's", 'say "hi"') or write \". To join a value to text, put .. between them.`)
	}
	if open < 0 || open > at+1 && !m.isWord(at) && !m.isWord(at-1) {
		return nil
	}
	text := m.token(open).Text
	quote := text[:1]
	fix := "Add " + quote + " where the text ends, on the same line. Text of several lines goes in [[ ... ]]."
	switch {
	case open > at, m.touches(open) && m.isWord(open-1):
		return m.say(open, "this quote has no partner", "Text needs a "+quote+" quote at both ends.")
	case strings.ContainsAny(text, curlyQuotes):
		fix = "A curly quote does not close it. Retype that as a plain " + quote + " quote."
	case strings.Contains(text, `\`+quote):
		fix = `\` + quote + ` is a quote inside the text. For a backslash, write \\.`
	case strings.ContainsAny(text[1:], `"'`):
		fix = "End it with the same kind of quote that starts it: " + quote
	}
	return m.say(open, "this text has no closing quote", fix)
}

var (
	numberThenWord = lazy.Regexp(`^([\d.]+)([A-Za-z_]\w*)$`)
	numberRange    = lazy.Regexp(`^(\d+)\.\.`)
)

func (m *mistake) brokenNumber() *Diagnostic {
	if m.token(m.At).Kind != syntax.BadNumeral {
		return nil
	}
	text := m.text(m.At)
	message, fix := text+" is not a number that Lua can read", "Numbers look like 12, 0.5 or 1e6."
	if parts := numberRange().FindStringSubmatch(text); parts != nil {
		fix = "Put a space between a number and the two dots that join text: " + parts[1] + " .. "
	} else if parts := numberThenWord().FindStringSubmatch(text); parts != nil {
		switch {
		case m.wants(syntax.WantName, syntax.WantStatement):
			message, fix = "a name cannot start with a digit", "Start it with a letter; digits may come after that."
		case !strings.Contains("eEfFL", parts[2]) && parts[2][0] != '_':
			fix = fmt.Sprintf("To multiply, write %s * %s. A name cannot start with a digit.", parts[1], parts[2])
		}
	}
	return m.say(m.At, message, fix)
}
