package app

import (
	"errors"

	"minofall/internal/game/fumen"
	"minofall/internal/screens/editor"
	"minofall/internal/screens/online"
	"minofall/internal/screens/online/room"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// openPasted opens the diagram or joins the room that the clipboard holds.
func (a *App) openPasted() ui.Request {
	text, ok := a.env.Paste()
	if !ok {
		return ui.Stay()
	}
	pages, fumenErr := fumen.Decode(text)
	if fumenErr == nil {
		return ui.Push(editor.FromFumen(&a.env, a.editorDeps(), pages))
	}
	invite, inviteErr := online.ReadInvite(&a.env, a.onlineDeps(), text)
	if inviteErr == nil {
		a.navigate(a.openOnline())
		return room.Connect(&a.env, a.onlineDeps(), session.Target{Invite: invite})
	}
	if fault, ok := errors.AsType[*fumen.Error](fumenErr); ok && fault.Cause != fumen.NoFumen {
		a.env.Warn(a.env.Trf("Cannot paste: {{.}}", fumen.Explain(a.env.Translator, fault)))
	} else if online.MeantAsInvite(text) {
		a.env.WarnOf(inviteErr)
	} else {
		a.env.Warn(a.env.Tr("There is no fumen or invite on the clipboard"))
	}
	return ui.Stay()
}
