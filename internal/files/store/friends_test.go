package store_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"minofall/internal/files/store"
	"minofall/internal/game/replay"
)

// between returns a match as if two people with these keys had played it, so many hours into 1970. The first wins.
func between(match *replay.Journal, hour int, winner, loser string) *replay.Journal {
	journal := *match
	players := slices.Clone(match.Header.Players)
	players[0].Key, players[1].Key = winner, loser
	journal.Header.Players, journal.Header.Started = players, time.Unix(3600*int64(hour), 0).UTC()
	return &journal
}

func matchesOf(s *app, key string) int {
	s.Friends()
	s.Flush()
	if p := s.Friends().Person(key); p != nil {
		return len(p.Matches)
	}
	return 0
}

func TestFriendsComeOutTheSameInAnyOrderAndFromTheReplaysAlone(t *testing.T) {
	t.Parallel()
	match, want := onlineMatch(t), ""
	var matches []*replay.Journal
	for i, pair := range []string{"ab", "ba", "ac", "cb", "da", "bd"} {
		matches = append(matches, between(match, i, pair[:1], pair[1:]))
	}
	for seed := range uint64(3) {
		f, random := newFolder(t), rand.New(rand.NewPCG(seed, 0))
		f.run(func(s *app) {
			for _, i := range append(random.Perm(len(matches)), random.IntN(len(matches))) {
				s.BeginOnline().File(matches[i])
			}
		})
		if seed == 0 {
			want = f.Read("friends.json")
		}
		for how, lose := range map[string]func(*app){
			"filed":   func(*app) {},
			"deleted": func(*app) { f.Must(os.Remove(f.Path("friends.json"))) },
			"damaged": func(*app) { f.Write("friends.json", "{") },
			"rebuilt": func(s *app) { s.RebuildFriends() },
		} {
			f.run(func(s *app) {
				lose(s)
				if got := matchesOf(s, "a"); got != 4 || f.Read("friends.json") != want {
					t.Errorf("%s: a has %d matches, and the file is\n%s\nwant\n%s",
						how, got, f.Read("friends.json"), want)
				}
			})
		}
	}
}

func TestADeletedReplayCountsUntilARebuildAndAForgottenPersonStaysForgotten(t *testing.T) {
	t.Parallel()
	f, match := newFolder(t), onlineMatch(t)
	f.run(func(s *app) {
		for i, loser := range []string{"b", "c", "d"} {
			s.BeginOnline().File(between(match, i, "a", loser))
		}
		matchesOf(s, "a")
		s.DeleteReplay(store.ReplayOf(s.Friends().Person("b").Matches[0]))
		s.ForgetFriend(s.Friends().Person("c"))
		if matchesOf(s, "b") != 1 || s.Friends().Person("b").Matches[0].File != "" || matchesOf(s, "c") != 0 {
			t.Errorf("the file is %s", f.Read("friends.json"))
		}
		s.RebuildFriends()
		if matchesOf(s, "a") != 1 || matchesOf(s, "d") != 1 || !f.Has("friends.json.old") || len(f.replays()) != 2 {
			t.Errorf("after a rebuild, the file is %s", f.Read("friends.json"))
		}
		s.BeginOnline().File(between(match, 9, "c", "a"))
		if got := matchesOf(s, "c"); got != 1 {
			t.Errorf("someone who was forgotten and met again has %d matches", got)
		}
	})
}
