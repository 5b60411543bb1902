package opener

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/diagram"
)

func load(t testing.TB) *Book {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	b, err := Load(rules)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *Book) named(id string) *Opener {
	return b.Openers[slices.IndexFunc(b.Openers, func(o *Opener) bool { return o.ID == id })]
}

func kinds(letters string) (queue []core.Kind) {
	for _, letter := range letters {
		kind, _ := core.ParseKind(letter)
		queue = append(queue, kind)
	}
	return queue
}

func letters(queue []core.Kind) string { return diagram.Letters(queue) }

func movesOf(steps []Step) (moves []movegen.Move) {
	for _, s := range steps {
		moves = append(moves, s.Move)
	}
	return moves
}

// play makes a plan's moves button by button in a real game, and names the clears that the game scores.
func play(t *testing.T, rules *core.Rules, queue []core.Kind, plan Plan) string {
	t.Helper()
	game, err := core.New(diagram.Diagram{Queue: letters(queue)}.Setup(rules))
	if err != nil {
		t.Fatal(err)
	}
	var finder movegen.Pathfinder
	var clears []string
	for i, step := range plan.Steps {
		position, _ := movegen.PositionOf(&game)
		route, found := finder.Route(&position, step.Move)
		if !found || step.Hold != (position.Piece.Kind != step.Move.Piece.Kind) {
			t.Fatalf("%s: step %d, %+v, cannot be made", letters(queue), i, step)
		}
		for _, s := range route {
			game.Do(s.Move(), nil)
		}
		game.Do(core.MoveHard, nil)
		switch c := game.Status().LastClear; {
		case c.Lines != step.Lines:
			t.Fatalf("%s: step %d cleared %d lines, not %d", letters(queue), i, c.Lines, step.Lines)
		case c.Perfect:
			return "perfect clear"
		case c.Lines > 0 && c.Spin == core.FullSpin:
			clears = append(clears, []string{1: "single", 2: "double", 3: "triple"}[c.Lines])
		}
	}
	return strings.Join(clears, " ")
}

func TestEveryVariationPaysOffInARealGame(t *testing.T) {
	payOffs := map[string][]string{
		"tki": {"double"}, "mko": {"double", "double double"},
		"perfect-clear": {"perfect clear"}, "dt-cannon": {"double triple", "double"},
		"hachispin": {"single triple"}, "albatross": {"double triple", "double double"},
		"pelican": {"double triple", "double double"},
	}
	b, random := load(t), rand.New(rand.NewPCG(1, 2))
	if len(b.Openers) != len(payOffs) {
		t.Fatalf("there are %d openers", len(b.Openers))
	}
	for _, o := range b.Openers {
		for _, v := range o.Variations {
			for range 2 {
				deal := Deal{Hand: Hand{Queue: bags(dealtBags, random)}, Variations: []*Variation{v}}
				for !v.finishes(deal.Hand, false) {
					deal.Queue = bags(dealtBags, random)
				}
				plan, ok := Easiest(deal.Variations, nil, Hand{Queue: deal.Queue})
				if !ok {
					t.Fatalf("%s: no plan for the deal %s", o.ID, letters(deal.Queue))
				}
				if got := play(t, b.rules, deal.Queue, plan); !slices.Contains(payOffs[o.ID], got) ||
					(o.ID != "mko" && v.Lesser() == (got == payOffs[o.ID][0])) {
					t.Errorf("%s with %s scores %q", o.ID, letters(deal.Queue), got)
				}
				moves := movesOf(plan.Steps)
				if m := b.Recognise(moves); !m.Finished || !m.Built || m.Variation.Opener != o ||
					m.Variation.Mirrored != v.Mirrored || m.Pieces != len(moves) {
					t.Errorf("%s with %s is recognised as %+v", o.ID, letters(deal.Queue), m)
				}
			}
		}
	}
}

func TestADealCanFinishEveryOpenerThatItsFirstBagBuilds(t *testing.T) {
	b, random := load(t), rand.New(rand.NewPCG(3, 4))
	for range 60 {
		deal := NewDeal(b.Openers, random)
		for bag := range slices.Chunk(deal.Queue, BagSize) {
			if !slices.Equal(slices.Sorted(slices.Values(bag)), kinds("IOTSZJL")) {
				t.Fatalf("%s is not whole bags", letters(deal.Queue))
			}
		}
		for _, o := range b.Openers {
			_, finishes := Easiest(slices.DeleteFunc(slices.Clone(deal.Variations), func(v *Variation) bool {
				return v.Opener != o
			}), nil, Hand{Queue: deal.Queue})
			if finishes != builds(o.Variations, deal.Queue[:BagSize]) {
				t.Errorf("%s with %s: finishes is %v", o.ID, letters(deal.Queue), finishes)
			}
		}
	}
}

