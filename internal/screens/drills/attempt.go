package drills

import (
	"minofall/internal/scene"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/lesson"
	"minofall/internal/teach/progress"
	"minofall/internal/view/board"
	"minofall/internal/view/playfield"
)

// attempt is the exercise in play, and how the player has done at it.
type attempt struct {
	drill.Exercise
	// begun says that a piece has been placed, counted that the first try is over, and again that another has begun.
	begun, counted, again bool
	// rating is the player's, and change is what the first try did to it.
	rating, change int
	// elapsed is the time on the clock, in milliseconds.
	elapsed int
	// way is what Show me plays after a miss. culprit is the player's piece that left it, while that is in view.
	way     drill.Way
	culprit scene.Shape
	outline [1]scene.Outline
}

func (s *runScreen) placed() (all []lesson.Placed) {
	for _, lock := range s.Board.Locks() {
		all = append(all, lesson.Placed{Piece: lock.Piece, Clear: lock.Clear})
	}
	return all
}

// Judge ends the attempt if the latest piece has decided it.
func (s *runScreen) Judge(latest *board.Lock) board.Verdict {
	s.way, s.culprit = drill.Way{Moves: s.Solution}, scene.Shape{}
	goal := goalWords(s.env.Translator, &s.Exercise)
	if latest == nil {
		s.again = s.begun || s.counted
		if s.begun && !s.counted {
			s.count(false)
			return board.Verdict{Words: s.env.Trf("Going back counts as a miss. {{.}}", goal), Tone: scene.Gold}
		}
		return board.Verdict{Words: goal}
	}
	s.begun = true
	switch verdict := s.Exercise.Judge(s.Board.Game(), s.placed(), nil); {
	case verdict == lesson.Playing:
		return board.Verdict{Words: goal}
	case verdict.Failed():
		s.count(false)
		return board.Verdict{Outcome: board.Failed, Words: s.explain(verdict)}
	case s.counted:
		return board.Verdict{Outcome: board.Succeeded, Words: s.env.Tr("That is the way. Only the first try is rated.")}
	default:
		s.count(true)
		return board.Verdict{Outcome: board.Succeeded, Words: s.env.Tr("Well done!")}
	}
}

// count rates the player by the first try, and does nothing after that.
func (s *runScreen) count(solved bool) {
	if s.counted {
		return
	}
	before, after := s.deps.Skills.Record(progress.Attempt{
		Skill: s.style.skill, Rating: s.Rating, Solved: solved, At: s.deps.Clock(),
	})
	s.counted, s.rating, s.change = true, after, after-before
	s.env.Log.Info("exercise over", "solved", solved, "rating", after)
	s.tally.Tried++
	if solved {
		s.tally.Solved++
	}
	s.prepare(s.tally.Tried)
	if s.run.Each != nil {
		s.run.Each(s.tally)
	}
}

// explain says what was lacking, and before which piece there was still a way. The search takes a few milliseconds.
func (s *runScreen) explain(verdict lesson.Verdict) string {
	placed := s.placed()
	words := missWords(s.env.Translator, &s.Exercise, s.Board.Game(), verdict)
	way, err := s.Explain(placed, s.Board.GameAfter)
	if err != nil {
		s.env.WarnOf(err)
		return words
	}
	s.way = way
	culprit := placed[way.Kept].Piece
	if s.Board.Game().Status().Lines == linesOf(placed[:way.Kept]) {
		s.culprit = playfield.ShapeOf(s.deps.Rules, culprit)
	}
	if s.Pieces() == 1 {
		return words
	}
	return wayWords(s.env.Translator, words, way.Kept+1, culprit.Kind)
}

func linesOf(placed []lesson.Placed) (lines int) {
	for _, p := range placed {
		lines += p.Clear.Lines
	}
	return lines
}

// showMe plays the way on from the last good piece of a miss, or else the whole solution.
func (s *runScreen) showMe() {
	way := s.way
	s.count(false)
	s.Rewind(way.Kept)
	s.Demonstrate(way.Moves)
	s.way = way
}

// ticking reports whether the clock is running. It does so only in the first try, and while a piece can be moved.
func (s *runScreen) ticking() bool {
	if s.Loading || s.Millis == 0 || s.counted || s.Board.Frozen {
		return false
	}
	_, inPlay := s.Board.Game().Piece()
	return inPlay
}

func (s *runScreen) runClock(ms int) {
	if !s.ticking() {
		return
	}
	s.elapsed = min(s.elapsed+ms, s.Millis)
	if s.elapsed == s.Millis {
		s.count(false)
		words := s.env.Tr("The time ran out. Retry has no clock, so you can see what you were looking for.")
		s.Announce(board.Verdict{Outcome: board.Failed, Words: words})
	}
}
