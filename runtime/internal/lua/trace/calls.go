package trace

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/lua/vm"
)

const (
	// MostCalls is how many calls a recording keeps whole. From there on it keeps only the last call
	// that each function makes, which in a search is the way to its answer.
	MostCalls            = 20_000
	mostCallInstructions = 10 * MostInstructions
)

// Calls is a recording of who called whom, without the lines.
type Calls struct {
	Kept  []Invocation // in the order in which they began
	Total int          // with those that were left out
	// Cut is set if the scripts went on for longer than was recorded.
	Cut bool
}

// Invocation is one call of a script's function.
type Invocation struct {
	// Parent is the index of the call that made it, or -1.
	Parent    int
	Name      string
	Place     Place
	Arguments []Variable
	Outcome   Outcome
	Result    string
	// LeftOut counts the calls within it that were not kept.
	LeftOut int
}

// Outcome is how a call ended.
type Outcome int

const (
	// Unknown is a call that yielded, raised an error that was caught, or outlasted the recording.
	Unknown Outcome = iota
	// Nothing is a call whose first result is nil or false, or that has none.
	Nothing
	// Something is a call with any other result.
	Something
	// Failed is a call that was in progress when the scripts stopped with an error.
	Failed
)

// CallRecorder makes one Calls.
type CallRecorder struct {
	functions library
	skip      func(source string) bool
	names     map[*lua.FunctionProto]string
	calls     Calls
	open      []*openCall // outermost first
	left      int         // instructions
}

// openCall is a call in progress, or one that a tail call has taken the place of.
type openCall struct {
	index, stackDepth int
	function          *lua.LFunction
	lastOp            int
	callee            lua.LValue // of its tail call
	// wanted is the register for the result of the call that it is making, or -1.
	wanted int
	// The index of the latest call that it has made, and the Total before that.
	child, totalBefore int
}

// StartCalls records the calls that a sandbox makes from now on, less those of the skipped sources.
func StartCalls(s *sandbox.Sandbox, skip func(source string) bool) *CallRecorder {
	r := &CallRecorder{functions: newLibrary(s), skip: skip, names: map[*lua.FunctionProto]string{}, left: mostCallInstructions}
	s.Watch(r.before)
	return r
}

// Stop ends the recording. failed says that the scripts stopped with an error. result, unless it is
// nil, is what the outermost call returned.
func (r *CallRecorder) Stop(failed bool, result lua.LValue) Calls {
	r.functions.sandbox.Watch(nil)
	if r.calls.Cut {
		r.open = r.open[:min(1, len(r.open))]
	}
	for _, c := range r.open {
		if kept := &r.calls.Kept[c.index]; failed && kept.Outcome == Unknown {
			kept.Outcome = Failed
		} else if c.stackDepth == r.open[0].stackDepth && kept.Outcome == Unknown && result != nil {
			kept.returns(result)
		}
	}
	return r.calls
}

func (i *Invocation) returns(values ...lua.LValue) {
	if len(values) == 0 {
		values = []lua.LValue{lua.LNil}
	}
	if i.Outcome = Nothing; lua.LVAsBool(values[0]) {
		i.Outcome = Something
	}
	var shown []string
	for _, value := range values {
		shown = append(shown, inspect.Numbers(value))
	}
	i.Result = strings.Join(shown, ", ")
}

func (r *CallRecorder) before(at vm.Instruction) {
	if r.left--; r.left < 0 || len(r.calls.Kept) >= 2*MostCalls {
		r.calls.Cut = true
		r.functions.sandbox.Watch(nil)
		return
	}
	c := r.running(at)
	if c == nil {
		return
	}
	switch c.lastOp = at.Opcode; at.Opcode {
	case lua.OP_CALL:
		c.wanted = at.ResultRegister()
	case lua.OP_TAILCALL:
		c.callee = at.Callee()
	case lua.OP_RETURN:
		const mostResults = 3
		results := at.Results(mostResults)
		// A function that ends in a tail call returns what that does.
		for i := len(r.open) - 1; i >= 0 && r.open[i].stackDepth == c.stackDepth; i-- {
			r.calls.Kept[r.open[i].index].returns(results...)
		}
	}
}

