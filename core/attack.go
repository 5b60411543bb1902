package core

// Streaks holds the runs of clears that a lock may continue or break. See [Status].
type Streaks struct{ Clears, DifficultClears int }

// Judge completes a lock of which only Lines, Spin, Perfect and Garbage are known. It fills
// in Combo, BackToBack, Surge and Attack as a game would, and returns the streaks after the
// lock. It leaves out the growth of attacks late in a round of versus.
func (r *Rules) Judge(c Clear, before Streaks) (Clear, Streaks) {
	after := Streaks{DifficultClears: before.DifficultClears}
	c.Combo, c.BackToBack, c.Surge = 0, 0, 0
	if c.Lines > 0 {
		c.Combo, after.Clears = before.Clears, min(before.Clears+1, maxStreak)
		if r.isDifficult(&c) {
			c.BackToBack, after.DifficultClears = before.DifficultClears, min(before.DifficultClears+1, maxStreak)
		} else {
			c.Surge, after.DifficultClears = r.surge(before), 0
		}
	}
	c.Attack = r.Attack(c)
	return c, after
}

func (c *Clear) isQuadOrSpin() bool { return c.Lines >= 4 || c.Spin != NoSpin }

func (r *Rules) isDifficult(c *Clear) bool {
	return r.scoring.backToBack > 100 && (c.isQuadOrSpin() || (c.Perfect && r.scoring.perfectIsDifficult))
}

// surge returns the rows that breaking the back-to-back run would send.
func (r *Rules) surge(s Streaks) int {
	if count := s.DifficultClears - 1; r.attack.surgeFrom > 0 && count >= r.attack.surgeFrom {
		return count
	}
	return 0
}

// Attack returns the rows of garbage that a clear is worth, its Surge included.
func (r *Rules) Attack(c Clear) int { return r.scaledAttack(&c, fullScale) + c.Surge }

// scale is a factor in millionths.
type scale int64

const fullScale scale = 1_000_000

func (s scale) of(n int) int { return int(int64(n) * int64(s) / int64(fullScale)) }

// scaledAttack returns a clear's attack without its surge. Fractions of a row are kept until it has been scaled.
func (r *Rules) scaledAttack(c *Clear, by scale) int {
	a := &r.attack
	switch {
	case c.Lines == 0:
		return 0
	case c.Perfect && !a.perfectAdds:
		return by.of(a.perfect)
	}
	rows := c.lookUp(a.clear, a.mini, a.spin) + a.combo.at(c.Combo)
	if c.BackToBack > 0 {
		rows += a.backToBack
	}
	percent := 100 + a.comboPercent*c.Combo
	hundredths := rows * percent
	if a.backToBackLevels && c.BackToBack > 1 {
		hundredths += levelBonus(c.BackToBack).of(percent)
	}
	hundredths = max(hundredths, 100*a.comboLeast.at(c.Combo, 0))
	rows = by.of(hundredths) / 100
	if c.Garbage && c.isQuadOrSpin() {
		rows += a.garbageBonus
	}
	if c.Perfect {
		rows += by.of(a.perfect)
	}
	return rows
}

// levelBonus returns the further rows of a back-to-back count under attack.back_to_back_levels.
// With v = ln(1 + 0.8 × count), they are the whole part of v, and a third of one more than its fraction.
func levelBonus(count int) scale {
	v := logarithm(fullScale + scale(count)*fullScale*8/10)
	return v - v%fullScale + (fullScale+v%fullScale)/3
}

// logarithm returns the natural logarithm of a number that is at least 1.
func logarithm(x scale) (sum scale) {
	const ln2 = 693_147
	for ; x >= 2*fullScale; x /= 2 {
		sum += ln2
	}
	// ln x = 2 × (z + z³/3 + z⁵/5 + …), where z = (x − 1) / (x + 1).
	z := (x - fullScale) * fullScale / (x + fullScale)
	for power, n := z, scale(1); power > 0; n += 2 {
		sum += 2 * power / n
		power = power * z / fullScale * z / fullScale
	}
	return sum
}

// lookUp returns a clear's entry in the table for its spin. A mini spin of more lines
// than its table lists, which only a piece other than T can make, is worth no less than a plain clear.
func (c *Clear) lookUp(plain, mini, full list) int {
	if c.Spin == MiniSpin && c.Lines >= len(mini) {
		return max(mini.at(c.Lines), plain.at(c.Lines))
	}
	return [...]list{plain, mini, full}[c.Spin].at(c.Lines)
}

// Attacks splits the rows in Sent into separate attacks, in order: three for a surge, and
// then the clear's own. Cancelling takes from the first. Those of zero rows are not sent.
func (c Clear) Attacks() [4]int {
	third := (c.Surge + 1) / 3
	attacks := [4]int{third, third, c.Surge - 2*third, c.Attack - c.Surge}
	left := c.Sent
	for i := len(attacks) - 1; i >= 0; i-- {
		attacks[i] = min(attacks[i], left)
		left -= attacks[i]
	}
	return attacks
}
