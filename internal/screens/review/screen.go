// Package review is the Review screen: a game's graded moves, which fill in while the player looks.
package review

import (
	"slices"

	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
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
	Drill func(review.Drill) ui.Request
}

// chartFocus is the chart's place in the panel: after the move's four buttons, and before the costs.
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
	seat int
	*analysis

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
	s.showSeat(seat)
	return s
}

// Name implements [ui.Screen].
func (s *Screen) Name() string { return "review" }

// Close cancels any grading.
func (s *Screen) Close() {
	s.followGrading() // a review that has just been completed is kept
	s.game.stop()
}

func (s *Screen) showSeat(seat int) {
	if s.game.seats == nil {
		s.game.seats = map[int]*analysis{}
	}
	if s.game.seats[seat] == nil {
		s.game.seats[seat] = analyse(s.env.Jobs, s.viewer, seat)
	}
	s.seat, s.analysis, s.shown, s.awaited, s.line = seat, s.game.seats[seat], nil, nil, nil
	s.panel.Focus = min(s.panel.Focus, chartFocus)
}

// Update implements [ui.Screen].
func (s *Screen) Update(ms int) ui.Request {
	s.followGrading()
	s.advanceLine(ms)
	return ui.Stay()
}

// followGrading takes in new grades, and keeps a complete review. It chooses a move only while none is on show.
func (s *Screen) followGrading() {
	if s.update() {
		s.env.Log.Info("reviewed", "seat", s.seat, "moves", len(s.values), "flagged", len(s.flagged))
		if s.err == nil && s.report.Counted() > 0 {
			s.deps.Keep(s.seat, &s.report)
		}
	}
	if s.shown != nil || len(s.values) == 0 {
		return
	}
	if ms := s.awaited; ms != nil {
		if i := s.moveAt(*ms); s.complete || s.report.Moves[i].LockedAt > *ms {
			s.show(i)
		}
		return
	}
	for _, i := range s.flagged {
		if s.report.Moves[i].Grade.IsMistake() {
			s.show(i)
			return
		}
	}
	if s.complete {
		first, flagged := s.flaggedFrom(-1, true)
		if !flagged {
			stands := func(m review.Move) bool { return m.Standing == review.Stands }
			first = max(slices.IndexFunc(s.report.Moves, stands), 0)
		}
		s.show(first)
	}
}

// Marks returns the moves that have been flagged so far. It is for the replay, under which grading goes on.
func (s *Screen) Marks() []review.Mark {
	s.followGrading()
	return s.marks
}

// ShowMoment shows the move that a seat was making at a moment of the replay, as soon as that is graded.
func (s *Screen) ShowMoment(seat, ms int) {
	if seat != s.seat {
		s.Close()
		s.showSeat(seat)
	}
	s.shown, s.line, s.awaited = nil, nil, &ms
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
	if i >= 0 && i < len(s.values) {
		s.shown, s.line = s.locate(i), nil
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
	s.Close()
	s.showSeat((s.seat + 1) % len(s.viewer.Header().Players))
	s.env.Feedback.Cue(sound.MenuMove)
}

// Handle implements [ui.Screen].
func (s *Screen) Handle(in control.Input) ui.Request {
	switch {
	case s.isEmpty():
	case ui.StepOf(in) != 0:
		return s.stepMove(ui.StepOf(in))
	case in.IsLeftClick() && s.chart.card.Contains(in.X, in.Y):
		s.choose(s.chart.moveAt(in.X, in.Y))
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
	if len(s.flagged) > 0 {
		c.ShortcutPair("Mistakes", control.PreviousMistake, control.NextMistake, s.stepMistake)
	}
	if s.line != nil {
		c.OnBack("Back", ui.Staying(s.stopLine))
	}
}
