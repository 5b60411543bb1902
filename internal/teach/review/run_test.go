package review_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/teach/opener"
	"minofall/internal/teach/review"
	"minofall/internal/teach/review/reviewtest"
)

func TestAReviewRepeatsWhateverTheWorkers(t *testing.T) {
	viewer := reviewtest.Game{Mode: seat.Marathon, Seed: 1, Pieces: 12}.PlayedBy(bot.New(2, 1))
	var handed review.Report
	var done float32
	graded := func(m review.Move, share float32) {
		if m.Piece != len(handed.Moves)+1 || share < done || share > 1 {
			t.Errorf("piece %d came at %v, after %d at %v", m.Piece, share, len(handed.Moves), done)
		}
		handed.Add(m)
		done = share
	}
	one, err := review.Run(context.Background(), viewer, 0, review.Options{Workers: 1, Graded: graded})
	many, manyErr := review.Run(context.Background(), viewer, 0, review.Options{Workers: 7})
	err = errors.Join(err, manyErr)
	if err != nil || len(one.Moves) != 12 || one.Counts != handed.Counts {
		t.Fatalf("got %v, or other moves than the %d handed over", err, len(handed.Moves))
	}
	for i, m := range one.Moves {
		if !reflect.DeepEqual(m.Verdict, many.Moves[i].Verdict) ||
			!reflect.DeepEqual(m.Verdict, review.Judge(m.Decision, m.Played)) {
			t.Errorf("piece %d has more than one verdict", m.Piece)
		}
	}
}

func TestCancellingStopsAReview(t *testing.T) {
	viewer := reviewtest.Game{Mode: seat.Marathon, Seed: 1, Pieces: 100}.PlayedBy(bot.New(4, 1))
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	handed := 0
	_, err := review.Run(ctx, viewer, 0, review.Options{Graded: func(review.Move, float32) { handed++; cancel() }})
	if !errors.Is(err, context.Canceled) || handed != 1 {
		t.Errorf("got %v after %d moves", err, handed)
	}
	if _, err := review.Run(context.Background(), viewer, 1, review.Options{}); err == nil {
		t.Error("a seat that is not there was reviewed")
	}
}

func TestEverySeatOfTheReleasedReplaysIsReviewed(t *testing.T) {
	paths, _ := filepath.Glob("../../game/play/testdata/v1/*.mfr")
	if len(paths) == 0 {
		t.Fatal("there are no replays")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			viewer := playtest.Watch(t, path)
			viewer.Seek(viewer.Duration())
			for seat := range viewer.Battle().Seats() {
				checkSeat(t, viewer, seat)
			}
		})
	}
}

// checkSeat checks the moves of a seat of a viewer that is at its end.
// To be quick, it grades only some.
func checkSeat(t *testing.T, viewer *play.Viewer, seat int) {
	t.Helper()
	moves, end := reviewtest.Ungraded(viewer, seat), viewer.Battle().Seat(seat)
	if got, want := len(moves), end.Stats().Pieces; got < want || (got > want && !end.AllowsUndo()) {
		t.Errorf("there are %d moves, of %d", got, want)
	}
	for i, m := range moves {
		state, last := m.Decision.State(), i == len(moves)-1
		for _, c := range state.Rules.Cells(m.Played.Piece) {
			if state.Rows[c.Y]>>c.X&1 != 0 && !last &&
				m.Decision.Goal != review.ForPractice { // a piece that tops out may lock over others
				t.Errorf("piece %d does not fit its position", m.Piece)
			}
		}
		if !last && i%40 != 20 {
			continue
		}
		if v := review.Judge(m.Decision, m.Played); v.Better.Piece.Kind == core.Empty || v.Value < 0 || v.Value > 100 {
			t.Errorf("piece %d has the verdict %+v", m.Piece, v)
		}
		m.Decision = nil
		if again := review.Locate(viewer, seat, &m); again == nil || again.State().Rows != state.Rows ||
			again.State().Piece != state.Piece {
			t.Errorf("piece %d was not found again", m.Piece)
		}
	}
}

