package room_test

import (
	"testing"

	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

func TestACutOfJustUnderTenSecondsLosesNothing(t *testing.T) {
	for _, noticed := range []bool{false, true} {
		n, p := playing(t, 1, 100, 100)
		p[1].Cut(9900, noticed)
		p[0].Attack()
		n.Wait(5000)
		p[1].Place()
		equal(t, "shown as cut", p[0].Room.Members[1].Cut, true)
		n.Wait(6000)
		equal(t, "shown as cut once it is back", p[0].Room.Members[1].Cut, false)
		equal(t, "a fault", reason(p[1]), "")
		equal(t, "rows waiting", incoming(p[1]), p[0].Own().Sent())
		equal(t, "pieces that the other sees", p[0].Match.Battle().Seat(1).Stats().Pieces, 1)
	}
}

func TestALongerCutIsNoEscape(t *testing.T) {
	n, p := playing(t, 1, 20, 20)
	p[1].Cut(11_100, false)
	n.Wait(5000)
	p[0].TopOut() // after the other's last word
	n.Wait(7000)
	equal(t, "the reason", reason(p[1]), protocol.SeatLost)
	equal(t, "the winner", n.Finish(0).Winner(), 0)
	own := p[1].Replay()
	equal(t, "its own replay", own.Outcome(), seat.Stopped)
	if own.Seat(1).Now() < 11_000 {
		t.Errorf("its own replay keeps only %d ms", own.Seat(1).Now())
	}
}

func TestACutAcrossTheEndOfARoundOrMatch(t *testing.T) {
	for cut := range 2 {
		for wait := 0; wait <= 400; wait += 100 {
			n, p := playing(t, 2, 100, 100)
			for round := range 2 {
				p[1].TopOut()
				n.Wait(wait)
				p[cut].Cut(4000, false)
				n.Until("the next round", 9000, func() bool {
					return p[cut].InRoom() && (n.Ended() || min(p[0].Own().Round(), p[1].Own().Round()) > round)
				})
			}
			equal(t, "the winner's rounds", n.Finish(0).Wins(0), 2)
			equal(t, "players left", len(n.Present()), 2)
		}
	}
}

func TestARoundThatEndsDuringACutPlayersBreakStillCounts(t *testing.T) {
	n, p := playing(t, 2, 20, 20)
	p[1].TopOut()
	n.Until("the loser's break", 500, p[1].Own().InBreak)
	p[0].Cut(4000, false) // it has the first round's end, and sits in its break
	n.Wait(battle.RoundBreak + 100)
	p[1].TopOut()
	equal(t, "the winner's rounds", n.Finish(3000).Wins(0), 2)
}

func TestACutAcrossTheNextMatchsStart(t *testing.T) {
	n, p := playing(t, 1, 20, 20)
	n.Wait(20_000)
	p[1].TopOut()
	n.Finish(1000)
	p[1].Ready()
	n.Wait(100)
	p[1].Cut(5000, false)
	first, before := p[1].Match, p[1].SentBytes
	n.Start(p[0])
	n.Until("the second match", 6000, func() bool { return p[1].Match != first })
	if sent := p[1].SentBytes - before; sent > 250 {
		t.Errorf("it sent %d bytes, which is more than a Hello", sent)
	}
	n.Wait(500)
	if behind := p[0].Own().Now() - p[1].Own().Now(); behind > 50 {
		t.Errorf("its clock is %d ms behind", behind)
	}
	p[0].TopOut()
	equal(t, "the winner", n.Finish(1000).Winner(), 1)
}

func TestASpectatorThatIsCutCatchesUp(t *testing.T) {
	n, p := playing(t, 1, 20, 20)
	watcher := n.Arrive(protocol.Hello{Name: "Spectator"}, 100)
	n.Wait(500)
	watcher.Cut(5000, true)
	p[0].Attack()
	p[1].TopOut()
	equal(t, "the winner", n.Finish(7000).Winner(), 0)
	equal(t, "a fault", reason(watcher), "")
}

func TestASpectatorThatMissesAWholeMatchEndsTheOneItHad(t *testing.T) {
	// A room that has not noticed the cut has moved the spectator on to the next match.
	for noticed, want := range map[bool]seat.Outcome{true: seat.Reached, false: seat.Stopped} {
		n, p := playing(t, 1, 20, 20)
		watcher := n.Arrive(protocol.Hello{Name: "Spectator"}, 20)
		watcher.Send(&protocol.Sit{Member: watcher.Welcome.Member, Seating: protocol.Seating{Watching: true, Team: 1}})
		n.Wait(500)
		watcher.Cut(7000, noticed)
		for range 2 {
			p[1].TopOut()
			n.Wait(500)
			if score(p[0])[0] == 1 {
				n.Play(p...)
			}
		}
		n.Until("the spectator's match to end", 4000, watcher.Match.Complete)
		equal(t, "its replay", watcher.Replay().Outcome(), want)
	}
}

func TestABusyConnectionGetsTheJournalsLater(t *testing.T) {
	n, p := playing(t, 1, 20, 20)
	p[1].Busy = true
	rows := p[0].Attack()
	n.Wait(2000)
	equal(t, "rows, which never wait", incoming(p[1]), rows)
	equal(t, "pieces that it has seen", p[1].Match.Battle().Seat(0).Stats().Pieces, 0)
	p[1].Busy = false
	p[1].TopOut()
	n.Finish(1000)
}

func TestAMatchAbandonedAtAnyMomentVerifiesAndKeepsItsResult(t *testing.T) {
	for wait := 0; wait < 4400; wait += 110 {
		n, p := playing(t, 2, 30, 150, 60)
		p[0].Attack()
		p[2].Match.Forfeit()
		p[1].TopOut()
		n.Wait(wait / 2)
		p[1].Match.Forfeit()
		n.Wait(wait % 700)
		for _, peer := range p {
			announced := peer.Match.Battle().Over()
			peer.Match.Abandon()
			end := peer.Replay()
			if (announced || end.Winner() != battle.Nobody) && end.Winner() != 0 {
				t.Errorf("after %d ms, a replay names %d", wait, end.Winner())
			}
		}
	}
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1), 20, 20)
	n.Start(p...)
	p[0].Match.Abandon()
	equal(t, "in the countdown", p[0].Replay().Outcome(), seat.Stopped)
}
