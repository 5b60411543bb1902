package core

// These limits prevent overflow under any rule file.
const (
	maxScore  = 999_999_999_999
	maxLevel  = 9999
	maxStreak = 9999
)

// stats holds a game's score, level and streaks.
type stats struct {
	score  int64
	lines  int
	dug    int // the lines that held garbage
	pieces int
	attack int
	sent   int // the part of attack that cancelled nothing

	startLevel int
	level      int
	levelFixed bool // the level stays at startLevel
	completed  bool // the final level is reached

	streaks     Streaks
	arcadeCombo int
	checkpoints int // how many of the master grade's checkpoints are passed; -1 once one is missed
}

func newStats(setup *Setup) stats {
	levels := &setup.Rules.levels
	level := max(setup.Level, levels.first)
	fixed := (setup.Race && levels.fixedInRaces) || (setup.Versus && setup.Rules.versus.gravity > 0)
	return stats{startLevel: level, level: level, levelFixed: fixed, arcadeCombo: 1}
}

func (t *stats) add(points int64) { t.score = min(t.score+points, maxScore) }

// score fills in a lock's combo, back-to-back, points and attack, and adds them to the stats.
func (s *step) score(c *Clear) {
	r, t := s.rules, &s.stats
	t.pieces++
	t.lines += c.Lines
	*c, t.streaks = r.Judge(*c, t.streaks)
	if r.scoring.softAtLock && s.controls.softDropping {
		paid := s.active.softRows
		if r.scoring.softSteps {
			paid = max(s.active.softSteps-1, 0)
		}
		t.add(int64(paid * r.scoring.softDrop))
	}

	if r.scoring.system == scoreArcade {
		c.Points = t.arcadePoints(c, s.active.softTicks)
	} else {
		c.Points = r.tablePoints(c) * t.multiplier(r, c.Lines)
	}
	t.add(c.Points)
	t.level = t.levelAfter(r, c.Lines)
	t.completed = r.levels.final > 0 && t.level >= r.levels.final
	t.passCheckpoints(r, s.ticks)

	growth := s.attackScale()
	c.Surge = growth.of(c.Surge)
	c.Attack = r.scaledAttack(c, growth) + c.Surge
	s.handicap.apply(c)
	t.attack += c.Attack
}

func (r *Rules) tablePoints(c *Clear) int64 {
	sc := &r.scoring
	points := int64(c.lookUp(sc.clear, sc.mini, sc.spin))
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

func (t *stats) multiplier(r *Rules, lines int) int64 {
	switch r.scoring.times {
	case timesLevel:
		return int64(t.level)
	case timesNewLevelPlusOne:
		return int64(t.levelAfter(r, lines) + 1)
	default:
		return 1
	}
}

func (t *stats) arcadePoints(c *Clear, softTicks int) int64 {
	if c.Lines == 0 {
		t.arcadeCombo = 1
		return 0
	}
	t.arcadeCombo = min(t.arcadeCombo+2*c.Lines-2, maxStreak)
	points := int64((t.level+c.Lines+3)/4+softTicks) * int64(c.Lines*t.arcadeCombo)
	if c.Perfect {
		points *= 4
	}
	return points
}
