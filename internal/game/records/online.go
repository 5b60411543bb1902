package records

import (
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
)

// namedOthers is how many players a summary names. It only counts the rest.
const namedOthers = 2

// Online is what a summary says of a match that was played through a server.
type Online struct {
	// Watched says that no seat was played here. The figures are then nobody's own, and count for nothing.
	Watched bool `json:"watched,omitempty"`
	// Sides counts the teams or, without teams, the players.
	Sides int `json:"sides"`
	// Others counts the opponents, or all the players of a watched match. Named is the first few of them.
	Others int       `json:"others"`
	Named  []Entrant `json:"named"`
	// Winner is nil if nobody won. Of a team, it is the first player.
	Winner *Entrant `json:"winner,omitempty"`

	// Place counts from 1. It is zero if the match was not decided.
	Place     int  `json:"place,omitempty"`
	Won       bool `json:"won,omitempty"`
	Forfeited bool `json:"forfeited,omitempty"`
	// RivalWins is the most rounds that an opponent won.
	RivalWins int `json:"rival_wins,omitempty"`
}

// Entrant is enough of a player to name them.
type Entrant struct {
	Seat     int    `json:"seat"`
	Name     string `json:"name,omitempty"`
	Strength int    `json:"strength,omitempty"`
	Team     int    `json:"team,omitempty"`
}

// Player returns the entrant as a player with no handling.
func (e Entrant) Player() seat.Player {
	return seat.Player{Name: e.Name, Strength: e.Strength, Team: e.Team}
}

func entrantOf(setup *seat.Setup, seat int) Entrant {
	p := &setup.Players[seat]
	return Entrant{seat, p.ShortName(), p.Strength, p.Team}
}

// OnlineOf returns how an online match went for one seat.
func OnlineOf(b *battle.Battle, index int) *Online {
	setup := b.Setup()
	o := &Online{Watched: setup.Watched, Forfeited: battle.StatusOf(b.Seat(index)) == battle.Forfeited}
	for other := range b.Seats() {
		if setup.Side(other) == other {
			o.Sides++
		}
		rival := !setup.Allies(index, other)
		if rival {
			o.RivalWins = max(o.RivalWins, b.Wins(other))
		}
		if rival || o.Watched {
			o.Others++
			if o.Others <= namedOthers {
				o.Named = append(o.Named, entrantOf(setup, other))
			}
		}
	}
	// Until then, the battle's places are those of its latest round.
	if b.Outcome() == seat.Reached || b.Outcome() == seat.Forfeited {
		o.Place, o.Won = b.Place(index), b.Won(index)
		if b.Winner() != battle.Nobody {
			winner := entrantOf(setup, b.Winner())
			o.Winner = &winner
		}
	}
	return o
}

func (s *Summary) watched() bool { return s.Online != nil && s.Online.Watched }
