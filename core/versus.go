package core

// maxAttackScale stops the growth of attacks long after any would end a round, so that nothing overflows.
const maxAttackScale = 10 * fullScale

// millisAfter returns how far the game is past a time in seconds, or zero.
func (g *Game) millisAfter(seconds int) int64 {
	return max(g.ticks*unitsPerTick/int64(g.rules.tickRate)-1000*int64(seconds), 0)
}

// hasVersusGravity reports whether gravity goes by the clock, and not by the level.
func (g *Game) hasVersusGravity() bool { return g.versus && g.rules.versus.gravity > 0 }

// fallSpeed returns the gravity at this moment.
func (g *Game) fallSpeed() fallSpeed {
	r := g.rules
	if !g.hasVersusGravity() {
		return r.fallSpeed(g.stats.level)
	}
	thousandths := int64(r.versus.gravity) + int64(r.versus.gravityRise)*g.millisAfter(r.versus.gravityAfter)/1000
	return r.overField(fallSpeed{thousandths * rateScale / 1000, int64(r.tickRate)})
}

// attackScale returns how much attacks have grown in a long round.
func (g *Game) attackScale() scale {
	if !g.versus {
		return fullScale
	}
	v := &g.rules.versus
	return min(fullScale+scale(int64(v.attackRise)*g.millisAfter(v.attackAfter)), maxAttackScale)
}

// handicap scales one player's attacks. Its zero value changes nothing.
type handicap struct {
	extra   int16 // percent above the usual attack, or below it
	carried int16 // hundredths of a row, left over from earlier attacks
}

func (h handicap) hundredths(rows int) int { return rows * (100 + int(h.extra)) }

// apply scales a clear's attack. The fraction is carried, so that small attacks are scaled as fairly as large ones.
func (h *handicap) apply(c *Clear) {
	total := h.hundredths(c.Attack) + int(h.carried)
	c.Attack, h.carried = total/100, int16(total%100)
	c.Surge = h.hundredths(c.Surge) / 100
}

// send cancels waiting garbage with each of a clear's attacks, and sets Sent to what is left.
func (s *step) send(c *Clear) {
	c.Sent = c.Attack
	if !s.rules.garbage.cancels {
		s.stats.sent += c.Sent
		return
	}
	attacks, opening := c.Attacks(), s.versus && s.stats.pieces <= s.rules.versus.openingPieces
	c.Sent = 0
	for _, rows := range attacks {
		waiting, _ := s.Incoming()
		left := s.garbage.cancel(rows)
		if opening && waiting >= s.stats.sent {
			s.garbage.cancel(rows)
		}
		c.Sent += left
		s.stats.sent += left
	}
}

// liftAfterClear returns a spawning piece at the lowest place where it fits, under rules that lift it after a clear.
func (s *step) liftAfterClear(p Piece) Piece {
	r := s.rules
	lifts := s.versus && r.versus.liftAfterClear && s.last.clear.Lines > 0
	if !lifts && !s.enacting {
		return p
	}
	for lifted := p; lifted.Y+r.shape(p).max.Y < r.rows(); lifted.Y++ {
		if r.fits(&s.board, lifted) {
			return lifted
		}
	}
	return p
}
