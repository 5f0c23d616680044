package trace

import (
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/runtime/internal/words"
)

// probed is a value that the running line has handled.
type probed struct {
	role       compile.Role
	node       *syntax.Node
	key, value string
}

// probe reads the values that the running mark has at an instruction.
func (c *call) probe(at vm.Instruction, pc int) {
	if c.mark == nil {
		return
	}
	for _, probe := range c.mark.Probes {
		if probe.Pc == pc {
			found := probed{role: probe.Role, node: probe.Node, value: inspect.Brief(at.Value(probe.Value))}
			if probe.Role == compile.Assigned && probe.Node.Is(syntax.Index) {
				found.key = inspect.Brief(at.Value(probe.Key))
			}
			c.probed = append(c.probed, found)
		}
	}
}

func (c *call) quote(node *syntax.Node) string {
	const longest = 50
	return words.Shorten(words.OneLine(c.source.Text[node.Start:node.End]), longest, "...")
}

// notes says what a statement has set or returned.
func (c *call) notes() (notes []string) {
	var returned []string
	slices.SortStableFunc(c.probed, func(a, b probed) int { return a.node.Start - b.node.Start })
	for _, p := range c.probed {
		switch {
		case p.role == compile.Returned:
			returned = append(returned, p.value)
		case p.role == compile.Tested, c.mark.Node.Text == "function", p.node.Text == "_":
		case p.key != "":
			notes = append(notes, c.quote(p.node.Left)+"["+p.key+"] = "+p.value)
		default:
			notes = append(notes, c.quote(p.node)+" = "+p.value)
		}
	}
	if returned != nil {
		notes = append(notes, "returns "+strings.Join(returned, ", "))
	}
	if last := len(notes) - 1; last >= 0 {
		notes[last] += c.reasons("")
	}
	return notes
}

// outcome says how a condition came out, and the values that decided it.
func (c *call) outcome(held bool) string {
	return strconv.FormatBool(held) + c.reasons(strconv.FormatBool(held))
}

// reasons lists in brackets the values that a line compared or tested, less one that is its outcome.
func (c *call) reasons(outcome string) string {
	var reasons []string
	for _, p := range c.probed {
		isOutcome := p.value == outcome && p.node.Bare() == c.mark.Node.Left.Bare()
		_, isNumeral := p.node.Number()
		if p.role == compile.Tested && !isOutcome && !isNumeral && !p.node.Is(syntax.String, syntax.Nil, syntax.Boolean) {
			reasons = append(reasons, c.quote(p.node)+" is "+p.value)
		}
	}
	if reasons == nil {
		return ""
	}
	return " (" + strings.Join(reasons, ", ") + ")"
}

// arguments names what a function has just been given, less a self that is also its caller's.
func (c *call) arguments(at vm.Instruction, callers []*call) (notes []string) {
	proto := at.Function.Proto
	for register, parameter := range proto.DbgLocals[:proto.NumParameters] {
		if parameter.Name == "self" {
			if c.self = at.Value(register); len(callers) > 0 && callers[len(callers)-1].self == c.self {
				continue
			}
		}
		notes = append(notes, parameter.Name+" = "+inspect.Brief(at.Value(register)))
	}
	return notes
}

// variables lists the variables in scope, innermost first, less the functions.
func variables(at vm.Instruction, members func(lua.LValue) []Variable) (shown []Variable) {
	for _, v := range at.Variables() {
		isHidden := slices.ContainsFunc(shown, func(inner Variable) bool { return inner.Name == v.Name })
		if isHidden || v.Value.Type() == lua.LTFunction || v.Name == "arg" && v.Value == lua.LNil {
			continue
		}
		shown = append(shown, Variable{v.Name, inspect.Brief(v.Value)})
		if v.Name == "self" && members != nil {
			shown = append(shown, members(v.Value)...)
		}
	}
	return shown
}
