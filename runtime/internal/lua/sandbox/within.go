package sandbox

import lua "github.com/yuin/gopher-lua"

// Within does work as a part of the present run, or under a fresh budget if there is none. Only
// then does it return the work's failure; in a run that is raised.
func (s *Sandbox) Within(work func(L *lua.LState)) error {
	if !s.clock.running {
		return s.Run(work)
	}
	work(s.machine.Running())
	return nil
}
