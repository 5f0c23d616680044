package vm

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// ThreadCopy is a coroutine that is suspended or dead.
type ThreadCopy struct {
	// Registers holds the variables of all its calls. An unused one may be nil.
	Registers []lua.LValue

	frames        []frameMirror
	open          []*upvalueMirror // the variables on its stack that closures share
	top           int
	started, dead bool
	panic         func(*lua.LState)
}

// IsActive reports whether a thread is running, or waits for one that it resumed. Part of it is
// then on Go's own stack, and it cannot be copied.
func IsActive(thread *lua.LState) bool { return slices.Contains(Of(thread).threads, thread) }

// CopyThread copies a coroutine that is not active.
func CopyThread(L *lua.LState) *ThreadCopy {
	thread := mirrorThread(L)
	c := &ThreadCopy{dead: L.Dead, panic: L.Panic}
	if c.dead {
		return c
	}
	c.top, c.started = thread.reg.top, thread.currentFrame != nil
	stack := (*framesMirror)(thread.stack.frames)
	for i := range int(stack.segIdx)*lua.FramesPerSegment + int(stack.segSp) {
		c.frames = append(c.frames, *stack.at(i))
		c.frames[i].Parent = nil
	}
	for variable := thread.uvcache; variable != nil; variable = variable.next {
		c.open = append(c.open, variable)
	}
	c.Registers = slices.Clone(thread.reg.array[:c.top])
	return c
}

// Functions returns those that the coroutine is in the middle of, outermost first.
func (c *ThreadCopy) Functions() (functions []*lua.LFunction) {
	for _, frame := range c.frames {
		functions = append(functions, frame.Fn)
	}
	return functions
}

// Equal reports whether two copies are of the same moment.
func (c *ThreadCopy) Equal(other *ThreadCopy) bool {
	return c.dead == other.dead && c.started == other.started && slices.Equal(c.frames, other.frames) &&
		slices.Equal(c.open, other.open) && slices.EqualFunc(c.Registers, other.Registers, Same)
}

// Restore puts a coroutine back where the copy has it, even if it has ended since. Restore the
// upvalues first, since it takes those that were on its stack back onto it.
func (c *ThreadCopy) Restore(L *lua.LState) {
	thread := mirrorThread(L)
	if L.Dead, L.Panic = c.dead, c.panic; c.dead {
		return
	}
	clear(thread.reg.array) // which never shrinks
	copy(thread.reg.array, c.Registers)
	thread.reg.top = c.top

	stack := (*framesMirror)(thread.stack.frames)
	last := len(c.frames) - 1
	stack.segIdx, stack.segSp = uint16(last/lua.FramesPerSegment), uint8(last%lua.FramesPerSegment+1)
	thread.currentFrame = nil
	for i, frame := range c.frames {
		if segment := &stack.segments[i/lua.FramesPerSegment]; *segment == nil {
			*segment = new([lua.FramesPerSegment]frameMirror)
		}
		frame.Parent = thread.currentFrame
		*stack.at(i), thread.currentFrame = frame, stack.at(i)
	}
	if !c.started {
		thread.currentFrame = nil
	}

	thread.uvcache = nil
	for _, variable := range slices.Backward(c.open) {
		variable.next, variable.closed, thread.uvcache = thread.uvcache, false, variable
	}
}

// RestoreUpvalue gives a closure's variable a value, and takes it off any coroutine's stack.
func RestoreUpvalue(variable *lua.Upvalue, value lua.LValue) {
	mirrorUpvalue(variable).value, mirrorUpvalue(variable).closed = value, true
}
