// Package review grades every placement of a replay, from what the player could see when making it.
// docs/dev/engine.md explains the method. It draws nothing and stores nothing.
package review

import (
	"fmt"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/play"
	"minofall/internal/teach/opener"
	"minofall/internal/teach/reason"
)

// Grade is how good a move was. A greater one is worse.
type Grade uint8

// The grades.
const (
	Best Grade = iota
	Good
	Inaccuracy
	Mistake
	Blunder
)

// Row is the unit of a loss. It is about what one row of attack is worth.
const Row = 1000

// The least loss for each grade, and the most that any move is charged.
const (
	goodLoss       = Row / 5
	inaccuracyLoss = 5 * Row / 4
	mistakeLoss    = 2 * Row
	blunderLoss    = 9 * Row / 2
	// MaxLoss is also the loss of a move that tops out when another would not.
	MaxLoss = 10 * Row
)

// LeastLoss returns the loss from which a move has the grade.
func (g Grade) LeastLoss() int {
	return [...]int{0, goodLoss, inaccuracyLoss, mistakeLoss, blunderLoss}[g]
}

func gradeOf(loss int) (grade Grade) {
	for grade < Blunder && loss >= (grade+1).LeastLoss() {
		grade++
	}
	return grade
}

// String returns "best", "good", "inaccuracy", "mistake" or "blunder".
func (g Grade) String() string {
	return [...]string{"best", "good", "inaccuracy", "mistake", "blunder"}[min(g, Blunder)]
}

// MarshalText implements [encoding.TextMarshaler].
func (g Grade) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (g *Grade) UnmarshalText(text []byte) error {
	for grade := range Blunder + 1 {
		if grade.String() == string(text) {
			*g = grade
			return nil
		}
	}
	return fmt.Errorf("%.20q is not a grade", text)
}

// IsMistake reports whether the grade is Mistake or Blunder.
func (g Grade) IsMistake() bool { return g >= Mistake }

// Decision is a moment at which a move is to be chosen, and what it is chosen for.
type Decision struct {
	// Game has the piece in play as it spawned or, if garbage rose under it, as that left it.
	// It has none if the piece had no room to move, and locked as it spawned; that move is graded Best.
	Game core.Game
	Goal Goal
	// LinesLeft and MillisLeft are the lines and the time until the game ends. Zero means no limit.
	LinesLeft, MillisLeft int
}

// State returns what the player could see.
func (d *Decision) State() bot.State {
	state, _ := bot.StateOf(&d.Game)
	return state
}

// Verdict is what the review makes of one move.
type Verdict struct {
	Grade Grade
	// Loss is how much worse the move is than Better, from 0 to MaxLoss.
	Loss int
	// Better is the best move found. It is the move played if the grade is Best.
	Better movegen.Move
	// Line begins with Better, and PlayedLine with the move played. Each goes on as well as it can
	// with the pieces in view, and takes no account of garbage that rises meanwhile.
	// Line ends before a move too fast for a person.
	// Both are nil unless the grade is Inaccuracy or worse.
	Line, PlayedLine []movegen.Move
	// Reason says why Better is better. It is zero unless the grade is Inaccuracy or worse.
	Reason reason.Reason
	// Value is the health of the stack after the move, for a chart: 100 when it is low and clean, and 0 at a top-out
	// or a clear that the goal forbids.
	Value int

	// wayLosses is the loss that counts towards accuracy in each of the goal's ways to play, if that is more than Loss.
	wayLosses [mostWays]int
}

// Move is one graded placement.
type Move struct {
	// Piece counts the seat's placements from 1, through every round, with those that were taken back.
	Piece    int
	Standing Standing
	// Round counts from 0.
	Round int
	// SpawnedAt and LockedAt are moments of the replay, in milliseconds.
	SpawnedAt, LockedAt int
	// Decision is where the move was made. It is shared: do not change it.
	// A long [Report] drops some; see [Report.Add].
	Decision *Decision
	Played   movegen.Move
	// Clear is what the move achieved.
	Clear core.Clear
	play.Keying
	// Opener is the known opener that the move is part of, or nil. Such a move is graded Best.
	Opener *opener.Opener
	Verdict

	continuation continuation
}

// A report keeps the decision and lines of its first keptMoves moves, and of keptMistakes mistakes after those.
const keptMoves, keptMistakes = 2000, 1000

// Report is the moves graded so far, in order. Its zero value is ready to use.
type Report struct {
	Moves []Move
	// Counts is the number of moves of each grade, among those that stand.
	Counts [Blunder + 1]int
	// Costs is the three things that cost most, worst first, or fewer for a cleaner game. [Run] sets it at the end.
	Costs []Cost

	holes        holeWatch
	credit       credit
	lateMistakes int
}

// Add appends the next move. To bound the memory of a very long game, moves after the
// first 2,000 lose their Decision and lines, but for the first 1,000 mistakes among them.
// [Locate] finds a decision again.
func (r *Report) Add(m Move) {
	r.holes.follow(r.Moves, &m)
	switch {
	case len(r.Moves) < keptMoves && m.Piece <= keptMoves: // a report may begin at a late round
	case m.Grade.IsMistake() && r.lateMistakes < keptMistakes:
		r.lateMistakes++
	default:
		m.Decision, m.Line, m.PlayedLine = nil, nil, nil
	}
	r.Moves = append(r.Moves, m)
	if m.Standing == Stands {
		r.Counts[m.Grade]++
		r.credit.add(&m.Verdict)
	}
}

// Counted returns the number of moves that stand.
func (r *Report) Counted() (moves int) {
	for _, count := range r.Counts {
		moves += count
	}
	return moves
}
