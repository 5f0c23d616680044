package vm

import lua "github.com/yuin/gopher-lua"

// Task is a call of a script that a Go function can pause, as a robot's action pauses its program.
// A Task is one pause and never changes: Continue returns the next.
//
// Nothing of a paused task is on Go's stack, so its coroutines can be copied and put back. For that,
// each pcall in progress has a coroutine of its own, where Protect would use a Go call.
type Task struct {
	*segment
	// Function and Line are where a script asked for the pause. Function is nil before the start.
	Function *lua.LFunction
	Line     int
	// arguments are for the start, and wanted is how many results the pausing function owes.
	arguments []lua.LValue
	wanted    int
}

// segment is the coroutine of a task's own function, or of one protected call.
type segment struct {
	thread *lua.LState
	outer  *segment
	// wanted is how many results the outer one expects of the protected call.
	wanted  int
	handler *lua.LFunction
}

// taskRun is the task that is running, and what it has asked for.
type taskRun struct {
	thread *lua.LState
	next   Task
	// protects is set when it has left a function and its arguments for a protected call.
	protects bool
	handler  *lua.LFunction
}

// NewTask makes a task that has yet to start. It empties the running Go function's stack.
func (m *Machine) NewTask(L *lua.LState, function *lua.LFunction, arguments ...lua.LValue) *Task {
	return &Task{segment: &segment{thread: m.NewCoroutine(L, function)}, arguments: arguments, wanted: lua.MultRet}
}

// Save and Restore make a task a heap.State. All that changes is in its coroutines.
func (t *Task) Save(_ any, hold func(any)) (saved any, bytes int) {
	for s := t.segment; s != nil; s = s.outer {
		if hold(s.thread); s.handler != nil {
			hold(s.handler)
		}
	}
	return nil, 0
}

// Restore has nothing to do.
func (t *Task) Restore(any) {}

// Failed reports whether the task has gone on from this pause, and ended in an error.
func (t *Task) Failed() bool { return t.thread.Dead }

// Frames returns the scripts' calls that are paused, innermost first.
func (t *Task) Frames() (frames []Frame) {
	for s := t.segment; s != nil && !t.Failed(); s = s.outer {
		for a := innermost(s.thread); a.exists(); a = a.caller() {
			if a.isScript() {
				source, line := a.position()
				frames = append(frames, Frame{a.function(), source, line, a.called(), a})
			}
		}
	}
	return frames
}

// IsTask reports whether a thread is part of the running task. No script may get hold of such a thread.
func (m *Machine) IsTask(L *lua.LState) bool { return m.task.thread == L }

// CanPause reports whether only Lua functions lie between a task and the running Go function.
func (m *Machine) CanPause(L *lua.LState) bool { return m.IsTask(L) && m.canYield(L) }

// Pause ends the present Continue. The running Go function returns its result, and gives Lua nothing.
func (m *Machine) Pause(L *lua.LState) int {
	m.task.next.wanted = innermost(L).frame.NRet
	for a := range m.calls() {
		if a.isScript() {
			m.task.next.Function = a.function()
			_, m.task.next.Line = a.position()
			break
		}
	}
	L.SetTop(0)
	return -1
}

// ProtectInTask is pcall where CanPause holds. The running Go function has a function and its
// arguments on its stack, and returns the result. A handler turns an error into the call's results.
func (m *Machine) ProtectInTask(L *lua.LState, handler *lua.LFunction) int {
	m.Charge(newStackCost)
	m.task.next.wanted, m.task.protects, m.task.handler = innermost(L).frame.NRet, true, handler
	return -1
}

// Continue runs a task up to its next pause, which is nil once its function has returned. It overwrites
// the running Go function's stack.
func (m *Machine) Continue(L *lua.LState, from *Task) (next *Task, failure *Failure) {
	defer func(outer taskRun) {
		if m.task = outer; next == nil { // however it ended, it cannot go on from there again
			from.thread.Dead = true
		}
	}(m.task)
	at, values, wanted := from.segment, from.arguments, from.wanted
	for {
		m.task = taskRun{thread: at.thread, next: Task{at, from.Function, from.Line, nil, lua.MultRet}}
		failure = m.resumeSegment(L, at, values, wanted)
		run := m.task
		switch values = valuesFrom(L, 2); {
		case failure != nil && (failure.Fatal || at.outer == nil):
			for s := at.outer; s != nil; s = s.outer {
				failure.abandoned = append(failure.abandoned, s.thread)
			}
			return nil, failure
		case failure != nil:
			failure.Release()
			at, values, wanted = at.outer, caughtBy(L, at.handler, failure.Value), at.wanted
		case at.thread.Dead && at.outer == nil:
			return nil, nil
		case at.thread.Dead:
			at, values, wanted = at.outer, append([]lua.LValue{lua.LTrue}, values...), at.wanted
		case run.protects:
			at = &segment{m.newCoroutine(L, values[0]), at, run.next.wanted, run.handler}
			values, wanted = values[1:], lua.MultRet
		default:
			return &run.next, nil
		}
	}
}

// resumeSegment gives a coroutine exactly as many values as it waits for, which gopher-lua would not.
func (m *Machine) resumeSegment(L *lua.LState, at *segment, values []lua.LValue, wanted int) *Failure {
	L.SetTop(0)
	L.Push(at.thread)
	for _, value := range values {
		L.Push(value)
	}
	if wanted != lua.MultRet {
		L.SetTop(1 + wanted)
	}
	var beneath []*lua.LState
	for s := at.outer; s != nil; s = s.outer {
		beneath = append(beneath, s.thread)
	}
	m.Used += resumeCost + int64(len(values)+len(beneath)) // any stop comes inside the task, where it has a line
	return m.resumeAbove(L, beneath)
}

func caughtBy(L *lua.LState, handler *lua.LFunction, thrown lua.LValue) []lua.LValue {
	if handler == nil {
		return []lua.LValue{lua.LFalse, thrown}
	}
	L.SetTop(0)
	L.Push(handler)
	L.Push(thrown)
	L.Call(1, lua.MultRet)
	return valuesFrom(L, 1)
}

func valuesFrom(L *lua.LState, first int) (values []lua.LValue) {
	for i := first; i <= L.GetTop(); i++ {
		values = append(values, L.Get(i))
	}
	return values
}
