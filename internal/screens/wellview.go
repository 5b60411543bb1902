package screens

import (
	"math/bits"

	"minofall/core"
	"minofall/internal/match"
	"minofall/internal/scene"
)

// wellView is what a well remembers between frames: everything in it is for show.
type wellView struct {
	flourishes flourishes
	callout    core.Clear
	calloutEnd int
	inDanger   bool
	// endedAt is when the game ended, or zero.
	endedAt    int
	suggestion scene.Shape
}

// The lengths of the closing animations, in milliseconds.
const greyOutTime, curtainTime = 600, 1800

func shapeOf(rules *core.Rules, p core.Piece) scene.Shape {
	return scene.Shape{Kind: p.Kind, Cells: rules.Cells(p)}
}

// emptyWell adds a well with cells as large as fit, centred in an area, and returns it and its bounds.
// The cells are whole pixels, so the picture is sharp at any size.
func (c *canvas) emptyWell(area box, t *core.Traits) (*scene.Well, box) {
	const largestCell = 64
	room := c.rect(area)
	cell := max(min(room.W/t.Width, room.H/t.Height, c.pixels(largestCell)), 1)
	bounds := scene.Rect{W: cell * t.Width, H: cell * t.Height}
	bounds.X, bounds.Y = room.X+(room.W-bounds.W)/2, room.Y+(room.H-bounds.H)/2
	c.scene.Wells = append(c.scene.Wells, scene.Well{
		X: bounds.X, Y: bounds.Y, Cell: cell, Columns: t.Width, Rows: t.Height, Look: scene.Look(t.Look),
	})
	return &c.scene.Wells[len(c.scene.Wells)-1], c.units(bounds)
}

// copyStack shows a game's stack, up to two rows above the view. While a clear's
// delay runs, the cleared rows stand open.
func copyStack(w *scene.Well, game *core.Game, status *core.Status) {
	var open uint64
	if status.Clearing {
		open = status.LastClear.Rows
	}
	w.StackHeight = min(game.StackHeight()+bits.OnesCount64(open), w.Rows+2)
	from := 0
	for y := range w.StackHeight {
		if open>>y&1 != 0 {
			continue
		}
		for cells := game.Row(from); cells != 0; cells &= cells - 1 {
			x := bits.TrailingZeros32(cells)
			w.Stack[y][x] = game.Cell(x, from)
		}
		from++
	}
}

// fill shows a game in a well.
func (v *wellView) fill(c *canvas, w *scene.Well, game *core.Game) {
	status, rules := game.Status(), game.Rules()
	copyStack(w, game, &status)
	piece, _ := game.Piece()
	w.Piece, w.Suggestion = shapeOf(rules, piece), v.suggestion
	if ghost, _ := game.Ghost(); c.Settings.Ghost && ghost != piece {
		w.Ghost = shapeOf(rules, ghost)
	}
	if status.LockPermille >= 0 && c.effectStrength() > 0 {
		const shades = 8
		w.Resting = float32(status.LockPermille*shades/1000) / shades
		c.wakeIn(60)
	}
	if v.inDanger && !game.Over() {
		w.Frame = scene.Danger
	}
	w.Effects = v.flourishes.current(c)
	if game.Over() && !status.Completed {
		v.closeWell(c, w, rules.Traits().Curtain)
	}
}

// closingTime returns how long the end of a game takes to show.
func (k *kit) closingTime(m *match.Match) int {
	toppedOut := m.Game(0).Over() || m.Game(m.Seats()-1).Over()
	if toppedOut && m.Setup().Rules.Traits().Curtain && !k.Settings.ReducedMotion {
		return curtainTime
	}
	return greyOutTime
}

// closeWell greys the stack from the floor up, or draws the curtain over it and away again.
func (v *wellView) closeWell(c *canvas, w *scene.Well, curtain bool) {
	age := c.now - v.endedAt
	switch {
	case v.endedAt == 0 || c.Settings.ReducedMotion:
		w.GreyRows = w.StackHeight
	case curtain:
		rows := min(age*2*w.Rows/curtainTime, 2*w.Rows)
		w.Curtain = [2]int{0, rows}
		if rows >= w.Rows {
			w.Curtain, w.StackHeight = [2]int{0, 2*w.Rows - rows}, 0
		}
		if age < curtainTime {
			c.wakeIn(0)
		}
	default:
		w.GreyRows = min(age, greyOutTime) * (w.Rows + 2) / greyOutTime
		if age < greyOutTime {
			c.wakeIn(0)
		}
	}
}

// drawPicture shows a game small and still, with nothing above the well.
func drawPicture(c *canvas, area box, game *core.Game) *scene.Well {
	traits, status := game.Rules().Traits(), game.Status()
	w, _ := c.emptyWell(area, &traits)
	copyStack(w, game, &status)
	w.StackHeight = min(w.StackHeight, w.Rows)
	return w
}
