package sandbox

import (
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestSlowInstructionsMeetATimeLimit(t *testing.T) {
	s := New(Config{Limits: Limits{Instructions: 1000}})
	err := s.Run(func(L *lua.LState) {
		for range 1000 { // as if each instruction took a whole tick
			s.clock.rang.Store(true)
			s.machine.Alert.Store(true)
			s.Charge(L, 1)
		}
	})
	if err == nil || !strings.Contains(err.Error(), "time limit") || s.Used() != leastTicks+1 {
		t.Errorf("after %d instructions: %v", s.Used(), err)
	}
}
