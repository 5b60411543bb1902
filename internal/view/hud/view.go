// Package hud draws a battle: its wells, and the panels beside them. It only ever reads a game.
package hud

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/game/battle"
	"minofall/internal/game/challenge"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// View shows a battle: each seat's well with its side panels. Play, pause and the replay viewer share it.
type View struct {
	// Best returns the record to show beside the score, or nil.
	Best func() *records.Summary
	// Challenge, if set, has its next medal shown.
	Challenge *challenge.Challenge
	// Resuming says that the screen shows its own countdown, so the one between rounds is left out.
	Resuming bool
	// HideFigures leaves out the score, the clock and the like.
	HideFigures bool
	// ShowStack shows a stack that the rules would hide until the end.
	ShowStack bool

	// Main is the seat that is drawn large among more than two. It begins as the player's own.
	Main int
	// Target is the seat that is marked as Main's target, or battle.Nobody.
	Target   int
	Captions [battle.MaxSeats]Caption
	// RoundIn is the milliseconds to the next round, where an online break has been made longer. Otherwise it is zero.
	RoundIn int

	battle *battle.Battle
	look   *config.Look
	traits core.Traits
	style  panelStyle
	seats  []seatView
	advice adviceCard
	rival  rivalView

	// These are of the last frame.
	hidden, chargingDAS bool
	strip               ui.Box
	// decided counts the rounds, and the game itself, whose end has been shown.
	decided int
	// countsDown says that a break between rounds had reached its countdown at the latest step.
	countsDown bool
}

// Caption is what is written under a seat's well.
type Caption struct {
	// Name, if set, replaces the name that the setup gives.
	Name string
	// Note is a word or two more, such as a ping. Number, if set, takes the place of its "{{.}}".
	Note   string
	Number scene.Number
	// Urgent makes the note stand out.
	Urgent bool
}

type seatView struct {
	playfield.View
	// The well and the hold box were last drawn here.
	bounds ui.Box
	hold   scene.Rect

	name    string
	namedIn i18n.Language
}

// NewView returns a view that follows a battle and the player's settings as they change.
func NewView(b *battle.Battle, look *config.Look, best func() *records.Summary) *View {
	v := &View{
		Best: best, Main: b.Setup().OwnSeat(), Target: battle.Nobody,
		battle: b, look: look, traits: b.Setup().Rules.Traits(), seats: make([]seatView, b.Seats()),
	}
	v.style = panelStyleOf(scene.Look(v.traits.Look))
	v.Reset()
	return v
}

// Reset ends every effect, for when the game has jumped to another moment.
func (v *View) Reset() {
	for seat := range v.seats {
		s := &v.seats[seat]
		s.View = playfield.NewView(v.look, v.game(seat))
		if len(v.seats) > 1 {
			s.JoinMatch(&v.seats[0].View)
		}
	}
	v.decided, v.countsDown = v.decisions(), v.showsNextRound()
}

// Traits returns those of the battle's rules.
func (v *View) Traits() *core.Traits { return &v.traits }

// Bounds returns where a seat's well was last drawn.
func (v *View) Bounds(seat int) ui.Box { return v.seats[seat].bounds }

// HoldBox returns where a seat's hold box was last drawn.
func (v *View) HoldBox(seat int) scene.Rect { return v.seats[seat].hold }

// NewBest celebrates, in a seat's well, that it has passed the record.
func (v *View) NewBest(seat, now int) { v.seats[seat].NewBest(now) }

// Celebrate throws confetti over a seat's well.
func (v *View) Celebrate(seat, now int) { v.seats[seat].Celebrate(now) }

// InDanger reports whether a seat's stack is near the top.
func (v *View) InDanger(seat int) bool { return v.seats[seat].InDanger() && !v.game(seat).Over() }

// ChargingDAS reports whether the last frame showed a DAS meter that moves with each tick of the game.
func (v *View) ChargingDAS() bool { return v.chargingDAS }

// React passes the logged events on to each seat's well, and empties the log. It follows every step of the battle.
func (v *View) React(env *ui.Env, log *battle.Log, audience func(seat int) playfield.Audience) {
	if v.showsNextRound() != v.countsDown {
		v.Reset() // no callout, grey stack or danger border outlasts its round
	}
	for seat := range v.seats {
		v.seats[seat].React(env, v.game(seat), log[seat], audience(seat))
		v.seats[seat].Aim(v.battle.Target(seat))
	}
	log.Reset()
	if decided := v.decisions(); decided != v.decided {
		v.decided = decided
		for seat := range v.seats {
			if v.won(seat) {
				v.seats[seat].Won(env.Now)
			} else if v.failed(seat) {
				v.seats[seat].Failed(env.Now)
			}
		}
	}
}

func (v *View) decisions() int {
	if v.battle.Over() {
		return v.battle.Rounds() + 1
	}
	return v.battle.Rounds()
}

// won reports whether a seat has just won a round, alone or in a team, or reached its goal.
func (v *View) won(index int) bool {
	switch b := v.battle; {
	case b.Seats() > 1:
		return b.Won(index)
	case b.Setup().Start != nil, b.Setup().From != nil: // in practice, running out of pieces wins nothing
		return false
	default:
		return b.Outcome() == seat.Reached && b.Setup().Mode.Spec().Ranking != seat.ByCombo // a combo ends by breaking
	}
}

