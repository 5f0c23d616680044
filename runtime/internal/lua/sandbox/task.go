package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/diagnose/explain"
	"terrarium/runtime/internal/lua/vm"
)

// The methods in this file are the bindings' Tasks. A task is a *vm.Task, which they cannot name.

// NewTask is the machine's NewTask.
func (s *Sandbox) NewTask(L *lua.LState, function *lua.LFunction, argument lua.LValue) (task any) {
	return s.machine.NewTask(L, function, argument)
}

// Continue runs a task up to its next pause, and raises its failure. If it spends most of an
// allowance without pausing, the stop gives the advice.
func (s *Sandbox) Continue(L *lua.LState, task any, advice string) (next any) {
	before := s.machine.Used
	paused, failure := s.machine.Continue(L, task.(*vm.Task))
	if failure != nil {
		if stop, ok := failure.Cause.(*explain.Stop); ok && stop.Cause == cause.TooMuchWork && s.machine.Used-before > failure.Scope.Granted/2 {
			stop.Note = advice
		}
		s.machine.Throw(failure)
	}
	if paused == nil {
		return nil
	}
	return paused
}

// CanPause is the machine's CanPause.
func (s *Sandbox) CanPause(L *lua.LState) bool { return s.machine.CanPause(L) }

// Pause is the machine's Pause.
func (s *Sandbox) Pause(L *lua.LState) int { return s.machine.Pause(L) }
