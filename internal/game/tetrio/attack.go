package tetrio

import (
	"math"

	"minofall/core"
)

// scoreClear counts a clear towards the combo and back-to-back, makes its attacks, and adds those to its fact.
func (s *simulation) scoreClear(fact *core.Fact, lines int, heldGarbage bool) {
	difficult, perfect := lines >= 4 || fact.Spin != core.NoSpin, s.perfects && s.field.isEmpty()
	broken := -1
	s.combo++
	switch {
	case perfect && s.perfectBackToBack > 0:
		s.backToBack += s.perfectBackToBack
	case difficult:
		s.backToBack++
	default:
		broken, s.backToBack = s.backToBack, -1
	}
	if !s.hasGarbage {
		return
	}

	if s.charging && broken >= s.chargeAt {
		fact.Surge = s.multiplied(float64(broken - s.chargeAt + s.chargeBase + 1))
		third := (fact.Surge + 1) / 3
		s.attack(fact, third)
		s.attack(fact, third)
		s.attack(fact, fact.Surge-2*third)
	}
	rows := s.multiplied(s.clearRows(lines, fact.Spin))
	if s.specialBonus && difficult && heldGarbage {
		rows++
	}
	s.attack(fact, rows)
	if perfect {
		s.attack(fact, s.multiplied(float64(s.perfectRows)))
	}
}

func (s *simulation) multiplied(rows float64) int { return int(rows * s.multiplierNow) }

// clearRows returns what a clear is worth with its back-to-back and its combo. A mini spin counts as plain.
func (s *simulation) clearRows(lines int, spin core.Spin) float64 {
	table := [...]float64{0, 0, 1, 2, 4}
	if spin == core.FullSpin {
		table = [...]float64{0, 2, 4, 6, 10}
	}
	rows := table[min(lines, 4)]
	switch {
	case s.chaining && s.backToBack > 1:
		level, fraction := math.Modf(math.Log1p(0.8 * float64(s.backToBack)))
		rows += 1 + level + (1+fraction)/3
	case s.backToBack > 0:
		rows++
	}
	rows *= 1 + float64(s.combo)/4
	if s.combo > 1 {
		rows = max(rows, math.Log1p(1.25*float64(s.combo)))
	}
	return rows
}

// attack cancels waiting garbage, twice over in the opener phase, and sends what is left.
func (s *simulation) attack(fact *core.Fact, rows int) {
	if rows <= 0 {
		return
	}
	g := &s.garbage
	doubled := s.totals.pieces < s.opener && g.waiting >= s.totals.sent
	cancelled := s.cancel(rows)
	sent := rows - cancelled
	if doubled {
		cancelled += s.cancel(rows)
	}
	if sent > 0 {
		g.serial++
		g.outbox = append(g.outbox, outgoing{g.serial, sent})
	}
	fact.Attack, fact.Sent, fact.Cancelled = fact.Attack+rows, fact.Sent+sent, fact.Cancelled+cancelled
	s.totals.attack += rows
	s.totals.sent += sent
}
