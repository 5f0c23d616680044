package console

import (
	"os"

	"golang.org/x/sys/windows"
)

const escapeCodes = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING

// EnableColor makes a terminal obey colour codes, and reports whether it will. The classic console
// prints them as text until it is asked not to.
func EnableColor(terminal *os.File) bool {
	handle := windows.Handle(terminal.Fd())
	var mode uint32
	return windows.GetConsoleMode(handle, &mode) == nil && windows.SetConsoleMode(handle, mode|escapeCodes) == nil
}