func TestGarbageThatRisesUnderAPieceIsPartOfItsPosition(t *testing.T) {
	viewer := reviewtest.Game{Mode: seat.Survival, Seed: 1, Pieces: 30}.PlayedBy(bot.New(5, 1))
	viewer.Seek(viewer.Duration())
	checkSeat(t, viewer, 0)
}

func TestAMoveThatWasTakenBackIsGradedToo(t *testing.T) {
	session := playtest.Start(t, playtest.Header(t, seat.Zen, "modern", 1))
	player := playtest.Player{Tap: 20}
	player.Place(session, 3)
	session.Advance(500)
	session.Apply(0, seat.Command{Verb: seat.Undo})
	player.Place(session, 2)
	var locked []int
	for _, m := range reviewtest.Graded(reviewtest.Watch(session)).Moves {
		locked = append(locked, m.Decision.Game.Status().Pieces)
	}
	if want := []int{0, 1, 2, 2, 3}; !reflect.DeepEqual(locked, want) {
		t.Errorf("the moves came after %v pieces, want %v", locked, want)
	}
}

func TestKnownOpenersAreNotMistakes(t *testing.T) {
	header := playtest.Header(t, seat.Sprint, "modern", 1)
	book, err := opener.Load(header.Rules)
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range book.Openers {
		deal := opener.NewDeal([]*opener.Opener{o}, rand.New(rand.NewPCG(1, 2)))
		plan, ok := opener.Easiest(deal.Variations, nil, opener.Hand{Queue: deal.Queue})
		if !ok {
			t.Fatalf("%s cannot be built", o.ID)
		}
		header.Queue, header.NoGravity, header.Players[0].Handling = "", true, bot.Handling()
		for _, kind := range deal.Queue {
			header.Queue += kind.String()
		}
		session := playtest.Start(t, header)
		for _, step := range plan.Steps {
			session.Advance(1000)
			position, _ := movegen.PositionOf(session.Battle().Seat(0).Game())
			route, _ := new(movegen.Pathfinder).Route(&position, step.Move)
			for _, tap := range route {
				session.Tap(0, tap.Button)
			}
			session.Tap(0, core.HardDrop)
		}
		report := reviewtest.Graded(reviewtest.Watch(session))
		if len(report.Moves) != len(plan.Steps) || report.Accuracy() != 100 || report.Moves[0].Opener == nil {
			t.Errorf("%s: %d moves of %d were graded, as %v", o.ID, len(report.Moves), len(plan.Steps), report.Counts)
		}
	}
}

func TestALongReportKeepsFewDecisions(t *testing.T) {
	var report review.Report
	for i := range 20_000 {
		report.Add(review.Move{Decision: new(review.Decision), Verdict: review.Verdict{Grade: review.Grade(i % 5)}})
	}
	kept := 0
	for _, m := range report.Moves {
		if m.Decision != nil {
			kept++
		}
	}
	if kept != 3000 || len(report.Moves) != 20_000 {
		t.Errorf("%d positions were kept for %d moves", kept, len(report.Moves))
	}
}

// mashed returns a game in which buttons are pressed at random.
func mashed(t testing.TB, header replay.Header, pieces int) *play.Viewer {
	t.Helper()
	session, random := playtest.Start(t, header), rand.New(rand.NewPCG(header.Seed, 0))
	for b := session.Battle(); !b.Over() && b.Seat(0).Stats().Pieces < pieces; {
		verb := [...]seat.Verb{seat.Press, seat.Release}[random.IntN(2)]
		session.Apply(0, seat.Command{Verb: verb, Button: core.Button(random.IntN(int(core.Hold) + 1))})
		session.Advance(random.IntN(60))
		session.Log().Reset()
	}
	return reviewtest.Watch(session)
}

func TestMashedKeysAreReviewedUnderAllRulesAndModes(t *testing.T) {
	for i, rules := range core.BuiltinNames() {
		for j, mode := range seat.Modes() {
			if mode == seat.Daily || (testing.Short() && (i+j)%8 != 0) {
				continue
			}
			t.Run(rules+"-"+string(mode), func(t *testing.T) {
				viewer := mashed(t, playtest.Header(t, mode, rules, i+j), 30)
				viewer.Seek(viewer.Duration())
				checkSeat(t, viewer, 0)
			})
		}
	}
}
