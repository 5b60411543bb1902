package botplay

import (
	"context"
	"errors"
	"fmt"
	"time"

	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

// ErrIllegalMoves is the fault of a bot none of whose moves could be made.
var ErrIllegalMoves = errors.New("the bot offered only illegal moves")

// worker runs an engine in a goroutine, so that no frame waits for it. It asks one question at a time.
type worker struct {
	engine  bot.Engine
	allowed time.Duration
	// thinkers, if set, holds a token for each bot that is thinking.
	thinkers chan struct{}
	// paths is used only by the goroutine, to check the engine's moves.
	paths movegen.Pathfinder

	ctx    context.Context
	cancel context.CancelFunc
	// pending is nil unless a question has been asked and its answer not yet collected.
	pending chan answer
}

// answer is those of an engine's moves that can be made, best first.
type answer struct {
	moves []bot.Move
	err   error
}

func (w *worker) busy() bool { return w.pending != nil }

func (w *worker) ask(state bot.State) {
	done := make(chan answer, 1)
	w.pending = done
	go func() { done <- w.think(state) }()
}

// think turns a panic into an error, which costs one seat. On this goroutine it would end a whole server.
func (w *worker) think(state bot.State) (result answer) {
	defer func() {
		if cause := recover(); cause != nil {
			result = answer{err: fmt.Errorf("the bot crashed: %v", cause)}
		}
	}()
	if w.thinkers != nil {
		select {
		case w.thinkers <- struct{}{}:
			defer func() { <-w.thinkers }()
		case <-w.ctx.Done():
			return answer{err: w.ctx.Err()}
		}
	}
	offered, err := w.engine.Think(w.ctx, state, w.allowed)
	if err != nil {
		return answer{err: err}
	}
	legal := w.paths.Legal(state.Position, offered)
	if len(legal) == 0 && len(offered) > 0 {
		return answer{err: ErrIllegalMoves}
	}
	return answer{moves: w.paths.InReach(&state.Position, legal)}
}

// collect returns the pending answer. If that is not ready it waits, or else reports false.
func (w *worker) collect(wait bool) (answer, bool) {
	if !wait && len(w.pending) == 0 {
		return answer{}, false
	}
	result := <-w.pending
	w.pending = nil
	return result, true
}

// stop cancels any question and then closes the engine. The channel closes when that is done.
func (w *worker) stop() <-chan struct{} {
	w.cancel()
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		if w.busy() {
			<-w.pending
		}
		_ = w.engine.Close() // the game is over, and there is nobody left to tell
	}()
	return closed
}
