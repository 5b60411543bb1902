package friends_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"minofall/internal/game/friends"
	"minofall/internal/game/play"
	"minofall/internal/online/room/roomtest"
)

func at(hour int) time.Time { return time.Date(2026, 3, 6, hour, 0, 0, 0, time.UTC) }

// duel is a match that the first of two people wins, 3 to 1. Each is named as their key.
func duel(hour int, winner, loser string) friends.Match {
	return friends.Match{ID: strconv.Itoa(hour), Started: at(hour), Players: []friends.Player{
		{Key: winner, Name: winner, Place: 1, Rounds: 3}, {Key: loser, Name: loser, Place: 2, Rounds: 1},
	}}
}

func logOf(matches ...friends.Match) *friends.Log {
	l := new(friends.Log)
	for _, m := range matches {
		l.Add(m, m.ID)
	}
	l.Tidy()
	return l
}

func circleOf(matches ...friends.Match) *friends.Circle { return friends.NewCircle(logOf(matches...)) }

func ratingOf(c *friends.Circle, key string) int {
	rating, _ := c.Person(key).Rating()
	return rating
}

func TestEveryReplayOfAMatchGivesItsResult(t *testing.T) {
	t.Parallel()
	type people = []roomtest.Person
	ana, bo := roomtest.Person{Name: "Ana", Key: "a"}, roomtest.Person{Name: "Bo", Key: "b", OutAt: 2000}
	quitter, chen := bo, roomtest.Person{Name: "Chen", Key: "c", OutAt: 3000}
	quitter.Forfeits = true
	for name, c := range map[string]struct {
		script roomtest.Script
		// want is Ana's score against Bo, who wins nothing.
		want  friends.Score
		rated bool
	}{
		"duel":      {roomtest.Script{People: people{ana, bo}}, friends.Score{Matches: 1, Rounds: 1}, true},
		"forfeit":   {roomtest.Script{People: people{ana, quitter}}, friends.Score{Matches: 1, ByForfeit: 1}, true},
		"three":     {roomtest.Script{People: people{ana, bo, chen}}, friends.Score{Matches: 1, Rounds: 1}, true},
		"teams":     {roomtest.Script{People: people{ana, bo, chen}, Teams: true}, friends.Score{Matches: 1, Rounds: 1}, false},
		"teammates": {roomtest.Script{People: people{ana, chen, bo}, Teams: true}, friends.Score{}, false},
		"abandoned": {roomtest.Script{People: people{ana, bo}, AbandonAt: 1000}, friends.Score{}, false},
	} {
		var all []friends.Match
		for i, journal := range c.script.Replays(t) {
			result, err := play.Finish(journal)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, *friends.MatchOf(result.Header, result.Battle))
			circle := circleOf(all[i])
			own, other := circle.HeadToHead("a", "b")
			if own != c.want || other != (friends.Score{}) || (ratingOf(circle, "a") > friends.FirstRating) != c.rated {
				t.Errorf("%s, replay %d: %+v against %+v, rated %d", name, i, own, other, ratingOf(circle, "a"))
			}
		}
		if kept := len(logOf(all...).Matches); kept != 1 {
			t.Errorf("%s: its replays count as %d matches", name, kept)
		}
	}
}

func TestAPersonIsTheirKey(t *testing.T) {
	t.Parallel()
	renamed, namesake, keyless := duel(2, "a", "b"), duel(3, "c", "a"), duel(4, "", "a")
	renamed.Players[1].Name, namesake.Players[0].Name, keyless.Players[0].Name = "Bo", "Bo", "Bo"
	c := circleOf(duel(1, "a", "b"), renamed, namesake, keyless)
	b := c.Person("b")
	if len(c.People()) != 3 || b.Name != "Bo" || !slices.Equal(b.EarlierNames, []string{"b"}) || b.LastMet() != at(2) {
		t.Errorf("among %d people, b is %+v", len(c.People()), b)
	}
	if own, other := c.HeadToHead("a", "b"); own.Matches != 2 || own.Rounds != 6 || other.Rounds != 2 {
		t.Errorf("a and b stand at %+v and %+v", own, other)
	}
}

