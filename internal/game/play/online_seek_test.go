package play_test

import (
	"math/rand/v2"
	"os"
	"testing"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/room/roomtest"
)

// moment is all that a viewer shows of a moment.
type moment struct {
	now, rounds, breakLeft int
	outcome                seat.Outcome
	seats                  [battle.MaxSeats]struct {
		hash           uint64
		wins, standing int
		lit            [core.Hold + 1]bool
	}
}

func momentOf(v *play.Viewer) moment {
	b := v.Battle()
	s := moment{now: b.Now(), rounds: b.Rounds(), breakLeft: b.BreakLeft(), outcome: b.Outcome()}
	for i := range b.Seats() {
		seat := &s.seats[i]
		seat.hash, seat.wins, seat.standing = uint64(b.Seat(i).Hash()), b.Wins(i), b.Standing(i)
		for button := range core.Hold + 1 {
			seat.lit[button] = v.Lit(i, button)
		}
	}
	return s
}

func TestSeekingOnlineEqualsPlayingThrough(t *testing.T) {
	t.Parallel()
	crowd := roomtest.Script{Teams: true}
	for seat := range seat.MaxPlayers {
		crowd.People = append(crowd.People, roomtest.Person{Name: "Guest", OutAt: seat * 800, Forfeits: seat%3 == 0})
	}
	file, err := os.ReadFile("testdata/online/teams.mfr")
	if err != nil {
		t.Fatal(err)
	}
	rounds, _, err := replay.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	for name, journal := range map[string]*replay.Journal{
		"crowd":  crowd.Replays(t)[5],
		"rounds": rounds,
		"abandoned": roomtest.Script{
			People: []roomtest.Person{{Name: "Ana"}, {Name: "Bo"}}, AbandonAt: 12_000,
		}.Replays(t)[1],
	} {
		playing, seeking, random := watch(t, journal), watch(t, journal), rand.New(rand.NewPCG(1, 2))
		for playing.Battle().Now() < playing.Duration() {
			playing.Advance(1 + random.IntN(playing.Duration()/sampled(20, 5)))
			seeking.Seek(random.IntN(playing.Duration()))
			seeking.Seek(playing.Battle().Now())
			if momentOf(seeking) != momentOf(playing) {
				t.Fatalf("%s: seeking to %d ms shows\n%+v, want\n%+v",
					name, playing.Battle().Now(), momentOf(seeking), momentOf(playing))
			}
		}
		if !seeking.Battle().Over() || seeking.CanTakeOver() {
			t.Errorf("%s has no end", name)
		}
	}
}
