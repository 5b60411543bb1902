package learn_test

import (
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

const (
	solutionLeft = "you can see"
	noneLeft     = "No solution is left."
	solutionSeen = "goes in the solid outline."
)

// clearing is a player of endless perfect clears, who works them out on a copy of the game.
type clearing struct {
	*apptest.Rig
	game core.Game
}

func practiseClears(t *testing.T) *clearing {
	t.Helper()
	p := &clearing{Rig: apptest.New(t, t.TempDir())}
	rules, err := core.Builtin("modern")
	if err == nil {
		p.game, err = core.New(core.Setup{Rules: rules, Seed: 7, NoGravity: true, NoTopOut: true})
	}
	if err != nil {
		t.Fatal(err)
	}
	p.Open("Learn")
	p.Open("Perfect clears")
	p.AwaitWords(solutionLeft)
	return p
}

// clear plays a perfect clear from an empty field.
func (p *clearing) clear(device control.Device) {
	p.Helper()
	ahead, q := p.game, solver.QuestionOf(&p.game)
	for q.Height = 4; q.Known() < 11; {
		ahead.Do(core.MoveHard, nil)
		next, _ := ahead.Next(4)
		q.Queue = append(q.Queue, next.Kind)
	}
	s, _ := solver.New(p.game.Rules())
	answer, _ := s.Solve(p.Context(), q, solver.DefaultLimit)
	moves, _ := movegen.MovesFor(p.game, answer.Moves)
	for _, move := range moves {
		p.game.Do(move, nil)
	}
	p.TapMoves(device, moves)
	if p.Scene.Wells[0].StackHeight != 0 || len(moves) == 0 {
		p.Fatalf("the field is not empty; the screen shows %q", p.Words())
	}
}

func (p *clearing) expectFigures(streak, best string) {
	p.Helper()
	words := p.Words()
	if got := [...]string{words[slices.Index(words, "IN A ROW")+1], words[slices.Index(words,
		"BEST")+1]}; got != [...]string{streak, best} {
		p.Fatalf("the streak and the best are %q, want %s and %s", got, streak, best)
	}
}

func outlined(w *scene.Well) int {
	return slices.IndexFunc(w.Outlines[:], func(o scene.Outline) bool { return o.Shape.Kind == core.Empty })
}

// towerUp stacks pieces in the middle until one lies above the fourth row.
func (p *clearing) towerUp() {
	p.Tap(strings.Repeat("X Space ", 3))
	p.AwaitWords(noneLeft)
}

func TestClearsMakeAStreakWhoseBestIsSaved(t *testing.T) {
	p := practiseClears(t)
	p.clear(control.Device{})
	p.clear(apptest.Pad(1))
	p.expectFigures("2", "2")

	// Neither undo nor retry reaches into the last clear, or ends the streak.
	p.towerUp()
	p.Click("Retry")
	p.Click("Undo")
	p.AwaitWords(solutionLeft)
	p.clear(control.Device{})
	p.expectFigures("3", "3")

	p.Click("New deal")
	p.expectFigures("0", "3")
	p.Relaunch()
	p.Open("Learn")
	p.Expect("learn", "Best: 3 in a row")
}

func TestTheChanceIsForThePiecesInView(t *testing.T) {
	p := practiseClears(t)
	p.Expect("clears", "Chance from what you can see: about")
}

func TestADeadEndStopsPlayUntilItIsUndone(t *testing.T) {
	p := practiseClears(t)
	p.towerUp()
	stack := p.Scene.Wells[0].Stack
	p.Tap("Space Space")
	if p.Scene.Wells[0].Stack != stack {
		t.Error("a piece was placed after the dead end")
	}
	for p.Shows(noneLeft) {
		p.Click("Undo")
		p.Await("the solver", func() bool { return p.Shows(noneLeft) || p.Shows(solutionLeft) })
	}
	if p.Scene.Wells[0].StackHeight > 4 {
		t.Error("a stack above the fourth row is said to have a solution")
	}
}

func TestShowMeGoesBackFromADeadEndAndPlaysASolution(t *testing.T) {
	p := practiseClears(t)
	p.clear(control.Device{})
	p.towerUp()
	p.Tap("H")
	p.AwaitWords(solutionSeen)
	p.expectFigures("0", "1")
	before := p.Scene.Wells[0]
	if outlined(&before) < 5 || before.Outlines[0].Dashed || !before.Outlines[1].Dashed {
		t.Fatalf("the outlines are %+v", before.Outlines)
	}

	// The demonstration starts from the piece as it spawned, ends on an empty field, and is then taken back.
	p.Tap("C Left Left H")
	emptied, height := false, before.StackHeight
	for p.Shows("Watch.") {
		p.Wait(50)
		emptied = emptied || (p.Shows("Watch.") && height > 0 && p.Scene.Wells[0].StackHeight == 0)
		height = p.Scene.Wells[0].StackHeight
	}
	p.AwaitWords(solutionSeen)
	if after := &p.Scene.Wells[0]; !emptied ||
		after.StackHeight != before.StackHeight || after.Outlines != before.Outlines {
		t.Errorf("emptied: %t; afterwards the outlines are %+v", emptied, after.Outlines)
	}
	p.expectFigures("0", "1")
}

func TestAClearThatWasShownDoesNotCount(t *testing.T) {
	p := practiseClears(t)
	p.Tap("H")
	p.clear(control.Device{})
	p.AwaitWords(solutionLeft)
	p.expectFigures("0", "0")
	if outlined(&p.Scene.Wells[0]) != 0 {
		t.Error("the next clear is outlined too")
	}
}
