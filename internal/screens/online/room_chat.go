package online

import (
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// drawChat shows as many of the latest phrases as fit. A name has a column of its own, so it cannot pass for a phrase.
func drawChat(c *ui.Canvas, b ui.Box, session *Session) {
	const pitch = 24
	c.Plate(b, roomRadius)
	inner := b.Inset(12, 8)
	if len(session.Chat) == 0 {
		c.Text(inner, c.Tr("Nothing has been said"), ui.Style{Size: 15, Tone: scene.Muted, Align: scene.AlignCentre})
	}
	phrases, fits := protocol.Phrases(), max(int(inner.H/pitch), 0)
	for i, said := range session.Chat[max(len(session.Chat)-fits, 0):] {
		line, name := inner.Row(float32(i)*pitch, pitch), ui.Style{Size: 15, Tone: scene.Muted, Bold: true}
		if said.Member == session.Welcome.Member {
			name.Tone = scene.Accent
		}
		width := min(line.W*0.46, 240)
		c.Text(line.Column(0, width-6), said.Name, name)
		c.Text(line.Column(width, line.W-width), c.Tr(phrases[said.Phrase]), ui.Style{Size: 15})
	}
}

// phraseScreen offers the set phrases, which each member reads in their own language.
type phraseScreen struct {
	roomPage
	grid ui.Grid
}

func (s *phraseScreen) Name() string { return "phrases" }

func (s *phraseScreen) Update(int) ui.Request { return s.stayWhile(true) }

func (s *phraseScreen) Handle(in control.Input) ui.Request {
	switch {
	case in.IsBack(), in.Is(control.Alternate):
		return ui.Back(s.env)
	case s.grid.Move(s.env, in):
		s.session.request(&protocol.Say{Phrase: s.grid.Focus})
		return ui.Pop()
	default:
		return ui.Stay()
	}
}

func (s *phraseScreen) Draw(c *ui.Canvas) {
	const perLine, pitch = 3, 68
	page, phrases := c.Page(c.Tr("Say…")), protocol.Phrases()
	s.grid.Begin()
	for i, phrase := range phrases {
		b := page.Row(6+float32(i/perLine)*pitch, pitch-12).Share(i%perLine, perLine, 12)
		c.Plate(b, roomRadius)
		c.Text(b.Inset(10, 0), c.Tr(phrase), ui.Style{Size: 20, Align: scene.AlignCentre, Bold: s.grid.Add(c, b)})
	}
	s.grid.DrawFocus(c, roomRadius)
	used := float32((len(phrases)+perLine-1)/perLine*pitch + 14)
	drawChat(c, page.Row(used, page.H-used), s.session)
	c.HintPair("Choose", control.Up, control.Down)
	c.Hint("Select", control.Confirm)
	c.Hint("Back", control.Back)
}
