package friends_test

import (
	"slices"
	"strings"
	"testing"

	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
	"minofall/internal/screens/app/apptest"
)

// afterThreeWins has the player beat Bo twice, and then win by forfeit when he has become Rob.
func afterThreeWins(t *testing.T, key string) *apptest.Rig {
	r := apptest.New(t, t.TempDir())
	self, bo := roomtest.Person{Name: "Ada", Key: r.OwnKey()}, roomtest.Person{Name: "Bo", Key: key, OutAt: 500}
	rob := roomtest.Person{Name: "Rob", Key: key, OutAt: 500, Forfeits: true}
	r.AddReplays(r.Meeting(30, self, bo), r.Meeting(20, self, bo), r.Meeting(10, self, rob))
	return r
}

func TestAFriendsPageHasTheRecordAndOpensTheReplays(t *testing.T) {
	t.Parallel()
	r := afterThreeWins(t, "b")
	r.Open("Online")
	r.Open("Friends")
	r.AwaitWords("Rob")
	r.Expect("friends", "You", "3 – 0", "2 – 0", "this computer")
	r.Click("Rob")
	r.Expect("friend", "Earlier names: Bo", "Won by forfeit: 1 – 0", "You won by forfeit", "You won · 1 – 0")
	r.Tap("Down")
	for key, screen := range map[string]string{"Enter": "viewer", "G": "review", "F": "figures"} {
		r.Tap(key)
		r.Settle()
		r.Expect(screen)
		r.Tap("Esc")
	}
	r.Click("Forget")
	r.Open("Forget")
	r.AwaitWords("The people that you play online will be here.")
	if kept := len(r.SavedReplays()); kept != 3 {
		t.Errorf("%d replays are left", kept)
	}
}

func TestTheHostAcceptsASuggestionAndTheResultsGiveTheRecord(t *testing.T) {
	t.Parallel()
	rob := &protocol.Identity{1}
	r := afterThreeWins(t, rob.Key())
	room, guest := r.HostFriend(rob, "Robert")
	room.Enter(protocol.Hello{Name: "Newcomer"}, 10)
	r.Until("the newcomer", func() bool { return r.Shows("Newcomer") })
	r.Settle()
	r.Click("Newcomer")
	r.Expect("member", "Suggested attack", "Too few matches")
	r.Tap("Esc")
	r.Click("Robert")
	r.Tap("Down Down")
	r.Expect("member", "from 3 matches seen here")
	r.Tap("Enter Esc")
	r.Until("the handicap", func() bool { return guest.Self().Attack > 100 })

	room.Win()
	r.Wait(1000)
	r.AwaitWords("4 – 0 in all against Robert")
	r.Expect("match result", "Your rating: 1,", "? (+")
	r.Tap("Esc")
	r.Expect("room", "? few matches seen here")
}

func TestARatingSettlesAfterAnEveningOfCloseMatches(t *testing.T) {
	t.Parallel()
	r := apptest.New(t, t.TempDir())
	for i := range 20 {
		people := []roomtest.Person{{Name: "Ada", Key: r.OwnKey()}, {Name: "Bo", Key: "b"}}
		people[i%2].OutAt = 500
		r.AddReplays(r.Meeting(100-i, people...))
	}
	r.Open("Online")
	r.Open("Friends")
	r.AwaitWords("10 – 10")
	if slices.ContainsFunc(r.Words(), func(words string) bool { return strings.HasSuffix(words, "?") }) {
		t.Errorf("a rating is still provisional: %q", r.Words())
	}
}
