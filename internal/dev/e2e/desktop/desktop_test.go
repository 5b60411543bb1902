//go:build linux

package desktop_test

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"minofall/internal/dev/e2e/desktop"
)

// Input and pixels are proved by the game's own end-to-end tests. These cover
// what could fail unnoticed: a wait that passes wrongly, or a process left behind.

func start(t *testing.T) *desktop.Desktop {
	t.Helper()
	d, err := desktop.Start(320, 240)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := d.Close(); err != nil {
			t.Error(err)
		}
	})
	return d
}

func shell(t *testing.T, d *desktop.Desktop, script string) *desktop.Process {
	t.Helper()
	p, err := d.Launch(exec.Command("sh", "-c", "exec >&2; "+script))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestWaitLogConsumesLinesInOrder(t *testing.T) {
	p := shell(t, start(t), `echo ready; echo score 100; printf 'score '; printf 300; exit 3`)
	for _, want := range []string{"100", "300"} {
		groups, err := p.WaitLog(regexp.MustCompile(`^score (\d+)$`))
		if err != nil || groups[1] != want {
			t.Fatalf("got %q, %v; want a score of %s", groups, err, want)
		}
	}

	_, err := p.WaitLog(regexp.MustCompile(`ready`))
	if err == nil {
		t.Fatal("a consumed line matched")
	}
	for _, want := range []string{"`ready`", "exit status 3", "score 300"} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("the error does not mention %s: %v", want, err)
		}
	}
}

func TestWaitTellsAnExitFromASignal(t *testing.T) {
	d := start(t)
	if status, err := shell(t, d, "exit 2").Wait(); status != 2 || err != nil {
		t.Errorf("got %d, %v; want status 2", status, err)
	}

	p := shell(t, d, "exec sleep 60")
	if err := p.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if _, err := p.Wait(); err == nil {
		t.Error("death by a signal passed for an exit")
	}
}

func TestTheUsersEnvironmentStaysOut(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", "wayland")
	d := start(t)
	p := shell(t, d, `echo "$HOME,$SDL_VIDEODRIVER"`)
	if _, err := p.Wait(); err != nil {
		t.Fatal(err)
	}
	if got, want := p.Log(), d.Home()+",\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCloseEndsItsOwnProcessesOnly(t *testing.T) {
	closed, open := start(t), start(t)
	ours, theirs := shell(t, closed, "exec sleep 60"), shell(t, open, "exec sleep 60")
	if err := closed.Close(); err != nil {
		t.Fatal(err)
	}

	if ours.Running() || !theirs.Running() {
		t.Errorf("running: its own process %t, the other desktop's %t", ours.Running(), theirs.Running())
	}
	if _, err := os.Stat(closed.Home()); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the home folder remains: %v", err)
	}
	if err := open.Tap(desktop.KeySpace); err != nil {
		t.Errorf("the other desktop is broken: %v", err)
	}
}
