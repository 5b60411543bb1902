package online

import (
	"errors"

	"minofall/internal/online/protocol"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/room"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// OpenLink asks whether to join the room of a link that was clicked outside the game, or says what is wrong with it.
// Anyone can make a link, so nothing is contacted before the answer.
func OpenLink(env *ui.Env, deps session.Deps, link string) ui.Request {
	invite, err := protocol.ParseInvite(link)
	why := env.Tr("It is not an invite. Ask your friend to copy it again")
	if damage, ok := errors.AsType[protocol.InviteError](err); ok {
		why = env.Tr(damage.Message)
	}
	if err != nil {
		return ui.Push(ui.NewDialog(env, "bad link", "Back", ui.Dialog{
			Title: env.Tr("Cannot open the link"), Warning: why,
			Buttons: []ui.Button{{Label: env.Tr("Back"), Do: ui.Pop}},
		}))
	}
	return reach.AskGuest(env, deps, invite, func() ui.Request {
		return room.ConnectNow(env, deps, session.Target{Invite: invite})
	})
}

// MeantAsInvite reports whether a text that is no usable invite holds a damaged link, or a room's code.
func MeantAsInvite(text string) bool {
	_, linkErr := protocol.ParseInvite(text)
	_, codeErr := protocol.FindCode(text)
	return codeErr == nil || errors.As(linkErr, new(protocol.InviteError))
}
