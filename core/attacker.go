package core

// attacker stands in for an opponent in a game alone, as garbage.source says. It is part
// of the game, so a journal need not record its attacks, and an undo takes them back.
type attacker struct {
	// wait is the milliseconds until the next timed attack, or zero if there are none.
	wait int32
	made int32 // timed attacks so far
	// carried is the hundredths of a row that are left over from the player's earlier attacks.
	carried int32
}

// source returns where the game's own garbage comes from. In versus there are real opponents instead.
func (g *Game) source() garbageSource {
	if g.versus {
		return fromNothing
	}
	return g.rules.garbage.source
}

// timedAttack returns the rows of the next timed attack, and the milliseconds between the one before and it.
// Both are zero if there are none.
func (g *Game) timedAttack() (rows, gap int) {
	r, made := &g.rules.garbage, int(g.attacker.made)
	switch g.source() {
	case fromTimer:
		return min(r.timerRows+made*r.timerGrowth/100, maxAttack), r.timerMillis
	case fromReplay:
		index, last := made%len(r.replay), r.replay[len(r.replay)-1]
		next := r.replay[index]
		switch {
		case index > 0:
			return next.rows, next.millis - r.replay[index-1].millis
		case made > 0:
			return next.rows, next.millis + max(r.replayMillis-last.millis, 0)
		default:
			return next.rows, next.millis
		}
	default:
		return 0, 0
	}
}

// NextSpike returns the rows of the next spike of the rules' timer, and the milliseconds until it.
// It returns false if the game has no timer. A replay's opponent gives no warning, as a real one would not.
func (g *Game) NextSpike() (rows, ms int, ok bool) {
	if g.source() != fromTimer {
		return 0, 0, false
	}
	rows, _ = g.timedAttack()
	return rows, int(g.attacker.wait), true
}

func (s *step) scheduleAttack() {
	_, gap := s.timedAttack()
	s.attacker.wait = int32(gap)
}

// tickAttacker lets a millisecond pass. It does not count ticks, so attacks keep the same times at any tick rate.
func (s *step) tickAttacker() {
	s.attacker.wait--
	if s.attacker.wait > 0 {
		return
	}
	rows, _ := s.timedAttack()
	s.attackPlayer(rows)
	s.attacker.made++
	s.scheduleAttack()
}

// Exchange is what a player's own attacks do to the garbage that waits for them, for a search to look ahead by.
// Its zero value is the usual: they cancel it, and none come back.
type Exchange struct {
	noCancel          bool
	share, maxWaiting int
}

// Exchange returns the game's exchange.
func (g *Game) Exchange() Exchange {
	r := &g.rules.garbage
	e := Exchange{noCancel: !r.cancels, maxWaiting: r.maxWaiting}
	if g.source() == fromAttacks {
		e.share = r.share
	}
	return e
}

// Of returns how many of the waiting rows an attack cancels, and how many whole rows come back to wait.
func (e Exchange) Of(attack, waiting int) (cancelled, returned int) {
	if !e.noCancel {
		cancelled = min(attack, waiting)
	}
	returned = (attack - cancelled) * e.share / 100
	if e.maxWaiting > 0 {
		returned = min(returned, max(e.maxWaiting-waiting+cancelled, 0))
	}
	return cancelled, returned
}

// backfire sends the player a share of what their clear sent.
func (s *step) backfire(c Clear) {
	if s.source() != fromAttacks {
		return
	}
	for _, rows := range c.Attacks() {
		hundredths := rows*s.rules.garbage.share + int(s.attacker.carried)
		s.attacker.carried = int32(hundredths % 100)
		s.attackPlayer(hundredths / 100)
	}
}

func (s *step) attackPlayer(rows int) {
	if rows > 0 && s.phase != over {
		s.Receive(rows)
		s.emit(Event{Type: Attacked, Rows: min(rows, maxRows)})
	}
}
