package core

import lua "github.com/yuin/gopher-lua"

// Tasks is a Host that can pause a call of a script, and go on with it later. A task is one such
// pause. It never changes, and it rewinds with any State that holds it.
type Tasks interface {
	// NewTask makes a task that will call function(argument). Like Continue, it overwrites the stack.
	NewTask(L *lua.LState, function *lua.LFunction, argument lua.LValue) (task any)
	// Continue runs a task up to its next pause, which is nil once its function has returned. It
	// raises the task's failure, with the advice if that is a stop for never pausing.
	Continue(L *lua.LState, task any, advice string) (next any)
	// CanPause reports whether the running Go function may return Pause's result.
	CanPause(L *lua.LState) bool
	Pause(L *lua.LState) int
}
