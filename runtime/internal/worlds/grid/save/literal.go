package save

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/words"
)

// literal returns the Lua for a value that is the same as any equal one, and otherwise "".
func literal(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LBool:
		return v.String()
	case lua.LString:
		return quoted(string(v))
	case lua.LNumber:
		return numeral(float64(v))
	}
	if at, ok := bindings.LocationOf(value); ok {
		return fmt.Sprintf("Location(%d, %d)", at.Row, at.Col)
	}
	if top, bottom, ok := bindings.FractionOf(value); ok && max(top, -top, bottom) < 1<<53 {
		return fmt.Sprintf("Fraction(%d, %d)", top, bottom)
	}
	return ""
}

func numeral(x float64) string {
	switch {
	case math.IsNaN(x):
		return "0 / 0"
	case math.IsInf(x, 0):
		return strings.Replace(strings.TrimPrefix(fmt.Sprint(x), "+"), "Inf", "math.huge", 1)
	case x == math.Trunc(x) && math.Abs(x) < 1e15:
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// quoted writes any bytes so that the file is UTF-8, and holds nothing that an editor would hide.
func quoted(text string) string {
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case r != utf8.RuneError && unicode.IsPrint(r):
			out.WriteRune(r)
		default:
			for _, b := range []byte(text[:size]) {
				fmt.Fprintf(&out, `\%03d`, b)
			}
		}
		text = text[size:]
	}
	return `"` + out.String() + `"`
}

func isName(text string) bool { return words.IsName(text) && !slices.Contains(syntax.Keywords, text) }

// member returns .name, or ["name"] where Lua needs that.
func member(name string) string {
	if isName(name) {
		return "." + name
	}
	return "[" + quoted(name) + "]"
}

// braces puts items on one line if they fit, and otherwise as many to a line as do.
func braces(items []string) string {
	if len(items) == 0 {
		return "{}"
	}
	if line := "{ " + strings.Join(items, ", ") + " }"; len(line) <= lineWidth-20 {
		return line
	}
	var out strings.Builder
	used := lineWidth
	for _, item := range items {
		if used+len(item) >= lineWidth {
			out.WriteString("\n ")
			used = 0
		}
		out.WriteString(" " + strings.ReplaceAll(item, "\n", "\n  ") + ",")
		used += len(item) + 2
	}
	return "{" + out.String() + "\n}"
}

// pairs goes through a table, which may be nil, in the order that scripts see.
func pairs(table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		if table == nil {
			return
		}
		for key, value := table.Next(lua.LNil); key != lua.LNil && yield(key, value); key, value = table.Next(key) {
		}
	}
}

func isEmpty(table *lua.LTable) bool {
	for range pairs(table) {
		return false
	}
	return true
}
