package online

import (
	"minofall/internal/online/client"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// Connect opens the screen that waits for a room, and then gives way to it.
func Connect(env *ui.Env, deps Deps, target Target) ui.Request {
	return ui.Request{Open: func() ui.Screen {
		introduce(env, deps)
		return &connectingScreen{Deps: deps, env: env, session: deps.Begin(target), since: env.Now}
	}}
}

type connectingScreen struct {
	ui.Base
	Deps
	env     *ui.Env
	session *Session
	since   int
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
	if why := s.session.failure(); why != "" {
		title := s.env.Tr("Cannot join the room")
		if s.session.target.Create != nil {
			title = s.env.Tr("Cannot open a room")
		}
		return showFailure(s.env, s.Deps, title, why, s.session.target)
	}
	if s.session.Link == nil || s.session.State() == client.Connecting {
		return ui.Stay()
	}
	s.joined = true
	if warning := s.session.target.warning; warning != "" {
		s.env.Warn(warning)
	}
	return instead(ui.Push(&roomScreen{Deps: s.Deps, env: s.env, session: s.session, members: len(s.session.Room.Members)}))
}

// instead makes a request close the top screen first.
func instead(r ui.Request) ui.Request {
	r.Leave++
	return r
}

func (s *connectingScreen) Handle(in control.Input) ui.Request {
	if in.IsBack() {
		return ui.Back(s.env)
	}
	return ui.Stay()
}

func (s *connectingScreen) Draw(c *ui.Canvas) {
	const steps, stepTime = 5, 250
	b := c.Body().Centred(560, 210)
	c.Text(b.Row(0, 48), c.Tr("Connecting…"), ui.Style{Size: 32, Align: scene.AlignCentre, Bold: true})
	c.Text(b.Row(54, 28), s.session.target.Server, ui.Style{Size: 17, Tone: scene.Muted, Align: scene.AlignCentre})
	waited := c.Now - s.since
	c.Segments(b.Row(104, 12).Centred(160, 12), 1+waited/stepTime%steps, steps, scene.Accent)
	c.WakeIn(stepTime - waited%stepTime)
	c.MouseButton(b.Row(156, 44).Centred(160, 44), c.Tr("Cancel"), control.Back)
	c.Hint("Cancel", control.Back)
}

// failureScreen says why the player is not in a room.
type failureScreen struct {
	ui.Base
	Deps
	env        *ui.Env
	title, why string
	target     Target
	menu       ui.Menu
}

// showFailure replaces the top screen. Try again goes to target.
func showFailure(env *ui.Env, deps Deps, title, why string, target Target) ui.Request {
	opening := instead(ui.Push(&failureScreen{Deps: deps, env: env, title: title, why: why, target: target}))
	opening.Unasked = true
	return opening
}

func (s *failureScreen) Name() string { return "disconnected" }

func (s *failureScreen) items() []ui.Item {
	return []ui.Item{
		{Label: s.env.Tr("Back"), Choose: ui.Pop},
		{Label: s.env.Tr("Try again"), Choose: func() ui.Request { return instead(Connect(s.env, s.Deps, s.target)) }},
	}
}

func (s *failureScreen) Handle(in control.Input) ui.Request {
	return s.menu.HandleOrBack(s.env, ui.Sideways(in), s.items())
}

func (s *failureScreen) Draw(c *ui.Canvas) {
	b := c.Body().Centred(560, 260)
	c.Text(b.Row(0, 48), s.title, ui.Style{Size: 32, Align: scene.AlignCentre, Bold: true})
	c.Text(b.Row(52, 28), s.target.Server, ui.Style{Size: 17, Tone: scene.Muted, Align: scene.AlignCentre})
	c.Text(b.Row(100, 84), s.why, ui.Style{Size: 19, Tone: scene.Gold, Align: scene.AlignCentre, Wrap: true})
	s.menu.DrawAcross(c, b.Row(200, 50).Inset(60, 0), 20, s.items())
	c.HintPair("Choose", control.Left, control.Right)
	c.Hint("Select", control.Confirm)
	c.Hint("Back", control.Back)
}
