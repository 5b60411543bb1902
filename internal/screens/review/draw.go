package review

import (
	"math"

	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// layout is where the parts of the page go.
type layout struct{ head, board, move, chart, costs ui.Box }

// upright reports whether the window is tall enough for the board to stand over the rest.
func upright(c *ui.Canvas) bool { return c.H > 1.2*c.W }

func cutHead(page *ui.Box) ui.Box {
	return page.CutTop(ui.Title().LineHeight()+ui.Small().LineHeight(), ui.SmallGap)
}

func layOut(c *ui.Canvas, page ui.Box, t *core.Traits) (l layout) {
	const moveHeight = 180
	if upright(c) {
		fifth := page.H / 5
		l.head = cutHead(&page)
		l.chart = page.CutBottom(ui.Clamp(fifth, 126, 200), ui.Gap)
		l.move = page.CutBottom(ui.Clamp(fifth, 160, 190), ui.Gap)
		l.board = page.CutLeft(min(boardWidth(t, page.H), page.W*0.62), ui.Gap)
		l.costs = page
		return l
	}
	if c.Narrow() {
		l.head = cutHead(&page)
	}
	l.board = page.CutLeft(min(boardWidth(t, page.H), page.W*0.385), ui.Gap)
	if !c.Narrow() {
		l.head = cutHead(&page)
	}
	if page.W < oneRowOfButtons {
		l.move = page.CutTop(moveHeight+ui.ButtonGap+ui.ButtonHeight, ui.Gap)
	} else {
		l.move = page.CutTop(moveHeight, ui.Gap)
	}
	l.costs = page.CutBottom(costHeight, ui.Gap)
	l.chart = page
	return l
}

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *ui.Canvas) {
	page := c.Body().Inset(ui.Padding, ui.Gap).Within(1220, 1080)
	switch {
	case s.analysis == nil:
		c.Placeholder(page, c.Tr("Opening the game…"))
		c.OnBack("Back", ui.Pop)
	case s.isMatch():
		s.drawRound(c)
	case s.isEmpty():
		s.drawEmpty(c, page.Within(720, 420))
	default:
		s.drawReview(c, page)
	}
}

func (s *Screen) drawReview(c *ui.Canvas, page ui.Box) {
	traits := s.viewer.Battle().Seat(s.seat).Game().Rules().Traits()
	l := layOut(c, page, &traits)
	s.drawHead(c, l.head)
	answers := l.board.CutBottom(answersHeight, ui.SmallGap)
	s.drawBoard(c, l.board, &traits)
	s.panel.Begin()
	s.drawMove(c, l.move)
	s.panel.Tile(c, l.chart, ui.Tile{Draw: s.drawChart, Do: s.nextMistake})
	s.drawAnswerButtons(c, answers)
	s.drawCosts(c, l.costs)
	s.panel.End(c)
	s.addMoveShortcuts(c)
}

// drawEmpty is the page of a seat that has no moves to show.
func (s *Screen) drawEmpty(c *ui.Canvas, page ui.Box) {
	const emblemCell = 44
	s.drawHead(c, cutHead(&page))
	room := c.Card(page, "").Inset(0, ui.Padding)
	why, ink := c.Tr("No piece was placed, so there is nothing to review."), ui.Body().In(scene.Muted).Centred()
	if s.err != nil {
		why = c.Trf("This game cannot be reviewed: {{.}}", ui.Printable(s.err.Error()))
	}
	c.Line(&room, c.Tr("Nothing to grade"), ui.Heading().Centred())
	c.Footnote(&room, why, ink)
	c.Scene.Previews = append(c.Scene.Previews, scene.Preview{
		Rect: c.Rect(room), Shape: playfield.Emblem(core.T), Cell: c.Pixels(emblemCell), Look: scene.StandardLook,
	})
}

func (s *Screen) drawHead(c *ui.Canvas, b ui.Box) {
	if s.report.Counted() > 0 {
		s.drawAccuracy(c, &b)
	}
	row := b.CutTop(ui.Title().LineHeight(), 0)
	c.Inline(&row, c.Tr("Review"), ui.Title())
	c.BackButton(&row)
	played := label.Leaderboard(c.Translator, s.key)
	c.Line(&b, label.Join(played, scene.Clock(s.viewer.Duration()).String()), ui.Small())
}

// drawAccuracy uses up the right of the head.
func (s *Screen) drawAccuracy(c *ui.Canvas, head *ui.Box) {
	name, figure := c.Tr("ACCURACY"), ui.Title().In(scene.Accent).Right()
	b := head.CutRight(max(c.Width(name, ui.Label()), c.Width("100%", figure)), ui.Gap)
	if !s.complete {
		name, figure = c.Tr("SO FAR"), figure.In(scene.Muted)
	}
	c.Line(&b, name, ui.Label().Right())
	c.Number(b, "{{.}}%", scene.Count(int(math.Round(s.report.Accuracy()))), figure)
}
