package tbp

import (
	"cmp"
	"time"

	"minofall/internal/bots/bot"
)

// Timeouts sets the limits that a test means to run out. The others are a
// minute, so that a busy machine cannot make them run out.
type Timeouts struct{ Start, Answer, NoMoves, NoMovesNearTop, Idle time.Duration }

// Launch is the package's Launch with these limits.
func (t Timeouts) Launch(command []string) bot.Engine {
	const long = time.Minute
	return launch(command, timeouts{
		start: cmp.Or(t.Start, long), answer: cmp.Or(t.Answer, long), idle: cmp.Or(t.Idle, long), grace: long,
		noMoves: cmp.Or(t.NoMoves, long), noMovesNearTop: cmp.Or(t.NoMovesNearTop, long),
	})
}
