package play

import (
	"context"
	"errors"
	"time"

	"minofall/internal/bot"
)

// ErrIllegalMoves is the fault of a bot none of whose moves could be made.
var ErrIllegalMoves = errors.New("the bot offered only illegal moves")

// thinker runs a mind off the frame's path, one thought at a time.
type thinker struct {
	mind    bot.Mind
	allowed time.Duration
	// referee belongs to the thought in progress.
	referee bot.Navigator

	ctx    context.Context
	cancel context.CancelFunc
	// pending is nil unless a thought has been started and not yet collected.
	pending chan thought
}

// thought is a mind's legal moves, best first.
type thought struct {
	moves []bot.Move
	err   error
}

func (t *thinker) busy() bool { return t.pending != nil }

func (t *thinker) start(sight bot.Sight) {
	done := make(chan thought, 1)
	t.pending = done
	go func() { done <- t.think(sight) }()
}

func (t *thinker) think(sight bot.Sight) thought {
	offered, err := t.mind.Think(t.ctx, sight, t.allowed)
	if err != nil {
		return thought{err: err}
	}
	legal := t.referee.Legal(sight, offered)
	if len(legal) == 0 && len(offered) > 0 {
		return thought{err: ErrIllegalMoves}
	}
	return thought{moves: legal}
}

// collect returns the pending thought if it is finished, or once it is.
func (t *thinker) collect(wait bool) (thought, bool) {
	if !wait && len(t.pending) == 0 {
		return thought{}, false
	}
	result := <-t.pending
	t.pending = nil
	return result, true
}

// dismiss cancels any thought and closes the mind after it. The channel closes when that is done.
func (t *thinker) dismiss() <-chan struct{} {
	t.cancel()
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		if t.busy() {
			<-t.pending
		}
		_ = t.mind.Close() // the game is over, and there is nobody left to tell
	}()
	return closed
}
