package label

import (
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// Rival names a replay that is raced: as the player's best, by its player, or else by its day.
func Rival(t *i18n.Translator, h *replay.Header, isBest bool) string {
	switch p := h.Players[0]; {
	case isBest:
		return t.Tr("My best")
	case p.Name != "" || p.IsBot():
		return Player(t, p, 0)
	default:
		return h.Started.Local().Format(time.DateOnly)
	}
}

// LeadUnit returns the word for what a lead counts.
func LeadUnit(mode seat.Mode, lead play.Lead) i18n.Msg {
	switch unit, one := mode.Spec().Unit, lead.Amount == 1 || lead.Amount == -1; {
	case lead.InTime:
		return "seconds"
	case unit == seat.Lines && one:
		return "line"
	case unit == seat.Lines:
		return "lines"
	case unit == seat.Rows && one:
		return "row"
	case unit == seat.Rows:
		return "rows"
	case one:
		return "point"
	default:
		return "points"
	}
}
