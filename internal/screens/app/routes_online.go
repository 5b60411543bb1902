package app

import (
	"slices"

	"minofall/internal/game/replay"
	"minofall/internal/online/protocol"
	"minofall/internal/screens/online"
	"minofall/internal/screens/online/room"
	"minofall/internal/screens/online/session"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/view/ui"
)

func (a *App) onlineDeps() session.Deps {
	return session.Deps{
		Choice: &a.settings.Online, Save: a.files.SaveSettings, Handling: &a.settings.Handling[0],
		Look: &a.settings.Look, Rules: a.files.Rules, Network: a.options.Network, Wake: a.options.Wake,
		Begin: a.beginSession, End: a.endSession, LeaveRoom: a.leaveRoom, OpenMatch: a.openMatch, Settings: a.openSettings,
		BeginDraft: func() session.Draft { return a.files.Store.BeginOnline() }, Replay: a.matchReplay,
	}
}

func (a *App) openOnline() ui.Request { return ui.Push(online.NewHub(&a.env, a.onlineDeps())) }

// Join goes from the title screen to a room, as the command line asks.
func (a *App) Join(invite protocol.Invite) {
	a.navigate(a.openOnline())
	a.navigate(room.Connect(&a.env, a.onlineDeps(), session.Target{Invite: invite}))
}

func (a *App) matchReplay() (watch, review func(*replay.Journal) ui.Request) {
	reviews := new(reviewscreen.Game)
	return a.fromResults(a.openViewer, reviews), a.fromResults(a.openReview, reviews)
}

// leaveRoom closes the Room screen and all above it. An editor with changes stops it there, to ask for itself.
func (a *App) leaveRoom() ui.Request {
	leave := 0
	for _, s := range slices.Backward(a.stack) {
		if hasUnsavedWork(s) {
			break
		}
		leave++
		if room.IsScreen(s) {
			break
		}
	}
	return ui.Request{Leave: leave}
}
