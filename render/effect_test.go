package render

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

func pictureOf(t *testing.T, c *canvas, s *scene.Scene) *image.RGBA {
	t.Helper()
	paintWhole(t, c, s)
	picture, err := c.capture()
	must(t, err)
	return picture
}

func TestNoEffectCoversTheStackOrThePiece(t *testing.T) {
	c, _ := offscreen(t, 640, 480)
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

func TestShardsHaveTheColoursOfTheirCellsAndFollowTheSetting(t *testing.T) {
	c, _ := offscreen(t, 640, 480)
	s := newStage(t, seat.Setup{Mode: seat.Marathon}, 640, 480)
	must(t, c.paint(s.wait(0)))
	w := wellPainter{painter: c.painter, Well: &s.scene.Wells[0], colours: coloursOf(s.look.Style, scene.StandardLook)}
	for strength, each := range map[float32]int{1: 3, 0.25: 1} {
		c.painter.quads = nil
		w.effectBehind(&scene.Effect{Kind: scene.Burst, Progress: 0.3, Strength: strength, Cells: scene.Row{core.S, core.Empty, core.Z}})
		got := map[colour]int{}
		for _, q := range c.painter.quads {
			got[q.tint]++
		}
		if len(got) != 2 || got[w.colours.pieces[core.S]] != each || got[w.colours.pieces[core.Z]] != each {
			t.Errorf("at strength %v the shards are %x, want %d each of S and Z", strength, got, each)
		}
	}
}

func TestCalloutsAreReadableThroughEveryEffect(t *testing.T) {
	c, _ := offscreen(t, 640, 360)
	for _, theme := range themes() {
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
func wellWordFaults(t *testing.T, c *canvas, s *scene.Scene) (faults []string) {
	t.Helper()
	well := &s.Wells[0]
	well.StackHeight, well.Piece, well.Ghost = 0, scene.Shape{}, scene.Shape{}
	paintWhole(t, c, s)
	p := c.painter
	all := slices.Clone(p.quads)
	p.quads = nil
	w := wellPainter{painter: p, Well: well, colours: coloursOf(s.Style, well.Look)}
	for _, e := range well.Effects {
		if e.Text.Backed = false; e.Kind == scene.Words && e.Text.Fade == 0 {
			w.effectBehind(&e)
		}
	}
	letters := p.quads
	if len(letters) == 0 {
		return []string{"the well has no words"}
	}
	p.quads = slices.DeleteFunc(all, func(q quad) bool { return slices.Contains(letters, q) })
	behind, err := c.capture()
	must(t, err)
	for _, q := range letters {
		for i := range q.to.W * q.to.H {
			at := behind.RGBAAt(int(q.to.X+i%q.to.W), int(q.to.Y+i/q.to.W))
			if got := contrast(q.tint, colour(at.R)<<16|colour(at.G)<<8|colour(at.B)|black); got < leastContrast {
				faults = append(faults, fmt.Sprintf("the word at %v is %.1f:1", q.to, got))
				break
			}
		}
	}
	return faults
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
		if p := arc.Path; arc.Count != 4 || p.FromX != from.X+5*from.Cell || p.ToX > to.X || p.ToX < to.X-to.Cell || p.Lift <= 0 {
			t.Errorf("seat %d's quad sends %d rows along %+v", sender, arc.Count, p)
		}
	}
}

func TestConfettiKeepsOffTheTextAndEnds(t *testing.T) {
	s := newStage(t, seat.Setup{Mode: seat.Marathon}, 640, 480)
	party, headline := hud.NewCelebration(&s.look), ui.BoxAt(200, 100, 400, 60)
	frame := func() {
		s.env.Now += 100
		s.scene.Reset()
		s.canvas.Begin(&s.scene, &s.env, s.viewport)
		s.canvas.Text(headline, "New best", ui.Style{Size: 30})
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
	s.look.ReducedMotion, party = true, hud.NewCelebration(&s.look)
	frame()
	if frame(); len(s.scene.Boxes) > 0 || !s.scene.IsStill() {
		t.Error("confetti moves under reduced motion")
	}
}

// busyFrame plays one frame at 60 a second. Every twentieth, each seat drops a piece, and the first sets off every effect.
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
	s, start := newStage(tb, setup, int(c.damage.bounds.W), int(c.damage.bounds.H)), newStage(tb, setup, 1, 1)
	paintWhole(tb, c, &s.scene)
	frame := 0
	return func() {
		if frame%busyRound == 0 {
			s.battle.CopyFrom(start.battle)
		}
		must(tb, c.paint(s.busyFrame(frame%busyRound)))
		for _, changed := range c.changes() {
			must(tb, c.draw(changed))
		}
		c.renderer.Present()
		frame++
	}
}

func TestEveryEffectTogetherAllocatesNothingAndKeepsTheAtlas(t *testing.T) {
	for _, mode := range []seat.Mode{seat.Marathon, seat.Versus} {
		c, _ := offscreen(t, 640, 480)
		first, frame := c.painter.atlas, busyGame(t, c, mode)
		round := func() {
			for range busyRound {
				frame()
			}
		}
		round()
		round()
		if n := allocationsWithin(round); n > 0 || c.painter.atlas != first {
			t.Errorf("%s: %d allocations; atlas replaced: %t", mode, n, c.painter.atlas != first)
		}
	}
}

// BenchmarkBusyFrame is three pieces a second at 1080p, each with every effect, drawn in software.
func BenchmarkBusyFrame(b *testing.B) {
	for _, mode := range []seat.Mode{seat.Marathon, seat.Versus} {
		b.Run(string(mode), func(b *testing.B) {
			c, _ := offscreen(b, 1920, 1080)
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
