package room_test

import (
	"testing"

	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

func TestEveryoneAgreesUnderEachGarbageKeyAndAnOlderClientMustUpdate(t *testing.T) {
	for _, key := range []string{"messiness = 60", "hole_width = 2", "cap = 2", "cancels = false", "source = 'attacks'"} {
		t.Run(key, func(t *testing.T) {
			n := roomtest.New(t, 1)
			players := n.Gather(n.Narrow(1, "garbage."+key), 20, 150)
			end := fight(n, players)
			first, second := end.Seat(0).Stats(), end.Seat(1).Stats()
			equal(t, "garbage arrived", first.Received+second.Received > 0, true)
			equal(t, "it all came from the opponent", first.Received <= second.Sent && second.Received <= first.Sent, true)
			equal(t, "the older client's refusal", reason(n.Arrive(olderHello(nil), 0)), protocol.ClientOlder)
		})
	}
}

func TestAttacksThatCrossBothArriveWhenNothingCancels(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1, "garbage.cancels = false"), 100, 100)
	n.Play(p...)
	first, second := p[0].Attack(), p[1].Attack()
	n.Wait(1000)
	equal(t, "the rows that wait", [2]int{incoming(p[0]), incoming(p[1])}, [2]int{second, first})
	p[0].TopOut()
	n.Finish(10_000)
}
