package ui

import (
	"slices"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// Grid is a focus among items that stand anywhere. An arrow moves it to the nearest one that way.
type Grid struct {
	Focus int
	// items holds where each was last drawn.
	items []scene.Rect
	mark  glide
}

// Begin forgets the last frame's items.
func (g *Grid) Begin() { g.items = g.items[:0] }

// Add places the next item, and reports whether it has the focus.
func (g *Grid) Add(c *Canvas, b Box) (focused bool) {
	g.items = append(g.items, c.Rect(b))
	return len(g.items)-1 == g.Focus
}

// DrawFocus draws a ring around the focused item.
func (g *Grid) DrawFocus(c *Canvas, radius float32) {
	if g.Focus < len(g.items) {
		c.Outline(g.mark.follow(c, g.Focus, c.Units(g.items[g.Focus])).Inset(-4, -4), scene.Ink, radius+4, 2.5)
	}
}

// ItemAt returns the item under the mouse, or -1. Of two that overlap, it is the later.
func (g *Grid) ItemAt(in control.Input) int {
	for i, r := range slices.Backward(g.items) {
		if r.Contains(in.X, in.Y) {
			return i
		}
	}
	return -1
}

// Move applies an input to the focus, and reports whether it chose the focused item.
func (g *Grid) Move(env *Env, in control.Input) (chosen bool) {
	before := g.Focus
	switch {
	case g.Focus >= len(g.items): // nothing has been drawn yet
	case in.Is(control.Up):
		g.step(0, -1)
	case in.Is(control.Down):
		g.step(0, 1)
	case in.Is(control.Left):
		g.step(-1, 0)
	case in.Is(control.Right):
		g.step(1, 0)
	case in.Is(control.First):
		g.Focus = 0
	case in.Is(control.Last):
		g.Focus = len(g.items) - 1
	case (in.Kind == control.MouseMove || in.IsLeftClick()) && g.ItemAt(in) >= 0:
		g.Focus, chosen = g.ItemAt(in), in.IsLeftClick()
	}
	if g.Focus != before {
		env.Feedback.Cue(sound.MenuMove)
		env.Log.Info("focus", "row", g.Focus)
	}
	chosen = chosen || in.Is(control.Confirm)
	if chosen {
		env.Feedback.Cue(sound.MenuSelect)
	}
	return chosen
}

// AtEdge reports whether no item lies beyond the focused one in a direction. dy grows downward.
func (g *Grid) AtEdge(dx, dy int) bool {
	if g.Focus >= len(g.items) {
		return true
	}
	moved := *g
	moved.step(dx, dy)
	from, to := g.items[g.Focus], g.items[moved.Focus]
	return dx*(to.X-from.X)+dy*(to.Y-from.Y) <= 0
}

// step moves to the nearest item in a direction, preferring one that is in line.
// From the last, it goes round to the first.
func (g *Grid) step(dx, dy int) {
	const roundTheBack = 1 << 20
	from, best, least := g.items[g.Focus], g.Focus, 0
	for i, to := range g.items {
		along := dx * (to.X - from.X)
		gap := separation(from.X, from.W, to.X, to.W)
		aside := separation(from.Y, from.H, to.Y, to.H)
		offset := to.Y - from.Y
		if dy != 0 {
			along, gap, aside, offset = dy*(to.Y-from.Y), aside, gap, to.X-from.X
			if to.X <= from.X && to.X+to.W >= from.X+from.W {
				offset = 0 // a wide item is in line with all that it spans
			}
		}
		if gap < 0 {
			continue // it is beside this one, not before or after it
		}
		cost := along + max(offset, -offset)
		if along < 0 {
			cost += roundTheBack
		}
		if aside >= 0 {
			cost += 2*roundTheBack + 2*aside
		}
		if best == g.Focus || cost < least {
			best, least = i, cost
		}
	}
	g.Focus = best
}

// separation returns the space between two spans, which is negative if they overlap.
func separation(a, aLength, b, bLength int) int { return max(a, b) - min(a+aLength, b+bLength) }
