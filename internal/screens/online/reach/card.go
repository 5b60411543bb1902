package reach

import (
	"minofall/internal/online/host"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Card says who can reach a room, at the top of its screen.
type Card struct {
	Session *session.Session
	// Renew closes the room, and opens one that no earlier invite fits.
	Renew func() ui.Request
}

// Draw uses up the top of a page. It returns the place for AddButtons, so that the screen can order the focus.
func (k Card) Draw(c *ui.Canvas, page *ui.Box) (buttons ui.Box) {
	v := k.verdict()
	var width float32
	for _, b := range k.buttons() {
		width = max(width, c.ButtonWidth(b.Label))
	}
	width = (width+ui.ButtonGap)*float32(len(k.buttons())) - ui.ButtonGap
	below := c.Narrow() && width > page.W/3
	card := c.FittedCard(page, "", func(room *ui.Box) {
		if below {
			v.draw(c, room)
			buttons = room.CutTop(ui.ButtonHeight, 0)
		} else {
			room.CutRight(width, ui.Gap)
			v.draw(c, room)
		}
	}).Inset(ui.Padding, 0)
	if below {
		return buttons
	}
	return card.CutRight(width, 0).Within(width, ui.ButtonHeight)
}

// verdict puts a friend who is awaited, or has not come, before who can join.
func (k Card) verdict() verdict {
	v, hosted := whoCanJoin(k.Session), k.Session.Hosted
	if hosted == nil {
		return v
	}
	switch friend, t := hosted.Status().Friend, k.Session.Env.Translator; friend {
	case host.NoReply:
	case host.Came:
		came := aboutFriend(t, friend)
		v.about = label.Join(came.headline, came.about)
	default:
		v = aboutFriend(t, friend)
	}
	return v
}

func (k Card) buttons() []ui.Button {
	s := k.Session
	buttons := []ui.Button{{ID: "copy", Label: s.Env.Tr("Copy invite"), Do: ui.Staying(s.CopyInvite)}}
	if s.Hosted == nil {
		return buttons
	}
	help := func() ui.Request { return ui.Push(&helpScreen{Card: k}) }
	return append(buttons, ui.Button{ID: "help", Label: s.Env.Tr("Can't join? ›"), Do: help})
}

// AddButtons adds the card's buttons to a screen's panel, with their shortcuts.
func (k Card) AddButtons(c *ui.Canvas, panel *ui.Panel, place ui.Box) {
	panel.Row(c, place, k.buttons()...)
	k.addShortcuts(c)
}

func (k Card) addShortcuts(c *ui.Canvas) {
	s := k.Session
	c.Shortcut("Copy invite", control.Copy, ui.Staying(s.CopyInvite))
	if s.Hosted == nil {
		return
	}
	paste := ui.Staying(func() { pasteReply(s) })
	if s.Hosted.Status().Reach == host.ReplyCode {
		c.Shortcut("Paste reply code", control.Paste, paste)
	} else {
		c.Shortcut("", control.Paste, paste)
	}
}

// draw uses up the top of a box.
func (v verdict) draw(c *ui.Canvas, b *ui.Box) {
	const signSize = 28
	words := *b
	sign := words.CutLeft(signSize, ui.Gap)
	c.Line(&words, v.headline, ui.Large().Strong())
	c.Paragraph(&words, v.about, ui.Small())
	height := words.Y - b.Y - ui.SmallGap
	sign = sign.CutTop(height, 0).Within(signSize, signSize)
	c.RoundedRect(sign, v.tone, signSize/2)
	c.Text(sign, v.sign, ui.Small().In(scene.Background).Strong().Centred())
	b.CutTop(height, ui.SmallGap)
}
