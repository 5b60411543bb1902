package render

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

func TestNoEffectCoversTheStackOrThePiece(t *testing.T) {
	c := offscreen(t, 640, 480)
	for _, mode := range []seat.Mode{seat.Marathon, seat.Versus} {
		s := newStage(t, quadSetup(mode, slices.Repeat([]string{"XXXX.XXXX."}, 13)...), 640, 480)
		s.dropAtRightWall()
		for seat := range s.battle.Seats() {
			s.addEveryEffect(seat)
		}
		for frame := range 16 {
			with := pictureOf(t, c, s.wait(60))
			if frame < 8 && len(s.scene.Wells[0].Effects) < 5 {
				t.Fatalf("%s: only %d effects", mode, len(s.scene.Wells[0].Effects))
			}
			for i := range s.scene.Wells {
				s.scene.Wells[i].Effects = nil
			}
			without := pictureOf(t, c, &s.scene)
			for i := range s.scene.Wells {
				w := &s.scene.Wells[i]
				for _, cell := range filledCells(w) {
					x, y := w.X+cell.X*w.Cell+w.Cell/2, w.Y+(w.Rows-1-cell.Y)*w.Cell+w.Cell/2
					if with.RGBAAt(x, y) != without.RGBAAt(x, y) {
						t.Fatalf("%s, frame %d: an effect covers %v of well %d", mode, frame, cell, i)
					}
				}
			}
		}
	}
}

func filledCells(w *scene.Well) (cells []core.Point) {
	for y := range w.StackHeight {
		for x := range w.Columns {
			if w.Stack[y][x] != core.Empty {
				cells = append(cells, core.Point{X: x, Y: y})
			}
		}
	}
	if w.Piece.Kind != core.Empty {
		cells = append(cells, w.Piece.Cells[:]...)
	}
	return cells
}

func TestCalloutsAreReadableThroughEveryEffect(t *testing.T) {
	c := offscreen(t, 640, 360)
	for _, theme := range scenetest.Themes() {
		for _, mode := range []seat.Mode{seat.Marathon, seat.Versus} {
			s := newStage(t, quadSetup(mode), 640, 360)
			s.look.Style.Theme = theme
			s.dropAtRightWall()
			s.addEveryEffect(0)
			for frame := range 8 {
				shown := s.wait(70)
				shown.Texts = slices.DeleteFunc(shown.Texts, func(t scene.Text) bool { return !t.Backed })
				for _, fault := range append(contrastFaults(t, c, shown), wellWordFaults(t, c, shown)...) {
					t.Errorf("%s, %s, frame %d: %s", theme, mode, frame, fault)
				}
			}
		}
	}
}

// wellWordFaults compares the words in the first well with what is behind them. It leaves out the stack and
// the pieces, which are in front.
func wellWordFaults(t *testing.T, c *canvas, s *scene.Scene) []string {
	t.Helper()
	well := &s.Wells[0]
	well.StackHeight, well.Piece, well.Ghost = 0, scene.Shape{}, scene.Shape{}
	effects := well.Effects
	well.Effects = nil
	under := scene.Scene{Style: s.Style, Backdrop: s.Backdrop, Subdued: s.Subdued, Wells: s.Wells[:1]}
	letters := quadsAdded(t, c, under, func(*scene.Scene) {
		for _, e := range effects {
			e.Text.Backed = false
			if e.Kind == scene.Words && e.Text.Fade == 0 {
				well.Effects = append(well.Effects, e)
			}
		}
	})
	well.Effects = effects
	if len(letters) == 0 {
		return []string{"the well has no words"}
	}
	if worst := worstContrast(letters, pictureWithout(t, c, s, letters)); worst < scenetest.LeastContrast {
		return []string{fmt.Sprintf("the well's words have a contrast of %.1f:1", worst)}
	}
	return nil
}

func TestAnAttackFliesFromItsSenderToItsTarget(t *testing.T) {
	for sender := range 2 {
		s := newStage(t, quadSetup(seat.Versus, "X........."), 960, 720)
		s.tap(sender, toRightWall()...)
		wells := s.wait(100).Wells
		i := slices.IndexFunc(wells[0].Effects, func(e scene.Effect) bool { return e.Kind == scene.Arc })
		if i < 0 {
			t.Fatalf("seat %d's quad has no arc", sender)
		}
		arc, from, to := wells[0].Effects[i], &wells[sender], &wells[1-sender]
		p := arc.Path
		if arc.Count != 4 || p.FromX != from.X+5*from.Cell || p.ToX > to.X || p.ToX < to.X-to.Cell || p.Lift <= 0 {
			t.Errorf("seat %d's quad sends %d rows along %+v", sender, arc.Count, p)
		}
	}
}

