package library

import (
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// drawTallies lists the wins and losses against each strength of the computer.
func drawTallies(c *ui.Canvas, b ui.Box, tallies records.Tallies) {
	cols := ui.Columns{
		{Title: "", Share: 0.26, Align: scene.AlignLeft},
		{Title: "PIECES/S", Share: 0.18, Align: scene.AlignRight},
		{Title: "WINS", Share: 0.15, Align: scene.AlignRight},
		{Title: "LOSSES", Share: 0.15, Align: scene.AlignRight},
		{Title: "", Share: 0.26, Align: scene.AlignRight},
	}
	cols.DrawHead(c, b.CutTop(ui.Label().LineHeight(), 0))
	pitch, next := min(b.H/bot.MaxStrength, ui.RowHeight), tallies.NextUnbeaten(bot.MaxStrength)
	for strength := 1; strength <= bot.MaxStrength; strength++ {
		tally, tone, state := tallies[strength], scene.Ink, ""
		switch {
		case tally.Wins > 0:
			tone, state = scene.Gold, c.Tr("★ Beaten")
		case strength == next:
			tone, state = scene.Accent, c.Tr("Next to beat")
		}
		cols.DrawRow(c, b.CutTop(pitch, 0), 0, tone,
			label.Player(c.Translator, seat.Player{Strength: strength}, 0),
			label.Pace(botplay.PaceOf(strength).PiecesPerSecond).String(),
			scene.Count(tally.Wins).String(), scene.Count(tally.Losses).String(), state)
	}
}
