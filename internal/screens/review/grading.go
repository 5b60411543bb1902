package review

import (
	"runtime"

	"minofall/internal/teach/match"
	"minofall/internal/teach/review"
)

// Game holds the reviews of one game's seats, so that none is made twice. Its zero value has none.
type Game struct {
	// rounds is nil for a solo game, and until a match has been played through.
	rounds []match.Round
	parts  map[part]*analysis
	// kept has the seats whose review has been given to [Deps.Keep].
	kept map[int]bool
}

// stop cancels the reviews that are not complete, and forgets them.
func (g *Game) stop() {
	for p, a := range g.parts {
		if !a.complete {
			a.grading.Cancel()
			delete(g.parts, p)
		}
	}
}

// partsEach counts the parts of one seat.
func (g *Game) partsEach() int { return max(len(g.rounds), 1) }

// takeGrades takes in what has been graded, and reports whether any grading goes on.
func (s *Screen) takeGrades() (busy bool) {
	for p, a := range s.game.parts {
		if a.update() {
			s.env.Log.Info("reviewed", "seat", p.seat, "round", p.round,
				"moves", len(a.values), "flagged", len(a.flagged))
		}
		busy = busy || !a.complete
	}
	s.keep()
	return busy
}

// keep hands over the review of the seat on show, once all its parts are complete.
func (s *Screen) keep() {
	if s.game.kept[s.seat] {
		return
	}
	for round := range s.game.partsEach() {
		if a := s.game.parts[part{s.seat, round}]; a == nil || !a.complete || a.err != nil {
			return
		}
	}
	var whole review.Report
	for round := range s.game.partsEach() {
		for _, m := range s.game.parts[part{s.seat, round}].report.Moves {
			whole.Add(m)
		}
	}
	s.game.kept[s.seat] = true
	if whole.Counted() > 0 {
		s.deps.Keep(s.seat, &whole)
	}
}

// gradeFirst starts on a part that the player is waiting for, in place of any other.
// A round is short, so it may have every core.
func (s *Screen) gradeFirst(p part) {
	s.takeGrades()
	if s.game.parts[p] != nil {
		return
	}
	s.game.stop()
	if s.game.rounds == nil {
		s.game.parts[p] = analyse(s.env.Jobs, s.viewer, p.seat, nil, 0)
	} else {
		s.game.parts[p] = analyse(s.env.Jobs, s.viewer, p.seat, &s.game.rounds[p.round], runtime.GOMAXPROCS(0))
	}
}

// gradeNext starts on the part of a match that is wanted soonest: the opponent's side of the round on show,
// for the figures, and then the seat's rounds from the next one on.
func (s *Screen) gradeNext() {
	rounds := s.game.rounds
	for later := range rounds {
		p := part{s.seat, (s.round + later) % len(rounds)}
		if later == 0 {
			p.seat = s.rival.seat
		}
		if s.game.parts[p] == nil {
			s.game.parts[p] = analyse(s.env.Jobs, s.viewer, p.seat, &rounds[p.round], 0)
			return
		}
	}
}

// Marks returns the moves that have been flagged so far. It is for the replay, under which grading goes on.
func (s *Screen) Marks() []review.Mark {
	s.followGrading()
	s.marks = s.marks[:0]
	for round := range s.game.partsEach() {
		if a := s.game.parts[part{s.seat, round}]; a != nil {
			for _, i := range a.flagged {
				s.marks = append(s.marks, a.report.Moves[i].Mark())
			}
		}
	}
	return s.marks
}
