package settings

import (
	"context"

	"minofall/internal/base/disk"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/files/desktop"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// Desktop is the user's desktop, as desktop.Desktop gives it.
type Desktop interface {
	State() (desktop.State, error)
	Register() error
	Unregister() error
}

// Registrar adds the game to the desktop and removes it, one job at a time. It outlasts its screen, so that a failure
// is reported even if the player has left.
type Registrar struct {
	Env     *ui.Env
	Desktop Desktop
	// OfferedFile is made when the offer is, so that it is made only once.
	OfferedFile string

	work  *job.Job[desktop.State]
	state desktop.State

	offer   *job.Job[i18n.Msg]
	offered bool
}

// Offer mentions the setting, where invite links begin to matter: once ever, or once a run if the game has moved.
func (r *Registrar) Offer() {
	if r.offered || !desktop.Supported {
		return
	}
	r.offered = true
	r.offer = job.Start(r.Env.Jobs, func(context.Context) (i18n.Msg, error) {
		state, err := r.Desktop.State()
		switch {
		case err != nil:
			return "", err
		case state == desktop.Moved:
			return "Invite links do not open this copy. See Desktop, in Settings.", nil
		case state == desktop.Absent && !disk.Exists(r.OfferedFile):
			return "To open invite links with a click, see Desktop, in Settings.", disk.Replace(r.OfferedFile, nil)
		default:
			return "", nil
		}
	})
}

// start makes a change, if there is one, and then reads the state.
func (r *Registrar) start(change func() error) {
	if r.work != nil {
		return
	}
	r.work = job.Start(r.Env.Jobs, func(context.Context) (desktop.State, error) {
		var failure error
		if change != nil {
			failure = change()
		}
		state, err := r.Desktop.State()
		if failure != nil {
			return state, failure
		}
		return state, err
	})
}

// Update takes in what the jobs have done.
func (r *Registrar) Update() {
	// An offer is not worth a warning if it fails.
	if offer, ok := r.offer.Take(); ok && offer.Err == nil && offer.Value != "" {
		r.Env.Notices.Advise(r.Env.Tr(offer.Value))
	}
	if result, ok := r.work.Take(); ok {
		r.work, r.state = nil, result.Value
		if result.Err != nil {
			r.Env.Warn(result.Err.Error())
		}
	}
}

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
