package settings

import (
	"cmp"
	"context"

	"minofall/internal/base/disk"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/files/desktop"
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
	// OfferedFile is an empty file that says that the player has been told of the setting.
	OfferedFile string

	work  *job.Job[desktop.State]
	state desktop.State

	offer   *job.Job[i18n.Msg]
	offered bool
}

// Offer tells a player who goes online about the Desktop setting: once ever, or once a run if the game has moved.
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
		return state, cmp.Or(failure, err)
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
			r.Env.WarnOf(result.Err)
		}
	}
}
