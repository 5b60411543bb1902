package lesson

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

// beamWidth is how many lines of play [Search.Likeliest] follows at a time.
const beamWidth = 12

// A casual player picks each placement with a chance in proportion to e to the power of minus its cost. These are
// the costs: of a covered cell, of each cell over the highest one, of each row between neighbouring columns, of
// each row up that the piece lands, of a tuck, of the hold, and of plainly giving up the goal. A step towards the
// goal has a gain. So has a T-slot, if a spin would help, less a cost for each cell that its rows lack.
const (
	holeCost, coverCost, bumpCost, heightCost = 1.5, 0.3, 0.4, 0.4
	tuckCost, holdCost, hopelessCost          = 1, 0.7, 1.5
	stepGain, slotGain, lackCost              = 2, 7, 0.6
)

// line is a line of play, and the position that it leads to.
type line struct {
	node
	streaks core.Streaks
	attack  int
	// moves holds the placements, of which there are length.
	moves  [MaxPuzzlePieces]lockAt
	length int
	// own is the chance that a player follows this line. chance adds those of the lines merged with it or dropped.
	chance, own float64
	// known says that it has followed the known solution.
	known bool
}

type lockAt struct {
	kind core.Kind
	at   movegen.Placement
}

// option is one way to go on from a line.
type option struct {
	from   *line
	choice int
	at     movegen.Placement
	// verdict is Playing, Solved or any failure.
	verdict Verdict
	known   bool
	// share is the chance that it is picked.
	share float64
}

// own is the chance of the one line that ends with the option.
func (o option) own() float64 { return o.from.own * o.share }

// Likeliest follows the lines that a casual player is likeliest to play, who stacks low and flat and does not look
// ahead. It returns the likeliest that reaches the goal after the pieces placed, and an estimate of that player's
// chance of reaching it at all. It may miss a solution, but never the known one, which may be nil.
//
// Beside a puzzle's goals, it knows Mend, Cancel, and NoHoles with Height.
func (s *Search) Likeliest(
	game *core.Game, goal *Goal, placed []Placed, known []movegen.Move,
) ([]movegen.Move, float64) {
	s.goal = goal
	status := game.Status()
	start := line{node: nodeAfter(game, goal, placed), chance: 1, own: 1, known: true}
	start.attack = goal.tally(placed).cancelled
	start.streaks = core.Streaks{Clears: status.Clears, DifficultClears: status.DifficultClears}

	var best line
	const mostOptions = 80 // of one line, as a rule
	options := make([]option, 0, beamWidth*mostOptions)
	chance := 0.0
	for beam := []line{start}; len(beam) > 0; beam = s.narrow(options) {
		options = options[:0]
		for i := range beam {
			options = s.appendOptions(options, &beam[i], known)
		}
		for _, o := range options {
			if o.verdict != Solved {
				continue
			}
			chance += o.from.chance * o.share
			if o.own() > best.own {
				best = s.take(o)
			}
		}
	}
	var moves []movegen.Move
	for _, move := range best.moves[:best.length] {
		moves = append(moves, s.gen.MoveOf(move.kind, move.at))
	}
	return moves, chance
}

// appendOptions appends every placement of a line's two available pieces.
func (s *Search) appendOptions(options []option, from *line, known []movegen.Move) []option {
	first, sum := len(options), 0.0
	for choice, kind := range from.pieces[:min(from.left, 2)] {
		if (choice == 1 && kind == from.pieces[0]) || !s.gen.SpawnPiece(from.stack[:], s.rules.Entry(kind)) {
			continue
		}
		s.placements[0][0] = s.gen.Placements(s.placements[0][0][:0])
		for _, at := range s.placements[0][0] {
			o, after := option{from: from, choice: choice, at: at}, *from
			o.verdict = s.lock(&after, choice, at)
			o.share = math.Exp(-s.cost(o, &after))
			if from.known && from.length < len(known) {
				want := known[from.length]
				o.known = at.Spin == want.Spin && Compare(s.rules, s.gen.MoveOf(kind, at).Piece, want.Piece) == Playing
			}
			options, sum = append(options, o), sum+o.share
		}
	}
	for i := range options[first:] {
		options[first+i].share /= sum
	}
	return options
}

