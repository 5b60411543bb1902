package room_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// forge sends records as the next of a seat's journal, which the client has just sent all of.
func forge(p *roomtest.Peer, seat int, records ...replay.Record) {
	journal := *p.Match.Journal()
	journal.Truncate(seat, replay.Offset{})
	_ = journal.Extend(seat, p.Match.Journal().Encoded(seat), nil)
	offset := len(journal.Encoded(seat))
	for _, r := range records {
		r.Seat = seat
		journal.Append(r)
	}
	p.Send(protocol.NextRecords(1, &journal, seat, offset))
}

func is[M protocol.Message](m protocol.Message) bool {
	_, ok := m.(M)
	return ok
}

func TestABadClientIsDroppedWhileTheOthersPlayOn(t *testing.T) {
	type peer = *roomtest.Peer
	command := func(c seat.Command) func(bad, _ peer) {
		return func(bad, _ peer) { forge(bad, 2, replay.Record{Command: c}) }
	}
	for name, c := range map[string]struct {
		offend func(bad, attacker peer)
		want   protocol.Reason
		within int
	}{
		"slow":      {func(bad, _ peer) { bad.Delay = 12_000 }, protocol.Behind, 11_200},
		"silent":    {func(bad, _ peer) { bad.Stall(12_000) }, protocol.Behind, 11_200},
		"malformed": {func(bad, _ peer) { bad.SendBytes([]byte("\xffnonsense")) }, protocol.Malformed, 100},
		"ahead of its clock": {
			func(bad, _ peer) { bad.Act = func() { _ = bad.Advance(1) } }, protocol.Ahead, 3500, // a tenth too fast
		},
		"holding someone else's seat": {
			func(bad, _ peer) { forge(bad, 0, replay.Record{Command: seat.Command{Verb: seat.Forfeit}}) },
			protocol.WrongSeat, 100,
		},
		"sitting on an attack": {
			func(bad, attacker peer) { bad.Ignores = is[*protocol.Ruling]; attacker.Attack() }, protocol.Withheld, 1200,
		},
		"sitting on an attack and on the pings": {
			func(bad, attacker peer) {
				bad.Ignores = func(m protocol.Message) bool { return !is[*protocol.Refusal](m) }
				attacker.Attack()
			}, protocol.Behind, 11_300,
		},
		"claiming a win": {command(seat.Command{Verb: seat.EndMatch, Won: true, Place: 1}), protocol.Malformed, 100},
		"undoing":        {command(seat.Command{Verb: seat.Undo}), protocol.Malformed, 100},
		"playing by other rules": {
			func(bad, _ peer) { forge(bad, 2, replay.Record{At: bad.Own().Now(), Kind: replay.Hashed, Hash: 1}) },
			protocol.Malformed, 100,
		},
		"flooding its journal": {
			func(bad, _ peer) {
				for range 5000 {
					bad.Tap(core.TurnCW)
				}
			}, protocol.TooFast, 300,
		},
		"saying Hello twice": {
			func(bad, _ peer) { bad.Send(&protocol.Hello{Name: "Again", Code: roomtest.Code}) },
			protocol.Malformed, 100,
		},
	} {
		t.Run(name, func(t *testing.T) {
			n, p := playing(t, 1, 20, 20, 20)
			bad := p[2]
			p[0].Send(&protocol.Aim{Strategy: protocol.Chosen, Seat: 2})
			n.Wait(300)
			n.Until("the journal to be sent", 200, func() bool {
				return bad.Match.Journal().Reached(2) == bad.Own().Now()
			})
			c.offend(bad, p[0])
			n.Until("the drop", c.within, func() bool { return len(p[0].Room.Members) == 2 })
			n.Until("the refusal", 13_000, func() bool { return bad.Err != nil })
			equal(t, "the reason", reason(bad), c.want)
			equal(t, "its own replay", bad.Replay().Outcome(), seat.Stopped)

			p[1].TopOut()
			end := n.Finish(2000)
			equal(t, "places", [3]int{end.Place(0), end.Place(1), end.Place(2)}, [3]int{1, 2, 3})
			equal(t, "players left", len(n.Present()), 2)
		})
	}
}

func TestAnHonestClientOutlivesAStallWithAnAttackWaiting(t *testing.T) {
	n, p := playing(t, 1, 100, 100)
	p[1].Stall(9500)
	p[0].Attack()
	n.Wait(12_000)
	equal(t, "a fault", reason(p[1]), "")
	equal(t, "rows waiting", incoming(p[1]), p[0].Own().Sent())
}

func TestARoundCannotBeStartedEarly(t *testing.T) {
	n, p := playing(t, 2, 20, 20)
	p[0].TopOut()
	n.Until("the break", 1000, p[1].Own().InBreak)
	forge(p[1], 1, replay.Record{Command: seat.Command{Verb: seat.StartRound}})
	n.Wait(100)
	equal(t, "the reason", reason(p[1]), protocol.Ahead)
}

func TestChangingTargetsCannotFloodAnotherPlayer(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1), 0, 0, 0)
	n.Start(p...)
	for i := range 3000 {
		p[1].Send(&protocol.Aim{Strategy: protocol.Chosen, Seat: i % 2 * 2})
	}
	n.Wait(protocol.Countdown + 500)
	equal(t, "the target's fault", reason(p[0]), "")
	if size := len(p[0].Match.Journal().Encoded(0)); size > 100 {
		t.Errorf("the target's journal has %d bytes", size)
	}
}

func TestAWrongTokenGetsNoSeat(t *testing.T) {
	n, p := playing(t, 1, 20, 20)
	equal(t, "a guess", reason(n.Arrive(protocol.Hello{Name: "Thief", Token: "guess"}, 10)), protocol.SeatLost)
	equal(t, "the players", reason(p[0])+reason(p[1]), "")
}
