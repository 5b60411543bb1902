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

// clearALine takes every button but soft drop, and five pieces.
const clearALine = "left left left hard hold right hard left left left left hard right right right right hard cw flip ccw left hard"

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
func (r *room) run(stdin string, args ...string) (stdout, stderr string, status int) {
	r.Helper()
	var out, errs bytes.Buffer
	cmd := exec.CommandContext(r.Context(), r.binary, append([]string{"--data-dir", r.data}, args...)...)
	cmd.Env = []string{"HOME=" + r.data}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &errs
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		r.must(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

func (r *room) ask(stdin string, args ...string) (o outcome) {
	r.Helper()
	stdout, stderr, status := r.run(stdin, args...)
	if status != 0 {
		r.Fatalf("%q: status %d: %s%s", args, status, stdout, stderr)
	}
	r.must(json.Unmarshal([]byte(stdout), &o))
	return o
}

func (r *room) sim(rules, moves string) outcome {
	r.Helper()
	return r.ask(fmt.Sprintf(`{"rules":%q,"seed":%d,"moves":%q}`, rules, seed, moves), "sim")
}

func (r *room) info(path string) outcome {
	r.Helper()
	return r.ask("", "replay", "info", path)
}

// wantMoves checks that a journal ends where some moves lead, and returns its end.
func (r *room) wantMoves(path, moves string) outcome {
	r.Helper()
	got := r.info(path)
	want := r.sim(got.Rules, moves).position
	if got.Finished {
		want.Piece = got.Piece // Whether a piece is still in play depends on how the game was ended.
	}
	if diff := cmp.Diff(want, got.position); diff != "" {
		r.Errorf("after %q (-want +got):\n%s", moves, diff)
	}
	return got
}

// playUntil waits until the autosave shows that the game's clock has reached ms.
func (g *game) playUntil(ms int) (saved outcome) {
	g.Helper()
	pauses := strings.Count(g.process.Log(), "name=pause")
	g.must(g.process.WaitFor(fmt.Sprintf("%d ms of play", ms), func() (bool, error) {
		time.Sleep(100 * time.Millisecond) // Each look starts a process.
		if strings.Count(g.process.Log(), "name=pause") > pauses {
			panic(hiccup{fmt.Errorf("paused before %d ms of play", ms)})
		}
		saved = g.info(g.current())
		return saved.Duration >= ms, nil
	}))
	return saved
}