func TestNoDealNeedsAHalfTurnUnlessAskedFor(t *testing.T) {
	b, random := load(t), rand.New(rand.NewPCG(5, 6))
	dt, bag := b.named("dt-cannon"), kinds("ZITLSOJ")
	if builds(dt.Variations, bag) {
		t.Error("a bag that needs a half turn builds the DT cannon")
	}
	for _, o := range b.Openers {
		for range 20 {
			deal := NewDeal([]*Opener{o}, random)
			plan, ok := Easiest(deal.Variations, nil, deal.Hand)
			if !ok || slices.ContainsFunc(plan.Steps, func(s Step) bool { return s.HalfTurn }) {
				t.Errorf("%s with %s has no plan without a half turn", o.ID, letters(deal.Queue))
			}
		}
	}
	b.HalfTurns = true
	hand := Hand{Queue: append(bag, kinds("LJOISZTTIOSZJL")...)}
	plan, _ := Easiest(dt.variationsFor(hand), nil, hand)
	if !slices.ContainsFunc(plan.Steps, func(s Step) bool { return s.HalfTurn }) {
		t.Errorf("the half turn is not announced in %+v", plan.Steps)
	}
}

func TestThePerfectClearTakesTheIFlatOnTop(t *testing.T) {
	var forms [][]string
	for _, v := range load(t).named("perfect-clear").Variations {
		if !v.Mirrored && len(v.slots) == BagSize && v.Builds(kinds("OZILTSJ")) {
			forms = append(forms, v.Picture)
		}
	}
	want := strings.Fields("IIII....SS JJLL...SST JOOL..ZZTT JOOL...ZZT")
	if !slices.ContainsFunc(forms, func(form []string) bool { return slices.Equal(form, want) }) {
		t.Errorf("the bag builds only %q", forms)
	}
}

func TestFollowingAndStraying(t *testing.T) {
	b := load(t)
	tki := b.named("tki")
	plan, _ := Easiest(tki.Variations, nil, Hand{Queue: kinds("ILSZOJT")})
	v, moves := plan.Variation, movesOf(plan.Steps)
	if len(moves) != 7 || slices.ContainsFunc(plan.Steps, func(s Step) bool { return s.Hold }) {
		t.Fatalf("a bag in the order of building gets the plan %+v", plan.Steps)
	}
	changed := func(i int, change func(*movegen.Move)) []movegen.Move {
		other := slices.Clone(moves)
		change(&other[i])
		return other
	}
	astray := changed(3, func(m *movegen.Move) { m.Piece.Y += 4 })
	for name, c := range map[string]struct {
		moves []movegen.Move
		want  Fit
	}{
		"nothing yet":       {nil, Following},
		"all but the T":     {moves[:6], Following},
		"all":               {moves, Finished},
		"a piece elsewhere": {astray, Strayed},
		"no spin":           {changed(6, func(m *movegen.Move) { m.Spin = core.NoSpin }), Unspun},
		"the T too soon":    {[]movegen.Move{moves[0], moves[1], moves[6]}, Unspun},
	} {
		if got := v.Fit(c.moves); got != c.want {
			t.Errorf("%s: fit %d, want %d", name, got, c.want)
		}
	}
	if m := b.Recognise(astray); m.Pieces != 3 || m.Built || m.Variation.Opener != tki {
		t.Errorf("three pieces of TKI are recognised as %+v", m)
	}
	if m := b.Recognise(astray[3:]); m != (Recognition{}) {
		t.Errorf("a piece in the air is recognised as %+v", m)
	}
	if allocations := testing.AllocsPerRun(1, func() { b.Recognise(moves) }); allocations > 0 {
		t.Errorf("Recognise allocates %v times", allocations)
	}

	// The T has no place until the rest is built, so one that has come from the hold is the end.
	hand := Hand{Queue: kinds("TLSZOJ"), Hold: core.I}
	if _, ok := Easiest(tki.Variations, nil, hand); !ok {
		t.Error("no plan, though the I can be taken from the hold")
	}
	hand.HoldUsed = true
	if _, ok := Easiest(tki.Variations, nil, hand); ok {
		t.Error("a plan holds twice")
	}
}

func TestFaultyFilesAreRefused(t *testing.T) {
	const head = "id = 'x'\n[[stage]]\n"
	for text, want := range map[string]string{
		"id = 'x'":                                  "needs an id and a first shape",
		head + "shapes = ['IIII']":                  "not 10 cells wide",
		head + "shapes = ['III.I.....']":            "do not form that piece",
		head + "shapes = ['OOOO......']":            "do not form that piece",
		head + "shapes = ['QQQQ......']":            "Q",
		head + "shapes = ['IIIIX.....']":            "not what any earlier shape leaves",
		head + "shapes = ['IIIIXXXXXX']":            "no T to clear them",
		head + "shapes = ['IIII......']\nshape = 1": "strict mode",
	} {
		if err := load(t).add(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	rules := load(b).rules
	for b.Loop() {
		_, _ = Load(rules)
	}
}

func BenchmarkDeal(b *testing.B) {
	book := load(b)
	run := func(name string, openers ...*Opener) {
		b.Run(name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				deal := NewDeal(openers, random)
				Easiest(deal.Variations, nil, Hand{Queue: deal.Queue})
			}
		})
	}
	run("any", book.Openers...)
	for _, o := range book.Openers {
		run(o.ID, o)
	}
}

func BenchmarkRecognise(b *testing.B) {
	book := load(b)
	deal := NewDeal([]*Opener{book.named("dt-cannon")}, rand.New(rand.NewPCG(1, 2)))
	plan, _ := Easiest(deal.Variations, nil, Hand{Queue: deal.Queue})
	moves := movesOf(plan.Steps)
	for b.Loop() {
		book.Recognise(moves)
	}
}
