package core

import "cmp"

// Game is one player's game. Assigning it makes an independent copy, and two
// games in the same state compare equal.
type Game struct {
	rules     *Rules
	handling  Handling
	noGravity bool
	noTopOut  bool
	versus    bool
	forGoal   bool
	handicap  handicap

	board board
	queue queue
	held  Piece // Kind is Empty until the first hold

	phase  phase
	delay  int // ticks left of the line-clear or entry delay
	active activePiece
	last   lastLock

	ticks    int64
	subTick  int // time since the last tick, where a whole tick is unitsPerTick
	controls controls
	stats    stats
	garbage  garbage
	attacker attacker
}

type phase uint8

const (
	playing    phase = iota // a piece is in play
	clearDelay              // the line-clear delay is running
	entryDelay              // the entry delay (ARE) is running
	over
)

// lastLock is what the delays between two pieces need to know about the earlier piece.
type lastLock struct {
	clear Clear
	entry int // the length of the entry delay, in ticks
}

// step is a game during one call of a method, with the events that the call has caused.
// The events are kept out of Game so that a game can be copied and compared.
type step struct {
	*Game
	events []Event
	// dropsWait delays instant gravity until all the moves of a tick are made.
	dropsWait bool
	// enacting is set while the game follows a Fact. A piece with no room to spawn then ends nothing.
	enacting bool
}

func (s *step) emit(e Event) { s.events = append(s.events, e) }

// New starts a game, with its first piece in play.
func New(setup Setup) (Game, error) {
	if err := setup.check(); err != nil {
		return Game{}, err
	}
	r := setup.Rules
	g := Game{
		rules:     r,
		noGravity: setup.NoGravity,
		noTopOut:  setup.NoTopOut,
		versus:    setup.Versus,
		forGoal:   setup.ForGoal,
		handicap:  handicap{extra: int16(cmp.Or(setup.AttackPercent, 100) - 100)},
		board:     setup.board(),
		queue:     newQueue(&setup),
		stats:     newStats(&setup),
		garbage:   garbage{random: newRNG(setup.Seed, garbageStream), toDig: setup.Dig, lastHole: -1},
	}
	if err := g.SetHandling(setup.Handling); err != nil {
		return Game{}, err
	}
	s := step{Game: &g}
	s.addStartingGarbage(setup.Rubble)
	s.refillDig()
	s.scheduleAttack()
	// The held piece has a generator of its own, so that it does not change where the others spawn.
	holdRandom := newRNG(^setup.Seed, spawnStream)
	g.held = r.spawnLocation(setup.Hold, &holdRandom)
	if first := g.queue.pop(r); first.Kind == Empty {
		s.spawnLast()
	} else {
		s.spawn(first)
	}
	g.active.gravityDelay = r.delays.firstPiece
	return g, nil
}

// Advance lets ms milliseconds pass and appends what happened to events. Splitting
// the time over several calls gives the same result.
func (g *Game) Advance(ms int, events []Event) []Event {
	s := step{Game: g, events: events}
	// The remainder is carried exactly, so tick boundaries never drift.
	for ; ms > 0 && g.phase != over; ms-- {
		g.subTick += g.rules.tickRate
		if g.subTick >= unitsPerTick {
			g.subTick -= unitsPerTick
			s.tick()
		}
		if g.attacker.wait > 0 {
			s.tickAttacker()
		}
	}
	return s.events
}

// tick runs one fixed timestep.
func (s *step) tick() {
	s.ticks++
	if s.controls.dropGuard > 0 {
		s.controls.dropGuard--
	}
	if s.phase == playing {
		s.tickPiece()
	} else {
		s.tickDelay()
	}
	s.controls.pressed, s.controls.tapped = 0, 0
}

func (s *step) tickDelay() {
	if s.rules.actsOnTicks() {
		s.pollInDelay()
	} else {
		s.chargeInDelay()
	}
	s.delay--
	s.endDelays()
}

// tickPiece moves the piece in play by the buttons, then by gravity, and locks it if that is due.
func (s *step) tickPiece() {
	a, countsLanding := &s.active, s.rules.lock.countsLanding
	if s.hasVersusGravity() {
		a.speed = s.fallSpeed()
	}
	if a.grounded && !countsLanding {
		a.lockTicks++
	}
	if !s.rules.actsOnTicks() {
		s.autoRepeat()
	} else if !s.pollInPlay() {
		return
	}
	blocked := s.applyGravity()
	if a.grounded && countsLanding {
		a.lockTicks++
	}
	if s.lockIsDue(blocked) {
		if !s.softDropLocks() {
			s.controls.dropGuard = s.rules.ticksIn(s.handling.DropGuard)
		}
		s.lock()
	}
}

// endDelays leaves each delay that has run out. Under rules with no delays, it goes
// straight from a lock to the next piece.
func (s *step) endDelays() {
	if s.phase == clearDelay && s.delay <= 0 {
		s.phase, s.delay = entryDelay, s.last.entry
		s.emit(Event{Type: Collapsed})
	}
	if s.phase == entryDelay && s.delay <= 0 {
		s.nextPiece()
	}
}

// topOut ends the game, or under [Setup.NoTopOut] empties the field.
func (s *step) topOut() {
	if s.noTopOut {
		s.board.rows = [maxRows]row{}
		s.emit(Event{Type: Wiped})
		return
	}
	s.end()
}

func (s *step) end() {
	s.phase = over
	s.emit(Event{Type: Ended})
}
