package reach

import (
	"cmp"
	"errors"

	"minofall/internal/files/config"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// optionsScreen changes what the player has allowed on the internet.
type optionsScreen struct {
	ui.Base
	session.Deps
	env  *ui.Env
	menu ui.Menu
}

// NewOptions returns the screen on which the answers to this package's questions are changed.
func NewOptions(env *ui.Env, deps session.Deps) ui.Screen {
	return &optionsScreen{Deps: deps, env: env, menu: ui.Menu{Adjusted: deps.Save}}
}

func (s *optionsScreen) Name() string { return "internet" }

func (s *optionsScreen) items() []ui.Item {
	t, choice := s.env.Translator, s.Choice
	joining := t.Tr("Ask first")
	if choice.JoinInternet {
		joining = t.Tr("Allowed")
	}
	return []ui.Item{{
		Label: t.Tr("Your rooms are for"), Value: t.Tr(Name(choice.Reach)), Help: aboutHosting(t, s.Deps),
		Adjust: func(step int) { choice.Reach = ui.Cycle(config.Reaches(), choice.Reach, step) },
	}, {
		Label: t.Tr("Joining over the internet"), Value: joining, Help: aboutJoining(t, s.Deps),
		Adjust: func(int) { choice.JoinInternet = !choice.JoinInternet },
	}, {
		Label: t.Tr("STUN server"), Value: cmp.Or(choice.STUN, t.Tr("None")), Choose: s.askSTUN,
		Help: t.Tr("It tells the game your public address, and sees nothing of the room."),
	}}
}

func (s *optionsScreen) askSTUN() ui.Request {
	const longest = 260
	return ui.Ask(s.env, ui.Prompt{
		Title: s.env.Tr("STUN server"), Detail: s.env.Tr("Its name and port. With none, there are no reply codes."),
		Text: s.Choice.STUN, Placeholder: config.DefaultSTUN, Limit: longest, Verb: s.env.Tr("Save"),
		Validate: func(text string) error {
			if text != "" && config.CheckSTUN(text) != nil {
				return errors.New(s.env.Trf("That is not a name and a port, such as {{.}}", config.DefaultSTUN))
			}
			return nil
		},
		Accept: func(text string) ui.Request {
			s.Choice.STUN = text
			s.Save()
			return ui.Stay()
		},
	})
}

func (s *optionsScreen) Handle(in control.Input) ui.Request {
	return s.menu.Handle(s.env, in, s.items())
}

func (s *optionsScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Internet"))
	s.menu.Draw(c, &page, s.items())
}
