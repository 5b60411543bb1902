//go:build linux

package proctest

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Patience bounds every wait. It is long so that a busy machine causes no failure.
const Patience = 2 * time.Minute

// Await waits until something is done.
func Await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// Process is a child that ends with the test. The last that it printed is shown if the test fails.
type Process struct {
	Stdin io.Writer

	t      *testing.T
	cmd    *exec.Cmd
	exited chan struct{}
}

// Start runs a program in an empty folder. That is its HOME, and env is the rest of its environment.
func Start(t *testing.T, env []string, program string, args ...string) *Process {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append([]string{"HOME=" + cmd.Dir}, env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	p := &Process{t: t, cmd: cmd, exited: make(chan struct{})}

	stdout, err := os.Create(filepath.Join(cmd.Dir, "stdout"))
	p.must(err)
	defer stdout.Close()
	stderr, err := os.Create(filepath.Join(cmd.Dir, "stderr"))
	p.must(err)
	defer stderr.Close()
	cmd.Stdout, cmd.Stderr = stdout, stderr
	p.Stdin, err = cmd.StdinPipe()
	p.must(err)
	p.must(cmd.Start())

	go func() {
		_ = cmd.Wait() // The outcome is kept in ProcessState.
		close(p.exited)
	}()
	t.Cleanup(func() {
		<-p.exited
		if t.Failed() {
			t.Logf("%s printed:\n%s%s", p, lastLines(p.Stdout()), lastLines(p.Stderr()))
		}
	})
	return p
}

func lastLines(text string) string {
	const count = 30
	lines := strings.SplitAfter(text, "\n")
	return strings.Join(lines[max(0, len(lines)-count):], "")
}

func (p *Process) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// String returns the command line.
func (p *Process) String() string { return p.cmd.String() }

// Stdout returns what the process has written to standard output so far.
func (p *Process) Stdout() string { return p.output("stdout") }

// Stderr is Stdout for standard error.
func (p *Process) Stderr() string { return p.output("stderr") }

func (p *Process) output(stream string) string {
	text, _ := os.ReadFile(filepath.Join(p.cmd.Dir, stream))
	return string(text)
}

// Exited reports whether the process has ended.
func (p *Process) Exited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// Await is the package's Await, but fails as soon as the process has ended.
func (p *Process) Await(what string, done func() bool) {
	p.t.Helper()
	Await(p.t, what, func() bool {
		exited := p.Exited() // Read first: what it did just before the end still counts.
		if done() {
			return true
		}
		if exited {
			p.t.Fatalf("waiting until %s: the process ended (%v)", what, p.cmd.ProcessState)
		}
		return false
	})
}

// Status waits for the end, and returns the exit status.
func (p *Process) Status() int {
	p.t.Helper()
	Await(p.t, p.String()+" exits", p.Exited)
	return p.cmd.ProcessState.ExitCode()
}

// Signal sends the process a signal.
func (p *Process) Signal(signal os.Signal) {
	p.t.Helper()
	p.must(p.cmd.Process.Signal(signal))
}

// Stop sends a signal, and waits for the end.
func (p *Process) Stop(signal os.Signal) {
	p.t.Helper()
	p.Signal(signal)
	p.Status()
}
