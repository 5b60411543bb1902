// Package online is the way into online play: the choice between Host and Join, and the lists of rooms.
package online

import (
	"cmp"
	"errors"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/room"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// hubScreen is the first screen of Online. It opens no socket.
type hubScreen struct {
	ui.Base
	session.Deps
	env   *ui.Env
	panel ui.Panel
}

// NewHub returns the screen that offers Host and Join.
func NewHub(env *ui.Env, deps session.Deps) ui.Screen {
	deps.Introduce(env)
	return &hubScreen{Deps: deps, env: env}
}

func (s *hubScreen) Name() string { return "online" }

// tiles returns the three with pictures, and then the rows under them.
func (s *hubScreen) tiles() []ui.Tile {
	t := s.env.Translator
	return []ui.Tile{{
		Title: t.Tr("Host"), Detail: t.Tr("Open a room on this computer"),
		About:    t.Tr("For friends on this network or on the internet. Send them the invite."),
		Backdrop: scene.Aurora, Piece: playfield.Emblem(core.J), Do: s.host,
	}, {
		Title: t.Tr("Join"), Detail: t.Tr("Find a room, or use an invite"),
		About:    t.Tr("Lists the rooms on your network and your server, and those that you have been to."),
		Backdrop: scene.City, Piece: playfield.Emblem(core.L),
		Do: func() ui.Request { return ui.Push(newJoin(s.env, s.Deps)) },
	}, {
		Title: t.Tr("Friends"), Detail: t.Tr("Results and ratings"),
		About:    t.Tr("The people that you have played, how you stand against each, and those replays."),
		Backdrop: scene.Sunrise, Piece: playfield.Emblem(core.T), Do: s.OpenFriends,
	}, {
		Draw: plainRow(t.Tr("Your name"), s.Choice.Name), Do: s.askName,
		About: t.Tr("What the others in a room see. There is no account."),
	}, {
		Draw:  plainRow(t.Tr("Your rooms are for"), t.Tr(reach.Name(s.Choice.Reach))),
		About: t.Tr("Nothing outside this network is contacted unless you allow it."),
		Do:    func() ui.Request { return ui.Push(reach.NewOptions(s.env, s.Deps)) },
	}, {
		Draw:  plainRow(t.Tr("Server"), cmp.Or(s.Choice.Server, t.Tr("None"))),
		About: t.Tr("There is no public server. Anyone can run one with “minofall serve”."),
		Do:    func() ui.Request { return askServer(s.env, s.Deps, ui.Stay) },
	}, {
		Draw: plainRow(t.Tr("Open a room on the server"), ""), Do: s.openOnServer,
		About: t.Tr("It needs no open port of yours, and goes on if you leave."),
	}}
}

func plainRow(name, value string) func(*ui.Canvas, ui.Box) {
	return func(c *ui.Canvas, b ui.Box) {
		row := c.Card(b, "")
		c.Inline(&row, name, ui.Large())
		c.Text(row, value, ui.Large().In(scene.Accent).Right())
	}
}

func (s *hubScreen) host() ui.Request {
	open := func() ui.Request { return s.openRoom("") }
	if s.Choice.Reach == config.AskReach {
		return reach.AskHost(s.env, s.Deps, open)
	}
	return open()
}

func (s *hubScreen) openRoom(server string) ui.Request {
	target := room.Remembered(s.env.Translator, s.Deps)
	target.Server = server
	return room.Connect(s.env, s.Deps, target)
}

func (s *hubScreen) openOnServer() ui.Request {
	open := func() ui.Request {
		if server := s.NamedServer(); server != "" {
			return s.openRoom(server)
		}
		return ui.Stay()
	}
	if s.Choice.Server == "" {
		return askServer(s.env, s.Deps, open)
	}
	return open()
}

func (s *hubScreen) askName() ui.Request {
	return ui.Ask(s.env, ui.Prompt{
		Title: s.env.Tr("Your name"), Detail: s.env.Tr("What the others in a room see. There is no account."),
		Text: s.Choice.Name, Limit: protocol.MaxName, Verb: s.env.Tr("Save"),
		Validate: func(name string) error {
			if protocol.CheckName(name) != nil {
				return errors.New(s.env.Tr("A name needs a letter, a digit or a sign, and no control characters"))
			}
			return nil
		},
		Accept: func(name string) ui.Request {
			s.Choice.Name = name
			s.Save()
			return ui.Stay()
		},
	})
}

// longestAddress has room for the longest invite.
const longestAddress = 280

func askServer(env *ui.Env, deps session.Deps, then func() ui.Request) ui.Request {
	return ui.Ask(env, ui.Prompt{
		Title:  env.Tr("Server"),
		Detail: env.Tr("Its name or address, with the port if that is not the usual one. Leave it empty for none."),
		Text:   deps.Choice.Server, Placeholder: "play.example.org", Limit: longestAddress, Verb: env.Tr("Save"),
		Validate: func(text string) error {
			if _, err := protocol.ParseServer(text); err != nil && text != "" {
				return errors.New(env.Tr("That is not an address such as play.example.org or ws://192.168.1.5:47470"))
			}
			return nil
		},
		Accept: func(text string) ui.Request {
			if invite, err := protocol.ParseInvite(text); err == nil && !invite.Direct() {
				text = invite.Server // an invite names its server too
			}
			nameServer(deps, text)
			return then()
		},
	})
}

func (s *hubScreen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.env, in) }

func (s *hubScreen) Draw(c *ui.Canvas) {
	const pictured, pictureHeight = 3, 230
	page, tiles := c.Page(c.Tr("Online")), s.tiles()
	pictures := page.CutTop(pictureHeight, ui.Gap)
	s.panel.Begin()
	for i, tile := range tiles[:pictured] {
		s.panel.Tile(c, pictures.Share(i, pictured, ui.Gap), tile)
	}
	for _, tile := range tiles[pictured:] {
		s.panel.Tile(c, page.CutTop(ui.Large().LineHeight()+2*ui.Gap, ui.Gap), tile)
	}
	s.panel.End(c)
	c.Paragraph(&page, tiles[s.panel.Focus].About, ui.Body().Centred())
	c.Shortcut("Paste an invite", control.Paste, func() ui.Request { return joinPasted(s.env, s.Deps) })
}
