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
		Choice: &a.settings.Online, Save: a.files.SaveSettings, Handling: &a.settings.Handling[0], Rules: a.files.Rules,
		Network: a.options.Network, Wake: a.options.Wake,
		Begin: a.beginSession, End: a.endSession, Match: a.openMatch, Settings: a.openSettings,
		MatchDeps: online.MatchDeps{
			Look: &a.settings.Look, BeginDraft: func() online.Draft { return a.files.Store.BeginOnline() },
			Replay: a.matchReplay, LeaveRoom: a.leaveRoom,
		},
	}
}

func (a *App) openOnline() ui.Request { return ui.Push(online.NewHub(&a.env, a.onlineDeps())) }

// Join goes from the title screen to a room, as the command line asks.
func (a *App) Join(invite protocol.Invite) {
	a.navigate(a.openOnline())
	a.navigate(online.Connect(&a.env, a.onlineDeps(), online.Target{Invite: invite}))
}

// openMatch opens the session's match over the Room screen.
func (a *App) openMatch() ui.Request {
	return online.OpenMatch(a.stack[slices.IndexFunc(a.stack, online.IsRoom)])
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
		if leave++; online.IsRoom(s) {
			break
		}
	}
	return ui.Request{Leave: leave}
}
