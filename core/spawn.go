package core

import "math"

// nextPiece brings the head of the queue into play after a lock.
func (s *step) nextPiece() {
	s.stats.countSpawn(s.rules)
	s.controls.dasPause = s.rules.ticksIn(s.handling.DASPause)
	if next := s.queue.pop(s.rules); next.Kind == Empty {
		s.spawnLast()
	} else {
		s.spawnWithIHS(next)
	}
}

// spawnLast plays the held piece once the queue has ended, and after that completes the game.
func (s *step) spawnLast() {
	if s.held.Kind == Empty {
		s.stats.completed = true
		s.end()
		return
	}
	last := s.held
	s.held = Piece{}
	s.spawn(last)
}

// canSwap reports whether the rules have a hold, and using it would bring a piece into play.
func (g *Game) canSwap() bool {
	return g.rules.pieces.hold && (g.held.Kind != Empty || g.queue.next[0].Kind != Empty)
}

// spawnWithIHS spawns a piece, or sends it straight to the hold if IHS is on and Hold is held.
func (s *step) spawnWithIHS(p Piece) {
	if s.canSwap() && s.handling.HoldOnEntry && s.Pressed(Hold) {
		s.swapWithHold(p)
		return
	}
	s.spawn(p)
}

func (s *step) hold() {
	if s.canHold() {
		s.swapWithHold(s.active.asSpawned)
	}
}

func (s *step) swapWithHold(p Piece) {
	s.emit(Event{Type: Held, Piece: p})
	if s.handling.SoftDropAnew {
		s.controls.softDropping = false
	}
	p, s.held = s.held, p
	if p.Kind == Empty {
		p = s.queue.pop(s.rules)
	}
	s.spawn(p)
	s.active.fromHold = true
}

// spawn puts a piece in play, or tops out if there is no room for it.
func (s *step) spawn(p Piece) {
	r := s.rules
	s.phase = playing
	s.active = activePiece{asSpawned: p, lowestRow: math.MaxInt32, speed: s.fallSpeed()}
	p = s.liftAfterClear(s.applyIRS(p))
	if !r.fits(&s.board, p) && r.topOut.blockOut && !s.enacting {
		s.topOut()
		if s.phase == over {
			return
		}
	}
	if below := p.moved(0, -1); r.entry.row == rowAbove && r.fits(&s.board, below) {
		p = below
	}
	s.moveTo(p)
	s.emit(Event{Type: Entered, Piece: p})
	s.applyInstantDrops()
	if hangs := s.stats.pieces == 0 && r.delays.firstPiece > 0; r.gravity.onEntry && !hangs {
		s.descend(s.gravityRows(), Fell)
	}
}

// applyIRS turns a spawning piece if a turn button is held. Such a turn never kicks.
func (s *step) applyIRS(p Piece) Piece {
	if !s.rules.entry.irs && !s.handling.TurnOnEntry {
		return p
	}
	for b := TurnCW; b <= TurnHalf; b++ {
		if !s.Pressed(b) {
			continue
		}
		if turned, kick, ok := s.rules.turn(&s.board, p, b.turn()); ok && kick == 0 {
			return turned
		}
	}
	return p
}
