package tbp

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// startGroup starts a command in a process group of its own, and returns what
// kills the group. Our own death, however sudden, kills it too.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	group := -cmd.Process.Pid
	cut := lifeline(group)
	return func() {
		_ = unix.Kill(group, unix.SIGKILL) // fails only if nobody is left
		_ = cmd.Process.Kill()             // in case it has moved to another group
		cut()
	}, nil
}

// lifeline has the kernel kill a process group when we die, since Pdeathsig does
// not reach a child's children. When one end of a pipe closes, the other can send
// any signal to any group; we hold both ends, so whichever goes first sets it off.
// It is a second line of defence, so a kernel that refuses is no error.
func lifeline(group int) (cut func()) {
	var ends [2]int
	if unix.Pipe2(ends[:], unix.O_CLOEXEC) != nil {
		return func() {}
	}
	for _, end := range ends {
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETOWN, group)
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETSIG, int(unix.SIGKILL))
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETFL, unix.O_ASYNC)
	}
	return func() {
		_ = unix.Close(ends[0])
		_ = unix.Close(ends[1])
	}
}
