// Package chat is how the members of a room talk: a card for any of the room's screens, and the pages behind it.
package chat

import (
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// Card shows the latest lines, above a place to type the next. A screen keeps one, and:
//   - calls Draw between its panel's Begin and End;
//   - calls Shortcuts last of all in its own Draw;
//   - gives each input to Handle before its panel.
type Card struct {
	Session *session.Session

	typing bool
	// during is the match that was last opened when the typing began.
	// The next match ends the typing, so that the card takes no keys after it.
	during *client.Match
}

// Typing reports whether the keyboard is writing a line.
func (k *Card) Typing() bool { return k.typing && k.during == k.Session.Opened && canType(k.Session) }

func canType(stay *session.Session) bool { return stay.Room.Chat == protocol.ChatOn }

// Draw fills a box, and adds the place to type to a panel.
func (k *Card) Draw(c *ui.Canvas, panel *ui.Panel, box ui.Box) {
	const entryHeight = 38
	c.Plate(box, ui.CardRadius)
	b := box.Inset(ui.SmallGap, ui.SmallGap)
	entry := b.CutBottom(entryHeight, ui.SmallGap)
	drawLog(c, b.Inset(ui.SmallGap, 0), k.Session, 0)

	panel.Idle = k.Typing()
	panel.Add(c, entry, "chat", k.starter(c))
	if k.Typing() {
		k.Session.Draft.Draw(c, entry, true)
		return
	}
	words := k.Session.Draft.Text()
	switch {
	case !canType(k.Session):
		words = c.Tr("Say a phrase…")
	case words == "":
		words = c.Tr("Say something…")
	}
	c.RoundedRect(entry, scene.Background, ui.ButtonRadius)
	entry = entry.Inset(ui.Gap, 0)
	c.Text(entry, c.Shorten(words, ui.Small(), entry.W), ui.Small())
}

// starter returns what begins a line. A pad gets the page of phrases, from which it can also type.
func (k *Card) starter(c *ui.Canvas) func() ui.Request {
	devices := c.Devices
	return func() ui.Request {
		if !canType(k.Session) || devices.Last.Kind == control.Pad {
			return Open(k.Session)
		}
		k.typing, k.during = true, k.Session.Opened
		return ui.Stay()
	}
}

// Shortcuts lets T begin a line. While one is being typed, it takes the place of the screen's own way back.
func (k *Card) Shortcuts(c *ui.Canvas) {
	if !k.Typing() {
		c.Shortcut("Chat", control.Alternate, k.starter(c))
		return
	}
	c.Hint("Send", control.Confirm)
	c.KeyShortcut("Phrases", control.KeyTab, func() ui.Request {
		k.typing = false
		return Open(k.Session)
	})
	c.OnBack("Done", ui.Staying(func() { k.typing = false }))
}

// Handle reports whether the card took an input. A pad, or a click elsewhere, ends the typing and keeps the draft.
func (k *Card) Handle(in control.Input) (taken bool) {
	draft := &k.Session.Draft
	switch {
	case !k.Typing():
		k.typing = false
	case draft.Handle(k.Session.Env, in):
		return true
	case in.IsLeftClick() || (in.Kind == control.Press && in.Device.Kind == control.Pad):
		k.typing = false
	case in.Is(control.Confirm):
		k.typing = draft.Text() != ""
		k.Session.SendDraft()
		return true
	}
	return k.typing
}
