package app

import (
	"context"
	"errors"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// practiceKeys make a game that lasts until the opponent's garbage, and not the speed, ends it.
const practiceKeys = `
levels.by = "never"
goal.count = "survival"
goal.target = 0
`

// practiseAgainst starts a game alone, under a match's rules, in which one of its players attacks as they did then.
func (a *App) practiseAgainst(viewer *play.Viewer, opponent int) ui.Request {
	match := viewer.Header()
	name := label.Among(a.env.Translator, match.Players, opponent)
	return load(a.env.Jobs, func(ctx context.Context) (*core.Rules, error) {
		keys, err := viewer.OpponentKeys(ctx, opponent, name)
		if err != nil {
			return nil, err
		}
		return match.Rules.With(match.RulesID, keys+practiceKeys)
	}, func(rules *core.Rules, err error) ui.Request {
		switch {
		case errors.Is(err, play.ErrNoAttacks):
			return a.refuse(errors.New(a.env.Trf("{{.}} sent no garbage in this match.", name)))
		case err != nil:
			return a.refuse(err)
		}
		setup := seat.Setup{Mode: seat.Custom.For(rules), Rules: rules, Players: []seat.Player{{}}}
		return a.start(replay.Header{RulesID: match.RulesID, Setup: setup})
	})
}
