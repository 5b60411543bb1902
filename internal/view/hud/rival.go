package hud

import (
	"minofall/internal/base/i18n"
	"minofall/internal/game/play"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// This file shows the replay that a game for one races. It has no effects or sounds, which would distract.

type rivalView struct {
	*play.Rival
	isBest, unranked bool

	// name is kept until the language or its room changes, since frames of play may not allocate.
	name      string
	namedIn   i18n.Language
	nameWidth float32
}

// Race shows a rival beside the well.
func (v *View) Race(rival *play.Rival, isBest, unranked bool) {
	v.rival = rivalView{Rival: rival, isBest: isBest, unranked: unranked}
}

// cutRival takes the rival's place from the left of an area, or from the top of a tall one. It also returns
// the part that the player's well is centred in, which keeps it in the middle of a window that has room.
func cutRival(area *ui.Box) (place, centred ui.Box) {
	const aboveWidth, aboveHeight = 280, 180
	if area.H > area.W*1.4 {
		area.CutTop(ui.Gap, 0)
		place = area.CutTop(aboveHeight, 0).Centred(aboveWidth, aboveHeight)
		return place, *area
	}
	const narrowest, widest, roomyGame, widestArea = 128, 230, 800, 1400
	*area = area.Within(widestArea, area.H) // so that the rival stays within a glance
	width := ui.Clamp(area.W*0.18, narrowest, widest)
	place = area.CutLeft(width, 0).Inset(0, ui.Gap)
	place.CutLeft(ui.Gap, 0)
	centred = *area
	centred.CutRight(ui.Clamp(area.W-roomyGame, 0, width), 0)
	return place, centred
}

// drawRival shows the rival's well, with a panel under it or, in a low place, beside it.
func (v *View) drawRival(c *ui.Canvas, well ui.Box) {
	game, figures := v.rival.Seat().Game(), [...]figure{v.rivalResult(), v.lead()}
	traits := game.Rules().Traits()
	col := column{style: &v.style, align: scene.AlignCentre, scale: 0.9}
	panelHeight := col.panelHeight(figures[:]) + ui.Small().LineHeight()
	if well.W > well.H {
		col.Box = well.CutRight(well.W*0.6, panelGap)
	} else {
		well = well.Within(well.W, well.W*float32(traits.Height+2)/float32(traits.Width)+panelGap+panelHeight)
		col.Box = well.CutBottom(panelHeight, panelGap)
	}

	inside := col.open(c, col.Within(col.W, panelHeight))
	style := ui.Small().In(scene.Ink).Strong().Centred()
	c.Line(&inside, v.rival.nameWithin(c, style, inside.W), style)
	for i := range figures {
		col.drawFigure(c, inside, &figures[i])
		inside.Y += (figures[i].height() + figureGap) * col.scale
	}

	// Pieces enter in the two rows above the well.
	well.CutTop(2*min(well.W/float32(traits.Width), well.H/float32(traits.Height+2)), 0)
	if v.hidden {
		playfield.Empty(c, well, &traits)
		return
	}
	picture := playfield.DrawGlimpse(c, well, game)
	piece, _ := game.Piece()
	picture.Piece = playfield.ShapeOf(game.Rules(), piece)
}

func (r *rivalView) nameWithin(c *ui.Canvas, style ui.Style, width float32) string {
	if r.namedIn != c.Language() || r.nameWidth != width {
		r.name = c.Shorten(label.Rival(c.Translator, r.Replay().Header(), r.isBest), style, width)
		r.namedIn, r.nameWidth = c.Language(), width
	}
	return r.name
}

// rivalResult is the time or the score that the rival ends with.
func (v *View) rivalResult() figure {
	f, end := figure{label: "TO BEAT", size: smallFigure}, v.rival.End()
	switch {
	case !end.Setup().Mode.IsRace():
		f.value.number = scene.Count(v.rival.FinalScore())
	case end.Outcome() == seat.Reached:
		f.value.number = scene.Stopwatch(end.Now())
	default:
		f.words = "−"
	}
	if v.rival.unranked {
		f.note = reading{around: "Unranked", tone: scene.Gold}
	}
	return f
}

// lead says who is ahead, and by how much.
func (v *View) lead() figure {
	own := v.battle.Seat(0)
	lead := v.rival.Lead(own)
	gap := max(lead.Amount, -lead.Amount)
	f := figure{label: "TIED", value: reading{number: scene.Count(gap)}}
	switch {
	case lead.Amount > 0:
		f.label, f.value.tone = "YOU LEAD", scene.Good
	case lead.Amount < 0:
		f.label, f.value.tone = "YOU TRAIL", scene.Danger
	}
	f.note.around = label.LeadUnit(own.Setup().Mode, lead)
	if lead.InTime {
		f.value.number = scene.Hundredths(gap / 10)
	}
	return f
}
