// Package review is the Review screen: a game's graded moves, which fill in while the player looks.
// A match is shown a round at a time, with the opponent and the moments that decided it.
package review

import (
	"context"

	"minofall/internal/base/job"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/match"
	"minofall/internal/teach/review"
	"minofall/internal/view/board"
	"minofall/internal/view/ui"
)

// Deps is what the Review screen needs.
type Deps struct {
	Player board.Player
	// Keep is given each review once, when it is complete.
	Keep func(seat int, report *review.Report)
	// Watch opens the replay at a moment.
	Watch func(seat, at int) ui.Request
	// Retry lets the player make a move again. The move has its Decision.
	Retry func(move review.Move) ui.Request
	// Quiz is Retry for several moves in turn, with no help until one has been tried. It tells tried of each that is.
	Quiz  func(moves []review.Move, tried func(index int)) ui.Request
	Drill func(review.Drill) ui.Request
	// HideAnswers is the player's setting, and Save stores a change to it.
	HideAnswers *bool
	Save        func()
}

// chartFocus is the chart's place in the panel: after the move's four buttons.
const chartFocus = 4

// Screen shows the review of one seat at a time.
type Screen struct {
	ui.Base
	deps   Deps
	env    *ui.Env
	viewer *play.Viewer
	// key says what was played. It is kept because making one hashes the rules, which is too slow for every frame.
	key  records.LeaderboardKey
	game *Game
	// part is what is on show, and analysis is its review.
	// analysis is nil until the job in finding has returned a match's rounds.
	part
	*analysis
	finding *job.Job[[]match.Round]
	rival   rival
	marks   []review.Mark

	// shown is nil until the player chooses a move, or the first mistake is found.
	shown *shownMove
	// awaited is a moment whose move is to be shown once it is graded, or nil.
	awaited *int
	// line is set while the better line is being played out.
	line  *line
	panel ui.Panel
	chart chartLayout
}

// New returns the review of a seat, which it starts unless game has it.
func New(env *ui.Env, viewer *play.Viewer, game *Game, seat int, deps Deps) *Screen {
	s := &Screen{deps: deps, env: env, viewer: viewer, key: records.KeyOf(viewer.Header()), game: game}
	s.seat = seat
	if viewer.Battle().Seat(seat).HasRounds() && game.rounds == nil {
		s.finding = job.Start(env.Jobs, func(ctx context.Context) ([]match.Round, error) {
			return match.RoundsOf(ctx, viewer)
		})
	} else {
		s.showPart(s.part)
	}
	return s
}

// Name implements [ui.Screen].
func (s *Screen) Name() string { return "review" }

// Close cancels any grading.
func (s *Screen) Close() {
	s.finding.Cancel()
	if s.analysis != nil {
		s.takeGrades() // a review that has just been completed is kept
	}
	s.game.stop()
}

func (s *Screen) showPart(p part) {
	if s.game.parts == nil {
		s.game.parts, s.game.kept = map[part]*analysis{}, map[int]bool{}
	}
	s.gradeFirst(p)
	s.part, s.analysis, s.shown, s.awaited, s.line = p, s.game.parts[p], nil, nil, nil
	if s.isMatch() {
		s.findRival(s.own().Start)
	}
}

func (s *Screen) isMatch() bool { return s.game.rounds != nil }

// Update implements [ui.Screen].
func (s *Screen) Update(ms int) ui.Request {
	s.followGrading()
	s.advanceLine(ms)
	return ui.Stay()
}

// followGrading takes in new grades, and starts more. It chooses a move only while none is on show.
func (s *Screen) followGrading() {
	if found, ok := s.finding.Take(); ok {
		s.game.rounds = found.Value // the only error is that of a cancelled job, which has no result
		s.showPart(s.part)
	}
	if s.analysis == nil {
		return
	}
	graded := len(s.values)
	busy := s.takeGrades()
	if s.shown == nil && len(s.values) > 0 {
		s.showFirstMove()
	}
	if s.shown == nil && s.isMatch() && len(s.values) > graded { // both boards follow the grading
		s.findRival(s.report.Moves[len(s.values)-1].SpawnedAt)
	}
	if !busy {
		s.gradeNext()
	}
}

