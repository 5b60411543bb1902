package review

import "minofall/internal/game/play"

// Standing says whether a move is part of the player's game as it ended. Every move is graded, but only
// those that stand count towards the accuracy and the costs, and only they are flagged.
type Standing string

// The standings.
const (
	Stands    Standing = ""
	TakenBack Standing = "taken-back" // undone, and not redone
	Copied    Standing = "copied"     // from the replay that the game was taken over from
)

// Flagged reports whether the move stands, and is an inaccuracy or worse.
func (m *Move) Flagged() bool { return m.Standing == Stands && m.Grade >= Inaccuracy }

func standingOf(p *play.Placement) Standing {
	switch {
	case p.Copied:
		return Copied
	case p.TakenBack:
		return TakenBack
	default:
		return Stands
	}
}
