package harness

import "syscall"

func ownSession() *syscall.SysProcAttr { return nil }
