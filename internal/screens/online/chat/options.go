package chat

import (
	"errors"
	"slices"

	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// optionsScreen is who may type, and whom the player hears.
type optionsScreen struct {
	page
	menu ui.Menu
}

func (s *optionsScreen) Name() string { return "chat options" }

func (s *optionsScreen) items() []ui.Item {
	stay, t := s.stay, s.stay.Env.Translator
	everyone := ui.Toggle(t, "Mute everyone", "You see nothing that the others say, in any room.",
		&stay.Deps.Choice.MuteAll)
	everyone.Adjust = func(int) {
		stay.Deps.Choice.MuteAll = !stay.Deps.Choice.MuteAll
		stay.Deps.Save()
	}
	items := []ui.Item{everyone, AllowItem(stay)}
	for i := range stay.Room.Members {
		if m := &stay.Room.Members[i]; m.Strength == 0 && m.ID != stay.Welcome.Member {
			item := MuteItem(stay, m)
			item.Label = t.Trf("Mute {{.}}", m.Name)
			items = append(items, item)
		}
	}
	return items
}

func (s *optionsScreen) Handle(in control.Input) ui.Request {
	return s.menu.Handle(s.stay.Env, in, s.items())
}

func (s *optionsScreen) Draw(c *ui.Canvas) {
	b := c.Page(c.Tr("Chat options"))
	s.menu.Draw(c, &b, s.items())
}

// AllowItem says whether the room has typed chat. The host can change that.
func AllowItem(stay *session.Session) ui.Item {
	t, on := stay.Env.Translator, canType(stay)
	item := ui.Toggle(t, "Typed chat", "The host decides this for the room. Phrases can always be said.", &on)
	item.Adjust = nil
	switch {
	case stay.Room.OnOlderServer():
		item.Help = t.Tr("The server is an older one, which has only phrases.")
	case stay.IsHost():
		item.Adjust = func(int) { stay.Request(&protocol.AllowChat{On: !on}) }
	}
	return item
}

// MuteItem mutes one person.
func MuteItem(stay *session.Session, m *protocol.Member) ui.Item {
	muted := stay.IsMuted(m.ID, m.Key)
	item := ui.Toggle(stay.Env.Translator, "Mute this person",
		"You see nothing that they say. They are not told.", &muted)
	item.Adjust = func(int) { stay.ToggleMute(m) }
	return item
}

// AskName opens a prompt for the player's name. It is saved once the room has taken it.
func AskName(stay *session.Session) ui.Request {
	t, self := stay.Env.Translator, stay.Self()
	if self == nil {
		return ui.Stay()
	}
	return ui.Ask(stay.Env, ui.Prompt{
		Title: t.Tr("Your name"), Detail: t.Tr("What the others in a room see. There is no account."),
		Text: self.Name, Limit: protocol.MaxName, Verb: t.Tr("Save"),
		Validate: func(name string) error { return checkName(stay, protocol.PlainText(name)) },
		Accept: func(name string) ui.Request {
			stay.SendSoon(&protocol.Rename{Name: name})
			stay.SendDelayed() // at once, unless the connection is lost
			return ui.Stay()
		},
	})
}

// checkName refuses what the room would, while the prompt still holds the name.
func checkName(stay *session.Session, name string) error {
	alike := func(m protocol.Member) bool { return m.ID != stay.Welcome.Member && protocol.SameName(m.Name, name) }
	switch {
	case protocol.CheckName(name) != nil:
		return errors.New(stay.Env.Tr("A name needs a letter, a digit or a sign, and no control characters"))
	case slices.ContainsFunc(stay.Room.Members, alike):
		return errors.New(stay.Env.Tr(protocol.NameTaken.Message()))
	}
	return nil
}
