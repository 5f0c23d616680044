package library

import (
	"math"
	"strconv"
	"strings"

	"terrarium/runtime/internal/lua/number"
)

// directive is one %-field of string.format, which follows C's printf where Go's fmt does not.
type directive struct {
	flags            string
	width, precision int // precision is unset when below zero
	verb             byte
}

func (d directive) has(flag string) bool { return strings.Contains(d.flags, flag) }

func format(c call) int {
	rest, position := c.text(1), 1
	result := builder{machine: c.machine}
	for {
		c.charge(4)
		plain, field, found := strings.Cut(rest, "%")
		result.add(plain)
		if !found {
			return c.giveText(result.String())
		}
		if rest, found = strings.CutPrefix(field, "%"); found {
			result.add("%")
			continue
		}
		if position++; position > c.GetTop() {
			c.bad(position, "no value")
		}
		var d directive
		d, rest = c.directive(field)
		c.charge(15 + max(d.width, d.precision))
		if d.verb == 'q' {
			c.quote(&result, c.text(position))
		} else {
			result.add(c.field(d, position))
		}
	}
}

func (c call) directive(text string) (d directive, rest string) {
	const allFlags = "-+ #0"
	rest = strings.TrimLeft(text, allFlags)
	if d.flags = text[:len(text)-len(rest)]; len(d.flags) > len(allFlags) {
		c.fail("invalid format (repeated flags)")
	}
	number := func() int {
		digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
		if rest = rest[len(digits):]; len(digits) > 2 {
			c.fail("invalid format (width or precision too long)")
		}
		n, _ := strconv.Atoi("0" + digits)
		return n
	}
	d.width, d.precision = number(), -1
	if strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		d.precision = number()
	}
	if rest == "" {
		c.fail("invalid option '%%' to 'format'")
	}
	d.verb = rest[0]
	return d, rest[1:]
}

func (c call) field(d directive, position int) string {
	switch d.verb {
	case 'c':
		return d.pad("", string([]byte{byte(c.integer(position))}), false)
	case 's':
		text := c.text(position)
		if d.precision >= 0 {
			text = text[:min(len(text), d.precision)]
		}
		return d.pad("", text, false)
	case 'd', 'i', 'o', 'u', 'x', 'X':
		return d.integer(c.number(position))
	case 'e', 'E', 'f', 'g', 'G':
		text := d.real(c.number(position))
		c.charge(15 + 3*len(text))
		return text
	}
	c.fail("invalid option '%%%s' to 'format'", []byte{d.verb})
	return ""
}

func (d directive) pad(prefix, body string, mayUseZeros bool) string {
	missing := max(0, d.width-len(prefix)-len(body))
	switch {
	case d.has("-"):
		return prefix + body + strings.Repeat(" ", missing)
	case d.has("0") && mayUseZeros:
		return prefix + strings.Repeat("0", missing) + body
	}
	return strings.Repeat(" ", missing) + prefix + body
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has("+"):
		return "+"
	case d.has(" "):
		return " "
	}
	return ""
}

func (d directive) integer(x float64) string {
	signed := int64(math.MinInt64) // what amd64 makes of a number that does not fit
	if math.Abs(x) < 1<<63 {
		signed = int64(x)
	}
	prefix, magnitude, base := "", uint64(signed), 10
	if d.verb == 'd' || d.verb == 'i' {
		if prefix = d.sign(signed < 0); signed < 0 {
			magnitude = -magnitude
		}
	} else if x >= 1<<64 {
		magnitude = 0
	} else if x >= 1<<63 {
		magnitude = uint64(x)
	}
	switch d.verb {
	case 'o':
		base = 8
	case 'x', 'X':
		if base = 16; d.has("#") && magnitude != 0 {
			prefix = "0x"
		}
	}
	digits := strconv.FormatUint(magnitude, base)
	if magnitude == 0 && d.precision == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(0, d.precision-len(digits))) + digits
	if d.verb == 'o' && d.has("#") && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	return d.cased(d.pad(prefix, digits, d.precision < 0))
}

func (d directive) cased(text string) string {
	if d.verb != lowerByte(d.verb) {
		return strings.ToUpper(text)
	}
	return text
}

func (d directive) real(x float64) string {
	sign := d.sign(number.Negative(x))
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return d.cased(d.pad(sign, strings.TrimPrefix(number.Format(x), "-"), false))
	}
	style, precision := lowerByte(d.verb), d.precision
	if precision < 0 {
		precision = 6
	}
	if style == 'g' && d.has("#") { // Go's %g always drops the final zeros
		style, precision = 'e', max(precision-1, 0)
		_, power, _ := strings.Cut(strconv.FormatFloat(x, style, precision, 64), "e")
		if exponent, _ := strconv.Atoi(power); -4 <= exponent && exponent <= precision {
			style, precision = 'f', precision-exponent
		}
	}
	digits := strconv.FormatFloat(math.Abs(x), style, precision, 64)
	if d.has("#") && precision == 0 {
		end := strings.IndexByte(digits+"e", 'e')
		digits = digits[:end] + "." + digits[end:]
	}
	return d.cased(d.pad(sign, digits, true))
}

var escapes = map[byte]string{'"': `\"`, '\\': `\\`, '\n': "\\\n", '\r': `\r`, 0: `\000`}

func (c call) quote(result *builder, text string) {
	c.charge(len(text) / 4)
	result.add(`"`)
	for {
		at := strings.IndexAny(text, "\"\\\n\r\x00")
		if at < 0 {
			break
		}
		c.charge(4)
		result.add(text[:at])
		result.add(escapes[text[at]])
		text = text[at+1:]
	}
	result.add(text)
	result.add(`"`)
}
