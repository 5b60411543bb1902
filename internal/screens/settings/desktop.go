package settings

import (
	"minofall/internal/base/i18n"
	"minofall/internal/files/desktop"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// desktopScreen shows how the desktop knows the game, and changes that.
type desktopScreen struct {
	ui.Base
	registrar *Registrar
	panel     ui.Panel
}

func newDesktop(r *Registrar) *desktopScreen {
	r.start(nil)
	return &desktopScreen{registrar: r}
}

func (s *desktopScreen) Name() string { return "desktop" }

func (s *desktopScreen) Handle(in control.Input) ui.Request {
	return s.panel.Handle(s.registrar.Env, in)
}

func (s *desktopScreen) Draw(c *ui.Canvas) {
	s.panel.Dialog(c, s.dialog(c))
	c.OnBack("Back", ui.Pop)
}

func (s *desktopScreen) dialog(c *ui.Canvas) ui.Dialog {
	r := s.registrar
	button := func(label i18n.Msg, change func() error) ui.Button {
		return ui.Button{Label: c.Tr(label), Do: ui.Staying(func() {
			s.panel.Focus = 0
			r.start(change)
		})}
	}
	back, remove := ui.Button{Label: c.Tr("Back"), Do: ui.Pop}, button("Remove", r.Desktop.Unregister)
	switch {
	case r.work != nil:
		return ui.Dialog{Title: c.Tr("Desktop"), Detail: c.Tr("One moment…"), Buttons: []ui.Button{back}}
	case r.state == desktop.Registered:
		return ui.Dialog{
			Title: c.Tr("Added to the desktop"),
			Detail: c.Tr(
				"Minofall is in your menu, and opens invite links and replays. If you move it, come back here."),
			Buttons: []ui.Button{back, remove},
		}
	case r.state == desktop.Moved:
		return ui.Dialog{
			Title:   c.Tr("The game has moved"),
			Detail:  c.Tr("Your menu, invite links and replays lead to another copy, or to where this one was."),
			Buttons: []ui.Button{button("Use this copy", r.Desktop.Register), remove, back},
		}
	case r.state == desktop.Packaged:
		return ui.Dialog{
			Title:   c.Tr("Already installed"),
			Detail:  c.Tr("This copy came with its menu entry, and opens invite links and replays."),
			Buttons: []ui.Button{back},
		}
	default:
		return ui.Dialog{
			Title: c.Tr("Add to the desktop?"),
			Detail: c.Tr(
				"Minofall will be in your menu, and open invite links and replays. Other users are not affected."),
			Buttons: []ui.Button{button("Add", r.Desktop.Register), back},
		}
	}
}
