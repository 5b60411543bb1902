package online

import (
	"errors"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/online/host"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/online/room"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// joinScreen is a row of buttons over a list of rooms.
type joinScreen struct {
	ui.Base
	session.Deps
	env    *ui.Env
	finder finder
	// The list has the rooms that are open, and then the recent ones.
	rooms   []host.Room
	recents []recent
	// Only one of these has the focus, and the other is idle.
	buttons ui.Panel
	list    ui.Menu
	// typed is offered again, so that a typing mistake can be corrected.
	typed string
}

func newJoin(env *ui.Env, deps session.Deps) *joinScreen {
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
	} else if !s.list.Idle {
		s.list.Focus += len(rooms) - len(s.rooms)
	}
	s.rooms, s.recents = rooms, recents(s.Deps, rooms)
	s.list.Focus = max(min(s.list.Focus, s.rows()-1), 0)
	s.focusList(s.buttons.Idle)
	return ui.Stay()
}

func (s *joinScreen) rows() int { return len(s.rooms) + len(s.recents) }

// focusList gives the focus to the list, if that has any rooms, or else to the buttons.
func (s *joinScreen) focusList(wanted bool) {
	s.buttons.Idle = wanted && s.rows() > 0
	s.list.Idle = !s.buttons.Idle
}

// ReadInvite reads an invite, or the code of a room on the player's server. Its error is translated.
func ReadInvite(env *ui.Env, deps session.Deps, text string) (protocol.Invite, error) {
	invite, err := protocol.ParseInvite(text)
	if err == nil {
		return invite, nil
	}
	if damage, ok := errors.AsType[protocol.InviteError](err); ok {
		return invite, errors.New(env.Tr(damage.Message))
	}
	code, err := protocol.FindCode(text)
	if err != nil {
		return invite,
			errors.New(env.Tr("That is not an invite, such as 192.168.1.5/ACFH-JKLN, or a code of eight letters"))
	}
	if server := deps.NamedServer(); server != "" {
		return protocol.Invite{Server: server, Code: code}, nil
	}
	return invite, errors.New(env.Tr("A code alone needs a server. Name one, or use the whole invite"))
}

func joinPasted(env *ui.Env, deps session.Deps) ui.Request {
	text, ok := env.Paste()
	if !ok {
		return ui.Stay()
	}
	invite, err := ReadInvite(env, deps, text)
	if err != nil {
		return ui.Refuse(env, err)
	}
	return room.Connect(env, deps, session.Target{Invite: invite})
}

func (s *joinScreen) askInvite() ui.Request {
	var invite protocol.Invite
	return ui.Ask(s.env, ui.Prompt{
		Title:  s.env.Tr("Invite or code"),
		Detail: s.env.Tr("Paste the invite that the host sent. For a room on your server, its code is enough."),
		Text:   s.typed, Placeholder: "192.168.1.5/ACFH-JKLN", Limit: longestAddress, Verb: s.env.Tr("Join"),
		Validate: func(text string) (err error) {
			invite, err = ReadInvite(s.env, s.Deps, text)
			return err
		},
		Accept: func(text string) ui.Request {
			s.typed = text
			return room.Connect(s.env, s.Deps, session.Target{Invite: invite})
		},
	})
}

func (s *joinScreen) items() (items []ui.Item) {
	for i, listed := range s.rooms {
		target := session.Target{Invite: listed.Invite()}
		items = append(items, ui.Item{
			Verb: "Join", Choose: func() ui.Request { return room.Connect(s.env, s.Deps, target) },
			Draw: func(c *ui.Canvas, b ui.Box) { drawListing(c, b, &listed.Listing, i < len(s.finder.nearby.Rooms)) },
		})
	}
	for i := range s.recents {
		items = append(items, s.recents[i].item(s.env, s.Deps, &s.recents[i] == s.focusedRecent()))
	}
	return items
}

func (s *joinScreen) focusedRecent() *recent {
	if at := s.list.Focus - len(s.rooms); !s.list.Idle && at >= 0 && at < len(s.recents) {
		return &s.recents[at]
	}
	return nil
}

func (s *joinScreen) Handle(in control.Input) ui.Request {
	next := s.handle(in)
	if next.Open != nil {
		s.finder.stop() // nobody is looking at the list
	}
	return next
}

func (s *joinScreen) handle(in control.Input) ui.Request {
	inList, pointing := s.buttons.Idle, in.Kind == control.MouseMove || in.IsLeftClick()
	switch {
	case in.Is(control.Paste):
		return joinPasted(s.env, s.Deps)
	case pointing && s.buttons.ItemAt(in) >= 0:
		s.focusList(false)
	case pointing && s.list.RowAt(in) >= 0, in.Kind == control.Scroll:
		s.focusList(true)
	case in.Is(control.Up) && (!inList || s.list.Focus == 0), in.Is(control.Down) && !inList:
		s.focusList(!inList)
		s.env.Feedback.Cue(sound.MenuMove)
		return ui.Stay()
	}
	if s.buttons.Idle {
		return s.list.Handle(s.env, in, s.items())
	}
	return s.buttons.Handle(s.env, in)
}

