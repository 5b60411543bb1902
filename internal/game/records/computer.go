package records

import (
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
)

// Verdict is how a match against the built-in computer player went for the person.
type Verdict string

// The verdicts. Any other game has none.
const (
	Won  Verdict = "won"
	Lost Verdict = "lost"
)

// Tally is the wins and losses against one strength.
type Tally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

// Tallies holds a tally for each strength that has been played.
type Tallies map[int]Tally

// verdictOf gives no verdict for a match that was not decided or was taken over,
// or one in which the computer had a handicap or any attack was scaled.
func verdictOf(r play.Result, s *Summary) Verdict {
	switch computer := s.Opponent; {
	case computer == nil || computer.Name != "" || computer.Rubble > 0 || s.ByBot || r.Header.TakenOver:
		return ""
	case r.Header.ScalesAttacks():
		return ""
	case !r.Battle.Over() || r.Battle.Winner() == battle.Nobody:
		return ""
	case r.Battle.Winner() == s.Seat:
		return Won
	default:
		return Lost
	}
}

func (t Tallies) add(game *Summary) {
	if t == nil || game.Verdict == "" {
		return
	}
	tally := t[game.Opponent.Strength]
	if game.Verdict == Won {
		tally.Wins++
	} else {
		tally.Losses++
	}
	t[game.Opponent.Strength] = tally
}

// NextUnbeaten returns the strength above the highest that has been beaten. Once the strongest
// has been, it returns the weakest that was skipped, or 0 if none was.
func (t Tallies) NextUnbeaten(strongest int) int {
	next := 0
	for strength := strongest; strength >= 1; strength-- {
		if t[strength].Wins == 0 {
			next = strength
		} else if t[strongest].Wins == 0 {
			break
		}
	}
	return next
}
