package screens

import (
	"math"

	"minofall/core"
	"minofall/internal/match"
	"minofall/internal/replay"
	"minofall/internal/scene"
	"minofall/internal/store"
)

// matchView shows a match: each seat's well with its side panels. Play, pause and the viewer share it.
type matchView struct {
	match  *match.Match
	header *replay.Header
	traits core.Traits
	board  store.Board
	seats  [match.MaxSeats]wellView
	// splits holds when the lines so far were cleared, for comparing with the best.
	splits func() []int

	// waiting says that the match stands still for a countdown that is not its own.
	waiting bool

	// These were last drawn.
	wells [match.MaxSeats]box
	holds [match.MaxSeats]scene.Rect
}

func newMatchView(m *match.Match, header *replay.Header) *matchView {
	return &matchView{match: m, header: header, traits: header.Rules.Traits(), board: store.BoardOf(header)}
}

// react passes the logged events on to each seat's view, and empties the log.
func (t *matchView) react(k *kit, log *match.Log, audiences *[match.MaxSeats]audience) {
	for seat := range t.match.Seats() {
		t.seats[seat].react(k, t.match.Game(seat), log[seat], audiences[seat])
	}
	log.Reset()
}

// seatLayout is the places around one well.
type seatLayout struct {
	well        *scene.Well
	bounds      box
	left, right box
}

// layOut centres a well in an area, as large as leaves room for a panel of the
// given width on each side and for two rows above.
func (t *matchView) layOut(c *canvas, area box, side, gap float32) seatLayout {
	rows := float32(t.traits.Height)
	room := area.inset(side+gap+8, 0)
	cell := min(room.w/float32(t.traits.Width), (room.h-6)/(rows+2))
	well, bounds := c.emptyWell(room.row(2*cell, room.h-6-2*cell), &t.traits)
	// The panels need their height even beside a low well.
	span := bounds.inset(0, -4)
	if least := min(area.h-56, 600); span.h < least {
		span = span.centred(span.w, least)
		span.y = min(span.y, area.bottom()-least)
	}
	return seatLayout{well, bounds, span.column(-gap-side, side), span.column(span.w+gap, side)}
}

// draw shows the match in an area. A veiled view keeps every piece from view.
func (t *matchView) draw(c *canvas, area box, veiled bool) {
	if t.match.Seats() > 1 {
		t.drawVersus(c, area, veiled)
		return
	}
	side := float32(146)
	if c.narrow() {
		side = 104
	}
	l, game := t.layOut(c, area, side, 16), t.match.Game(0)
	t.wells[0] = l.bounds
	if !veiled {
		t.seats[0].fill(c, l.well, game)
	}
	holdHeight := t.drawHold(c, l.left, 0, veiled)
	t.drawNext(c, l.right, game, veiled, l.right.h-196)
	if !veiled {
		t.seats[0].drawCallout(c, l.left.row(holdHeight+20, 130))
	}
	t.drawProgress(c, l.left)
	t.drawScore(c, l.right)
}

// pace returns how far the music has quickened at the first seat's speed.
func (t *matchView) pace() float32 {
	// It goes by doublings of speed, from a row a second to as good as instant.
	const doublings = 9
	micros := max(t.match.Game(0).Status().MicrosPerRow, 1)
	return clamp(float32(math.Log2(1e6/float64(micros)))/doublings, 0, 1)
}
