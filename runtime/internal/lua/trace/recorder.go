package trace

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

const (
	// MostInstructions is the usual length of the longest recording.
	MostInstructions = 2_000_000
	mostEntries      = 20_000
)

// Options says what to record. The zero value records lines and values, and folds loops tightly.
type Options struct {
	// Rounds is how many rounds at the start of a loop are always kept; 2 if it is 0. Beside those
	// the last is kept, and any that takes a new way through the loop.
	Rounds int
	// Instructions ends the recording; MostInstructions if it is 0.
	Instructions int
	// Variables keeps the variables at each line.
	Variables bool
	// Members, if set, lists what to show of `self` among the variables.
	Members func(self lua.LValue) []Variable
	// Changes, if set, says what has changed in the world since it was last called.
	Changes func() []string
	// Skip, if set, leaves out the lines of a source.
	Skip func(source string) bool
}

// Recorder makes one Trace.
type Recorder struct {
	options   Options
	functions library
	trace     Trace
	calls     []*call // in progress, outermost first
	moment    int
	stopped   bool
	// handedOver is set when built-in code may have run since the last instruction.
	handedOver bool
}

// call is a call in progress.
type call struct {
	function *lua.LFunction
	self     lua.LValue // nil unless it is a method
	*code
	stackDepth, depth int
	lastPc, lastOp    int

	mark   *compile.Mark // that is running, or nil
	entry  *Entry        // the latest
	probed []probed
	loops  []*loop
}

// Start records all that a sandbox runs from now on. One sandbox has one recorder at a time.
func Start(s *sandbox.Sandbox, options Options) *Recorder {
	options.Rounds, options.Instructions = cmp.Or(options.Rounds, 2), cmp.Or(options.Instructions, MostInstructions)
	r := &Recorder{options: options, functions: newLibrary(s), handedOver: true}
	s.Watch(r.before)
	return r
}

// Stop ends the recording. failed says that the scripts stopped with an error.
func (r *Recorder) Stop(failed bool) Trace {
	if r.stopped {
		return r.trace
	}
	r.stopped = true
	r.functions.sandbox.Watch(nil)
	var running *Entry
	for _, c := range slices.Backward(r.calls) {
		if running = c.running(); running != nil {
			running.Failed = failed
			break
		}
	}
	r.noteChanges(running)
	r.leave(0)
	return r.trace
}

// running returns the entry that is waiting for built-in code, if this call has one.
func (c *call) running() *Entry {
	if c.lastOp == lua.OP_RETURN {
		return nil
	}
	return c.entry
}

func (c *call) over() bool { return c.lastOp == lua.OP_RETURN || c.lastOp == lua.OP_TAILCALL }

func (r *Recorder) before(at vm.Instruction) {
	if r.options.Instructions--; r.options.Instructions < 0 || len(r.trace.Entries) >= mostEntries {
		r.trace.Cut = true
		r.Stop(false)
		return
	}
	code := r.codeOf(at.Function)
	if code == nil {
		r.handedOver = true
		return
	}
	if r.handedOver {
		var running *Entry
		for i := len(r.calls) - 1; i >= 0 && running == nil; i-- {
			running = r.calls[i].running()
		}
		r.noteChanges(running)
	}
	c := r.callOf(at, code)
	if c.mark != nil && (at.Pc <= c.mark.Start || at.Pc >= c.mark.End) {
		r.finish(c, at)
	}
	marks := code.starting[at.Pc]
	for i, mark := range marks {
		// Two loops may begin at one instruction. A jump from within the inner one is a round of that only.
		if !slices.ContainsFunc(marks[i+1:], func(inner *compile.Mark) bool { return at.Pc <= c.lastPc && c.lastPc < inner.LoopEnd }) {
			if r.begin(c, mark, at); mark.Start == mark.End {
				r.finish(c, at)
			}
		}
	}
	c.probe(at, at.Pc)
	c.lastPc, c.lastOp = at.Pc, at.Opcode
	r.handedOver = at.Opcode == lua.OP_CALL || at.Opcode == lua.OP_TFORLOOP || c.over()
}

func (r *Recorder) codeOf(function *lua.LFunction) *code {
	if r.options.Skip != nil && r.options.Skip(function.Proto.SourceName) {
		return nil
	}
	return r.functions.of(function.Proto)
}

