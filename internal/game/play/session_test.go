package play_test

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/game/seat/seattest"
)

func startSession(t rapid.TB, setup seat.Setup) *play.Session {
	session, err := play.Start(replay.Header{Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// checkReplay fails unless a journal's file plays to where the session stands.
func checkReplay(t rapid.TB, session *play.Session, file []byte) {
	journal, tail, err := replay.Decode(file)
	if err != nil || tail != replay.Whole {
		t.Fatalf("decoding: %v, tail %d", err, tail)
	}
	got, err := play.Finish(journal)
	if err != nil {
		t.Fatal(err)
	}
	want := session.Result()
	a, b := got.Battle, want.Battle
	if viewOf(a) != viewOf(b) || a.Outcome() != b.Outcome() || a.Winner() != b.Winner() {
		t.Fatalf("the replay is %q at %d ms, and the game %q at %d", a.Outcome(), a.Now(), b.Outcome(), b.Now())
	}
	for seat := range b.Seats() {
		if *a.Seat(seat).Stats() != *b.Seat(seat).Stats() ||
			a.Seat(seat).Game().Status() != b.Seat(seat).Game().Status() {
			t.Fatalf("seat %d replays to %+v, want %+v", seat, *a.Seat(seat).Stats(), *b.Seat(seat).Stats())
		}
		alone, err := playtest.FinishSeat(journal, seat)
		if m := b.Seat(seat); err != nil || *alone.Stats() != *m.Stats() || alone.Hash() != m.Hash() ||
			alone.Outcome() != m.Outcome() {
			t.Fatalf("seat %d plays differently alone: %v", seat, err)
		}
	}
	if *got.Trace != *want.Trace || got.Assisted != want.Assisted {
		t.Fatalf("the replay's trace is %v %v, want %v %v",
			got.Trace.Samples(), got.Trace.Splits(), want.Trace.Samples(), want.Trace.Splits())
	}
}

func TestAGameReplaysFromItsEvents(t *testing.T) {
	modes := append(seat.Modes(), seat.Custom)
	ended := map[seat.Mode]int{}
	seattest.CheckInParallel(t, func(t *rapid.T, rules *core.Rules) {
		setup := seattest.Setup(t, rules, rapid.SampledFrom(modes).Draw(t, "mode"))
		session := startSession(t, setup)
		for _, input := range seattest.Inputs(t, &setup) {
			session.Advance(input.Wait)
			session.Apply(input.Seat, input.Command)
		}
		if rapid.Bool().Draw(t, "stopped") {
			session.Stop()
		}
		session.Save()
		file, err := replay.Encode(session.Journal())
		if err != nil {
			t.Fatal(err)
		}
		checkReplay(t, session, file)
		if outcome := session.Battle().Outcome(); outcome == seat.Reached || outcome == seat.ToppedOut ||
			session.Result().Assisted {
			ended[setup.Mode]++
		}
	})
	for _, mode := range modes {
		if ended[mode] == 0 {
			t.Errorf("no %s game came to its own end or had an undo", mode)
		}
	}
}

// crowdedSession mashes the buttons of three to five seats, some of which may forfeit.
func crowdedSession(t *rapid.T, rules *core.Rules) (session *play.Session, file *[]byte) {
	setup := seattest.Setup(t, rules, seat.Versus)
	setup.Players = append(setup.Players,
		slices.Repeat(setup.Players[:1], rapid.IntRange(1, 3).Draw(t, "more seats"))...)
	session = startSession(t, setup)
	file = savedFile(session)
	for i, input := range slices.Repeat(seattest.Inputs(t, &setup), 3) {
		session.Advance(input.Wait)
		if i%50 == 49 {
			input.Command.Verb = seat.Forfeit
		}
		session.Apply(input.Seat, input.Command)
	}
	session.Save()
	return session, file
}

func TestMoreThanTwoSeatsReplay(t *testing.T) {
	outcomes := map[seat.Outcome]int{}
	seattest.CheckInParallel(t, func(t *rapid.T, rules *core.Rules) {
		if testing.Short() && rapid.Uint64().Draw(t, "sample")%4 != 1 {
			return
		}
		session, file := crowdedSession(t, rules)
		checkReplay(t, session, *file)
		outcomes[session.Battle().Outcome()]++
	})
	if outcomes[seat.Reached] == 0 || outcomes[seat.Forfeited] == 0 || outcomes[seat.Playing] == 0 {
		t.Errorf("the games ended in too few ways: %v", outcomes)
	}
}

// Whatever is left of a damaged file must be the game as it once stood, for every seat at once.
func TestACutFileResumesAsTheGameOnceStood(t *testing.T) {
	for _, path := range []string{"testdata/v2/versus.mfr", "testdata/v2/three-seats.mfr"} {
		file, last, cuts := read(t, path), 0, 0
		whole := watch(t, decoded(t, file))
		for size := len(file) / 2; size < len(file); size += 97 {
			journal, _, err := replay.Decode(file[:size])
			if err != nil || journal.Duration() == last {
				continue // the cut is in the header, or in the same batch as the one before
			}
			last, cuts = journal.Duration(), cuts+1
			end, err := play.Finish(journal)
			whole.Seek(last)
			if err != nil || viewOf(end.Battle) != viewOf(whole.Battle()) {
				t.Fatalf("%s, cut at byte %d, differs at %d ms: %v", path, size, last, err)
			}
		}
		if cuts < 2 {
			t.Errorf("%s was cut in only %d places", path, cuts)
		}
	}
}

func TestARoundOfPlayAllocatesNothing(t *testing.T) {
	setup := modernSetup(t, seat.Versus, 2)
	setup.Players = slices.Repeat(setup.Players, 3)
	setup.Queue, setup.Board = "OO", slices.Repeat([]string{"XXXX..XXXX"}, 6)
	// AllocsPerRun has one run to warm up, and measures the next.
	sessions := []*play.Session{startSession(t, setup), startSession(t, setup)}
	b := sessions[1].Battle()
	allocations := testing.AllocsPerRun(1, func() {
		session := sessions[0]
		sessions = sessions[1:]
		session.SaveTo(func([]byte) {})
		for i := 0; !session.Battle().InBreak(); i++ {
			session.Tap(i%3, core.HardDrop)
			session.Advance(min(session.Idle(), 100))
			session.Log().Reset()
		}
	})
	if allocations > 0 || b.Seat(0).Sent() == 0 {
		t.Errorf("%v allocations, with %d rows sent", allocations, b.Seat(0).Sent())
	}
}

func modernSetup(t *testing.T, mode seat.Mode, goal int) seat.Setup {
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	return seat.Setup{Mode: mode, Goal: goal, Rules: rules, Players: []seat.Player{{Handling: core.DefaultHandling()}}}
}

func TestSavedPartsAddUpToTheGame(t *testing.T) {
	session := startSession(t, modernSetup(t, seat.Ultra, 1))
	var file bytes.Buffer
	session.SaveTo(func(part []byte) { file.Write(part) })
	session.Tap(0, core.HardDrop)
	session.Advance(500)
	checkReplay(t, session, file.Bytes())

	session.Advance(100_000)
	if m := session.Battle(); m.Outcome() != seat.Reached || m.Now() != 60_000 {
		t.Errorf("the game is %q at %d ms", m.Outcome(), m.Now())
	}
	checkReplay(t, session, file.Bytes())
}

func TestResumeLetsGoOfEveryButton(t *testing.T) {
	session := startSession(t, modernSetup(t, seat.Marathon, 0))
	session.Apply(0, seat.Command{Verb: seat.Press, Button: core.Left})
	session.Advance(100)
	session.Save()
	resumed, err := play.Resume(session.Journal())
	if err != nil {
		t.Fatal(err)
	}
	if m := resumed.Battle(); m.Seat(0).Hash() != session.Battle().Seat(0).Hash() || m.Seat(0).Pressed(core.Left) {
		t.Errorf("resumed at %d ms, with Left held %t", m.Now(), m.Seat(0).Pressed(core.Left))
	}
}

func TestIdleLastsUntilTheNextChangeOrSave(t *testing.T) {
	session := startSession(t, modernSetup(t, seat.Marathon, 0))
	session.Advance(100)
	if got := session.Idle(); got != 400 {
		t.Errorf("idle for %d ms, want 400 until the save", got)
	}
	session.Apply(0, seat.Command{Verb: seat.Press, Button: core.Left})
	if got := session.Idle(); got != 167 || session.Battle().Now() != 100 {
		t.Errorf("idle for %d ms at %d, want 167 until the repeat", got, session.Battle().Now())
	}
}
