// Package friends is what online matches say of the people in them: who has met whom, how each pair stands, and
// a rating. A person is a public key. A Log is what is stored, and a Circle is everything worked out from it.
package friends

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"time"

	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// longestKey has room for any real key. A replay's file may hold any text there.
const longestKey = 64

// Match is how one online match came out.
type Match struct {
	// ID is the same in every player's replay of the match.
	ID string `json:"id"`
	// File is the replay's name, or empty once that has been deleted.
	File    string    `json:"file,omitempty"`
	Started time.Time `json:"started"`
	Millis  int       `json:"ms"`
	Players []Player  `json:"players"`
}

// Player is one seat of a match.
type Player struct {
	// Key and Name are empty for a computer, for a person with no key, and for one who has been forgotten.
	Key  string `json:"key,omitempty"`
	Name string `json:"name,omitempty"`
	// Team, Attack and Rubble are as in [seat.Player].
	Team   int `json:"team,omitempty"`
	Attack int `json:"attack,omitempty"`
	Rubble int `json:"rubble,omitempty"`
	// Place counts from 1, and may be shared. It is zero for everyone in a match that was stopped.
	Place     int  `json:"place,omitempty"`
	Rounds    int  `json:"rounds,omitempty"`
	Forfeited bool `json:"forfeited,omitempty"`
}

// IDOf returns the ID of the match that a header begins. A server draws a new seed for each match.
func IDOf(h *replay.Header) string {
	sum := fnv.New64a()
	fmt.Fprint(sum, h.Seed)
	for _, p := range h.Players {
		fmt.Fprintf(sum, " %q", p.Key)
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}

// MatchOf returns the result of an online battle that has been played to the end of its journal.
// It is nil unless two people with keys took part.
func MatchOf(h *replay.Header, b *battle.Battle) *Match {
	m := &Match{ID: IDOf(h), Started: h.Started.UTC(), Millis: b.Now()}
	for i, p := range h.Players {
		player := Player{
			Team: p.Team, Attack: p.Attack, Rubble: p.Rubble,
			Rounds: b.Wins(i), Forfeited: battle.StatusOf(b.Seat(i)) == battle.Forfeited,
		}
		if p.Key != "" && len(p.Key) <= longestKey {
			player.Key, player.Name = p.Key, p.ShortName()
		}
		m.Players = append(m.Players, player)
	}
	if !m.isMeeting() {
		return nil
	}
	m.place(h, b)
	return m
}

// place sets the places, unless the match was stopped.
func (m *Match) place(h *replay.Header, b *battle.Battle) {
	decided := b.Outcome() == seat.Reached || (b.Outcome() == seat.Forfeited && b.Winner() != battle.Nobody)
	// Whoever forfeits and leaves never hears the result, but has lost to all who stayed, unless a teammate played on.
	own := m.Players[h.OwnSeat()]
	walkedOut := !h.Watched && own.Forfeited && own.Team == 0 && !allFirst(b)
	for i := range m.Players {
		switch p := &m.Players[i]; {
		case decided:
			p.Place = b.Place(i)
		case walkedOut && p.Forfeited:
			p.Place = len(m.Players)
		case walkedOut:
			p.Place = 1
		}
	}
}

// allFirst reports whether every seat shares first place, which is how a server stops a match.
func allFirst(b *battle.Battle) bool {
	for i := range b.Seats() {
		if b.Place(i) != 1 {
			return false
		}
	}
	return true
}

// isMeeting reports whether two different people with keys took part.
func (m *Match) isMeeting() bool {
	first := ""
	for _, p := range m.Players {
		first = cmp.Or(first, p.Key)
		if p.Key != "" && p.Key != first {
			return true
		}
	}
	return false
}

// Stopped reports whether the match ended with no result. It then counts for nobody.
func (m *Match) Stopped() bool { return m.Players[0].Place == 0 }

// Player returns the seat of the person with a key, or nil.
func (m *Match) Player(key string) *Player {
	at := slices.IndexFunc(m.Players, func(p Player) bool { return p.Key == key })
	if at < 0 || key == "" {
		return nil
	}
	return &m.Players[at]
}

// Against reports whether two seats were on different sides.
func (p *Player) Against(other *Player) bool {
	return p.Key != other.Key && (p.Team == 0 || p.Team != other.Team)
}
