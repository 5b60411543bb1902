package reach

import (
	"minofall/internal/files/config"
	"minofall/internal/online/host"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// helpScreen is what the host can do for a friend who cannot join.
type helpScreen struct {
	ui.Base
	Card
	panel ui.Panel
	// friend is what the last update saw.
	friend host.Friend
}

func (s *helpScreen) Name() string { return "cannot join" }

// Update goes back to the room when a friend who was awaited here has come.
func (s *helpScreen) Update(int) ui.Request {
	before := s.friend
	s.friend = s.Session.Hosted.Status().Friend
	if before != host.NoReply && before != host.Came && s.friend == host.Came {
		return ui.Unasked(ui.Pop())
	}
	return s.Session.StayWhile(true)
}

func (s *helpScreen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.Session.Env, in) }

func (s *helpScreen) forInternet() bool { return s.Session.Deps.Choice.Reach == config.ForInternet }

func (s *helpScreen) setReach(reach config.Reach) {
	deps := s.Session.Deps
	deps.Choice.Reach = reach
	deps.Save()
	s.Session.Hosted.SetInternet(reach == config.ForInternet)
}

func (s *helpScreen) askToOpen() ui.Request {
	env := s.Session.Env
	return ui.Confirm(env, ui.Question{
		Title: env.Tr("Open to the internet"), Detail: aboutHosting(env.Translator, s.Session.Deps),
		Warning: env.Tr("Send the invite again afterwards."),
		Verb:    env.Tr("Open to the internet"), Do: func() { s.setReach(config.ForInternet) },
	})
}

func (s *helpScreen) askToRenew() ui.Request {
	env := s.Session.Env
	q := ui.Question{
		Title:  env.Tr("Renew the invite"),
		Detail: env.Tr("The room gets a new code and certificate. Every invite that you have sent stops working."),
		Verb:   env.Tr("Renew the invite"), Then: s.Renew,
	}
	if s.Session.HasCompany() {
		q.Warning = env.Tr("Everyone must leave, and join again with the new one.")
	}
	return ui.Confirm(env, q)
}

func (s *helpScreen) typeReply() ui.Request { return ui.Push(newReply(s.Session)) }

func (s *helpScreen) buttons() []ui.Button {
	env, status := s.Session.Env, s.Session.Hosted.Status()
	buttons := []ui.Button{{ID: "open", Label: env.Tr("Open to the internet"), Do: s.askToOpen}}
	if s.forInternet() {
		buttons = []ui.Button{
			{ID: "paste", Label: env.Tr("Paste reply code"), Do: ui.Staying(func() { pasteReply(s.Session) })},
			{ID: "type", Label: env.Tr("Type reply code"), Do: s.typeReply},
			{ID: "close", Label: env.Tr("This network only"), Do: ui.Staying(func() { s.setReach(config.ForNetwork) })},
		}
	}
	buttons = append(buttons, ui.Button{ID: "copy", Label: env.Tr("Copy invite"), Do: ui.Staying(s.Session.CopyInvite)})
	if plain := status.Invite.Plain(); plain.Server != "" {
		buttons = append(buttons, ui.Button{ID: "plain", Label: env.Tr("Copy short invite"), Do: ui.Staying(func() {
			if env.Copy(plain.String()) {
				env.Notices.Inform(env.Tr("The invite is copied"))
			}
		})})
	}
	return append(buttons, ui.Button{ID: "renew", Label: env.Tr("Renew the invite"), Do: s.askToRenew})
}

func (s *helpScreen) Draw(c *ui.Canvas) {
	page, hosted := c.Page(c.Tr("Can't join?")), s.Session.Hosted
	status, headline := hosted.Status(), whoCanJoin(s.Session)
	tried, advice := explain(s.Session)
	headline.about = tried
	c.FittedCard(&page, "", func(room *ui.Box) { headline.draw(c, room) })
	if status.Friend == host.NoReply {
		c.FittedCard(&page, c.Tr("WHAT WOULD WORK"), func(room *ui.Box) { c.Paragraph(room, advice, ui.Body()) })
	} else {
		c.FittedCard(&page, "", func(room *ui.Box) { aboutFriend(c.Translator, status.Friend).draw(c, room) })
	}
	s.panel.Begin()
	s.panel.Rows(c, &page, 3, s.buttons()...)
	s.panel.End(c)
	page = page.Inset(ui.Padding, ui.SmallGap)
	if plain := status.Invite.Plain(); plain.Server != "" {
		c.Line(&page, plain.String(), ui.Large().In(scene.Accent).Strong())
		c.Paragraph(&page, c.Tr("This short invite works on this network, and with older releases."), ui.Small())
	}
	if !hosted.Kept {
		words := c.Tr("Another copy of the game is hosting, so these invites last only as long as this room.")
		c.Paragraph(&page, words, ui.Small().In(scene.Gold))
	}
	s.addShortcuts(c)
}
