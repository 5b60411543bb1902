package game

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// This file draws the statistics on the results screen.

// statsHeight is that of the card, whose tables each have a heading and up to seven rows.
func statsHeight() float32 { return 8*ui.Body().LineHeight() + 2*ui.Gap }

func count(name i18n.Msg, n int) ui.Stat { return ui.Stat{Label: name, Number: scene.Count(n)} }

func (r *resultsScreen) score() ui.Stat {
	return ui.Stat{Label: "Score", Number: scene.Count(r.result.Battle.Seat(0).Game().Status().Score)}
}

func (r *resultsScreen) paceStats() []ui.Stat {
	own := r.result.Battle.Seat(0)
	s, first := own.Stats(), ui.Stat{Label: "Time", Number: scene.Clock(own.Now())}
	if r.summary.Mode.IsTimed() {
		first = r.score()
	}
	return []ui.Stat{
		first, count("Lines", s.Lines), count("Level", own.Game().Status().Level), count("Pieces", s.Pieces),
		{Label: "Pieces per second", Number: label.PerSecond(s.Pieces, own.Now())},
		{Label: "Keys per piece", Number: label.KeysPerPiece(s)},
		count("Finesse faults", s.Faults),
	}
}

func (r *resultsScreen) clearStats(spins bool) []ui.Stat {
	s := r.result.Battle.Seat(0).Stats()
	streak := count("Longest combo", s.LongestCombo)
	if r.summary.Mode.Spec().Ranking == seat.ByCombo { // the combo is the headline
		streak = r.score()
	}
	last := ui.Stat{Label: "Quad rate", Number: scene.Percent(s.QuadRate())}
	if spins || s.LongestBackToBack > 0 {
		last = count("Longest back-to-back", s.LongestBackToBack)
	}
	return []ui.Stat{
		count("Singles", s.Clears[1]), count("Doubles", s.Clears[2]), count("Triples", s.Clears[3]),
		count("Quads", s.Clears[4]), count("All clears", s.Perfects), streak, last,
	}
}

func spinStats(s *seat.Stats) []ui.Stat {
	full := s.TSpins[0] + s.TSpins[1] + s.TSpins[2] + s.TSpins[3]
	stats := []ui.Stat{
		count("T-spin singles", s.TSpins[1]), count("T-spin doubles", s.TSpins[2]),
		count("T-spin triples", s.TSpins[3]),
		count("T-spins, no lines", s.TSpins[0]), count("Mini T-spins", s.SpinsOf[core.T]-full),
	}
	if label.OtherSpins(s) != "" {
		stats = append(stats, count("Other spins", s.Spins+s.MiniSpins-s.SpinsOf[core.T]))
	}
	return stats
}

// drawTable writes statistics under a heading, and returns the room that is left.
func drawTable(c *ui.Canvas, b ui.Box, heading i18n.Msg, stats ...ui.Stat) ui.Box {
	figure := ui.Body().Strong().Right()
	c.Text(b.CutTop(figure.LineHeight(), 0), c.Tr(heading), ui.Label())
	for _, s := range stats {
		row := b.CutTop(figure.LineHeight(), 0)
		value := row.CutRight(min(c.Width(s.Number.String(), figure), row.W/2), ui.SmallGap)
		c.Text(row, c.Tr(s.Label), ui.Small())
		c.Number(value, "", s.Number, figure)
	}
	return b
}

// drawStats has a third table for what the rules have: spins, sections, or else the wait for an I.
func (r *resultsScreen) drawStats(c *ui.Canvas, card ui.Box) {
	s, traits := r.result.Battle.Seat(0).Stats(), r.result.Header.Rules.Traits()
	room := c.Card(card, "")
	gap := room.W / 24
	drawTable(c, room.Share(0, 3, gap), "PACE", r.paceStats()...)
	drawTable(c, room.Share(1, 3, gap), "CLEARS", r.clearStats(traits.Spins)...)
	switch third := room.Share(2, 3, gap); {
	case traits.Spins:
		rest := drawTable(c, third, "SPINS", spinStats(s)...)
		rest.H += ui.Gap // a second line may use the card's padding
		c.Text(rest, label.OtherSpins(s), ui.Small().In(scene.Ink).Wrapped())
	case len(s.Sections()) > 0:
		var rows []hud.SplitRow
		for _, section := range s.Sections() {
			rows = append(rows, hud.SectionSplit(section))
		}
		drawSplits(c, drawTable(c, third, "SECTIONS"), rows, false)
	default:
		drawTable(c, third, "PIECES", count("I pieces", s.Placed[core.I]), count("Longest drought", s.LongestDrought))
	}
}
