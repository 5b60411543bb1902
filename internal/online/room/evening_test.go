package room_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room"
	"minofall/internal/online/room/roomtest"
)

// gathered returns a narrow room of some format, whose players have not yet said Ready.
func gathered(t *testing.T, format protocol.Format, rounds, players int) (*roomtest.Network, []*roomtest.Peer) {
	t.Helper()
	n := roomtest.New(t, 1)
	create := n.Narrow(rounds)
	create.Settings.Format = format
	return n, n.Gather(create, slices.Repeat([]int{20}, players)...)
}

// table writes each row as member=points, and what the member is doing.
func table(p *roomtest.Peer) (text string) {
	for _, row := range p.Evening().Table {
		text += fmt.Sprintf("[%d=%d %s]", row.Member, row.Points, row.Doing)
	}
	return text
}

func spectator(n *roomtest.Network) *roomtest.Peer {
	p := n.Arrive(protocol.Hello{Name: "Spectator"}, 20)
	p.Send(&protocol.Sit{Member: p.Welcome.Member, Seating: protocol.Seating{Watching: true, Team: 1}})
	n.Wait(100)
	return p
}

func TestPairsPlayAtOnceAndAreCalledWithoutReady(t *testing.T) {
	n, p := gathered(t, protocol.RoundRobin, 2, 4)
	n.Play(p...)
	p[3].TopOut()
	n.Wait(500)
	equal(t, "the matches", fmt.Sprint(p[1].Evening().Matches), "[{1 [1 4] [1 0]} {2 [2 3] [0 0]}]")
	n.Wait(3000)
	p[3].TopOut()
	p[2].Match.Forfeit()
	n.Wait(500)
	equal(t, "the table", table(p[0]), "[1=3 ][2=3 called][4=1 called][3=0 resting]")
	call := p[0].Evening().CallOf(2)
	equal(t, "the next opponent", call.Opponent(2), 4)
	equal(t, "seconds until the start", p[0].Until(call.StartsAt)/1000, protocol.CallTime/1000-1)
	n.Wait(protocol.CallTime)
	equal(t, "the third match", fmt.Sprint(p[1].Match.Members), "[4 2]")
	equal(t, "what the others watch", p[0].Match.Number(), 3)
}

func TestNoMatchStartsForSomeoneWhoHasLeftTheKeyboard(t *testing.T) {
	n, p := gathered(t, protocol.WinnerStays, 1, 3)
	p[2].Ready()
	n.Play(p[:2]...)
	p[2].Meanwhile(protocol.WarmingUp)
	n.Wait(16_000)
	p[1].TopOut()
	n.Wait(500)
	equal(t, "the table", table(p[0]), "[1=3 resting][2=1 called][3=0 called]")
	p[0].Ready()
	n.Wait(100)
	equal(t, "once back", p[0].Evening().Row(1).Doing, protocol.NextUp)
	p[0].Send(&protocol.Ready{Handling: core.DefaultHandling()})
	n.Wait(100)
	equal(t, "after taking Ready back", p[0].Evening().Row(1).Doing, protocol.Resting)
}

func TestAPairThatHasWalkedAwayHoldsNobodyUp(t *testing.T) {
	n, p := gathered(t, protocol.WinnerStays, 1, 4)
	p[2].Ready()
	p[3].Ready()
	n.Play(p[:2]...)
	n.Wait(5000)
	p[1].Tap(core.Left)
	n.Wait(29_500)
	equal(t, "the match", p[2].Match.Number(), 1)
	n.Wait(1000)
	equal(t, "the table", table(p[0]), "[1=0 resting][2=0 resting][3=0 playing][4=0 playing]")
	equal(t, "the cause", p[0].Evening().Stopped[1], protocol.NobodyPlayed)
}

