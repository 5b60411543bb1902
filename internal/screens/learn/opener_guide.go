package learn

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/teach/opener"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// level is how far the outlines have faded for this bag.
func (s *trainerScreen) level() int {
	if s.aided {
		return 0
	}
	return s.levelOf(s.guided)
}

// advise puts the plan's next step on the card, with the buttons for play.
func (s *trainerScreen) advise() {
	step := s.plan.Steps[0]
	words, tone := i18n.Msg("Place the {{.}}."), scene.Accent
	switch {
	case s.board.Demonstrating():
		words, tone = "Watch. Then it is your turn.", scene.Gold
	case s.level() == learntLevel:
		words = "Build it from memory."
	case step.Hold:
		words, tone = "Hold, to get the {{.}}.", scene.Gold
	case step.Lines > 0 && step.Move.Spin == core.FullSpin:
		words = "Soft drop the T, and spin it in."
	case step.Tucked:
		words = "Soft drop the {{.}}, then slide or turn it in."
	}
	s.card.status, s.card.statusTone = s.env.Trf(words, step.Move.Piece.Kind.String()), tone

	hint := showButton(s.showMe)
	if s.level() > 0 {
		hint.label, hint.do = "Outlines", ui.Staying(func() {
			s.aided = true
			s.advise()
		})
	}
	s.card.buttons = []button{hint, undoButton(s.undo), retryButton(s.retry), s.dealButton()}
	if !s.board.Demonstrating() && slices.ContainsFunc(s.offered, s.isAlternative) {
		s.card.buttons = append(s.card.buttons, button{label: "Switch", do: ui.Staying(s.switchOpener)})
	}
	s.card.buttons = append(s.card.buttons, backButton())
}

// isAlternative reports whether an opener could still be finished in place of the guided one.
func (s *trainerScreen) isAlternative(o *opener.Opener) bool {
	if o == s.guided {
		return false
	}
	_, ok := s.planFor(o)
	return ok
}

// guide returns the outlines of the shape that is being built. The next piece's comes first.
func (s *trainerScreen) guide() []scene.Outline {
	// By level: how far the next piece's outline has faded, and the others'.
	fade := [learntLevel + 1]struct{ next, others float32 }{{0, 0.15}, {0, 0.55}, {0, 1}, {0.55, 1}, {1, 1}}[s.level()]
	status, steps := s.board.Game().Status(), s.plan.Steps
	// A clear moves the rows, which the outlines of a missed plan know nothing of.
	if len(steps) == 0 || fade.next == 1 || status.Clearing || (s.card.ended && !s.planned.holdUsed && status.LastClear.Lines > 0) {
		return nil
	}
	stage := slices.MinFunc(steps, func(a, b opener.Step) int { return a.Stage - b.Stage }).Stage
	s.outlines = s.outlines[:0]
	for i, step := range steps {
		switch shape := (scene.Shape{Kind: step.Move.Piece.Kind, Cells: step.Cells}); {
		case i == 0:
			s.outlines = append(s.outlines, scene.Outline{Shape: shape, Fade: fade.next})
		case step.Stage == stage && fade.others < 1 && !s.card.ended:
			s.outlines = append(s.outlines, scene.Outline{Shape: shape, Dashed: true, Fade: fade.others})
		}
	}
	return s.outlines
}

func (s *trainerScreen) Draw(c *ui.Canvas) {
	if s.takeDeal(); s.plan.Variation == nil { // the first deal is a frame or two away
		c.Scene.Backdrop = scene.City
		return
	}
	around := hud.Practice{Backdrop: scene.City, Outlines: s.guide()}
	around.Figures[0] = hud.Progress{Label: "BUILT", Value: scene.Count(s.Progress.Get(builtKey(s.guided)))}
	level := s.levelOf(s.guided)
	around.Figures[1] = hud.Progress{Label: "LEARNT", Value: scene.Percent(100 * level / learntLevel), Part: level, Whole: learntLevel}
	area := s.board.Draw(c, c.Body(), &around)
	// The ghost looks like an outline, so dots mark out the next piece's place.
	well := &c.Scene.Wells[len(c.Scene.Wells)-1]
	if len(around.Outlines) > 0 && around.Outlines[0].Fade == 0 {
		well.Suggestion = around.Outlines[0].Shape
	}
	if s.card.ended {
		well.Ghost = scene.Shape{}
	}

	s.card.label = c.Tr("OPENER")
	if s.plan.Variation.Mirrored && s.level() < learntLevel {
		s.card.label = c.Tr("OPENER, MIRRORED")
	}
	s.card.title = s.nameOf(s.guided)
	if area.W > area.H {
		// Above the well the list runs across the card, under the title and the status.
		s.card.room = 0
		s.card.draw(c, area)
		s.drawBuildable(c, area.Inset(cardPadding, 0).Row(66, 4*buildableRow), 3)
	} else {
		s.card.room = float32(len(s.deal.buildable)+1) * buildableRow
		s.drawBuildable(c, s.card.draw(c, area), 1)
	}
	s.card.drawHints(c, s.board.DrawHints)
}

func (s *trainerScreen) nameOf(o *opener.Opener) string {
	name, _ := label.Opener(s.env.Translator, o.ID)
	return name
}

const buildableRow = 21

// drawBuildable lists what the first bag builds, in some columns.
func (s *trainerScreen) drawBuildable(c *ui.Canvas, area ui.Box, columns int) {
	c.Text(area.Row(0, buildableRow), c.Tr("THIS BAG BUILDS"), ui.Label())
	for i, b := range s.deal.buildable {
		row := area.Row(float32(1+i/columns)*buildableRow, buildableRow).Share(i%columns, columns, 6)
		if columns > 1 {
			c.RoundedRect(row.Inset(0, 1), scene.Highlight, 5)
			row = row.Inset(6, 0)
		}
		name := ui.Style{Size: 15}
		if b.Opener == s.guided {
			name.Tone, name.Bold = scene.Accent, true
		}
		c.Text(row.Column(0, row.W*0.56), s.nameOf(b.Opener), name)
		c.Text(row.Column(row.W*0.56, row.W*0.44), c.Tr(b.side), ui.Style{Size: 14, Tone: scene.Muted, Align: scene.AlignRight})
	}
}
