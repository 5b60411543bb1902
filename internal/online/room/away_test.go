package room_test

import (
	"errors"
	"testing"

	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// friends opens a room whose members all have keys. The first is the host.
func friends(n *roomtest.Network, rounds int, names ...string) (peers []*roomtest.Peer) {
	create := &protocol.Configure{Settings: protocol.DefaultSettings()}
	create.Settings.Rounds = rounds
	for _, name := range names {
		peers, create = append(peers, n.Enter(protocol.Hello{Name: name, Create: create}, 30)), nil
	}
	return peers
}

// awaitRound waits until some clients are playing a round, counted from 0.
func awaitRound(n *roomtest.Network, round, limit int, peers ...*roomtest.Peer) {
	n.Helper()
	for _, p := range peers {
		n.Until("the round", limit, func() bool {
			return p.Match != nil && p.Own().Round() == round && !p.Own().InBreak() && !p.Own().Out()
		})
	}
	n.Wait(200)
}

// loseRounds has a client top out in each of some rounds, starting with the one being played.
func loseRounds(n *roomtest.Network, p *roomtest.Peer, rounds int) {
	n.Helper()
	for first, i := p.Own().Round(), 0; i < rounds; i++ {
		awaitRound(n, first+i, 5000, p)
		p.TopOut()
	}
}

func wantScore(t *testing.T, b *battle.Battle, wins ...int) {
	t.Helper()
	for i, want := range wins {
		if b.Wins(i) != want {
			t.Errorf("seat %d has won %d rounds, want %d", i, b.Wins(i), want)
		}
	}
}

func wantRefusal(t *testing.T, p *roomtest.Peer, want protocol.Reason) {
	t.Helper()
	if refusal, ok := errors.AsType[*protocol.Refusal](p.Err); !ok || refusal.Reason != want {
		t.Errorf("the client ended with %v, want %s", p.Err, want)
	}
}

// waysToVanish each keep a client from the room for a time.
func waysToVanish() map[string]func(*roomtest.Peer, int) {
	return map[string]func(*roomtest.Peer, int){
		"sleep":   (*roomtest.Peer).Stall,
		"cut":     func(p *roomtest.Peer, ms int) { p.Cut(ms, false) },
		"restart": (*roomtest.Peer).Restart,
	}
}

func TestALeaderWhoVanishesLosesOneRound(t *testing.T) {
	for name, vanish := range waysToVanish() {
		t.Run(name, func(t *testing.T) {
			n := roomtest.New(t, 1)
			peers := friends(n, 5, "Ann", "Bob")
			ann, bob := peers[0], peers[1]
			n.Play(peers...)
			loseRounds(n, bob, 2)
			awaitRound(n, 2, 5000, peers...)

			vanish(ann, 15_000)
			n.Wait(13_000)
			wait := bob.Match.Wait()
			if len(wait.Seats) != 1 || !wait.Forfeits || wait.Left < 57_000 || wait.Left > 59_000 {
				t.Errorf("two seconds into the wait, the opponent is told %+v", *wait)
			}
			awaitRound(n, 3, 7000, bob, ann)
			wantScore(t, ann.Match.Battle(), 2, 1)

			loseRounds(n, bob, 3)
			wantScore(t, n.Finish(5000), 5, 1)
			if !ann.IsHost() || ann.Self().Wins != 1 || ann.Match.Journal().Simulation() != replay.NewestSimulation {
				t.Errorf("after the match Ann is %+v, and the host is %d", *ann.Self(), ann.Room.Host)
			}
		})
	}
}

func TestAQuickRestartCostsTheRoundAndNoWait(t *testing.T) {
	n := roomtest.New(t, 1)
	peers := friends(n, 2, "Ann", "Bob")
	n.Play(peers...)
	n.Wait(500)
	peers[1].Restart(1000)
	awaitRound(n, 1, 5000, peers...)
	peers[1].Restart(100) // at match point, which is no way out
	n.Wait(500)
	if b := n.Finish(5000); b.Outcome() != seat.Reached || b.Winner() != 0 {
		t.Errorf("the match ended %s, won by %d", b.Outcome(), b.Winner())
	}
}

func TestStayingAwayIsAForfeitThatThePlayerIsShown(t *testing.T) {
	for name, vanish := range waysToVanish() {
		t.Run(name, func(t *testing.T) {
			n := roomtest.New(t, 1)
			peers := friends(n, 5, "Ann", "Bob")
			ann, bob := peers[0], peers[1]
			n.Play(peers...)
			n.Wait(500)
			vanish(ann, 80_000)
			n.Wait(70_000)
			if !n.Room.Playing() {
				t.Fatal("the match did not wait its minute")
			}
			n.Wait(3000)
			if n.Room.Playing() || bob.Self().Wins != 1 {
				t.Fatal("the match is not Bob's after its minute")
			}
			n.Wait(8000)
			if b := n.Finish(1000); b.Outcome() != seat.Forfeited || !b.Seat(0).NoShow() || !ann.Match.Restored() {
				t.Errorf("the match ended %s, and not for Ann's absence", b.Outcome())
			}
		})
	}
}

func TestThreePlayOnAndTheAbsenteeJoinsALaterRound(t *testing.T) {
	n := roomtest.New(t, 1)
	peers := friends(n, 3, "Ann", "Bob", "Cy")
	ann, bob, cy := peers[0], peers[1], peers[2]
	n.Play(peers...)
	cy.Cut(40_000, true)
	n.Wait(12_000)
	bob.TopOut()
	awaitRound(n, 1, protocol.ShortWait+protocol.Countdown+500, ann, bob)
	bob.TopOut()
	awaitRound(n, 2, battle.RoundBreak+500, ann, bob) // nobody is waited for twice
	n.Until("Cy's return", 20_000, cy.InRoom)
	n.Wait(500)
	ann.TopOut()
	awaitRound(n, 3, 4000, peers...)
	ann.TopOut()
	bob.TopOut()
	awaitRound(n, 4, 4000, peers...)
	bob.TopOut()
	cy.TopOut()
	wantScore(t, n.Finish(5000), 3, 1, 1)
}

func TestAnAwayHostLendsTheStarAndHoldsNobodyUp(t *testing.T) {
	for name, vanish := range waysToVanish() {
		t.Run(name, func(t *testing.T) {
			n := roomtest.New(t, 1)
			peers := friends(n, 1, "Ann", "Bob", "Cy")
			ann, bob, cy := peers[0], peers[1], peers[2]
			n.Play(peers...)
			bob.TopOut()
			cy.TopOut()
			n.Finish(5000)
			before := *ann.Self()

			vanish(ann, 20_000)
			n.Wait(12_000)
			if !bob.IsHost() || !bob.Room.Member(before.ID).Away {
				t.Errorf("with Ann away, the room is %+v", bob.Room)
			}
			n.Start(bob, cy)
			n.Wait(9000)
			if ann.Err != nil || *ann.Self() != before || !ann.IsHost() || before.Wins != 1 {
				t.Errorf("Ann was %+v, and is back as %+v (%v)", before, ann.Self(), ann.Err)
			}
		})
	}
}

func TestTimeAwayIsNotIdleTime(t *testing.T) {
	n := roomtest.New(t, 1)
	peers := friends(n, 1, "Ann", "Bob")
	ann, bob := peers[0], peers[1]
	bob.Ready()
	ann.Cut(120_000, true)
	n.Wait(125_000)
	if !ann.IsHost() || ann.Self().Watching {
		t.Errorf("Ann is back as %+v, and the host is %d", *ann.Self(), ann.Room.Host)
	}
}

func TestAPlaceIsKeptForAStatedTime(t *testing.T) {
	n := roomtest.New(t, 1)
	peers := friends(n, 1, "Ann", "Bob")
	for _, p := range peers {
		p.Cut(2*protocol.DesertedKept, true)
	}
	n.Wait(protocol.DesertedKept - 1000)
	if n.Room.Empty() || n.Room.Listing().Settings.Listed {
		t.Fatal("a deserted room must stay open, and unlisted")
	}
	n.Wait(2000)
	if !n.Room.Empty() {
		t.Error("the deserted room is still open")
	}
}

func TestASecondCopyTakesOnlyAPlaceThatIsCutOff(t *testing.T) {
	n := roomtest.New(t, 1)
	first := friends(n, 1, "Ann", "Bob")[0]
	second := n.EnterAs(first.Identity(), protocol.Hello{Name: "Ann"}, 30)
	if first.Err != nil || second.Self().Name != "Ann 2" {
		t.Fatalf("the second copy is %+v, and the first ended with %v", second.Self(), first.Err)
	}
	first.Cut(5000, true)
	third := n.EnterAs(first.Identity(), protocol.Hello{Name: "Ann"}, 30)
	n.Wait(6000)
	if !third.IsHost() || third.Err != nil || first.Notice != protocol.NewPlace {
		t.Errorf("the place went to %+v (%v), and its first holder is told %q", third.Self(), third.Err, first.Notice)
	}
}

func TestABanHoldsByKey(t *testing.T) {
	n := roomtest.New(t, 1)
	peers := friends(n, 1, "Ann", "Bob")
	peers[0].Send(&protocol.Remove{Member: peers[1].Welcome.Member, Ban: true})
	n.Wait(200)
	wantRefusal(t, n.EnterAs(peers[1].Identity(), protocol.Hello{Name: "Rob"}, 30), protocol.Banned)
}

func TestAnOlderOpponentIsSentNoAbsence(t *testing.T) {
	n := roomtest.New(t, 1)
	ann := friends(n, 3, "Ann")[0]
	old := n.Arrive(protocol.Hello{Name: "Old", Newest: replay.SharedSimulation}, 30)
	n.Play(ann, old)
	n.Wait(500)
	ann.Stall(15_000)
	n.Wait(16_000)
	if b := n.Finish(1000); b.Winner() != 1 || old.Match.Journal().Simulation() != replay.SharedSimulation {
		t.Errorf("seat %d won a match of simulation %d", b.Winner(), old.Match.Journal().Simulation())
	}
	if ann.Err != nil || ann.Self().ID != 1 {
		t.Errorf("Ann lost her place too: %v", ann.Err)
	}
}

func TestAHostWhoSleepsKeepsTheRoom(t *testing.T) {
	for _, sleep := range []int{20_000, 300_000} {
		n := roomtest.New(t, 1)
		n.Hosted = true
		peers := friends(n, 3, "Ann", "Bob")
		n.Sleep(sleep)
		n.Wait(sleep + 1000)
		n.Play(peers...)
		loseRounds(n, peers[1], 1)
		awaitRound(n, 1, 5000, peers...)

		n.Sleep(sleep)
		n.Wait(sleep + 500)
		awaitRound(n, 2, 5000, peers...)
		wantScore(t, peers[1].Match.Battle(), 1, 1) // the sleeper has lost the round, as anyone would
		loseRounds(n, peers[1], 2)
		wantScore(t, n.Finish(5000), 3, 1)
		if len(n.Present()) != 2 || !peers[0].IsHost() || peers[1].Self().ID != 2 {
			t.Errorf("after %d ms of sleep the room is %+v", sleep, peers[0].Room)
		}
		n.Room.Close()
		n.Wait(100)
		wantRefusal(t, peers[1], protocol.HostClosed)
	}
}

func TestAServerThatSleepsVoidsTheRound(t *testing.T) {
	for _, inBreak := range []bool{false, true} {
		n := roomtest.New(t, 1)
		peers := friends(n, 3, "Ann", "Bob")
		peers[0].Send(&protocol.AddBot{Strength: 1})
		n.Wait(200)
		n.Play(peers...)
		n.Wait(1000)
		round := 1
		if inBreak {
			peers[0].TopOut()
			peers[1].TopOut()
			n.Wait(1000)
			round++
		}
		n.Sleep(20_000)
		n.Wait(20_500)
		awaitRound(n, round, 5000, peers...)
		wantScore(t, peers[0].Match.Battle(), 0, 0, round-1)
		if bot := peers[0].Match.Battle().Seat(2); bot.Out() || bot.Over() {
			t.Error("the bot does not play on")
		}
		n.Room.Close()
	}
}

func TestSeededAbsencesEndInOneResult(t *testing.T) {
	seeds := uint64(200)
	if testing.Short() {
		seeds = 10
	}
	ways := []func(*roomtest.Peer, int){waysToVanish()["sleep"], waysToVanish()["cut"], waysToVanish()["restart"]}
	for seed := range seeds {
		n := roomtest.New(t, seed)
		peers := friends(n, 3, []string{"Ann", "Bob", "Cy", "Di"}[:2+seed%3]...)
		n.Start(peers...)
		backAt := make([]int, len(peers))
		for n.Room.Playing() && n.Now < 3_000_000 {
			n.Wait(10 * n.Random.IntN(500))
			i := n.Random.IntN(len(peers))
			switch p := peers[i]; {
			case n.Now < backAt[i]+1000 || !n.Room.Playing():
			case n.Random.IntN(3) == 0:
				ms := 100 * n.Random.IntN(300)
				backAt[i] = n.Now + ms
				ways[n.Random.IntN(len(ways))](p, ms)
			case p.Match.Countdown() == 0 && !p.Own().InBreak() && !p.Own().Out() && !p.Own().Over():
				p.TopOut()
			}
		}
		n.Wait(32_000)
		for i, p := range peers {
			if p.Err != nil || n.Room.Playing() || p.Self().ID != i+1 {
				t.Fatalf("seed %d: client %d ended with %v, or the match is stuck", seed, i, p.Err)
			}
			if p.Match == nil {
				continue // it was restarted after it had seen the end
			}
			if b := p.Replay(); b.Won(i) != (p.Self().Wins == 1) {
				t.Errorf("seed %d: client %d's replay and the room disagree on who won", seed, i)
			}
		}
	}
}

func TestComputersWaitForTheOnlyPerson(t *testing.T) {
	for _, away := range []int{50_000, 90_000} {
		n := roomtest.New(t, 1)
		ann := friends(n, 3, "Ann")[0]
		ann.Send(&protocol.AddBot{Strength: 1})
		ann.Send(&protocol.AddBot{Strength: 2})
		n.Wait(200)
		n.Play(ann)
		ann.Cut(away, true)
		n.Wait(away + 1000)
		if forfeits := away > protocol.LongWait; ann.Own().NoShow() != forfeits || n.Room.Playing() == forfeits {
			t.Errorf("after %d ms Ann's seat is %q, and the room playing is %v", away, ann.Own().Outcome(), n.Room.Playing())
		}
		n.Room.Close()
	}
}
