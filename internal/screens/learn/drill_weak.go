package learn

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/finesse"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// weakSpotsScreen maps how the player has fared with every placement, and chooses a piece to drill.
type weakSpotsScreen struct {
	ui.Base
	env   *ui.Env
	rules *core.Rules
	drill func(finesse.Focus) error
	// rows holds, for each kind, a row of ratings by column for each orientation.
	rows  [core.L + 1][]ratingRow
	panel ui.Panel
}

type ratingRow struct {
	piece   core.Piece
	ratings []finesse.Rating
}

func newWeakSpots(env *ui.Env, deps Deps, drill func(finesse.Focus) error) ui.Screen {
	s := &weakSpotsScreen{env: env, rules: deps.Rules, drill: drill}
	for _, target := range finesse.Targets(deps.Rules) {
		rows := &s.rows[target.Piece.Kind]
		if target.Column == 0 {
			*rows = append(*rows, ratingRow{piece: target.Piece})
		}
		row := &(*rows)[len(*rows)-1]
		row.ratings = append(row.ratings, target.Rating(deps.Progress))
	}
	return s
}

func (s *weakSpotsScreen) Name() string { return "weak-spots" }

func (s *weakSpotsScreen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.env, in) }

// choose returns what drills some pieces, or with none all of them.
func (s *weakSpotsScreen) choose(pieces ...core.Kind) func() ui.Request {
	return func() ui.Request {
		if err := s.drill(finesse.Focus{Pieces: pieces}); err != nil {
			return ui.Refuse(s.env, err)
		}
		return ui.Pop()
	}
}

func (s *weakSpotsScreen) Draw(c *ui.Canvas) {
	// Each of the two columns has ten rows, if the button counts as one.
	const rowsDown = 10
	page := c.Page(c.Tr("Weak spots"))
	c.Scene.Backdrop = drillBackdrop
	drawRatingLegend(c, &page)
	pitch := page.H / rowsDown
	column, second := page.Share(0, 2, ui.Gap), page.Share(1, 2, ui.Gap)
	s.panel.Begin()
	first := column.CutTop(pitch-ui.Gap, ui.Gap)
	s.panel.Row(c, first.CutTop(ui.RowHeight, 0), ui.Button{Label: c.Tr("Drill all pieces"), Do: s.choose()})
	for kind := core.I; kind <= core.L; kind++ {
		if kind == core.Z {
			column = second
		}
		rows := s.rows[kind]
		card := column.CutTop(pitch*float32(len(rows))-ui.Gap, ui.Gap)
		s.panel.Add(c, card, "", s.choose(kind))
		c.Plate(card, ui.ButtonRadius)
		for i, row := range rows {
			s.drawRow(c, card.Cell(i, 1, len(rows), 0).Inset(ui.SmallGap, 0), row)
		}
	}
	s.panel.End(c)
}

func (s *weakSpotsScreen) drawRow(c *ui.Canvas, b ui.Box, row ratingRow) {
	const tallest, gap = 30, 3
	drawSmallPiece(c, &b, playfield.ShapeOf(s.rules, row.piece))
	b.CutLeft(ui.SmallGap, 0)
	for column, rating := range row.ratings {
		cell := b.Share(column, s.rules.Traits().Width, gap).Within(b.W, tallest)
		c.Number(cell, "", scene.Count(column+1), drawRating(c, cell, rating))
	}
}

// drawSmallPiece shows a piece at the left of a row, and uses that up.
func drawSmallPiece(c *ui.Canvas, row *ui.Box, shape scene.Shape) {
	const cell, width = 9, 40
	c.Scene.Previews = append(c.Scene.Previews, scene.Preview{
		Rect: c.Rect(row.CutLeft(width, 0)), Shape: shape, Cell: c.Pixels(cell), Look: scene.StandardLook,
	})
}

// drawRating tells ratings apart by fill and outline as well as by colour. It returns the style to write on it in.
func drawRating(c *ui.Canvas, b ui.Box, rating finesse.Rating) ui.Style {
	const radius = 6
	ink := ui.Small().Centred()
	switch {
	case rating >= finesse.Weak:
		c.RoundedRect(b, scene.Danger, radius)
		return ink.Strong().In(scene.Background)
	case rating > finesse.Clean:
		c.RoundedRect(b, scene.Gold, b.H/2)
		return ink.Strong().In(scene.Background)
	case rating == finesse.Clean:
		c.Outline(b, scene.Good, radius, 2)
		return ink.Strong().In(scene.Ink)
	default:
		c.RoundedRect(b, scene.Highlight, radius)
		return ink
	}
}

// drawRatingLegend uses up the bottom of a page.
func drawRatingLegend(c *ui.Canvas, page *ui.Box) {
	const widest = 560
	legend := [...]struct {
		rating finesse.Rating
		name   i18n.Msg
	}{{finesse.Weak, "Weak"}, {finesse.Weak - 1, "Improving"}, {finesse.Clean, "Clean"}, {finesse.Untried, "Not tried"}}
	note := c.Tr("Each number is the leftmost column that the piece covers.")
	c.Text(page.CutBottom(ui.Small().LineHeight(), ui.SmallGap), note, ui.Small().Centred())
	row := page.CutBottom(ui.Body().LineHeight(), 0).Within(widest, c.H)
	for i, item := range legend {
		place := row.Share(i, len(legend), ui.Gap)
		drawRating(c, place.CutLeft(place.H, ui.SmallGap), item.rating)
		c.Text(place, c.Tr(item.name), ui.Body())
	}
}
