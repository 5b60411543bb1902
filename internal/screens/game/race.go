package game

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// drawRace says at the right of a row how the game ended against its rival, if it had one.
func (r *resultsScreen) drawRace(c *ui.Canvas, row *ui.Box) {
	if r.rival == nil {
		return
	}
	lead := r.rival.Lead(r.result.Battle.Seat(0))
	amount := max(lead.Amount, -lead.Amount)
	gap := scene.Count(amount)
	if lead.InTime {
		gap = scene.Hundredths(max(amount/10, 1))
	}
	by := i18n.Args{"Gap": gap, "Unit": c.Tr(label.LeadUnit(r.summary.Mode, lead))}
	switch {
	case lead.Amount > 0:
		c.Pill(row, scene.AlignRight, c.Trf("Ahead by {{.Gap}} {{.Unit}}", by), scene.Good)
	case lead.Amount < 0:
		c.Pill(row, scene.AlignRight, c.Trf("Behind by {{.Gap}} {{.Unit}}", by), scene.Danger)
	default:
		c.Pill(row, scene.AlignRight, c.Tr("A dead heat"), scene.Gold)
	}
}

// aboutRival names the game's rival, or returns "".
func (r *resultsScreen) aboutRival(c *ui.Canvas, width float32) string {
	if r.rival == nil {
		return ""
	}
	name := label.Rival(c.Translator, r.rival.Replay().Header(), r.result.Header.Rival.Best)
	return c.Trf("Rival: {{.}}", c.Shorten(name, ui.Small(), width))
}