func (s *Screen) showFirstMove() {
	if ms := s.awaited; ms != nil {
		if i := s.moveAt(*ms); s.complete || s.report.Moves[i].LockedAt > *ms {
			s.show(i)
		}
	} else if i, ok := s.opening(s.isMatch()); ok {
		s.show(i)
	}
}

// ShowMoment shows the move that a seat was making at a moment of the replay, as soon as that is graded.
func (s *Screen) ShowMoment(seat, ms int) {
	p := part{seat: seat}
	for i := range s.game.rounds {
		if own := &s.game.rounds[i].Seats[seat]; own.Pieces > 0 && own.Start <= ms {
			p.round = i
		}
	}
	s.showPart(p)
	s.awaited = &ms
	s.followGrading()
}

// cursor returns the index of the move on show, or -1.
func (s *Screen) cursor() int {
	if s.shown == nil {
		return -1
	}
	return s.shown.index
}

func (s *Screen) show(i int) {
	if i < 0 || i >= len(s.values) {
		return
	}
	s.shown, s.line = s.locate(i), nil
	if s.isMatch() {
		s.findRival(s.shown.SpawnedAt)
	}
}

// choose is show for the player's own steps.
func (s *Screen) choose(i int) {
	i = ui.Clamp(i, 0, len(s.values)-1)
	if i != s.cursor() {
		s.show(i)
		s.env.Feedback.Cue(sound.MenuMove)
		s.env.Log.Info("review move", "piece", i+1)
	}
}

func (s *Screen) stepMove(step int) ui.Request {
	s.choose(s.cursor() + step)
	return ui.Stay()
}

func (s *Screen) stepMistake(step int) ui.Request {
	if i, ok := s.flaggedFrom(s.cursor(), step > 0); ok {
		s.choose(i)
	}
	return ui.Stay()
}

func (s *Screen) nextMistake() ui.Request { return s.stepMistake(1) }

func (s *Screen) nextSeat() {
	s.showPart(part{(s.seat + 1) % len(s.viewer.Header().Players), s.round})
	s.env.Feedback.Cue(sound.MenuMove)
}

func (s *Screen) stepRound(step int) ui.Request {
	count := len(s.game.rounds)
	s.showPart(part{s.seat, (s.round + step + count) % count})
	s.env.Feedback.Cue(sound.MenuMove)
	return ui.Stay()
}

// stepMoment goes round the moments in the order of their cards.
func (s *Screen) stepMoment(step int) ui.Request {
	if count := len(s.moments); count > 0 {
		at := s.momentOf(s.cursor())
		if at < 0 && step < 0 {
			at = 0
		}
		s.choose(s.moments[(at+step+count)%count].Move)
	}
	return ui.Stay()
}

// Handle implements [ui.Screen].
func (s *Screen) Handle(in control.Input) ui.Request {
	switch {
	case s.analysis == nil, s.isEmpty() && !s.isMatch():
	case ui.StepOf(in) != 0:
		return s.stepMove(ui.StepOf(in))
	case in.IsLeftClick() && s.chart.card.Contains(in.X, in.Y):
		s.choose(s.clickedMove(in.X, in.Y))
	default:
		return s.panel.Handle(s.env, in)
	}
	return ui.Stay()
}

// isEmpty reports whether there will never be a move to show.
func (s *Screen) isEmpty() bool { return s.complete && len(s.values) == 0 }

func (s *Screen) addMoveShortcuts(c *ui.Canvas) {
	if s.panel.Focus == chartFocus {
		c.ShortcutPair("Piece", control.Left, control.Right, s.stepMove)
		c.ShortcutPair("", control.PageUp, control.PageDown, s.stepMove)
	} else {
		c.ShortcutPair("Piece", control.PageUp, control.PageDown, s.stepMove)
	}
	if c.Devices.Last.Kind == control.Mouse {
		c.HintKeys("Piece", c.Tr("Wheel"), "")
	}
	c.ShortcutPair("", control.First, control.Last, func(way int) ui.Request { return s.stepMove(way * len(s.values)) })
	if len(s.moments) > 0 {
		c.ShortcutPair("Moments", control.PreviousMistake, control.NextMistake, s.stepMoment)
	} else if len(s.flagged) > 0 && !s.isMatch() {
		c.ShortcutPair("Mistakes", control.PreviousMistake, control.NextMistake, s.stepMistake)
	}
	if s.line != nil {
		c.OnBack("Back", ui.Staying(s.stopLine))
	}
}
