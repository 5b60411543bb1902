package hud

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

func (v *View) drawVersus(c *ui.Canvas, area ui.Box) {
	area = area.Centred(min(area.W-8, 1360), area.H)
	if len(v.seats) > 2 {
		v.drawCrowd(c, area)
	} else {
		var top float32
		for seat := range v.seats {
			top = v.drawLargeSeat(c, area.Share(sideOf(v.battle, seat), 2, 4), seat, figure{})
		}
		v.strip = ui.BoxAt(area.Right()-stripWidth-8, 14, stripWidth, stripHeight)
		v.drawClock(c, area, top)
	}
	if !v.hidden {
		playfield.DrawAttacks(c, len(v.seats), func(seat int) (*playfield.View, *core.Game) {
			return &v.seats[seat].View, v.game(seat)
		})
	}
}

// drawClock puts the round's time between two wells, above the top of their panels.
func (v *View) drawClock(c *ui.Canvas, area ui.Box, top float32) {
	if v.HideFigures {
		return
	}
	b := ui.BoxAt(area.X, max(top-46, 2), area.W, 36).Centred(104, 36)
	v.style.draw(c, b)
	c.Number(b.Inset(8, 0), "", v.roundClock(), ui.Heading().Centred())
}

// roundClock is the time of the round on show.
func (v *View) roundClock() scene.Number {
	if v.showsNextRound() {
		return scene.Clock(0)
	}
	return scene.Clock(v.battle.RoundClock())
}

// tally returns what a seat has done in the round on show.
func (v *View) tally(index int) seat.Tally {
	if s := v.battle.Seat(index); !v.showsNextRound() || !s.InBreak() {
		return s.ThisRound()
	}
	return seat.Tally{}
}

// rates returns a seat's attack per minute and its pieces per second, in the round on show.
// They are measured up to its last lock or the last whole second, whichever is later, so they change no oftener.
func (v *View) rates(index int) (attack, pieces figure) {
	s, round := v.battle.Seat(index), v.tally(index)
	played := round.Millis
	if !s.InBreak() && !s.Over() && !s.Game().Over() {
		played -= min(played%1000, s.Now()-s.Stats().LastLock)
	}
	played = max(played, 1000)
	attack = plainFigure("APM", scene.Tenths(int64(round.Attack)*600_000/int64(played)))
	return attack, plainFigure("PIECES/S", label.PerSecond(round.Pieces, played))
}

// drawLargeSeat shows one seat at full size. If clock is set, it joins the seat's figures.
// It returns where the panels begin.
func (v *View) drawLargeSeat(c *ui.Canvas, area ui.Box, seat int, clock figure) (top float32) {
	const nameHeight, figuresHeight = 44, 72
	// Where the columns are too narrow for figures, those go in a strip under the name.
	footer, side, lowest, inStrip := float32(nameHeight), float32(86), float32(440), area.W < 440
	if inStrip {
		footer, side, lowest = nameHeight+figuresHeight, 54, 200
	}
	l := v.layOut(c, area.Row(0, area.H-footer), seat, side, 136, lowest)
	top = l.right.Y
	name := ui.BoxAt(area.X, l.right.Bottom()+8, area.W, 34).Centred(min(max(l.bounds.W+8, 280), area.W-10), 34)
	attack, pieces := v.rates(seat)
	last := clock
	if last.label == "" {
		last = plainFigure("SENT", scene.Count(v.tally(seat).Sent))
	}
	switch figures := [...]figure{attack, pieces, last}; {
	case v.HideFigures:
	case inStrip:
		strip := column{style: &v.style, align: scene.AlignCentre, scale: 0.85}
		inside := strip.open(c, name.Row(name.H+6, figuresHeight-8))
		for i := range figures {
			strip.drawFigure(c, inside.Share(i, len(figures), 4), &figures[i])
		}
	default:
		l.right.below(c, figures[:]...)
	}
	v.drawHold(c, &l.left, seat)
	v.drawNext(c, &l.right, v.game(seat))
	if v.teamOf(seat) != 0 {
		b := l.left.CutBottom(24, panelGap)
		v.drawTeam(c, b.CutRight(90, 0), seat)
	}
	v.drawIncoming(c, l.bounds, seat, l.left.CutBottom(36, panelGap))
	v.drawCallouts(c, &l, seat)
	v.drawNamePlate(c, name, seat)
	v.drawOutcome(c, seat)
	return top
}

func (v *View) drawName(c *ui.Canvas, b ui.Box, seat int, ink ui.Style) {
	if name := v.Captions[seat].Name; name != "" {
		c.Text(b, ui.Printable(name), ink)
	} else {
		c.Text(b, v.nameOf(c.Translator, seat), ink)
	}
}

