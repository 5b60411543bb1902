package hud

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// This file shows the goal of a custom game.

// hasOwnCount reports whether a goal counts something other than the score and the clock, which are always shown.
func hasOwnCount(goal core.Goal) bool {
	if goal.Count == core.CountScore {
		return goal.Target > 0
	}
	return goal.Count != core.CountNothing && !goal.Count.InSeconds()
}

// progress is how far the player has come towards the goal.
func (s *seatFigures) progress() figure {
	goal := s.Setup().Rules.Goal()
	if !hasOwnCount(goal) {
		return s.lines()
	}
	f := plainFigure(label.Counted(goal.Count), scene.Count(s.Progress()))
	if goal.Target == 0 {
		return s.withBest(f)
	}
	const whole = 1000 // a target may be too large for a meter's sums
	f.note = reading{around: "of {{.}}", number: scene.Count(goal.Target)}
	f.meter = meter{part: int(min(s.Progress()*whole/int64(goal.Target), whole)), whole: whole, tone: scene.Accent}
	return f
}

// piecesLeft is no figure unless the goal limits them.
func (s *seatFigures) piecesLeft() figure {
	const lastPieces = 5
	limit := s.Setup().Rules.Goal().PieceLimit
	if limit == 0 || !s.mode.Custom {
		return figure{}
	}
	left := limit - s.Stats().Pieces
	f := plainFigure("PIECES LEFT", scene.Count(left))
	f.meter = meter{part: left, whole: limit, tone: scene.Accent}
	if left <= lastPieces {
		f.value.tone, f.meter.tone = scene.Danger, scene.Danger
	}
	return f
}

// orPiecesLeft returns the pieces left in place of a lesser figure, if the goal limits them.
func (s *seatFigures) orPiecesLeft(lesser figure) figure {
	if f := s.piecesLeft(); f.label != "" {
		return f
	}
	return lesser
}

func drawGoalPanels(c *ui.Canvas, l *seatLayout, s *seatFigures, medal figure) {
	count := s.progress()
	if goal := s.Setup().Rules.Goal(); hasOwnCount(goal) && goal.Count != core.CountScore {
		count = count.sized(hugeFigure)
	}
	l.left.below(c, count, s.clock().sized(largeFigure))
	last := s.level()
	if medal.label != "" {
		last = medal // no challenge changes level
	}
	if s.mode.Ranking == seat.ByScore {
		l.right.below(c, s.score(), s.orPiecesLeft(s.piecesPerSecond()), last)
	} else {
		l.right.below(c, s.orPiecesLeft(s.piecesPerSecond()), last)
	}
}

// drawConditions lists what would fail a custom game, at the foot of what is left of a column. One that has is red.
func drawConditions(c *ui.Canvas, col *column, s *seatFigures) {
	if !s.mode.Custom {
		return
	}
	goal := s.Setup().Rules.Goal()
	for _, condition := range [...]struct {
		applies bool
		words   i18n.Msg
		failure seat.Failure
	}{
		{goal.KeepBackToBack, "Keep back-to-back", seat.BrokenBackToBack},
		{goal.KeepCombo, "Keep the combo", seat.BrokenCombo},
		{goal.NoFaults, "No finesse faults", seat.FinesseFault},
		{goal.Only != core.AnyClear, label.Allowed(goal.Only), seat.WrongClear},
	} {
		style := ui.Small().In(scene.Gold).Strong().Centred()
		height := style.LineHeight() + ui.SmallGap
		if !condition.applies || col.H < height {
			continue
		}
		if s.Failure() == condition.failure {
			style = style.In(scene.Danger)
		}
		b := col.CutBottom(height, 4)
		c.RoundedRect(b, scene.Panel, b.H/3)
		c.Text(b.Inset(4, 0), c.Tr(condition.words), style)
	}
}
