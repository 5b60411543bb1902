package progress

import (
	"context"
	"math/bits"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/game/finesse"
	"minofall/internal/game/play"
	"minofall/internal/teach/reason"
	"minofall/internal/teach/review"
)

const (
	// mostPieces bounds the work. The rest of a longer game would add little.
	mostPieces = 3000
	// longestWait is the most milliseconds that one piece counts for. The player was away for the rest.
	longestWait = 8000
	// roofLife is how many pieces may pass between covering a cell and the spin or tuck that it was a roof for.
	roofLife = 14
	// standardWidth is that of the fields for which the scales are made.
	standardWidth = 10
)

// Tally is so many of something in so many chances. scaleOf says what each skill counts.
type Tally struct {
	Count int `json:"count"`
	Of    int `json:"of"`
}

func (t Tally) plus(other Tally) Tally { return Tally{t.Count + other.Count, t.Of + other.Of} }

// Ratio returns Count for each one of Of.
func (t Tally) Ratio() float64 { return float64(t.Count) / float64(max(t.Of, 1)) }

// Game is what one seat of one game shows of its player.
type Game struct {
	Started time.Time
	Pieces  int
	Tallies map[Skill]Tally
	// Keyed has the placements at which a key was wasted, or none was, in order.
	Keyed []Keyed
}

// Keyed is one placement, as the finesse drill would deal it.
type Keyed struct {
	Target finesse.Target
	Clean  bool
}

// Measure plays one seat of a replay through, and counts what it shows of each skill. A custom game or one with
// a twist shows nothing, not even its pieces, because it asks for play that the scales were not made for.
func Measure(ctx context.Context, viewer *play.Viewer, seat int) (Game, error) {
	enough, stop := context.WithCancel(ctx)
	defer stop()
	played, err := review.GameOf(enough, viewer, seat)
	if err != nil {
		return Game{}, err
	}
	header := viewer.Header()
	m := measurer{Game: Game{Started: header.Started, Tallies: map[Skill]Tally{}}}
	traits := header.Rules.Traits()
	if header.Mode.Spec().Custom || traits.HidesStack || traits.Big || (traits.SoloGarbage && len(header.Players) == 1) {
		return m.Game, nil
	}
	played.EachMove(enough, func(move review.Move) {
		if m.Pieces == mostPieces {
			stop()
		} else if move.Standing == review.Stands {
			m.add(&move)
		}
	})
	if m.attackless || header.Players[seat].Attack != 0 { // a handicap scales the attack
		delete(m.Tallies, Attack)
	}
	return m.Game, ctx.Err()
}

// measurer fills in a Game, a move at a time.
type measurer struct {
	Game
	// roofs has the numbers of the pieces that covered a cell, and that no spin or tuck has explained.
	roofs []int
	// targets are the finesse drill's under the game's rules.
	targets []finesse.Target
	// attackless says that the rules have been seen to give no garbage for a clear that usually earns some.
	attackless bool
}

func (m *measurer) count(skill Skill, count, of int) {
	m.Tallies[skill] = m.Tallies[skill].plus(Tally{count, of})
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// add counts a move only for the skills that its mode and rules ask for. Nobody is slow in Zen, or spins in Sprint.
func (m *measurer) add(move *review.Move) {
	m.Pieces++
	game, goal := &move.Decision.Game, move.Decision.Goal
	traits := game.Rules().Traits()
	if traits.Width != standardWidth {
		return
	}
	if goal != review.ForPractice && traits.HardDrop && !move.First {
		m.count(Speed, min(move.Millis, longestWait), 1)
	}
	if traits.HardDrop && !traits.OwnRepeat && move.Keys > 0 {
		m.addKeys(move)
	}
	digs := goal == review.ForDigging || goal == review.ForSurvival
	if garbage := game.GarbageLeft(); garbage > 0 && (digs || 2*game.StackHeight() > traits.Height) {
		m.count(Digging, bits.OnesCount64(move.Clear.Rows&(1<<garbage-1)), 1)
	}
	if !digs {
		m.addStacking(move)
	}
	if (goal == review.ForAttack || goal == review.ForScore) && traits.Spins {
		m.addOffence(move)
	}
}

func (m *measurer) addKeys(move *review.Move) {
	m.count(Finesse, oneIf(move.Fault), 1)
	rules := move.Decision.Game.Rules()
	if m.targets == nil {
		m.targets = finesse.Targets(rules)
	}
	if target, ok := finesse.TargetOf(rules, m.targets, move.Played.Piece); ok {
		m.Keyed = append(m.Keyed, Keyed{target, !move.Fault})
	}
}

// addStacking counts a move that covers a cell as a hole, and takes that back if a spin, a tuck or
// a perfect clear soon uses the cell.
func (m *measurer) addStacking(move *review.Move) {
	covers, tucks := coversOrTucks(&move.Decision.Game, move.Played.Piece)
	m.roofs = slices.DeleteFunc(m.roofs, func(piece int) bool { return m.Pieces-piece > roofLife })
	explained := oneIf(tucks)
	switch {
	case move.Clear.Perfect:
		explained = len(m.roofs)
	case move.Clear.Spin != core.NoSpin && move.Clear.Lines > 0:
		explained = move.Clear.Lines // a slot for more lines takes more roofs
	}
	explained = min(explained, len(m.roofs))
	m.roofs = m.roofs[:len(m.roofs)-explained]
	hole := covers && move.Clear.Lines == 0 && move.Opener == nil
	if hole {
		m.roofs = append(m.roofs, m.Pieces)
	}
	m.count(Stacking, oneIf(hole)-explained, 1)
}

// coversOrTucks reports whether a piece has an empty cell just under it, leaving out the holes of garbage,
// and whether it has a filled cell just over it.
func coversOrTucks(game *core.Game, piece core.Piece) (covers, tucks bool) {
	cells := game.Rules().Cells(piece)
	for _, c := range cells {
		below := core.Point{X: c.X, Y: c.Y - 1}
		if below.Y >= game.GarbageLeft() && !slices.Contains(cells[:], below) {
			covers = covers || game.Cell(below.X, below.Y) == core.Empty
		}
		tucks = tucks || (c.Y+1 < game.StackHeight() && game.Cell(c.X, c.Y+1) != core.Empty)
	}
	return covers, tucks
}

func (m *measurer) addOffence(move *review.Move) {
	const quad = 4
	m.count(Attack, move.Clear.Attack, 1)
	m.attackless = m.attackless || ((move.Clear.Lines == quad || move.Clear.Perfect) && move.Clear.Attack == 0)
	if move.Played.Piece.Kind == core.T {
		m.count(Spins, oneIf(move.Clear.Spin == core.FullSpin && move.Clear.Lines > 0), 1)
	}
	switch {
	case move.Clear.Perfect:
		m.count(PerfectClears, 1, 1)
	case nearlyPerfect(&move.Decision.Game):
		missed := review.Judge(move.Decision, move.Played).Reason.Cause == reason.MissedPerfectClear
		m.count(PerfectClears, 0, oneIf(missed))
	}
}

// nearlyPerfect reports whether a few pieces would fill the stack's rows exactly. Only then is a search worth its time.
func nearlyPerfect(game *core.Game) bool {
	const mostRows, cellsInPiece, fewPieces = 4, 4, 3
	height := game.StackHeight()
	if height == 0 || height > mostRows {
		return false
	}
	empty := height * standardWidth
	for y := range height {
		empty -= bits.OnesCount32(game.Row(y))
	}
	return empty%cellsInPiece == 0 && empty <= fewPieces*cellsInPiece
}
