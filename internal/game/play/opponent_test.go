package play_test

import (
	"errors"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
)

func watched(t *testing.T, session *play.Session) *play.Viewer {
	t.Helper()
	viewer, err := play.Watch(decoded(t, playtest.File(t, session)))
	if err != nil {
		t.Fatal(err)
	}
	return viewer
}

func TestAnOpponentsRoundsAreLaidEndToEnd(t *testing.T) {
	viewer := watched(t, playtest.ScriptedMatch(t))
	keys, err := viewer.OpponentKeys(t.Context(), 0, "A\"n\x00n\\")
	if err != nil {
		t.Fatal(err)
	}
	rules, err := viewer.Header().Rules.With("opponent", keys)
	if err != nil {
		t.Fatal(err)
	}
	// Ann's quads came at 1 s of the first round and 2 s of the second.
	if !strings.Contains(keys, "[[1000, 4], [3000, 4]]") || rules.Traits().Opponent != `A"nn\` {
		t.Errorf("the keys are\n%s", keys)
	}
	if _, err := viewer.OpponentKeys(t.Context(), 2, "Cy"); !errors.Is(err, play.ErrNoAttacks) {
		t.Errorf("for a player who never attacked: %v", err)
	}
}

func TestTheTimerIsAwaitedContinuedSoughtTakenOverAndUndone(t *testing.T) {
	header := playtest.HeaderWith(t, seat.Zen, "modern", "garbage.source = 'timer'\ngarbage.timer_ms = 1234")
	header.NoGravity = true
	expect := func(what string, s *seat.Seat, wantRows, wantWait int) {
		t.Helper()
		rows, _ := s.Game().Incoming()
		if _, wait, _ := s.Game().NextSpike(); rows != wantRows || wait != wantWait || s.Stats().Received != rows {
			t.Errorf("%s, %d rows wait and more come in %d ms, want %d and %d", what, rows, wait, wantRows, wantWait)
		}
	}
	session := playtest.Start(t, header)
	session.Advance(1200)
	if idle := session.Idle(); idle != 34 {
		t.Errorf("the loop sleeps for %d ms, 34 ms before a spike", idle)
	}
	session.Tap(0, core.HardDrop)
	session.Advance(100)
	viewer := watched(t, session)
	continued, err := play.Resume(viewer.Journal())
	if err != nil {
		t.Fatal(err)
	}
	expect("continued", continued.Battle().Seat(0), 4, 1168)
	viewer.Seek(1234)
	expect("at the spike", viewer.Battle().Seat(0), 4, 1234)
	viewer.Seek(1233)
	expect("taken over just before it", playtest.TakeOver(t, viewer).Battle().Seat(0), 0, 1)
	session.Apply(0, seat.Command{Verb: seat.Undo})
	expect("after an undo", session.Battle().Seat(0), 0, 1234)
}
