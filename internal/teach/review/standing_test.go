package review_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
	"minofall/internal/teach/review"
	"minofall/internal/teach/review/reviewtest"
)

// playOut drops a piece for each d, and undoes and redoes for u and r.
func playOut(session *play.Session, script string) {
	for _, step := range script {
		session.Advance(300)
		if verb, found := map[rune]seat.Verb{'u': seat.Undo, 'r': seat.Redo}[step]; found {
			session.Apply(0, seat.Command{Verb: verb})
		} else {
			session.Tap(0, core.HardDrop)
		}
	}
	session.Advance(300)
}

func standingsOf(r *review.Report) (letters string) {
	for _, m := range r.Moves {
		letters += map[review.Standing]string{review.Stands: "s", review.TakenBack: "t", review.Copied: "c"}[m.Standing]
	}
	return letters
}

func TestOnlyMovesThatStandCount(t *testing.T) {
	for script, want := range map[string]string{
		"ddd": "sss", "ddduu": "stt", "ddduur": "sst", "ddduudur": "stts", "dduu": "tt",
	} {
		session := playtest.Start(t, playtest.Header(t, seat.Zen, "modern", 3))
		playOut(session, script)
		if got := standingsOf(reviewtest.Graded(reviewtest.Watch(session))); got != want {
			t.Errorf("%s gives %s, want %s", script, got, want)
		}
	}

	// Taking every move back but the first leaves the review of a game of that one move.
	var reports [2]*review.Report
	for i, script := range [...]string{"d", "dddddduuuuu"} {
		session := playtest.Start(t, playtest.Header(t, seat.Zen, "modern", 3))
		playOut(session, script)
		reports[i] = reviewtest.Graded(reviewtest.Watch(session))
	}
	if slices.ContainsFunc(reports[1].Moves[1:], func(m review.Move) bool { return m.Reason.NeverDugOut }) {
		t.Error("a hole that was taken back is said to have stayed")
	}
	if one, undone := reports[0], reports[1]; one.Accuracy() != undone.Accuracy() || one.Counts != undone.Counts ||
		len(one.Costs) != len(undone.Costs) {
		t.Errorf("the accuracy is %v with %v, want %v with %v",
			undone.Accuracy(), undone.Counts, one.Accuracy(), one.Counts)
	}
}

func TestMovesBeforeATakeOverAreNotThePlayers(t *testing.T) {
	session := playtest.Start(t, playtest.Header(t, seat.Marathon, "modern", 3))
	playOut(session, "ddddd")
	viewer := reviewtest.Watch(session)
	viewer.Seek(1000)
	taken := playtest.TakeOver(t, viewer)
	playOut(taken, "ddud")
	if report := reviewtest.Graded(reviewtest.Watch(taken)); standingsOf(report) != "cccsts" || report.Counted() != 2 {
		t.Errorf("the standings are %s, and %d moves count", standingsOf(report), report.Counted())
	}
}

func TestPuzzlesComeFromBeforeTheGameWasLost(t *testing.T) {
	session := playtest.Start(t, playtest.Header(t, seat.Marathon, "modern", 3))
	for !session.Battle().Over() {
		playOut(session, "d")
	}
	report := reviewtest.Graded(reviewtest.Watch(session))
	puzzles := report.Summary().Puzzles
	for i, p := range puzzles {
		m := &report.Moves[p.Piece-1]
		follows := func(other review.Puzzle) bool { return other.Piece == p.Piece+1 || other.Piece == p.Piece+2 }
		if height := m.Decision.Game.StackHeight(); height > 13 || slices.ContainsFunc(puzzles, follows) {
			t.Errorf("piece %d of %v is on a stack of %d", p.Piece, puzzles, height)
		}
		if i > 0 && m.Loss > report.Moves[puzzles[i-1].Piece-1].Loss {
			t.Errorf("piece %d of %v is worse than the one before it", p.Piece, puzzles)
		}
	}
	if len(puzzles) == 0 {
		t.Error("there is no puzzle")
	}
}

func TestANeedlessHoleIsFlagged(t *testing.T) {
	for _, mode := range sample(seat.Marathon, seat.Sprint, seat.Versus) {
		p := reviewtest.Game{Mode: mode, Seed: 2, Pieces: reviewtest.OpeningPieces + 8}.PlantHoles()
		for _, m := range p.Missed {
			if m.Grade == review.Best && mode != seat.Versus {
				t.Errorf("%s: a hole is graded best:\n%s", mode, reviewtest.Picture(&m))
			}
		}
		if p.Tried < 3 || 4*len(p.Missed) > p.Tried {
			t.Errorf("%s: %d of %d holes are not flagged", mode, len(p.Missed), p.Tried)
		}
	}
}

func TestTheBetterLineEndsWhereAHandCouldNotFollow(t *testing.T) {
	// As in the test of the better move, but the I comes second, after an O that is put over the well.
	for level, want := range map[int]bool{0: true, 19: false} {
		p := decisionFor(t, review.ForScore, "retro",
			core.Setup{Board: slices.Repeat([]string{".XXXXXXXXX"}, 12), Queue: "OIO", Level: level})
		v := review.Judge(p, dropAt(t, p, core.O, 0, 1))
		if (len(v.Line) == 2) != want {
			t.Errorf("at level %d the line has %d moves", level, len(v.Line))
		}
	}
}
