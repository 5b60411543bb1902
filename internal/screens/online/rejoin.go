package online

import (
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/room"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// OfferRejoin asks whether to go back to the room that the last run was killed in, which the store must have.
// Nothing is contacted before the answer.
func OfferRejoin(env *ui.Env, deps session.Deps) ui.Request {
	note := deps.Store.Stay()
	target := session.Target{Invite: note.Room()}
	offer, verb := ui.Dialog{
		Title:  env.Tr("Rejoin the room?"),
		Detail: label.Join(ui.Printable(note.Host), reach.Destination(target.Invite), env.Tr("Your place is kept")),
	}, env.Tr("Rejoin")
	if note.Hosted() {
		target = room.Again(env.Translator, deps, note.Custom)
		target.Reopen, verb = note, env.Tr("Reopen")
		offer.Title = env.Tr("Reopen your room?")
		offer.Detail = env.Tr("Its invites still work, and guests who are waiting come back. The score starts again.")
	}
	decline := func() ui.Request {
		deps.Store.ForgetStay()
		return ui.Pop()
	}
	accept := func() ui.Request { return ui.PopThen(room.Connect(env, deps, target)) }
	offer.Buttons = []ui.Button{{Label: verb, Do: accept}, {Label: env.Tr("Not now"), Do: decline}}
	return ui.Unasked(ui.Push(&rejoinScreen{env: env, offer: offer, decline: decline}))
}

// rejoinScreen has the focus on going back, since a match may be waiting.
type rejoinScreen struct {
	ui.Base
	env     *ui.Env
	offer   ui.Dialog
	decline func() ui.Request
	panel   ui.Panel
}

func (s *rejoinScreen) Name() string { return "rejoin" }

func (s *rejoinScreen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.env, in) }

func (s *rejoinScreen) Draw(c *ui.Canvas) {
	s.panel.Dialog(c, s.offer)
	c.OnBack("Not now", s.decline)
}
