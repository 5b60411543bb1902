package play_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// savedFile returns the file that autosave would have, as it grows.
func savedFile(session *play.Session) *[]byte {
	file := new([]byte)
	session.SaveTo(func(part []byte) { *file = append(*file, part...) })
	return file
}

func decoded(t testing.TB, file []byte) *replay.Journal {
	t.Helper()
	journal, tail, err := replay.Decode(file)
	if err != nil || tail != replay.Whole {
		t.Fatalf("decoding: %v, tail %d", err, tail)
	}
	return journal
}

func TestAGameIsStoppedBefore24Hours(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole day")
	}
	t.Parallel()
	header := playtest.Header(t, seat.Zen, "retro", 1) // its slow ticks make a day quick to play
	header.NoGravity = true
	session := playtest.Start(t, header)
	file := savedFile(session)
	session.Advance(2 * replay.MaxMillis)
	if m := session.Battle(); m.Outcome() != seat.Stopped || decoded(t, *file).Duration() != m.Now() ||
		m.Now() < replay.MaxMillis-1000 {
		t.Errorf("the game is %q at %d ms", m.Outcome(), m.Now())
	}
}

func TestAGameIsStoppedBefore64MB(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills a whole journal")
	}
	t.Parallel()
	session := playtest.Start(t, playtest.Header(t, seat.Zen, "modern", 1))
	file := savedFile(session)
	longest := core.Handling{DAS: 1000, ARR: 1000, SDF: 1000, DASPause: 1000, DropGuard: 1000}
	for !session.Battle().Over() && len(*file) <= replay.MaxBytes {
		for range 20_000 {
			session.Apply(0, seat.Command{Verb: seat.SetHandling, Handling: longest})
		}
		session.Advance(500)
	}
	if m := session.Battle(); m.Outcome() != seat.Stopped || decoded(t, *file).Duration() != m.Now() {
		t.Errorf("the game is %q at %d ms, in %d bytes", m.Outcome(), m.Now(), len(*file))
	}
}

func TestASprintTakes20KBAtMost(t *testing.T) {
	for _, player := range []playtest.Player{{Tap: 30}, {Tap: 100, Patient: true}} {
		session := playtest.Start(t, playtest.Header(t, seat.Sprint, "modern", 1))
		player.Place(session, 1000)
		m, size := session.Battle(), len(playtest.File(t, session))
		t.Logf("%d ms in %d bytes", m.Now(), size)
		if m.Outcome() != seat.Reached || size > 20_000 {
			t.Errorf("the sprint is %q after %d lines", m.Outcome(), m.Seat(0).Stats().Lines)
		}
	}
}

func TestASenselessCommandNeverReachesTheJournal(t *testing.T) {
	session := playtest.Start(t, playtest.Header(t, seat.Sprint, "modern", 1))
	for _, seat := range []int{1, -1, 99} {
		session.Tap(seat, core.Left)
	}
	for _, c := range []seat.Command{{Verb: seat.EndRound}, {Verb: 99}, {Button: 8}} {
		session.Apply(0, c)
	}
	if session.Journal().Size() > 0 {
		t.Error("a command was recorded")
	}
	checkReplay(t, session, playtest.File(t, session))
}

func TestAHintChangesNothingButTheRanking(t *testing.T) {
	session := playtest.Start(t, playtest.Header(t, seat.Sprint, "modern", 1))
	playtest.Player{Tap: 20}.Place(session, 2)
	before, unaided := viewOf(session.Battle()), session.Result().Unaided()
	session.Apply(0, seat.Command{Verb: seat.HintUsed})
	if !unaided || session.Result().Unaided() || viewOf(session.Battle()) != before {
		t.Errorf("unaided before: %t, and after: %t", unaided, session.Result().Unaided())
	}
	checkReplay(t, session, playtest.File(t, session))
}
