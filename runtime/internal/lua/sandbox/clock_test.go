package sandbox

import (
	"runtime"
	"strings"
	"testing"
	"weak"

	lua "github.com/yuin/gopher-lua"
)

func TestSlowInstructionsMeetATimeLimit(t *testing.T) {
	s := New(Config{Limits: Limits{Instructions: 1000}})
	err := s.Run(func(L *lua.LState) {
		for range 1000 { // as if each instruction took a whole tick
			s.clock.flags.fired.Store(true)
			s.machine.Alert.Store(true)
			s.Charge(L, 1)
		}
	})
	if err == nil || !strings.Contains(err.Error(), "time limit") || s.Used() != leastTicks+1 {
		t.Errorf("after %d instructions: %v", s.Used(), err)
	}
}

func TestStoppedTimerKeepsNoSandboxAlive(t *testing.T) {
	s := New(Config{Limits: DefaultLimits})
	if err := s.Run(func(*lua.LState) {}); err != nil {
		t.Fatal(err)
	}
	timer, machine := s.clock.timer, weak.Make(s.machine)
	runtime.GC()
	if machine.Value() != nil {
		t.Error("the machine outlived its sandbox")
	}
	runtime.KeepAlive(timer)
}
