package room_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// score returns the running score of the first two members, as a client shows it.
func score(p *roomtest.Peer) [2]int { return [2]int{p.Room.Members[0].Wins, p.Room.Members[1].Wins} }

func TestToppingOutAtOnceDrawsTheRound(t *testing.T) {
	n, p := playing(t, 1, 100, 100)
	p[0].TopOut()
	p[1].TopOut()
	n.Wait(1000)
	for _, peer := range p {
		b := peer.Match.Battle()
		equal(t, "rounds, winner and wins",
			[3]int{b.Rounds(), b.Winner(), b.Wins(0) + b.Wins(1)}, [3]int{1, battle.Nobody, 0})
	}
	n.Wait(battle.RoundBreak)
	p[0].TopOut()
	equal(t, "the winner", n.Finish(2000).Winner(), 1)
}

func TestThreeDrawsInARowEndTheMatch(t *testing.T) {
	n, p := playing(t, 1, 20, 20) // and both walk away
	end := n.Finish(600_000)
	equal(t, "rounds and winner", [2]int{end.Rounds(), end.Winner()}, [2]int{3, battle.Nobody})
	equal(t, "the outcome", end.Outcome(), seat.ToppedOut)
	equal(t, "the score", score(p[0]), [2]int{})
}

func TestATopOutCountsFromItsOwnMillisecond(t *testing.T) {
	// The top-out comes an entry delay after the lock. The first seat's next record comes much later.
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1, "delays.entry = [[0, 6]]"), 20, 20)
	n.Play(p...)
	doomed := func(peer *roomtest.Peer) bool {
		trial := *peer.Own().Game()
		trial.Advance(200, nil)
		return trial.Over()
	}
	for ; !doomed(p[0]); n.Wait(200) {
		p[0].Tap(core.HardDrop)
		if doomed(p[0]) {
			p[0].Stall(5000)
			n.Wait(500)
		}
		p[1].Tap(core.HardDrop)
	}
	equal(t, "the winner", n.Finish(8000).Winner(), 1)
}

func TestAForfeitInTheCountdownLoses(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(2), 50, 50)
	n.Start(p...)
	p[0].Match.Forfeit()
	end := n.Finish(protocol.Countdown + 1000)
	equal(t, "the winner", end.Winner(), 1)
	equal(t, "the outcome", end.Outcome(), seat.Forfeited)
	equal(t, "the score", score(p[0]), [2]int{0, 1})
}

func TestAForfeitInABreakEndsTheMatchAtOnce(t *testing.T) {
	n, p := playing(t, 2, 50, 50)
	p[1].Place()
	p[1].TopOut()
	n.Until("the break", 1000, p[0].Own().InBreak)
	p[0].Match.Forfeit()
	end := n.Finish(700)
	equal(t, "the winner", end.Winner(), 1)
	equal(t, "the board that stays is the first round's", end.Seat(1).Round(), 0)
}

func TestAForfeitAfterTheDecidingTopOutChangesNothing(t *testing.T) {
	for quitter := range 2 {
		n, p := playing(t, 1, 200, 200)
		p[1].TopOut()
		n.Wait(50)
		p[quitter].Match.Forfeit()
		end := n.Finish(2000)
		if quitter == 0 {
			equal(t, "the outcome", end.Outcome(), seat.Reached)
		}
		equal(t, "the winner", end.Winner(), 0)
		equal(t, "the score", score(p[0]), [2]int{1, 0})
	}
}

func TestAResultThatNobodyStayedToHearDoesNotScore(t *testing.T) {
	for _, gap := range []int{0, 50} {
		n, p := playing(t, 1, 200, 200)
		p[0].Match.Forfeit()
		n.Wait(gap)
		p[1].Match.Forfeit()
		equal(t, "the winner", n.Finish(2000).Winner(), battle.Nobody)
		equal(t, "the score", score(p[0]), [2]int{})
	}
}

func TestTwoPlayersDropAtOnce(t *testing.T) {
	n, p := playing(t, 2, 20, 20, 20)
	p[0].Cut(60_000, false)
	p[1].Cut(60_000, true)
	n.Until("the result", 12_000, p[2].Match.Complete)
	end := p[2].Replay()
	equal(t, "places", [3]int{end.Place(0), end.Place(1), end.Place(2)}, [3]int{2, 2, 1})
	equal(t, "the one who is left is host", p[2].IsHost(), true)
}

