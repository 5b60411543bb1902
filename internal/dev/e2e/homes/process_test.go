//go:build linux

package homes

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minofall/internal/dev/sealed"
)

//nolint:gochecknoglobals // flags must exist before the tests start
var (
	gameBinary = flag.String("game", "", "the game's binary")
	daemons    = flag.String("daemons", "", "the folder in which Debian's miniupnpd and coturn are unpacked")
)

// patience bounds every wait. It is long so that a busy machine causes no failure.
const patience = 2 * time.Minute

// enter is [sealed.Enter], except that a system without namespaces fails: these tests were asked for by name.
func enter(t *testing.T) bool {
	t.Helper()
	if *gameBinary == "" || *daemons == "" {
		t.Skip("run by make test-homes")
	}
	t.Cleanup(func() {
		if t.Skipped() {
			t.Fail()
		}
	})
	return sealed.Enter(t)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// process is a child that ends with the test. What it printed is shown if the test fails.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	stdin  *os.File
	exited chan struct{}
}

func start(t *testing.T, on sealed.Host, program string, args ...string) *process {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"HOME=" + cmd.Dir}
	stdout, err := os.Create(filepath.Join(cmd.Dir, "stdout"))
	must(t, err)
	defer stdout.Close()
	stderr, err := os.Create(filepath.Join(cmd.Dir, "stderr"))
	must(t, err)
	defer stderr.Close()
	read, write, err := os.Pipe()
	must(t, err)
	defer read.Close()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = read, stdout, stderr
	on.Do(func() { must(t, cmd.Start()) })

	p := &process{t: t, cmd: cmd, stdin: write, exited: make(chan struct{})}
	go func() {
		_, _ = cmd.Wait(), write.Close() // the outcome is kept in ProcessState
		close(p.exited)
	}()
	t.Cleanup(func() {
		<-p.exited
		if t.Failed() {
			t.Logf("%s printed:\n%s%s", cmd, p.lastLines("stdout"), p.lastLines("stderr"))
		}
	})
	return p
}

func (p *process) lastLines(stream string) string {
	const count = 12
	lines := strings.SplitAfter(p.output(stream), "\n")
	return strings.Join(lines[max(0, len(lines)-count):], "")
}

func (p *process) output(stream string) string {
	text, _ := os.ReadFile(filepath.Join(p.cmd.Dir, stream))
	return string(text)
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// await waits for a condition, and fails at once if the process ends without it.
func (p *process) await(what string, done func() bool) {
	p.t.Helper()
	await(p.t, what, func() bool {
		exited := p.hasExited() // first, since what it did just before the end still counts
		if done() {
			return true
		}
		if exited {
			p.t.Fatalf("waiting until %s: the process ended (%v)", what, p.cmd.ProcessState)
		}
		return false
	})
}

// status waits for the end.
func (p *process) status() int {
	p.t.Helper()
	await(p.t, p.cmd.String()+" exits", p.hasExited)
	return p.cmd.ProcessState.ExitCode()
}

func (p *process) stop(signal os.Signal) {
	p.t.Helper()
	must(p.t, p.cmd.Process.Signal(signal))
	p.status()
}

// startDaemon starts one of Debian's programs, and waits until it has opened these UDP addresses.
func startDaemon(t *testing.T, on sealed.Host, program string, args []string, addresses ...string) *process {
	t.Helper()
	p := start(t, on, filepath.Join(*daemons, program), args...)
	for _, address := range addresses {
		p.await(program+" listens on "+address, func() bool {
			sockets, err := on.Run("ss", "--udp", "--listening", "--numeric")
			must(t, err)
			return strings.Contains(sockets, address+" ")
		})
	}
	return p
}
