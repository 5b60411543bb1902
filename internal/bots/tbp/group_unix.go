//go:build unix

package tbp

import (
	"os"
	"os/exec"
	"syscall"
)

// group is a process and every process that it starts. A signal to it fails only if all have ended.
type group struct {
	leader    *os.Process
	closePipe func()
}

func startGroup(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = groupAttributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &group{cmd.Process, killOnExit(cmd.Process.Pid)}, nil
}

func (g *group) suspend() { _ = syscall.Kill(-g.leader.Pid, syscall.SIGSTOP) }

func (g *group) resume() { _ = syscall.Kill(-g.leader.Pid, syscall.SIGCONT) }

func (g *group) kill() {
	_ = syscall.Kill(-g.leader.Pid, syscall.SIGKILL)
	_ = g.leader.Kill() // in case it has moved to another group
	g.closePipe()
}
