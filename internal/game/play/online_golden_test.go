package play_test

import (
	"bytes"
	"testing"

	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

func TestTheGoldenOnlineReplayEndsAsItsPlayersSawIt(t *testing.T) {
	file := read(t, "testdata/online/teams.mfr")
	journal := decoded(t, file)
	result, err := play.Finish(journal)
	if err != nil {
		t.Fatal(err)
	}
	b := result.Battle
	if b.Outcome() != seat.Reached || b.Rounds() != 2 || b.Winner() != 0 || b.Setup().OwnSeat() != 1 {
		t.Errorf("%q after %d rounds, won by %d and saved by %d",
			b.Outcome(), b.Rounds(), b.Winner(), b.Setup().OwnSeat())
	}
	type seatEnding struct {
		place, wins, ms, sent, crossed, received int
		hash                                     uint32
	}
	for seat, want := range []seatEnding{
		{1, 2, 16860, 15, 1, 18, 0x2eed4976},
		{2, 0, 16860, 25, 1, 18, 0x17c8566c},
		{1, 2, 16860, 14, 3, 27, 0xa799ea18},
		{2, 0, 12250, 20, 3, 11, 0x02b5484c},
	} {
		m := b.Seat(seat)
		if got := (seatEnding{b.Place(seat), b.Wins(seat), m.Now(), m.Sent(), m.Stats().Crossed, m.Stats().Received, m.Hash()}); got != want {
			t.Errorf("seat %d: got %+v, want %+v", seat, got, want)
		}
	}
	if again, err := replay.Encode(journal); err != nil || !bytes.Equal(again, file) {
		t.Errorf("it encodes to other bytes: %v", err)
	}
}
