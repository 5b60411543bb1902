package lesson

import (
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/diagram"
)

func rulesFor(t *testing.T) *core.Rules {
	t.Helper()
	rules, err := Rules()
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestEveryLessonHasTwoSentencesAndASolution(t *testing.T) {
	ids := IDs()
	if distinct := slices.Compact(slices.Sorted(slices.Values(ids))); len(distinct) != len(ids) {
		t.Errorf("two lessons share an ID, and so their progress: %v", ids)
	}
	for i, id := range ids {
		l, err := Load(i)
		if err != nil {
			t.Fatal(err)
		}
		if l.Title == "" || strings.Count(l.Words, ".") != 2 {
			t.Errorf("%s has the title %q and the words %q", id, l.Title, l.Words)
		}
		if i >= 5 && (l.HelpAt(0) != EveryPiece || l.HelpAt(1) != FirstPiece || l.HelpAt(2) != NoHelp) {
			t.Errorf("the help does not fade over the %d positions of %s", len(l.Positions), id)
		}
	}
	eachPosition(t, ids, func(t *testing.T, p *Position, rules *core.Rules) {
		if _, err := p.Prove(rules); err != nil {
			t.Error(err)
		}
		// Not every player has a key for half turns, or a soft drop that can stop in mid-air.
		if slices.Contains(p.Solution, core.MoveHalf) || slices.Contains(p.Solution, core.MoveDown) {
			t.Errorf("the solution is %v", p.Solution)
		}
	})
}

// Progress is stored under these, so they must never change.
func TestTheFirstCourseKeepsItsIDs(t *testing.T) {
	const want = "move turn drop hold lines flat steps quad well wall finesse tuck dig " +
		"spin-single spin-double slot spin-triple back-to-back combo perfect-clear"
	if got := strings.Join(IDs()[:FirstCourse], " "); got != want {
		t.Errorf("the first course is %s", got)
	}
}

func moves(t *testing.T, words string) (m Moves) {
	t.Helper()
	if err := m.UnmarshalText([]byte(words)); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestVerdicts(t *testing.T) {
	const (
		slot    = "XXXX....../XXX...XXXX/XXXX.XXXXX"
		well    = "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX."
		intoIt  = "cw right right right right hard "
		outline = "left hard"
	)
	for _, c := range []struct {
		board, queue string
		goal         Goal
		played       string
		want         Verdict
	}{
		{"", "T", Goal{Outlines: true}, outline, Solved},
		{"", "T", Goal{Outlines: true}, "hard", WrongPlace},
		{"", "T", Goal{Outlines: true}, "cw left hard", WrongTurn},
		{"", "TO", Goal{Outlines: true}, "hold hard", WrongPiece},
		{"", "TO", Goal{Outlines: true}, outline, Playing},
		{"", "S", Goal{NoHoles: true}, "hard", Hole},
		{"", "I", Goal{Height: 4}, "cw hard", Solved},
		{"", "I", Goal{Height: 3}, "cw hard", TooHigh},
		{"", strings.Repeat("O", 20), Goal{Lines: 1}, strings.Repeat("hard ", 11), ToppedOut},
		{well, "IO", Goal{Lines: 4}, intoIt, Solved},
		{well, "I", Goal{Lines: 5}, intoIt, TooFewLines},
		{well, "IO", Goal{Lines: 5, Pieces: 1}, intoIt, TooFewLines},
		{well, "I", Goal{Quads: 1}, "hard", NoQuad},
		{well, "I", Goal{Perfect: true, Dig: true, Quads: 1}, intoIt, Solved},
		{well + "/.XXXXXXXXX", "I", Goal{Perfect: true}, intoIt, NotEmpty},
		{well + "/.XXXXXXXXX", "I", Goal{Dig: true}, intoIt, GarbageLeft},
		{well + "/" + well, "II", Goal{BackToBack: 2, Combo: 2}, intoIt + intoIt, Solved},
		{well + "/" + well, "IOI", Goal{BackToBack: 2}, intoIt + "hard " + intoIt, Solved},
		{well + "/" + well, "IOI", Goal{Combo: 2}, intoIt + "hard " + intoIt, ShortCombo},
		{well + "/XXXXXXXXX.", "II", Goal{BackToBack: 2}, intoIt + intoIt, NoBackToBack},
		// An attempt ends as soon as the pieces that are left cannot reach the goal.
		{well, "OIII", Goal{Combo: 4}, "hard", ShortCombo},
		{well, "OIII", Goal{Combo: 3}, "hard", Playing},
		{well, "IOO", Goal{Quads: 1}, "hard", NoQuad},
		{well + "/XXXXXXXXX.", "ITO", Goal{BackToBack: 2}, "hard", NoBackToBack},
		{slot, "TOO", Goal{Spin: 2}, "hard", NoSpin},
		{well, "OI", Goal{Perfect: true}, "hard", TooHigh},
		{well, "OI", Goal{Well: 10}, "right right right right hard", WellFilled},
		{well, "I", Goal{Well: 10, Send: 4}, intoIt, Solved},
		{well, "I", Goal{Cancel: 1}, intoIt, TooFewCancelled},
		{well, "I", Goal{Send: 1}, "hard", TooFewSent},
		{slot, "T", Goal{Spin: 2}, "cw sonic cw hard", Solved},
		{slot, "T", Goal{Spin: 3}, "cw sonic cw hard", SmallSpin},
		{slot, "T", Goal{Spin: 1}, "cw hard", NoSpin},
		{".XXXXXXXXX", "T", Goal{Spin: 1}, "left left left sonic cw hard", OnlyMiniSpin},
	} {
		e := Exercise{
			Diagram: diagram.Diagram{
				Board: strings.FieldsFunc(c.board, func(r rune) bool { return r == '/' }), Queue: c.queue,
			}, Goal: c.goal,
		}
		game, err := core.New(e.Setup(rulesFor(t)))
		if err != nil {
			t.Fatal(err)
		}
		place := func(game *core.Game, words string) (placed []Placed) {
			for _, move := range moves(t, words) {
				for _, event := range game.Do(move, nil) {
					if event.Type == core.Locked {
						placed = append(placed, Placed{Piece: event.Piece, Clear: event.Clear})
					}
				}
			}
			return placed
		}
		start := game
		if got := e.Judge(&game, place(&game, c.played), place(&start, outline)); got != c.want {
			t.Errorf("%+v on %q after %q: verdict %d, want %d", c.goal, c.board, c.played, got, c.want)
		}
	}
}

func TestProveRefusesWhatIsNoSolution(t *testing.T) {
	for words, want := range map[string]string{"left hard": "does not reach", "hard hard": "goes on"} {
		e := Exercise{
			Diagram: diagram.Diagram{Board: []string{"XXX....XXX"}, Queue: "II"},
			Goal:    Goal{Lines: 1}, Solution: moves(t, words),
		}
		if _, err := e.Prove(rulesFor(t)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", words, err)
		}
	}
	if err := new(Moves).UnmarshalText([]byte("left jump")); err == nil || !strings.Contains(err.Error(), `"jump"`) {
		t.Errorf("an unknown move gave %v", err)
	}
}

// The title screen reads one lesson, for its name.
func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := Load(0); err != nil {
			b.Fatal(err)
		}
	}
}
