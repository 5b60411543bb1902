package review_test

import (
	"flag"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
	"minofall/internal/teach/hint"
	"minofall/internal/teach/review"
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
	for script, want := range map[string]string{"ddd": "sss", "ddduu": "stt", "ddduur": "sst", "ddduudur": "stts", "dduu": "tt"} {
		session := playtest.Start(t, playtest.Header(t, seat.Zen, "modern", 3))
		playOut(session, script)
		if got := standingsOf(graded(t, viewerOf(t, session))); got != want {
			t.Errorf("%s gives %s, want %s", script, got, want)
		}
	}

	// Taking every move back but the first leaves the review of a game of that one move.
	var reports [2]*review.Report
	for i, script := range [...]string{"d", "dddddduuuuu"} {
		session := playtest.Start(t, playtest.Header(t, seat.Zen, "modern", 3))
		playOut(session, script)
		reports[i] = graded(t, viewerOf(t, session))
	}
	if slices.ContainsFunc(reports[1].Moves[1:], func(m review.Move) bool { return m.Reason.NeverDugOut }) {
		t.Error("a hole that was taken back is said to have stayed")
	}
	if one, undone := reports[0], reports[1]; one.Accuracy() != undone.Accuracy() || one.Counts != undone.Counts || len(one.Costs) != len(undone.Costs) {
		t.Errorf("the accuracy is %v with %v, want %v with %v", undone.Accuracy(), undone.Counts, one.Accuracy(), one.Counts)
	}
}

func TestMovesBeforeATakeOverAreNotThePlayers(t *testing.T) {
	session := playtest.Start(t, playtest.Header(t, seat.Marathon, "modern", 3))
	playOut(session, "ddddd")
	viewer := viewerOf(t, session)
	viewer.Seek(1000)
	taken := playtest.TakeOver(t, viewer)
	playOut(taken, "ddud")
	if report := graded(t, viewerOf(t, taken)); standingsOf(report) != "cccsts" || report.Counted() != 2 {
		t.Errorf("the standings are %s, and %d moves count", standingsOf(report), report.Counted())
	}
}

func TestPuzzlesComeFromBeforeTheGameWasLost(t *testing.T) {
	session := playtest.Start(t, playtest.Header(t, seat.Marathon, "modern", 3))
	for !session.Battle().Over() {
		playOut(session, "d")
	}
	report := graded(t, viewerOf(t, session))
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

// A needless hole is one closed in on every side, in a position where the move played left none.
// A few are rightly passed, because the pieces in view open them again at once.
func TestANeedlessHoleIsFlagged(t *testing.T) {
	for _, mode := range []seat.Mode{seat.Marathon, seat.Sprint, seat.Versus} {
		tried, flagged := 0, 0
		for _, m := range review.Ungraded(botGame{mode: mode, seed: *firstSeed, pieces: 14 + *holeMoves}.playedBy(t, strongPlayer(mode)), 0)[14:] {
			from := m.Decision.State().Position
			holesAfter := func(move movegen.Move) int {
				after, _ := hint.After(&from, move.Piece)
				return hint.FactsOf(&after).Holes
			}
			before := hint.FactsOf(&from).Holes
			moves := slices.DeleteFunc(new(movegen.Pathfinder).Moves(&from), func(move movegen.Move) bool {
				return holesAfter(move) != before+1 || !closesIn(&from, move)
			})
			if len(moves) == 0 || holesAfter(m.Played) > before {
				continue
			}
			tried++
			m.Played = moves[m.Piece%len(moves)]
			m.Verdict = review.Judge(m.Decision, m.Played)
			if m.Flagged() {
				flagged++
			} else {
				t.Logf("%s:\n%s", mode, picture(&m))
			}
			if m.Grade == review.Best && mode != seat.Versus {
				t.Errorf("%s: the hole of piece %d is graded best", mode, m.Piece)
			}
		}
		t.Logf("%s: %d of %d", mode, flagged, tried)
		if tried < 3 || flagged*4 < tried*3 {
			t.Errorf("%s: %d of %d holes are flagged", mode, flagged, tried)
		}
	}
}

var holeMoves = flag.Int("hole-moves", 8, "how many positions to plant a hole in") //nolint:gochecknoglobals // a test's flag

// closesIn reports whether a move leaves an empty cell under itself with no way in from either side.
func closesIn(from *movegen.Position, move movegen.Move) bool {
	after, lines := hint.After(from, move.Piece)
	filled := func(x, y int) bool {
		return x < 0 || x >= from.Rules.Traits().Width || y < 0 || after.Rows[y]>>x&1 != 0
	}
	cells := from.Rules.Cells(move.Piece)
	return lines == 0 && slices.ContainsFunc(cells[:], func(c core.Point) bool {
		return !filled(c.X, c.Y-1) && filled(c.X-1, c.Y-1) && filled(c.X+1, c.Y-1)
	})
}

func TestTheBetterLineEndsWhereAHandCouldNotFollow(t *testing.T) {
	// As in the test of the better move, but the I comes second, after an O that is put over the well.
	for level, want := range map[int]bool{0: true, 19: false} {
		p := positionFor(t, review.ForScore, "retro", core.Setup{Board: slices.Repeat([]string{".XXXXXXXXX"}, 12), Queue: "OIO", Level: level})
		v := review.Judge(p, dropAt(t, p, core.O, 0, 1))
		if (len(v.Line) == 2) != want {
			t.Errorf("at level %d the line has %d moves", level, len(v.Line))
		}
	}
}
