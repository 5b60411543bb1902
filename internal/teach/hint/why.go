package hint

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/bots/bot"
)

// Why names the most notable thing that a move does to a position, in a few words.
func Why(state *bot.State, move bot.Move) i18n.Msg {
	position, lines := After(&state.Position, move.Piece)
	before, after := FactsOf(&state.Position), FactsOf(&position)
	if lines > 0 {
		return whyClear(state, move, lines, before, after)
	}
	switch {
	case after.TSlot && !before.TSlot:
		return "Sets up a T-slot"
	case after.TSlotLines > before.TSlotLines:
		return "Completes a row for the T-spin"
	case after.Holes < before.Holes:
		return "Fills a gap under an overhang"
	case after.Holes > before.Holes:
		return "Covers a gap, but suits what comes next"
	case after.TSlot:
		return "Keeps the T-slot open"
	case after.WellDepth >= 4 && before.WellDepth < 4:
		return "Gets four lines ready"
	case after.Bumpiness <= before.Bumpiness:
		return "Keeps the stack flat"
	case before.WellDepth > 0 && after.WellDepth >= before.WellDepth:
		return "Keeps the well open"
	default:
		return "Fits without making a hole"
	}
}

func whyClear(state *bot.State, move bot.Move, lines int, before, after Facts) i18n.Msg {
	switch isT := move.Piece.Kind == core.T; {
	case after.Height == 0:
		return "Clears the whole field"
	case isT && move.Spin == core.FullSpin:
		return [...]i18n.Msg{"Makes a T-spin single", "Makes a T-spin double", "Makes a T-spin triple"}[min(lines, 3)-1]
	case lines >= 4:
		return "Clears four lines"
	case isT && move.Spin == core.MiniSpin:
		return "Makes a mini T-spin"
	case move.Spin != core.NoSpin:
		return "Clears with a spin"
	case after.TSlot && !before.TSlot:
		return "Sets up a T-slot"
	case after.Holes < before.Holes:
		return "Uncovers a hole"
	case state.Clears > 0:
		return "Keeps the combo going"
	case after.Cover < before.Cover:
		return "Digs towards a hole"
	default:
		return "Lowers the stack"
	}
}
