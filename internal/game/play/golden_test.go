package play_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// ending is how a golden replay ended when it was recorded.
type ending struct {
	Outcome  seat.Outcome `json:"outcome"`
	Duration int          `json:"duration_ms"`
	Score    int64        `json:"score"`
	Lines    int          `json:"lines"`
	Pieces   int          `json:"pieces"`
	Level    int          `json:"level"`
	Wins     [3]int       `json:"wins"`
	Unaided  bool         `json:"unaided"`
	// Hash covers every seat, as format 1 did.
	Hash uint32 `json:"hash"`
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// eachGolden runs a subtest, named after the file, for each golden replay.
func eachGolden(t *testing.T, test func(*testing.T, *replay.Journal)) {
	paths, err := filepath.Glob("testdata/v*/*.mfr")
	if err != nil || len(paths) == 0 {
		t.Fatal("no golden replays:", err)
	}
	for _, path := range paths {
		t.Run(filepath.ToSlash(path), func(t *testing.T) { test(t, decoded(t, read(t, path))) })
	}
}

// someGoldens is eachGolden for a slow test. Under -short it takes a solo game, one with undo and one with rounds.
func someGoldens(t *testing.T, test func(*testing.T, *replay.Journal)) {
	if !testing.Short() {
		eachGolden(t, test)
		return
	}
	for _, path := range []string{"testdata/v1/sprint.mfr", "testdata/v1/zen.mfr", "testdata/v2/three-seats.mfr"} {
		t.Run(path, func(t *testing.T) { test(t, decoded(t, read(t, path))) })
	}
}

// sampled returns how much of something a test should do: less under -short.
func sampled(whole, short int) int {
	if testing.Short() {
		return short
	}
	return whole
}

func TestGoldenReplaysEndAsTheyDid(t *testing.T) {
	var covered []string
	eachGolden(t, func(t *testing.T, journal *replay.Journal) {
		_, path, _ := strings.Cut(t.Name(), "/")
		var want ending
		if err := json.Unmarshal(read(t, strings.TrimSuffix(path, "mfr")+"json"), &want); err != nil {
			t.Fatal(err)
		}
		result, err := play.Finish(journal)
		if err != nil {
			t.Fatal(err)
		}
		m := result.Battle
		status := m.Seat(0).Game().Status()
		var wins [3]int
		var seats []*seat.Seat
		for seat := range m.Seats() {
			wins[seat], seats = m.Wins(seat), append(seats, m.Seat(seat))
			if alone, err := playtest.FinishSeat(journal, seat); err != nil || alone.Hash() != m.Seat(seat).Hash() {
				t.Errorf("seat %d plays differently alone: %v", seat, err)
			}
		}
		got := ending{
			m.Outcome(), m.Now(), status.Score, seats[0].Stats().Lines, seats[0].Stats().Pieces, status.Level,
			wins, result.Unaided(), replay.V1Hash(seats...),
		}
		if got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
		covered = append(covered, journal.Header.RulesID, string(journal.Header.Mode))
	})
	wanted := core.BuiltinNames()
	for _, mode := range seat.Modes() {
		wanted = append(wanted, string(mode))
	}
	for _, name := range wanted {
		if !slices.Contains(covered, name) {
			t.Errorf("%s has no golden replay", name)
		}
	}
}

func TestGoldenReplaysContinueInTheCurrentFormat(t *testing.T) {
	someGoldens(t, func(t *testing.T, journal *replay.Journal) {
		session, err := play.Resume(journal)
		if err != nil {
			t.Fatal(err)
		}
		file := savedFile(session)
		session.Tap(0, core.HardDrop)
		session.Advance(5000)
		session.Save()
		checkReplay(t, session, *file)
	})
}

// A game that has been filed already is recognised by its bytes.
func TestFiledReplaysEncodeToTheSameBytes(t *testing.T) {
	eachGolden(t, func(t *testing.T, journal *replay.Journal) {
		_, path, _ := strings.Cut(t.Name(), "/")
		file, err := replay.Encode(journal)
		if filed := !strings.Contains(path, "in-progress"); err != nil || bytes.Equal(file, read(t, path)) != filed {
			t.Errorf("%d bytes became %d: %v", len(read(t, path)), len(file), err)
		}
	})
}

func TestGoldenReplaysAreCheckedAgainstTheirHashes(t *testing.T) {
	eachGolden(t, func(t *testing.T, journal *replay.Journal) {
		journal.Header.Seed++
		if _, err := play.Finish(journal); !errors.Is(err, replay.ErrDamaged) {
			t.Errorf("with another seed: %v", err)
		}
	})
}
