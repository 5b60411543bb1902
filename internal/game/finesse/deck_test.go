package finesse

import (
	"testing"

	"minofall/core"
)

type memory map[string]int

func (m memory) Get(key string) int        { return m[key] }
func (m memory) Set(key string, value int) { m[key] = value }

func modern(t *testing.T) *core.Rules {
	t.Helper()
	game := newGame(t, "")
	return game.Rules()
}

func TestTargets(t *testing.T) {
	// In ten columns an O has 9 places, an I, S or Z 17, and a T, J or L 34.
	if got, want := len(Targets(modern(t))), 9+3*17+3*34; got != want {
		t.Errorf("%d targets, want %d", got, want)
	}
}

func TestThreeCleanTriesMendAMiss(t *testing.T) {
	target, progress := Targets(modern(t))[0], memory{}
	target.Record(progress, false)
	for _, want := range []Rating{Weak, Weak - 1, Weak - 2, Clean, Clean} {
		if got := target.Rating(progress); got != want {
			t.Fatalf("the rating is %d, want %d", got, want)
		}
		target.Record(progress, true)
	}
	for stored, want := range map[int]Rating{-7: Untried, 1 << 30: weakest} {
		progress[target.key()] = stored
		if target.Rating(progress) != want {
			t.Errorf("a stored %d reads as %d", stored, target.Rating(progress))
		}
	}
}

func TestTheDeckDealsMoreOfWhatIsMissed(t *testing.T) {
	const deals = 1620 // ten of each, if all were alike
	rules, progress := modern(t), memory{}
	all := Targets(rules)
	missed := all[40]
	for _, target := range all {
		target.Record(progress, target != missed)
	}
	deck, _ := NewDeck(rules, Focus{}, progress, 1)
	count, last := map[Target]int{}, Target{}
	for range deals {
		target := deck.Deal()
		if target == last {
			t.Fatalf("%+v came twice in a row", target)
		}
		count[target], last = count[target]+1, target
	}
	if count[missed] < 100 || len(count) < len(all)-2 {
		t.Errorf("the miss came %d times, among %d targets", count[missed], len(count))
	}
}

func TestAFocusNarrowsTheDeck(t *testing.T) {
	rules := modern(t)
	deck, _ := NewDeck(rules, Focus{Pieces: []core.Kind{core.J}, Columns: []int{9}}, memory{}, 1)
	orientations := map[int]bool{}
	for range 50 {
		target := deck.Deal()
		orientations[target.Piece.Rotation] = true
		if target.Piece.Kind != core.J || target.Column+target.Width != 10 {
			t.Fatalf("dealt %+v", target)
		}
	}
	if len(orientations) != 4 {
		t.Errorf("dealt only %v", orientations)
	}
	only, _ := NewDeck(rules, Focus{Pieces: []core.Kind{core.O}, Columns: []int{0}}, memory{}, 1)
	if first, second := only.Deal(), only.Deal(); first != second || first.Piece.Kind != core.O {
		t.Errorf("a deck of one dealt %+v and %+v", first, second)
	}
	if _, err := NewDeck(rules, Focus{Columns: []int{10}}, memory{}, 1); err == nil {
		t.Error("a focus outside the field is accepted")
	}
}
