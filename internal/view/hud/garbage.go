package hud

import (
	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// This file shows the garbage of a game alone.

// drawAttackPanel puts the player's attack, and what is coming at them, at the top of what is left of a column.
func (v *View) drawAttackPanel(c *ui.Canvas, col *column, s *seatFigures) {
	perMinute, _ := v.rates(0)
	sent := plainFigure("SENT", scene.Count(s.Stats().Sent)).sized(smallFigure)
	sent.note = reading{around: "{{.}} APM", number: perMinute.value.number}
	if s.mode.Custom && s.Setup().Rules.Goal().Count == core.CountSent {
		sent = perMinute.sized(smallFigure) // the goal shows the rows
	}
	if v.hasOwnLayout() {
		col.align = scene.AlignLeft
	}
	col.above(c, sent, v.threat(s))
}

// threat is the timer's next spike or the opponent's name, if there is either.
func (v *View) threat(s *seatFigures) figure {
	const lastSeconds = 2
	rows, ms, timed := s.Game().NextSpike()
	switch {
	case timed:
		seconds := (ms + 999) / 1000
		f := plainFigure("NEXT SPIKE", scene.Count(rows)).sized(smallFigure)
		f.note = reading{around: "in {{.}} s", number: scene.Count(seconds)}
		if seconds <= lastSeconds {
			f.note.tone = scene.Danger
		}
		return f
	case v.traits.Opponent != "":
		return figure{label: "OPPONENT", words: ui.Printable(v.traits.Opponent), size: smallFigure}
	default:
		return figure{}
	}
}
