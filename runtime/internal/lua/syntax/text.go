package syntax

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"terrarium/runtime/internal/lua/number"
)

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
// As in Lua 5.1, a letter that starts no escape stands for itself, so "C:\users" is no error.
func unescape(value []byte, text string) ([]byte, string) {
	if at := strings.IndexByte("abfnrtv", text[0]); at >= 0 {
		return append(value, "\a\b\f\n\r\t\v"[at]), text[1:]
	}
	if rest, skips := afterSkip(text); skips {
		return value, rest
	}
	if escape := hexEscape.FindString(text); escape != "" {
		if code, err := strconv.ParseUint(strings.Trim(escape[1:], "{}"), 16, 31); err == nil && text[0] == 'u' {
			return AppendCode(value, int(code)), text[len(escape):]
		} else if err == nil {
			return append(value, byte(code)), text[len(escape):]
		}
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

var hexEscape = regexp.MustCompile(`^(x[0-9a-fA-F]{2}|u\{[0-9a-fA-F]+\})`)

// afterSkip reports whether the text after a backslash is z and some spaces, and what follows those.
func afterSkip(text string) (rest string, skips bool) {
	spaces, skips := strings.CutPrefix(text, "z")
	if !skips {
		return text, false
	}
	rest = strings.TrimLeft(spaces, number.Spaces)
	return rest, rest != spaces
}

// LargestCode is the largest character that Lua's UTF-8 can write.
const LargestCode = math.MaxInt32

// AppendCode adds a character in Lua's UTF-8, which unlike Go's takes any code up to LargestCode.
func AppendCode(text []byte, code int) []byte {
	if code < 0x80 {
		return append(text, byte(code))
	}
	more := 1
	for code>>(5*more+6) != 0 {
		more++
	}
	text = append(text, ^byte(0x7F>>more)|byte(code>>(6*more)))
	for more--; more >= 0; more-- {
		text = append(text, 0x80|byte(code>>(6*more))&0x3F)
	}
	return text
}
