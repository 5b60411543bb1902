package core

// Limits that keep the arithmetic exact under any rule file.
const (
	maxScore = 999_999_999_999
	maxLevel = 9999
	maxChain = 9999
)

// tally is the running account of a game.
type tally struct {
	score  int64
	lines  int
	pieces int
	attack int

	startLevel int
	level      int
	completed  bool // the final level is reached

	clears      int // on consecutive pieces
	difficult   int // clears in a row
	arcadeCombo int
	checkpoints int // passed on the way to the master grade; -1 once one is missed
}

func newTally(r *Rules, level int) tally {
	level = max(level, r.levels.first)
	return tally{startLevel: level, level: level, arcadeCombo: 1}
}

func (t *tally) add(points int64) { t.score = min(t.score+points, maxScore) }

// score fills in a lock's chains, points and attack, and books them.
func (s *step) score(c *Clear) {
	r, t := s.rules, &s.tally
	t.pieces++
	t.lines += c.Lines
	t.extendChains(c, r.scoring.backToBack > 100)
	if r.scoring.softAtLock && s.controls.soft {
		t.add(int64(s.play.softRows * r.scoring.softDrop))
	}

	if r.scoring.system == scoreArcade {
		c.Points = t.arcadePoints(c, s.play.softTicks)
	} else {
		c.Points = r.tablePoints(c) * t.multiplier(r, c.Lines)
	}
	t.add(c.Points)
	t.level = t.levelAfter(r, c.Lines)
	t.completed = r.levels.final > 0 && t.level >= r.levels.final
	t.passCheckpoints(r, s.ticks)

	c.Attack = r.Attack(*c)
	t.attack += c.Attack
}

func (t *tally) extendChains(c *Clear, backToBack bool) {
	if c.Lines == 0 {
		t.clears = 0
		return
	}
	c.Combo = t.clears
	t.clears = min(t.clears+1, maxChain)
	if !backToBack || (c.Lines < 4 && c.Spin == NoSpin) {
		t.difficult = 0
		return
	}
	c.BackToBack = t.difficult
	t.difficult = min(t.difficult+1, maxChain)
}

func (r *Rules) tablePoints(c *Clear) int64 {
	sc := &r.scoring
	points := int64([...]list{sc.clear, sc.mini, sc.spin}[c.Spin].at(c.Lines))
	if c.BackToBack > 0 {
		points = points * int64(sc.backToBack) / 100
	}
	points += int64(sc.combo) * int64(c.Combo)
	switch {
	case c.Perfect && c.Lines >= 4 && c.BackToBack > 0:
		points += int64(sc.perfectBackToBack)
	case c.Perfect:
		points += int64(sc.perfect.at(c.Lines))
	}
	return points
}

func (t *tally) multiplier(r *Rules, lines int) int64 {
	switch r.scoring.times {
	case timesLevel:
		return int64(t.level)
	case timesNewLevelPlusOne:
		return int64(t.levelAfter(r, lines) + 1)
	default:
		return 1
	}
}

func (t *tally) arcadePoints(c *Clear, softTicks int) int64 {
	if c.Lines == 0 {
		t.arcadeCombo = 1
		return 0
	}
	t.arcadeCombo = min(t.arcadeCombo+2*c.Lines-2, maxChain)
	points := int64((t.level+c.Lines+3)/4+softTicks) * int64(c.Lines*t.arcadeCombo)
	if c.Perfect {
		points *= 4
	}
	return points
}

// Attack returns the rows of garbage that a clear is worth.
func (r *Rules) Attack(c Clear) int {
	a := &r.attack
	switch {
	case c.Lines == 0:
		return 0
	case c.Perfect:
		return a.perfect
	}
	rows := [...]list{a.clear, a.mini, a.spin}[c.Spin].at(c.Lines) + a.combo.at(c.Combo)
	if c.BackToBack > 0 {
		rows += a.backToBack
	}
	return rows
}
