package core

import (
	"cmp"
	"errors"
	"fmt"
)

// Setup is everything that a game starts from.
type Setup struct {
	Rules    *Rules
	Handling Handling
	// Seed decides the pieces and the garbage.
	Seed uint64
	// Level is the starting level. Zero means the rule set's first.
	Level int
	// Queue holds the letters of the first pieces; the randomizer goes on after them.
	Queue string
	// Bag holds the letters of what is left of the bag after Queue. They are dealt next, in a random
	// order. Without any, a new bag follows. Only rules that deal from a bag use it.
	Bag string
	// QueueEnds deals nothing after Queue. The held piece is played last, and that completes the game.
	QueueEnds bool
	// Hold is the piece that starts in the hold, if it is not Empty.
	Hold Kind
	// Board holds rows from top to bottom, resting on the floor. A dot is an
	// empty cell and anything else is garbage.
	Board []string
	// Coloured gives each cell of Board that is a piece's letter that piece's kind.
	Coloured bool
	// Rubble is the number of rows of ragged starting garbage, up to three fifths of
	// the visible rows.
	Rubble int
	// AttackPercent scales every attack, before it cancels anything. Fractions of a row are carried
	// to the next attack. Zero means 100.
	AttackPercent int
	// Dig is a number of rows of garbage with one hole each. They fill half the
	// well at most, and the rest rise as those are cleared.
	Dig int
	// NoGravity leaves a piece in the air until the player drops it.
	NoGravity bool
	// NoTopOut empties the field at a top-out, instead of ending the game.
	NoTopOut bool
	// Race marks a game that is played against the clock, such as a sprint. Some rules keep its level fixed.
	Race bool
	// Versus marks a game against others, which turns on the rules' versus keys.
	Versus bool
	// ForGoal marks a game that is played for the rules' goal. See [Game.Goal].
	ForGoal bool
}

// Handling is a player's own timing, in milliseconds. A rule set with timing of
// its own (see [Traits]) overrides the parts that it defines.
type Handling struct {
	// DAS is how long a direction is held before it repeats.
	DAS int `json:"das"`
	// ARR is the time between repeats. Zero goes straight to the wall.
	ARR int `json:"arr"`
	// SDF multiplies gravity during a soft drop. Zero is instant.
	SDF int `json:"sdf"`
	// DASPause is how long a held direction does not repeat after a new piece spawns.
	DASPause int `json:"das_pause"`
	// DropGuard is how long a hard drop is ignored after a piece has locked by itself.
	DropGuard int `json:"drop_guard"`
	// TurnOnEntry (IRS) and HoldOnEntry (IHS) apply a held button to each piece as it spawns.
	TurnOnEntry bool `json:"turn_on_entry"`
	HoldOnEntry bool `json:"hold_on_entry"`
	// SoftDropAnew makes a soft drop end with its piece, until the button is pressed again.
	SoftDropAnew bool `json:"soft_drop_anew,omitempty"`
}

// DefaultHandling returns the timing that a new player gets.
func DefaultHandling() Handling { return Handling{DAS: 167, ARR: 33, SDF: 20, DropGuard: 50} }

const (
	maxHandling      = 10_000
	maxDig           = 10_000
	maxAttackPercent = 400
)

func (s *Setup) check() error {
	if s.Rules == nil || s.Rules.system == nil {
		return errors.New("the setup has no rules")
	}
	r := s.Rules
	return cmp.Or(
		checkRange("level", cmp.Or(s.Level, r.levels.first), r.levels.first, r.highestStart()),
		checkRange("starting garbage", s.Rubble, 0, r.maxStartingGarbage()),
		checkRange("the percent of attack", s.AttackPercent, 0, maxAttackPercent),
		checkRange("rows to dig", s.Dig, 0, maxDig),
		s.checkQueue(),
		s.checkBoard(),
	)
}

// SetHandling changes the player's timing in the middle of a game.
func (g *Game) SetHandling(h Handling) error {
	err := cmp.Or(
		checkRange("das", h.DAS, 0, maxHandling),
		checkRange("arr", h.ARR, 0, maxHandling),
		checkRange("sdf", h.SDF, 0, maxHandling),
		checkRange("das_pause", h.DASPause, 0, maxHandling),
		checkRange("drop_guard", h.DropGuard, 0, maxHandling),
	)
	if err != nil {
		return err
	}
	g.handling = h
	c, r := &g.controls, g.rules
	c.das, c.arr = r.ticksIn(h.DAS), r.ticksIn(h.ARR)
	if r.shift.ownTiming {
		c.das, c.arr = r.shift.das, r.shift.arr
	}
	return nil
}

func checkRange(name string, n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("%s must be from %d to %d, not %d", name, low, high, n)
	}
	return nil
}

func (s *Setup) checkQueue() error {
	switch {
	case s.Hold > L:
		return errors.New("only a piece can be in the hold")
	case s.Hold != Empty && !s.Rules.pieces.hold:
		return errors.New("a piece is in the hold, but these rules have no hold")
	case s.QueueEnds && s.Queue == "" && s.Hold == Empty:
		return errors.New("there is no piece to play")
	}
	for _, letter := range s.Queue {
		if _, err := ParseKind(letter); err != nil {
			return fmt.Errorf("queue: %w", err)
		}
	}
	var inBag [L + 1]bool
	for _, letter := range s.Bag {
		kind, err := ParseKind(letter)
		if err != nil {
			return fmt.Errorf("bag: %w", err)
		}
		if inBag[kind] {
			return fmt.Errorf("bag: %v is in it twice", kind)
		}
		inBag[kind] = true
	}
	return nil
}

func (s *Setup) checkBoard() error {
	if rows := s.Rules.rows(); len(s.Board) > rows {
		return fmt.Errorf("the board has %d rows, but the field holds %d", len(s.Board), rows)
	}
	for i, line := range s.Board {
		if n, width := len([]rune(line)), s.Rules.field.width; n != width {
			return fmt.Errorf("board row %d has %d cells, but the field is %d wide", i+1, n, width)
		}
	}
	return nil
}

func (s *Setup) board() board {
	b := board{width: s.Rules.field.width, rowCount: s.Rules.rows()}
	for i, line := range s.Board {
		for x, mark := range []rune(line) {
			cell := Point{x, len(s.Board) - 1 - i}
			if kind, err := ParseKind(mark); s.Coloured && err == nil {
				b.fill(cell, kind)
			} else if mark != '.' {
				b.fill(cell, Garbage)
			}
		}
	}
	b.linkAlike()
	return b
}
