package hud

import (
	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// The widths of the columns beside a single well.
const narrowestColumn, usualColumn, widestColumn = 117, 168, 204

// hasOwnLayout reports whether the rules' figures lead in a game for one, and not the mode's.
func (v *View) hasOwnLayout() bool { return len(v.seats) == 1 && (v.isPixel() || v.isGraded()) }

func (v *View) isPixel() bool { return scene.Look(v.traits.Look) == scene.PixelLook }

func (v *View) isGraded() bool {
	game := v.battle.Seat(0).Game()
	name, _ := game.NextGrade()
	return name != "" || game.Status().Grade != ""
}

func (v *View) drawSolo(c *ui.Canvas, area ui.Box) {
	s, width := figuresOf(v.battle.Seat(0), v.Best()), float32(usualColumn)
	if (v.hasOwnLayout() && area.W >= 1100) || (!v.hasOwnLayout() && s.mode.Mode.IsTimed()) {
		width = widestColumn
	}
	centred, place := area, ui.Box{}
	if v.rival.Rival != nil {
		place, centred = cutRival(&area)
	}
	l, game := v.layOut(c, centred, 0, narrowestColumn, width, usualHeight), v.game(0)
	l.area = area
	v.drawHold(c, &l.left, 0)
	if v.traits.SoloGarbage && !v.HideFigures {
		v.drawAttackPanel(c, &l.left, &s)
	}
	switch {
	case v.HideFigures:
		v.drawNext(c, &l.right, game)
	case v.isPixel():
		v.drawPixelPanels(c, &l, &s)
	case v.isGraded():
		v.drawGradedPanels(c, &l, &s)
	default:
		v.drawModePanels(c, &l, &s)
	}
	v.drawIncoming(c, l.bounds, 0, ui.Box{})
	v.drawCallouts(c, &l, 0)
	if v.rival.Rival != nil {
		v.drawRival(c, place)
	}
}

// drawModePanels shows largest what the mode is about.
func (v *View) drawModePanels(c *ui.Canvas, l *seatLayout, s *seatFigures) {
	left, right := &l.left, &l.right
	switch mode := &s.mode; {
	case mode.Custom:
		drawGoalPanels(c, l, s, nextMedal(v.Challenge, s))
	case mode.Ranking == seat.ByTime:
		left.below(c, s.count().sized(hugeFigure), s.clock().sized(largeFigure))
		if mode.Unit == seat.Rows {
			right.below(c, plainFigure("PIECES", scene.Count(s.Stats().Pieces)), s.piecesPerSecond(), s.faults())
		} else {
			right.below(c, s.pace(), s.piecesPerSecond(), s.faults())
		}
	case mode.Ranking == seat.ByEndurance:
		left.below(c, s.count(), s.clock().sized(largeFigure))
		right.below(c, s.lines(), s.level())
	case mode.Ranking == seat.ByCombo:
		left.below(c, s.count().sized(hugeFigure), s.clock())
		right.below(c, s.score(), s.piecesPerSecond())
	case mode.Unit == seat.Minutes:
		left.below(c, s.piecesPerSecond(), s.count(), s.clock().sized(largeFigure))
		right.below(c, s.score(), s.level())
	case mode.Practice:
		left.below(c, s.faults(), s.count(), s.clock())
		right.below(c, s.score(), s.level())
	default:
		left.below(c, s.piecesPerSecond(), s.count(), s.clock())
		right.below(c, s.score(), s.level())
	}
	drawConditions(c, left, s)
	beyond := right.Column(pieceBoxWidth+panelGap, min(l.area.Right()-right.X-pieceBoxWidth-2*panelGap, widestColumn))
	v.drawNext(c, right, s.Game())
	if s.mode.Splits && beyond.W >= 160 {
		drawSplitsInPlay(c, right, beyond, s)
	}
}

// scoreOrPace is the score, unless the mode has a record's pace to keep.
func (s *seatFigures) scoreOrPace() figure {
	if pace := s.pace(); pace.label != "" {
		return pace
	}
	return s.score()
}

// drawPixelPanels fills both columns with boxes, as a console game does.
func (v *View) drawPixelPanels(c *ui.Canvas, l *seatLayout, s *seatFigures) {
	left, right := &l.left, &l.right
	left.align = scene.AlignLeft
	left.scale *= min(left.W/120, 1.15)
	left.below(c, s.quadRate(), s.orPiecesLeft(s.drought()))
	drawConditions(c, left, s) // before the counts, which may take all that is left
	counts := left.H
	if l.outside().W < leastCalloutWidth {
		counts = max(counts-leastCalloutHeight, counts*0.7)
	}
	if counts >= lowestPieceCounts {
		v.drawPieceCounts(c, left, left.CutTop(counts, panelGap))
	}

	// The figures grow or shrink to fill what the queue leaves.
	upper, lower := [...]figure{s.scoreOrPace(), s.clock()}, [...]figure{s.count(), s.level(), s.das()}
	spare := right.H - 2*panelGap - pieceBoxFrame - v.slotHeight(right)*float32(v.traits.Previews)
	right.scale = ui.Clamp(right.scale*spare/(right.panelHeight(upper[:])+right.panelHeight(lower[:])),
		0.8, min(right.W/120, 1.15))
	right.above(c, upper[:]...)
	right.below(c, lower[:]...)
	if v.traits.Previews > 0 {
		// The queue takes what is left, unless that is far more than it needs.
		height := pieceBoxFrame + v.slotHeight(right)*float32(v.traits.Previews)
		if right.H < 1.5*height {
			height = right.H
		}
		v.drawQueue(c, right, right.CutTop(height, panelGap), s.Game())
	}
	if !v.hidden && !s.Over() && (s.Pressed(core.Left) || s.Pressed(core.Right)) {
		v.chargingDAS = true
	}
}

// drawGradedPanels leads with the grade, as an arcade game does.
func (v *View) drawGradedPanels(c *ui.Canvas, l *seatLayout, s *seatFigures) {
	left, right := &l.left, &l.right
	left.align = scene.AlignLeft
	left.above(c, s.grade(), s.orPiecesLeft(s.nextGrade()))
	drawConditions(c, left, s)
	if _, hasSections := s.Game().Section(); hasSections && left.H >= (tableFrame+splitPitch)*left.scale {
		drawSectionsInPlay(c, left, left.H-leastCalloutHeight, s)
	}
	right.below(c, s.scoreOrPace(), s.level().sized(largeFigure), s.count(), s.clock())
	v.drawNext(c, right, s.Game())
}
