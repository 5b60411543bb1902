package progress

import (
	"slices"
	"time"

	"minofall/internal/game/finesse"
	"minofall/internal/teach/lesson"
)

// Earlier returns what a player did in Learn before there was a coach, as attempts: how each placement of the
// finesse drill stands, and the hardest puzzles of each kind that were solved. Misses at puzzles were not kept,
// so too few are taken to make a rating known. They only set where its drills begin.
func Earlier(learning finesse.Progress, now time.Time) (attempts []Attempt, err error) {
	const puzzlesOfKind, oneStar, eachStar = 3, 900, 200
	rules, err := lesson.Rules()
	if err != nil {
		return nil, err
	}
	for _, target := range finesse.Targets(rules) {
		if rating := target.Rating(learning); rating != finesse.Untried {
			attempts = append(attempts, Attempt{Finesse, PlacementRating, rating == finesse.Clean, now})
		}
	}
	puzzles, err := lesson.Puzzles()
	skills := [lesson.Kinds]Skill{
		lesson.SpinPuzzle: Spins, lesson.PerfectClearPuzzle: PerfectClears,
		lesson.DigPuzzle: Digging, lesson.ComboPuzzle: Attack,
	}
	var taken [lesson.Kinds]int
	for _, puzzle := range slices.Backward(puzzles) {
		kind := lesson.PuzzleKindOf(&puzzle.Goal)
		if taken[kind] < puzzlesOfKind && learning.Get(puzzle.ProgressKey()) > 0 {
			taken[kind]++
			attempts = append(attempts, Attempt{skills[kind], oneStar + eachStar*(puzzle.Stars()-1), true, now})
		}
	}
	return attempts, err
}

// Adopt counts what [Earlier] returned, once, for the skills that have not been drilled since.
func (p *Profile) Adopt(attempts []Attempt) {
	if p.Adopted {
		return
	}
	p.Adopted = true
	drilledSince := func(a Attempt) bool { return p.Drilled[a.Skill].Attempts > 0 }
	for _, attempt := range slices.DeleteFunc(slices.Clone(attempts), drilledSince) {
		p.Record(attempt)
	}
}
