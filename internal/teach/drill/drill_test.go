package drill_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/diagram"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/lesson"
)

func generate(tb testing.TB, kind drill.Kind, rating int, seed uint64) drill.Exercise {
	tb.Helper()
	e, err := drill.New(tb.Context(), kind, rating, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

// play makes moves under Learn's rules. It returns the verdict, the pieces placed, and the game before each.
func play(t *testing.T, e *drill.Exercise, text string) (lesson.Verdict, []lesson.Placed, []core.Game) {
	t.Helper()
	var moves lesson.Moves
	rules, err := lesson.Rules()
	err = errors.Join(err, moves.UnmarshalText([]byte(text)))
	if err != nil {
		t.Fatal(err)
	}
	game, err := e.Start(rules)
	if err != nil {
		t.Fatal(err)
	}
	verdict, placed, games := lesson.Playing, []lesson.Placed(nil), []core.Game{game}
	for _, move := range moves {
		for _, event := range game.Do(move, nil) {
			if event.Type == core.Locked {
				placed = append(placed, lesson.Placed{Piece: event.Piece, Clear: event.Clear})
				games = append(games, game)
				verdict = e.Judge(&game, placed, nil)
			}
		}
	}
	return verdict, placed, games
}

func TestEveryKindHasSolvedExercisesThatFollowTheRating(t *testing.T) {
	for _, kind := range drill.Kinds() {
		easy, hard := generate(t, kind, 600, 1), generate(t, kind, 2000, 1)
		if easy.Rating > 1000 || hard.Rating < 1300 {
			t.Errorf("%s: asked for 600 and 2000, got %d and %d", kind.ID(), easy.Rating, hard.Rating)
		}
		for _, e := range []drill.Exercise{easy, hard} {
			text, _ := e.Solution.MarshalText()
			verdict, _, games := play(t, &e, string(text))
			if verdict != lesson.Solved || slices.Contains(e.Solution, core.MoveHalf) {
				t.Errorf("%s: %+v ends in verdict %d", kind.ID(), e, verdict)
			}
			before, _ := games[0].Incoming()
			after, _ := games[len(games)-1].Incoming()
			if (before > 0) != (kind == drill.AnswerAttack) || after > 0 || (e.Millis > 0) != (kind == drill.Decide) {
				t.Errorf("%s: %d rows wait before and %d after, with %d ms", kind.ID(), before, after, e.Millis)
			}
		}
		if again := generate(t, kind, 600, 1); !reflect.DeepEqual(again, easy) {
			t.Errorf("%s: one seed gave %+v and %+v", kind.ID(), easy, again)
		}
	}
}

func TestARepairsHolesAreAllUnderItsMisdrop(t *testing.T) {
	for seed := range uint64(4) {
		e := generate(t, drill.Repair, 600, seed)
		_, _, games := play(t, &e, "")
		for _, c := range games[0].Rules().Cells(e.Misdrop) {
			row := []byte(e.Board[len(e.Board)-1-c.Y])
			if diagram.KindOf(rune(row[c.X])) != e.Misdrop.Kind {
				t.Fatalf("%v is not on %q", e.Misdrop, e.Board)
			}
			row[c.X] = '.'
			e.Board[len(e.Board)-1-c.Y] = string(row)
		}
		_, _, without := play(t, &e, "")
		if lesson.Holes(&games[0]) == 0 || lesson.Holes(&without[0]) > 0 {
			t.Errorf("the stack without its misdrop is %q", e.Board)
		}
	}
}

func TestAMissIsTracedToTheLastPositionWithAWay(t *testing.T) {
	e := drill.Exercise{Exercise: lesson.Exercise{
		Diagram: diagram.Diagram{Board: []string{"XX......XX", "XX......XX"}, Queue: "OOO"},
		Goal:    lesson.Goal{Perfect: true},
	}}
	if err := e.Solution.UnmarshalText([]byte("left left hard hard right right hard")); err != nil {
		t.Fatal(err)
	}
	// None of these begins as the solution does.
	for moves, kept := range map[string]int{
		"right right hard hard hard": 2, "right right hard left hard hard": 1, "left hard right hard hard": 0,
	} {
		_, placed, games := play(t, &e, moves)
		way, err := e.Explain(placed, func(pieces int) core.Game { return games[pieces] })
		if err != nil || way.Kept != kept {
			t.Fatalf("%s: kept %d, want %d: %v", moves, way.Kept, kept, err)
		}
		game := games[kept]
		for _, move := range way.Moves {
			game.Do(move, nil)
		}
		if game.StackHeight() > 0 {
			t.Errorf("%s: %v does not empty the field", moves, way.Moves)
		}
	}
}

func TestCancellingStopsTheSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := drill.New(ctx, drill.Dig, 1000, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