// lock adds a placement to a line, and says how it then stands.
func (s *Search) lock(l *line, choice int, at movegen.Placement) Verdict {
	kind, before := l.pieces[choice], l.stack
	shape, x, y := &s.gen.Shapes(kind)[at.Rotation], int(at.X), int(at.Y)
	l.node = l.without(choice)
	lines := movegen.Stack(l.stack[:]).Lock(before[:], shape, x, y)
	l.moves[l.length] = lockAt{kind, at}
	l.length++

	goal, left := s.goal, int(l.left)
	reached, hopeful := false, left > 0
	switch {
	case goal.NoHoles:
		fits := l.holes() == 0 && (goal.Height == 0 || movegen.Stack(l.stack[:]).Height() <= goal.Height)
		reached, hopeful = fits && left == 0, fits
	case goal.Mend:
		reached = l.holes() == 0
	case goal.Cancel > 0:
		result := core.Clear{Lines: lines, Spin: at.Spin, Perfect: l.stack == [PuzzleWidth]uint64{}}
		result, l.streaks = s.rules.Judge(result, l.streaks)
		l.attack += result.Attack
		reached = l.attack >= goal.Cancel
	default:
		var full uint64
		if lines > 0 {
			full = movegen.Stack(before[:]).FullRows(shape, x, y)
		}
		reached = l.note(goal, full, at.Spin)
		hopeful = hopeful && !reached && l.hopeful(goal, left)
	}
	switch {
	case reached:
		return Solved
	case hopeful:
		return Playing
	default:
		return TooFewLines
	}
}

// cost says how little an option appeals to the casual player.
func (s *Search) cost(o option, after *line) float64 {
	cost := holeCost*float64(after.holes()) + heightCost*float64(o.at.Y) + holdCost*float64(o.choice)
	for x := range PuzzleWidth - 1 {
		step := bits.Len64(after.stack[x]) - bits.Len64(after.stack[x+1])
		cost += bumpCost * float64(min(max(step, -step), 3))
	}
	if s.goal.Dig || s.goal.Mend {
		cost += coverCost * float64(after.cover())
	}
	if s.isCovered(o.from.stack[:], o.from.pieces[o.choice], o.at) {
		cost += tuckCost
	}
	if o.verdict.Failed() {
		return cost + hopelessCost
	}
	cost -= stepGain * float64(after.attack-o.from.attack)
	stepped := o.verdict == Solved || after.progress > o.from.progress
	switch spins := s.goal.Spin+s.goal.Cancel > 0; {
	case stepped && spins:
		return cost - stepGain - slotGain
	case stepped:
		return cost - stepGain
	case spins:
		return cost - after.slotWorth()
	default:
		return cost
	}
}

// slotWorth is the gain for a T-slot, which is less for each cell that its rows still lack.
func (p *node) slotWorth() float64 {
	rows := bot.TSlotRows(p.stack[:])
	if rows == 0 {
		return 0
	}
	lacking := movegen.Stack(p.stack[:]).Lacking(rows) - 4 // the T's own cells
	return max(slotGain-lackCost*float64(lacking), 0)
}

// take returns the line that an option leads to.
func (s *Search) take(o option) line {
	l := *o.from
	s.lock(&l, o.choice, o.at)
	l.chance, l.own, l.known = l.chance*o.share, o.own(), o.known
	return l
}

// narrow returns the likeliest lines that are still in play. They share the chance of those that are dropped.
func (s *Search) narrow(options []option) (beam []line) {
	all, kept, likeliest := 0.0, 0.0, 0.0
	for _, o := range options {
		if o.verdict == Playing {
			all, likeliest = all+o.from.chance*o.share, max(likeliest, o.own())
		}
	}
	// Most are far too unlikely to be worth sorting.
	const slightest = 0.002
	options = slices.DeleteFunc(options, func(o option) bool {
		return o.verdict != Playing || (o.own() < slightest*likeliest && !o.known)
	})
	slices.SortFunc(options, func(a, b option) int { return cmp.Compare(b.own(), a.own()) })
	for _, o := range options {
		if len(beam) >= beamWidth && !o.known {
			continue
		}
		next := s.take(o)
		kept += next.chance
		same := slices.IndexFunc(beam, func(l line) bool {
			return l.node == next.node && l.attack == next.attack && l.streaks == next.streaks
		})
		if same < 0 {
			beam = append(beam, next)
			continue
		}
		beam[same].chance += next.chance
		beam[same].known = beam[same].known || next.known
	}
	for i := range beam {
		beam[i].chance *= all / kept
	}
	return beam
}

// holes counts the empty cells that have a filled one somewhere above them.
func (p *node) holes() int { return movegen.Stack(p.stack[:]).Holes() }

// cover counts the filled cells above the highest hole.
func (p *node) cover() (cells int) {
	highest := 0
	for _, column := range p.stack {
		if row := bits.Len64(movegen.HolesIn(column)); row > highest {
			highest, cells = row, bits.OnesCount64(column>>row)
		}
	}
	return cells
}
