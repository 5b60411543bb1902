package match_test

import (
	"os"
	"path/filepath"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/teach/match"
	"minofall/internal/teach/review"
	"minofall/internal/teach/review/reviewtest"
)

// checkRounds compares a match's rounds with the totals of its seats, and with their moves.
func checkRounds(t *testing.T, viewer *play.Viewer) []match.Round {
	t.Helper()
	rounds, err := match.RoundsOf(t.Context(), viewer)
	if err != nil {
		t.Fatal(err)
	}
	viewer.Seek(viewer.Duration())
	for index := range viewer.Battle().Seats() {
		whole, pieces, attack := reviewtest.Ungraded(viewer, index), 0, 0
		for number, round := range rounds {
			own, before := &round.Seats[index], pieces
			round.Game(t.Context(), viewer, index).EachMove(t.Context(), func(m review.Move) {
				want := whole[pieces]
				if m.Piece != want.Piece || m.Round != number || m.SpawnedAt != want.SpawnedAt ||
					m.Decision.Game != want.Decision.Game || m.Played != want.Played {
					t.Fatalf("seat %d: piece %d differs from that of the whole match", index, want.Piece)
				}
				pieces++
			})
			if pieces-before != own.Pieces {
				t.Errorf("seat %d: round %d has %d moves, of %d", index, number, pieces-before, own.Pieces)
			}
			attack += own.Attack
		}
		if stats := viewer.Battle().Seat(index).Stats(); pieces != stats.Pieces || attack != stats.Attack {
			t.Errorf("seat %d has %d pieces and %d attack, want %d and %d",
				index, pieces, attack, stats.Pieces, stats.Attack)
		}
	}
	return rounds
}

func TestTheRoundsOfAMatchAddUpToIt(t *testing.T) {
	viewer := reviewtest.Game{Mode: seat.Versus, Seed: 1, Pieces: 60}.PlayedBy(bot.New(2, 1))
	rounds := checkRounds(t, viewer)
	if len(rounds) != 2 || !rounds[0].Decided || rounds[1].Decided {
		t.Fatalf("there are %d rounds, want one and part of another", len(rounds))
	}
	loser, winner := rounds[0].Seats[0], rounds[0].Seats[1]
	if loser.Won || loser.Ending != match.KnockedOut || !winner.Won || winner.Wins != 1 {
		t.Errorf("the weaker bot did not lose by a top-out: %v, %v", loser.Ending, winner.Ending)
	}
	if last := loser.Pressure[len(loser.Pressure)-1]; last < 19 || loser.Pressure[0] > 2 {
		t.Errorf("the loser's pressure runs from %v to %v", loser.Pressure[0], last)
	}
	// Every row that the winner was sent has been cancelled or dug out, or is still there.
	viewer.Seek(winner.End)
	s := viewer.Battle().Seat(1)
	waiting, _ := s.Game().Incoming()
	want := -(s.Stats().Attack - s.Sent()) - s.Game().GarbageLeft() - waiting
	for r := range viewer.Journal().RecordsOf(1, replay.Offset{}) {
		if r.Is(seat.ReceiveGarbage) && r.At < winner.End {
			want += r.Command.Garbage.Rows
		}
	}
	if winner.Dug != want || want == 0 {
		t.Errorf("the winner dug %d rows, want %d", winner.Dug, want)
	}
}

func TestAForfeitDecidesItsRoundAndAPieceAtTimeZeroCounts(t *testing.T) {
	session := playtest.Start(t, playtest.Header(t, seat.Versus, "modern", 1))
	session.Tap(0, core.HardDrop)
	session.Advance(1000)
	session.Apply(0, seat.Command{Verb: seat.Forfeit})
	round := checkRounds(t, reviewtest.Watch(session))[0]
	if first := round.Seats[0]; first.Pieces != 1 || first.Ending != match.GaveUp || !round.Seats[1].Won {
		t.Errorf("the round is %+v", round)
	}
}

func TestTheRoundsOfTheReleasedMatchesAddUp(t *testing.T) {
	paths, _ := filepath.Glob("../../game/play/testdata/v*/*.mfr")
	matches := 0
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		journal, _, err := replay.Decode(file)
		if err != nil || journal.Header.Mode != seat.Versus || (testing.Short() && matches > 1) {
			continue
		}
		viewer, err := play.Watch(journal)
		if err != nil {
			t.Fatal(err)
		}
		matches++
		t.Run(filepath.Base(path), func(t *testing.T) { checkRounds(t, viewer) })
	}
	if matches == 0 {
		t.Error("there are no released matches")
	}
}
