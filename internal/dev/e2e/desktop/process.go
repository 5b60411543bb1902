//go:build linux

package desktop

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// stopTimeout is how long a process has to exit after SIGTERM before it is killed.
const stopTimeout = 3 * time.Second

// Process is a program running on a desktop.
type Process struct {
	desktop *Desktop // Nil unless it runs on an X server.
	cmd     *exec.Cmd
	log     logBuffer
	done    chan struct{} // Closed once it has exited and its log is complete.
}

// Launch starts a command on the desktop and captures its standard error.
// The command's Env holds only additions to the desktop's own environment.
func (d *Desktop) Launch(cmd *exec.Cmd) (*Process, error) {
	p, err := startProcess(cmd, d.env)
	if err != nil {
		return nil, err
	}
	p.desktop, d.processes = d, append(d.processes, p)
	return p, nil
}

// startProcess starts a command with env before its own Env. The caller must stop it.
func startProcess(cmd *exec.Cmd, env []string) (*Process, error) {
	p := &Process{cmd: cmd, done: make(chan struct{})}
	cmd.Env = slices.Concat(env, cmd.Env)
	cmd.Stderr = &p.log
	cmd.WaitDelay = stopTimeout
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	// A test that panics or times out never calls Close, and must leave nothing behind.
	cmd.SysProcAttr.Pdeathsig = syscall.SIGTERM
	// Tests suspend their processes, and the kernel hangs up on a whole orphaned group that has a suspended member.
	cmd.SysProcAttr.Setpgid = true

	started := make(chan error)
	go p.supervise(started)
	if err := <-started; err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Process) supervise(started chan<- error) {
	// Pdeathsig fires when the parent thread ends, so that thread must outlive the child.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(p.done)

	err := p.cmd.Start()
	started <- err
	if err == nil {
		_ = p.cmd.Wait() // The outcome is kept in ProcessState.
		p.log.finish()
	}
}

// PID returns the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Signal sends the process a signal.
func (p *Process) Signal(signal os.Signal) error { return p.cmd.Process.Signal(signal) }

// Running reports whether the process has yet to exit.
func (p *Process) Running() bool {
	select {
	case <-p.done:
		return false
	default:
		return true
	}
}

// Wait waits for the process to exit and returns its status. Death by a signal is an error.
func (p *Process) Wait() (int, error) {
	if err := p.WaitFor("the exit", func() (bool, error) { return !p.Running(), nil }); err != nil {
		return -1, err
	}
	if state := p.cmd.ProcessState; !state.Exited() {
		return -1, p.withLog(errors.New(state.String()))
	}
	return p.cmd.ProcessState.ExitCode(), nil
}

// Log returns all that the process has written to standard error so far.
func (p *Process) Log() string { return p.log.String() }

// WaitLog waits for a line of standard error that matches, and returns the match
// and its groups. That line and those before it are not offered again, so a
// series of calls checks the order of events.
func (p *Process) WaitLog(pattern *regexp.Regexp) (groups []string, err error) {
	err = p.WaitFor(fmt.Sprintf("a line matching %#q", pattern), func() (bool, error) {
		groups = p.log.consume(pattern)
		return groups != nil, nil
	})
	return groups, err
}

// WaitFor is the package's WaitFor, but fails as soon as the process has exited,
// and quotes the end of its log.
func (p *Process) WaitFor(what string, cond func() (bool, error)) error {
	return p.withLog(WaitFor(what, func() (bool, error) {
		running := p.Running() // Read first: what it did just before exiting still counts.
		ok, err := cond()
		if !ok && !running {
			return false, fmt.Errorf("the process ended (%v)", p.cmd.ProcessState)
		}
		return ok, err
	}))
}

// withLog adds the process's name and the end of its log to an error. It returns nil for nil.
func (p *Process) withLog(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w\n%s", filepath.Base(p.cmd.Path), err, p.log.excerpt())
}

// stop sends SIGTERM, then SIGKILL if that is not enough. A signal fails only if the process has already
// ended.
func (p *Process) stop() {
	_ = p.Signal(syscall.SIGTERM)
	_ = p.Signal(syscall.SIGCONT) // In case it was left suspended.
	select {
	case <-p.done:
	case <-time.After(stopTimeout):
		_ = p.Signal(syscall.SIGKILL)
		<-p.done
	}
}
