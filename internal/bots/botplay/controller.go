package botplay

import (
	"context"
	"math"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/seat"
)

const (
	// answerPoll is how often, in milliseconds, an idle front end looks for the engine's answer.
	answerPoll = 4
	// fallbacks is how many of an engine's moves are tried before it is asked again.
	fallbacks = 4
	// closeWait is how long an engine is given to close. It is longer than an outside bot
	// is given to quit, so that no process is left behind when the program ends.
	closeWait = 400 * time.Millisecond
)

// controller turns an engine's moves into presses, spread over the time that the pace gives each piece.
type controller struct {
	millisPerPiece int
	waits          bool
	worker         worker
	paths          movegen.Pathfinder

	// What Act was last called with.
	controls play.Controls
	index    int
	seat     *seat.Seat
	traits   core.Traits

	// piece is the one being played. The engine was last asked about asked, as it stood in state.
	piece, asked pieceID
	state        bot.State
	phase        phase
	// The piece should lock at deadline, and the next press is at due.
	deadline, due int

	// While moving, moves[0] is being made by following the route. While ticking, approach is the move being made.
	moves []bot.Move
	routeLeft
	approach approach

	// trial is a copy of the game to try one thing on, and rehearsal a copy to try a whole approach on.
	trial, rehearsal core.Game
	events           []core.Event

	// Set by Stop.
	closed   <-chan struct{}
	giveUpAt time.Time
}

// pieceID tells one piece of a seat from the next.
type pieceID struct{ round, pieces int }

type phase uint8

const (
	thinking phase = iota
	moving
	ticking  // moving, under rules whose buttons act on the next tick
	dropping // with the soft drop held, under rules without a hard drop
)

// NewController returns a controller that plays an engine's moves, and closes the engine when it
// is stopped. The seat's player should have [bot.Handling], as one from [Player] does.
func NewController(engine bot.Engine, pace Pace, options ...Option) play.Controller {
	c := &controller{millisPerPiece: pace.millisPerPiece(), piece: pieceID{round: -1}}
	c.worker.engine, c.worker.allowed = engine, pace.Thinking
	c.worker.ctx, c.worker.cancel = context.WithCancel(context.Background())
	for _, option := range options {
		option(c)
	}
	return c
}

func (c *controller) Stop() { c.closed, c.giveUpAt = c.worker.stop(), time.Now().Add(closeWait) }

// Wait leaves a slow engine to close in the background, unless the controller waits for answers.
func (c *controller) Wait() {
	var giveUp <-chan time.Time
	if !c.waits {
		giveUp = time.After(time.Until(c.giveUpAt))
	}
	select {
	case <-c.closed:
	case <-giveUp:
	}
}

func (c *controller) Idle(b *battle.Battle, seat, limit int) int {
	switch _, inPlay := b.Seat(seat).Game().Piece(); {
	case !inPlay || b.InBreak() || c.phase == dropping:
		return limit
	case c.phase == thinking:
		return answerPoll
	default:
		return max(c.due-b.Now(), 1)
	}
}

// Act returns an error only if the engine does.
func (c *controller) Act(controls play.Controls, index int) error {
	b := controls.Battle()
	c.controls, c.index, c.seat = controls, index, b.Seat(index)
	if current := (pieceID{b.Rounds(), c.seat.Stats().Pieces}); current != c.piece {
		c.holdSoftDrop(false)
		c.piece, c.phase, c.traits = current, thinking, c.seat.Game().Rules().Traits()
		c.deadline = b.Now() - 1 + b.BreakLeft() + c.millisPerPiece
	}
	if !c.pieceInPlay() {
		return nil
	}
	if c.phase == thinking {
		if err := c.think(); err != nil {
			return err
		}
	}
	for c.phase == moving && c.due <= b.Now() && c.pieceInPlay() {
		c.pressNext()
	}
	if c.phase == ticking && c.due <= b.Now() {
		c.pressForTick()
	}
	if c.phase == dropping && c.pieceInPlay() {
		c.holdSoftDrop(true) // again, if a pause released it
	}
	return nil
}

// pieceInPlay reports whether the piece being played has spawned and has not locked.
func (c *controller) pieceInPlay() bool {
	s := c.seat
	_, inPlay := s.Game().Piece()
	return inPlay && !s.InBreak() && !s.Absent() && !s.Over() && s.Stats().Pieces == c.piece.pieces
}

// think asks the engine, and starts moving once there is an answer about this piece.
func (c *controller) think() error {
	if !c.worker.busy() {
		c.state, _ = bot.StateOf(c.seat.Game())
		if c.seat.Setup().NoGravity {
			c.state.MicrosPerRow = math.MaxInt64 // the game still reports its level's gravity
		}
		c.asked = c.piece
		c.worker.ask(c.state)
	}
	answer, ok := c.worker.collect(c.waits)
	if !ok || answer.err != nil || c.asked != c.piece {
		return answer.err
	}
	if c.traits.NextTick {
		c.startApproach(answer.moves)
		return nil
	}
	c.moves = answer.moves[:min(len(answer.moves), fallbacks)]
	if c.findRoute() {
		c.phase, c.due = moving, c.seat.Now()+c.pause()
	}
	return nil
}

func (c *controller) send(verb seat.Verb, b core.Button) {
	c.controls.Apply(c.index, seat.Command{Verb: verb, Button: b})
}

func (c *controller) tap(b core.Button) {
	c.send(seat.Press, b)
	c.send(seat.Release, b)
}

// holdSoftDrop presses or releases the only button that a bot ever holds.
func (c *controller) holdSoftDrop(down bool) {
	switch pressed := c.seat.Pressed(core.SoftDrop); {
	case down && !pressed:
		c.send(seat.Press, core.SoftDrop)
	case !down && pressed:
		c.send(seat.Release, core.SoftDrop)
	}
}
