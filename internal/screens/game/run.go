// Package game is a game being played: the run itself, and the play, pause and results screens over it.
package game

import (
	"context"
	"log/slog"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/challenge"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/driver"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Autosave keeps a game on disk while it is played.
type Autosave interface {
	Append(part []byte)
	// Leave keeps the game to be continued, and File moves it to the replays.
	Leave(*replay.Journal)
	File(*replay.Journal, records.Summary)
	// Discard keeps nothing of the game.
	Discard()
}

// RunDeps is what a run needs.
type RunDeps struct {
	Session  *play.Session
	Autosave Autosave
	// Rival, if set, is the replay that the header names.
	Rival *play.Rival
	// Continued says that the game was begun earlier, and left.
	Continued bool
	Handling  *[control.MaxPeople]core.Handling
	Look      *config.Look
	OnFault   *config.OnFault
	// Records returns nil while they are being read.
	Records func() *records.Records
}

// Run is the game in progress, from its countdown until it is filed. The app
// advances it whichever screen is on top, so only Pause stops its clock.
type Run struct {
	RunDeps
	env    *ui.Env
	driver *driver.Driver
	// challenge is nil unless the game is one.
	challenge *challenge.Challenge

	paused    bool
	countdown int // milliseconds left of it
	// resumed says that the countdown follows a pause, and not the start of the game.
	resumed bool
	filed   bool
	best    bestWatch
	faults  faultWatch
	// disposable says that Abandon keeps no replay. Resuming clears it.
	disposable bool
	// outcome is nil until the game is over.
	outcome *outcome
}

// NewRun starts saving a session, and counts down to its start.
func NewRun(env *ui.Env, deps RunDeps, seating control.Seating) *Run {
	r := &Run{RunDeps: deps, env: env, resumed: deps.Continued}
	key := records.KeyOf(r.header())
	r.challenge = challenge.Of(key)
	r.driver = driver.New(env, r.Session, People(r.header().Players), r.Look, func() *records.Summary {
		if r.outcome != nil {
			return r.outcome.best // by now the records may hold this very game
		}
		return r.Records().Best(key)
	})
	rankable := records.Rankable(r.Session.Result())
	if rankable { // any other game wins no medal
		r.driver.View.Challenge = r.challenge
	}
	r.driver.Seating, r.driver.OnFault = seating, r.OnFault
	if r.Rival != nil {
		r.Rival.KeepUp(r.Session.Battle().Now())
		r.driver.View.Race(r.Rival, r.header().Rival.Best, !rankable)
	}
	r.best.result = resultSoFar(r.Session.Battle().Seat(0))
	r.faults.count = r.Session.Battle().Seat(0).Stats().Faults
	r.Session.SaveTo(r.Autosave.Append)
	r.resume()
	return r
}

// People returns the seats that people play.
func People(players []seat.Player) (seats []int) {
	for index, p := range players {
		if !p.IsBot() {
			seats = append(seats, index)
		}
	}
	return seats
}

func (r *Run) header() *replay.Header { return &r.Session.Journal().Header }

// ownSeat returns the seat of the first person, or the first seat if only bots play.
func (r *Run) ownSeat() *seat.Seat { return r.Session.Battle().Seat(r.header().OwnSeat()) }

// Active reports whether the game is counting down or being played.
func (r *Run) Active() bool { return !r.paused && r.outcome == nil }

// playing reports whether the game's clock is running.
func (r *Run) playing() bool { return r.Active() && r.countdown == 0 }

// hidesPieces reports whether the countdown would give free time to study a game that can be ranked.
func (r *Run) hidesPieces() bool {
	mode := r.header().Mode.Spec()
	ranked := mode.Ranking != seat.Unranked && !mode.Practice
	return r.countdown > 0 && r.resumed && ranked && r.Session.Result().Unaided()
}

// lacksDevices reports whether two people are playing and one of them has nothing to play with.
func (r *Run) lacksDevices() bool {
	return r.driver.Seating.Lacks(len(r.driver.People), r.env.Devices.Pads)
}

// Advance lets time pass.
func (r *Run) Advance(ms int) {
	if !r.Active() || r.lacksDevices() {
		return
	}
	if r.countdown > 0 {
		ms = r.countDown(ms)
	}
	r.Session.Advance(ms)
	r.react()
}

// countDown returns how much of ms is left over for play.
func (r *Run) countDown(ms int) (over int) {
	before := r.countdown
	r.countdown, over = max(before-ms, 0), max(ms-before, 0)
	r.driver.FollowCountdown(before, r.countdown)
	if r.countdown == 0 {
		b := r.Session.Battle()
		r.env.Log.Info("playing", "at", b.Now(), "pieces", b.Seat(0).Stats().Pieces)
		r.driver.CarryIn(over)
	}
	return over
}

// pause stops the clock and releases every button, which can itself end the game.
func (r *Run) pause() {
	r.driver.ReleaseAll()
	r.react()
	if r.outcome == nil {
		r.paused, r.resumed = true, true
		r.Session.Save()
	}
}

// resume starts the countdown, with any handling that was changed during the pause.
func (r *Run) resume() {
	if r.outcome != nil {
		return
	}
	r.paused, r.disposable, r.countdown = false, false, playfield.CountdownTime
	r.driver.FollowCountdown(0, r.countdown)
	people := r.driver.People
	for person, index := range people[:min(len(people), control.MaxPeople)] {
		if h := r.Handling[person]; h != r.Session.Battle().Seat(index).Handling() {
			r.Session.Apply(index, seat.Command{Verb: seat.SetHandling, Handling: h})
		}
	}
}

// react shows what has just happened, and files the game if that was its end.
func (r *Run) react() {
	r.logLocks()
	r.driver.React()
	if r.Rival != nil {
		r.Rival.KeepUp(r.Session.Battle().Now())
	}
	r.watchBest()
	r.watchFaults()
	if !r.Session.Battle().Over() || r.filed {
		return
	}
	// The game is compared with the records before it joins them.
	r.outcome = newOutcome(r.Session, r.Records(), r.env.Now)
	r.outcome.rival, r.outcome.challenge = r.Rival, r.challenge
	s := &r.outcome.summary
	r.env.Log.Info("ended", "outcome", s.Outcome, "score", s.Score, "lines", s.Lines, "pieces", s.Pieces)
	r.file()
	if r.outcome.won() {
		r.env.Feedback.Cue(sound.Win)
	} else {
		r.env.Feedback.Cue(sound.GameOver)
	}
	if r.outcome.place == 1 {
		r.celebrateBest()
		r.env.Feedback.Cue(sound.Best)
	}
}

func (r *Run) logLocks() {
	// Without this check, the arguments would be allocated even when nothing is logged.
	if !r.env.Log.Enabled(context.Background(), slog.LevelInfo) {
		return
	}
	for _, e := range r.Session.Log()[0] {
		if e.Type == core.Locked {
			status := r.Session.Battle().Seat(0).Game().Status()
			r.env.Log.Info("locked", "piece", e.Piece.Kind, "x", e.Piece.X,
				"pieces", status.Pieces, "lines", status.Lines, "score", status.Score)
		}
	}
}

// file moves a game that is over to the replays.
func (r *Run) file() {
	r.Autosave.File(r.Session.Journal(), records.Summarise(r.Session.Result()))
	r.filed = true
}

// Abandon ends the game to make way for another. It ranks as it would after End game, but shows no results.
func (r *Run) Abandon() {
	switch {
	case r.filed:
	case r.disposable:
		r.Autosave.Discard()
		r.filed = true
	default:
		r.Session.Stop()
		r.file()
	}
}

// Abandon is [Run.Abandon] for a stored game that is not being played.
func Abandon(session *play.Session, autosave Autosave) {
	session.SaveTo(autosave.Append)
	r := Run{RunDeps: RunDeps{Session: session, Autosave: autosave}}
	r.Abandon()
}

// Close stops the bots. A game that has not been filed is kept, to be continued.
func (r *Run) Close() {
	r.Session.Close()
	if !r.filed {
		r.Session.Save()
		r.Autosave.Leave(r.Session.Journal())
	}
}
