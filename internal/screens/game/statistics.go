package game

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// This file draws the statistics on the results screen.

// A table of statistics has a heading and seven rows.
const statsPitch, statsHeight = 25, 8*statsPitch + 22

func (r *resultsScreen) paceStats() []ui.Stat {
	m := r.result.Battle.Seat(0)
	s, status := m.Stats(), m.Game().Status()
	other := ui.Stat{Label: "Time", Number: scene.Clock(m.Now())}
	if r.summary.Mode.IsTimed() {
		other = ui.Stat{Label: "Score", Number: scene.Count(status.Score)}
	}
	return []ui.Stat{
		other, {Label: "Lines", Number: scene.Count(s.Lines)}, {Label: "Level", Number: scene.Count(status.Level)}, {Label: "Pieces", Number: scene.Count(s.Pieces)},
		{Label: "Pieces per second", Number: label.PerSecond(s.Pieces, m.Now())}, {Label: "Keys per piece", Number: label.KeysPerPiece(s)}, {Label: "Finesse faults", Number: scene.Count(s.Faults)},
	}
}

func (r *resultsScreen) clearStats(spins bool) []ui.Stat {
	m := r.result.Battle.Seat(0)
	s := m.Stats()
	streak := ui.Stat{Label: "Longest combo", Number: scene.Count(s.LongestCombo)}
	if r.summary.Mode.Spec().Ranking == seat.ByCombo { // which is the headline
		streak = ui.Stat{Label: "Score", Number: scene.Count(m.Game().Status().Score)}
	}
	last := ui.Stat{Label: "Quad rate", Number: scene.Percent(s.QuadRate())}
	if spins || s.LongestBackToBack > 0 {
		last = ui.Stat{Label: "Longest back-to-back", Number: scene.Count(s.LongestBackToBack)}
	}
	return []ui.Stat{
		{Label: "Singles", Number: scene.Count(s.Clears[1])}, {Label: "Doubles", Number: scene.Count(s.Clears[2])},
		{Label: "Triples", Number: scene.Count(s.Clears[3])}, {Label: "Quads", Number: scene.Count(s.Clears[4])},
		{Label: "All clears", Number: scene.Count(s.Perfects)}, streak, last,
	}
}

func tSpinStats(s *seat.Stats) []ui.Stat {
	full := s.TSpins[0] + s.TSpins[1] + s.TSpins[2] + s.TSpins[3]
	return []ui.Stat{
		{Label: "T-spin singles", Number: scene.Count(s.TSpins[1])}, {Label: "T-spin doubles", Number: scene.Count(s.TSpins[2])},
		{Label: "T-spin triples", Number: scene.Count(s.TSpins[3])}, {Label: "T-spins, no lines", Number: scene.Count(s.TSpins[0])},
		{Label: "Mini T-spins", Number: scene.Count(s.SpinsOf[core.T] - full)},
	}
}

// drawTable writes statistics under a heading, and returns the row after them.
func drawTable(c *ui.Canvas, b ui.Box, heading i18n.Msg, stats []ui.Stat) ui.Box {
	row := b.Row(0, statsPitch)
	c.Text(row, c.Tr(heading), ui.Label())
	for _, s := range stats {
		row.Y += statsPitch
		width := min(10*float32(len(s.Number.String()))+6, row.W/2)
		c.Text(row.Column(0, row.W-width), c.Tr(s.Label), ui.Style{Size: 15, Tone: scene.Muted})
		c.Number(row.Column(row.W-width, width), "", s.Number, ui.Style{Size: 16, Align: scene.AlignRight, Bold: true})
	}
	return row.Row(statsPitch, statsPitch)
}

// drawStats has a third table for what the rules have: spins, sections, or else the wait for an I.
func (r *resultsScreen) drawStats(c *ui.Canvas, b ui.Box) {
	s, traits := r.result.Battle.Seat(0).Stats(), r.result.Header.Rules.Traits()
	c.Plate(b, 12)
	b = b.Inset(18, 11)
	gap := b.W / 24
	drawTable(c, b.Share(0, 3, gap), "PACE", r.paceStats())
	drawTable(c, b.Share(1, 3, gap), "CLEARS", r.clearStats(traits.Spins))
	switch b = b.Share(2, 3, gap); {
	case traits.Spins:
		stats, others := tSpinStats(s), label.OtherSpins(s)
		if others != "" {
			stats = append(stats, ui.Stat{Label: "Other spins", Number: scene.Count(s.Spins + s.MiniSpins - s.SpinsOf[core.T])})
		}
		next := drawTable(c, b, "SPINS", stats)
		c.Text(next.Row(0, statsPitch+8), others, ui.Style{Size: 13, Wrap: true})
	case len(s.Sections()) > 0:
		next := drawTable(c, b, "SECTIONS", nil)
		var rows []hud.SplitRow
		for _, section := range s.Sections() {
			rows = append(rows, hud.SectionSplit(section))
		}
		drawSplits(c, next.Row(0, splitsPerColumn*statsPitch), rows, false)
	default:
		drawTable(c, b, "PIECES", []ui.Stat{
			{Label: "I pieces", Number: scene.Count(s.Placed[core.I])}, {Label: "Longest drought", Number: scene.Count(s.LongestDrought)},
		})
	}
}

func (r *resultsScreen) drawVersus(c *ui.Canvas, b ui.Box) {
	m, players := r.result.Battle, r.result.Header.Players
	b = b.Centred(min(b.W, 700), min(b.H, 556))
	heading := ui.Style{Size: 36, Align: scene.AlignCentre, Bold: true}
	if winner := m.Winner(); winner == battle.Nobody {
		c.Text(b.Row(0, 46), c.Tr("Game ended"), heading)
	} else {
		c.Text(b.Row(0, 46), c.Trf("{{.}} wins", label.Among(c.Translator, players, winner)), heading)
	}
	about := label.Leaderboard(c.Translator, r.summary.LeaderboardKey)
	if m.Outcome() == seat.Forfeited && m.Seats() == 2 {
		loser := 1 - m.Winner()
		about = label.Join(c.Trf("{{.}} forfeits", label.Among(c.Translator, players, loser)), r.forfeitReason())
	}
	c.Text(b.Row(46, 64), about, ui.Style{Size: 16, Tone: scene.Muted, Align: scene.AlignCentre, Wrap: true})

	if r.won() {
		r.celebration.Draw(c, b.Row(0, 46))
	}

	hud.DrawStandings(c, b.Row(108, b.H-108), m)
}

func (r *resultsScreen) forfeitReason() string {
	if r.forfeit == nil {
		return ""
	}
	return ui.Printable(r.forfeit.Error())
}
