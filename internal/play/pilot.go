package play

import (
	"context"
	"math"
	"slices"

	"minofall/core"
	"minofall/internal/bot"
	"minofall/internal/match"
)

const (
	// thoughtPoll is how often, in milliseconds, a waiting front end looks for a finished thought.
	thoughtPoll = 4
	// fallbacks is how many of a mind's moves are tried before it is asked again.
	fallbacks = 4
)

// pilot is a mind's hands: it turns each move into presses, spread over the piece's time.
type pilot struct {
	seat           int
	millisPerPiece int
	thinker        thinker
	navigator      bot.Navigator

	// The piece in hand, and the one that the latest thought was about.
	turn, asked turn
	sight       bot.Sight
	stage       stage
	// The piece should lock at deadline, and the next press comes at due.
	deadline, due int

	// moves[0] is being made, by route, which holds while the piece is at expected.
	moves    []bot.Move
	route    []bot.Step
	expected core.Piece

	// ahead is a copy of the game to try things on.
	ahead  core.Game
	events []core.Event
}

// turn tells one piece of a seat from the next.
type turn struct{ round, pieces int }

type stage uint8

const (
	undecided stage = iota
	steering
	dropping // with the soft drop held, under rules without a hard one
)

func newPilot(seat int, mind bot.Mind, pace Pace) *pilot {
	p := &pilot{seat: seat, millisPerPiece: pace.millisPerPiece(), turn: turn{round: -1}}
	p.thinker.mind, p.thinker.allowed = mind, pace.Thinking
	p.thinker.ctx, p.thinker.cancel = context.WithCancel(context.Background())
	return p
}

func (p *pilot) idle(m *match.Match, limit int) int {
	switch _, inPlay := m.Game(p.seat).Piece(); {
	case !inPlay || p.stage == dropping:
		return limit
	case p.stage == undecided:
		return thoughtPoll
	default:
		return max(p.due-m.Now(), 1)
	}
}

// act does what is due now. An error is the mind's.
func (p *pilot) act(c controls, wait bool) error {
	m := c.Match()
	if now := p.turnIn(m); now != p.turn {
		p.hold(c, false)
		p.turn, p.stage = now, undecided
		p.deadline = m.Now() - 1 + m.BreakLeft() + p.millisPerPiece
	}
	if !p.hasPiece(m) {
		return nil
	}
	if p.stage == undecided {
		if err := p.decide(m, wait); err != nil {
			return err
		}
	}
	for p.stage == steering && p.due <= m.Now() && p.hasPiece(m) {
		p.steer(c)
	}
	if p.stage == dropping && p.hasPiece(m) {
		p.hold(c, true) // again, if a pause let go of it
	}
	return nil
}

func (p *pilot) turnIn(m *match.Match) turn { return turn{m.Rounds(), m.Stats(p.seat).Pieces} }

// hasPiece reports whether the piece that the pilot has in hand is in play.
func (p *pilot) hasPiece(m *match.Match) bool {
	_, inPlay := m.Game(p.seat).Piece()
	return inPlay && !m.InBreak() && !m.Over() && p.turnIn(m) == p.turn
}

// decide asks the mind, and takes up its answer once there is one about this piece.
func (p *pilot) decide(m *match.Match, wait bool) error {
	game := m.Game(p.seat)
	if !p.thinker.busy() {
		p.sight, _ = bot.Look(game)
		if m.Setup().NoGravity {
			p.sight.MicrosPerRow = math.MaxInt64 // the game reports its level's gravity all the same
		}
		p.asked = p.turn
		p.thinker.start(p.sight)
	}
	answer, ok := p.thinker.collect(wait)
	if !ok || answer.err != nil || p.asked != p.turn {
		return answer.err
	}
	p.moves = answer.moves[:min(len(answer.moves), fallbacks)]
	if p.findRoute(game) {
		p.stage, p.due = steering, m.Now()+p.pause(m)
	}
	return nil
}

// findRoute finds the way to the best move still in reach. If there is none it reports
// false, for the mind to be asked again, unless that would only repeat the question.
func (p *pilot) findRoute(game *core.Game) bool {
	sight, _ := bot.Look(game)
	p.expected = sight.Piece
	for ; len(p.moves) > 0; p.moves = p.moves[1:] {
		if route, ok := p.navigator.Route(&sight, p.moves[0]); ok {
			p.route = route
			return true
		}
	}
	p.route = nil
	return sight.Piece == p.sight.Piece
}

