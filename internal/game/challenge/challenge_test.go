package challenge_test

import (
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/challenge"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// A person's pace, beside each stage's own limit on pieces. Times are in milliseconds.
const (
	mostPiecesASecond       = 2
	mostPressesInTwoSeconds = 20
	leastBetweenPresses     = 45
	leastReaction           = 200 // from a lock, which brings the next piece, to the next press
)

func path(t *testing.T) []*challenge.Challenge {
	t.Helper()
	all, err := challenge.All()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEachGoldCanBeWonAtAPersonsPace(t *testing.T) {
	for _, c := range path(t) {
		t.Run(c.ID, func(t *testing.T) {
			journal, err := c.Proof()
			if err != nil {
				t.Fatalf("%v; run make challenges", err)
			}
			// Only the seed and the presses are taken from the proof. The rest is the challenge as it is today.
			header := c.Header()
			header.Seed, header.Players[0].Handling = journal.Header.Seed, core.DefaultHandling()
			game := records.Summarise(playAgain(t, header, journal))
			if records.KeyOf(&journal.Header) != c.Key || c.MedalOf(&game) != challenge.Gold {
				t.Fatalf("its result is %d, for a gold of %d, or its rules have changed; run make challenges",
					game.Result(), c.Mark(challenge.Gold))
			}
			if _, err := play.Finish(journal); err != nil {
				t.Errorf("it cannot be watched: %v", err)
			}
			least := max(challenge.Stages()[c.Stage].PieceMillis, 1000/mostPiecesASecond)
			if game.Duration < game.Pieces*least {
				t.Errorf("%d pieces in %d ms, want at least %d ms each", game.Pieces, game.Duration, least)
			}
		})
	}
}

// playAgain makes a journal's presses in a new game, and checks their pace.
func playAgain(t *testing.T, header replay.Header, journal *replay.Journal) play.Result {
	t.Helper()
	session, err := play.Start(header)
	if err != nil {
		t.Fatal(err)
	}
	s := session.Battle().Seat(0)
	var presses []int
	for r := range journal.Records(replay.Cursor{}) {
		session.Advance(r.At - s.Now())
		switch {
		case r.Kind != replay.Commanded:
			continue
		case r.Is(seat.Press):
			n := len(presses)
			if r.At-s.Stats().LastLock < leastReaction || (n > 0 && r.At-presses[n-1] < leastBetweenPresses) ||
				(n >= mostPressesInTwoSeconds && r.At-presses[n-mostPressesInTwoSeconds] < 2000) {
				t.Errorf("the press at %d ms comes too soon", r.At)
			}
			presses = append(presses, r.At)
		case !r.Is(seat.Release) && !r.Is(seat.Stop):
			t.Fatalf("at %d ms it has a command that is not a button", r.At)
		}
		session.Apply(0, r.Command)
	}
	return session.Result()
}

func TestEachChallengeIsWellFormed(t *testing.T) {
	all := path(t)
	if !slices.IsSortedFunc(all, func(a, b *challenge.Challenge) int { return a.Stage - b.Stage }) ||
		all[len(all)-1].Stage != len(challenge.Stages())-1 {
		t.Error("the stages are not in order")
	}
	for _, c := range all {
		if name := challenge.NameOf(c.Key.Rules); name != c.Name || c.Task == "" || c.Tip == "" {
			t.Errorf("%s is named %q, but its ID gives %q; or it lacks its task or its tip", c.ID, c.Name, name)
		}
		if found := challenge.Of(c.Key); found == nil || found.ID != c.ID {
			t.Errorf("%s is not found by its key", c.ID)
		}
		worse := int64(-1)
		if c.Key.Mode.IsRace() {
			worse = 1
		}
		for m := challenge.Bronze; m <= challenge.Gold; m++ {
			if c.MedalFor(c.Mark(m)) != m || c.MedalFor(c.Mark(m)+worse) != m-1 {
				t.Errorf("%s: %s does not begin at %d", c.ID, m.Name(), c.Mark(m))
			}
		}
	}
}

func TestOtherRulesAreNoChallenge(t *testing.T) {
	older := path(t)[0].Key
	older.Fingerprint = "00000000"
	if challenge.Of(older) != nil || challenge.NameOf("challenge-") != "" || challenge.NameOf("modern") != "" {
		t.Error("other rules were taken for a challenge")
	}
	if _, err := challenge.Load("nothing"); err == nil || !strings.Contains(err.Error(), "first-lines") {
		t.Errorf("got %v, want an error that lists the challenges", err)
	}
}

func TestTheSuggestionMovesOnAndComesBack(t *testing.T) {
	all, r := path(t)[:3], new(records.Records)
	win := func(index int, m challenge.Medal) {
		c := all[index]
		r.Add(records.Summary{
			File: c.ID + string(m.Name()), LeaderboardKey: c.Key, Ranked: true, Outcome: seat.Reached,
			Duration: int(c.Mark(m)), Count: c.Mark(m),
		})
	}
	for _, step := range []struct {
		index int
		medal challenge.Medal
		want  int
	}{
		{1, challenge.Bronze, 2}, // the first was passed over
		{2, challenge.Bronze, 0},
		{0, challenge.Gold, 1},
	} {
		win(step.index, step.medal)
		if got := challenge.Suggested(all, r); got != step.want {
			t.Errorf("after %s in %d, it suggests %d, want %d", step.medal.Name(), step.index, got, step.want)
		}
	}
}