// running returns the call that an instruction belongs to, and notes the calls that have ended or begun.
func (r *CallRecorder) running(at vm.Instruction) *openCall {
	var ended []*openCall
	for len(r.open) > 0 {
		top := r.open[len(r.open)-1]
		isOver := top.lastOp == lua.OP_RETURN || top.lastOp == lua.OP_TAILCALL
		if top.stackDepth == at.Depth && top.function == at.Function && !isOver {
			r.noteTailResults(ended, top, at)
			return top
		}
		isTailCall := top.lastOp == lua.OP_TAILCALL && top.stackDepth == at.Depth && top.callee == at.Function
		if isTailCall || top.stackDepth < at.Depth && top.lastOp != lua.OP_RETURN {
			break
		}
		if r.open = r.open[:len(r.open)-1]; top.lastOp == lua.OP_TAILCALL {
			ended = append(ended, top)
		}
	}
	proto := at.Function.Proto
	if r.skip(proto.SourceName) || proto.LineDefined == 0 || r.functions.of(proto) == nil {
		return nil
	}
	return r.begin(at)
}

// noteTailResults reads what a tail call of built-in code returned, from the caller that has it now.
func (r *CallRecorder) noteTailResults(ended []*openCall, caller *openCall, at vm.Instruction) {
	for _, c := range ended {
		kept := &r.calls.Kept[c.index]
		if kept.Outcome == Unknown && c.stackDepth == caller.stackDepth+1 && caller.lastOp == lua.OP_CALL && caller.wanted >= 0 {
			kept.returns(at.Value(caller.wanted))
		}
	}
}

func (r *CallRecorder) begin(at vm.Instruction) *openCall {
	proto := at.Function.Proto
	call := Invocation{Parent: -1, Name: r.nameOf(proto), Place: Place{proto.SourceName, proto.LineDefined}}
	for register, parameter := range proto.DbgLocals[:proto.NumParameters] {
		call.Arguments = append(call.Arguments, Variable{parameter.Name, r.show(at.Value(register))})
	}
	if len(r.open) > 0 {
		parent := r.open[len(r.open)-1]
		if call.Parent, parent.callee = parent.index, nil; parent.child >= MostCalls {
			r.calls.Kept = slices.Delete(r.calls.Kept, parent.child, len(r.calls.Kept))
			r.calls.Kept[parent.index].LeftOut += r.calls.Total - parent.totalBefore
		}
		parent.child, parent.totalBefore = len(r.calls.Kept), r.calls.Total
	}
	c := &openCall{index: len(r.calls.Kept), stackDepth: at.Depth, function: at.Function}
	r.calls.Kept, r.open = append(r.calls.Kept, call), append(r.open, c)
	r.calls.Total++
	return c
}

func (r *CallRecorder) show(value lua.LValue) string {
	if f, ok := value.(*lua.LFunction); ok && !f.IsG && f.Proto.LineDefined > 0 && r.functions.of(f.Proto) != nil {
		return r.nameOf(f.Proto)
	}
	return inspect.Numbers(value)
}

// Unnamed begins the Name of a function that has none.
const Unnamed = "function:"

var functionName = lazy.Regexp(`\bfunction\s+([\w.:]+)|([\w.]+|\["[^"]*"\])\s*=\s*function\b`)

// nameOf is the name that a function is given on the line where it begins, or else that line,
// as "function:12".
func (r *CallRecorder) nameOf(proto *lua.FunctionProto) string {
	if r.names[proto] == "" {
		lines := Lines(r.functions.of(proto).source)
		r.names[proto] = fmt.Sprint(Unnamed, proto.LineDefined)
		if found := functionName().FindAllStringSubmatch(lines[min(proto.LineDefined, len(lines))-1], 2); len(found) == 1 {
			r.names[proto] = found[0][1] + found[0][2]
		}
	}
	return r.names[proto]
}
