package review_test

import (
	"fmt"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/files/store"
	"minofall/internal/game/seat"
	"minofall/internal/online/room/roomtest"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
	"minofall/internal/teach/review/reviewtest"
)

// momentOnShow returns the number of the moment under the chart's cursor, if any.
func momentOnShow(r *apptest.Rig) (moment int) {
	marks := r.Scene.Charts[1].Marks
	for _, m := range marks[1:] {
		if m.Point == marks[0].Point {
			moment = m.Number
		}
	}
	return moment
}

func TestAMatchIsReviewedRoundByRound(t *testing.T) {
	t.Parallel()
	viewer := reviewtest.Game{Mode: seat.Versus, Seed: 1, Pieces: 60}.PlayedBy(bot.New(2, 1))
	r := apptest.New(t, t.TempDir())
	r.ReviewReplay(viewer.Journal())
	r.Expect("review", "lost round 1", "Round 1 of 2", "0 – 1", "PRESSURE", "Attack a piece")
	if slices.Contains(r.Words(), "…") {
		t.Errorf("an accuracy is missing: %q", r.Words())
	}

	// The moments, by key and by mouse.
	for _, want := range []int{1, 2, 3, 1} {
		if got := momentOnShow(r); got != want {
			t.Fatalf("moment %d is on show, want %d", got, want)
		}
		r.Tap("N")
	}
	plot := r.Scene.Charts[1]
	for _, m := range plot.Marks[1:] {
		r.ClickAt(plot.X+(2*m.Point+1)*plot.W/(2*len(plot.Line)), plot.Y)
		if got := momentOnShow(r); got != m.Number {
			t.Errorf("a click on moment %d shows %d", m.Number, got)
		}
	}

	// Every move, with the opponent's board as it then was.
	r.Tap("Home")
	for _, m := range reviewtest.Ungraded(viewer, 0)[:30] {
		r.Expect("review", fmt.Sprint("Piece ", m.Piece))
		viewer.Seek(m.SpawnedAt)
		game, well := viewer.Battle().Seat(1).Game(), r.Scene.Wells[1]
		for y := range well.Rows {
			for x := range well.Columns {
				if well.Stack[y][x] != game.Cell(x, y) && !game.Status().Clearing {
					t.Fatalf("at piece %d the opponent's cell %d, %d differs", m.Piece, x, y)
				}
			}
		}
		r.Tap("PageDown")
	}

	// The other round, and the replay.
	r.TapOn(control.Device{}, control.KeyRightBracket)
	r.Expect("review", "Round 2 was not finished")
	r.Click("Watch")
	r.Tap("G")
	r.Expect("review", "Round 2 of 2")
	r.Click("‹")
	r.Tap("T")
	r.Expect("review", "won round 1", "Sent a spike", "A knockout followed")
	r.Tap("T")
	r.Click("Drill this")
	if got := r.Screen(); got != "exercises" {
		t.Errorf("Drill this leads to %s", got)
	}

	r.Settle()
	r.Await("the store", func() bool { return r.Store.Reviews() != nil })
	want := reviewtest.Graded(viewer).Summary()
	if kept := r.Store.Reviews().Of(store.IDOf(viewer.Journal(), 0)); kept == nil || kept.Accuracy != want.Accuracy {
		t.Errorf("the rounds were kept as %+v, want the accuracy %v of the whole match", kept, want.Accuracy)
	}
}

func TestOnlineTeamsAreReviewedAgainstTheOtherTeam(t *testing.T) {
	t.Parallel()
	people := []roomtest.Person{{Name: "Ana"}, {Name: "Bo", OutAt: 2000}, {Name: "Cy"}, {Name: "Di", OutAt: 4000}}
	spectators := roomtest.Script{Teams: true, People: people}.Replays(t)[len(people)]
	r := apptest.New(t, t.TempDir())
	r.ReviewReplay(spectators)
	r.Expect("review", "Why Team 1 won round 1", "Di topped out")
	r.Tap("End")
	if words := r.Words(); !slices.Contains(words, "Di") || slices.Contains(words, "Cy") {
		t.Errorf("Ana's last opponent is not Di: %q", words)
	}
	r.Tap("T")
	r.Expect("review", "Why Team 2 lost round 1", "Bo topped out")
}

