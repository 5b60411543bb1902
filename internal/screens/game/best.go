package game

import (
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
)

// bestWatch notices when a game passes the record, which it does at most once.
type bestWatch struct {
	passed bool
	// result is what the game was last seen to stand at.
	result int64
}

// resultSoFar returns what a game would be ranked by if it ended now. A race has nothing until it is over.
func resultSoFar(s *seat.Seat) int64 {
	switch s.Setup().Mode.Spec().Ranking {
	case seat.ByScore:
		return s.Game().Status().Score
	case seat.ByEndurance:
		return int64(s.Now())
	case seat.ByCombo:
		return int64(s.Stats().LongestCombo)
	case seat.ByCount:
		return s.Progress()
	default:
		return 0
	}
}

// watchBest celebrates the moment at which the record falls.
func (r *Run) watchBest() {
	before := r.best.result
	r.best.result = resultSoFar(r.Session.Battle().Seat(0))
	if r.best.passed || r.best.result <= before {
		return
	}
	best := r.driver.View.Best()
	passed := best != nil && before <= best.Result() && r.best.result > best.Result()
	if passed && records.Rankable(r.Session.Result()) {
		r.celebrateBest()
	}
}

func (r *Run) celebrateBest() {
	if !r.best.passed {
		r.best.passed = true
		r.driver.View.NewBest(0, r.env.Now)
	}
}
