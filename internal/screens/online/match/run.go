package match

import (
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/online/client"
	"minofall/internal/online/link"
	"minofall/internal/scene"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/driver"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// saveEvery bounds what a crash can lose, in milliseconds.
const saveEvery = 500

// Run is one match, from its countdown until it is filed. It goes on whichever screen is on top.
type Run struct {
	*client.Match
	env     *ui.Env
	session *session.Session
	driver  *driver.Driver
	view    *hud.View // the driver's
	aim     aiming

	// draft is nil once the match has been filed. It was last saved at savedAt, by Env.Now.
	draft   session.Draft
	savedAt int

	// controlled says that the player's keys reach the match. Each advance clears it and marks the driver as
	// covered. The match's screen undoes both in its Update, for as long as it is on top.
	controlled bool

	// countdown is the milliseconds to the next round, and wasIn says who was playing, as of the last advance.
	countdown int
	wasIn     [battle.MaxSeats]bool
	// moveOnAt is when the large well, whose seat has gone out, is given to another seat. Otherwise it is zero.
	moveOnAt int
	// endedAt is when the match was decided or broken off, or zero.
	endedAt int
	// welcomed says that a player who has come back has been told what they missed.
	welcomed bool
	// otherPair says that it is the match of two others, in a format of pairs.
	otherPair bool
}

// Follow is called after each Pump, with what it last returned. It returns the run of the session's latest match,
// or nil if there has been none.
func Follow(s *session.Session, run *Run) *Run {
	if s.Link == nil || s.Match == nil {
		return run
	}
	if run == nil || run.Match != s.Match {
		run.File()
		run = newRun(s, run)
	}
	run.advance()
	return run
}

func newRun(s *session.Session, previous *Run) *Run {
	r := &Run{Match: s.Match, env: s.Env, session: s, draft: s.Deps.BeginDraft(), savedAt: s.Env.Now}
	r.otherPair = r.IsSpectator() && s.InPairs()
	var people []int
	if !r.IsSpectator() {
		people = []int{r.Seat}
	}
	r.driver = driver.New(s.Env, s.Match, people, s.Deps.Look, nil)
	r.driver.OnFault = s.Deps.OnFault
	r.driver.Covered, r.view, r.OnGo = true, r.driver.View, r.begin
	if previous != nil && previous.aim.strategy != 0 {
		r.aim.strategy, r.aim.unsent = previous.aim.strategy, true
	}
	r.aim.chosen = battle.Nobody
	if r.Restored() {
		r.savedAt -= saveEvery // the first save takes the place of what a crash has left
	}
	r.env.Log.Info("match", "seat", r.Seat, "seats", r.Battle().Seats())
	return r
}

// Backdrop returns the scenery that the match is played in.
func (r *Run) Backdrop() scene.Backdrop { return r.view.Backdrop() }

// IsSpectator reports whether the player has had no seat in the match.
func (r *Run) IsSpectator() bool { return r.Seat == client.Watching }

// hasSeat reports whether the player is still in the match, though perhaps out of this round.
func (r *Run) hasSeat() bool { return !r.IsSpectator() && !r.Battle().Seat(r.Seat).Over() }

// isPlaying reports whether the player is in the round on show.
func (r *Run) isPlaying() bool { return !r.IsSpectator() && r.view.IsIn(r.Seat) }

// begin is called as the countdown ends.
func (r *Run) begin() {
	r.env.Log.Info("playing")
	if r.controlled {
		r.driver.CarryIn(0)
	}
}

func (r *Run) releaseAll() {
	r.driver.ReleaseAll()
	r.controlled = false
}

func (r *Run) advance() {
	if r.draft == nil {
		return
	}
	r.driver.React()
	left := r.untilRound()
	if !r.Battle().Over() {
		r.driver.FollowCountdown(r.countdown, left)
	}
	r.countdown = left
	r.noteKnockouts()
	r.noteReturn()
	r.noteEnd()
	r.sendAim()
	r.driver.Covered, r.controlled = true, false
	switch {
	case r.Complete():
		r.File()
	case r.env.Now >= r.savedAt+saveEvery && r.Countdown() == 0 && !r.Restoring() && r.isKept():
		r.savedAt = r.env.Now
		r.draft.Save(r.Journal())
	}
}

// File saves a match that is complete, once. The run may be nil.
func (r *Run) File() {
	switch {
	case r == nil || r.draft == nil:
		return
	case !r.isKept():
	case r.Replaced():
		r.draft.Discard()
	default:
		r.draft.File(r.Journal())
		r.env.Log.Info("match filed")
	}
	r.draft = nil
}

func (r *Run) noteEnd() {
	b := r.Battle()
	if r.endedAt != 0 || (!b.Over() && !r.Complete()) {
		return
	}
	r.endedAt = r.env.Now
	winner := ""
	if seat := b.Winner(); seat != battle.Nobody {
		winner = label.Among(r.env.Translator, b.Setup().Players, seat)
	}
	r.env.Log.Info("match ended", "outcome", b.Outcome(), "winner", winner)
	switch {
	case winner != "" && (r.IsSpectator() || b.Won(r.Seat)):
		r.driver.Cue(sound.Win)
	case r.IsSpectator() || !b.Seat(r.Seat).Game().Over(): // a top-out has had its sound
		r.driver.Cue(sound.GameOver)
	}
}

// caption says how a seat's player is connected.
func (r *Run) caption(index int) hud.Caption {
	s, t := r.session, r.env.Translator
	switch member := s.Room.Member(r.Members[index]); {
	case member == nil && !r.Battle().Over():
		return hud.Caption{Note: t.Tr("Gone")}
	case r.Battle().Seat(index).NoShow():
		return hud.Caption{} // the view says so, as in a replay
	case member != nil && member.Away:
		return hud.Caption{Note: t.Tr("Away"), Urgent: true}
	case r.Battle().Seat(index).Outcome() == seat.Forfeited && member != nil:
		return hud.Caption{Note: t.Tr("Gave up")}
	case member == nil, member.Strength > 0:
		return hud.Caption{}
	case member.Cut, index == r.Seat && s.State() == link.Cut:
		return hud.Caption{Note: t.Tr("Cut off"), Urgent: true}
	default:
		return hud.Caption{Note: t.Tr("{{.}} ms"), Number: scene.Count(s.Ping(member.ID))}
	}
}
