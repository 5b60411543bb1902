package tetrio_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/internal/game/diagram"
	"minofall/internal/game/tetrio"
)

//nolint:gochecknoglobals // a test flag must exist before the tests start
var realFolder = flag.String("real", "", "a folder of real replays to check, with an expected.jsonl")

// expectation is a line of expected.jsonl. A round that does not agree with its file must be refused.
type expectation struct {
	File                  string
	Round, Seat           int
	Pieces, Lines, Attack int
	Hold                  string
	Board                 []string
	Agrees                bool
}

// TestRealFiles checks other people's replays, which the project does not hold. A file that
// expected.jsonl does not name must still import whole.
func TestRealFiles(t *testing.T) {
	if *realFolder == "" {
		t.Skip("give a folder with -real")
	}
	lines, err := os.ReadFile(filepath.Join(*realFolder, "expected.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	expected := map[string][]expectation{}
	for line := range bytes.Lines(lines) {
		var e expectation
		if err := json.Unmarshal(line, &e); err != nil {
			t.Fatal(err)
		}
		expected[e.File] = append(expected[e.File], e)
	}
	paths, _ := filepath.Glob(filepath.Join(*realFolder, "*.ttr*"))
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { checkRealFile(t, path, expected[filepath.Base(path)]) })
	}
}

func checkRealFile(t *testing.T, path string, expected []expectation) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	refusable := slices.ContainsFunc(expected, func(e expectation) bool { return !e.Agrees })
	game, err := tetrio.Read(t.Context(), data)
	if err != nil {
		if !refusable {
			t.Fatal(err)
		}
		t.Log(err)
		game = new(tetrio.Replay)
	} else {
		reopen(t, game)
		if out := game.Journal.Header.Import.LeftOut; len(out) > 0 && !refusable {
			t.Errorf("left out: %v", out)
		}
	}
	t.Logf("%d player-rounds", len(game.Results))
	for _, want := range expected {
		at := slices.IndexFunc(game.Results, func(r tetrio.Result) bool {
			return r.Round == want.Round && r.Position == want.Seat
		})
		if (at >= 0) != want.Agrees {
			t.Errorf("round %d, seat %d: imported is %v", want.Round, want.Seat, at >= 0)
		}
		if at < 0 {
			continue
		}
		got := &game.Results[at].Game
		status, board := got.Status(), strings.ReplaceAll(strings.Join(diagram.Of(got).Board, "/"), "X", "G")
		held, _ := got.Held()
		if status.Pieces != want.Pieces || status.Lines != want.Lines || status.Attack != want.Attack ||
			strings.Trim(held.Kind.String(), ".") != want.Hold || board != strings.Join(want.Board, "/") {
			t.Errorf("got %+v, hold %v, %s\nwant %+v", status, held.Kind, board, want)
		}
	}
}