func TestAWinByForfeitIsCountedAndItsWinnerIsCalledAgain(t *testing.T) {
	n := roomtest.New(t, 1)
	create := n.Narrow(2)
	create.Settings.Format = protocol.RoundRobin
	var p []*roomtest.Peer
	for range 3 {
		p, create = append(p, n.Enter(protocol.Hello{Name: "Player", Create: create}, 20)), nil
	}
	p[2].Ready()
	n.Play(p[:2]...)
	p[0].Tap(core.Left)
	p[1].Stall(protocol.MaxMatch)
	n.Until("the forfeit", 2*protocol.LongWait, func() bool { return p[0].Evening().Row(1).Won == 1 })
	equal(t, "the pairing", p[2].Evening().Pairings[0].Stage, protocol.PairForfeited)
	equal(t, "the table", table(p[0]), "[1=3 called][3=0 called][2=0 away]")
}

func TestThoseNotReadyWhenTheTimerRunsOutSitOut(t *testing.T) {
	n, p := gathered(t, protocol.AllAtOnce, 1, 3)
	p[1].StartTimer(1) // not the host
	p[1].Ready()
	p[0].StartTimer(2)
	n.Wait(2500)
	equal(t, "the notice", p[0].Notice, protocol.TooFewReady)
	p[0].Ready()
	p[0].StartTimer(2)
	p[0].StartTimer(0)
	n.Wait(2500)
	p[0].StartTimer(30)
	n.Wait(29_500)
	equal(t, "time left", p[2].Until(p[2].Evening().StartsAt), 540)
	equal(t, "playing early", n.Room.Playing(), false)
	n.Wait(1000 + protocol.Countdown)
	equal(t, "the players", fmt.Sprint(p[2].Match.Members), "[1 2]")
	p[1].TopOut()
	n.Until("the end", 5000, func() bool { return !p[0].Room.Playing })
	equal(t, "the table", table(p[0]), "[1=3 ][2=1 ][3=0 resting]")
	n.Start(p[:2]...)
}

func TestAStoppedMatchCountsForNobodyAndItsReplaysAreWhole(t *testing.T) {
	for _, at := range []int{100, 3500, 4500, 8000} { // in the countdown, a round, a break and the next round
		n, p := gathered(t, protocol.AllAtOnce, 2, 2)
		n.Start(p...)
		spectator(n)
		p[1].Stop(1) // not the host
		for passed := 0; passed < at; passed += 100 {
			n.Wait(100)
			if passed == 4000 {
				p[1].TopOut()
			}
		}
		equal(t, "playing before the host's word", n.Room.Playing(), true)
		p[1].Cut(1000, false)
		p[0].Stop(1)
		equal(t, "the outcome", n.Finish(4000).Outcome(), seat.Stopped)
		equal(t, "the table", table(p[1]), "[1=0 ][2=0 ]")
		equal(t, "the cause", p[1].Evening().Stopped[1], protocol.HostAsked)
	}
}

func TestAStoppedPairingIsPlayedAgainWhenBothAreReady(t *testing.T) {
	n, p := gathered(t, protocol.Bracket, 1, 2)
	n.Play(p...)
	p[0].Stop(1)
	n.Wait(2 * protocol.ForfeitTime)
	equal(t, "the table", table(p[0]), "[1=0 resting][2=0 resting]")
	n.Play(p...)
	p[0].TopOut()
	n.Finish(1000)
	equal(t, "the champion", p[0].Evening().Champion, 2)
	equal(t, "causes kept once nobody has the match", len(p[0].Evening().Stopped), 0)
}

func TestTheTableOutlivesAFormatButNotTheNight(t *testing.T) {
	n, p := gathered(t, protocol.RoundRobin, 1, 3)
	p[2].Ready()
	n.Play(p[:2]...)
	change := &protocol.Configure{Settings: p[0].Room.Settings}
	change.Settings.Format, change.Settings.Teams = protocol.Bracket, true
	p[0].Send(change)
	n.Wait(100)
	equal(t, "teams in a bracket", p[0].Room.Settings.Teams, false)
	p[0].TopOut()
	n.Wait(protocol.CallTime + 1000)
	equal(t, "the table", table(p[0]), "[2=3 ][1=1 ][3=0 ]")
	p[1].Ready()
	n.Play(p[0], p[2])
	equal(t, "the leader's bye", table(p[0]), "[2=3 next-up][1=1 playing][3=0 playing]")
	p[0].NewNight()
	n.Finish(1000)
	equal(t, "the new table", table(p[0]), "[1=0 ][2=0 ][3=0 ]")
	equal(t, "the cause that a watcher is told", p[1].Evening().Stopped[p[1].Match.Number()], protocol.HostAsked)
	equal(t, "wins", p[1].Self().Wins, 0)
}

