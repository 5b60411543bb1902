package playfield

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
	"minofall/internal/view/ui"
)

// oneWell is a game and its view, with room for callouts beside it.
type oneWell struct {
	View
	game   core.Game
	env    ui.Env
	scene  scene.Scene
	column ui.Box
}

func newOneWell(t *testing.T, rules, queue string, board ...string) *oneWell {
	t.Helper()
	builtin, err := core.Builtin(rules)
	if err != nil {
		t.Fatal(err)
	}
	w := &oneWell{
		env:    ui.Env{Translator: new(i18n.Translator), Now: 1},
		column: ui.BoxAt(0, 100, 300, 240),
	}
	w.game, err = core.New(core.Setup{
		Rules: builtin, Handling: core.DefaultHandling(), Queue: queue, Board: board, NoGravity: true, Versus: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	w.View = NewView(&config.Look{Effects: 100}, &w.game)
	w.wait(0)
	return w
}

func (w *oneWell) report(events ...core.Event) {
	w.React(&w.env, &w.game, events, Audience{Moves: true})
	w.wait(0)
}

func (w *oneWell) achieve(c core.Clear) {
	piece, _ := w.game.Ghost()
	w.report(core.Event{Type: core.Locked, Piece: piece, Clear: c})
}

// play makes moves, and reports all their events at once.
func (w *oneWell) play(moves ...core.Move) {
	var events []core.Event
	for _, m := range moves {
		events = w.game.Do(m, events)
	}
	w.report(events...)
}

func (w *oneWell) wait(ms int) {
	var c ui.Canvas
	w.env.Now += ms
	w.scene.Reset()
	c.Begin(&w.scene, &w.env, scenetest.Viewport(1280, 720))
	traits := w.game.Rules().Traits()
	well, _ := Empty(&c, ui.BoxAt(400, 60, 300, 600), &traits)
	w.Fill(&c, well, &w.game)
	w.DrawCallouts(&c, w.column, &w.game)
}

func (w *oneWell) effectsOf(kind scene.EffectKind) []scene.Effect {
	return slices.DeleteFunc(slices.Clone(w.scene.Wells[0].Effects),
		func(e scene.Effect) bool { return e.Kind != kind })
}

// find returns the text that reads so, in the well or beside it. Its size is zero if there is none.
func (w *oneWell) find(words string) scene.Text {
	texts := slices.Clone(w.scene.Texts)
	for _, e := range w.effectsOf(scene.Words) {
		texts = append(texts, e.Text)
	}
	for _, t := range texts {
		if string(t.AppendTo(nil)) == words {
			return t
		}
	}
	return scene.Text{}
}

func (w *oneWell) expect(t *testing.T, shown bool, words ...string) {
	t.Helper()
	for _, s := range words {
		if (w.find(s).Size > 0) != shown {
			t.Errorf("%q shown: %t, want %t", s, !shown, shown)
		}
	}
}

func dropAtRightWall() []core.Move {
	return append(append([]core.Move{core.MoveCW}, slices.Repeat([]core.Move{core.MoveRight}, 5)...), core.MoveHard)
}

func TestABurstHasTheCellsThatWereCleared(t *testing.T) {
	w := newOneWell(t, "modern", "OI", "XXXX..XXX.")
	w.play(append([]core.Move{core.MoveHard}, dropAtRightWall()...)...)
	const g = core.Garbage
	want := scene.Row{g, g, g, g, core.O, core.O, g, g, g, core.I}
	if bursts := w.effectsOf(scene.Burst); len(bursts) != 1 || bursts[0].Cells != want || bursts[0].Row != 0 {
		t.Errorf("the bursts are %v, want one of %v", bursts, want)
	}
	if len(w.effectsOf(scene.Glint)) > 0 {
		t.Error("the O still glints where it was before the clear")
	}
}

func TestTheWellGivesUnderAHardDropByTheSetting(t *testing.T) {
	// A cell is 30 pixels.
	for percent, want := range map[int]int{100: 4, 50: 2, 0: 0} {
		w := newOneWell(t, "modern", "O")
		w.look.Effects = percent
		rest := w.scene.Wells[0].Y
		w.play(core.MoveHard)
		sunk := w.scene.Wells[0].Y - rest
		w.wait(200)
		if sunk != want || w.scene.Wells[0].Y != rest {
			t.Errorf("at %d%% the well sank %d, want %d, and ended %d from its place",
				percent, sunk, want, w.scene.Wells[0].Y-rest)
		}
	}
}

func TestCalloutsGrowWithTheFeat(t *testing.T) {
	last := 0
	for _, feat := range []struct {
		word  string
		clear core.Clear
	}{
		{"SINGLE", core.Clear{Lines: 1}}, {"DOUBLE", core.Clear{Lines: 2}}, {"TRIPLE", core.Clear{Lines: 3}},
		{"DOUBLE", core.Clear{Lines: 2, Spin: core.FullSpin}}, {"QUAD", core.Clear{Lines: 4}},
		{"CLEAR", core.Clear{Lines: 1, Rows: 3, Perfect: true}},
	} {
		w := newOneWell(t, "modern", "T")
		w.achieve(feat.clear)
		if text := w.find(feat.word); text.Size <= last || !text.Slanted {
			t.Errorf("%+v has size %d after %d; slanted: %t", feat.clear, text.Size, last, text.Slanted)
		}
		last = w.find(feat.word).Size
	}
}

func TestEachPiecesSpinIsNamedInsideAnyColumn(t *testing.T) {
	for _, piece := range []string{"I", "O", "T", "S", "Z", "J", "L"} {
		for _, width := range []float32{56, 140, 300} {
			w := newOneWell(t, "modern", piece)
			w.column.W = width
			w.achieve(core.Clear{Lines: 2, Spin: core.FullSpin})
			w.wait(300)
			w.expect(t, true, piece+"-SPIN", "DOUBLE")
			for _, text := range w.scene.Texts {
				if text.X < 0 || text.X+text.W > int(width) {
					t.Errorf("%q is at %v in a column of %v", text.Words, text.Rect, width)
				}
			}
		}
	}
}

func TestPointsFloatUp(t *testing.T) {
	w := newOneWell(t, "modern", "T")
	w.achieve(core.Clear{Lines: 2, Points: 7200})
	from := w.find("+7,200")
	w.wait(400)
	if to := w.find("+7,200"); from.Size == 0 || to.Y >= from.Y || to.Size != from.Size {
		t.Errorf("the points went from %+v to %+v", from, to)
	}
}

func TestStreaksStayWhileTheyLastAndCostNoFrames(t *testing.T) {
	w := newOneWell(t, "league", "IIIOI", slices.Repeat([]string{"XXXXXXXXX."}, 13)...)
	for range 3 {
		w.play(dropAtRightWall()...)
	}
	w.wait(60_000)
	w.expect(t, true, "B2B ×2", "Combo ×2")
	w.expect(t, false, "QUAD")
	if !w.scene.IsStill() {
		t.Errorf("a still picture is due in %d ms", w.scene.Due)
	}
	w.play(core.MoveHard)
	w.expect(t, true, "B2B ×2")
	w.expect(t, false, "Combo ×2")
	w.play(dropAtRightWall()...)
	w.expect(t, false, "B2B ×2")
}

func TestAChargedSurgeIsShown(t *testing.T) {
	w := newOneWell(t, "league", "IIIII", slices.Repeat([]string{"XXXXXXXXX."}, 20)...)
	for range 5 {
		w.play(dropAtRightWall()...)
	}
	w.wait(60_000)
	w.expect(t, true, "B2B ×4", "Surge 4")
}

func TestEachEventIsNamedWithOrWithoutMotionAndThenRests(t *testing.T) {
	for words, happen := range map[string]func(*oneWell){
		"LEVEL 1":  func(w *oneWell) { w.report(core.Event{Type: core.LevelledUp}) },
		"TOP OUT":  func(w *oneWell) { w.report(core.Event{Type: core.Ended}) },
		"NEW BEST": func(w *oneWell) { w.NewBest(w.env.Now) },
		"COMPLETE": func(w *oneWell) { w.Won(w.env.Now) },
	} {
		for _, reduced := range []bool{false, true} {
			w := newOneWell(t, "modern", "T")
			w.look.ReducedMotion = reduced
			happen(w)
			w.wait(50)
			w.expect(t, true, words)
			if shown := len(w.scene.Wells[0].Effects); (shown == 0) != reduced || (w.scene.Due == 0) == reduced {
				t.Errorf("%s, reduced motion %t: %d effects, due in %d ms", words, reduced, shown, w.scene.Due)
			}
			w.wait(2000)
			if !w.scene.IsStill() || w.find(words).Size > 0 {
				t.Errorf("%s outstays two seconds", words)
			}
		}
	}
}

func TestASpikeAddsUpAttacksThatFollowClosely(t *testing.T) {
	w := newOneWell(t, "modern", "T")
	w.versus = true
	for _, step := range []struct {
		after, attack int
		want          string
	}{{0, 4, "4"}, {800, 5, "9"}, {1500, 2, "2"}} {
		w.wait(step.after)
		w.achieve(core.Clear{Lines: 2, Attack: step.attack, Points: 100})
		w.expect(t, true, step.want)
		w.expect(t, false, "+100")
	}
}

func TestAllKindsAndAllWellsFlashThreeTimesASecondTogether(t *testing.T) {
	wells := [2]*oneWell{newOneWell(t, "modern", "T"), newOneWell(t, "modern", "T")}
	wells[1].effects.shared = &wells[0].effects.flashes
	var starts []int
	for step := range 200 {
		wells[0].wait(50)
		wells[1].wait(50)
		w := wells[step%2]
		switch step % 5 {
		case 0:
			w.achieve(core.Clear{})
		case 1:
			w.achieve(core.Clear{Lines: 1, Rows: 1})
		case 2:
			w.achieve(core.Clear{Spin: core.FullSpin})
		case 3:
			w.report(core.Event{Type: core.LevelledUp})
		default:
			w.NewBest(w.env.Now)
		}
		w.wait(0)
		flashes := []scene.EffectKind{scene.Glint, scene.Sweep, scene.Glow, scene.Wave} // these start bright
		if slices.ContainsFunc(w.scene.Wells[0].Effects,
			func(e scene.Effect) bool { return slices.Contains(flashes, e.Kind) && e.Progress == 0 }) {
			starts = append(starts, w.env.Now)
		}
	}
	for i := 3; i < len(starts); i++ {
		if starts[i]-starts[i-3] < 1000 {
			t.Fatalf("four flashes at %v", starts[i-3:i+1])
		}
	}
	if len(starts) < 25 {
		t.Errorf("only %d flashes in ten seconds", len(starts))
	}
}

func TestACountdownMovesOnlyWithEffectsAndEndsInGo(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		w := newOneWell(t, "modern", "T")
		w.look.ReducedMotion = reduced
		var c ui.Canvas
		c.Begin(&w.scene, &w.env, scenetest.Viewport(1280, 720))
		w.DrawCountdown(&c, ui.BoxAt(400, 60, 300, 600), 700)
		w.expect(t, true, "2")
		if w.scene.IsStill() != reduced {
			t.Errorf("reduced motion %t: due in %d ms", reduced, w.scene.Due)
		}
		w.wait(699)
		w.expect(t, false, "GO!")
		w.Go(w.env.Now + 1)
		w.wait(1)
		w.expect(t, !reduced, "GO!")
	}
}
