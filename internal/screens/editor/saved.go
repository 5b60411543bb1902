package editor

import (
	"minofall/internal/base/job"
	"minofall/internal/files/store"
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
	positions []store.SavedPosition
	// listing is nil unless the folder is being read.
	listing *job.Job[[]store.SavedPosition]
}

func (s *screen) openSaved() ui.Request {
	return ui.Push(&savedScreen{editor: s, listing: s.Positions.List()})
}

func (s *savedScreen) Name() string { return "positions" }

func (s *savedScreen) Handle(in control.Input) ui.Request {
	env := s.editor.env
	switch {
	case in.IsBack():
		return ui.Back(env)
	case len(s.positions) == 0:
	case in.Is(control.Remove):
		return s.askToDelete(&s.positions[s.list.Focus])
	case s.list.Move(env, in, len(s.positions)):
		position := &s.positions[s.list.Focus]
		opened, err := contentsOf(position)
		if err != nil {
			env.Warn(env.Trf("Cannot read {{.}}", position.Name+": "+err.Error()))
			break
		}
		env.Feedback.Cue(sound.MenuSelect)
		return s.editor.replace(opened, 1)
	}
	return ui.Stay()
}

func (s *savedScreen) askToDelete(p *store.SavedPosition) ui.Request {
	e := s.editor
	return ui.Confirm(e.env, ui.Question{
		Title: e.env.Tr("Delete this position?"), Detail: p.Name, Warning: e.env.Tr("This cannot be undone."), Verb: e.env.Tr("Delete"),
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
		s.positions, s.listing = listed.Value, nil
	}
	return ui.Stay()
}

func (s *savedScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Saved positions"))
	c.Scene.Backdrop = scene.Aurora
	if len(s.positions) > 0 {
		s.drawList(c, page)
		c.HintPair("Choose", control.Up, control.Down)
		c.Hint("Open", control.Confirm)
		c.Hint("Delete", control.Remove)
	} else if s.listing == nil {
		card := page.Centred(min(page.W, 520), 160)
		c.Plate(card, cardRadius)
		c.Placeholder(card.Inset(24, 0).Row(36, card.H), c.Tr("Nothing is saved yet. Paint a position, then choose Save."))
	}
	c.Hint("Back", control.Back)
}

func (s *savedScreen) drawList(c *ui.Canvas, page ui.Box) {
	const pitch, deleteWidth = 62, 84
	rows, picture := ui.SplitOffPicture(page)
	s.list.Draw(c, rows, pitch, len(s.positions), true, func(i int, b ui.Box) {
		p, words := &s.positions[i], b.Inset(18, 0)
		if i == s.list.Focus && c.Devices.Pointing {
			c.MouseButton(ui.BoxAt(b.Right()-deleteWidth-10, b.Y+11, deleteWidth, b.H-22), c.Tr("Delete"), control.Remove)
			words.W -= deleteWidth
		}
		about := label.Join(label.Date(p.Saved), ui.Printable(label.Rules(c.Translator, p.Rules)))
		if len(p.Pages) > 1 {
			about = label.Join(about, c.Trf("{{.}} pages", scene.Count(len(p.Pages))))
		}
		c.Text(words.Row(4, 28), p.Name, ui.Style{Size: 20, Bold: true})
		c.Text(words.Row(31, 20), about, ui.Style{Size: 15, Tone: scene.Muted})
	})
	// The rules are not parsed until the position is opened, so the picture takes its size from the board.
	const widest, tallest = 32, 64
	first, size := &s.positions[s.list.Focus].Pages[0], s.editor.Modern.Rules.Traits()
	if len(first.Board) > 0 {
		size.Width = ui.Clamp(len(first.Board[0]), 1, widest)
	}
	size.Height = ui.Clamp(rowsOf(first), size.Height, tallest)
	drawPage(c, picture, &size, first)
}
