package room_test

import (
	"errors"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// These are what players expect of any game online.

// playing returns a narrow match just after its countdown, with a player for each delay.
func playing(t *testing.T, rounds int, delays ...int) (*roomtest.Network, []*roomtest.Peer) {
	t.Helper()
	n := roomtest.New(t, 1)
	peers := n.Gather(n.Narrow(rounds), delays...)
	n.Play(peers...)
	return n, peers
}

func incoming(p *roomtest.Peer) int {
	rows, _ := p.Own().Game().Incoming()
	return rows
}

// reason returns why the room refused or dropped a client, or nothing if it has not.
func reason(p *roomtest.Peer) protocol.Reason {
	if refusal, ok := errors.AsType[*protocol.Refusal](p.Err); ok {
		return refusal.Reason
	}
	if p.Err != nil {
		return protocol.Reason(p.Err.Error())
	}
	return ""
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestAttacksMadeAtOnceCancelWithAnyPing(t *testing.T) {
	for _, delays := range [][]int{{0, 0}, {20, 500}, {500, 500}} {
		n, p := playing(t, 1, delays...)
		rows := p[0].Attack()
		equal(t, "the same play's attack", p[1].Attack(), rows)
		n.Wait(2000)
		for _, peer := range p {
			equal(t, "rows waiting", incoming(peer), 0)
			equal(t, "rows crossed", peer.Own().Stats().Crossed, rows)
		}
	}
}

func TestOnePlayersLagChangesNobodyElsesGame(t *testing.T) {
	// The first player's hash, and its view of the second, at each step.
	run := func(lag bool) (seen []uint32) {
		n, p := playing(t, 1, 20, 20, 20)
		if lag {
			p[2].Cut(6000, false)
		}
		p[0].Send(&protocol.Aim{Strategy: protocol.Chosen, Seat: 1})
		for step := range 500 {
			n.Wait(roomtest.Step)
			if step%50 == 49 {
				p[0].Place()
			}
			seen = append(seen, p[0].Own().Hash(), p[1].Own().Hash(), p[0].Match.Battle().Seat(1).Hash())
		}
		if p[1].Own().Stats().Received == 0 {
			t.Error("no attack arrived")
		}
		return seen
	}
	if !slices.Equal(run(false), run(true)) {
		t.Error("the third player's cut changed the others' games")
	}
}

func TestAnAttackArrivesOnce(t *testing.T) {
	// Each moment of the attack's journey is cut in turn, at either end.
	for wait := 0; wait <= 350; wait += 50 {
		for cut := range 2 {
			n, p := playing(t, 1, 100, 100)
			rows := p[0].Attack()
			n.Wait(wait)
			p[cut].Cut(500, cut == 0)
			n.Wait(2000)
			equal(t, "rows waiting", incoming(p[1]), rows)
			equal(t, "a fault", reason(p[cut]), "")
		}
	}
}

func TestEveryScreenNamesTheSameWinner(t *testing.T) {
	// The first top-out by the seats' own clocks is the last to reach the server.
	n, p := playing(t, 1, 300, 10)
	n.Arrive(protocol.Hello{Name: "Spectator"}, 200)
	late := p[1].Own().Now()
	p[1].Cut(2000, false)
	p[1].TopOut()
	n.Until("the distant clock to pass the near one's top-out", 3000, func() bool { return p[0].Own().Now() > late })
	p[0].TopOut()
	equal(t, "the winner", n.Finish(5000).Winner(), 0)
}

func TestALaggyMatchReplaysAsEachPlayerSawIt(t *testing.T) {
	n, p := playing(t, 1, 400, 30)
	saw := [2]map[int]uint32{{}, {}}
	for seat, peer := range p {
		peer.Jitter, peer.Act = 100, func() {
			if n.Now%(200+100*seat) == 0 {
				peer.Place()
			}
			saw[seat][peer.Own().Now()] = peer.Own().Hash()
		}
	}
	n.Wait(1000)
	p[0].Cut(1500, false)
	end := n.Finish(300_000)
	if end.Seat(0).Stats().Received+end.Seat(1).Stats().Received == 0 {
		t.Error("no attack arrived")
	}
	for index := range p {
		journal := p[1-index].Match.Journal() // the other player's copy
		m, _ := seat.New(journal.Header.Setup, index)
		for r := range journal.RecordsOf(index, replay.Offset{}) {
			for ; m.Now() < r.At; m.Step(m.Now()+1, nil) {
				if hash, shown := saw[index][m.Now()]; shown && hash != m.Hash() {
					t.Fatalf("seat %d saw another board at %d ms", index, m.Now())
				}
			}
			if r.Kind == replay.Commanded {
				m.Apply(r.Command, nil)
			}
		}
		alone, err := playtest.FinishSeat(journal, index)
		if err != nil || alone.Hash() != p[index].Own().Hash() {
			t.Errorf("seat %d ends otherwise: %v", index, err)
		}
	}
}

func TestAMatchWaitsForReadyAndShowsTheQueueInTheCountdown(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1), 10, 300, 10)
	p[0].Ready()
	p[1].Ready()
	n.Wait(2000)
	p[0].Send(n.Narrow(2))
	n.Wait(500)
	p[2].Ready()
	n.Wait(2000)
	equal(t, "playing by rules that only one has agreed to", n.Room.Playing(), false)

	n.Start(p[1], p[0])
	first, _ := p[0].Own().Game().Next(0)
	for _, peer := range p {
		next, shown := peer.Own().Game().Next(0)
		peer.Tap(core.HardDrop)
		if !shown || next != first || peer.Match.Countdown() < 2500 || peer.Own().Stats().Pieces > 0 {
			t.Errorf("with %d ms to go the queue shows %v, and %d pieces are down",
				peer.Match.Countdown(), next, peer.Own().Stats().Pieces)
		}
	}
}

