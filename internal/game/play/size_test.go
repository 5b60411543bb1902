package play_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// zenWithUndo places two pieces a second, and now and then takes back a run of them and puts some back.
func zenWithUndo(t testing.TB, ms, longestRun int, each func(*play.Session)) *play.Session {
	session, random := playtest.Start(t, playtest.Header(t, seat.Zen, "modern", 1)), rand.New(rand.NewPCG(1, 2))
	for session.Battle().Now() < ms {
		session.Tap(0, core.Button(random.IntN(2)))
		session.Tap(0, core.HardDrop)
		if random.IntN(2*longestRun) == 0 {
			run := 1 + random.IntN(longestRun)
			for range run {
				session.Apply(0, seat.Command{Verb: seat.Undo})
			}
			session.Advance(random.IntN(15_000))
			for range random.IntN(run + 1) {
				session.Apply(0, seat.Command{Verb: seat.Redo})
			}
		}
		session.Advance(500)
		session.Log().Reset()
		each(session)
	}
	session.Save()
	return session
}

// burst is a Zen game with many taps in one millisecond.
func burst(t testing.TB, taps int) *replay.Journal {
	journal := &replay.Journal{Header: playtest.Header(t, seat.Zen, "modern", 1)}
	for i := range taps {
		journal.Append(replay.Record{At: 1000, Command: seat.Command{Verb: seat.Press, Button: core.Button(i % 2)}})
		journal.Append(replay.Record{At: 1000, Command: seat.Command{Verb: seat.Release, Button: core.Button(i % 2)}})
	}
	journal.Append(replay.Record{At: 2000, Kind: replay.Heartbeat})
	return journal
}

// The games are long enough that most keyframes have no undo history, and that the history is trimmed.
func TestSeekingIsRightWhereverAnUndoReaches(t *testing.T) {
	t.Parallel()
	for _, longestRun := range []int{100, 3, 1500}[:sampled(3, 1)] {
		var times []int
		hashes := map[int]uint32{}
		session := zenWithUndo(t, 50*60_000, longestRun, func(s *play.Session) {
			s.Advance(2)
			if now := s.Battle().Now(); len(hashes) < now/60_000 {
				times, hashes[now] = append(times, now), s.Battle().Seat(0).Hash()
			}
			s.Advance(1)
		})
		viewer := watch(t, session.Journal())
		for i, at := range times[:len(times)-1] {
			viewer.Seek(at)
			sought := viewer.Battle().Seat(0).Hash()
			viewer.Advance(times[i+1] - at)
			if sought != hashes[at] || viewer.Battle().Seat(0).Hash() != hashes[times[i+1]] {
				t.Fatalf("with runs of up to %d, the game differs at or after %d ms", longestRun, at)
			}
		}
		taken := playtest.TakeOver(t, viewer)
		want := taken.Battle().Seat(0).Stats().Pieces - 1
		taken.Apply(0, seat.Command{Verb: seat.Undo})
		if taken.Battle().Seat(0).Stats().Pieces != want {
			t.Errorf("with runs of up to %d, the game that was taken over cannot undo", longestRun)
		}
	}
}

func TestACrowdedMillisecondDoesNotSwellTheLog(t *testing.T) {
	viewer := watch(t, burst(t, 150_000))
	viewer.Advance(1500)
	if size, keys := cap(viewer.Log()[0]), viewer.Battle().Seat(0).Stats().Keys; size > 10_000 || keys != 150_000 {
		t.Errorf("the log has room for %d events after %d keys", size, keys)
	}
	viewer.Seek(0)
	viewer.Seek(1500)
	if viewer.Battle().Seat(0).Stats().Keys != 150_000 {
		t.Errorf("a seek counts %d keys", viewer.Battle().Seat(0).Stats().Keys)
	}
}

// openUntil cancels some work once its progress has passed a share, and returns the last share reported.
func openUntil(ctx context.Context, limit float32, open func(context.Context) error) (reached float32, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	err = open(job.WithProgress(ctx, func(share float32) {
		reached = share
		if share > limit {
			cancel()
		}
	}))
	return reached, err
}

func TestOpeningShowsProgressAndCanBeCancelled(t *testing.T) {
	check := func(t *testing.T, journal *replay.Journal) {
		viewer := watch(t, journal)
		viewer.Seek(viewer.Duration())
		for name, open := range map[string]func(context.Context) error{
			"watch": func(ctx context.Context) error {
				_, err := play.WatchContext(ctx, journal)
				return err
			},
			"resume": func(ctx context.Context) error {
				_, err := play.ResumeContext(ctx, journal)
				return err
			},
			"take over": func(ctx context.Context) error {
				_, err := viewer.PrepareTakeOver(core.DefaultHandling(), time.Time{})(ctx)
				return err
			},
		} {
			if reached, err := openUntil(t.Context(), 1, open); err != nil || reached != 1 {
				t.Errorf("%s ended at %v: %v", name, reached, err)
			}
			reached, err := openUntil(t.Context(), 0.1, open)
			long := journal.Duration() > 60_000 || journal.Size() > 10_000
			if !errors.Is(err, context.Canceled) || (long && reached > 0.3) {
				t.Errorf("%s, cancelled at 0.1, ended at %v: %v", name, reached, err)
			}
		}
	}
	check(t, burst(t, 5000))
	someGoldens(t, check)
}

// BenchmarkLargeJournals watches ten hours of Zen, and five million taps in one millisecond.
func BenchmarkLargeJournals(b *testing.B) {
	for name, build := range map[string]func(testing.TB) *replay.Journal{
		"zen": func(t testing.TB) *replay.Journal {
			return zenWithUndo(t, 10*3600_000, 100, func(*play.Session) {}).Journal()
		},
		"burst": func(t testing.TB) *replay.Journal { return burst(t, 5_000_000) },
	} {
		b.Run(name, func(b *testing.B) {
			journal := build(b)
			var viewer *play.Viewer
			for b.Loop() {
				viewer = watch(b, journal)
				viewer.Advance(viewer.Duration())
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-kept")
			runtime.KeepAlive(viewer)
		})
	}
}
