package tbp

import (
	"context"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
)

// Blind returns an engine that is told no more than the protocol tells an outside bot. It sees neither
// the incoming garbage nor the gravity, and chooses no move that needs a half turn.
func Blind(engine bot.Engine) (bot.Engine, error) {
	rules, err := parseServedRules()
	return blind{engine, rules}, err
}

type blind struct {
	bot.Engine
	rules *core.Rules
}

func (b blind) Think(ctx context.Context, state bot.State, allowed time.Duration) ([]bot.Move, error) {
	if !Supports(state.Rules) {
		return nil, errUnsupported
	}
	sent := gameStateOf(&state)
	told, playable := sent.state(b.rules, randomizerOf(state.Rules).stateAt(&state).dealt())
	if !playable {
		return nil, nil
	}
	return b.Engine.Think(ctx, told, allowed)
}
