package roomtest

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/replay"
	"minofall/internal/online/protocol"
)

// Script is a match of one round whose result is settled beforehand, for tests of what is done with its replays.
type Script struct {
	// People take the first seats. With Teams, they take turns to join each.
	People []Person
	// Bots is the strength of each of the room's bots.
	Bots  []int
	Teams bool
	// AbandonAt, if set, is the time of the match at which every client loses the server.
	AbandonAt int
	Started   time.Time
	// Seed tells apart matches of the same people.
	Seed uint64
}

// Person plays steadily until the match's clock reads OutAt, if that is set, and then tops out or forfeits.
type Person struct {
	Name     string
	OutAt    int
	Forfeits bool
	// Key, if set, is written in the replays as the person's public key.
	Key string
}

// Replays plays the match, and returns each person's journal of it and then a spectator's.
func (s Script) Replays(tb testing.TB) (journals []*replay.Journal) {
	tb.Helper()
	n, settings := New(tb, 1+s.Seed), protocol.DefaultSettings()
	settings.Seats, settings.Rounds, settings.Teams = len(s.People)+len(s.Bots), 1, s.Teams
	create := &protocol.Configure{Settings: settings}
	for i, person := range s.People {
		n.Arrive(protocol.Hello{Name: person.Name, Create: create}, 20+i%4*40)
		create = nil
	}
	for _, strength := range s.Bots {
		n.Peers[0].Send(&protocol.AddBot{Strength: strength})
	}
	n.Start(n.Peers...)
	for i, p := range n.Peers {
		p.follow(s.People[i])
	}
	n.Arrive(protocol.Hello{Name: "Spectator"}, 30)
	n.Until("the end", 600_000, func() bool {
		return n.Ended() || (s.AbandonAt > 0 && n.Peers[0].Own().Now() >= s.AbandonAt)
	})
	for _, p := range slices.Clone(n.Peers) {
		p.Match.Abandon()
		journal := p.Match.Journal()
		for i, person := range s.People {
			player := &journal.Header.Players[i]
			player.Key = cmp.Or(person.Key, player.Key)
		}
		journal.Header.Started, journals = s.Started, append(journals, journal)
	}
	return journals
}

func (p *Peer) follow(person Person) {
	const strength = 3
	pace := botplay.Pace{PiecesPerSecond: 1.2 + 0.13*float64(p.Match.Seat%5)}
	controller := botplay.NewController(bot.New(strength, uint64(p.Match.Seat)), pace, botplay.WaitForAnswers())
	p.network.Cleanup(controller.Stop)
	p.Match.Controller = controller
	p.Act = func() {
		if person.OutAt == 0 || p.Own().Now() < person.OutAt {
			return
		}
		p.Act, p.Match.Controller = nil, nil
		if person.Forfeits {
			p.Match.Forfeit()
		} else {
			p.TopOut()
		}
	}
}