func TestAWatcherSwitchesMatchesAtABoundedCost(t *testing.T) {
	n, p := gathered(t, protocol.RoundRobin, 1, 4)
	watcher := spectator(n)
	n.Play(p...)
	p[0].Attack()
	p[0].Watch(2)
	watcher.Watch(1)
	n.Wait(500)
	equal(t, "a player's match", p[0].Match.Number(), 1)
	equal(t, "the rows that the watcher sees sent", watcher.Match.Battle().Seat(0).Sent(), p[0].Own().Sent())

	var seen []*client.Match
	for step := range 300 {
		watcher.Watch(3 - watcher.Match.Number())
		n.Wait(50)
		if step%50 == 0 {
			p[0].Tap(core.Left)
		}
		if !slices.Contains(seen, watcher.Match) {
			seen = append(seen, watcher.Match)
		}
	}
	equal(t, "a fault", reason(watcher), "")
	equal(t, "switches in 15 s: one every 1.5 s, and two at once", len(seen), 12)
	for _, left := range seen[:len(seen)-1] {
		n.Verify(left)
	}
}

func TestAFloodOfChangesIsSentTogether(t *testing.T) {
	n, p := gathered(t, protocol.RoundRobin, 1, seat.MaxPlayers)
	n.Start(p...)
	bytes := 0
	p[0].Ignores = func(m protocol.Message) bool {
		bytes += len(protocol.Encode(m))
		return false
	}
	for range 100 {
		p[1].Ready()
		n.Wait(roomtest.Step)
	}
	p[2].Ready()
	n.Wait(200)
	equal(t, "the last change has come", p[0].Room.Member(3).Ready, true)
	equal(t, "within 100 KB a second, and as much at once", bytes < 240_000, true)
}

func TestAnOlderClientAndPairsDoNotMeet(t *testing.T) {
	n, p := gathered(t, protocol.WinnerStays, 1, 1)
	equal(t, "an older arrival", reason(n.Arrive(olderHello(nil), 0)), protocol.ClientOlder)
	change := &protocol.Configure{Settings: p[0].Room.Settings}
	p[0].Send(n.Narrow(1))
	n.Wait(100)
	equal(t, "once everyone plays at once", reason(n.Arrive(olderHello(nil), 0)), "")
	p[0].Send(change)
	n.Wait(100)
	equal(t, "the notice", p[0].Notice, protocol.OlderMember)
	equal(t, "the format", p[0].Room.Settings.Format, protocol.AllAtOnce)
}

func TestARoundOfComputersEndsAtOnceUnlessItIsToBeWatched(t *testing.T) {
	for _, watch := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			n, settings := roomtest.New(t, 1), protocol.DefaultSettings()
			defer func() { n.Room.Close() }()
			settings.WatchBots = watch
			host := n.Gather(&protocol.Configure{Settings: settings}, 10)[0]
			for _, strength := range []int{2, 3, 1} {
				host.Send(&protocol.AddBot{Strength: strength})
			}
			n.Play(host)
			wait := func(ms int) {
				for range ms / room.TickEvery {
					n.Wait(room.TickEvery)
					synctest.Wait()
				}
			}
			wait(1000)
			host.TopOut()
			wait(600)
			equal(t, "the round goes on", host.Match.Battle().Rounds() == 0, watch)
			if watch {
				return
			}
			wait(4000)
			equal(t, "rounds decided while the person plays the second", host.Match.Battle().Rounds(), 1)
			host.TopOut()
			n.Finish(1000)
			equal(t, "the table", table(host), "[3=7 ][2=5 ][4=3 ][1=1 ]")
		})
	}
}
