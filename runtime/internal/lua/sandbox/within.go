package sandbox

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// Within does work as a part of the present run, or under a fresh budget if there is none. Only
// then does it return the work's failure; in a run that is raised.
func (s *Sandbox) Within(work func(L *lua.LState)) error {
	if !s.clock.running {
		return s.Run(work)
	}
	work(s.machine.Running())
	return nil
}

// Noting does work whose failure notes "while " and the text of doing. Unlike Call, it sets no allowance.
func (s *Sandbox) Noting(doing fmt.Stringer, work func()) {
	outer := s.machine.Scope.Doing
	s.machine.Scope.Doing = doing
	work()
	s.machine.Scope.Doing = outer
}
