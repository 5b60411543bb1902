package openers

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/opener"
	"minofall/internal/view/board"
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

// advice tells of the plan's next step.
func (s *trainerScreen) advice() board.Verdict {
	step := s.plan.Steps[0]
	words, tone := i18n.Msg("Place the {{.}}."), scene.Accent
	switch {
	case s.level() == learntLevel && !step.HalfTurn:
		words = "Build it from memory."
	case step.Hold:
		words, tone = "Hold, to get the {{.}}.", scene.Gold
	case step.HalfTurn:
		words, tone = "The {{.}} needs a half turn to get in.", scene.Gold
	case step.Aside:
		words = "Put the {{.}} anywhere that leaves the T-slot open."
	case step.Lines > 0 && step.Move.Piece.Kind == core.T && step.Move.Spin == core.FullSpin:
		words = "Soft drop the T, and spin it in."
	case step.Tucked:
		words = "Soft drop the {{.}}, then slide or turn it in."
	}
	verdict := board.Verdict{Words: s.env.Trf(words, step.Move.Piece.Kind.String()), Tone: tone}
	if step.Stage > 0 && s.plan.Variation.Lesser() {
		verdict.Words = s.env.Trf("{{.}} No triple is left, so make a double.", verdict.Words)
	}
	return verdict
}

func (s *trainerScreen) Offers(outcome board.Outcome) (help, onward []board.Offer) {
	onward = []board.Offer{{Label: "New deal", Key: control.Redo, Do: ui.Staying(s.startDeal)}}
	if s.wentOnAt > 0 {
		return nil, onward
	}
	if outcome == board.Playing && !s.Board.Demonstrating() && slices.ContainsFunc(s.offered, s.isAlternative) {
		onward = append(onward, board.Offer{Label: "Switch", Do: ui.Staying(s.switchOpener)})
	}
	switch {
	case outcome == board.Succeeded:
		return nil, append(onward, board.Offer{Label: "Play on", Do: ui.Staying(s.goOn)})
	case s.level() > 0:
		return []board.Offer{board.Help("Outlines", s.showOutlines)}, onward
	default:
		return []board.Offer{board.Help("Show me", s.showMe)}, onward
	}
}

func (s *trainerScreen) switchOpener() {
	if s.planFrom(slices.Index(s.offered, s.guided) + 1) {
		s.Announce(s.advice())
	}
}

func (s *trainerScreen) showOutlines() {
	s.aided = true
	s.Announce(s.advice())
}

// showMe plays the rest of the opener, from the latest position that still leads to it.
func (s *trainerScreen) showMe() {
	if s.Verdict().Outcome != board.Playing || s.Board.Demonstrating() {
		s.Undo()
	}
	s.Board.Respawn()
	if !s.replan() {
		s.Retry()
	}
	var placements []movegen.Move
	for _, step := range s.plan.Steps {
		placements = append(placements, step.Move)
	}
	moves, _ := movegen.MovesFor(*s.Board.Game(), placements) // a plan's moves can all be reached
	s.aided = true
	s.Demonstrate(moves)
}

// isAlternative reports whether an opener could still be finished in place of the guided one.
func (s *trainerScreen) isAlternative(o *opener.Opener) bool {
	if o == s.guided {
		return false
	}
	_, ok := s.planFor(o)
	return ok
}

// planOutlines returns those of the shape that is being built. The next piece's comes first.
func (s *trainerScreen) planOutlines() []scene.Outline {
	// By level: how far the next piece's outline has faded, and the others'.
	fade := [learntLevel + 1]struct{ next, others float32 }{{0, 0.15}, {0, 0.55}, {0, 1}, {0.55, 1}, {1, 1}}[s.level()]
	status, steps, ended := s.Board.Game().Status(), s.plan.Steps, s.Verdict().Outcome != board.Playing
	// A plan that was missed does not allow for the rows that the stray piece cleared.
	rowsMoved := ended && !s.planned.holdUsed && status.LastClear.Lines > 0
	if len(steps) == 0 || fade.next == 1 || status.Clearing || rowsMoved {
		return nil
	}
	stage := slices.MinFunc(steps, func(a, b opener.Step) int { return a.Stage - b.Stage }).Stage
	s.outlines = s.outlines[:0]
	for i, step := range steps {
		shape := scene.Shape{Kind: step.Move.Piece.Kind, Cells: step.Cells}
		switch {
		case i == 0:
			s.outlines = append(s.outlines, scene.Outline{Shape: shape, Fade: fade.next})
		case step.Stage == stage && fade.others < 1 && !ended && !step.Aside && len(s.outlines) < scene.MostOutlines:
			s.outlines = append(s.outlines, scene.Outline{Shape: shape, Dashed: true, Fade: fade.others})
		}
	}
	return s.outlines
}

func (s *trainerScreen) Surround(*ui.Canvas) hud.Practice {
	level := s.levelOf(s.guided)
	return hud.Practice{Backdrop: scene.City, Outlines: s.planOutlines(), Figures: [2]hud.Progress{
		{Label: "BUILT", Value: scene.Count(s.Progress.Get(builtKey(s.guided)))},
		{Label: "LEARNT", Value: scene.Percent(100 * level / learntLevel), Part: level, Whole: learntLevel},
	}}
}

func (s *trainerScreen) Draw(c *ui.Canvas) {
	if s.Empty() { // the first deal is a frame or two away
		c.Scene.Backdrop = scene.City
		return
	}
	s.Screen.Draw(c)
	// The ghost looks like an outline, so dots mark out the next piece's place.
	well := &c.Scene.Wells[len(c.Scene.Wells)-1]
	if next := well.Outlines[0]; next.Fade == 0 {
		well.Suggestion = next.Shape
	}
	if s.Verdict().Outcome != board.Playing {
		well.Ghost = scene.Shape{}
	}
}

// nameOpener heads the card with the opener that is guided.
func (s *trainerScreen) nameOpener() {
	if s.diagram != "" {
		s.Card.Label, s.Card.Title = s.env.Tr("DIAGRAM"), s.diagram
		return
	}
	s.Card.Label, s.Card.Title = s.env.Tr("OPENER"), s.nameOf(s.guided)
	if s.plan.Variation.Mirrored && s.level() < learntLevel {
		s.Card.Label = s.env.Tr("OPENER, MIRRORED")
	}
}

func (s *trainerScreen) nameOf(o *opener.Opener) string {
	name, _ := label.Opener(s.env.Translator, o.ID)
	return name
}

// drawBuildable lists what the first bag builds, in as many columns as fit.
func (s *trainerScreen) drawBuildable(c *ui.Canvas, room ui.Box) ui.Box {
	const narrowestColumn = 190
	c.Line(&room, c.Tr("THIS BAG BUILDS"), ui.Label())
	columns := max(int(room.W/narrowestColumn), 1)
	for row := range slices.Chunk(s.deal.buildable, columns) {
		line := room.CutTop(ui.Small().LineHeight(), 0)
		for i, b := range row {
			cell, name := line.Share(i, columns, ui.SmallGap), ui.Small().In(scene.Ink)
			if columns > 1 { // a fill shows which side goes with which name
				c.RoundedRect(cell.Inset(0, 1), scene.Highlight, ui.SmallGap)
				cell = cell.Inset(ui.SmallGap, 0)
			}
			if b.Opener == s.guided {
				name = name.In(scene.Accent).Strong()
			}
			c.Inline(&cell, c.Tr(b.side), ui.Small().Right())
			c.Text(cell, s.nameOf(b.Opener), name)
		}
	}
	room.CutTop(ui.SmallGap, 0)
	return room
}
