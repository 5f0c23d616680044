package cli

import (
	"fmt"
	"os"

	"terrarium/runtime/internal/live/why"
	"terrarium/runtime/internal/lua/trace"
	"terrarium/runtime/internal/scripts/engine"
)

// startTrace records a run. It leaves out the loading of the scripts folder and of Terrarium's own Lua.
func startTrace(scripts *engine.Engine) (print func(failed bool)) {
	const rounds, mostRows = 10, 1000
	skip := func(source string) bool { return why.IsStandard(source) || scripts.Definitions.Loading() }
	recorder := trace.Start(scripts.Sandbox, trace.Options{Rounds: rounds, Skip: skip})
	return func(failed bool) {
		if recorded := recorder.Stop(failed); len(recorded.Entries) > 0 {
			fmt.Fprintln(os.Stderr, recorded.Text(mostRows))
		}
	}
}
