// Package hint advises a player: where the bot would put a piece, the keys that take it there, and
// why. It draws nothing. [FactsOf] and [Why] describe any position or move, whoever chose it.
package hint

import (
	"context"
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/bots/bot"
	"minofall/internal/game/finesse"
)

// Advice is one hint. If every move loses, it has only a reason.
type Advice struct {
	// Piece is where to lock. UsesHold says that it is the piece that the hold brings.
	Piece    core.Piece
	UsesHold bool
	// Keys lead there from where the piece was when the hint was asked for, and end with the drop.
	Keys   []finesse.Key
	Reason i18n.Msg
}

// Advise searches for a move for the piece in play. It takes longer than a frame.
// The advice is of no use if the context is cancelled.
func Advise(ctx context.Context, game *core.Game) *Advice {
	state, _ := bot.StateOf(game)
	_, state.CanHold = game.Held() // a bot holds once, but under unlimited hold a person may swap back
	ranked := bot.Rank(ctx, state)
	if state.Goal.KeepCombo && state.Clears >= 2 { // one clear is not yet a combo
		ranked = slices.DeleteFunc(ranked, func(move bot.Move) bool {
			_, lines := After(&state.Position, move.Piece)
			return lines == 0
		})
	}
	if len(ranked) == 0 {
		return &Advice{Reason: "No safe place is left"}
	}
	move := tidiest(&state, ranked)
	advice := &Advice{Piece: move.Piece, UsesHold: move.Piece.Kind != state.Piece.Kind, Reason: Why(&state, move)}
	if keys, found := finesse.Route(game, move.Piece, move.Spin); found {
		drop := finesse.Key{Button: core.HardDrop}
		if !state.Rules.Traits().HardDrop {
			drop = finesse.Key{Button: core.SoftDrop, Held: true}
		}
		advice.Keys = append(keys, drop) //nolint:gocritic // keys is not used again
	}
	return advice
}

// tidiest returns the best of some ranked moves that covers no empty cell. The bot often covers one that it
// means to tuck under later, which a learner cannot see. Its choice stands if that makes or scores a T-slot,
// or if the stack is high enough for survival to come first.
func tidiest(state *bot.State, ranked []bot.Move) bot.Move {
	best, before := ranked[0], FactsOf(&state.Position)
	position, lines := After(&state.Position, best.Piece)
	makesSlot := FactsOf(&position).TSlot && !before.TSlot
	if makesSlot || (lines > 0 && best.Spin != core.NoSpin) || before.Height > state.Rules.Traits().Height/2 {
		return best
	}
	for _, move := range ranked {
		if after, _ := After(&state.Position, move.Piece); FactsOf(&after).Holes <= before.Holes {
			return move
		}
	}
	return best
}
