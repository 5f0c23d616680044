package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/words"
)

const (
	statusDone = iota
	statusFailed
	statusUsage
	statusStopped
)

// errReported fails a command that has already said why.
var errReported = errors.New("already reported")

// usageError is a mistake in the command line.
type usageError struct{ error }

func usageErrorf(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// exitStatus reports a command's error and returns the status that goes with it.
func (a *app) exitStatus(command *cobra.Command, err error) int {
	if err == nil {
		return statusDone
	}
	if errors.Is(err, errReported) {
		return statusFailed
	}
	if d, ok := errors.AsType[*diagnose.Diagnostic](err); ok {
		printDiagnostic(d)
		if d.Severity == diagnose.Stopped {
			return statusStopped
		}
		return statusFailed
	}
	fmt.Fprintln(os.Stderr, "terrarium:", words.Printable(err.Error()))
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage || !a.started {
		fmt.Fprintf(os.Stderr, "See: %s --help\n", command.CommandPath())
		return statusUsage
	}
	return statusFailed
}
