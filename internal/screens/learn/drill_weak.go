package learn

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/finesse"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// weakSpotsScreen maps how the player has fared with every placement, and chooses a piece to drill.
type weakSpotsScreen struct {
	ui.Base
	env   *ui.Env
	rules *core.Rules
	drill func(finesse.Focus) error
	// rows holds, for each kind, a row of ratings by column for each orientation.
	rows [core.L + 1][]ratingRow
	// grid's items are numbered by kind, and the first, Empty, stands for all pieces.
	grid ui.Grid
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

func (s *weakSpotsScreen) Handle(in control.Input) ui.Request {
	if in.IsBack() {
		return ui.Back(s.env)
	}
	if !s.grid.Move(s.env, in) {
		return ui.Stay()
	}
	var focus finesse.Focus
	if kind := core.Kind(s.grid.Focus); kind != core.Empty {
		focus.Pieces = []core.Kind{kind}
	}
	if err := s.drill(focus); err != nil {
		return ui.Refuse(s.env, err)
	}
	return ui.Pop()
}

func (s *weakSpotsScreen) Draw(c *ui.Canvas) {
	// Each of the two columns has ten rows, if "All pieces" counts as one.
	const rowsDown, gap, foot = 10, 10, 62
	page := c.Page(c.Tr("Weak spots"))
	c.Scene.Backdrop = drillBackdrop
	pitch := min((page.H-foot)/rowsDown, 66)
	s.grid.Begin()
	down := 0
	for kind, rows := range s.rows {
		height := max(len(rows), 1)
		b := page.Share(down/rowsDown, 2, gap+4).Row(pitch*float32(down%rowsDown), pitch*float32(height)-gap)
		down += height
		s.grid.Add(c, b)
		c.Plate(b, 10)
		if core.Kind(kind) == core.Empty {
			c.Text(b, c.Tr("Drill all pieces"), ui.Style{Size: 18, Align: scene.AlignCentre, Bold: true})
		}
		for i, row := range rows {
			each := b.H / float32(len(rows))
			s.drawRow(c, b.Row(each*float32(i), each).Inset(8, 3), row)
		}
	}
	s.grid.DrawFocus(c, 10)
	drawRatingLegend(c, page.Row(pitch*rowsDown, foot))
	c.HintPair("Choose", control.Up, control.Down)
	c.Hint("Drill it", control.Confirm)
	c.Hint("Back", control.Back)
}

func (s *weakSpotsScreen) drawRow(c *ui.Canvas, b ui.Box, row ratingRow) {
	const previewWidth = 46
	c.Scene.Previews = append(c.Scene.Previews, scene.Preview{
		Rect: c.Rect(b.Column(0, previewWidth-4)), Shape: hud.ShapeOf(s.rules, row.piece), Cell: c.Pixels(9), Look: scene.StandardLook,
	})
	b = b.Column(previewWidth, b.W-previewWidth)
	for column, rating := range row.ratings {
		cell := b.Share(column, s.rules.Traits().Width, 3)
		drawRating(c, cell.Centred(cell.W, min(cell.H, 30)), rating, scene.Count(column+1))
	}
}

// drawRating tells ratings apart by fill and outline as well as by colour.
func drawRating(c *ui.Canvas, b ui.Box, rating finesse.Rating, n scene.Number) {
	ink := ui.Style{Size: 14, Align: scene.AlignCentre, Bold: true}
	switch {
	case rating >= finesse.Weak:
		c.RoundedRect(b, scene.Danger, 6)
		ink.Tone = scene.Background
	case rating > finesse.Clean:
		c.RoundedRect(b, scene.Gold, b.H/2)
		ink.Tone = scene.Background
	case rating == finesse.Clean:
		c.Outline(b, scene.Good, 6, 2)
	default:
		c.RoundedRect(b, scene.Highlight, 6)
		ink.Tone, ink.Bold = scene.Muted, false
	}
	if n.IsSet() {
		c.Number(b, "", n, ink)
	}
}

func drawRatingLegend(c *ui.Canvas, b ui.Box) {
	legend := [...]struct {
		rating finesse.Rating
		name   i18n.Msg
	}{{finesse.Weak, "Weak"}, {finesse.Weak - 1, "Improving"}, {finesse.Clean, "Clean"}, {finesse.Untried, "Not tried"}}
	row := b.Row(2, 22).Centred(min(b.W, 560), 22)
	for i, item := range legend {
		place := row.Share(i, len(legend), 8)
		drawRating(c, place.Column(0, 22), item.rating, scene.Number{})
		c.Text(place.Column(30, place.W-30), c.Tr(item.name), ui.Style{Size: 16})
	}
	c.Text(b.Row(32, 24), c.Tr("Each number is the leftmost column that the piece covers."), ui.Style{Size: 15, Tone: scene.Muted, Align: scene.AlignCentre})
}
