//go:build unix && !linux

package tbp

import (
	"os/exec"
	"syscall"
)

// startGroup starts a command in a process group of its own, and returns what
// kills the group. If we are killed, the bot learns of it only by the end of its input.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // fails only if nobody is left
		_ = cmd.Process.Kill()                              // in case it has moved to another group
	}, nil
}
