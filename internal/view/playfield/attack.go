package playfield

import (
	"math"
	"math/bits"
	"slices"

	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// These are in milliseconds. A spike is the attack of clears that follow each other within spikeGap.
const flightTime, spikeGap = 650, 1200

type spike struct{ rows, until int }

// attack is garbage on its way to another well.
type attack struct {
	span
	rows, fromRow int
	// target follows Aim only while this is the seat's latest attack.
	target int
}

// attacks holds a seat's latest attacks, from the newest back.
type attacks [3]attack

// showAttack adds a clear to the spike, and launches what it sent.
func (v *View) showAttack(now int, c core.Clear) {
	const largeSpike, hugeSpike = 4, 10
	if c.Attack == 0 {
		return
	}
	if now >= v.spike.until {
		v.spike.rows = 0
	}
	v.spike = spike{v.spike.rows + c.Attack, now + spikeGap}
	switch rows := int64(v.spike.rows); {
	case v.look.EffectStrength() == 0:
		v.aside(&headline{
			span: span{now, now + headlineTime}, words: "Spike {{.}}", number: scene.Count(rows), tone: scene.Violet,
		})
	case rows >= hugeSpike:
		v.floatUp(now, "", rows, scene.Danger, 3.2)
	case rows >= largeSpike:
		v.floatUp(now, "", rows, scene.Gold, 2.5)
	default:
		v.floatUp(now, "", rows, scene.Ink, 1.5)
	}
	if c.Sent > 0 {
		copy(v.attacks[1:], v.attacks[:])
		v.attacks[0] = attack{span: span{now, now + flightTime}, rows: c.Sent, fromRow: bits.Len64(c.Rows)}
	}
}

// Aim says which seat the latest attack is going to.
func (v *View) Aim(target int) { v.attacks[0].target = target }

// DrawAttacks shows the attacks in flight between so many wells, once all of them have been drawn.
// seat returns each one's view and game.
func DrawAttacks(c *ui.Canvas, seats int, seat func(int) (*View, *core.Game)) {
	wells := c.Scene.Wells
	keepEffectsApart(wells)
	for i := range seats {
		from, _ := seat(i)
		strength := from.look.EffectStrength()
		for _, a := range from.attacks {
			if !a.covers(c.Now) || a.target == i || strength == 0 {
				continue
			}
			to, game := seat(a.target)
			waiting, _ := game.Incoming()
			addArc(wells, scene.Effect{
				Kind: scene.Arc, Progress: a.progress(c.Now), Strength: strength, Tone: scene.Gold, Count: a.rows,
				Path: pathBetween(&wells[from.drawnAs], a.fromRow, &wells[to.drawnAs], max(waiting, a.rows)),
			})
			c.WakeIn(0)
		}
	}
}

// keepEffectsApart stops each well's effects short of the wells that are drawn before it, whose
// stacks they would cover.
func keepEffectsApart(wells []scene.Well) {
	for i := 1; i < len(wells); i++ {
		if len(wells[i].Effects) == 0 {
			continue
		}
		own, gap := areaOf(&wells[i]), math.MaxInt
		for k := range i {
			other, above := areaOf(&wells[k]), 2*wells[k].Cell // a new piece stands above its well
			gap = min(gap,
				max(own.X-other.X-other.W, other.X-own.X-own.W, own.Y-other.Y-other.H, other.Y-above-own.Y-own.H, 0))
		}
		for k := range wells[i].Effects {
			wells[i].Effects[k].Within = scene.Rect{X: own.X - gap, Y: own.Y - gap, W: own.W + 2*gap, H: own.H + 2*gap}
		}
	}
}

// pathBetween leads from a row of one well to the top of the garbage meter on the left of another.
func pathBetween(from *scene.Well, fromRow int, to *scene.Well, toRow int) scene.Path {
	p := scene.Path{
		FromX: from.X + from.Columns*from.Cell/2, FromY: from.Y + max(from.Rows-fromRow, 0)*from.Cell,
		ToX: to.X - to.Cell/3, ToY: to.Y + max(to.Rows-toRow, 0)*to.Cell,
	}
	p.Lift = max((p.FromY+p.ToY)/2-from.Y, 0) * 3 / 5
	return p
}

// addArc puts an arc behind every stack and every well's words. The first well draws all of it. The others
// cover that, so each draws its own part again.
func addArc(wells []scene.Well, arc scene.Effect) {
	for i := range wells {
		if w := &wells[i]; len(w.Effects) < cap(w.Effects) {
			if i > 0 {
				arc.Within = areaOf(w)
			}
			w.Effects = slices.Insert(w.Effects, 0, arc)
		}
	}
}
