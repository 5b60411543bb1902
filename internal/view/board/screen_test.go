package board_test

import (
	"slices"
	"strconv"
	"testing"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/diagram"
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
	"minofall/internal/view/ui/uitest"
)

// stayLow is a whole task: place three pieces within four rows.
type stayLow struct {
	*board.Screen
	env *ui.Env
}

func (s *stayLow) Judge(*board.Lock) board.Verdict {
	switch {
	case s.Board.Game().StackHeight() > 4:
		return board.Verdict{Outcome: board.Failed, Words: "Too high", BlamesPiece: true}
	case s.Placed() == 3:
		return board.Verdict{Outcome: board.Succeeded, Words: "Low enough"}
	default:
		return board.Verdict{Words: strconv.Itoa(s.Placed()) + " placed"}
	}
}

func (s *stayLow) Offers(board.Outcome) (help, onward []board.Offer) {
	return []board.Offer{board.Help("Show me", func() {
		s.Demonstrate([]core.Move{core.MoveHard, core.MoveHard})
	})}, nil
}

func (s *stayLow) Surround(*ui.Canvas) hud.Practice { return hud.Practice{} }

func newStayLow(t *testing.T, options board.Options) *stayLow {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	s := &stayLow{env: uitest.Env()}
	s.Screen = board.NewScreen(s.env,
		board.Player{Look: new(config.Look), Handling: new(core.DefaultHandling())}, s, options)
	if err := s.Load(diagram.Diagram{Queue: "OOOTOO"}.Setup(rules)); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *stayLow) tap(actions ...control.Action) {
	for _, action := range actions {
		uitest.Send(s.env, s, control.Input{Kind: control.Press, Action: action})
		uitest.Send(s.env, s, control.Input{Kind: control.Release, Action: action})
	}
}

// expect fails unless the card has each of some texts, in their order.
func (s *stayLow) expect(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, text := range uitest.Show(s.env, s).Scene.Texts {
		if slices.Contains(want, text.Words) {
			got = append(got, text.Words)
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the card has %q of %q, and the verdict is %+v", got, want, s.Verdict())
	}
}

func TestAVerdictStopsPlayAndPutsTheLikeliestButtonFirst(t *testing.T) {
	s := newStayLow(t, board.Options{})
	s.expect(t, "0 placed", "Show me", "Undo", "Retry", "Back")
	s.tap(control.HardDrop, control.HardDrop, control.HardDrop, control.HardDrop)
	s.expect(t, "Too high", "Undo", "Show me", "Retry", "Back")
	s.tap(control.Undo)
	s.expect(t, "2 placed")
	s.tap(control.MoveLeft, control.MoveLeft, control.HardDrop)
	s.expect(t, "Low enough", "Back", "Show me", "Retry")
	s.tap(control.Restart)
	s.expect(t, "0 placed")
}

func TestADemonstrationIsTakenBackWhenItEndsOrIsUndone(t *testing.T) {
	s := newStayLow(t, board.Options{})
	s.tap(control.HardDrop, control.Hint)
	for s.Board.Demonstrating() {
		s.expect(t, "Watch. Then it is your turn.")
		s.Update(100)
	}
	s.expect(t, "1 placed")
	s.tap(control.Hint)
	for s.Placed() < 3 {
		s.Update(100)
	}
	s.tap(control.Undo)
	s.expect(t, "1 placed")
}

func TestUndoAndRetryStopAtACheckpoint(t *testing.T) {
	s := newStayLow(t, board.Options{})
	s.tap(control.HardDrop)
	s.Checkpoint()
	for _, back := range []control.Action{control.Undo, control.Restart} {
		s.tap(control.HardDrop, back, back)
		if height := s.Board.Game().StackHeight(); height != 2 {
			t.Errorf("action %d left %d rows, want the first piece's 2", back, height)
		}
	}
}

func TestUndoTakesBackAHoldByItselfOnlyIfAsked(t *testing.T) {
	for undoesHold, want := range map[bool]string{true: "1 placed", false: "0 placed"} {
		s := newStayLow(t, board.Options{UndoesHold: undoesHold})
		s.tap(control.HardDrop, control.Hold, control.Undo)
		s.expect(t, want)
		if s.Board.HoldUsed() {
			t.Error("the hold is still used")
		}
	}
}
