package tetrio

import (
	"math"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// simulation plays one stream as TETR.IO did.
//
// Its sums must round as JavaScript's do. A product is therefore wrapped in float64() before
// it is added to anything, which stops the compiler from fusing the two operations.
type simulation struct {
	*options
	shapes *core.Rules // only for its pieces' cells and kicks

	frame    int     // the frames that have been counted
	subframe float64 // the position within the frame
	now      float64 // in frames; only for the records' times
	over     bool

	field    field
	bag      bag
	piece    piece
	held     core.Kind
	holdUsed bool
	keys     keys

	gravityNow, multiplierNow float64
	level, levelLines         int

	combo, backToBack int
	lastCleared       bool
	garbage           garbage
	totals            totals

	// records is what happened, timed from the start of the stream.
	records []replay.Record
}

// totals is the counts that a file states too.
type totals struct{ pieces, lines, attack, sent, garbageCleared int }

// simulate plays a stream to its last event, or until its game is over.
func simulate(shapes *core.Rules, from *stream, date time.Time, left *allowance) (*simulation, error) {
	if from.err != nil {
		return nil, from.err
	}
	o, err := readOptions(from.options)
	if err != nil {
		return nil, err
	}
	events, last := from.events, 0
	if len(events) > 0 {
		last = events[len(events)-1].frame
	}
	if last > left.frames {
		return nil, errTooLong
	}
	left.frames -= last

	s := newSimulation(shapes, o, date)
	for s.frame <= last && !s.over {
		for len(events) > 0 && events[0].frame <= s.frame && !s.over && len(s.records) <= left.records {
			s.take(&events[0])
			events = events[1:]
		}
		if len(s.records) > left.records {
			left.records = 0
			return nil, errTooManyMoves
		}
		s.endFrame()
	}
	left.records -= len(s.records)
	return s, nil
}

func newSimulation(shapes *core.Rules, o *options, date time.Time) *simulation {
	s := &simulation{
		options: o, shapes: shapes, field: newField(o.width, o.height),
		bag:        bag{random: newRandom(o.seed), noSZO: o.noSZO},
		garbage:    garbage{random: newRandom(o.seed), hole: noHole},
		gravityNow: o.gravity.value, multiplierNow: o.multiplier.value, combo: -1, backToBack: -1,
	}
	// TETR.IO changed two rules without changing its version, so only the date tells.
	before := func(change time.Time) bool { return !date.IsZero() && date.Before(change) }
	s.garbage.oldDraws = before(time.Date(2025, time.May, 6, 19, 0, 0, 0, time.UTC))
	if before(time.Date(2025, time.February, 16, 0, 0, 0, 0, time.UTC)) {
		o.opener = max(o.opener-1, 0)
	}
	if o.levels.on {
		s.level = o.levels.first
		s.gravityNow = o.levels.gravity(s.level)
	}
	s.spawn(s.bag.deal(), false)
	return s
}

func (s *simulation) take(e *event) {
	switch e.kind {
	case announced:
		s.announce(e.attack)
	case confirmed:
		s.confirm(e.attack)
	case keyDown, keyUp:
		if e.subframe > s.subframe {
			s.now = float64(s.frame) + e.subframe
			s.slice(e.subframe - s.subframe)
			s.subframe = e.subframe
		}
		b, plays := e.button()
		switch {
		case !plays || s.over:
		case e.kind == keyDown:
			s.press(b, e.hoisted)
		default:
			s.release(b)
		}
	}
}

func (s *simulation) endFrame() {
	if s.over {
		return
	}
	s.frame++
	s.now = float64(s.frame)
	s.slice(1 - s.subframe)
	s.subframe = 0
	if s.now > s.gravity.after {
		s.gravityNow += s.gravity.gain / framesPerSecond
	}
	if s.now > s.multiplier.after {
		s.multiplierNow += s.multiplier.gain / framesPerSecond
	}
}

// slice lets a part of a frame pass.
func (s *simulation) slice(t float64) {
	s.repeatShift(t)
	s.keys.guard = max(s.keys.guard-1, 0)
	s.fall(t)
}

// lock adds the piece to the stack, and spawns the next.
func (s *simulation) lock(byItself bool) {
	fact := core.Fact{Type: core.Locked, Piece: s.piece.place(), Spin: s.piece.spin}
	s.field.write(s.shapes.Cells(fact.Piece), fact.Piece.Kind)
	lines, withGarbage := s.field.clearLines()
	if lines > 0 {
		s.scoreClear(&fact, lines, withGarbage > 0)
	} else {
		s.combo = -1
		fact.Holes = s.raiseGarbage(byItself)
	}
	s.totals.pieces++
	s.totals.lines += lines
	s.totals.garbageCleared += withGarbage
	s.countLevel(lines)
	fact.Level = s.level
	s.record(seat.Command{Verb: seat.Enact, Fact: fact})

	s.lastCleared, s.holdUsed = lines > 0, false
	s.over = s.goalLines > 0 && s.totals.lines >= s.goalLines
	if !s.over {
		s.spawn(s.bag.deal(), false)
	}
}

func (s *simulation) countLevel(lines int) {
	if !s.levels.on {
		return
	}
	s.levelLines += lines
	for s.levelLines >= s.levels.lines(s.level) {
		s.levelLines -= s.levels.lines(s.level)
		s.level++
		s.gravityNow = s.levels.gravity(s.level)
	}
}

// lines returns how many lines a level takes.
func (l *levels) lines(level int) int {
	if l.static {
		return max(l.staticLines, 1)
	}
	return max(int(math.Ceil(float64(level)*l.speed*5)), 1)
}

// gravity returns a level's rows a frame.
func (l *levels) gravity(level int) float64 {
	passed := float64(level - 1)
	base := max(l.base-float64(passed*l.steepening), 1e-9)
	return 1 / (framesPerSecond * math.Pow(base, passed))
}

func millis(frames float64) int { return int(math.Round(frames * 1000 / framesPerSecond)) }

func (s *simulation) record(c seat.Command) {
	s.records = append(s.records, replay.Record{At: millis(s.now), Command: c})
}

// recordPiece notes what has just happened to the piece in play.
func (s *simulation) recordPiece(what core.EventType) {
	s.record(seat.Command{Verb: seat.Enact, Fact: core.Fact{Type: what, Piece: s.piece.place()}})
}

// field is the locked cells, with the bottom row first.
type field [][]core.Kind

// hiddenRows is how many rows there are above those in view.
const hiddenRows = 20

func newField(width, height int) field {
	f := make(field, height+hiddenRows)
	for y := range f {
		f[y] = make([]core.Kind, width)
	}
	return f
}

// blocked reports whether a cell is filled or outside the field.
func (f field) blocked(x, y int) bool {
	return y < 0 || y >= len(f) || x < 0 || x >= len(f[y]) || f[y][x] != core.Empty
}

func (f field) write(cells [4]core.Point, kind core.Kind) {
	for _, c := range cells {
		f[c.Y][c.X] = kind
	}
}

// clearLines removes the full rows, and counts them and those of them that held garbage.
func (f field) clearLines() (lines, withGarbage int) {
	for y, row := range slices.Backward(f) {
		if slices.Contains(row, core.Empty) {
			continue
		}
		lines++
		if slices.Contains(row, core.Garbage) {
			withGarbage++
		}
		copy(f[y:], f[y+1:])
		f[len(f)-1] = make([]core.Kind, len(row))
	}
	return lines, withGarbage
}

func (f field) isEmpty() bool {
	return !slices.ContainsFunc(f, func(row []core.Kind) bool { return slices.Max(row) != core.Empty })
}

// raise pushes a row of garbage in at the floor.
func (f field) raise(hole int) {
	copy(f[1:], f)
	f[0] = slices.Repeat([]core.Kind{core.Garbage}, len(f[0]))
	f[0][hole] = core.Empty
}
