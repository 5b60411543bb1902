package app

import (
	"slices"
	"time"

	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/figures"
	"minofall/internal/screens/library"
	"minofall/internal/screens/online/match"
	"minofall/internal/screens/online/room"
	"minofall/internal/screens/online/session"
	"minofall/internal/screens/online/warmup"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/view/ui"
)

// goodbyeTime bounds the wait, on quitting, for the server and a hosted room's members to be told.
const goodbyeTime = 2 * time.Second

// onlineState is the connection to a room. It is all zero until the player goes online.
type onlineState struct {
	session *session.Session
	// run follows the session's match, and is nil until there is one.
	run *match.Run
	// filed is the latest run that the coach has been told of.
	filed *match.Run
	// announced is the latest match that got a notice in place of its screen.
	announced *client.Match
	// ended is closed when the last session has let go of its sockets.
	ended <-chan struct{}
}

func (a *App) pumpOnline(ms int) {
	if o := &a.online; o.session != nil {
		o.session.Pump(ms)
		o.run = match.Follow(o.session, o.run)
		if o.run != nil && o.run != o.filed && o.run.Complete() {
			o.filed = o.run
			a.analyst.LookAgain()
		}
	}
}

// scheduleOnline asks for the frame at which pumpOnline is next due.
func (a *App) scheduleOnline(c *ui.Canvas) {
	if a.online.session != nil {
		c.WakeIn(a.online.session.Idle())
	}
}

func (a *App) beginSession(target session.Target) *session.Session {
	a.online.session = session.New(&a.env, a.onlineDeps(), target, a.online.ended)
	return a.online.session
}

func (a *App) endSession() {
	o := &a.online
	o.ended = o.session.Close()
	o.run.File()
	o.session, o.run, o.filed = nil, nil, nil
	a.analyst.LookAgain()
}

func (a *App) openMatch() ui.Request { return match.Open(a.online.run, room.NewResult) }

// openNewMatch opens a match that has begun, in place of whatever stands over the Room screen. Only an editor
// with changes is left under it. Other people's match opens only for one who is watching already, or who is a
// spectator where everyone plays at once. If they are studying a replay they are told, and find it on coming back.
func (a *App) openNewMatch() {
	s := a.online.session
	if s == nil || s.Link == nil || s.Match == s.Opened {
		return
	}
	at := slices.IndexFunc(a.stack, room.IsScreen)
	if at < 0 {
		return
	}
	own, watching := s.Match.Seat != client.Watching, slices.ContainsFunc(a.stack[at:], match.IsWatched)
	if !own && !watching && (s.InPairs() || s.Doing() != protocol.Spectating) {
		return // the Room screen shows it small
	}
	if !own && (s.Match.Complete() || slices.ContainsFunc(a.stack[at:], isAbsorbing)) {
		if a.online.announced != s.Match {
			a.online.announced = s.Match
			a.env.Notices.Inform(a.env.Tr("A match has begun. Go back to the room to watch it"))
		}
		return
	}
	kept := at
	for i := at; i < len(a.stack); i++ {
		if hasUnsavedWork(a.stack[i]) {
			kept = i
		}
	}
	a.shuffleBackdrop()
	opening := a.openMatch()
	opening.Leave, opening.Unasked = len(a.stack)-1-kept, own || !watching
	if own && slices.ContainsFunc(a.stack[at:], warmup.IsScreen) {
		a.env.Feedback.Cue(sound.Level)
	}
	a.navigate(opening)
}

// isAbsorbing reports whether a screen is one from which a spectator would not want to be taken.
func isAbsorbing(s ui.Screen) bool {
	_, reviewing := s.(*reviewscreen.Screen)
	return reviewing || warmup.IsScreen(s) || library.IsViewer(s) || figures.IsScreen(s)
}

// closingRoom returns the question to ask before every screen is closed, if that would close a room on other people.
func (a *App) closingRoom(then func() ui.Request) (ui.Question, bool) {
	if s := a.online.session; s != nil && s.HostsOthers() {
		return s.LeavingQuestion(then), true
	}
	return ui.Question{}, false
}

func (a *App) awaitGoodbye() {
	if a.online.ended != nil {
		select {
		case <-a.online.ended:
		case <-time.After(goodbyeTime):
		}
	}
}
