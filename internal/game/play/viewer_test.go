package play_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/game/seat/seattest"
)

// view is what can be seen of a battle, in a form that compares with ==.
type view struct {
	now, winner, breakLeft int
	outcome                seat.Outcome
	hashes                 [battle.MaxSeats]uint32
	stats                  [battle.MaxSeats]seat.Stats
	lit                    [battle.MaxSeats][core.Hold + 1]bool
}

func viewOf(b *battle.Battle) view {
	seen := view{now: b.Now(), winner: b.Winner(), breakLeft: b.BreakLeft(), outcome: b.Outcome()}
	for seat := range b.Seats() {
		seen.hashes[seat], seen.stats[seat] = b.Seat(seat).Hash(), *b.Seat(seat).Stats()
	}
	return seen
}

func shown(v *play.Viewer) view {
	seen := viewOf(v.Battle())
	for seat := range v.Battle().Seats() {
		for b := core.Left; b <= core.Hold; b++ {
			seen.lit[seat][b] = v.Lit(seat, b)
		}
	}
	return seen
}

func watch(t rapid.TB, journal *replay.Journal) *play.Viewer {
	viewer, err := play.Watch(journal)
	if err != nil {
		t.Fatal(err)
	}
	return viewer
}

func TestSeekingEqualsPlaying(t *testing.T) {
	t.Parallel()
	someGoldens(t, func(t *testing.T, journal *replay.Journal) {
		played, sought := watch(t, journal), watch(t, journal)
		views := []view{shown(played)}
		for played.Battle().Now() < played.Duration() {
			// The moments just after a keyframe are the awkward ones.
			if played.Battle().Now()%10_000 < 200 {
				played.Advance(23)
			} else {
				played.Advance(min(997, 10_000-played.Battle().Now()%10_000))
			}
			views = append(views, shown(played))
		}
		for _, want := range slices.Backward(views) {
			sought.Seek(want.now)
			if shown(sought) != want {
				t.Fatalf("a seek shows %+v, want %+v", shown(sought), want)
			}
		}
		sought.Seek(-1)
		if shown(sought) != views[0] {
			t.Error("a seek before the start misses the start")
		}
		sought.Seek(replay.MaxMillis)
		if shown(sought) != views[len(views)-1] {
			t.Error("a seek past the end misses the end")
		}
	})
}

func TestWatchingTwiceIsTheSame(t *testing.T) {
	someGoldens(t, func(t *testing.T, journal *replay.Journal) {
		viewer := watch(t, journal)
		viewer.Advance(replay.MaxMillis)
		first, events := shown(viewer), *viewer.Log()
		*viewer.Log() = battle.Log{}
		viewer.Seek(0)
		viewer.Advance(replay.MaxMillis)
		if shown(viewer) != first || !slices.EqualFunc(events[:], viewer.Log()[:], slices.Equal) {
			t.Error("the second showing differs")
		}
	})
}

// lockTimes plays a millisecond at a time, and returns the start, each lock and the end.
func lockTimes(viewer *play.Viewer) []int {
	times := []int{0}
	for viewer.Battle().Now() < viewer.Duration() {
		viewer.Log().Reset()
		viewer.Advance(1)
		events := slices.Concat(viewer.Log()[:]...)
		if slices.ContainsFunc(events, func(e core.Event) bool { return e.Type == core.Locked }) {
			times = append(times, viewer.Battle().Now())
		}
	}
	return slices.Compact(append(times, viewer.Duration()))
}

func checkSteps(t rapid.TB, journal *replay.Journal) {
	viewer := watch(t, journal)
	times := lockTimes(viewer)
	for _, want := range slices.Backward(slices.Concat([]int{0}, times[:len(times)-1])) {
		viewer.StepPiece(false)
		if viewer.Battle().Now() != want {
			t.Fatalf("a step back reaches %d ms, want %d of %v", viewer.Battle().Now(), want, times)
		}
	}
	for _, want := range append(times[1:], viewer.Duration()) {
		viewer.StepPiece(true)
		if viewer.Battle().Now() != want {
			t.Fatalf("a step reaches %d ms, want %d of %v", viewer.Battle().Now(), want, times)
		}
	}
}

func TestSteppingStopsAtEveryLock(t *testing.T) {
	t.Parallel()
	someGoldens(t, func(t *testing.T, journal *replay.Journal) { checkSteps(t, journal) })
	t.Run("with no record between the locks", func(t *testing.T) {
		journal := &replay.Journal{Header: playtest.Header(t, seat.Zen, "retro", 1)}
		journal.Append(replay.Record{At: 60_000, Command: seat.Command{Verb: seat.Undo}})
		checkSteps(t, journal)
	})
}

