package online

import (
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// matchMenu stands over a match that goes on.
type matchMenu struct {
	ui.Base
	match *matchScreen
	menu  ui.Menu
	// saying says that it lists the phrases.
	saying bool
}

func (m *matchMenu) Name() string { return "match menu" }

func (m *matchMenu) Update(int) ui.Request {
	if opening := m.match.advanceShown(); opening.Open != nil {
		return instead(opening)
	}
	return ui.Stay()
}

func (m *matchMenu) items() []ui.Item {
	if m.saying {
		return m.phrases()
	}
	env, r := m.match.env, m.match.run
	items := []ui.Item{
		{Label: env.Tr("Back to the match"), Choose: ui.Pop},
		{Label: env.Tr("Say…"), Choose: func() ui.Request { return m.list(true) }},
	}
	if r.hasSeat() && r.Battle().Seats() > 2 {
		items = append(items, ui.Item{Label: env.Tr(r.aim.name()), Choose: func() ui.Request {
			r.nextStrategy()
			return ui.Stay()
		}})
	}
	if r.hasSeat() {
		items = append(items, ui.Item{Label: env.Tr("Give up"), Choose: m.askToGiveUp})
	} else {
		items = append(items, ui.Item{Label: env.Tr("Back to the room"), Choose: func() ui.Request { return instead(ui.Pop()) }})
	}
	return append(items, ui.Item{Label: env.Tr("Leave the room"), Choose: m.askToLeave})
}

func (m *matchMenu) list(phrases bool) ui.Request {
	m.saying, m.menu = phrases, ui.Menu{}
	return ui.Stay()
}

func (m *matchMenu) phrases() (items []ui.Item) {
	for i, phrase := range protocol.Phrases() {
		items = append(items, ui.Item{Label: m.match.env.Tr(phrase), Choose: func() ui.Request {
			m.match.room.session.request(&protocol.Say{Phrase: i})
			return ui.Pop()
		}})
	}
	return items
}

func (m *matchMenu) askToGiveUp() ui.Request {
	env := m.match.env
	return ui.Confirm(env, ui.Question{
		Title: env.Tr("Give up the match?"), Detail: env.Tr("You stay in the room, and can play the next."),
		Warning: env.Tr("The match goes on"), Verb: env.Tr("Give up"),
		Then: func() ui.Request {
			m.match.run.Forfeit()
			return instead(ui.Pop())
		},
	})
}

func (m *matchMenu) askToLeave() ui.Request {
	env, room := m.match.env, m.match.room
	question := room.session.LeavingQuestion(room.LeaveRoom)
	if m.match.run.hasSeat() {
		question.Warning = env.Tr("You give up the match. Its replay is kept.")
	}
	return ui.Confirm(env, question)
}

func (m *matchMenu) Handle(in control.Input) ui.Request {
	switch {
	case m.saying && in.IsBack():
		return m.list(false)
	case in.DoesInMenu(control.Pause), in.Kind == control.Press && in.Control == control.PadStart:
		return ui.Pop()
	default:
		return m.menu.HandleOrBack(m.match.env, in, m.items())
	}
}

// Draw puts the menu over the other players' side, so that the player's own well stays in view.
func (m *matchMenu) Draw(c *ui.Canvas) {
	const width, pitch, head, mostRows = 270, 42, 46, 8
	m.match.drawMatch(c)
	items, body := m.items(), c.Body()
	side := body.Column(body.W/2, body.W/2)
	if m.match.run.Battle().Seats() > 2 && body.H > body.W*1.2 {
		side = body.Row(body.H*0.6, body.H*0.4)
	}
	card := side.Centred(width, min(head+pitch*float32(min(len(items), mostRows))+14, side.H))
	c.Cover(card, 14)
	c.Text(card.Row(12, 26).Inset(12, 0), c.Tr("The match goes on"), ui.Style{Size: 16, Tone: scene.Gold, Align: scene.AlignCentre, Bold: true})
	m.menu.DrawSized(c, card.Row(head, card.H-head-12).Inset(16, 0), pitch, 19, items)
	if !m.match.drawNews(c) {
		m.menu.DrawHints(c, items)
		c.Hint("Back", control.Back)
	}
}
