// Package review is the Review screen: a game's graded moves, which fill in while the player looks.
package review

import (
	"slices"

	"minofall/internal/game/play"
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
	// Retry lets the player make a move again. The move has its Position.
	Retry func(move review.Move) ui.Request
	Drill func(review.Drill) ui.Request
}

// What can have the focus, in the grid's order. The costs arrive last and come last, so nothing moves when they do.
const (
	retryButton = iota
	lineButton
	nextButton
	watchButton
	chartItem
	firstCost
)

// Screen shows the review of one seat at a time.
type Screen struct {
	ui.Base
	deps   Deps
	env    *ui.Env
	viewer *play.Viewer
	game   *Game
	seat   int
	*analysis

	// shown is nil until the player chooses a move, or the first mistake is found.
	shown *shownMove
	// awaited is a moment whose move is to be shown once it is graded, or nil.
	awaited *int
	// line is set while the better line is being played out.
	line  *line
	grid  ui.Grid
	chart chartLayout
}

// New returns the review of a seat, which it starts unless game has it.
func New(env *ui.Env, viewer *play.Viewer, game *Game, seat int, deps Deps) *Screen {
	s := &Screen{deps: deps, env: env, viewer: viewer, game: game}
	s.showSeat(seat)
	return s
}

// Name implements [ui.Screen].
func (s *Screen) Name() string { return "review" }

// Close cancels any grading.
func (s *Screen) Close() {
	s.update() // a review that has just been completed is kept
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
	s.grid.Focus = min(s.grid.Focus, chartItem)
}

// update follows the grading. It chooses a move for the player only while none is on show.
func (s *Screen) update() {
	if s.analysis.update() {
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
			first = max(slices.IndexFunc(s.report.Moves, func(m review.Move) bool { return m.Standing == review.Stands }), 0)
		}
		s.show(first)
	}
}

// FlaggedAfter returns the flagged moves that follow the first few. Grading goes on under the replay, which asks for them.
func (s *Screen) FlaggedAfter(first int) (moves []*review.Move) {
	s.update()
	for _, i := range s.flagged[first:] {
		moves = append(moves, &s.report.Moves[i])
	}
	return moves
}

// ShowMoment shows the move that a seat was making at a moment of the replay, as soon as that is graded.
func (s *Screen) ShowMoment(seat, ms int) {
	if seat != s.seat {
		s.Close()
		s.showSeat(seat)
	}
	s.shown, s.line, s.awaited = nil, nil, &ms
	s.update()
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
	if i = ui.Clamp(i, 0, len(s.values)-1); i != s.cursor() {
		s.show(i)
		s.env.Feedback.Cue(sound.MenuMove)
		s.env.Log.Info("review move", "piece", i+1)
	}
}

func (s *Screen) chooseFlagged(forward bool) {
	if i, ok := s.flaggedFrom(s.cursor(), forward); ok {
		s.choose(i)
	}
}

// Handle implements [ui.Screen].
func (s *Screen) Handle(in control.Input) ui.Request {
	onChart, seats := s.grid.Focus == chartItem, len(s.viewer.Header().Players)
	pressed := func(key control.Control) bool { return in.Kind == control.Press && in.Control == key }
	switch {
	case in.IsBack() && s.line != nil:
		s.line = nil
	case in.IsBack():
		return ui.Back(s.env)
	case in.Is(control.Alternate) && seats > 1:
		s.Close()
		s.showSeat((s.seat + 1) % seats)
		s.env.Feedback.Cue(sound.MenuMove)
	case s.isEmpty():
	case in.Is(control.PreviousMistake), in.Is(control.NextMistake):
		s.chooseFlagged(in.Is(control.NextMistake))
	case in.Is(control.PageUp), pressed(control.KeyComma), onChart && in.Is(control.Left), in.Kind == control.Scroll && in.Notches > 0:
		s.choose(s.cursor() - 1)
	case in.Is(control.PageDown), pressed(control.KeyPeriod), onChart && in.Is(control.Right), in.Kind == control.Scroll && in.Notches < 0:
		s.choose(s.cursor() + 1)
	case in.Is(control.First):
		s.choose(0)
	case in.Is(control.Last):
		s.choose(len(s.values) - 1)
	case s.grid.Move(s.env, in):
		return s.press(in)
	}
	return ui.Stay()
}

// isEmpty reports whether there will never be a move to show.
func (s *Screen) isEmpty() bool { return s.complete && len(s.values) == 0 }

// enabled reports whether a button has anything to act on.
func (s *Screen) enabled(item int) bool {
	switch item {
	case retryButton, lineButton:
		return s.shown != nil && s.shown.Decision != nil
	case nextButton:
		next, ok := s.flaggedFrom(s.cursor(), true)
		return ok && next != s.cursor()
	default:
		return true
	}
}

// press acts on the item that has the focus.
func (s *Screen) press(in control.Input) ui.Request {
	switch item := s.grid.Focus; {
	case !s.enabled(item):
	case item == chartItem && in.IsLeftClick():
		s.choose(s.chart.moveAt(in.X, in.Y))
	case item == chartItem, item == nextButton:
		s.chooseFlagged(true)
	case item == lineButton && s.line != nil:
		s.line = nil
	case item == lineButton:
		s.showLine()
	case item == retryButton:
		s.line = nil
		return s.deps.Retry(s.shown.Move)
	case item == watchButton && s.shown == nil:
		return s.deps.Watch(s.seat, 0)
	case item == watchButton:
		s.line = nil
		return s.deps.Watch(s.seat, s.shown.SpawnedAt)
	case item-firstCost < len(s.report.Costs):
		s.line = nil
		return s.deps.Drill(s.report.Costs[item-firstCost].Drill)
	}
	return ui.Stay()
}