func TestTakeOverFromAnyMoment(t *testing.T) {
	modes := append(seat.Modes(), seat.Custom)
	handling, now := core.Handling{DAS: 77, SDF: 5}, time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	seattest.CheckInParallel(t, func(t *rapid.T, rules *core.Rules) {
		setup := seattest.Setup(t, rules, rapid.SampledFrom(modes).Draw(t, "mode"))
		setup.Players[0].Strength = rapid.IntRange(0, 1).Draw(t, "strength")
		original, inputs := startSession(t, setup), seattest.Inputs(t, &setup)
		mash := func(s *play.Session) []byte {
			for _, input := range inputs {
				s.Advance(input.Wait)
				s.Apply(input.Seat, input.Command)
			}
			s.Save()
			file, _ := replay.Encode(s.Journal())
			return file
		}
		before := mash(original)
		viewer := watch(t, original.Journal())
		viewer.Seek(rapid.IntRange(0, viewer.Duration()).Draw(t, "moment"))
		if !viewer.CanTakeOver() {
			return
		}
		session, err := viewer.PrepareTakeOver(handling, now)(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		m, h := session.Battle(), session.Result().Header
		index := 0
		if setup.Mode == seat.Versus && setup.Players[0].IsBot() {
			index = 1 // the person's
		}
		// Letting go of one direction can bring the other into play, and with it a lock.
		unmoved := viewOf(m).hashes == shown(viewer).hashes || shown(viewer).lit != (view{}).lit
		if m.Now() != viewer.Battle().Now() || !unmoved || (m.Seat(index).Handling() != handling && !m.Over()) {
			t.Fatalf("taken over at %d ms with %+v", m.Now(), m.Seat(index).Handling())
		}
		if session.Result().Unaided() || h.Players[index].IsBot() || !h.Started.Equal(now) {
			t.Fatalf("the new game's header is %+v", h)
		}
		checkReplay(t, session, mash(session))
		if after, _ := replay.Encode(original.Journal()); !bytes.Equal(before, after) {
			t.Fatal("the original has changed")
		}
	})
}

// The millisecond of an attack or a knockout is the awkward one: its ruling must be made once, by the new game.
func TestTakingOverAtALockGoesOnAsTheOriginalDid(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"testdata/v1/versus.mfr", "testdata/v2/three-seats.mfr"} {
		viewer, locks := watch(t, decoded(t, read(t, path))), 0
		for viewer.StepPiece(true); viewer.CanTakeOver(); viewer.StepPiece(true) {
			locks++
			if locks%sampled(1, 8) != 0 {
				continue
			}
			session := playtest.TakeOver(t, viewer)
			session.Advance(1)
			viewer.Advance(1)
			got, want := session.Battle(), viewer.Battle()
			for seat := range want.Seats() {
				a, _ := got.Seat(seat).Game().Incoming()
				b, _ := want.Seat(seat).Game().Incoming()
				if a != b || got.Wins(seat) != want.Wins(seat) || got.BreakLeft() != want.BreakLeft() {
					t.Fatalf("%s, at %d ms: seat %d has %d rows incoming, want %d, or the rounds differ",
						path, want.Now(), seat, a, b)
				}
			}
		}
	}
}

func TestAReplayThatPlaysDifferentlyIsRefused(t *testing.T) {
	session := playtest.Start(t, playtest.Header(t, seat.Sprint, "modern", 1))
	playtest.Player{Tap: 100}.Place(session, 10)
	journal := session.Journal()
	journal.Header.Seed++
	_, finishing := play.Finish(journal)
	_, watching := play.Watch(journal)
	_, resuming := play.Resume(journal)
	for _, err := range []error{finishing, watching, resuming} {
		if !errors.Is(err, replay.ErrDamaged) {
			t.Errorf("got %v", err)
		}
	}
}

func hourLongReplay(b *testing.B) []byte {
	session := playtest.Start(b, playtest.Header(b, seat.Zen, "modern", 1))
	for session.Battle().Now() < 3_600_000 {
		playtest.Player{Tap: 50}.Place(session, 1)
	}
	return playtest.File(b, session)
}

// BenchmarkSeek also reports the slowest moment to reach. It takes each one's
// best time, so that a busy machine is not mistaken for a slow seek.
func BenchmarkSeek(b *testing.B) {
	viewer := watch(b, decoded(b, hourLongReplay(b)))
	var times [499]time.Duration
	for i := 0; b.Loop(); i = (i + 211) % len(times) {
		began := time.Now()
		viewer.Seek(viewer.Duration() / len(times) * i)
		if took := time.Since(began); times[i] == 0 || took < times[i] {
			times[i] = took
		}
	}
	b.ReportMetric(slices.Max(times[:]).Seconds()*1000, "worst-ms")
}

func BenchmarkWatch(b *testing.B) {
	file := hourLongReplay(b)
	for b.Loop() {
		watch(b, decoded(b, file))
	}
	b.ReportMetric(float64(len(file)), "file-bytes")
}
