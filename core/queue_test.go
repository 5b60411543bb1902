package core_test

import (
	"fmt"
	"slices"
	"testing"

	"minofall/core"
)

func TestAGameSetUpWithTheRestOfABagDealsWholeBags(t *testing.T) {
	for previews := range 8 {
		rules := mustParse(t, fmt.Sprintf("pieces.previews = %d", previews))
		for played := range 15 {
			var dealt []core.Kind
			drop := func(game *core.Game) {
				piece, _ := game.Piece()
				dealt = append(dealt, piece.Kind)
				do(game, core.MoveHard)
			}
			first := start(t, core.Setup{Rules: rules, Seed: 1, NoTopOut: true})
			for range played {
				drop(&first)
			}
			piece, _ := first.Piece()
			setup := core.Setup{Rules: rules, Seed: 2, NoTopOut: true, Queue: piece.Kind.String(), Bag: first.RestOfBag()}
			for i := range previews {
				next, _ := first.Next(i)
				setup.Queue += next.Kind.String()
			}
			for second := start(t, setup); len(dealt) < 35; {
				drop(&second)
			}
			for bag := range slices.Chunk(dealt, 7) {
				if len(slices.Compact(slices.Sorted(slices.Values(bag)))) != 7 {
					t.Fatalf("with %d previews, from piece %d: %v is not whole bags", previews, played, dealt)
				}
			}
		}
	}
}

func TestABagHoldsEachPieceOnce(t *testing.T) {
	for _, bag := range []string{"IOTSZJLI", "Tt", "Q"} {
		if _, err := core.New(core.Setup{Rules: builtin(t, "modern"), Bag: bag}); err == nil {
			t.Errorf("the bag %q is accepted", bag)
		}
	}
}
