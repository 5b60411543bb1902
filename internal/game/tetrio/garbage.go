package tetrio

import (
	"cmp"
	"math"
	"slices"

	"minofall/internal/game/seat"
)

const (
	noHole      = -1
	unconfirmed = math.MaxInt32
	// mostQueued is far more attacks than ever wait in a real game. Further ones are dropped, which the check finds.
	mostQueued = 1000
)

// garbage is the attacks on their way to a player, and from them.
type garbage struct {
	queue   []incoming
	waiting int // the rows in queue
	// outbox is the attacks sent that the opponent has not yet seen, and serial the number of the latest.
	outbox []outgoing
	serial int

	random random
	hole   int
	fresh  bool // the hole was chosen as the last attack left, and no row has used it
	// oldDraws is the rule until May 2025: cancelling draws nothing, and no hole is fresh.
	oldDraws bool
}

type incoming struct {
	id, rows int
	stamp    int // the frame at which the server confirmed it
	column   int // its hole if the file gives one, or noHole
	// record is the index of its arrival among the records. Its wait and its hole are filled in once they are known.
	record int
	rising bool
}

type outgoing struct{ serial, rows int }

// announce queues an attack, less the rows that crossed the player's own on the network.
func (s *simulation) announce(m *message) {
	g, rows := &s.garbage, m.Amt.whole()
	if m.AckIID.set && s.crossCancels {
		rows = g.cancelCrossed(rows, m.AckIID.whole())
	}
	if rows <= 0 || len(g.queue) == mostQueued {
		return
	}
	a := incoming{id: m.IID.whole(), rows: rows, stamp: unconfirmed, column: noHole, record: len(s.records)}
	// An attack that never rises has no hole, but a player who takes over may let it rise.
	hole := a.record % s.width
	if m.Column.set {
		a.column = min(max(m.Column.whole(), 0), s.width-1)
		hole = a.column
	}
	g.queue, g.waiting = append(g.queue, a), g.waiting+rows
	arrival := seat.Garbage{Rows: rows, Hole: hole, Wait: millis(float64(s.garbageSpeed))}
	s.record(seat.Command{Verb: seat.ReceiveWithHole, Garbage: arrival})
}

// cancelCrossed offsets rows against the attacks that their sender had not seen, and returns those left.
func (g *garbage) cancelCrossed(rows, seen int) int {
	for len(g.outbox) > 0 && (rows > 0 || g.outbox[0].serial <= seen) {
		oldest := &g.outbox[0]
		if oldest.serial > seen {
			crossed := min(rows, oldest.rows)
			rows, oldest.rows = rows-crossed, oldest.rows-crossed
		}
		if oldest.serial <= seen || oldest.rows == 0 {
			g.outbox = g.outbox[1:]
		}
	}
	return rows
}

func (s *simulation) confirm(m *message) {
	at := slices.IndexFunc(s.garbage.queue, func(a incoming) bool { return a.id == m.IID.whole() })
	if at < 0 {
		return
	}
	a := &s.garbage.queue[at]
	a.stamp = s.frame
	arrival := &s.records[a.record]
	arrival.Command.Garbage.Wait = max(millis(float64(s.frame+s.garbageSpeed))-arrival.At, 0)
}

// cancel takes up to so many rows from the front of the queue, and returns how many it took.
func (s *simulation) cancel(rows int) int {
	g := &s.garbage
	rows = min(rows, g.waiting)
	for left := rows; left > 0; {
		taken := min(left, g.queue[0].rows)
		s.takeRows(taken, !g.oldDraws)
		left -= taken
	}
	return rows
}

// takeRows removes rows from the front attack. As its last leaves, the hole may change.
func (s *simulation) takeRows(rows int, draws bool) {
	g := &s.garbage
	g.waiting -= rows
	g.queue[0].rows -= rows
	if g.queue[0].rows > 0 {
		return
	}
	g.queue = g.queue[1:]
	if draws && g.random.draw() < s.messinessChange {
		g.hole, g.fresh = g.random.below(s.width), !g.oldDraws
	}
}

// raiseGarbage raises the rows that are due, and returns their holes.
func (s *simulation) raiseGarbage(lockedByItself bool) string {
	g, frame := &s.garbage, s.frame
	if lockedByItself {
		frame--
	}
	slices.SortStableFunc(g.queue, func(a, b incoming) int { return cmp.Compare(a.stamp, b.stamp) })
	var holes []byte
	for len(holes) < s.garbageCap && len(g.queue) > 0 && g.queue[0].stamp <= frame-s.garbageSpeed {
		a := &g.queue[0]
		hole := a.column
		if hole == noHole {
			hole = s.drawHole()
		}
		if !a.rising {
			a.rising, s.records[a.record].Command.Garbage.Hole = true, hole
		}
		s.field.raise(hole)
		holes = append(holes, byte(hole))
		s.takeRows(1, true)
	}
	return string(holes)
}

func (s *simulation) drawHole() int {
	g := &s.garbage
	changes := g.hole == noHole
	if !changes {
		chance := g.random.draw() // drawn even if the hole is fresh
		changes = chance < s.messinessInner && !g.fresh
	}
	if changes {
		g.hole = g.random.below(s.width)
	}
	g.fresh = false
	return g.hole
}