// failed reports whether a seat has failed its goal. A top-out on the same piece has been shown already.
func (v *View) failed(index int) bool {
	s := v.battle.Seat(index)
	return s.Outcome() == seat.Failed && !s.Game().Over()
}

// reveals reports whether a seat's stack is shown under rules that hide it. Opponents and
// spectators see no more than its player, or they could tell.
func (v *View) reveals(index int) bool {
	s := v.battle.Seat(index)
	return v.ShowStack || v.battle.Over() || s.Over() || s.InBreak()
}

// seatLayout is the places around one well.
type seatLayout struct {
	area, bounds ui.Box
	left, right  column
}

// outside returns the room between the left column and the edge of the area.
func (l *seatLayout) outside() ui.Box {
	return ui.BoxAt(l.area.X+8, l.bounds.Y+l.bounds.H*0.2, l.left.X-panelGap-l.area.X-8, l.bounds.H*0.5)
}

// drawWell shows a seat's well as large as fits an area. The well stays valid until another is drawn.
func (v *View) drawWell(c *ui.Canvas, area ui.Box, index int) *scene.Well {
	well, bounds := playfield.Empty(c, area, &v.traits)
	v.seats[index].bounds = bounds
	if !v.hidden {
		v.fill(c, well, index)
	}
	if s := v.battle.Seat(index); v.battle.Setup().Online && (s.Outcome() == seat.Forfeited || s.Absent()) {
		// It must not look like a well that is still played.
		well.GreyRows, well.Piece, well.Ghost = well.StackHeight, scene.Shape{}, scene.Shape{}
	}
	return well
}

// layOut draws a seat's well in the middle of an area, as large as it can be with two rows of
// room above it and a column of the narrowest width on each side. The columns then widen into what is left.
func (v *View) layOut(c *ui.Canvas, area ui.Box, seat int, narrowest, widest, lowest float32) seatLayout {
	const margin = 4
	gap := float32(17) // which holds the garbage meter
	if len(v.seats) == 1 && c.Narrow() {
		gap = 11
	}
	room := area.Inset(narrowest+gap+margin, 0)
	cell := min(room.W/float32(v.traits.Width), (room.H-6)/float32(v.traits.Height+2))
	v.drawWell(c, room.Row(2*cell, room.H-6-2*cell), seat)
	bounds := v.seats[seat].bounds

	// The panels need their height even if the well is low.
	span := bounds.Inset(0, -4)
	if least := min(area.H-56, lowest); span.H < least {
		span = span.Centred(span.W, least)
		span.Y = min(span.Y, area.Bottom()-least)
	}
	side := ui.Clamp((area.W-bounds.W)/2-gap-2*margin, narrowest, widest)
	scale := ui.Clamp(span.H/usualHeight, 0.8, 1)
	return seatLayout{
		area, bounds,
		column{span.Column(-gap-side, side), &v.style, scene.AlignRight, scale},
		column{span.Column(span.W+gap, side), &v.style, scene.AlignLeft, scale},
	}
}

// usualHeight is that of the columns beside a well, when their panels are at full size.
const usualHeight = 600

// The least room in which a callout reads well.
const leastCalloutWidth, leastCalloutHeight = 120, 130

// drawCallouts gives a seat's callouts what the panels have left of the left column, and the room beyond it.
func (v *View) drawCallouts(c *ui.Canvas, l *seatLayout, seat int) {
	const widest = 300
	b := l.left.Box
	b.X, b.W = l.area.X+8, b.Right()-l.area.X-8
	crowded := v.isPixel() || (v.traits.SoloGarbage && b.H < leastCalloutHeight)
	if outside := l.outside(); len(v.seats) == 1 && crowded && !v.HideFigures && outside.W >= leastCalloutWidth {
		b = outside
	}
	if !v.hidden {
		v.seats[seat].DrawCallouts(c, b.CutRight(widest, 0), v.game(seat))
	}
}

// Draw shows the battle in an area.
func (v *View) Draw(c *ui.Canvas, area ui.Box) { v.draw(c, area, false) }

// DrawHidden is Draw without any of the pieces.
func (v *View) DrawHidden(c *ui.Canvas, area ui.Box) { v.draw(c, area, true) }

// Backdrop returns what is behind the battle as it stands.
func (v *View) Backdrop() scene.Backdrop {
	return playfield.Backdrop(v.battle.Setup().Mode, &v.traits, v.battle.Seat(0).Game().Status().Level)
}

func (v *View) draw(c *ui.Canvas, area ui.Box, hidden bool) {
	v.hidden, v.chargingDAS = hidden, false
	c.Scenery(v.Backdrop())
	if len(v.seats) > 1 {
		v.drawVersus(c, area)
	} else {
		v.drawSolo(c, area)
	}
}

// EndingTime returns how many milliseconds the end of the battle takes to show.
func (v *View) EndingTime() (ms int) {
	for seat := range v.seats {
		ms = max(ms, v.seats[seat].EndingTime(v.battle.Seat(seat).Game()))
	}
	return ms
}

// FillWell shows the first seat in an empty well, with its effects, for a screen with a layout of its own.
func (v *View) FillWell(c *ui.Canvas, w *scene.Well) { v.fill(c, w, 0) }

func (v *View) fill(c *ui.Canvas, w *scene.Well, index int) {
	v.seats[index].Revealed = v.reveals(index)
	v.seats[index].Fading = v.battle.Seat(index).Fading()
	v.seats[index].Fill(c, w, v.game(index))
}
