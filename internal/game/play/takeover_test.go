package play_test

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/game/seat/seattest"
)

func TestATakenOverGameUndoesSeeksAndRestarts(t *testing.T) {
	seattest.CheckInParallel(t, func(rt *rapid.T, rules *core.Rules) {
		setup := seattest.Setup(rt, rules, rapid.SampledFrom(append(seat.Modes(), seat.Custom)).Draw(rt, "mode"))
		inputs := seattest.Inputs(rt, &setup)
		inputs = inputs[:min(len(inputs), 16)]
		session := startSession(rt, setup)
		for _, input := range inputs {
			session.Advance(input.Wait)
			session.Apply(input.Seat, input.Command)
		}
		session.Save()
		// Some games are taken over twice.
		for range 1 + len(inputs)%2 {
			viewer := watch(rt, session.Journal())
			viewer.Seek(rapid.IntRange(0, viewer.Duration()).Draw(rt, "moment"))
			if !viewer.CanTakeOver() {
				return
			}
			session = playtest.TakeOver(rt, viewer)
			start, seen := viewOf(session.Battle()), map[int]uint32{}
			for i, input := range inputs {
				session.Advance(input.Wait + 1)
				if i%8 == 7 {
					seen[session.Battle().Now()] = session.Battle().Seat(0).Hash()
				}
				session.Advance(1)
				session.Apply(input.Seat, input.Command)
				if i%5 == 4 {
					session.Apply(0, seat.Command{Verb: []seat.Verb{seat.Undo, seat.Undo, seat.Redo}[i%3]})
				}
			}
			session.Save()
			if session.Battle().Now()%8 == 0 { // reading a file's rules takes longer than all the rest
				file, _ := replay.Encode(session.Journal())
				checkReplay(rt, session, file)
			}
			viewer = watch(rt, session.Journal())
			if session.Battle().Seats() == 1 {
				for at, want := range seen {
					viewer.Seek(at)
					if at < viewer.Duration() && viewer.Battle().Seat(0).Hash() != want {
						rt.Fatalf("seeking to %d ms shows another game", at)
					}
				}
			}
			again, err := play.PrepareRestart(session.Journal(), core.DefaultHandling(), time.Time{})(t.Context())
			if err != nil || viewOf(again.Battle()) != start {
				rt.Fatalf("it restarts somewhere else: %v", err)
			}
		}
	})
}

func TestAGameThatWasNeverTakenOverHasNowhereToRestart(t *testing.T) {
	journal := startSession(t, modernSetup(t, seat.Marathon, 0)).Journal()
	if _, err := play.PrepareRestart(journal, core.DefaultHandling(), time.Time{})(t.Context()); err == nil {
		t.Error("it restarted")
	}
}
