package review

import (
	"math"

	"minofall/core"
	"minofall/internal/game/records"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

const (
	cardRadius, gap = 14, 12
	headHeight      = 74
	costCards       = 3
)

// layout is where the parts of the page go.
type layout struct{ head, board, move, chart, costs ui.Box }

// upright reports whether the window is tall enough for the board to stand over the rest.
func upright(c *ui.Canvas) bool { return c.H > 1.2*c.W }

func layOut(c *ui.Canvas, page ui.Box, t *core.Traits) (l layout) {
	l.head = page.Row(0, headHeight)
	below := page.Row(headHeight, page.H-headHeight)
	if upright(c) {
		chart, move := ui.Clamp(page.H*0.2, 126, 200), ui.Clamp(page.H*0.2, 160, 190)
		top := below.Row(0, below.H-chart-move-2*gap)
		l.board = top.Column(0, min(boardWidth(t, top.H), top.W*0.62))
		l.costs = top.Column(l.board.W+gap, top.W-l.board.W-gap)
		l.move, l.chart = below.Row(top.H+gap, move), below.Row(below.H-chart, chart)
		return l
	}
	const costs, beside = 144, 18
	move := float32(184)
	if c.Narrow() {
		l.board = below.Column(0, min(boardWidth(t, below.H), page.W*0.4))
	} else {
		l.board = page.Column(0, min(boardWidth(t, page.H), page.W*0.42))
		l.head = l.head.Column(l.board.W+beside, page.W-l.board.W-beside)
	}
	side := below.Column(l.board.W+beside, page.W-l.board.W-beside)
	if side.W < oneRowOfButtons {
		move += buttonHeight + buttonGap
	}
	l.move, l.chart, l.costs = side.Row(0, move), side.Row(move+gap, side.H-move-costs-2*gap), side.Row(side.H-costs, costs)
	return l
}

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *ui.Canvas) {
	s.update()
	page := c.Body().Centred(min(c.W-40, 1220), min(c.Body().H, 1100)).Inset(0, 12)
	traits := s.viewer.Battle().Seat(s.seat).Game().Rules().Traits()
	if s.isEmpty() {
		s.drawEmpty(c, page)
		return
	}
	l := layOut(c, page, &traits)
	s.drawHead(c, l.head)
	s.drawBoard(c, l.board, &traits)
	s.grid.Begin()
	s.drawMove(c, l.move)
	s.drawChart(c, l.chart)
	s.drawCosts(c, l.costs)
	if s.grid.Focus >= chartItem {
		s.grid.DrawFocus(c, cardRadius)
	} else {
		s.grid.DrawFocus(c, 9)
	}
	s.drawHints(c)
}

// drawEmpty is the page of a seat that has no moves to show.
func (s *Screen) drawEmpty(c *ui.Canvas, page ui.Box) {
	page = page.Centred(min(page.W, 720), min(page.H, 420))
	s.drawHead(c, page.Row(0, headHeight))
	card := page.Row(headHeight, page.H-headHeight)
	c.Plate(card, cardRadius)
	words := c.Tr("No piece was placed, so there is nothing to review.")
	if s.err != nil {
		words = c.Trf("This game cannot be reviewed: {{.}}", ui.Printable(s.err.Error()))
	}
	c.Text(card.Inset(20, 0).Row(40, 30), c.Tr("Nothing to grade"), ui.Style{Size: 24, Align: scene.AlignCentre, Bold: true})
	c.Text(card.Inset(20, 0).Row(card.H-90, 70), words, ui.Style{Size: 18, Tone: scene.Muted, Align: scene.AlignCentre, Wrap: true})
	c.Scene.Previews = append(c.Scene.Previews, scene.Preview{
		Rect: c.Rect(card.Centred(200, 120)), Shape: hud.Emblem(core.T), Cell: c.Pixels(44), Look: scene.StandardLook,
	})
	s.drawHints(c)
}

