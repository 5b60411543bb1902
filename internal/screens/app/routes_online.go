package app

import (
	"slices"

	"minofall/internal/game/replay"
	"minofall/internal/online/protocol"
	"minofall/internal/screens/online"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/view/ui"
)

func (a *App) onlineDeps() online.Deps {
	return online.Deps{
		Choice: &a.settings.Online, Save: a.files.SaveSettings, Handling: &a.settings.Handling[0],
		Look: &a.settings.Look, Rules: a.files.Rules, Network: a.options.Network, Wake: a.options.Wake,
		Begin: a.beginSession, End: a.endSession, LeaveRoom: a.leaveRoom, Settings: a.openSettings,
		BeginDraft: func() online.Draft { return a.files.Store.BeginOnline() }, Replay: a.matchReplay,
	}
}

func (a *App) openOnline() ui.Request { return ui.Push(online.NewHub(&a.env, a.onlineDeps())) }

// Join goes from the title screen to a room, as the command line asks.
func (a *App) Join(invite protocol.Invite) {
	a.navigate(a.openOnline())
	a.navigate(online.Connect(&a.env, a.onlineDeps(), online.Target{Invite: invite}))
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
		if online.IsRoom(s) {
			break
		}
	}
	return ui.Request{Leave: leave}
}
