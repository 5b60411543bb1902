// Package playfield draws one game in its well, with the effects and sounds of what happens there.
package playfield

import (
	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// View draws one game in a well, and remembers its effects between frames.
type View struct {
	// Hint, if set, is where the piece is advised to go.
	Hint scene.Shape
	// Revealed shows a stack that the rules would hide.
	Revealed bool
	// Fading says how long the cells of such a stack stay in sight.
	Fading *seat.Fading

	look    *config.Look
	effects effects
	stack   stackCopy
	dip     dip
	callout callout

	// These are the words in the well, behind the stack.
	headline headline
	floater  floater
	// asides are the headlines that had no room in the well, and are shown beside it.
	asides [2]headline
	// verdict is written over a game that has ended.
	verdict headline

	// versus says that the well has opponents, and so shows attacks in place of points.
	versus  bool
	spike   spike
	attacks attacks

	// drawnAs is the well's index in the latest scene.
	drawnAs int

	inDanger bool
	// endedAt is when the game ended, or zero.
	endedAt int
}

// NewView returns a view of a game, which follows the player's settings as they change.
func NewView(look *config.Look, game *core.Game) View {
	v := View{look: look, effects: effects{look: look}}
	v.stack.read(game)
	return v
}

// JoinMatch makes this one of several wells on a screen, which keep to the first one's limit on flashes.
func (v *View) JoinMatch(first *View) { v.versus, v.effects.shared = true, &first.effects.flashes }

// InDanger reports whether the stack is near the top.
func (v *View) InDanger() bool { return v.inDanger }

// EndingTime returns how many milliseconds the end of a game takes to show.
func (v *View) EndingTime(game *core.Game) int {
	if game.Over() && game.Rules().Traits().Curtain && !v.look.ReducedMotion {
		return curtainTime
	}
	return greyOutTime
}

// The lengths of the game-over animations, in milliseconds.
const greyOutTime, curtainTime = 600, 1800

// drawMoments adds to a filled well whatever has just happened in it.
func (v *View) drawMoments(c *ui.Canvas, w *scene.Well, game *core.Game, status *core.Status) {
	if v.inDanger && !game.Over() {
		w.Frame = scene.Danger
	}
	w.Effects, v.drawnAs = v.effects.current(c), len(c.Scene.Wells)-1
	if strength := v.look.EffectStrength(); strength > 0 {
		w.Y += v.dip.offset(c, w.Cell, strength)
		v.drawWords(c, w)
	}
	if game.Over() && !status.Completed {
		v.drawGameOver(c, w, game.Rules().Traits().Curtain)
	}
	v.drawVerdict(c, w)
}

// NewBest celebrates passing the record.
func (v *View) NewBest(now int) {
	v.Celebrate(now)
	v.announce(now, &headline{words: "NEW BEST", tone: scene.Gold, size: newBestSize})
}

// Won celebrates a win, or a goal reached.
func (v *View) Won(now int) {
	v.Celebrate(now)
	if !v.versus { // a match has its own banner
		v.verdict = headline{span: span{now, now + verdictTime}, words: "COMPLETE", tone: scene.Gold}
	}
}

// Failed says that the game has fallen short of its goal.
func (v *View) Failed(now int) {
	v.effects.flash(now, scene.Effect{Kind: scene.Glow, Tone: scene.Danger}, greyOutTime)
	v.verdict = headline{span: span{now, now + verdictTime}, words: "FAILED", tone: scene.Danger}
}

// Celebrate throws confetti over the well.
func (v *View) Celebrate(now int) {
	v.effects.flash(now, scene.Effect{Kind: scene.Wave, Tone: scene.Gold}, 800)
	v.effects.flash(now, scene.Effect{Kind: scene.Glow, Tone: scene.Gold}, 1100)
	v.effects.stop(scene.Confetti)
	v.effects.add(now, scene.Effect{Kind: scene.Confetti, Count: 70}, 1400)
}

func (v *View) levelUp(now, level int) {
	v.effects.flash(now, scene.Effect{Kind: scene.Wave, Tone: scene.Accent}, 800)
	v.effects.flash(now, scene.Effect{Kind: scene.Glow, Tone: scene.Accent}, 800)
	v.announce(now, &headline{words: "LEVEL {{.}}", number: scene.Count(level), tone: scene.Accent, size: levelSize})
}

// topOut drops the well heavily, and throws debris from the top of the stack.
func (v *View) topOut(now int, game *core.Game) {
	v.effects.flash(now, scene.Effect{Kind: scene.Glow, Tone: scene.Danger}, greyOutTime)
	v.dip = dip{span{now, now + topOutDipTime}, topOutDip}
	v.headline, v.floater = headline{}, floater{}
	for y := max(v.stack.height-4, 0); y < v.stack.height; y++ {
		v.effects.add(now, scene.Effect{Kind: scene.Burst, Row: y, Cells: v.stack.cells[y], Count: 6}, 800)
	}
	if !game.Rules().Traits().Curtain {
		v.verdict = headline{span: span{now, now + verdictTime}, words: "TOP OUT", tone: scene.Danger}
	}
}

// How far the well dips, in cells, and for how many milliseconds.
const (
	dropDip, dropDipTime     = 0.12, 120
	topOutDip, topOutDipTime = 0.4, 300
)

// dip is the well moving down for a moment, after a hard drop or a top-out.
type dip struct {
	span
	depth float32
}

// offset returns how many pixels lower the well is. It comes back in a few steps, since each redraws all of it.
func (g dip) offset(c *ui.Canvas, cell int, strength float32) int {
	const stepTime = 60
	if !g.covers(c.Now) {
		return 0
	}
	steps, done := (g.end-g.start)/stepTime, (c.Now-g.start)/stepTime
	c.WakeIn(g.start + (done+1)*stepTime - c.Now)
	return int(float32(cell*(steps-done))*g.depth*strength/float32(steps) + 0.5)
}

// drawGameOver greys the stack from the floor up, or raises a curtain over it and lowers it on an empty well.
func (v *View) drawGameOver(c *ui.Canvas, w *scene.Well, curtain bool) {
	age := c.Now - v.endedAt
	switch {
	case v.endedAt == 0 || v.look.ReducedMotion:
		w.GreyRows = w.StackHeight
	case curtain:
		rows := min(age*2*w.Rows/curtainTime, 2*w.Rows)
		w.Curtain = [2]int{0, rows}
		if rows >= w.Rows {
			w.Curtain, w.StackHeight = [2]int{0, 2*w.Rows - rows}, 0
		}
		if age < curtainTime {
			c.WakeIn(0)
		}
	default:
		w.GreyRows = min(age, greyOutTime) * (w.Rows + 2) / greyOutTime
		if age < greyOutTime {
			c.WakeIn(0)
		}
	}
}
