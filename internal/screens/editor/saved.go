package editor

import (
	"minofall/internal/base/job"
	"minofall/internal/files/positions"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// savedScreen lists the saved positions, with a picture of the one that has the focus.
type savedScreen struct {
	ui.Base
	editor    *screen
	list      ui.List
	positions []positions.Position
	// listing is nil unless the folder is being read.
	listing *job.Job[[]positions.Position]
}

func (s *screen) openSaved() ui.Request {
	return ui.Push(&savedScreen{editor: s, listing: s.Positions.List()})
}

func (s *savedScreen) Name() string { return "positions" }

func (s *savedScreen) Handle(in control.Input) ui.Request {
	if s.list.Move(s.editor.env, in, len(s.positions)) {
		return s.open(&s.positions[s.list.Focus])
	}
	return ui.Stay()
}

func (s *savedScreen) open(p *positions.Position) ui.Request {
	env := s.editor.env
	opened, err := contentsOf(p)
	if err != nil {
		env.Warn(env.Trf("Cannot read {{.}}", p.Name+": "+err.Error()))
		return ui.Stay()
	}
	env.Feedback.Cue(sound.MenuSelect)
	return s.editor.replace(opened, 1)
}

func (s *savedScreen) askToDelete(p *positions.Position) ui.Request {
	e := s.editor
	return ui.Confirm(e.env, ui.Question{
		Title: e.env.Tr("Delete this position?"), Detail: p.Name,
		Warning: e.env.Tr("This cannot be undone."), Verb: e.env.Tr("Delete"),
		Do: func() {
			if p.Name == e.name || (e.saving != nil && p.Name == e.saving.name) {
				e.saved, e.saving = -1, nil // the editor now has the only copy
			}
			e.Positions.Delete(p)
			s.positions, s.listing = nil, e.Positions.List()
		},
	})
}

func (s *savedScreen) Update(int) ui.Request {
	if listed, done := s.listing.Take(); done {
		s.positions, s.listing = listed.Value, nil // the store itself reports the files that it cannot read
		s.list.Focus = min(s.list.Focus, max(len(s.positions)-1, 0))
	}
	return ui.Stay()
}

func (s *savedScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Saved positions"))
	c.Scene.Backdrop = scene.Aurora
	if len(s.positions) == 0 {
		if s.listing == nil {
			c.Placeholder(c.Card(page, ""), c.Tr("Nothing is saved yet. Paint a position, then choose Save."))
		}
		return
	}
	focused := &s.positions[s.list.Focus]
	s.drawPicture(c, page.CutPicture(), &focused.Pages[0])
	c.FittedCard(&page, "", func(room *ui.Box) {
		pitch := ui.Large().LineHeight() + ui.Small().LineHeight() + ui.Gap
		rows := room.CutTop(pitch*float32(len(s.positions)), 0).Inset(-ui.SmallGap, 0)
		s.list.Draw(c, rows, pitch, len(s.positions), true, func(i int, row ui.Box) { s.drawRow(c, row, i) })
	})
	c.HintPair("Choose", control.Up, control.Down)
	c.Shortcut("Open", control.Confirm, func() ui.Request { return s.open(focused) })
	c.Shortcut("Delete", control.Remove, func() ui.Request { return s.askToDelete(focused) })
}

func (s *savedScreen) drawRow(c *ui.Canvas, row ui.Box, i int) {
	p := &s.positions[i]
	row = row.Inset(ui.Padding, ui.SmallGap/2)
	if i == s.list.Focus && c.Devices.Pointing {
		c.InlineButton(&row, scene.AlignRight, c.Tr("Delete"), control.Remove)
	}
	about := label.Join(label.Date(p.Saved), ui.Printable(label.Rules(c.Translator, p.Rules)))
	if len(p.Pages) > 1 {
		about = label.Join(about, c.Trf("{{.}} pages", scene.Count(len(p.Pages))))
	}
	c.Line(&row, p.Name, ui.Large().Strong())
	c.Line(&row, about, ui.Small())
}

// drawPicture takes the well's size from the board, as a position's rules are not parsed until it is opened.
func (s *savedScreen) drawPicture(c *ui.Canvas, area ui.Box, first *fumen.QueuedPage) {
	const widest, tallest = 32, 64
	size := s.editor.Modern.Rules.Traits()
	if len(first.Board) > 0 {
		size.Width = ui.Clamp(len(first.Board[0]), 1, widest)
	}
	size.Height = ui.Clamp(rowsOf(first), size.Height, tallest)
	drawPage(c, area, &size, first)
}
