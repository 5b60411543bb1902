package app

import (
	"slices"

	"minofall/internal/game/replay"
	"minofall/internal/online/protocol"
	"minofall/internal/screens/friends"
	"minofall/internal/screens/online"
	"minofall/internal/screens/online/room"
	"minofall/internal/screens/online/session"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/view/ui"
)

func (a *App) onlineDeps() session.Deps {
	return session.Deps{
		Choice: &a.settings.Online, Save: a.files.SaveSettings, Handling: &a.settings.Handling[0],
		Look: &a.settings.Look, OnFault: &a.settings.OnFault,
		Rules: a.files.Rules, Network: a.options.Network, Wake: a.options.Wake,
		Store: a.files.Store, Now: a.options.Clock,
		Begin: a.beginSession, End: a.endSession, LeaveRoom: a.leaveRoom, OpenMatch: a.openMatch,
		Settings: a.openSettings, OpenFriends: a.openFriends, Custom: a.openCustomRoom,
		BeginDraft: func() session.Draft { return a.files.Store.BeginOnline() }, Replay: a.matchReplay,
		Figures: a.figuresOfJournal, Remark: a.analyst.Remark,
	}
}

func (a *App) openOnline() ui.Request { return ui.Push(online.NewHub(&a.env, a.onlineDeps())) }

// offerDesktopAndOpenOnline is the way in from the title screen. A player who comes by a link needs no offer.
func (a *App) offerDesktopAndOpenOnline() ui.Request {
	a.registrar.Offer()
	return a.openOnline()
}

func (a *App) offerRejoin() ui.Request {
	if a.files.Store.Stay() == nil {
		return ui.Stay()
	}
	return online.OfferRejoin(&a.env, a.onlineDeps())
}

func (a *App) openFriends() ui.Request {
	return ui.Push(friends.New(&a.env, friends.Deps{
		Store: a.files.Store, Self: a.files.Store.Identity().Key(),
		Watch: a.watchStored, Review: a.reviewStored, Figures: a.figuresOfStored,
	}))
}

// Join goes from the title screen to a room, as the command line asks. To name a server there is consent to
// contact it. A host's invite does not show where it leads, so that may still need a question.
func (a *App) Join(invite protocol.Invite) {
	connect := room.ConnectNow
	if invite.Direct() {
		connect = room.Connect
	}
	a.navigate(a.openOnline())
	a.navigate(connect(&a.env, a.onlineDeps(), session.Target{Invite: invite}))
}

// OpenLink goes from the title screen to the question about a link that was clicked outside the game.
func (a *App) OpenLink(link string) { a.navigate(online.OpenLink(&a.env, a.onlineDeps(), link)) }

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
