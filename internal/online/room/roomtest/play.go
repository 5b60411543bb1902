package roomtest

import (
	"bytes"
	"math"
	"slices"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
)

// Narrow returns settings with League in a well four wide, where every line
// attacks, so that simple play is enough for a fight.
// Each of more is a further line of the rule file.
func (n *Network) Narrow(rounds int, more ...string) *protocol.Configure {
	n.Helper()
	text := "base = 'league'\nfield.width = 4\nattack.clear = [0, 1, 2, 3, 4]\n"
	for _, line := range more {
		text += line + "\n"
	}
	rules, err := core.ParseRules(core.RuleFile{Name: "narrow", Text: []byte(text)}, nil)
	if err != nil {
		n.Fatal(err)
	}
	settings := protocol.Settings{Rules: "narrow", Own: true, Seats: seat.MaxPlayers, Rounds: rounds}
	create := &protocol.Configure{Settings: settings}
	create.SetRuleFile(rules)
	return create
}

// Gather makes the room, with a client for each delay. They are seated in that order, and the first is the host.
func (n *Network) Gather(create *protocol.Configure, delays ...int) []*Peer {
	n.Helper()
	for _, delay := range delays {
		n.Arrive(protocol.Hello{Name: "Player", Create: create}, delay)
		create = nil
	}
	return slices.Clone(n.Peers)
}

// Arrive adds a client, and waits until it is in the room or has been refused.
func (n *Network) Arrive(hello protocol.Hello, delay int) *Peer {
	n.Helper()
	p := n.Dial(hello, delay, 0)
	n.Until("an answer to Hello", 2*delay+100, func() bool { return p.Self() != nil || p.Err != nil })
	return p
}

// Ready has the client say Ready.
func (p *Peer) Ready() { p.Send(&protocol.Ready{Ready: true, Handling: core.DefaultHandling()}) }

// Start has some clients say Ready, and waits until each has heard of the new match.
func (n *Network) Start(peers ...*Peer) {
	n.Helper()
	var before []*client.Match
	for _, p := range peers {
		before = append(before, p.Match)
		p.Ready()
	}
	for i, p := range peers {
		n.Until("the start", 5000, func() bool { return p.Match != before[i] })
	}
}

// Play is Start, and then waits for the countdown to end.
func (n *Network) Play(peers ...*Peer) {
	n.Helper()
	n.Start(peers...)
	n.Wait(protocol.Countdown + Step)
}

// Own returns the client's own seat.
func (p *Peer) Own() *seat.Seat { return p.Match.Battle().Seat(p.Match.Seat) }

// Tap presses and releases buttons.
func (p *Peer) Tap(buttons ...core.Button) {
	for _, b := range buttons {
		p.Match.Apply(p.Match.Seat, seat.Command{Verb: seat.Press, Button: b})
		p.Match.Apply(p.Match.Seat, seat.Command{Verb: seat.Release, Button: b})
	}
}

// Place drops the piece where the stack stays lowest, of the places within a column of the middle.
func (p *Peer) Place() {
	var events [16]core.Event
	tap := func(g *core.Game, b core.Button) { g.Release(b, g.Press(b, events[:0])) }
	turned, lowest := *p.Own().Game(), math.MaxInt
	var turns int
	var shift []core.Button
	ways := [...][]core.Button{{core.HardDrop}, {core.Left, core.HardDrop}, {core.Right, core.HardDrop}}
	for turn := range 4 {
		for _, way := range ways {
			trial := turned
			for _, b := range way {
				tap(&trial, b)
			}
			if trial.StackHeight() < lowest {
				lowest, turns, shift = trial.StackHeight(), turn, way
			}
		}
		tap(&turned, core.TurnCW)
	}
	p.Tap(append(slices.Repeat([]core.Button{core.TurnCW}, turns), shift...)...)
}

// Attack places pieces, in no time, until the seat has sent some rows. It returns how many.
func (p *Peer) Attack() int {
	p.network.Helper()
	before := p.Own().Sent()
	for p.Own().Sent() == before {
		if p.Own().Game().Over() || p.Own().InBreak() {
			p.network.Fatal("the seat cannot attack")
		}
		p.Place()
	}
	return p.Own().Sent() - before
}

// TopOut stacks pieces, in no time, until the seat is out.
func (p *Peer) TopOut() {
	p.network.Helper()
	for i := 0; !p.Own().Game().Over(); i++ {
		p.Tap(core.HardDrop)
		if i == 1000 {
			p.network.Fatal("the seat does not top out")
		}
	}
}

// Present returns the clients that are still in the room.
func (n *Network) Present() []*Peer {
	return slices.DeleteFunc(slices.Clone(n.Peers), func(p *Peer) bool { return p.Err != nil })
}

// Ended reports whether the room's match has ended, and every client in the room has seen all of it.
func (n *Network) Ended() bool {
	return !n.Room.Playing() && !slices.ContainsFunc(n.Peers, func(p *Peer) bool {
		return p.Err == nil && (p.Match == nil || !p.Match.Complete() || p.Room.Playing)
	})
}

// Finish waits until the match has Ended, and returns it. It fails unless every client in the room has the same
// journals, boards, places and winner, and those are what the replay gives.
func (n *Network) Finish(limit int) *battle.Battle {
	n.Helper()
	n.Until("the end of the match", limit, n.Ended)
	present := n.Present()
	want, journal := present[0].Replay(), present[0].Match.Journal()
	for i, p := range present {
		n.compare(p.Match.Battle(), want)
		for seat := range want.Seats() {
			if !bytes.Equal(p.Match.Journal().Encoded(seat), journal.Encoded(seat)) {
				n.Errorf("client %d has another journal of seat %d", i, seat)
			}
		}
	}
	return want
}

// Replay saves the client's match, verifies the file and returns its end.
// It fails unless that is what the client shows.
func (p *Peer) Replay() *battle.Battle {
	n := p.network
	n.Helper()
	return n.Verify(p.Match)
}

// Verify is Replay for any match that is complete.
func (n *Network) Verify(m *client.Match) *battle.Battle {
	n.Helper()
	file, err := replay.Encode(m.Journal())
	if err != nil {
		n.Fatal(err)
	}
	journal, tail, err := replay.Decode(file)
	if err != nil || tail != replay.Whole {
		n.Fatalf("the replay's file: %v, %v", tail, err)
	}
	result, err := play.Finish(journal)
	if err != nil {
		n.Fatal(err)
	}
	if result.Battle.Running() || !result.Battle.Over() {
		n.Error("the replay has no end")
	}
	n.compare(m.Battle(), result.Battle)
	return result.Battle
}

func (n *Network) compare(got, want *battle.Battle) {
	n.Helper()
	if got.Winner() != want.Winner() || got.Outcome() != want.Outcome() {
		n.Errorf("a client shows winner %d (%s), and the replay %d (%s)",
			got.Winner(), got.Outcome(), want.Winner(), want.Outcome())
	}
	for seat := range want.Seats() {
		if got.Seat(seat).Hash() != want.Seat(seat).Hash() ||
			got.Place(seat) != want.Place(seat) || got.Wins(seat) != want.Wins(seat) {
			n.Errorf("a client and the replay differ on seat %d", seat)
		}
	}
}
