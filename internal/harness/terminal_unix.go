//go:build unix

package harness

import "syscall"

// ownSession makes standard input the program's controlling terminal, so that Ctrl-C reaches it.
func ownSession() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Setctty: true}
}