func TestTonightIsTheLatestRunOfMatches(t *testing.T) {
	t.Parallel()
	before := ratingOf(circleOf(duel(1, "a", "b")), "a")
	c := circleOf(duel(1, "a", "b"), duel(22, "b", "a"), duel(25, "b", "a"))
	if rating, change, rated := c.Tonight("a", at(26)); !rated || change != rating-before || change >= 0 {
		t.Errorf("from %d, a is at %d, a change of %d", before, rating, change)
	}
	if _, change, _ := c.Tonight("a", at(40)); change != 0 {
		t.Errorf("the next day, the change is still %d", change)
	}
}

func TestAWinWithAHandicapIsWorthLess(t *testing.T) {
	t.Parallel()
	helped, hindered, buried := duel(1, "a", "b"), duel(1, "a", "b"), duel(1, "a", "b")
	helped.Players[0].Attack, hindered.Players[0].Attack, buried.Players[1].Rubble = 120, 80, 4
	plain := ratingOf(circleOf(duel(1, "a", "b")), "a")
	if less, more := ratingOf(circleOf(helped), "a"), ratingOf(circleOf(hindered), "a"); less >= plain || more <= plain {
		t.Errorf("a win gives %d, but %d with more attack and %d with less", plain, less, more)
	}
	if rating, rated := circleOf(buried).Person("a").Rating(); rated {
		t.Errorf("a win over someone who started on garbage gives %d", rating)
	}
}

func TestASuggestionNeedsThreeMatchesAndIsNotGivenTwice(t *testing.T) {
	t.Parallel()
	matches, strong := []friends.Match{duel(1, "a", "b"), duel(2, "a", "b"), duel(3, "a", "b")}, friends.Opponent{Key: "a"}
	if s, enough := circleOf(matches[:2]...).Suggest("b", []friends.Opponent{strong}); enough {
		t.Errorf("two matches give %+v", s)
	}
	c := circleOf(matches...)
	// Three rounds in four is a gap of about 190, and 600 doubles the attack.
	s, _ := c.Suggest("b", []friends.Opponent{strong, {Key: "stranger"}})
	if s.Attack < 120 || s.Attack > 130 || s.Matches != 3 || s.Against != ratingOf(c, "a") {
		t.Errorf("b is offered %+v", s)
	}
	if after, _ := c.Suggest("a", []friends.Opponent{{Key: "b", Attack: s.Attack}}); after.Attack != 100 {
		t.Errorf("once b has %d%%, a is offered %d%%", s.Attack, after.Attack)
	}
}

func TestTheOrderOfFilingDoesNotMatter(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		var changes []func(*friends.Log)
		for i := range 40 {
			m := duel(random.IntN(30), strconv.Itoa(random.IntN(5)), strconv.Itoa(random.IntN(5)))
			m.ID, m.Millis = strconv.Itoa(i), 1000
			part := m
			part.Millis, part.Players = 500, []friends.Player{{Key: m.Players[0].Key}, {Key: m.Players[1].Key}}
			changes = append(changes, func(l *friends.Log) { l.Add(m, "whole") }, func(l *friends.Log) { l.Add(part, "part") })
		}
		changes = append(changes, func(l *friends.Log) { l.Forget("0", at(15)) })
		var inOrder, shuffled friends.Log
		for i, j := range random.Perm(len(changes)) {
			changes[i](&inOrder)
			changes[j](&shuffled)
			shuffled.Tidy()
		}
		inOrder.Tidy()
		if !reflect.DeepEqual(friends.NewCircle(&inOrder), friends.NewCircle(&shuffled)) {
			t.Fatalf("seed %d: %+v\nis not\n%+v", seed, shuffled, inOrder)
		}
		if slices.ContainsFunc(inOrder.Matches, func(m friends.Match) bool { return m.File == "part" }) {
			t.Fatalf("seed %d: part of a match was kept in place of the whole", seed)
		}
	}
}

func TestTheOldestMatchesGoFirst(t *testing.T) {
	t.Parallel()
	var matches []friends.Match
	for hour := range friends.MaxSeats/2 + 1 {
		matches = append(matches, duel(hour, "a", "b"))
	}
	l := logOf(matches...)
	if len(l.Matches) != friends.MaxSeats/2 || l.Matches[0].ID != "1" {
		t.Errorf("%d are kept, from %s", len(l.Matches), l.Matches[0].ID)
	}
	c := friends.NewCircle(l)
	if gap := ratingOf(c, "a") - ratingOf(c, "b"); gap < 186 || gap > 196 {
		t.Errorf("three rounds in four give a gap of %d, and not about 400 log 3", gap)
	}
}
