package records

import "slices"

// These checks find damage in a records file that has no checksum. Each holds for any
// records that Add and Remove can make, so sound records never fail one.

// Consistent reports whether the records agree with themselves.
func (r *Records) Consistent() bool {
	var listed Totals
	keys := map[LeaderboardKey]bool{}
	for _, t := range r.Tables {
		if t == nil || keys[t.LeaderboardKey] || !t.consistent() {
			return false
		}
		keys[t.LeaderboardKey] = true
		for i := range t.Best {
			listed.add(&t.Best[i])
		}
	}
	return r.Totals.covers(listed) && (!r.namesEveryGame() || r.Totals.Games <= len(r.Recent))
}

// namesEveryGame reports whether no game has dropped out of Recent yet.
func (r *Records) namesEveryGame() bool { return len(r.Recent) < recentSize }

func (t *Totals) covers(part Totals) bool {
	return t.Games >= part.Games && t.Lines >= part.Lines && t.Pieces >= part.Pieces && t.Millis >= part.Millis
}

func (t *Table) consistent() bool {
	if t.Mode.Spec().Mode == "" || len(t.Best) > min(t.Games, tableSize) {
		return false
	}
	if !t.isThinned() && t.Games != len(t.History) {
		return false
	}
	for i := range t.Best {
		game := &t.Best[i]
		if game.LeaderboardKey != t.LeaderboardKey || !game.Ranked || !slices.IsSorted(game.Splits) ||
			(i > 0 && game.Beats(&t.Best[i-1])) || (!t.isThinned() && !slices.Contains(t.History, game.point())) {
			return false
		}
	}
	return true
}

// isThinned reports whether some results have left the history.
func (t *Table) isThinned() bool { return t.Games > historySize && len(t.History) > historySize/2 }

// AgreesWith reports whether the records agree with the games that they name. replayed returns
// what a replay holds, or false if it is gone or cannot be trusted, and then that game passes.
func (r *Records) AgreesWith(replayed func(file string) (Summary, bool)) bool {
	for _, t := range r.Tables {
		for i := range t.Best {
			// A file that starts at another time is another game under the same name.
			game, ok := replayed(t.Best[i].File)
			if ok && game.Started.Equal(t.Best[i].Started) && !game.sameFigures(&t.Best[i]) {
				return false
			}
		}
	}
	var found Totals
	foundAll := r.namesEveryGame()
	for _, file := range r.Recent {
		game, ok := replayed(file)
		foundAll = foundAll && ok
		if ok {
			found.add(&game)
		}
	}
	return r.Totals == found || (!foundAll && r.Totals.covers(found))
}

func (s *Summary) sameFigures(other *Summary) bool {
	return s.LeaderboardKey == other.LeaderboardKey && s.Outcome == other.Outcome && s.Score == other.Score &&
		s.Lines == other.Lines && s.Pieces == other.Pieces && s.Level == other.Level &&
		s.Combo == other.Combo && s.Count == other.Count && s.Duration == other.Duration &&
		(s.Splits == nil || slices.Equal(s.Splits, other.Splits))
}
