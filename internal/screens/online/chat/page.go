package chat

import (
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// page is what this package's screens share.
type page struct {
	ui.Base
	stay *session.Session
}

func (p *page) Update(int) ui.Request { return p.stay.StayWhile(true) }

// phraseScreen offers the set phrases, which each member reads in their own language, above the whole chat.
type phraseScreen struct {
	page
	panel ui.Panel
	// skipped is how many lines the chat is scrolled back.
	skipped int
}

// Open opens the page of phrases.
func Open(stay *session.Session) ui.Request { return ui.Push(&phraseScreen{page: page{stay: stay}}) }

// Ask opens a prompt for a line, with a keyboard for a pad or the mouse.
func Ask(stay *session.Session) ui.Request {
	t := stay.Env.Translator
	return ui.Ask(stay.Env, ui.Prompt{
		Title: t.Tr("Chat"), Detail: caveat(t, stay), Verb: t.Tr("Send"),
		Text: stay.Draft.Text(), Limit: protocol.MaxChat,
		Accept: func(text string) ui.Request {
			stay.Draft.SetText(text)
			stay.SendDraft()
			return ui.Stay()
		},
	})
}

func (s *phraseScreen) Name() string { return "phrases" }

func (s *phraseScreen) Handle(in control.Input) ui.Request {
	if in.Kind == control.Scroll {
		return s.scroll(-in.Notches)
	}
	return s.panel.Handle(s.stay.Env, in)
}

func (s *phraseScreen) scroll(down int) ui.Request {
	s.skipped = ui.Clamp(s.skipped-down, 0, max(len(heard(s.stay))-1, 0))
	return ui.Stay()
}

func (s *phraseScreen) Draw(c *ui.Canvas) {
	var phrases, others []ui.Button
	for i, phrase := range protocol.Phrases() {
		phrases = append(phrases, ui.Button{Label: c.Tr(phrase), Do: func() ui.Request {
			s.stay.Request(&protocol.Say{Phrase: i})
			return ui.Pop()
		}})
	}
	if canType(s.stay) {
		ask := func() ui.Request { return Ask(s.stay) }
		others = append(others, ui.Button{ID: "type", Label: c.Tr("Type a line…"), Tone: scene.Accent, Do: ask})
	}
	if !s.stay.Room.OnOlderServer() {
		rename := func() ui.Request { return AskName(s.stay) }
		others = append(others, ui.Button{ID: "name", Label: c.Tr("Change your name"), Do: rename})
	}
	others = append(others, ui.Button{ID: "options", Label: c.Tr("Chat options"), Do: func() ui.Request {
		return ui.Push(&optionsScreen{page: s.page})
	}})

	b := c.Page(c.Tr("Say…"))
	s.panel.Begin()
	s.panel.Rows(c, &b, 3, phrases...)
	s.panel.Row(c, b.CutBottom(ui.ButtonHeight, ui.Gap), others...)
	s.panel.End(c)
	drawLog(c, c.Card(b, ""), s.stay, s.skipped)
	c.ShortcutPair("Earlier lines", control.PageUp, control.PageDown, s.scroll)
	c.Shortcut("", control.Alternate, func() ui.Request { return ui.Back(s.stay.Env) })
}