func TestEverySeatOfACrowdIsReviewed(t *testing.T) {
	t.Parallel()
	var crowd roomtest.Script
	seats := seat.MaxPlayers
	if testing.Short() {
		seats = 4
	}
	for i := range seats {
		crowd.People = append(crowd.People, roomtest.Person{Name: fmt.Sprint("G", i), OutAt: i * 400, Forfeits: i == 2})
	}
	r := apptest.New(t, t.TempDir())
	r.ReviewReplay(crowd.Replays(t)[0])
	r.Expect("review", "Why you won round 1")
	for i := 1; i < seats; i++ {
		r.Tap("T N End Enter")
		if r.Screen() == "try again" {
			r.Tap("Esc")
		}
		r.Expect("review", fmt.Sprintf("Why G%d lost round 1", i))
		if gaveUp := r.Shows("gave up"); gaveUp != (i == 2) {
			t.Errorf("seat %d: %q", i, r.Words())
		}
	}
}

func solidOutlines(r *apptest.Rig) (found []scene.Outline) {
	for _, o := range r.Scene.Wells[0].Outlines {
		if o.Shape.Kind != core.Empty && !o.Dashed {
			found = append(found, o)
		}
	}
	return found
}

func TestTheBetterLineIsNumbered(t *testing.T) {
	line := solidOutlines(reviewing(t))
	if len(line) < 2 {
		t.Fatalf("the line has %d outlines", len(line))
	}
	for i, o := range line {
		if o.Number != i+1 {
			t.Errorf("outline %d has the number %d", i+1, o.Number)
		}
	}
}

func TestAHiddenAnswerIsShownOnlyAfterATry(t *testing.T) {
	r := reviewing(t)
	hidden := func() bool { return len(solidOutlines(r)) == 0 && !r.Shows(" · the ") && !r.Shows("In your game") }
	r.Click("Hide answers")
	r.Relaunch()
	r.Open("Replays")
	r.Settle()
	r.Tap("G")
	r.Click("Show the line")
	r.Wait(3000)
	if !hidden() || !r.Shows("once you have tried") {
		t.Fatalf("the review gives the answer away: %q", r.Words())
	}
	r.Click("Try it again")
	r.Tap("H H H")
	r.Expect("quiz")
	if !hidden() || r.Shows("Hint") {
		t.Fatalf("the quiz gives the answer away: %q", r.Words())
	}
	r.Tap("Esc")
	if !hidden() {
		t.Fatal("leaving without a try shows the answer")
	}
	r.Click("Try it again")
	r.TapMoveTo(control.Device{}, outline(r, true))
	r.Expect("quiz", "Hint")
	r.Tap("Esc")
	if hidden() {
		t.Error("a try does not show the answer")
	}
	r.Tap("N")
	if !hidden() {
		t.Error("a try shows the next answer too")
	}
}

func TestAQuizGoesThroughTheMistakes(t *testing.T) {
	r := reviewing(t)
	better := outline(r, false)
	r.Click("Quiz me")
	r.Expect("quiz", "MISTAKE 1 OF")
	r.TapMoveTo(control.Device{}, better)
	r.Click("Next mistake")
	r.Expect("quiz", "MISTAKE 2 OF")
	if len(solidOutlines(r)) > 0 || r.Shows("Hint") || r.Shows("Show the line") {
		t.Fatalf("the second question gives its answer away: %q", r.Words())
	}
	for r.Shows("Skip") {
		r.Click("Skip")
	}
	r.TapMoveTo(control.Device{}, outline(r, true))
	r.Expect("quiz", "You found 1 of")
}
