//go:build linux

package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"minofall/internal/dev/e2e/desktop"
)

const screenWidth, screenHeight = 1024, 768

// fixture is one attempt at a test: a desktop, and a data folder that outlasts each run of the game.
type fixture struct {
	*testing.T
	desk   *desktop.Desktop
	binary string
	data   string
}

// withFixture runs a test in parallel with others. If a stall of the machine pauses the game,
// the test starts again with a fresh fixture. Any other unexpected pause fails it.
func withFixture(t *testing.T, test func(*fixture)) {
	t.Helper()
	t.Parallel()
	if err := tryWithFixture(t, test); err != nil {
		t.Fatal(err)
	}
}

func tryWithFixture(t *testing.T, test func(*fixture)) error {
	t.Helper()
	return retryOnStall(t, func() {
		f := &fixture{T: t, binary: binary(t), data: t.TempDir()}
		defer f.openDesktop()()
		test(f)
	})
}

// openDesktop gives the fixture a desktop of its own, and returns the function that closes it.
func (f *fixture) openDesktop() func() {
	var err error
	f.desk, err = desktop.Start(screenWidth, screenHeight)
	f.must(err)
	return func() { f.must(f.desk.Close()) }
}

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// write puts a file in the data folder.
func (f *fixture) write(name, text string) {
	f.Helper()
	path := filepath.Join(f.data, name)
	f.must(os.MkdirAll(filepath.Dir(path), 0o700))
	f.must(os.WriteFile(path, []byte(text), 0o600))
}

// onLoopback is the settings that stop a game from hosting on a network, or searching one.
const onLoopback = "\n[online]\nlisten = '127.0.0.1:0'\ndiscovery = false\n"

// keepToLoopback adds onLoopback. It leaves alone a file that has it, or that a test has damaged or made unwritable.
func (f *fixture) keepToLoopback() {
	path := filepath.Join(f.data, "settings.toml")
	if text, _ := os.ReadFile(path); !bytes.Contains(text, []byte("[online]")) && !bytes.ContainsRune(text, 0) {
		_ = os.WriteFile(path, append(text, onLoopback...), 0o600)
	}
}

func (f *fixture) current() string { return filepath.Join(f.data, "current.mfr") }

func (f *fixture) allReplays() []string {
	f.Helper()
	paths, err := filepath.Glob(filepath.Join(f.data, "replays", "*.mfr"))
	f.must(err)
	return paths
}

// replays returns the paths of the saved replays, and fails unless there are want of them.
func (f *fixture) replays(want int) []string {
	f.Helper()
	paths := f.allReplays()
	if len(paths) != want {
		f.Fatalf("got the replays %q, want %d", paths, want)
	}
	return paths
}
