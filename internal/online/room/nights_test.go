package room_test

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"net"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"

	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room"
	"minofall/internal/online/room/roomtest"
)

var nights = flag.Int("nights", 28, "how many evenings to simulate") //nolint:gochecknoglobals // a test's flag

// troubledFor is how long, in milliseconds, things go wrong in a simulated evening. It must then end by itself.
const troubledFor = 75_000

// night is a simulated evening.
type night struct {
	*roomtest.Network
	// A restless host changes the format now and then.
	fullSize, restless bool
	guests             []*guest
	// over is set once the evening has run its course.
	over bool
	// counts is what has happened, over all evenings.
	counts map[string]int
}

// guest is someone at a simulated evening.
type guest struct {
	*roomtest.Peer
	night *night
	// member is the ID that the guest was first given.
	member int
	// An eager guest says Ready for every match, and any other only when the room needs it.
	eager, walkedAway bool
	// matches are all that the guest has played or watched. In round, the guest tops out at outAt.
	matches      []*client.Match
	round, outAt int
}

func (n *night) chance(oneIn int) bool { return n.Random.IntN(oneIn) == 0 }

func (n *night) invite(create *protocol.Configure) {
	g := &guest{night: n, eager: n.chance(2)}
	hello := protocol.Hello{Name: "Guest", Create: create}
	g.Peer = n.DialAs(protocol.NewIdentity(), hello, n.Random.IntN(200), n.Random.IntN(50))
	g.Act, n.guests = g.act, append(n.guests, g)
}

func (g *guest) act() {
	if g.Match != nil && !slices.Contains(g.matches, g.Match) {
		g.matches, g.round = append(g.matches, g.Match), -1
	}
	if g.member == 0 {
		g.member = g.Welcome.Member
	}
	switch n := g.night; {
	case g.walkedAway || g.Self() == nil:
	case g.Match != nil && g.Match.Seat != client.Watching && !g.Match.Complete() && !g.Own().Over():
		g.play()
	case n.chance(100):
		g.attend()
	}
}

func (g *guest) play() {
	n, own := g.night, g.Own()
	if g.Match.Countdown() > 0 || g.Match.Restoring() || own.InBreak() || own.Out() {
		return
	}
	if g.round != own.Round() {
		g.round, g.outAt = own.Round(), own.Now()+2000+n.Random.IntN(16_000)
	}
	switch {
	case own.Now() >= g.outAt:
		g.TopOut()
	case n.fullSize && g.Match.Controller == nil:
		engine := bot.New(3, n.Random.Uint64())
		controller := botplay.NewController(engine, botplay.Pace{PiecesPerSecond: 3}, botplay.WaitForAnswers())
		n.Cleanup(controller.Stop)
		g.Match.Controller = controller
	case !n.fullSize && n.chance(30):
		g.Place()
	}
}

// attend does what a guest does between matches.
func (g *guest) attend() {
	n, evening := g.night, g.Evening()
	row := evening.Row(g.Welcome.Member)
	switch resting := row != nil && row.Doing == protocol.Resting; {
	case n.over && !resting:
		g.Meanwhile(protocol.Resting)
	case n.over:
	case !g.Self().Ready && (g.eager || resting || !evening.Running):
		g.Ready()
	case g.IsHost() && !evening.Running && !g.Room.Playing && evening.StartsAt == 0:
		g.StartTimer(10)
	case len(evening.Matches) > 0 && n.chance(8):
		g.Watch(evening.Matches[n.Random.IntN(len(evening.Matches))].Match)
	}
}

// trouble has one thing go wrong. The first two guests always come back, so that there is an evening to finish.
func (n *night) trouble() {
	at := n.Random.IntN(len(n.guests))
	g, mayGo := n.guests[at], at >= 2
	if g.Err != nil || !g.InRoom() || g.Self() == nil {
		return
	}
	troubles := map[string]func(){
		"cuts":     func() { g.Cut(n.Random.IntN(6000), n.chance(2)) },
		"stalls":   func() { g.Stall(n.Random.IntN(3000)) },
		"sleeps":   func() { g.Stall(12_000 + n.Random.IntN(30_000)) },
		"crashes":  func() { g.crash(n.Random.IntN(40_000)) },
		"arrivals": func() { n.invite(nil) },
		"rests":    func() { g.Meanwhile(protocol.Resting) },
		"stops":    n.stopOne,
	}
	if g.Match != nil {
		troubles["forfeits"] = g.Match.Forfeit
	}
	if n.chance(4) {
		troubles["sleeps of the server"] = func() { n.Sleep(5000 + n.Random.IntN(20_000)) }
	}
	if n.restless {
		troubles["changes of format"] = n.changeFormat
	}
	if mayGo {
		troubles["departures"] = g.Leave
		troubles["crashes for good"] = func() { g.crash(protocol.MaxMatch) }
		troubles["walks away"] = func() { g.walkedAway = !g.IsHost() }
		troubles["changes of seat"] = func() {
			seating := protocol.Seating{Watching: !g.Self().Watching, Team: 1}
			g.Send(&protocol.Sit{Member: g.Welcome.Member, Seating: seating})
		}
	}
	name := slices.Sorted(maps.Keys(troubles))[n.Random.IntN(len(troubles))]
	troubles[name]()
	n.counts[name]++
}

// crash kills the guest's game, which keeps what it had of a match, and starts it again after a time.
func (g *guest) crash(ms int) {
	if g.Match != nil {
		g.Match.Abandon()
	}
	g.Restart(ms)
}