func (s *joinScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Join"))
	s.buttons.Begin()
	s.buttons.Rows(c, &page, 3,
		ui.Button{Label: c.Tr("Paste an invite"), Do: func() ui.Request { return joinPasted(s.env, s.Deps) }},
		ui.Button{Label: c.Tr("Invite or code"), Do: s.askInvite},
		ui.Button{Label: c.Tr("Server"), Do: func() ui.Request { return askServer(s.env, s.Deps, ui.Stay) }})
	s.buttons.End(c)

	s.drawSources(c, page.CutBottom(2*ui.Body().LineHeight(), ui.Gap).Inset(ui.Padding, 0))
	card := c.Card(page, "")
	s.list.DrawRows(c, card, listingHeight()+ui.Gap, ui.Large(), s.items())
	if r := s.focusedRecent(); r != nil {
		c.Shortcut("Forget", control.Alternate, ui.Staying(func() { s.Store.ForgetVisit(r.Visit) }))
	}
	if s.rows() == 0 {
		c.Placeholder(card.Inset(2*ui.Gap, 0), c.Tr(s.whenEmpty()))
	} else if s.list.Idle {
		c.Hint("Rooms", control.Down)
	}
	if f := &s.finder; f.asking == nil && f.server != "" {
		c.WakeIn(max(f.askAt-c.Now, 0))
	}
}

// whenEmpty promises rooms only if there is somewhere to find them.
func (s *joinScreen) whenEmpty() i18n.Msg {
	if !s.Choice.Discovery && s.finder.server == "" {
		return "No rooms yet. Paste an invite, or name a server."
	}
	return "No rooms yet. They appear here by themselves. A room that is not listed takes an invite."
}

func listingHeight() float32 { return ui.Large().LineHeight() + ui.Small().LineHeight() }

func drawListing(c *ui.Canvas, b ui.Box, listing *protocol.Listing, nearby bool) {
	seats, where := ui.Body().Strong().In(scene.Good).Right(), i18n.Msg("Server")
	if listing.Players == listing.Settings.Seats {
		seats.Tone = scene.Gold
	}
	if listing.Playing {
		where = "In a match"
	} else if nearby {
		where = "This network"
	}
	b = b.Within(b.W, listingHeight())
	name := b.CutTop(ui.Large().LineHeight(), 0)
	c.Inline(&name, session.SeatsTaken(c.Translator, listing.Players, listing.Settings.Seats), seats)
	c.Text(name, listing.Host, ui.Large().Strong())
	c.Inline(&b, c.Tr(where), ui.Small().Right())
	c.Text(b, session.AboutRoom(c.Translator, listing.Settings), ui.Small())
}

// drawSources says how the searches of the local network and of the server are going.
func (s *joinScreen) drawSources(c *ui.Canvas, b ui.Box) {
	source := func(name, state string, tone scene.Tone) {
		row := b.CutTop(ui.Body().LineHeight(), 0)
		c.Text(row.CutLeft(row.W/4, ui.Gap), name, ui.Small().In(scene.Ink).Strong())
		c.Text(row, state, ui.Small().In(tone))
	}
	rooms := i18n.Plural{One: "{{.}} room", Other: "{{.}} rooms"}
	switch name, nearby := c.Tr("This network"), s.finder.nearby; {
	case !s.Choice.Discovery:
		source(name, c.Tr("Not searched: discovery is off in the settings file"), scene.Muted)
	case nearby.Problem == host.NoAnswer:
		source(name, c.Tr(nearby.Problem), scene.Muted)
	case nearby.Problem != "":
		source(name, c.Tr(nearby.Problem), scene.Gold)
	case len(nearby.Rooms) == 0:
		source(name, c.Tr("Looking…"), scene.Muted)
	default:
		source(name, c.Trn(rooms, len(nearby.Rooms)), scene.Muted)
	}
	switch name, listed := s.Choice.Server, s.finder.listed; {
	case name == "":
		source(c.Tr("Server"), c.Tr("None is named"), scene.Muted)
	case listed == nil:
		source(name, c.Tr("Connecting…"), scene.Muted)
	case listed.Err != nil:
		failure := &link.Failure{Message: link.Unreachable}
		errors.As(listed.Err, &failure)
		source(name, c.Tr(failure.Message), scene.Gold)
	default:
		source(name, c.Trn(rooms, len(listed.Value)), scene.Muted)
	}
}
