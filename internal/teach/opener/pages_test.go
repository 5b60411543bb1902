package opener

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
)

func pagesOf(pictures ...string) (pages []fumen.QueuedPage) {
	for _, picture := range pictures {
		pages = append(pages, fumen.QueuedPage{Diagram: diagram.Diagram{Board: strings.Fields(picture)}})
	}
	return pages
}

// trained follows the plan for a deal in a real game, and returns that game.
func trained(t *testing.T, b *Book, random *rand.Rand) (Deal, core.Game) {
	t.Helper()
	deal := NewDeal(b.Openers, random)
	plan, ok := Easiest(deal.Variations, nil, deal.Hand)
	game, err := core.New(deal.Position().Setup(b.rules))
	if !ok || err != nil || plan.Variation.Fit(movesOf(plan.Steps)) != Finished {
		t.Fatalf("%s has no plan that finishes: %v", letters(deal.Queue), err)
	}
	keys, all := movegen.MovesFor(game, movesOf(plan.Steps))
	for _, key := range keys {
		game.Do(key, nil)
	}
	if !all {
		t.Fatalf("the plan for %s cannot be played", letters(deal.Queue))
	}
	return deal, game
}

func TestDiagramsAreTrainedAsTheyAreDrawn(t *testing.T) {
	const tki = "L..ZZ.S... LTTTZZSSOO LLTIIIISOO"
	pieceByPiece := pagesOf("", "IIII......", "IIIIIIII..")
	for i, cells := range [][][2]int{
		{{0, 0}, {1, 0}, {2, 0}, {3, 0}}, {{4, 0}, {5, 0}, {6, 0}, {7, 0}}, {{8, 0}, {9, 0}, {8, 1}, {9, 1}},
	} {
		pieceByPiece[i].Piece = &fumen.Piece{Type: "IIO"[i : i+1], Cells: cells}
	}
	rules, random := load(t).rules, rand.New(rand.NewPCG(1, 2))
	for name, c := range map[string]struct {
		pages                     []fumen.QueuedPage
		used, ways, pieces, lines int
		spin                      bool
	}{
		"a T-spin":                {pagesOf(tki), 1, 1, 6, 2, true},
		"on a grey stack":         {pagesOf("XXXXXXXXXX XXXXXXJJJJ XXXXXXJJJJ"), 1, 1, 2, 2, false},
		"a piece parted by a row": {pagesOf("........OO IIIIXXXXXX XXXXXXXXOO"), 1, 1, 2, 2, false},
		"an unrelated page":       {pagesOf(tki, "XOOXXXXXXX XOOXXXXXXX"), 1, 1, 6, 2, true},
		"after its clear":         {pagesOf(tki, ".OO....... XOOXX.X..."), 2, 1, 7, 2, false},
		"with full rows kept":     {pagesOf(tki, ".OO....... LOOZZ.S... LTTTZZSSOO LLTIIIISOO"), 2, 1, 7, 2, false},
		"a page for the stack":    {pagesOf("XXXXXX....", "XXXXXXIIII"), 2, 1, 1, 1, false},
		"a large page":            {pagesOf(strings.Repeat("OOOOOOOO.. ", 18)), 1, 1, 36, 0, false},
		"two choices":             {pagesOf("IIII......", "......IIII"), 2, 2, 1, 0, false},
		"piece by piece":          {pieceByPiece, 3, 1, 3, 1, false},
	} {
		b, used, err := FromPages(rules, c.pages)
		if err != nil || used != c.used || len(b.Openers[0].Variations) != c.ways {
			t.Errorf("%s: %d pages are used: %v", name, used, err)
			continue
		}
		for range 5 {
			_, game := trained(t, b, random)
			got := game.Status()
			if got.Pieces != c.pieces || got.Lines != c.lines || (c.spin && got.LastClear.Spin != core.FullSpin) {
				t.Errorf("%s ends with %+v", name, got)
			}
		}
	}
}

func TestADiagramIsDealtItsOwnPieces(t *testing.T) {
	rules, random := load(t).rules, rand.New(rand.NewPCG(1, 2))
	pages := pagesOf("OO........ OO........ IIII......")
	pages[0].Pattern = "[OT],[IS],Z"
	b, _, err := FromPages(rules, pages)
	if err != nil {
		t.Fatal(err)
	}
	if deal, _ := trained(t, b, random); !strings.HasPrefix(letters(deal.Queue), "OIZ") {
		t.Errorf("the deal is %s", letters(deal.Queue))
	}
	pages[0].Pattern = "[SZ]!"
	for want, pages := range map[error][]fumen.QueuedPage{
		ErrPattern: pages, ErrNoPieces: pagesOf("TT.XXX...."), ErrUnbuildable: pagesOf("IIII...... .........."),
	} {
		if _, _, err := FromPages(rules, pages); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