func TestConfettiKeepsOffTheTextAndEnds(t *testing.T) {
	s := newStage(t, seat.Setup{Mode: seat.Marathon}, 640, 480)
	party, headline := playfield.NewCelebration(&s.look, s.env.Now), ui.BoxAt(200, 100, 400, 60)
	frame := func() {
		s.env.Now += 100
		s.scene.Reset()
		s.canvas.Begin(&s.scene, &s.env, s.viewport)
		s.canvas.Text(headline, "New best", ui.Title())
		party.Draw(&s.canvas, headline)
	}
	most := 0
	for range 30 {
		frame()
		most = max(most, len(s.scene.Boxes))
		for _, b := range s.scene.Boxes {
			if text := s.scene.Texts[0]; text.Contains(b.X, b.Y) || text.Contains(b.X+b.W-1, b.Y+b.H-1) {
				t.Fatalf("confetti at %v is under the text", b.Rect)
			}
		}
	}
	if most < 100 || len(s.scene.Boxes) > 0 || !s.scene.IsStill() {
		t.Errorf("%d pieces at most, and after three seconds %d, due in %d", most, len(s.scene.Boxes), s.scene.Due)
	}
	s.look.ReducedMotion, party = true, playfield.NewCelebration(&s.look, s.env.Now)
	frame()
	frame()
	if len(s.scene.Boxes) > 0 || !s.scene.IsStill() {
		t.Error("confetti moves under reduced motion")
	}
}

// busyFrame plays one frame at 60 a second. Every twentieth, each seat drops a piece, and the first
// sets off every effect.
func (s *stage) busyFrame(frame int) *scene.Scene {
	if piece := frame / 20; frame%20 == 0 {
		for seat := range s.battle.Seats() {
			for range piece % 5 {
				s.tap(seat, [...]core.Button{core.Left, core.Right}[piece%2])
			}
			s.tap(seat, core.HardDrop)
		}
		s.addEveryEffect(0)
	}
	return s.wait(16 + min(frame%3, 1))
}

// busyRound is the frames in which twelve pieces fall, too few to top out.
const busyRound = 240

// busyGame returns a function that draws the next frame of a busy game, which starts again after each round.
func busyGame(tb testing.TB, c *canvas, mode seat.Mode) func() {
	setup := quadSetup(mode)
	s, start := newStage(tb, setup, c.bounds.W, c.bounds.H), newStage(tb, setup, 1, 1)
	paintWhole(tb, c, &s.scene)
	frame := 0
	return func() {
		if frame%busyRound == 0 {
			s.battle.CopyFrom(start.battle)
		}
		must(tb, c.paint(s.busyFrame(frame%busyRound)))
		_, err := c.drawChanges()
		must(tb, err)
		c.renderer.Present()
		frame++
	}
}

func TestEveryEffectTogetherAllocatesNothingAndKeepsTheAtlas(t *testing.T) {
	modes := []seat.Mode{seat.Versus, seat.Marathon}
	if testing.Short() {
		modes = modes[:1]
	}
	for _, mode := range modes {
		c := offscreen(t, 640, 480)
		frame := busyGame(t, c, mode)
		frame()
		first := c.frame[0].Texture
		round := func() {
			for range busyRound {
				frame()
			}
		}
		round()
		round()
		if n := allocationsWithin(round); n > 0 || c.frame[0].Texture != first {
			t.Errorf("%s: %d allocations; atlas replaced: %t", mode, n, c.frame[0].Texture != first)
		}
	}
}

// BenchmarkBusyFrame is three pieces a second at 1080p, each with every effect, drawn in software.
func BenchmarkBusyFrame(b *testing.B) {
	for _, mode := range []seat.Mode{seat.Marathon, seat.Versus} {
		b.Run(string(mode), func(b *testing.B) {
			c := offscreen(b, 1920, 1080)
			frame := busyGame(b, c, mode)
			for range busyRound {
				frame()
			}
			// An operation is a whole round, so that even a short run has frames enough for a percentile.
			times := make([]time.Duration, 0, 1<<16)
			b.ReportAllocs()
			for b.Loop() {
				for range busyRound {
					start := time.Now()
					frame()
					times = append(times, time.Since(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms/frame")
			b.ReportMetric(1000*times[len(times)*99/100].Seconds(), "p99-ms/frame")
		})
	}
}
