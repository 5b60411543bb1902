package core

// Game is one player's game. Assigning it makes an independent copy, and two
// games in the same state compare equal.
type Game struct {
	rules     *Rules
	handling  Handling
	noGravity bool
	noTopOut  bool

	board board
	queue queue
	held  Piece // Kind is Empty until the first hold

	phase phase
	delay int // ticks left of the clearing or entering phase
	play  falling
	last  lastLock

	ticks    int64
	subTick  int // time since the last tick, in units of 1/tickCost
	controls controls
	tally    tally
	garbage  garbage
}

type phase uint8

const (
	playing  phase = iota // a piece is in play
	clearing              // cleared lines are on show
	entering              // the next piece is on its way
	over
)

// lastLock is what the time between two pieces needs to know of the one before.
type lastLock struct {
	clear Clear
	row   int // of the piece's lowest cell
}

// step is a game in the middle of one call, with the events it has caused so far.
// Keeping them out of Game is what lets a game be copied and compared.
type step struct {
	*Game
	events []Event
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
		board:     setup.board(),
		queue:     newQueue(&setup),
		tally:     newTally(r, setup.Level),
		garbage:   garbage{chance: newStream(setup.Seed, garbageStream), toDig: setup.Dig, lastHole: -1},
	}
	if err := g.SetHandling(setup.Handling); err != nil {
		return Game{}, err
	}
	s := step{Game: &g}
	s.scatterRubble(setup.Rubble)
	s.refillDig()
	s.enter(g.queue.pop(r))
	g.play.hang = r.delays.firstPiece
	return g, nil
}

// Advance lets ms milliseconds pass and appends what happened to events. One
// large advance equals any split of it.
func (g *Game) Advance(ms int, events []Event) []Event {
	s := step{g, events}
	// The remainder is carried exactly, so tick boundaries never drift.
	for ; ms > 0 && g.phase != over; ms-- {
		g.subTick += g.rules.tickRate
		if g.subTick >= tickCost {
			g.subTick -= tickCost
			s.tick()
		}
	}
	return s.events
}

// tick is the fixed timestep.
func (s *step) tick() {
	s.ticks++
	if s.controls.guard > 0 {
		s.controls.guard--
	}
	if s.phase != playing {
		s.chargeInDelay()
		s.delay--
		s.endDelays()
		return
	}
	if s.play.grounded {
		s.play.rested++
	}
	s.autoRepeat()
	if blocked := s.applyGravity(); s.lockIsDue(blocked) {
		if !s.softDropLocks() {
			s.controls.guard = s.rules.ticksIn(s.handling.DropGuard)
		}
		s.lock()
	}
}

// endDelays moves on from each delay that has run out, which with no delays at
// all takes a lock straight to the next piece.
func (s *step) endDelays() {
	if s.phase == clearing && s.delay <= 0 {
		s.phase, s.delay = entering, s.rules.delays.entry.at(s.last.row, 0)
		s.emit(Event{Type: Collapsed})
	}
	if s.phase == entering && s.delay <= 0 {
		s.nextPiece()
	}
}

// topOut ends the game, unless the setup forbids that.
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