// callOf returns the call that an instruction belongs to, and notes the calls that have ended or begun.
func (r *Recorder) callOf(at vm.Instruction, code *code) *call {
	depth := 0
	for len(r.calls) > 0 {
		top := r.calls[len(r.calls)-1]
		if top.stackDepth == at.Depth && top.function == at.Function && !top.over() {
			return top
		}
		if top.lastOp == lua.OP_TAILCALL && top.stackDepth <= at.Depth && at.Pc == 0 {
			depth = max(depth, top.depth+1)
		}
		if top.stackDepth < at.Depth && top.lastOp != lua.OP_RETURN {
			depth = max(depth, top.depth+1)
			break
		}
		r.leave(len(r.calls) - 1)
	}
	c := &call{function: at.Function, code: code, stackDepth: at.Depth, depth: depth, lastPc: -1}
	if at.Pc > 0 {
		r.resume(c, at)
	} else if line := at.Function.Proto.LineDefined; line > 0 {
		r.add(c, at, &Entry{Kind: Call, Line: line, Notes: c.arguments(at, r.calls)})
	}
	r.calls = append(r.calls, c)
	return c
}

// resume picks up a call that began before the recording, or that a coroutine has left waiting.
func (r *Recorder) resume(c *call, at vm.Instruction) {
	const deepest = 20
	c.depth = 0
	for _, caller := range at.Callers() {
		if r.codeOf(caller) != nil {
			c.depth = min(c.depth+1, deepest)
		}
	}
	for _, mark := range c.marks {
		if mark.Start < at.Pc && (at.Pc < mark.End || at.Pc == mark.End && len(mark.Probes) > 0) {
			r.begin(c, mark, at)
			c.entry.Notes = []string{"goes on"}
		}
	}
}

// leave ends the calls from an index on.
func (r *Recorder) leave(from int) {
	for _, c := range r.calls[from:] {
		if c.mark != nil && c.lastOp == lua.OP_RETURN {
			c.entry.Notes = append(c.entry.Notes, c.notes()...)
		}
	}
	r.calls = r.calls[:from]
}

func (r *Recorder) add(c *call, at vm.Instruction, entry *Entry) {
	entry.Source, entry.Depth, entry.Moment = c.source, c.depth, r.moment
	if r.options.Variables {
		entry.Variables = variables(at, r.options.Members)
	}
	c.entry, r.trace.Entries = entry, append(r.trace.Entries, entry)
}

func (r *Recorder) begin(c *call, mark *compile.Mark, at vm.Instruction) {
	c.mark, c.probed = mark, c.probed[:0]
	line := mark.Node.Line
	if mark.Kind == compile.Condition && mark.Node.Is(syntax.Repeat) {
		line = mark.Node.Left.Line
	}
	c.leaveLoops(mark)
	// A for loop's head and its first round are one line.
	if mark.Kind == compile.For && c.entry != nil && c.entry.path.node == mark.Node && c.loopOf(mark) == nil {
		return
	}
	r.add(c, at, &Entry{Line: line, path: path{node: mark.Node}})
}

// finish notes what came of the running mark, as control passes to an instruction beyond it.
func (r *Recorder) finish(c *call, at vm.Instruction) {
	mark, entry := c.mark, c.entry
	held := at.Pc == mark.End && !slices.Contains(mark.WhenFalse, c.lastPc)
	if mark.Kind == compile.For {
		held = at.Pc <= mark.Start
	}
	if held || mark.Kind != compile.For {
		c.probe(at, compile.AtEnd)
	}
	switch {
	case mark.Kind == compile.For && !held:
		entry.Notes = append(entry.Notes, "the loop is over")
	case mark.Kind == compile.Condition, mark.Kind == compile.While && mark.Node.Is(syntax.While):
		entry.Notes = append(entry.Notes, c.outcome(held))
	default:
		entry.Notes = append(entry.Notes, c.notes()...)
	}
	entry.path.held, c.mark = held || mark.Kind == compile.Statement, nil
	if held && (mark.Kind == compile.For || mark.Kind == compile.While) {
		r.beginRound(c, mark)
	}
}

// noteChanges gives what has changed in the world to the line that was running, or to built-in code.
func (r *Recorder) noteChanges(running *Entry) {
	if r.options.Changes == nil {
		return
	}
	changes := r.options.Changes()
	if len(changes) == 0 {
		return
	}
	if running == nil {
		running = &Entry{Kind: Builtin, Moment: r.moment}
		r.trace.Entries = append(r.trace.Entries, running)
	}
	running.Changes = append(running.Changes, changes...)
	r.moment++
}
