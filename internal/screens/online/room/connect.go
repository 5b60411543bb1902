package room

import (
	"minofall/internal/online/link"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// Connect is ConnectNow, once the player has agreed to any use of the internet that the room needs.
func Connect(env *ui.Env, deps session.Deps, target session.Target) ui.Request {
	connect := func() ui.Request { return ConnectNow(env, deps, target) }
	if reach.NeedsConsent(deps, target.Invite) {
		return reach.AskGuest(env, deps, target.Invite, connect)
	}
	return connect()
}

// ConnectNow opens the screen that waits for a room, and is then replaced by it.
func ConnectNow(env *ui.Env, deps session.Deps, target session.Target) ui.Request {
	return ui.Request{Open: func() ui.Screen {
		deps.Introduce(env)
		page := newPage(deps.Begin(target))
		return &connectingScreen{roomPage: page, since: env.Now, panel: ui.Panel{Idle: true}}
	}}
}

type connectingScreen struct {
	roomPage
	since int
	panel ui.Panel
	// reply is the code that the host must enter, or "".
	reply string
	// joined says that the Room screen has taken the session over.
	joined bool
}

func (s *connectingScreen) Name() string { return "connecting" }

func (s *connectingScreen) Close() {
	if !s.joined {
		s.End()
	}
}

func (s *connectingScreen) Update(int) ui.Request {
	if why := s.session.WhyEnded(); why != "" {
		title := s.env.Tr("Cannot join the room")
		if s.session.Target.Create != nil {
			title = s.env.Tr("Cannot open a room")
		}
		return s.showFailure(title, why)
	}
	if s.session.Link == nil {
		return ui.Stay()
	}
	if s.session.State() == link.Connecting {
		s.followReply()
		return ui.Stay()
	}
	s.joined = true
	if warning := s.session.Target.Warning; warning != "" {
		s.env.Warn(warning)
	}
	if s.session.Room.OnOlderServer() && s.session.Target.Create.NeedsNewerServer() {
		s.env.Warn(s.env.Tr("The server is older than these rules, so the room plays without their newer keys."))
	}
	return ui.PopThen(ui.Push(newRoomScreen(s.roomPage)))
}

// followReply keeps a code on show once the host has answered, until the room opens.
func (s *connectingScreen) followReply() {
	if reply := s.session.Reply(); reply != s.reply && reply != "" {
		s.reply, s.panel = reply, ui.Panel{}
		s.env.Log.Info("reply code", "code", reply)
	}
}

func (s *connectingScreen) copyReply() {
	if s.env.Copy(s.reply) {
		s.env.Notices.Inform(s.env.Tr("The reply code is copied"))
	}
}

// Handle leaves Cancel to Back and the mouse, so that a second press of the key that led here does no harm.
func (s *connectingScreen) Handle(in control.Input) ui.Request {
	if s.panel.Idle && in.Device.Kind != control.Mouse {
		return ui.Stay()
	}
	return s.panel.Handle(s.env, in)
}

func (s *connectingScreen) Draw(c *ui.Canvas) {
	const steps, stepTime = 5, 250
	waited := c.Now - s.since
	progress := func(c *ui.Canvas, bar ui.Box) { c.Segments(bar, 1+waited/stepTime%steps, steps, scene.Accent) }
	if s.reply == "" {
		s.panel.Dialog(c, ui.Dialog{
			Title: c.Tr("Connecting…"), Detail: reach.Destination(s.session.Target.Invite), Progress: progress,
			Buttons: []ui.Button{{Label: c.Tr("Cancel"), Do: ui.Pop}},
		})
	} else {
		s.drawReply(c, progress)
	}
	c.WakeIn(stepTime - waited%stepTime)
	c.OnBack("Cancel", ui.Pop)
}

func (s *connectingScreen) drawReply(c *ui.Canvas, progress func(*ui.Canvas, ui.Box)) {
	const widest, tallest, codeHeight, barHeight = 720, 420, 90, 8
	area, words := c.Body().Inset(ui.Padding, 0).Within(widest, tallest), ui.Body().Centred()
	c.FittedCard(&area, "", func(room *ui.Box) {
		c.Line(room, c.Tr("Send this code to the host"), ui.Heading().Centred())
		c.Text(room.CutTop(codeHeight, 0), s.reply, ui.Title().Scaled(1.25).In(scene.Accent).Centred())
		c.Paragraph(room, c.Tr("It lets you through the host's router. They paste it in the room, "+
			"or type it under “Can't join?”. Stay here: the game keeps trying."), words.In(scene.Muted))
		if advice := s.session.Advice(); advice != "" {
			c.Paragraph(room, c.Tr(advice), words.In(scene.Gold))
		}
		progress(c, room.CutTop(barHeight+2*ui.Gap, ui.Gap).Within(room.W/2, barHeight))
		s.panel.Begin()
		s.panel.Row(c, room.CutTop(ui.ButtonHeight, ui.SmallGap).Within(room.W*2/3, ui.ButtonHeight),
			ui.Button{Label: c.Tr("Copy"), Tone: scene.Accent, Do: ui.Staying(s.copyReply)},
			ui.Button{Label: c.Tr("Cancel"), Do: ui.Pop})
	})
	s.panel.End(c)
	c.Shortcut("Copy", control.Copy, ui.Staying(s.copyReply))
}

// showFailure replaces the top screen with one that says why the player is not in a room.
func (p *roomPage) showFailure(title, why string) ui.Request {
	target := p.session.Again()
	again := func() ui.Request { return ui.PopThen(Connect(p.env, p.Deps, target)) }
	failure := ui.NewDialog(p.env, "disconnected", "Back", ui.Dialog{
		Title: title, Detail: reach.Destination(target.Invite), Warning: why,
		Buttons: []ui.Button{{Label: p.env.Tr("Back"), Do: ui.Pop}, {Label: p.env.Tr("Try again"), Do: again}},
	})
	return ui.Unasked(ui.PopThen(ui.Push(failure)))
}
