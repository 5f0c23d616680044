package library

import (
	"errors"
	"io"
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/number"
)

// read is io.read. It stops at the first format that finds nothing.
func read(c call) int {
	if c.GetTop() == 0 {
		c.Push(lua.LString("l"))
	}
	formats := c.GetTop()
	for i := 1; i <= formats && (i == 1 || c.has(-1)); i++ {
		c.charge(20)
		c.Push(c.readAs(i))
	}
	return c.GetTop() - formats
}

func (c call) readAs(position int) lua.LValue {
	text, anything := "", func(byte) bool { return true }
	if c.Get(position).Type() == lua.LTNumber {
		if _, more := c.peek(); more {
			return lua.LString(c.take(c.integer(position), anything))
		}
		return lua.LNil
	}
	// Lua looks at one letter only. Asking for more keeps io.read("name?") from reading a number.
	switch format := strings.TrimPrefix(c.text(position), "*"); format {
	case "n", "num", "number", "numeral":
		return c.readNumber()
	case "a", "all":
		return lua.LString(c.take(math.MaxInt, anything))
	case "l", "line", "L", "Line":
		text = c.take(math.MaxInt, func(b byte) bool { return b != '\n' })
		end := c.take(1, anything)
		if text+end == "" {
			return lua.LNil
		} else if text = strings.TrimSuffix(text, "\r"); format[0] == 'L' {
			text += end
		}
	default:
		c.bad(position, `invalid format: ask with io.write("...") first, then call io.read() for a line or io.read("n") for a number`)
	}
	return lua.LString(text)
}

func (c call) readNumber() lua.LValue {
	const longest, decimal, hexadecimal = 200, "0123456789", "0123456789abcdefABCDEF"
	some := func(most int, set string) string {
		return c.take(most, func(b byte) bool { return strings.IndexByte(set, b) >= 0 })
	}
	some(math.MaxInt, number.Spaces)
	text, digits, exponent := some(1, "+-")+some(1, "0"), decimal, "eE"
	if strings.HasSuffix(text, "0") && some(1, "xX") != "" {
		text, digits, exponent = text+"x", hexadecimal, "pP"
	}
	if text += some(longest, digits); some(1, ".") != "" {
		text += "." + some(longest, digits)
	}
	if strings.ContainsAny(text, digits) && some(1, exponent) != "" {
		text += exponent[:1] + some(1, "+-") + some(longest, decimal)
	}
	if x, ok := number.Parse(text); ok {
		return lua.LNumber(x)
	}
	return lua.LNil
}

// take reads as many bytes as fit, up to most.
func (c call) take(most int, fits func(byte) bool) string {
	text := builder{machine: c.machine}
	for range most {
		b, more := c.peek()
		if !more || !fits(b) {
			break
		}
		text.add(string([]byte{b}))
		_, _ = c.config.In().Discard(1) // it has been peeked at
	}
	return text.String()
}

// peek waits for the next byte, and leaves it unread.
func (c call) peek() (b byte, more bool) {
	next, err := c.config.In().Peek(1)
	c.charge(2) // this also stops a script that was interrupted while it waited
	if errors.Is(err, io.EOF) {
		return 0, false
	} else if err != nil {
		c.fail("%s", err)
	}
	return next[0], true
}
