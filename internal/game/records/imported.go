package records

import (
	"slices"
	"strings"

	"minofall/internal/game/replay"
)

// Imported is what a summary says of a game that another program played. Such a game is never ranked or counted.
type Imported struct {
	// ID names the game by its content.
	ID string `json:"id"`
	// Names has the player of each seat. Which is this machine's player can change, so it is not kept here.
	Names []string `json:"names"`
	// Digests is [Summary.Digest] for each seat.
	Digests [2]string `json:"digests"`
}

// SeatNamed returns the first seat whose player has a name, in any letter case. It may be called on nil.
func (i *Imported) SeatNamed(name string) (seat int, found bool) {
	if i == nil || name == "" {
		return 0, false
	}
	seat = slices.IndexFunc(i.Names[:min(len(i.Names), len(i.Digests))], func(other string) bool {
		return strings.EqualFold(other, name)
	})
	return max(seat, 0), seat >= 0
}

// noteImport gives an imported game the result that its original states. A take-over is a game of its own.
func (s *Summary) noteImport(h *replay.Header) {
	if h.Import == nil || h.TakenOver {
		return
	}
	s.Imported = &Imported{ID: h.Import.ID}
	for _, p := range h.Players {
		s.Imported.Names = append(s.Imported.Names, p.ShortName())
	}
	if len(h.Import.Wins) == len(s.Wins) {
		s.Wins = h.Import.Wins
	}
	if h.Import.Score > 0 {
		s.Score = h.Import.Score
	}
}
