package editor

import (
	"fmt"
	"strconv"

	"minofall/internal/base/i18n"
	"minofall/internal/bots/solver"
	"minofall/internal/scene"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

func (s *solveScreen) verdict() (headline, detail string, tone scene.Tone) {
	t, f := s.env.Translator, s.found
	switch {
	case len(s.heights) == 0:
		return t.Tr("No perfect clear"),
			t.Tr("Up to six rows, no height leaves empty cells that whole pieces could fill."), scene.Danger
	case s.search != nil:
		return t.Tr("Searching…"), "", scene.Ink
	case f == nil:
		return t.Tr("Cancelled"), t.Tr("The search was stopped. There may still be a solution."), scene.Gold
	case f.Verdict == solver.Solved:
		counts := i18n.Args{"Pieces": len(f.Moves), "Lines": f.Height}
		return t.Tr("Solved"), t.Trf("Pieces: {{.Pieces}}. Lines: {{.Lines}}. The solid outline is next.",
			counts), scene.Good
	case f.Verdict == solver.TooLarge || f.odds.TooLarge:
		return t.Tr("Too large to finish"),
			t.Tr("The search reached its limit. There may still be a solution."), scene.Gold
	case f.odds.Orders == 0:
		return t.Tr("No perfect clear"),
			t.Tr("Every order, tuck and kick of these pieces has been ruled out."), scene.Danger
	}
	counts := i18n.Args{"Solved": f.odds.Solved, "Orders": f.odds.Orders, "Unseen": f.odds.Unseen}
	percent := fmt.Sprintf("%.1f%%", 100*float64(f.odds.Solved)/float64(f.odds.Orders))
	if f.odds.Sampled {
		return t.Trf("About {{.}} chance", percent),
			t.Trf("Unseen pieces: {{.Unseen}}. Of {{.Orders}} sampled orders, {{.Solved}} have a solution, "+
				"if known in advance.", counts), scene.Accent
	}
	return t.Trf("{{.}} chance", percent),
		t.Trf("Unseen pieces: {{.Unseen}}. Of their {{.Orders}} orders, {{.Solved}} have a solution, "+
			"if known in advance.", counts), scene.Accent
}

func (s *solveScreen) items() (items []ui.Item) {
	t := s.env.Translator
	action := func(label i18n.Msg, do func()) ui.Item {
		return ui.Item{Label: t.Tr(label), Choose: ui.Staying(do)}
	}
	option := func(label i18n.Msg, value string, change func(step int)) ui.Item {
		return ui.Item{Label: t.Tr(label), Value: value, Adjust: func(step int) {
			change(step)
			s.start()
		}}
	}
	back := ui.Item{Label: t.Tr("Back"), Choose: ui.Pop}
	// Each state has the same rows, so that the focus stays on an option while it changes the answer.
	switch {
	case len(s.heights) == 0:
		return []ui.Item{back}
	case s.search != nil:
		items = append(items, action("Cancel", s.cancel))
	case s.board.Demonstrating():
		items = append(items, action("Stop", func() { s.goTo(s.step()) }))
	case s.solved():
		items = append(items, action("Play it", s.playOut))
	default:
		items = append(items, action("Search again", s.start))
	}
	if s.solved() {
		items = append(items, ui.Item{
			Label: t.Tr("Step"), Value: fmt.Sprintf("%d / %d", s.step(), len(s.found.Moves)),
			Adjust: func(by int) { s.goTo(s.step() + by) },
		})
	} else {
		items = append(items, option("Next bag", s.bagLetters(), func(int) { s.newBag = !s.newBag }))
	}
	items = append(items, option("Lines", t.Trf("Up to {{.}}", strconv.Itoa(s.question.Height)), func(step int) {
		s.question.Height = ui.Cycle(s.heights, s.question.Height, step)
	}))
	if s.rules.Traits().HalfTurn {
		toggle := ui.Toggle(t, "", "", &s.halfTurns)
		items = append(items, option("Half turns", toggle.Value, toggle.Adjust))
	}
	return append(items, back)
}

// bagLetters names the pieces that the queue is taken to go on with, in any order.
func (s *solveScreen) bagLetters() string {
	if s.bag() == 0 {
		return s.env.Tr("All seven")
	}
	return lettersOf(s.bag())
}

func (s *solveScreen) Draw(c *ui.Canvas) {
	const verdictHeight, pitch = 150, 36
	area := s.board.Draw(c, c.Body(), &hud.Practice{Backdrop: scene.Aurora, Outlines: s.outlines})
	well := &c.Scene.Wells[len(c.Scene.Wells)-1]
	well.Ghost = scene.Shape{} // nobody is playing, so it would only be mistaken for an outline
	if s.hasNoPiece() {
		well.Piece = scene.Shape{}
	}

	items := s.items()
	count := float32(len(items))
	var words, rows ui.Box
	if area.W > area.H {
		room := c.Card(area, "")
		words, rows = room.Share(0, 2, ui.Padding), room.Share(1, 2, ui.Padding)
	} else {
		c.FittedCard(&area, "", func(room *ui.Box) {
			words = room.CutTop(verdictHeight, ui.SmallGap)
			rows = room.CutTop(pitch*count, 0)
		})
	}
	s.drawVerdict(c, words)
	s.menu.DrawRows(c, rows.Inset(-ui.SmallGap, 0), min(pitch, rows.H/count), ui.Body(), items)
	c.OnBack("Back", ui.Pop)
}

// drawVerdict shows what the search found, or how much of its limit it has used.
func (s *solveScreen) drawVerdict(c *ui.Canvas, b ui.Box) {
	const refresh, meterHeight = 100, 8
	headline, detail, tone := s.verdict()
	c.Line(&b, c.Tr("SOLVER"), ui.Label())
	c.Line(&b, headline, ui.Heading().In(tone))
	c.Paragraph(&b, detail, ui.Body())
	if s.search != nil {
		nodes := s.solver.Nodes()
		c.Number(b.CutTop(ui.Body().LineHeight(), ui.SmallGap), "{{.}} positions", scene.Count(nodes), ui.Body())
		c.Meter(b.CutTop(meterHeight, 0), float32(nodes)/solver.DefaultLimit, scene.Accent)
		c.WakeIn(refresh)
	}
}