func (n *night) stopOne() {
	for _, p := range n.Present() {
		if live := p.Evening().Matches; p.IsHost() && len(live) > 0 && n.chance(2) {
			p.Stop(live[0].Match)
		}
	}
}

func (n *night) changeFormat() {
	for _, p := range n.Present() {
		if p.IsHost() {
			change := &protocol.Configure{Settings: p.Room.Settings}
			change.Settings.Format = protocol.Formats()[n.Random.IntN(len(protocol.Formats()))]
			p.Send(change)
		}
	}
}

func (n *night) format() protocol.Format { return n.guests[0].Room.Settings.Format }

// until is Until with the room's bots kept in step, so that a seed always gives the same evening.
func (n *night) until(what string, limit int, holds func() bool) {
	n.Helper()
	for end := n.Now + limit; !holds(); synctest.Wait() {
		if n.Now >= end {
			n.Fatalf("waited %d ms for %s: %+v", limit, what, n.guests[0].Evening())
		}
		n.Wait(room.TickEvery)
	}
}

func (n *night) wait(ms int) {
	end := n.Now + ms
	n.until("the time to pass", ms+room.TickEvery, func() bool { return n.Now >= end })
}

func (n *night) run(size int) {
	first := n.guests[0]
	n.until("the host", 2000, func() bool { return first.Self() != nil })
	if size > 4 && n.chance(3) {
		first.Send(&protocol.AddBot{Strength: 1})
		first.Send(&protocol.AddBot{Strength: 2})
		size -= 2
	}
	for len(n.guests) < size {
		n.invite(nil)
	}
	for n.Now < troubledFor {
		n.wait(n.Random.IntN(3000))
		n.trouble()
	}
	n.wait(60_000) // until everyone who comes back has
	played := func() (sum int) {
		for _, row := range first.Evening().Table {
			sum += row.Won
		}
		return sum
	}
	before := played()
	n.until("the evening to run its course", 20*60_000, func() bool {
		if n.format() == protocol.RoundRobin || n.format() == protocol.Bracket {
			return len(first.Evening().Pairings) > 0 && !first.Evening().Running
		}
		return played() > before
	})
	n.over = true
	n.wait(protocol.CallTime)
	n.until("the last match", 5*60_000, func() bool { return !n.Room.Playing() })
	n.wait(3000)
}

// verifyReplays returns how each match ended, by its number. Every copy that saw the end must agree.
func (n *night) verifyReplays() map[int]*client.Match {
	ended := map[int]*client.Match{}
	for _, g := range n.guests {
		for _, m := range g.matches {
			if !m.Complete() {
				n.Fatalf("member %d's match %d never ended", g.Welcome.Member, m.Number())
			}
			b := n.Verify(m)
			n.counts["replays"]++
			if b.Winner() == battle.Nobody {
				continue
			}
			if other := ended[m.Number()]; other != nil && other.Battle().Winner() != b.Winner() {
				n.Errorf("match %d has two winners", m.Number())
			}
			ended[m.Number()] = m
		}
	}
	return ended
}

func (n *night) check() {
	want := n.guests[0].Evening()
	for i, g := range n.guests {
		if why := reason(g.Peer); g.Err != nil && !errors.Is(g.Err, net.ErrClosed) && why != protocol.RoomFull {
			n.Errorf("guest %d was dropped: %s", i, why)
		}
		if g.InRoom() && g.member != g.Welcome.Member {
			n.Errorf("guest %d came back as a stranger", i)
		}
		if g.Err == nil && g.InRoom() && !reflect.DeepEqual(g.Evening(), want) {
			n.Fatalf("guest %d has the table %+v, and the first %+v", i, g.Evening(), want)
		}
	}
	won := map[int]int{}
	for _, m := range n.verifyReplays() {
		n.counts["matches"]++
		for index, member := range m.Members {
			if m.Battle().Won(index) {
				won[member]++
			}
			if n.fullSize {
				n.counts["rows sent on a full-size field"] += m.Battle().Seat(index).Sent()
			}
		}
	}
	for _, row := range want.Table {
		// In pairs, a match can also be won without being played.
		hadPairs := n.restless || n.format() != protocol.AllAtOnce
		if got := won[row.Member]; row.Won < got || (row.Won > got && !hadPairs) {
			n.Errorf("member %d has won %d by the table, and %d by the replays", row.Member, row.Won, got)
		}
	}
}

func TestEveryEveningEndsWithOneTable(t *testing.T) {
	counts := map[string]int{}
	for seed := range *nights {
		// Each eight seeds have every format on each field. Of each two eights, the second has full rooms.
		format, fullSize, fullRoom := protocol.Formats()[seed%4], seed/4%2 == 1, seed/8%2 == 1
		if testing.Short() && !slices.Contains([]int{0, 2, 5, 11}, seed) {
			continue
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				n := &night{Network: roomtest.New(t, uint64(seed)), counts: counts}
				n.fullSize, n.restless = fullSize, seed%5 == 4
				create := n.Narrow(1)
				if fullSize {
					create = &protocol.Configure{Settings: protocol.DefaultSettings()}
				}
				size, rounds := seat.MaxPlayers, 1
				if !fullRoom {
					size, rounds = 3+n.Random.IntN(4), 1+n.Random.IntN(2)
				}
				create.Settings.Seats, create.Settings.Rounds, create.Settings.Format = seat.MaxPlayers, rounds, format
				n.Hosted = n.chance(2)
				n.invite(create)
				defer func() { n.Room.Close() }()
				n.run(size)
				n.check()
			})
		})
	}
	t.Log(counts)
}
