package trial

import (
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Effects is what a call did besides returning.
type Effects struct {
	// Printed is quoted as in Go, which survives JSON. It is empty if nothing was printed.
	Printed string `json:"printed,omitempty"`
	// PrintedMore says that Printed is only the start.
	PrintedMore bool `json:"printed_more,omitempty"`
	// Arguments is what the call left in its arguments, or nil if it changed none.
	Arguments []Value `json:"arguments,omitempty"`
	// NeverReturns says that the function has no return statement with a value.
	NeverReturns bool `json:"never_returns,omitempty"`
}

// Lines returns what was printed, without the spaces and empty lines at the ends that nobody can see.
func (e *Effects) Lines() []string {
	text, _ := strconv.Unquote(e.Printed)
	var lines []string
	for line := range strings.Lines(strings.TrimRight(text, " \t\r\n")) {
		lines = append(lines, strings.TrimRight(line, " \t\r\n"))
	}
	return lines
}

// Left returns what the call left in the arguments that it was given.
func (e *Effects) Left(given []Value) []Value {
	if e == nil || e.Arguments == nil {
		return given
	}
	return e.Arguments
}

func (r *Runner) effects(function *lua.LFunction, given []Value, passed []lua.LValue) *Effects {
	e := &Effects{PrintedMore: r.printed.cut, NeverReturns: !function.IsG && !slices.ContainsFunc(function.Proto.Code, returnsValue)}
	if len(r.printed.text) > 0 {
		e.Printed = strconv.Quote(string(r.printed.text))
	}
	left := slices.Clone(given)
	for i, argument := range given {
		if argument.Kind == Table {
			left[i] = Copy(passed[i])
		}
	}
	if slices.CompareFunc(left, given, Order) != 0 {
		e.Arguments = left
	}
	return e
}

// returnsValue reads an instruction. Its top six bits are the operation, and the low nine of a
// return are one more than the number of values.
func returnsValue(instruction uint32) bool {
	return int(instruction>>26) == lua.OP_RETURN && instruction&0x1ff != 1
}

// MostPrinted is how many bytes of what one call prints can be compared.
const MostPrinted = 100_000

// prints keeps the start of what a script writes.
type prints struct {
	text []byte
	cut  bool
}

func (p *prints) Write(text []byte) (int, error) {
	kept := text[:min(len(text), MostPrinted-len(p.text))]
	p.text, p.cut = append(p.text, kept...), p.cut || len(kept) < len(text)
	return len(text), nil
}

// String returns the first few lines.
func (p *prints) String() string {
	const mostBytes, mostLines = 1000, 12
	lines := strings.SplitAfterN(string(p.text[:min(len(p.text), mostBytes)]), "\n", mostLines+1)
	start := strings.Join(lines[:min(len(lines), mostLines)], "")
	if len(start) < len(p.text) {
		return strings.TrimRight(start, "\n") + "\n... and more"
	}
	return start
}