func (s *Screen) drawHead(c *ui.Canvas, b ui.Box) {
	const accuracy, back, title = 120, 88, 140
	header := s.viewer.Header()
	left := b.Column(0, b.W-accuracy-8)
	if s.isEmpty() {
		left = b
	}
	c.Text(left.Row(0, 42).Column(0, title), c.Tr("Review"), ui.Style{Size: 34, Bold: true})
	about := label.Join(label.Leaderboard(c.Translator, records.KeyOf(header)), scene.Clock(s.viewer.Duration()).String())
	c.Text(left.Row(42, 22), about, ui.Style{Size: 16, Tone: scene.Muted})
	buttons := left.Row(5, 34)
	c.MouseButton(buttons.Column(left.W-back, back), c.Tr("‹ Back"), control.Back)
	if len(header.Players) > 1 {
		width := min(left.W-title-back-8, 220)
		c.MouseButton(buttons.Column(left.W-back-8-width, width), label.Among(c.Translator, header.Players, s.seat)+" ›", control.Alternate)
	}
	if s.report.Counted() == 0 {
		return
	}
	right, ink := b.Column(b.W-accuracy, accuracy), ui.Style{Size: 40, Tone: scene.Accent, Align: scene.AlignRight, Bold: true}
	if s.complete {
		c.Text(right.Row(0, 20), c.Tr("ACCURACY"), ui.Label().Aligned(scene.AlignRight))
	} else {
		ink.Tone = scene.Muted
		c.Text(right.Row(0, 20), c.Tr("SO FAR"), ui.Label().Aligned(scene.AlignRight))
	}
	c.Number(right.Row(20, 46), "{{.}}%", scene.Count(int(math.Round(s.report.Accuracy()))), ink)
}

// drawCosts shows the three costs or, until they are known, how far the review has got.
func (s *Screen) drawCosts(c *ui.Canvas, area ui.Box) {
	if len(s.report.Costs) == 0 {
		c.Plate(area, cardRadius)
		b, ink := area.Inset(20, 0).Centred(area.W-40, 64), ui.Style{Size: 17, Tone: scene.Muted, Align: scene.AlignCentre, Wrap: true}
		if s.complete {
			c.Text(b.Row(12, 72), c.Tr("No habit cost anything worth practising."), ink)
			return
		}
		c.Number(b.Row(0, 44), "Reviewing the game… {{.}}%", scene.Count(min(int(100*s.done), 99)), ink)
		c.Meter(b.Row(48, 8), s.done, scene.Accent)
		return
	}
	shown := s.report.Costs[:min(len(s.report.Costs), costCards)]
	for i, cost := range shown {
		b := area.Share(i, len(shown), gap)
		if upright(c) {
			height := (area.H - gap*float32(len(shown)-1)) / float32(len(shown))
			b = area.Row(float32(i)*(height+gap), height)
		}
		c.Plate(b, cardRadius)
		s.grid.Add(c, b)
		title, amount, detail := label.Cost(c.Translator, cost)
		drawCost(c, b, title, amount, detail)
	}
}

func drawCost(c *ui.Canvas, b ui.Box, title, amount, detail string) {
	const tall = 130
	large, link := ui.Style{Size: 28, Bold: true}, ui.Style{Size: 15, Tone: scene.Accent, Bold: true}
	if b.H >= tall {
		b = b.Centred(b.W-28, 124)
		c.Text(b.Row(0, 18), title, ui.Label())
		c.Text(b.Row(20, 36), amount, large)
		c.Text(b.Row(58, 42), detail, ui.Style{Size: 15, Wrap: true})
		c.Text(b.Row(102, 22), c.Tr("Practise this ›"), link)
		return
	}
	b = b.Centred(b.W-28, 66)
	large.Size, large.Align = 22, scene.AlignRight
	c.Text(b.Row(0, 26).Share(0, 2, 4), title, ui.Label())
	c.Text(b.Row(0, 26).Share(1, 2, 4), amount, large)
	c.Text(b.Row(26, 20), detail, ui.Style{Size: 15})
	c.Text(b.Row(46, 20), c.Tr("Practise this ›"), link)
}

func (s *Screen) drawHints(c *ui.Canvas) {
	if !s.isEmpty() {
		if s.grid.Focus == chartItem {
			c.HintPair("Piece", control.Left, control.Right)
		} else {
			c.HintPair("Piece", control.PageUp, control.PageDown)
		}
		if c.Devices.Last.Kind == control.Mouse {
			c.HintKeys("Piece", c.Tr("Wheel"), "")
		}
		if len(s.flagged) > 0 {
			c.HintPair("Mistakes", control.PreviousMistake, control.NextMistake)
		}
		c.Hint("Select", control.Confirm)
	}
	if len(s.viewer.Header().Players) > 1 {
		c.Hint("Other player", control.Alternate)
	}
	c.Hint("Back", control.Back)
}
