package online

import (
	"cmp"
	"crypto/rand"
	"errors"
	mathrand "math/rand/v2"
	"strconv"

	"minofall/core"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// hubScreen is the first screen of Online. It opens no socket.
type hubScreen struct {
	ui.Base
	Deps
	env  *ui.Env
	grid ui.Grid
}

// NewHub returns the screen that offers Host and Join.
func NewHub(env *ui.Env, deps Deps) ui.Screen {
	introduce(env, deps)
	return &hubScreen{Deps: deps, env: env}
}

// introduce gives a player who is new to Online a name and an identity. Both are random, and so tell nothing about them.
func introduce(env *ui.Env, deps Deps) {
	if c := deps.Choice; c.Name == "" || c.Identity == "" {
		c.Name = cmp.Or(c.Name, env.Trf("Player {{.}}", strconv.Itoa(1000+mathrand.IntN(9000))))
		c.Identity = cmp.Or(c.Identity, rand.Text())
		deps.Save()
	}
}

func (s *hubScreen) Name() string { return "online" }

// items returns the two tiles, and then the rows under them.
func (s *hubScreen) items() []ui.Item {
	t := s.env.Translator
	return []ui.Item{
		{
			Label: t.Tr("Host"), Value: t.Tr("Open a room on this computer"), Choose: func() ui.Request { return s.openRoom("") },
			Help: t.Tr("Players on your network can join at once. Over the internet it takes a VPN, an open port or a server."),
		},
		{
			Label: t.Tr("Join"), Value: t.Tr("Find a room, or use an invite"), Choose: func() ui.Request { return ui.Push(newJoin(s.env, s.Deps)) },
			Help: t.Tr("Lists the rooms on your network, and on a server that you name."),
		},
		{Label: t.Tr("Your name"), Value: s.Choice.Name, Choose: s.askName, Help: t.Tr("What the others in a room see. There is no account.")},
		{
			Label: t.Tr("Server"), Value: cmp.Or(s.Choice.Server, t.Tr("None")), Choose: func() ui.Request { return askServer(s.env, s.Deps, ui.Stay) },
			Help: t.Tr("There is no public server. Anyone can run one with “minofall serve”."),
		},
		{Label: t.Tr("Open a room on the server"), Choose: s.openOnServer, Help: t.Tr("It needs no open port of yours, and goes on if you leave.")},
	}
}

func (s *hubScreen) openRoom(server string) ui.Request {
	target := rememberedRoom(s.env.Translator, s.Deps)
	target.Server = server
	return Connect(s.env, s.Deps, target)
}

func (s *hubScreen) openOnServer() ui.Request {
	open := func() ui.Request {
		if server := namedServer(s.Deps); server != "" {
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

// namedServer returns the URL of the player's server, or "".
func namedServer(deps Deps) string {
	server, _ := protocol.ParseServer(deps.Choice.Server)
	return server
}

// longestAddress has room for the longest invite.
const longestAddress = 280

func askServer(env *ui.Env, deps Deps, then func() ui.Request) ui.Request {
	return ui.Ask(env, ui.Prompt{
		Title: env.Tr("Server"), Detail: env.Tr("Its name or address, with the port if that is not the usual one. Leave it empty for none."),
		Text: deps.Choice.Server, Placeholder: "play.example.org", Limit: longestAddress, Verb: env.Tr("Save"),
		Validate: func(text string) error {
			if _, err := protocol.ParseServer(text); err != nil && text != "" {
				return errors.New(env.Tr("That is not an address such as play.example.org or ws://192.168.1.5:47470"))
			}
			return nil
		},
		Accept: func(text string) ui.Request {
			if invite, err := protocol.ParseInvite(text); err == nil {
				text = invite.Server // an invite names its server too
			}
			deps.Choice.Server = text
			deps.Save()
			return then()
		},
	})
}

func (s *hubScreen) Handle(in control.Input) ui.Request {
	switch {
	case in.IsBack():
		return ui.Back(s.env)
	case in.Is(control.Paste):
		return joinPasted(s.env, s.Deps)
	case s.grid.Move(s.env, in):
		return s.items()[s.grid.Focus].Choose()
	default:
		return ui.Stay()
	}
}

func (s *hubScreen) Draw(c *ui.Canvas) {
	const pitch, helpHeight = 62, 52
	page, items := c.Page(c.Tr("Online")), s.items()
	tiles := page.Row(6, min(page.H-3*pitch-helpHeight-44, 290))
	s.grid.Begin()
	for i, tile := range [...]ui.Tile{{Backdrop: scene.Aurora, Piece: hud.Emblem(core.J)}, {Backdrop: scene.City, Piece: hud.Emblem(core.L)}} {
		b := tiles.Share(i, 2, 20)
		tile.Title, tile.Detail = items[i].Label, items[i].Value
		s.grid.Add(c, b)
		c.Tile(b, tile)
	}
	rows := tiles.Row(tiles.H+20, 0)
	for i, it := range items[2:] {
		b := rows.Row(float32(i)*pitch, pitch-12)
		c.Plate(b, ui.CardRadius)
		focused, inner := s.grid.Add(c, b), b.Inset(20, 0)
		if it.Value != "" {
			c.Text(inner.Column(150, inner.W-150), it.Value, ui.Style{Size: 18, Tone: scene.Accent, Align: scene.AlignRight})
			inner.W = 140
		}
		c.Text(inner, it.Label, ui.Style{Size: 20, Bold: focused})
	}
	s.grid.DrawFocus(c, ui.CardRadius)
	c.Text(rows.Row(3*pitch+8, helpHeight).Inset(20, 0), items[s.grid.Focus].Help, ui.Style{Size: 16, Tone: scene.Muted, Wrap: true})
	c.HintPair("Choose", control.Up, control.Down)
	c.Hint("Select", control.Confirm)
	c.Hint("Paste an invite", control.Paste)
	c.Hint("Back", control.Back)
}
