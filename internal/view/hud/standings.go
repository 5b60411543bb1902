package hud

import (
	"slices"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// DrawStandings shows, on a card, how each seat of a match did.
func DrawStandings(c *ui.Canvas, b ui.Box, m *battle.Battle) {
	c.Plate(b, 12)
	if m.Seats() > 2 {
		drawPlaces(c, b.Inset(4, 12), m)
	} else {
		drawDuel(c, b.Inset(20, 16), m)
	}
}

// drawPlaces lists more than two seats by their places.
func drawPlaces(c *ui.Canvas, b ui.Box, m *battle.Battle) {
	players := m.Setup().Players
	cols := ui.Columns{
		{Share: 0.08}, {Share: 0.31}, {Title: "WINS", Share: 0.13, Align: scene.AlignRight}, {Title: "SENT", Share: 0.13, Align: scene.AlignRight},
		{Title: "APM", Share: 0.14, Align: scene.AlignRight}, {Title: "PIECES/S", Share: 0.21, Align: scene.AlignRight},
	}
	if players[0].Team != 0 { // named beside the place
		cols[0].Share, cols[1].Share, cols[2].Share, cols[3].Share, cols[5].Share = 0.19, 0.25, 0.12, 0.12, 0.18
	}
	seats := make([]int, m.Seats())
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return m.Place(a) - m.Place(b) })
	row := b.Row(0, min(b.H/float32(len(seats)+1), 48))
	cols.DrawHead(c, row)
	for _, seat := range seats {
		s, tone, place := m.Seat(seat).Stats(), scene.Ink, ""
		if m.Won(seat) {
			tone = scene.Gold
		}
		if m.Place(seat) > 0 {
			place = scene.Count(m.Place(seat)).String()
		}
		if team := players[seat].Team; team != 0 {
			place = label.Join(place, c.Trf("Team {{.}}", team))
		}
		row.Y += row.H
		if m.Setup().Online && !m.Setup().Watched && seat == m.Setup().OwnSeat() {
			c.RoundedRect(row.Inset(6, 1), scene.Highlight, 7)
		}
		cols.DrawRow(c, row, 1, tone, place, label.Among(c.Translator, players, seat), scene.Count(m.Wins(seat)).String(),
			scene.Count(s.Sent).String(), label.PerSecond(60*s.Attack, m.PlayedBy(seat)).String(), label.PerSecond(s.Pieces, m.PlayedBy(seat)).String())
	}
}

// drawDuel puts two seats on each side of their figures' labels.
func drawDuel(c *ui.Canvas, b ui.Box, m *battle.Battle) {
	const headHeight = 116
	for seat := range 2 {
		s, column := m.Seat(seat).Stats(), b.Column(0.68*b.W*float32(sideOf(m, seat)), 0.32*b.W)
		wins := ui.Style{Size: 64, Tone: scene.Muted, Align: scene.AlignCentre, Bold: true}
		if m.Won(seat) {
			wins.Tone = scene.Gold
		}
		c.Text(column.Row(0, 30), label.Among(c.Translator, m.Setup().Players, seat), ui.Style{Size: 20, Align: scene.AlignCentre, Bold: true})
		c.Number(column.Row(32, 76), "", scene.Count(m.Wins(seat)), wins)
		stats := []ui.Stat{
			{Label: "Attack per minute", Number: label.PerSecond(60*s.Attack, m.PlayedBy(seat))}, {Label: "Attack", Number: scene.Count(s.Attack)},
			{Label: "Rows sent", Number: scene.Count(s.Sent)},
			{Label: "Pieces per second", Number: label.PerSecond(s.Pieces, m.PlayedBy(seat))}, {Label: "Lines", Number: scene.Count(s.Lines)},
			{Label: "Quads", Number: scene.Count(s.Clears[4])}, {Label: "T-spins", Number: scene.Count(s.SpinsOf[core.T])},
		}
		if label.OtherSpins(m.Seat(0).Stats())+label.OtherSpins(m.Seat(1).Stats()) != "" {
			stats = append(stats, ui.Stat{Label: "Other spins", Number: scene.Count(s.Spins + s.MiniSpins - s.SpinsOf[core.T])})
		}
		stats = append(stats,
			ui.Stat{Label: "Longest back-to-back", Number: scene.Count(s.LongestBackToBack)},
			ui.Stat{Label: "Longest combo", Number: scene.Count(s.LongestCombo)}, ui.Stat{Label: "Keys per piece", Number: label.KeysPerPiece(s)})
		pitch := (b.H + 6 - headHeight) / float32(len(stats))
		for i, l := range stats {
			y := headHeight + pitch*float32(i)
			c.Number(column.Row(y, pitch).Inset(0.06*b.W, 0), "", l.Number, ui.Style{Size: 20, Align: scene.AlignCentre, Bold: true})
			if seat == 0 {
				c.Text(b.Row(y, pitch).Inset(0.27*b.W, 0), c.Tr(l.Label), ui.Style{Size: 17, Tone: scene.Muted, Align: scene.AlignCentre})
			}
		}
	}
}

// sideOf returns 0 for the seat of two that stands on the left. Online, that is the player's own.
func sideOf(b *battle.Battle, seat int) int {
	if b.Setup().Online {
		return seat ^ b.Setup().OwnSeat()
	}
	return seat
}
