package game

import (
	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/battle"
	"minofall/internal/game/challenge"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/hint"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Deps is what the screens of a game need, besides its run.
type Deps struct {
	// Again starts a new game like the one that a header describes.
	Again func(replay.Header, control.Seating) ui.Request
	// BackToTakeOver starts a new game from the moment at which a journal's was taken over.
	BackToTakeOver func(*replay.Journal, control.Seating) ui.Request
	// Join has two people claim their devices, and then calls then.
	Join                   func(seating control.Seating, then func(control.Seating) ui.Request) ui.Request
	Watch, Review, Figures func(*replay.Journal) ui.Request
	Settings               func(config.RuleSet) ui.Request
	HoldToRestart          *bool
	// Edit opens the editor on a game.
	Edit func(rulesID string, game *core.Game) ui.Request
	// BackToRules is set for a game that the Custom game screen began, and goes back there.
	BackToRules func() ui.Request
	// Coach returns false until it is ready.
	Coach func() (Coach, bool)
	// Challenges opens the path at a challenge, or the page of the one that is some steps after it.
	Challenges func(from *challenge.Challenge, steps int) ui.Request
	// Left is called when the player leaves the game's screen, to end the run.
	Left func()
}

// doubleClickTime is for how many milliseconds of a countdown a click may still be meant for the menu before it.
const doubleClickTime = 500

// playScreen shows a run, and passes the players' input to it.
type playScreen struct {
	ui.Base
	Deps
	env    *ui.Env
	run    *Run
	hinter hint.Hinter
	hold   restartHold
	begun  bool // Update has been called
}

// NewScreen returns the screen on which a run is played.
func NewScreen(run *Run, deps Deps) ui.Screen { return &playScreen{Deps: deps, env: run.env, run: run} }

func (s *playScreen) Name() string { return "game" }

func (s *playScreen) Resume() {
	s.hold = restartHold{}
	s.run.resume()
}

func (s *playScreen) Close() {
	s.hinter.Stop()
	s.Left()
}

// resultsAt returns when the game-over animation ends.
func (s *playScreen) resultsAt() int { return s.run.outcome.endedAt + s.run.driver.View.EndingTime() }

func (s *playScreen) Update(int) ui.Request {
	first := !s.begun
	s.begun = true
	s.hinter.Follow(s.run.ownSeat().Game(), s.env.Jobs)
	switch r := s.run; {
	case r.outcome != nil && s.env.Now >= s.resultsAt():
		return s.showResults()
	case first && !s.env.Devices.Focused:
		// The player went to another window while the game was being opened.
		return s.pause(control.Input{Kind: control.FocusLost})
	case r.faults.restart && r.outcome == nil:
		return s.restartAfterFault()
	case r.outcome == nil && s.hold.complete(s.env.Now):
		return s.restart()
	case r.outcome == nil && r.lacksDevices():
		r.pause()
		return s.Join(r.driver.Seating, func(seating control.Seating) ui.Request {
			r.driver.Seating = seating
			return ui.Pop()
		})
	}
	return ui.Stay()
}

func (s *playScreen) Handle(in control.Input) ui.Request {
	switch r := s.run; {
	case r.outcome != nil:
		// The game has just ended, and the player is still pressing keys.
	case in.Interrupts(), in.Does(control.Pause):
		return s.pause(in)
	case in.Does(control.Restart) && !s.mustHoldRestart():
		return s.restart()
	case in.Action == control.Restart:
		s.hold.handle(in, s.env.Now)
	case r.playing():
		r.driver.Handle(in)
		s.practise(in)
		r.react()
		if r.faults.restart && r.outcome == nil {
			return s.restartAfterFault()
		}
	case in.Kind == control.MouseDown && r.countdown < playfield.CountdownTime-doubleClickTime:
		r.driver.ChooseMouse()
	}
	return ui.Stay()
}

// pause opens the pause screen for an input, unless the game ends as its buttons are let go.
func (s *playScreen) pause(in control.Input) ui.Request {
	s.run.pause()
	if !s.run.paused {
		return ui.Stay()
	}
	opening := ui.Push(&pauseScreen{env: s.env, game: s, unplugged: in.Kind == control.PadRemoved})
	opening.Unasked = in.Interrupts()
	return opening
}

// practise handles undo, redo and hints.
func (s *playScreen) practise(in control.Input) {
	index := s.run.driver.SeatOf(in.Device)
	if index == battle.Nobody {
		return
	}
	switch own := s.run.Session.Battle().Seat(index); {
	case in.Does(control.Undo) && own.CanUndo():
		s.rewind(index, seat.Undo)
	case in.Does(control.Redo) && own.CanRedo():
		s.rewind(index, seat.Redo)
	case in.Does(control.Hint) && s.offersHints():
		s.hinter.Press(own.Game(), s.env.Jobs)
		s.run.Session.Apply(index, seat.Command{Verb: seat.HintUsed})
	}
}

// offersHints is true where the game is for practice, and one person is playing it.
func (s *playScreen) offersHints() bool {
	header := s.run.header()
	return len(s.run.driver.People) == 1 && (header.Mode.Spec().Practice || header.TakenOver)
}

func (s *playScreen) rewind(index int, verb seat.Verb) {
	s.run.Session.Apply(index, seat.Command{Verb: verb})
	s.run.driver.View.Reset()
	s.env.Feedback.Cue(sound.Hold)
}

func (s *playScreen) showResults() ui.Request {
	results := &resultsScreen{
		outcome: s.run.outcome, env: s.env, deps: s.Deps, seating: s.run.driver.Seating,
		backdrop: s.run.driver.View.Backdrop(), celebration: playfield.NewCelebration(s.run.Look, s.run.env.Now),
	}
	if results.isVersus() {
		results.standings.Analyse(s.env.Jobs, results.journal)
	}
	return ui.Unasked(ui.OverTitle(func() ui.Screen { return results }))
}
