package match

import (
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/chat"
	"minofall/internal/screens/online/warmup"
	"minofall/internal/view/ui"
)

// menuScreen stands over a match that goes on.
type menuScreen struct {
	ui.Base
	match *screen
	menu  ui.Menu
	// saying says that it lists the phrases.
	saying bool
}

func (m *menuScreen) Name() string { return "match menu" }

func (m *menuScreen) Update(int) ui.Request {
	if opening := m.match.updateShown(); opening.Leave != 0 {
		return ui.PopThen(opening)
	}
	return ui.Stay()
}

func (m *menuScreen) items() []ui.Item {
	if m.saying {
		return m.phrases()
	}
	env, r := m.match.env, m.match.run
	items := []ui.Item{
		{Label: env.Tr("Back to the match"), Choose: ui.Pop},
		{Label: env.Tr("Say…"), Choose: func() ui.Request { return m.list(true) }},
	}
	if r.hasSeat() && r.Battle().Seats() > 2 {
		items = append(items, ui.Item{Label: env.Tr(r.aim.name()), Choose: ui.Staying(r.nextStrategy)})
	}
	if r.hasSeat() {
		items = append(items, ui.Item{Label: env.Tr("Give up"), Choose: m.askToGiveUp})
	} else {
		items = append(items, ui.Item{Label: env.Tr("Back to the room"), Choose: popTwice})
	}
	if !r.hasSeat() || (r.isWatching() && !r.Battle().InBreak()) {
		items = append(items, ui.Item{Label: env.Tr("Warm up"), Choose: m.warmUp})
	}
	if r.session.IsHost() && r.session.LiveIndex() >= 0 && r.Match == r.session.Match {
		items = append(items, ui.Item{Label: env.Tr("Stop the match"), Choose: m.askToStop})
	}
	return append(items, ui.Item{Label: env.Tr("Leave the room"), Choose: m.askToLeave})
}

// warmUp keeps the match under the warm-up only for a player who has another round in it.
func (m *menuScreen) warmUp() ui.Request {
	opening := ui.PopThen(warmup.Open(m.match.run.session))
	if m.match.run.hasSeat() || opening.Open == nil {
		return opening
	}
	return ui.PopThen(opening)
}

func (m *menuScreen) askToStop() ui.Request {
	stay := m.match.run.session
	return ui.Confirm(m.match.env, stay.StopQuestion(&stay.Evening().Matches[stay.LiveIndex()], popTwice))
}

func popTwice() ui.Request { return ui.PopThen(ui.Pop()) }

func (m *menuScreen) list(phrases bool) ui.Request {
	m.saying, m.menu = phrases, ui.Menu{}
	return ui.Stay()
}

func (m *menuScreen) phrases() (items []ui.Item) {
	if r := m.match.run; !r.hasSeat() && r.session.Room.Chat == protocol.ChatOn {
		ask := func() ui.Request { return ui.PopThen(chat.Ask(r.session)) }
		items = append(items, ui.Item{Label: m.match.env.Tr("Type a line…"), Choose: ask})
	}
	for i, phrase := range protocol.Phrases() {
		items = append(items, ui.Item{Label: m.match.env.Tr(phrase), Choose: func() ui.Request {
			m.match.run.session.Request(&protocol.Say{Phrase: i})
			return ui.Pop()
		}})
	}
	return items
}

func (m *menuScreen) askToGiveUp() ui.Request {
	env := m.match.env
	return ui.Confirm(env, ui.Question{
		Title: env.Tr("Give up the match?"), Detail: env.Tr("You stay in the room, and can play the next."),
		Warning: env.Tr("The match goes on"), Verb: env.Tr("Give up"),
		Then: func() ui.Request {
			m.match.run.Forfeit()
			return popTwice()
		},
	})
}

func (m *menuScreen) askToLeave() ui.Request {
	env, stay := m.match.env, m.match.run.session
	question := stay.LeavingQuestion(stay.Deps.LeaveRoom)
	if m.match.run.hasSeat() {
		question.Warning = env.Tr("You give up the match. Its replay is kept.")
	}
	return ui.Confirm(env, question)
}

func (m *menuScreen) Handle(in control.Input) ui.Request {
	if in.DoesInMenu(control.Pause) || (in.Kind == control.Press && in.Control == control.PadStart) {
		return ui.Pop()
	}
	return m.menu.Handle(m.match.env, in, m.items())
}

func (m *menuScreen) back() ui.Request {
	if m.saying {
		return m.list(false)
	}
	return ui.Pop()
}

// Draw puts the menu over the other players' side, so that the player's own well stays in view.
func (m *menuScreen) Draw(c *ui.Canvas) {
	const width, mostRows = 270, 8
	m.match.drawMatch(c)
	items, body := m.items(), c.Body()
	side := body.Share(1, 2, 0)
	if m.match.run.Battle().Seats() > 2 && body.H > body.W*1.2 {
		side = body.CutBottom(body.H*0.4, 0)
	}
	title, rows := ui.Body().In(scene.Gold).Strong().Centred(), float32(min(len(items), mostRows))
	card := side.Within(width, title.LineHeight()+ui.SmallGap+rows*ui.ButtonHeight+2*ui.Gap)
	c.Cover(card, ui.CardRadius)
	room := card.Inset(ui.Padding, ui.Gap)
	c.Text(room.CutTop(title.LineHeight(), ui.SmallGap), c.Tr("The match goes on"), title)
	m.menu.DrawRows(c, room, ui.ButtonHeight, ui.Large(), items)
	c.OnBack("Back", m.back)
	if m.match.drawNews(c) { // which takes the place of every hint
		c.Scene.Hints.Hints = c.Scene.Hints.Hints[:0]
		c.OnBack("", m.back)
	}
}
