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
func DrawStandings(c *ui.Canvas, b ui.Box, match *battle.Battle) {
	c.Plate(b, ui.CardRadius)
	if match.Seats() > 2 {
		drawPlaces(c, b.Inset(4, 12), match)
	} else {
		drawDuel(c, b.Inset(20, 16), match)
	}
}

// drawPlaces lists more than two seats by their places.
func drawPlaces(c *ui.Canvas, b ui.Box, match *battle.Battle) {
	players := match.Setup().Players
	cols := ui.Columns{
		{Share: 0.08}, {Share: 0.31},
		{Title: "WINS", Share: 0.13, Align: scene.AlignRight}, {Title: "SENT", Share: 0.13, Align: scene.AlignRight},
		{Title: "APM", Share: 0.14, Align: scene.AlignRight}, {Title: "PIECES/S", Share: 0.21, Align: scene.AlignRight},
	}
	if players[0].Team != 0 { // named beside the place
		cols[0].Share, cols[1].Share, cols[2].Share, cols[3].Share, cols[5].Share = 0.19, 0.25, 0.12, 0.12, 0.18
	}
	seats := make([]int, match.Seats())
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return match.Place(a) - match.Place(b) })
	row := b.Row(0, min(b.H/float32(len(seats)+1), 48))
	cols.DrawHead(c, row)
	for _, seat := range seats {
		s, tone, place := match.Seat(seat).Stats(), scene.Ink, ""
		if match.Won(seat) {
			tone = scene.Gold
		}
		if match.Place(seat) > 0 {
			place = scene.Count(match.Place(seat)).String()
		}
		if team := players[seat].Team; team != 0 {
			place = label.Join(place, c.Trf("Team {{.}}", team))
		}
		row.Y += row.H
		if match.Setup().Online && !match.Setup().Watched && seat == match.Setup().OwnSeat() {
			c.RoundedRect(row.Inset(6, 1), scene.Highlight, 7)
		}
		played := match.Seat(seat).Total().Millis
		cols.DrawRow(c, row, 1, tone, place, label.Among(c.Translator, players, seat),
			scene.Count(match.Wins(seat)).String(), scene.Count(s.Sent).String(),
			label.PerSecond(60*s.Attack, played).String(), label.PerSecond(s.Pieces, played).String())
	}
}

// drawDuel puts two seats on each side of their figures' labels.
func drawDuel(c *ui.Canvas, b ui.Box, match *battle.Battle) {
	labels := b.Inset(b.W/4, 0)
	labels.CutTop(ui.Large().LineHeight()+ui.Display().LineHeight(), 0)
	for seat := range 2 {
		column, wins := b.Share(3*sideOf(match, seat), 4, 0), ui.Display().In(scene.Muted).Centred()
		if match.Won(seat) {
			wins.Tone = scene.Gold
		}
		c.Line(&column, label.Among(c.Translator, match.Setup().Players, seat), ui.Large().Strong().Centred())
		c.Number(column.CutTop(wins.LineHeight(), 0), "", scene.Count(match.Wins(seat)), wins)
		stats := duelStats(match, seat)
		for i, stat := range stats {
			c.Number(column.Cell(i, 1, len(stats), 0), "", stat.Number, ui.Large().Strong().Centred())
			if seat == 0 {
				c.Text(labels.Cell(i, 1, len(stats), 0), c.Tr(stat.Label), ui.Body().In(scene.Muted).Centred())
			}
		}
	}
}

func duelStats(match *battle.Battle, seat int) []ui.Stat {
	s, played := match.Seat(seat).Stats(), match.Seat(seat).Total().Millis
	stats := []ui.Stat{
		{Label: "Attack per minute", Number: label.PerSecond(60*s.Attack, played)},
		{Label: "Attack", Number: scene.Count(s.Attack)},
		{Label: "Rows sent", Number: scene.Count(s.Sent)},
		{Label: "Pieces per second", Number: label.PerSecond(s.Pieces, played)},
		{Label: "Lines", Number: scene.Count(s.Lines)},
		{Label: "Quads", Number: scene.Count(s.Clears[4])},
		{Label: "T-spins", Number: scene.Count(s.SpinsOf[core.T])},
	}
	if label.OtherSpins(match.Seat(0).Stats())+label.OtherSpins(match.Seat(1).Stats()) != "" {
		stats = append(stats, ui.Stat{
			Label: "Other spins", Number: scene.Count(s.Spins + s.MiniSpins - s.SpinsOf[core.T]),
		})
	}
	return append(stats,
		ui.Stat{Label: "Longest back-to-back", Number: scene.Count(s.LongestBackToBack)},
		ui.Stat{Label: "Longest combo", Number: scene.Count(s.LongestCombo)},
		ui.Stat{Label: "Keys per piece", Number: label.KeysPerPiece(s)})
}

// sideOf returns 0 for the seat of two that stands on the left. Online, that is the player's own.
func sideOf(b *battle.Battle, seat int) int {
	if b.Setup().Online {
		return seat ^ b.Setup().OwnSeat()
	}
	return seat
}
