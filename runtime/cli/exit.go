package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
)

const (
	statusDone = iota
	statusFailed
	statusUsage
	statusStopped
)

// exitStatus reports a command's error and returns the status that goes with it.
func (a *app) exitStatus(command *cobra.Command, err error) int {
	if err == nil {
		return statusDone
	}
	if errors.Is(err, worlds.ErrReported) {
		return statusFailed
	}
	if d, ok := errors.AsType[*diagnose.Diagnostic](err); ok {
		worlds.PrintDiagnostic(d)
		if d.Severity == diagnose.Stopped {
			return statusStopped
		}
		return statusFailed
	}
	fmt.Fprintln(os.Stderr, "terrarium:", words.Printable(err.Error()))
	if _, wrongUsage := errors.AsType[worlds.UsageError](err); wrongUsage || !a.started {
		fmt.Fprintf(os.Stderr, "See: %s --help\n", command.CommandPath())
		return statusUsage
	}
	return statusFailed
}
