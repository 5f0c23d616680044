package syntax

import "strings"

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n")

// Value returns the text that a Quoted token stands for.
func (t Token) Value() string {
	text := t.Text
	if strings.Contains(text, "\r") {
		text = lineBreaks.Replace(text)
	}
	if text[0] == '[' {
		width := strings.IndexByte(text[1:], '[') + 2
		return strings.TrimPrefix(text[width:len(text)-width], "\n")
	}
	var value []byte
	for rest := text[1 : len(text)-1]; ; {
		plain, escape, found := strings.Cut(rest, `\`)
		if value = append(value, plain...); !found {
			return string(value)
		}
		value, rest = unescape(value, escape)
	}
}

// unescape adds to value what the text after a backslash stands for, and returns the rest.
func unescape(value []byte, text string) ([]byte, string) {
	if at := strings.IndexByte("abfnrtv", text[0]); at >= 0 {
		return append(value, "\a\b\f\n\r\t\v"[at]), text[1:]
	}
	code, digits := byte(0), 0
	for ; digits < min(3, len(text)) && isDigit(text[digits]); digits++ {
		code = 10*code + text[digits] - '0'
	}
	if digits > 0 {
		return append(value, code), text[digits:]
	}
	return append(value, text[0]), text[1:]
}
