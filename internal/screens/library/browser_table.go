package library

import (
	"minofall/internal/files/store"
	"minofall/internal/game/records"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// The browser's columns.
const (
	dateColumn = iota
	gameColumn
	lengthColumn
	resultColumn
	accuracyColumn
)

// rowEnd is the room at each end of a row, beside the columns: for its mark at the left, and a button at the right.
const rowEnd = 20

func (s *browserScreen) columns(c *ui.Canvas) ui.Columns {
	cols := ui.Columns{
		dateColumn:   {Title: "DATE", Share: 0.26, Align: scene.AlignLeft},
		gameColumn:   {Title: "GAME", Share: 0.37, Align: scene.AlignLeft},
		lengthColumn: {Title: "LENGTH", Share: 0.11, Align: scene.AlignRight},
		resultColumn: {Title: "RESULT", Share: 0.26, Align: scene.AlignRight},
	}
	// Accuracy has a column once there is a review to fill it.
	if s.reviewed != nil && len(s.reviewed.Games) > 0 && !c.Narrow() {
		cols[dateColumn].Share, cols[gameColumn].Share = 0.2, 0.33
		cols[lengthColumn].Share, cols[resultColumn].Share = 0.1, 0.23
		cols = append(cols, ui.Column{Title: "ACCURACY", Share: 0.14, Align: scene.AlignRight})
	}
	return cols
}

func (s *browserScreen) drawTable(c *ui.Canvas, area ui.Box) {
	const pitch = 34
	cols, head := s.columns(c), area.CutTop(ui.Label().LineHeight(), ui.SmallGap)
	if len(s.shown) > 0 {
		cols.DrawHead(c, head.Inset(rowEnd, 0))
	}
	s.list.Draw(c, area, pitch, len(s.shown), s.bar.Idle, func(i int, row ui.Box) {
		pointedAt := c.Devices.Pointing && s.bar.Idle && i == s.list.Focus
		s.drawRowEnds(c, row, s.shown[i], pointedAt)
		s.drawCells(c, cols, row.Inset(rowEnd, 0), s.shown[i], pointedAt)
	})
}

// drawRowEnds draws a row's check box. Under the mouse, that is a button, and another deletes the replay.
func (s *browserScreen) drawRowEnds(c *ui.Canvas, row ui.Box, game *records.Summary, pointedAt bool) {
	const boxSide = 16
	row = row.Inset(ui.SmallGap, 2)
	mark := row.CutLeft(row.H, 0)
	if pointedAt {
		c.MouseButton(mark, "", control.Alternate)
		if len(s.marked) == 0 {
			c.MouseButton(row.CutRight(row.H, 0), "✗", control.Remove)
		}
	}
	box := mark.Centred(boxSide, boxSide)
	c.Outline(box, scene.Muted, 4, 1.5)
	if s.marked[game.File] {
		c.RoundedRect(box.Centred(boxSide/2, boxSide/2), scene.Accent, 2)
	}
}

// reviewedSeat names the seat whose accuracy is listed. An import's summary cannot know which is the player's.
func (s *browserScreen) reviewedSeat(game *records.Summary) store.GameID {
	id := store.IDOfListed(game)
	if own, found := game.Imported.SeatNamed(s.ownName); found {
		id.Seat, id.Digest = own, game.Imported.Digests[own]
	}
	return id
}

func (s *browserScreen) drawCells(c *ui.Canvas, cols ui.Columns, row ui.Box, game *records.Summary, pointedAt bool) {
	if game.Err != nil {
		cols.DrawRow(c, row, resultColumn, scene.Danger, "", ui.Printable(game.File), "", c.Tr("Unreadable"))
		return
	}
	played := label.Played(c.Translator, game, s.ownName, label.NamesWithin(c, cols.Cell(row, gameColumn), ui.Small()))
	result, tone := label.HowItWent(c.Translator, game, s.ownName,
		label.NamesWithin(c, cols.Cell(row, resultColumn), ui.Body().Strong()))
	if !game.Unfinished() && s.records.PlaceOf(game) == 1 {
		result, tone = "★ "+result, scene.Gold
	}
	cells := []string{label.Date(game.Started), played, scene.Clock(game.Duration).String(), result}
	review := s.reviewed.Of(s.reviewedSeat(game))
	if review != nil && len(cols) > accuracyColumn && (game.Online == nil || !game.Online.Watched) {
		cells = append(cells, percent(review.Accuracy).String())
	}
	if pointedAt {
		cells[lengthColumn] = ""
		drawReviewButton(c, cols.Cell(row, lengthColumn))
	}
	if words := c.Tr("Figures"); pointedAt && isMatch(game) {
		cells[dateColumn] = ""
		cell := cols.Cell(row, dateColumn)
		c.MouseButton(cell.Centred(c.ButtonWidth(words), cell.H-4), words, control.Figures)
	}
	cols.DrawRow(c, row, resultColumn, tone, cells...)
}
