package online

import (
	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/client"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// saveEvery bounds what a crash can lose, in milliseconds.
const saveEvery = 500

// Draft keeps a match on disk while it is played.
type Draft interface {
	Save(*replay.Journal)
	// File moves it to the replays.
	File(*replay.Journal)
}

// MatchDeps is what a match and its result need.
type MatchDeps struct {
	Look       *config.Look
	BeginDraft func() Draft
	// Replay returns the ways to the screens of one match's replay.
	Replay func() (watch, review func(*replay.Journal) ui.Request)
	// LeaveRoom closes the Room screen, and those above it.
	LeaveRoom func() ui.Request
}

// matchRun is one match, from its countdown until it is filed. It goes on whichever screen is on top.
type matchRun struct {
	*client.Match
	env     *ui.Env
	session *Session
	view    *hud.View
	aim     aiming

	// draft is nil once the match has been filed. It was last saved at savedAt, by Env.Now.
	draft   Draft
	savedAt int

	// The screens set these after each step, for the next: the match can be seen, and the player's buttons reach it.
	shown, controlled bool

	beats int // of a countdown, as last heard
	wasIn [battle.MaxSeats]bool
	// moveOnAt is when the large well, whose seat has gone out, gives way to another. It is zero if none is due to.
	moveOnAt int
	// endedAt is when the match was decided or broken off, or zero.
	endedAt int
}

// followMatch keeps the run in step with the link's match.
func (s *Session) followMatch() {
	if s.Match == nil {
		return
	}
	if s.run == nil || s.run.Match != s.Match {
		s.run.file()
		s.run = newMatchRun(s, s.run)
	}
	s.run.advance()
}

func newMatchRun(s *Session, previous *matchRun) *matchRun {
	r := &matchRun{Match: s.Match, env: s.env, session: s, draft: s.deps.BeginDraft(), savedAt: s.env.Now}
	r.view = hud.NewView(r.Battle(), s.deps.Look, nil)
	r.OnGo = r.carryIn
	if previous != nil && previous.aim.strategy != 0 {
		r.aim.strategy, r.aim.unsent = previous.aim.strategy, true
	}
	r.aim.chosen = battle.Nobody
	r.env.Log.Info("match", "seat", r.Seat, "seats", r.Battle().Seats())
	return r
}

func (r *matchRun) isSpectator() bool { return r.Seat == client.Watching }

// hasSeat reports whether the player is still in the match, though perhaps out of this round.
func (r *matchRun) hasSeat() bool { return !r.isSpectator() && !r.Battle().Seat(r.Seat).Over() }

// isPlaying reports whether the player is in the round on show.
func (r *matchRun) isPlaying() bool { return !r.isSpectator() && r.view.IsIn(r.Seat) }

func (r *matchRun) apply(c seat.Command) { r.Apply(r.Seat, c) }

// carryIn presses the buttons that are held as the countdown ends.
func (r *matchRun) carryIn() {
	r.env.Log.Info("playing")
	for _, held := range r.env.Devices.Held {
		if button, isButton := held.Action.Button(); isButton && r.controlled {
			r.apply(seat.Command{Verb: seat.CarryIn, Button: button, HeldFor: ui.Clamp(r.env.Now-held.Since, 0, replay.MaxMillis)})
		}
	}
}

// pressButton passes on the press or release of one of the game's buttons, and ignores any other input.
func (r *matchRun) pressButton(in control.Input) {
	switch button, isButton := in.Action.Button(); {
	case isButton && in.Kind == control.Press:
		r.apply(seat.Command{Verb: seat.Press, Button: button})
	case isButton && in.Kind == control.Release:
		r.apply(seat.Command{Verb: seat.Release, Button: button})
	}
}

func (r *matchRun) releaseAll() {
	for b := core.Left; b <= core.Hold; b++ {
		r.apply(seat.Command{Verb: seat.Release, Button: b})
	}
	r.controlled = false
}

func (r *matchRun) advance() {
	if r.draft == nil {
		return
	}
	r.react()
	r.soundCountdown()
	r.noteKnockouts()
	r.noteEnd()
	r.sendAim()
	r.shown, r.controlled = false, false
	switch {
	case r.Complete():
		r.file()
	case r.env.Now >= r.savedAt+saveEvery && r.Countdown() == 0:
		r.savedAt = r.env.Now
		r.draft.Save(r.Journal())
	}
}

// file saves a match that is complete, once. The run may be nil.
func (r *matchRun) file() {
	if r != nil && r.draft != nil {
		r.draft.File(r.Journal())
		r.draft = nil
		r.env.Log.Info("match filed")
	}
}

// react turns what has just happened into effects, sounds and rumble.
func (r *matchRun) react() { r.view.React(r.env, r.Log(), r.audience) }

func (r *matchRun) audience(seat int) hud.Audience {
	if seat == r.Seat {
		return hud.Audience{Clears: true, Moves: true, Pad: r.env.Devices.Last}
	}
	first, count := r.view.LargeSeats()
	return hud.Audience{Clears: r.shown && seat >= first && seat < first+count}
}

func (r *matchRun) cue(kind sound.Kind) {
	if r.shown {
		r.env.Feedback.Cue(kind)
	}
}

// soundCountdown plays the beats before each round.
func (r *matchRun) soundCountdown() {
	left, beats := max(r.Countdown(), r.Battle().BreakLeft()), 0
	if left <= hud.CountdownTime {
		beats = hud.BeatsLeft(left)
	}
	switch {
	case beats == r.beats || r.Battle().Over():
	case beats > 0:
		r.cue(sound.Countdown)
	default:
		r.cue(sound.Go)
	}
	r.beats = beats
}

func (r *matchRun) noteEnd() {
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
	case winner != "" && (r.isSpectator() || b.Won(r.Seat)):
		r.cue(sound.Win)
	case r.isSpectator() || !b.Seat(r.Seat).Game().Over(): // a top-out has had its sound
		r.cue(sound.GameOver)
	}
}

// caption says how a seat's player is connected.
func (r *matchRun) caption(t *ui.Canvas, index int) hud.Caption {
	s := r.session
	switch member := s.Room.Member(r.Members[index]); {
	case member == nil && !r.Battle().Over():
		return hud.Caption{Note: t.Tr("Gone")}
	case r.Battle().Seat(index).Outcome() == seat.Forfeited && member != nil:
		return hud.Caption{Note: t.Tr("Gave up")}
	case member == nil, member.Strength > 0:
		return hud.Caption{}
	case member.Cut, index == r.Seat && s.State() == client.Cut:
		return hud.Caption{Note: t.Tr("Cut off"), Urgent: true}
	default:
		return hud.Caption{Note: t.Tr("{{.}} ms"), Number: scene.Count(s.Ping(member.ID))}
	}
}
