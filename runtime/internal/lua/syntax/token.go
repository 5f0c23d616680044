package syntax

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// TokenKind is a sort of token. Scanning never fails: what is not Lua has kinds of its own.
type TokenKind uint8

const (
	EndOfText TokenKind = iota
	Word                // a name that is not reserved
	Keyword
	Numeral
	Quoted
	Symbol       // punctuation, including other languages' operators
	BadNumeral   // such as 2nd or 1e
	OpenQuote    // a quote that its line does not close
	OpenLongText // a [[ or --[[ that nothing closes
	OddCharacter // anything outside printable ASCII
)

// Token is a piece of source.
type Token struct {
	Text   string
	Start  int // in bytes
	Line   int
	Indent int  // of its line, in columns
	First  bool // on its line
	Kind   TokenKind
}

// End is the offset of the byte after the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// IsBroken reports whether the token is of a kind that no Lua holds.
func (t Token) IsBroken() bool { return t.Kind >= BadNumeral }

// Keywords are Lua's reserved words.
var Keywords = strings.Fields(`and break do else elseif end false for function if in local nil
	not or repeat return then true until while`)

var reserved = func() map[string]bool {
	set := map[string]bool{}
	for _, word := range Keywords {
		set[word] = true
	}
	return set
}()

// longSymbols are tried in order. None of those from other languages can occur in correct Lua.
var longSymbols = strings.Fields(`... === !== ..= //= <<= >>= == ~= <= >= .. :: // << >>
	!= && || += -= *= /= %= ^= &= |= ++ ** /* => =< <> -> :=`)

var numeral = regexp.MustCompile(`^(0[xX]([0-9a-fA-F]*\.)?[0-9a-fA-F]+([pP][-+]?\d+)?|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)`)

const tabWidth = 4

// Scan splits text into tokens, the last of which is EndOfText.
func Scan(text string) []Token {
	tokens := make([]Token, 0, len(text)/5+1)
	line, indent, first := 1, 0, true
	at := 0
	if strings.HasPrefix(text, "#!") {
		at = lineLength(text)
	}
	for at < len(text) {
		rest := text[at:]
		switch rest[0] {
		case '\n', '\r':
			line, indent, first = line+1, 0, true
			at += breakLength(rest)
			continue
		case ' ', '\t', '\f', '\v':
			if first && rest[0] == '\t' {
				indent += tabWidth - indent%tabWidth
			} else if first {
				indent++
			}
			at++
			continue
		}
		kind, length, isComment := measure(rest)
		if !isComment {
			tokens = append(tokens, Token{rest[:length], at, line, indent, first, kind})
			first = false
		}
		if kind == Quoted || kind >= OpenQuote {
			line += max(strings.Count(rest[:length], "\n"), strings.Count(rest[:length], "\r"))
		}
		at += length
	}
	return append(tokens, Token{Start: len(text), Line: line, First: true})
}

// measure finds the token or comment at the start of text.
func measure(text string) (kind TokenKind, length int, isComment bool) {
	switch c := text[0]; {
	case isDigit(c), c == '.' && len(text) > 1 && isDigit(text[1]):
		kind, length = measureNumeral(text)
	case isWordByte(c):
		for length < len(text) && isWordByte(text[length]) {
			length++
		}
		if kind = Word; reserved[text[:length]] {
			kind = Keyword
		}
	case c == '"', c == '\'':
		kind, length = measureQuoted(text)
	case strings.HasPrefix(text, "--"):
		kind, length = measureLongText(text[2:])
		if length == 0 {
			return Quoted, lineLength(text), true
		}
		return kind, length + 2, kind != OpenLongText
	case c < ' ' || c > '~':
		_, length = utf8.DecodeRuneInString(text)
		kind = OddCharacter
	default:
		if kind, length = measureLongText(text); length == 0 {
			kind, length = Symbol, symbolLength(text)
		}
	}
	return kind, length, false
}

func symbolLength(text string) int {
	for _, symbol := range longSymbols {
		if symbol[0] == text[0] && strings.HasPrefix(text, symbol) {
			return len(symbol)
		}
	}
	return 1
}

func measureNumeral(text string) (TokenKind, int) {
	length, plain, exponent := 0, true, byte('e')
	if len(text) > 1 && text[1]|' ' == 'x' {
		exponent = 'p'
	}
	for ; length < len(text); length++ {
		c := text[length]
		exponentSign := (c == '-' || c == '+') && text[length-1]|' ' == exponent
		if !isWordByte(c) && c != '.' && !exponentSign {
			break
		}
		plain = plain && isDigit(c)
	}
	if plain {
		return Numeral, length
	}
	// A keyword or two dots may touch the number, as in `for i = 1, 10do`.
	good := len(numeral.FindString(text[:length]))
	if rest := text[good:length]; rest == "" || reserved[rest] || strings.HasPrefix(rest, "..") {
		return Numeral, good
	}
	return BadNumeral, length
}

func measureQuoted(text string) (TokenKind, int) {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case text[0]:
			return Quoted, i + 1
		case '\n', '\r':
			return OpenQuote, i
		case '\\':
			if rest, skips := afterSkip(text[i+1:]); skips {
				i = len(text) - len(rest) - 1
			} else {
				i += breakLength(text[i+1:])
			}
		}
	}
	return OpenQuote, len(text)
}

// measureLongText measures [[...]] or [==[...]==]. The length is 0 if text starts with neither.
func measureLongText(text string) (TokenKind, int) {
	if !strings.HasPrefix(text, "[") {
		return Quoted, 0
	}
	inside := strings.TrimLeft(text[1:], "=")
	if !strings.HasPrefix(inside, "[") {
		return Quoted, 0
	}
	closer := "]" + text[1:len(text)-len(inside)] + "]"
	if at := strings.Index(text, closer); at >= 0 {
		return Quoted, at + len(closer)
	}
	return OpenLongText, len(text)
}

func lineLength(text string) int {
	if at := strings.IndexAny(text, "\r\n"); at >= 0 {
		return at
	}
	return len(text)
}

// breakLength is 2 for a line break of two bytes, and otherwise 1.
func breakLength(text string) int {
	if strings.HasPrefix(text, "\r\n") || strings.HasPrefix(text, "\n\r") {
		return 2
	}
	return 1
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool { return c == '_' || isDigit(c) || 'a' <= c|' ' && c|' ' <= 'z' }