// steer makes the next press and sets the time of the one after.
func (p *pilot) steer(c controls) {
	m := c.Match()
	game := m.Game(p.seat)
	piece, _ := game.Piece()
	if piece != p.expected && !p.catchUp(piece) && !p.findRoute(game) {
		p.hold(c, false)
		p.stage = undecided
		return
	}
	if p.keepsDropping(game) {
		p.hold(c, true)
		p.due = m.Now() + 1
		return
	}
	switch {
	case m.Pressed(p.seat, core.SoftDrop):
		p.hold(c, false)
	case len(p.route) > 0:
		p.tap(c, p.route[0].Button)
		p.expected, p.route = p.route[0].Piece, p.route[1:]
	case game.Rules().Traits().HardDrop:
		p.tap(c, core.HardDrop)
		p.due = m.Now() + 1
		return
	default:
		p.stage = dropping
		return
	}
	p.due = m.Now() + p.pause(m)
}

// catchUp skips the steps down that the piece has taken without a tap, and reports whether that is all that has happened.
func (p *pilot) catchUp(piece core.Piece) bool {
	i := slices.IndexFunc(p.route[:stepsDown(p.route)], func(s bot.Step) bool { return s.Piece == piece })
	if i >= 0 {
		p.expected, p.route = piece, p.route[i+1:]
	}
	return i >= 0
}

// keepsDropping reports whether the route goes down from here, and the soft drop
// can be held for another millisecond without going too far or locking the piece.
func (p *pilot) keepsDropping(game *core.Game) bool {
	rows := stepsDown(p.route)
	// A release that comes before the piece has moved counts as a tap, so a last row is simply tapped.
	if rows == 0 || (rows == 1 && !game.Pressed(core.SoftDrop)) {
		return false
	}
	p.ahead = *game
	if !game.Pressed(core.SoftDrop) {
		p.events = p.ahead.Press(core.SoftDrop, p.events[:0])
	}
	piece, ok := p.foresee(1)
	return ok && piece.Y >= p.route[rows-1].Piece.Y
}

// foresee lets time pass on the copy, and returns the piece unless it has locked.
func (p *pilot) foresee(ms int) (core.Piece, bool) {
	p.events = p.ahead.Advance(ms, p.events[:0])
	piece, inPlay := p.ahead.Piece()
	return piece, inPlay && !slices.ContainsFunc(p.events, func(e core.Event) bool { return e.Type == core.Locked })
}

// pause returns the time until the next press: an even share of what is left, or
// of as much of that as the piece can be left alone for. The rules are the judge
// of that, so no kind of gravity or lock needs code of its own here.
func (p *pilot) pause(m *match.Match) int {
	game, presses := m.Game(p.seat), steers(p.route)+1
	if stepsDown(p.route) == 1 || (stepsDown(p.route) > 1 && !p.keepsDropping(game)) {
		presses += stepsDown(p.route)
	}
	for left := p.deadline - m.Now(); left >= presses; left /= 2 {
		if p.canWait(game, left) {
			return left / presses
		}
	}
	return 0
}

func (p *pilot) canWait(game *core.Game, ms int) bool {
	p.ahead = *game
	now, _ := game.Piece()
	switch later, ok := p.foresee(ms); {
	case !ok:
		return false
	case later == now || len(p.moves) == 0:
		return true
	}
	sight, _ := bot.Look(&p.ahead)
	route, ok := p.navigator.Route(&sight, p.moves[0])
	return ok && steers(route) <= steers(p.route)
}

// stepsDown counts the steps down that a route begins with.
func stepsDown(route []bot.Step) (n int) {
	for n < len(route) && route[n].Button == core.SoftDrop {
		n++
	}
	return n
}

// steers counts a route's other steps.
func steers(route []bot.Step) (n int) {
	for _, step := range route {
		if step.Button != core.SoftDrop {
			n++
		}
	}
	return n
}

func (p *pilot) tap(c controls, b core.Button) {
	c.Apply(match.Command{Verb: match.Press, Seat: p.seat, Button: b})
	c.Apply(match.Command{Verb: match.Release, Seat: p.seat, Button: b})
}

// hold holds the soft drop down or lets it go. No other button is ever held.
func (p *pilot) hold(c controls, down bool) {
	switch pressed := c.Match().Pressed(p.seat, core.SoftDrop); {
	case down && !pressed:
		c.Apply(match.Command{Verb: match.Press, Seat: p.seat, Button: core.SoftDrop})
	case !down && pressed:
		c.Apply(match.Command{Verb: match.Release, Seat: p.seat, Button: core.SoftDrop})
	}
}
