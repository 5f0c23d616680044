package library

import (
	"math/bits"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
)

const charPattern = "[\x00-\x7F\xC2-\xFD][\x80-\xBF]*"

const invalidCode = "invalid UTF-8 code"

var utf8Functions = []entry{
	{"char", fromCodes},
	{"codepoint", codePoints},
	{"codes", eachCode},
	{"len", countCharacters},
	{"offset", characterOffset},
}

// decode returns the first code of a text and its size, which is 0 if it is invalid. With lax,
// surrogates and codes of up to 31 bits are valid.
func decode(text string, lax bool) (code, size int) {
	if r, size := utf8.DecodeRuneInString(text); r != utf8.RuneError || size > 1 {
		return int(r), size
	}
	size = bits.LeadingZeros8(^text[0])
	if !lax || size < 2 || size > min(6, len(text)) {
		return 0, 0
	}
	code = int(text[0] & (0x7F >> size))
	for _, b := range []byte(text[1:size]) {
		code = code<<6 | int(b&0x3F)
	}
	if string(syntax.AppendCode(nil, code)) != text[:size] {
		return 0, 0
	}
	return code, size
}

// continues reports whether the byte at an offset is inside a character.
func continues(text string, at int) bool { return at < len(text) && !utf8.RuneStart(text[at]) }

func fromCodes(c call) int {
	c.charge(3 + 2*c.GetTop())
	var text []byte
	for i := 1; i <= c.GetTop(); i++ {
		code := c.integer(i)
		if code < 0 || code > syntax.LargestCode {
			c.bad(i, "value out of range")
		}
		text = syntax.AppendCode(text, code)
	}
	return c.giveText(string(text))
}

func codePoints(c call) int {
	text, lax := c.text(1), lua.LVAsBool(c.Get(4))
	first := fromStart(c.integerOr(2, 1), len(text))
	last := fromStart(c.integerOr(3, first), len(text))
	if first < 1 {
		c.bad(2, "out of bounds")
	} else if last > len(text) {
		c.bad(3, "out of bounds")
	}
	count := 0
	for at := first - 1; at < last; count++ {
		c.charge(2)
		code, size := decode(text[at:], lax)
		if size == 0 {
			c.fail(invalidCode)
		} else if count == maxResults {
			c.fail("string slice too long")
		}
		c.Push(whole(code))
		at += size
	}
	return count
}

func countCharacters(c call) int {
	text, lax := c.text(1), lua.LVAsBool(c.Get(4))
	first, last := fromStart(c.integerOr(2, 1), len(text)), fromStart(c.integerOr(3, -1), len(text))
	if first < 1 || first > len(text)+1 {
		c.bad(2, "initial position out of bounds")
	} else if last > len(text) {
		c.bad(3, "final position out of bounds")
	}
	c.charge(max(0, last-first))
	count := 0
	for at := first - 1; at < last; count++ {
		_, size := decode(text[at:], lax)
		if size == 0 {
			return c.give(lua.LNil, whole(at+1))
		}
		at += size
	}
	return c.give(whole(count))
}

func eachCode(c call) int {
	text, lax := c.text(1), lua.LVAsBool(c.Get(2))
	if continues(text, 0) {
		c.bad(1, invalidCode)
	}
	c.charge(10)
	return c.give(c.function(func(c call) int { return nextCode(c, lax) }), lua.LString(text), whole(0))
}

func nextCode(c call, lax bool) int {
	text, at := c.text(1), c.integer(2)
	for at > 0 && continues(text, at) {
		c.charge(1)
		at++
	}
	if at < 0 || at >= len(text) {
		return 0
	}
	code, size := decode(text[at:], lax)
	if size == 0 || continues(text, at+size) {
		c.fail(invalidCode)
	}
	return c.give(whole(at+1), whole(code))
}

func characterOffset(c call) int {
	text, n, start := c.text(1), c.integer(2), 1
	if n < 0 {
		start = len(text) + 1
	}
	at := fromStart(c.integerOr(3, start), len(text)) - 1
	if at < 0 || at > len(text) {
		c.bad(3, "position out of bounds")
	} else if n != 0 && continues(text, at) {
		c.fail("initial position is a continuation byte")
	}
	settle := func(by int) {
		for c.charge(1); at > 0 && continues(text, at); at += by {
			c.charge(1)
		}
	}
	settle(-1)
	for ; n < 0 && at > 0; n++ {
		at--
		settle(-1)
	}
	for ; n > 1 && at < len(text); n-- {
		at++
		settle(+1)
	}
	if n < 0 || n > 1 {
		return c.give(lua.LNil)
	}
	return c.give(whole(at + 1))
}
