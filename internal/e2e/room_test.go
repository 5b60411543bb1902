//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"minofall/internal/e2e/desktop"
)

const screenWidth, screenHeight = 1024, 768

// room is one attempt at a test: a desktop, and a data folder that outlasts each run of the game.
type room struct {
	*testing.T
	desk   *desktop.Desktop
	binary string
	data   string
}

// hiccup is the panic that abandons an attempt, because the game paused unasked.
type hiccup struct{ error }

// inRoom runs a test in a fresh room. A machine that is busy for half a second
// pauses the game, by design, and the test then starts again. A fault that
// pauses it spoils every attempt, and so still fails.
func inRoom(t *testing.T, test func(*room)) {
	t.Helper()
	t.Parallel()
	const attempts = 4
	for range attempts {
		err := attempt(t, test)
		if err == nil {
			return
		}
		t.Log(err)
	}
	t.Fatalf("the game paused unasked in all %d attempts", attempts)
}

func attempt(t *testing.T, test func(*room)) error {
	r := &room{T: t, binary: binary(t), data: t.TempDir()}
	defer r.openDesk()()
	return catchHiccup(func() { test(r) })
}

func catchHiccup(do func()) (spoilt error) {
	defer func() {
		switch reason := recover().(type) {
		case nil:
		case hiccup:
			spoilt = reason
		default:
			panic(reason)
		}
	}()
	do()
	return nil
}

// openDesk gives the room a desktop of its own, and returns what closes it.
func (r *room) openDesk() func() {
	var err error
	r.desk, err = desktop.Start(screenWidth, screenHeight)
	r.must(err)
	return func() { r.must(r.desk.Close()) }
}

func (r *room) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// write puts a file in the data folder.
func (r *room) write(name, text string) {
	r.Helper()
	path := filepath.Join(r.data, name)
	r.must(os.MkdirAll(filepath.Dir(path), 0o700))
	r.must(os.WriteFile(path, []byte(text), 0o600))
}

func (r *room) current() string { return filepath.Join(r.data, "current.mfr") }

// replays returns the filed games, of which there must be so many.
func (r *room) replays(want int) []string {
	r.Helper()
	paths, err := filepath.Glob(filepath.Join(r.data, "replays", "*.mfr"))
	r.must(err)
	if len(paths) != want {
		r.Fatalf("got the replays %q, want %d", paths, want)
	}
	return paths
}