// nameOf keeps each name until the language changes, since frames of play may not allocate.
func (v *View) nameOf(t *i18n.Translator, seat int) string {
	s := &v.seats[seat]
	if s.name == "" || s.namedIn != t.Language() {
		s.name, s.namedIn = label.Among(t, v.battle.Setup().Players, seat), t.Language()
		if attack := v.battle.Setup().Players[seat].Attack; attack != 0 {
			s.name = label.Times(attack) + " " + s.name // first, so that a long name does not hide it
		}
	}
	return s.name
}

// caption returns a seat's caption, or else says that its player lost the connection.
func (v *View) caption(c *ui.Canvas, seat int) Caption {
	switch s := v.battle.Seat(seat); {
	case v.Captions[seat].Note != "" || !s.Absent():
		return v.Captions[seat]
	case s.NoShow():
		return Caption{Note: c.Tr("Forfeit"), Urgent: true}
	default:
		return Caption{Note: c.Tr("Away"), Urgent: true}
	}
}

func (v *View) drawNote(c *ui.Canvas, b ui.Box, seat int, align scene.Align) {
	caption, ink := v.caption(c, seat), ui.Small().Aligned(align)
	if caption.Urgent {
		ink.Tone, ink.Bold = scene.Danger, true
	}
	if caption.Note != "" {
		text := c.LayOutText(b, ui.Printable(caption.Note), ink)
		text.Number = caption.Number
		c.Scene.Texts = append(c.Scene.Texts, text)
	}
}

// drawNamePlate names a seat, beside the rounds that it has won of those that it needs.
func (v *View) drawNamePlate(c *ui.Canvas, b ui.Box, seat int) {
	const goalWidth, winsWidth, noteWidth = 28, 46, 56
	v.style.draw(c, b)
	b = b.Inset(ui.Gap, 0)
	c.Number(b.CutRight(goalWidth, 4), "/ {{.}}", scene.Count(v.battle.Setup().Goal), ui.Small())
	c.Number(b.CutRight(winsWidth, 0), "★ {{.}}",
		scene.Count(v.battle.Wins(seat)), ui.Body().In(scene.Gold).Strong().Right())
	if v.caption(c, seat).Note != "" {
		v.drawNote(c, b.CutRight(noteWidth, 0), seat, scene.AlignRight)
	}
	v.drawName(c, b, seat, ui.Body().Strong())
}

// drawIncoming is the meter of garbage beside a well.
// The number of rows goes at the right of a box, unless that is empty.
func (v *View) drawIncoming(c *ui.Canvas, well ui.Box, seat int, number ui.Box) {
	rows, ready := v.game(seat).Incoming()
	if rows == 0 {
		return
	}
	playfield.DrawIncoming(c, well, v.game(seat))
	if number.W > 0 {
		tone := scene.Gold
		if ready > 0 {
			tone = scene.Danger
		}
		number = number.Column(number.W-50, 46)
		c.RoundedRect(number, tone, 10)
		c.Number(number.Inset(4, 0), "", scene.Count(rows), ui.Heading().In(scene.Background).Centred())
	}
	if ready < rows && !v.hidden && !v.battle.Over() {
		c.WakeIn(50)
	}
}

// drawOutcome shows in a seat's well how its round has ended, and the countdown to the next.
func (v *View) drawOutcome(c *ui.Canvas, seat int) {
	b, well := v.battle, v.seats[seat].bounds
	switch decided := b.InBreak() || b.Over(); {
	case v.hidden || v.Resuming:
	case v.showsNextRound():
		if v.isLarge(seat) {
			left := max(b.BreakLeft(), v.RoundIn, 1) // online, a seat may be shown a little late
			v.seats[seat].DrawCountdown(c, well, left)
		}
	case decided && b.Won(seat) && v.isLarge(seat):
		playfield.DrawBanner(c, well, c.Tr("WIN"), scene.Gold)
	case len(v.seats) > 2:
		v.drawPlacing(c, well, b.Standing(seat))
	case b.InBreak() && b.Winner() == battle.Nobody:
		playfield.DrawBanner(c, well, c.Tr("DRAW"), scene.Ink)
	}
}

// showsNextRound reports whether a break between rounds has reached its countdown.
func (v *View) showsNextRound() bool {
	return v.battle.InBreak() && max(v.battle.BreakLeft(), v.RoundIn) <= playfield.CountdownTime
}

// game returns the game to show for a seat: during that countdown, the one about to begin.
func (v *View) game(seat int) *core.Game {
	if s := v.battle.Seat(seat); v.showsNextRound() && s.InBreak() {
		return s.NextGame()
	}
	return v.battle.Seat(seat).Game()
}

// sideOf returns 0 for the seat of two that stands on the left. Online, that is the player's own.
func sideOf(b *battle.Battle, seat int) int {
	if b.Setup().Online {
		return seat ^ b.Setup().OwnSeat()
	}
	return seat
}
