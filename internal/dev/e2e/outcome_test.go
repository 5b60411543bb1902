//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"
)

// This seed deals I S T O J L.
const seed = 7

// clearALine places five pieces to clear one line, using every button but soft drop.
const clearALine = "left left left hard hold right hard left left left left hard right right right right hard" +
	" cw flip ccw left hard"

// nineMore is enough further pieces for a game to be kept when it is ended by hand.
const nineMore = " hard left left left hard right right right hard hard left left left hard right right right hard" +
	" hard left left left hard right right right hard"

// position is the part of a game that depends on the moves alone, and not on how long they took.
type position struct {
	Board             []string
	Piece, Hold, Next string
	Pieces, Lines     int
}

// outcome is what "sim" and "replay info" print.
type outcome struct {
	position
	Cells            [][2]int
	Score, Level     int
	Seed             uint64
	Mode, Rules      string
	Duration         int `json:"duration_ms"`
	Finished, Ranked bool
}

// run runs the binary to its end, with no display.
func (f *fixture) run(stdin string, args ...string) (stdout, stderr string, status int) {
	f.Helper()
	var out, errs bytes.Buffer
	cmd := exec.CommandContext(f.Context(), f.binary, append([]string{"--data-dir", f.data}, args...)...)
	cmd.Env = []string{"HOME=" + f.data}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &errs
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		f.must(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

func (f *fixture) runJSON(stdin string, args ...string) (o outcome) {
	f.Helper()
	stdout, stderr, status := f.run(stdin, args...)
	if status != 0 {
		f.Fatalf("%q: status %d: %s%s", args, status, stdout, stderr)
	}
	f.must(json.Unmarshal([]byte(stdout), &o))
	return o
}

func (f *fixture) sim(rules, moves string) outcome {
	f.Helper()
	return f.runJSON(fmt.Sprintf(`{"rules":%q,"seed":%d,"moves":%q}`, rules, seed, moves), "sim")
}

func (f *fixture) info(path string) outcome {
	f.Helper()
	return f.runJSON("", "replay", "info", path)
}

func (f *fixture) verify(paths ...string) {
	f.Helper()
	if stdout, stderr, status := f.run("", append([]string{"replay", "verify"}, paths...)...); status != 0 {
		f.Fatalf("a replay does not verify: %s%s", stdout, stderr)
	}
}

// wantMoves checks that a journal ends where some moves lead, and returns its end.
func (f *fixture) wantMoves(path, moves string) outcome {
	f.Helper()
	got := f.info(path)
	want := f.sim(got.Rules, moves).position
	if got.Finished {
		want.Piece = got.Piece // Whether a piece is still in play depends on how the game was ended.
	}
	if diff := cmp.Diff(want, got.position); diff != "" {
		f.Errorf("after %q (-want +got):\n%s", moves, diff)
	}
	return got
}

// playUntil waits until the autosave shows that the game's clock has reached ms.
func (g *game) playUntil(ms int) (saved outcome) {
	g.Helper()
	g.must(g.process.WaitFor(fmt.Sprintf("%d ms of play", ms), func() (bool, error) {
		time.Sleep(100 * time.Millisecond) // Poll slowly, because each poll starts a process.
		g.checkNotPaused()
		saved = g.info(g.current())
		return saved.Duration >= ms, nil
	}))
	return saved
}
