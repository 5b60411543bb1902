package room

import (
	"minofall/internal/online/client"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// Connect opens the screen that waits for a room, and is then replaced by it.
func Connect(env *ui.Env, deps session.Deps, target session.Target) ui.Request {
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
	if s.session.Link == nil || s.session.State() == client.Connecting {
		return ui.Stay()
	}
	s.joined = true
	if warning := s.session.Target.Warning; warning != "" {
		s.env.Warn(warning)
	}
	return ui.PopThen(ui.Push(&roomScreen{roomPage: s.roomPage, members: len(s.session.Room.Members)}))
}

// Handle leaves Cancel to Back and the mouse, so that a second press of the key that led here does no harm.
func (s *connectingScreen) Handle(in control.Input) ui.Request {
	if in.Device.Kind != control.Mouse {
		return ui.Stay()
	}
	return s.panel.Handle(s.env, in)
}

func (s *connectingScreen) Draw(c *ui.Canvas) {
	const steps, stepTime = 5, 250
	waited := c.Now - s.since
	s.panel.Dialog(c, ui.Dialog{
		Title: c.Tr("Connecting…"), Detail: s.session.Target.Server,
		Progress: func(c *ui.Canvas, bar ui.Box) { c.Segments(bar, 1+waited/stepTime%steps, steps, scene.Accent) },
		Buttons:  []ui.Button{{Label: c.Tr("Cancel"), Do: ui.Pop}},
	})
	c.WakeIn(stepTime - waited%stepTime)
	c.OnBack("Cancel", ui.Pop)
}

// showFailure replaces the top screen with one that says why the player is not in a room.
func (p *roomPage) showFailure(title, why string) ui.Request {
	target := p.session.Again()
	again := func() ui.Request { return ui.PopThen(Connect(p.env, p.Deps, target)) }
	failure := ui.NewDialog(p.env, "disconnected", "Back", ui.Dialog{
		Title: title, Detail: target.Server, Warning: why,
		Buttons: []ui.Button{{Label: p.env.Tr("Back"), Do: ui.Pop}, {Label: p.env.Tr("Try again"), Do: again}},
	})
	return ui.Unasked(ui.PopThen(ui.Push(failure)))
}