func TestTheRoomEmptiesWhenEveryoneLeaves(t *testing.T) {
	n, p := playing(t, 2, 20, 200, 20)
	for _, peer := range p {
		peer.Place()
		peer.Leave()
		equal(t, "the winner in its replay", peer.Replay().Winner(), battle.Nobody)
	}
	n.Until("an empty room", 500, n.Room.Empty)
	n.Wait(2000)
}

func TestATeamPlaysOnAfterAForfeit(t *testing.T) {
	n := roomtest.New(t, 1)
	create := n.Narrow(2)
	create.Settings.Teams = true
	p := n.Gather(create, 20, 20, 20, 20) // the teams alternate
	n.Play(p...)
	p[0].Match.Forfeit()
	p[1].TopOut()
	n.Wait(1000)
	equal(t, "rounds while each team has a player in", p[2].Match.Battle().Rounds(), 0)
	p[3].TopOut()
	n.Wait(battle.RoundBreak + 500)
	equal(t, "the first team's wins", p[3].Match.Battle().Wins(2), 1)
	p[2].Leave()
	end := n.Finish(2000)
	equal(t, "who won", [4]bool{end.Won(0), end.Won(1), end.Won(2), end.Won(3)}, [4]bool{false, true, false, true})
}

func TestRematchesKeepARunningScore(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1), 30, 300)
	seeds := map[uint64]bool{}
	for _, loser := range []int{0, 1, 1} {
		n.Play(p...)
		p[loser].TopOut()
		seeds[n.Finish(3000).Setup().Seed] = true
	}
	equal(t, "the score", score(p[1]), [2]int{2, 1})
	equal(t, "different seeds", len(seeds), 3)
}

func TestRulesAtTheEdges(t *testing.T) {
	for name, lines := range map[string][]string{
		"a well that fills at once": {
			"field.height = 4", "field.headroom = 0", "field.starting_garbage = 0",
			"lock.delay = 1", "versus.gravity = 1000000",
		},
		"huge attacks": {
			"attack.combo = [40]", "attack.combo_percent = 1000", "attack.combo_least = [[0, 1000]]",
			"attack.perfect = 40",
			"versus.attack_after = 0", "versus.attack_rise = 1000", "attack.wait_ms = 0",
		},
		"garbage that never rises": {"attack.wait_ms = 60000"},
		"a last level":             {"levels.final = 2", "levels.every = 1"},
	} {
		t.Run(name, func(t *testing.T) {
			n := roomtest.New(t, 1)
			fight(n, n.Gather(n.Narrow(2, lines...), 20, 150, 400))
		})
	}
	for _, name := range core.BuiltinNames() {
		t.Run(name, func(t *testing.T) {
			n := roomtest.New(t, 1)
			fight(n,
				n.Gather(&protocol.Configure{Settings: protocol.Settings{Rules: name, Seats: 2, Rounds: 1}}, 20, 150))
		})
	}
	t.Run("no attacks", func(t *testing.T) {
		n := roomtest.New(t, 1)
		create := &protocol.Configure{Settings: protocol.Settings{Rules: "calm", Own: true, Seats: 2, Rounds: 1}}
		create.RuleFile = "field.width = 4\n[attack]\nclear = [0, 0, 0, 0, 0]\nmini_spin = [0, 0, 0]\nspin = [0, 0, 0, 0]\ncombo = [0]\nperfect = 0\nback_to_back = 0\n"
		end := fight(n, n.Gather(create, 20, 150))
		equal(t, "rows sent", end.Seat(0).Sent()+end.Seat(1).Sent(), 0)
	})
}

// fight plays a whole match, each player at its own pace, from which nobody may be dropped.
func fight(n *roomtest.Network, peers []*roomtest.Peer) *battle.Battle {
	n.Helper()
	n.Start(peers...)
	for _, p := range peers {
		p.Act = func() {
			if n.Random.IntN(20) == 0 {
				p.Place()
			}
		}
	}
	end := n.Finish(900_000)
	if len(n.Present()) != len(peers) || end.Outcome() == seat.Forfeited {
		n.Errorf("%d of %d players are left, and the match was %q", len(n.Present()), len(peers), end.Outcome())
	}
	return end
}
