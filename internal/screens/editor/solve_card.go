package editor

import (
	"fmt"
	"strconv"

	"minofall/internal/base/i18n"
	"minofall/internal/bots/solver"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// describe brings the card and the outlines up to date.
func (s *solveScreen) describe() {
	s.headline, s.detail, s.tone = s.verdict()
	s.items, s.outlines = s.menuItems(), nil
	s.menu.Focus = min(s.menu.Focus, len(s.items)-1)
	if s.solved() {
		s.outlines = board.SolutionOutlines(s.board.Game(), s.found.Moves[s.step():])
	}
}

func (s *solveScreen) solved() bool { return s.found != nil && s.found.Verdict == solver.Solved }

func (s *solveScreen) verdict() (headline, detail string, tone scene.Tone) {
	t, f := s.env.Translator, s.found
	switch {
	case len(s.heights) == 0:
		return t.Tr("No perfect clear"), t.Tr("Up to six rows, no height leaves empty cells that whole pieces could fill."), scene.Danger
	case s.search != nil:
		return t.Tr("Searching…"), "", scene.Ink
	case f == nil:
		return t.Tr("Cancelled"), t.Tr("The search was stopped. There may still be a solution."), scene.Gold
	case f.Verdict == solver.Solved:
		return t.Tr("Solved"), t.Trf("Pieces: {{.Pieces}}. Lines: {{.Lines}}. The solid outline is next.", i18n.Args{"Pieces": len(f.Moves), "Lines": f.Height}), scene.Good
	case f.Verdict == solver.TooLarge || f.odds.TooLarge:
		return t.Tr("Too large to finish"), t.Tr("The search reached its limit. There may still be a solution."), scene.Gold
	case f.odds.Orders == 0:
		return t.Tr("No perfect clear"), t.Tr("Every order, tuck and kick of these pieces has been ruled out."), scene.Danger
	}
	counts := i18n.Args{"Solved": f.odds.Solved, "Orders": f.odds.Orders, "Unseen": f.odds.Unseen}
	percent := fmt.Sprintf("%.1f%%", 100*float64(f.odds.Solved)/float64(f.odds.Orders))
	if f.odds.Sampled {
		return t.Trf("About {{.}} chance", percent),
			t.Trf("Unseen pieces: {{.Unseen}}. Of {{.Orders}} sampled orders, {{.Solved}} have a solution, if known in advance.", counts), scene.Accent
	}
	return t.Trf("{{.}} chance", percent),
		t.Trf("Unseen pieces: {{.Unseen}}. Of their {{.Orders}} orders, {{.Solved}} have a solution, if known in advance.", counts), scene.Accent
}

func (s *solveScreen) menuItems() (items []ui.Item) {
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
		items = append(items, ui.Item{Label: t.Tr("Step"), Value: fmt.Sprintf("%d / %d", s.step(), len(s.found.Moves)), Adjust: func(by int) { s.goTo(s.step() + by) }})
	} else {
		items = append(items, option("Next bag", s.bagLetters(), func(int) { s.newBag = !s.newBag }))
	}
	items = append(items, option("Lines", t.Trf("Up to {{.}}", strconv.Itoa(s.question.Height)), func(step int) {
		s.question.Height = ui.Cycle(s.heights, s.question.Height, step)
	}))
	if s.rules.Traits().HalfTurn {
		items = append(items, option("Half turns", ui.Toggle(t, "", "", &s.halfTurns).Value, func(int) { s.halfTurns = !s.halfTurns }))
	}
	return append(items, back)
}

// bagLetters names the pieces that the queue is taken to go on with, in any order.
func (s *solveScreen) bagLetters() (letters string) {
	if s.bag() == 0 {
		return s.env.Tr("All seven")
	}
	for _, kind := range s.bag().Kinds() {
		letters += kind.String()
	}
	return letters
}

func (s *solveScreen) Draw(c *ui.Canvas) {
	const padding, wordsHeight, pitch = 14, 150, 36
	s.poll()
	s.board.Frozen = true
	card := s.board.Draw(c, c.Body(), &hud.Practice{Backdrop: scene.Aurora, Outlines: s.outlines})
	// Nobody is playing, so a ghost would only be mistaken for an outline.
	well := &c.Scene.Wells[len(c.Scene.Wells)-1]
	if well.Ghost = (scene.Shape{}); s.hasNoPiece() {
		well.Piece = scene.Shape{}
	}
	var words, rows ui.Box
	if inner := card.Inset(padding, padding); card.W > card.H {
		words, rows = inner.Share(0, 2, padding), inner.Share(1, 2, padding)
	} else {
		words, rows = inner.Row(0, wordsHeight), inner.Row(wordsHeight+8, pitch*float32(len(s.items)))
		card.H = rows.Bottom() + padding - card.Y
	}
	c.Plate(card, 12)
	c.Text(words.Row(0, 18), c.Tr("SOLVER"), ui.Label())
	c.Text(words.Row(18, 32), s.headline, ui.Style{Size: 24, Bold: true, Tone: s.tone})
	if s.search == nil {
		c.Text(words.Row(54, words.H-54), s.detail, ui.Style{Size: 16, Wrap: true})
	} else {
		s.drawProgress(c, words.Row(58, 50))
	}
	s.menu.DrawSized(c, rows, min(pitch, rows.H/float32(len(s.items))), 17, s.items)
	s.menu.DrawHints(c, s.items)
	c.Hint("Back", control.Back)
}

// drawProgress shows how much of its limit the search has used.
func (s *solveScreen) drawProgress(c *ui.Canvas, b ui.Box) {
	const refresh = 100
	nodes := s.solver.Nodes()
	c.Number(b.Row(0, 24), "{{.}} positions", scene.Count(nodes), ui.Style{Size: 16})
	c.Meter(b.Row(32, 8), float32(nodes)/solver.DefaultLimit, scene.Accent)
	c.WakeIn(refresh)
}
