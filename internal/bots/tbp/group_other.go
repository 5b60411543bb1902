//go:build unix && !linux

package tbp

import "syscall"

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// killOnExit does nothing on this system. If this program is killed, the bot only sees its input end.
func killOnExit(int) (closePipe func()) { return func() {} }