func TestALateArrivalWatchesAtOnceAndPlaysTheNext(t *testing.T) {
	n, p := playing(t, 1, 20, 20)
	p[0].Attack()
	n.Wait(30_000)
	late := n.Arrive(protocol.Hello{Name: "Late"}, 50)
	n.Wait(50)
	equal(t, "its seat", late.Match.Seat, client.Watching)
	if behind := p[0].Own().Now() - late.Match.Battle().Seat(0).Now(); behind > 400 {
		t.Errorf("it is %d ms behind", behind)
	}
	p[1].TopOut()
	n.Finish(2000)
	equal(t, "its replay is a spectator's", late.Match.Journal().Header.Watched, true)
	n.Start(p[0], p[1], late)
	equal(t, "its next seat", late.Match.Seat, 2)
}

func TestTheRoomGoesOnWhenItsHostLeaves(t *testing.T) {
	n, p := playing(t, 1, 20, 20, 20)
	p[0].Leave()
	n.Wait(500)
	equal(t, "the longest there is host", p[1].IsHost(), true)
	p[1].TopOut()
	equal(t, "the winner", n.Finish(2000).Winner(), 2)
}

func TestTheRoomGoesOnWhenItsHostIdles(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1), 20, 20, 20)
	n.Wait(100_000)
	equal(t, "a host that keeps nobody waiting stays", p[0].IsHost(), true)
	p[1].Ready()
	p[2].Ready()
	n.Wait(60_000)
	p[0].Send(&protocol.Say{Phrase: 7})
	n.Wait(89_000)
	equal(t, "a host that has spoken within 90 s stays", p[0].IsHost(), true)
	n.Wait(2000)
	equal(t, "a ready player is host", p[1].IsHost(), true)
	equal(t, "the idle host's seat in the match", p[0].Match.Seat, client.Watching)
}

func TestARoomOnItsHostsOwnComputerStaysTheirs(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1), 20, 20)
	n.Room.KeepsHost = true
	p[1].Ready()
	n.Wait(100_000)
	equal(t, "the idle host is still host", p[0].IsHost(), true)
}

func TestTheHostRemovesSomeoneForNowOrForGood(t *testing.T) {
	n := roomtest.New(t, 1)
	host := n.Gather(n.Narrow(1), 10)[0]
	arrive := func(identity, address string) *roomtest.Peer {
		p := n.Dial(protocol.Hello{Name: "Pest", Identity: identity}, 10, 0)
		p.Address = address
		n.Wait(100)
		return p
	}
	pest := arrive("one", "here")
	pest.Send(&protocol.Remove{Member: host.Welcome.Member})
	n.Wait(100)
	host.Send(&protocol.Remove{Member: pest.Welcome.Member})
	n.Wait(100)
	equal(t, "removed", reason(pest), protocol.Removed)
	equal(t, "the host, whom a guest tried to remove", reason(host), "")

	pest = arrive("one", "here")
	equal(t, "back again", reason(pest), "")
	host.Send(&protocol.Remove{Member: pest.Welcome.Member, Ban: true})
	n.Wait(100)
	equal(t, "banned", reason(pest), protocol.Banned)
	equal(t, "from another address", reason(arrive("one", "there")), protocol.Banned)
	equal(t, "with another identity", reason(arrive("two", "here")), protocol.Banned)
	equal(t, "someone else", reason(arrive("three", "there")), "")
}

func TestAPlayerWhomSeveralTargetAttacksForMore(t *testing.T) {
	sent := func(attackers int) int {
		n, p := playing(t, 1, make([]int, 8)...)
		for seat, peer := range p[1:] {
			target := 0
			if seat >= attackers {
				target = 1 + (seat+1)%7
			}
			peer.Send(&protocol.Aim{Strategy: protocol.Chosen, Seat: target})
		}
		n.Wait(500)
		return p[0].Attack()
	}
	plain := sent(0)
	for attackers, bonus := range map[int]int{1: 0, 2: 1, 3: 2, 7: 4} {
		equal(t, "extra rows", sent(attackers)-plain, bonus)
	}
}

func TestMashedKeysAreNotTakenForCheating(t *testing.T) {
	n, p := playing(t, protocol.MaxRounds, 150, 150)
	for _, peer := range p {
		// A hundred presses a second, of any button, through countdowns and breaks too.
		peer.Act = func() { peer.Tap(core.Button(n.Random.IntN(int(core.Hold) + 1))) }
	}
	began, before := n.Now, p[0].SentBytes
	n.Finish(600_000)
	equal(t, "players left", len(n.Present()), 2)
	if rate := (p[0].SentBytes - before) * 1000 / (n.Now - began); rate > 2000 || n.Now-began < 60_000 {
		t.Errorf("%d bytes a second for %d ms", rate, n.Now-began)
	}
}
