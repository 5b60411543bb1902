package board

import (
	"context"

	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/review"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// Retry is one reviewed move, to be made again under the game's own rules and gravity.
// The piece waits for the player's first press, so there is time to think at any speed.
type Retry struct {
	// Board is for drawing. Input and time go through the attempt.
	Board *Board

	move    *review.Move
	jobs    *job.Runner
	begun   bool
	placed  bool
	grading *job.Job[review.Verdict]
}

// NewRetry starts an attempt at a move, which must have its Position.
func NewRetry(env *ui.Env, player Player, move *review.Move) (*Retry, error) {
	board, err := NewFrom(env, player, move.Decision.Game)
	if err != nil {
		return nil, err
	}
	a := &Retry{Board: board, move: move, jobs: env.Jobs}
	board.OnLock = a.grade
	a.Restart()
	return a, nil
}

// Restart goes back to the position, and forgets any move.
func (a *Retry) Restart() {
	a.Close()
	a.Board.Retry()
	a.begun, a.placed, a.grading, a.Board.Frozen = false, false, nil, true
}

// Close stops waiting for a verdict.
func (a *Retry) Close() { a.grading.Cancel() }

// Placed reports whether the move has been made.
func (a *Retry) Placed() bool { return a.placed }

// Pause stops the piece until the player's next press.
func (a *Retry) Pause() {
	a.Board.ReleaseAll()
	a.begun, a.Board.Frozen = false, true
}

// Handle plays an input.
func (a *Retry) Handle(in control.Input) {
	_, isButton := in.Action.Button()
	acts := (isButton && in.Kind == control.Press) || in.Kind == control.MouseDown || in.Kind == control.Scroll
	a.begun = (a.begun || acts) && !in.Interrupts() && !a.Board.Demonstrating()
	a.Board.Frozen = a.placed // the pointer steers the piece even while it waits
	a.Board.Handle(in)
	a.Board.Frozen = a.placed || !a.begun
}

// Advance lets time pass.
func (a *Retry) Advance(ms int) { a.Board.Advance(ms) }

func (a *Retry) grade(lock *Lock) {
	old, move := *a.move, movegen.Move{Piece: lock.Piece, Spin: lock.Clear.Spin}
	rules := old.Decision.Game.Rules()
	a.placed, a.Board.Frozen = true, true
	a.grading = job.Start(a.jobs, func(context.Context) (review.Verdict, error) {
		if old.Opener != nil && rules.Cells(move.Piece) == rules.Cells(old.Played.Piece) {
			return old.Verdict, nil // the search alone does not know the opener
		}
		return review.Judge(old.Decision, move), nil
	})
}

// Verdict returns the grade of the move once that is known. It does so only once, and never waits.
func (a *Retry) Verdict() (review.Verdict, bool) {
	result, ok := a.grading.Take()
	return result.Value, ok
}

// Solves reports whether a move of a grade is good enough. It need not be the one that the review chose.
func Solves(grade review.Grade) bool { return grade <= review.Good }

// ShowLine plays the better line from the position, and then restarts and calls done.
func (a *Retry) ShowLine(done func()) {
	a.Restart()
	line := a.move.Line
	if len(line) == 0 {
		line = []movegen.Move{a.move.Better}
	}
	// Garbage that rises on the way may put the rest of the line out of reach.
	moves, _ := movegen.MovesFor(*a.Board.Game(), line)
	a.Board.Demonstrate(moves, func() {
		a.Restart()
		done()
	})
}

// Outlines marks the move that was played in the game, and the better one if asked, for as long as the position is on the board.
func (a *Retry) Outlines(better bool) (outlines []scene.Outline) {
	if len(a.Board.Locks()) > 0 {
		return nil
	}
	rules := a.Board.Game().Rules()
	outlines = append(outlines, scene.Outline{Shape: hud.ShapeOf(rules, a.move.Played.Piece), Tone: scene.Danger, Dashed: true})
	if better {
		outlines = append(outlines, scene.Outline{Shape: hud.ShapeOf(rules, a.move.Better.Piece), Tone: scene.Good})
	}
	return outlines
}
