package online

import (
	"cmp"
	"errors"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/online/host"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// joinScreen is a row of buttons over a list of rooms.
type joinScreen struct {
	ui.Base
	Deps
	env     *ui.Env
	finder  finder
	rooms   []host.Room
	buttons ui.Menu
	list    ui.List
	inList  bool
	// typed is offered again, so that a slip can be mended.
	typed string
}

func newJoin(env *ui.Env, deps Deps) *joinScreen {
	return &joinScreen{Deps: deps, env: env, finder: finder{deps: deps, jobs: env.Jobs}}
}

func (s *joinScreen) Name() string { return "join room" }

func (s *joinScreen) Close() { s.finder.stop() }

// Update keeps the focus on its room while others come and go.
func (s *joinScreen) Update(int) ui.Request {
	s.finder.refresh(s.env.Now)
	rooms := s.finder.rooms()
	if s.list.Focus < len(s.rooms) {
		focused := s.rooms[s.list.Focus].Invite()
		if at := slices.IndexFunc(rooms, func(r host.Room) bool { return r.Invite() == focused }); at >= 0 {
			s.list.Focus = at
		}
	}
	s.rooms, s.inList = rooms, s.inList && len(rooms) > 0
	return ui.Stay()
}

// readInvite reads an invite, or the code of a room on the player's server. Its error is translated.
func readInvite(env *ui.Env, deps Deps, text string) (protocol.Invite, error) {
	if code, err := protocol.ParseCode(text); err == nil {
		if server := namedServer(deps); server != "" {
			return protocol.Invite{Server: server, Code: code}, nil
		}
		return protocol.Invite{}, errors.New(env.Tr("A code alone needs a server. Name one, or use the whole invite"))
	}
	invite, err := protocol.ParseInvite(text)
	if err != nil {
		return invite, errors.New(env.Tr("That is not an invite, such as 192.168.1.5/ACFH-JKLN, or a code of eight letters"))
	}
	return invite, nil
}

func joinPasted(env *ui.Env, deps Deps) ui.Request {
	text, ok := env.Paste()
	if !ok {
		return ui.Stay()
	}
	invite, err := readInvite(env, deps, text)
	if err != nil {
		env.Warn(err.Error())
		return ui.Stay()
	}
	return Connect(env, deps, Target{Invite: invite})
}

func (s *joinScreen) askInvite() ui.Request {
	var invite protocol.Invite
	return ui.Ask(s.env, ui.Prompt{
		Title: s.env.Tr("Invite or code"), Detail: s.env.Tr("The host's screen shows the invite. For a room on your server, its code is enough."),
		Text: s.typed, Placeholder: "192.168.1.5/ACFH-JKLN", Limit: longestAddress, Verb: s.env.Tr("Join"),
		Validate: func(text string) (err error) {
			invite, err = readInvite(s.env, s.Deps, text)
			return err
		},
		Accept: func(text string) ui.Request {
			s.typed = text
			return Connect(s.env, s.Deps, Target{Invite: invite})
		},
	})
}

func (s *joinScreen) items() []ui.Item {
	return []ui.Item{
		{Label: s.env.Tr("Paste an invite"), Choose: func() ui.Request { return joinPasted(s.env, s.Deps) }},
		{Label: s.env.Tr("Invite or code"), Choose: s.askInvite},
		{Label: s.env.Tr("Server"), Choose: func() ui.Request { return askServer(s.env, s.Deps, ui.Stay) }},
	}
}

func (s *joinScreen) Handle(in control.Input) ui.Request {
	next := s.handle(in)
	if next.Open != nil {
		s.finder.stop() // nobody is looking at the list
	}
	return next
}

func (s *joinScreen) handle(in control.Input) ui.Request {
	pointing := in.Kind == control.MouseMove || in.IsLeftClick()
	switch {
	case in.IsBack():
		return ui.Back(s.env)
	case in.Is(control.Paste):
		return joinPasted(s.env, s.Deps)
	case pointing && s.buttons.RowAt(in) >= 0:
		s.inList = false
	case pointing && s.list.RowAt(in) >= 0, in.Kind == control.Scroll:
		s.inList = len(s.rooms) > 0
	case s.inList && in.Is(control.Up) && s.list.Focus == 0, !s.inList && (in.Is(control.Down) || in.Is(control.Up)):
		s.inList = !s.inList && len(s.rooms) > 0
		s.env.Feedback.Cue(sound.MenuMove)
		return ui.Stay()
	}
	if !s.inList {
		return s.buttons.Handle(s.env, ui.Sideways(in), s.items())
	}
	if !s.list.Move(s.env, in, len(s.rooms)) {
		return ui.Stay()
	}
	s.env.Feedback.Cue(sound.MenuSelect)
	return Connect(s.env, s.Deps, Target{Invite: s.rooms[s.list.Focus].Invite()})
}

func (s *joinScreen) Draw(c *ui.Canvas) {
	const sourceHeight = 26
	page, button := c.Page(c.Tr("Join")), s.buttons.Focus
	if s.inList {
		s.buttons.Focus = -1
	}
	s.buttons.DrawAcross(c, page.Row(0, 50), 19, s.items())
	s.buttons.Focus = button

	card := page.Row(66, page.H-66-2*sourceHeight-12)
	c.Plate(card, ui.CardRadius)
	s.list.Draw(c, card.Inset(18, 12), 62, len(s.rooms), s.inList, func(i int, b ui.Box) { s.drawRoom(c, b.Inset(16, 4), i) })
	if len(s.rooms) == 0 {
		c.Placeholder(card.Inset(40, 0), c.Tr("No rooms yet. They appear here by themselves. A room that is not listed takes an invite."))
	}
	sources := card.Row(card.H+10, sourceHeight).Inset(18, 0)
	about, tone := s.aboutNetwork()
	drawSource(c, sources, c.Tr("This network"), about, tone)
	about, tone = s.aboutServer()
	drawSource(c, sources.Row(sourceHeight, sourceHeight), cmp.Or(s.Choice.Server, c.Tr("Server")), about, tone)

	if f := &s.finder; f.asking == nil && f.server != "" {
		c.WakeIn(max(f.askAt-c.Now, 0))
	}
	if s.inList {
		c.HintPair("Choose", control.Up, control.Down)
		c.Hint("Join", control.Confirm)
	} else {
		c.HintPair("Choose", control.Left, control.Right)
		c.Hint("Select", control.Confirm)
		if len(s.rooms) > 0 {
			c.Hint("Rooms", control.Down)
		}
	}
	c.Hint("Back", control.Back)
}

func (s *joinScreen) drawRoom(c *ui.Canvas, b ui.Box, i int) {
	const rightWidth = 150
	room, left, right := &s.rooms[i], b.Column(0, b.W-rightWidth), b.Column(b.W-rightWidth, rightWidth)
	c.Text(left.Row(0, 26), room.Host, ui.Style{Size: 20, Bold: true})
	c.Text(left.Row(26, 22), aboutRoom(c.Translator, room.Settings), ui.Style{Size: 15, Tone: scene.Muted})
	seats := ui.Style{Size: 18, Tone: scene.Good, Align: scene.AlignRight, Bold: true}
	if room.Players == room.Settings.Seats {
		seats.Tone = scene.Gold
	}
	c.Text(right.Row(0, 26), seatsTaken(c.Translator, room.Players, room.Settings.Seats), seats)
	var where i18n.Msg
	switch {
	case room.Playing:
		where = "In a match"
	case i < len(s.finder.nearby.Rooms):
		where = "This network"
	default:
		where = "Server"
	}
	c.Text(right.Row(26, 22), c.Tr(where), ui.Style{Size: 15, Tone: scene.Muted, Align: scene.AlignRight})
}

func drawSource(c *ui.Canvas, b ui.Box, name, about string, tone scene.Tone) {
	width := b.W * 0.3
	c.Text(b.Column(0, width-10), name, ui.Style{Size: 15, Bold: true})
	c.Text(b.Column(width, b.W-width), about, ui.Style{Size: 15, Tone: tone})
}

func (s *joinScreen) aboutNetwork() (string, scene.Tone) {
	if !s.Choice.Discovery {
		return s.env.Tr("Not searched: discovery is off in the settings file"), scene.Muted
	}
	return s.aboutSource(len(s.finder.nearby.Rooms), s.finder.nearby.Problem)
}

func (s *joinScreen) aboutServer() (string, scene.Tone) {
	switch listed := s.finder.listed; {
	case s.Choice.Server == "":
		return s.env.Tr("None is named"), scene.Muted
	case listed == nil:
		return s.env.Tr("Connecting…"), scene.Muted
	default:
		return s.aboutSource(len(listed.rooms), listed.problem)
	}
}

func (s *joinScreen) aboutSource(rooms int, problem i18n.Msg) (string, scene.Tone) {
	if problem != "" {
		return s.env.Tr(problem), scene.Gold
	}
	return s.env.Trn(i18n.Plural{One: "{{.}} room", Other: "{{.}} rooms"}, rooms), scene.Muted
}
