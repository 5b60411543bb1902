package diagram

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"minofall/core"
)

func TestAGameShowsTheDiagramThatItStartedFrom(t *testing.T) {
	want := Diagram{Board: []string{"J.........", "JJJ.XXXXXX"}, Queue: "TSZ", Hold: "L"}
	game, err := core.New(want.Setup(modern(t)))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, Of(&game)); diff != "" {
		t.Error(diff)
	}
}

func TestMirrorExchangesTheHandedPieces(t *testing.T) {
	got := Diagram{Board: []string{"J.SS", "JJJX"}, Queue: "TSZI", Hold: "L"}.Mirror()
	if diff := cmp.Diff(Diagram{Board: []string{"ZZ.L", "XLLL"}, Queue: "TZSI", Hold: "J"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheHeldPieceIsPlayedLastAndCompletesTheGame(t *testing.T) {
	game, err := core.New(Diagram{Queue: "TO"}.Setup(modern(t)))
	if err != nil {
		t.Fatal(err)
	}
	played := ""
	// The second hold has nothing to bring into play.
	for _, move := range []core.Move{core.MoveHold, core.MoveHard, core.MoveHold, core.MoveHard} {
		for _, e := range game.Do(move, nil) {
			if e.Type == core.Locked {
				played += e.Piece.Kind.String()
			}
		}
	}
	if played != "OT" || !game.Over() || !game.Status().Completed {
		t.Errorf("played %q and ended as %+v; want OT and a completed game", played, game.Status())
	}
}

func TestADiagramThatCannotBePlayedIsRefused(t *testing.T) {
	for _, d := range []Diagram{
		{}, {Queue: "T", Hold: "Q"}, {Queue: "T", Hold: "TT"}, {Queue: "T", Board: []string{"X"}},
	} {
		if _, err := core.New(d.Setup(modern(t))); err == nil {
			t.Errorf("%+v was accepted", d)
		}
	}
}

func modern(t *testing.T) *core.Rules {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	return rules
}
