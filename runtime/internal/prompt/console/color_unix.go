//go:build unix

package console

import "os"

// EnableColor makes a terminal obey colour codes, and reports whether it will. Only Windows must be asked.
func EnableColor(*os.File) bool { return true }
