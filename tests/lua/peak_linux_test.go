package lua_test

import (
	"syscall"
	"testing"

	"terrarium/internal/harness"
)

func TestProcessStaysNearTheMemoryLimit(t *testing.T) {
	for _, source := range []string{
		"local t = {} while true do t = { t, x = 1 } end",
		"local s = 'x' while true do s = s .. s end",
		"local t = {} for i = 1, 1e9 do t[-i] = i end",
	} {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			desk := harness.NewDesk(t)
			desk.Write("main.lua", source)
			command := desk.Command("run", "--max-memory", "128", "main.lua")
			output, _ := command.CombinedOutput()
			peakMiB := command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10
			if command.ProcessState.ExitCode() != 3 || peakMiB >= 400 {
				t.Errorf("%v at %d MiB\n%s", command.ProcessState, peakMiB, output)
			}
		})
	}
}
