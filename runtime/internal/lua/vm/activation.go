package vm

import lua "github.com/yuin/gopher-lua"

// activation is one call in progress.
type activation struct {
	stack *lua.LState
	frame *frameMirror
	level int // as LState.GetStack counts
}

func innermost(L *lua.LState) activation {
	return activation{stack: L, frame: mirrorThread(L).currentFrame}
}

func (a activation) exists() bool { return a.frame != nil }

func (a activation) caller() activation {
	return activation{a.stack, a.frame.Parent, a.level + 1 + a.tailCalls()}
}

func (a activation) function() *lua.LFunction { return a.frame.Fn }

// pc is the index of the instruction being run.
func (a activation) pc() int { return max(0, a.frame.Pc-1) }

// base is how many registers of the stack lie below this call's own.
func (a activation) base() int { return a.frame.LocalBase }

func (a activation) arguments() int { return a.frame.NArgs }

func (a activation) tailCalls() int { return a.frame.TailCall }

// depth returns the number of calls in progress on a stack.
func depth(L *lua.LState) int {
	if a := innermost(L); a.exists() {
		return a.frame.Idx + 1
	}
	return 0
}
