package playfield

import (
	"math"
	"math/bits"

	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// Audience says how a seat's events reach the player.
type Audience struct {
	// Clears plays the sounds of line clears and spins, and Moves those of every move too.
	Clears, Moves bool
	// Pad rumbles, if it is a pad.
	Pad control.Device
}

// React turns a game's events into effects, sounds and rumble.
func (v *View) React(env *ui.Env, game *core.Game, events []core.Event, to Audience) {
	for i := range events {
		e := &events[i]
		v.show(env.Now, game, e, to)
		if to.Clears {
			soundEvent(env, e, to)
		}
		if to.Moves && v.versus && e.Clear.Sent > 0 {
			env.Feedback.Cue(sound.Attack)
		}
	}
	v.stack.read(game)
	if len(events) == 0 {
		return
	}
	// Danger ends lower than it begins, so that a stack near the line does not sound the alarm with every piece.
	switch s := &v.stack; {
	case s.height >= s.visible*4/5 && !v.inDanger && !game.Over():
		v.inDanger = true
		v.effects.flash(env.Now, scene.Effect{Kind: scene.Glow, Tone: scene.Danger}, 700)
		if to.Moves {
			env.Feedback.Cue(sound.Danger)
		}
	case s.height < s.visible*7/10:
		v.inDanger = false
	}
}

func (v *View) show(now int, game *core.Game, e *core.Event, to Audience) {
	f, shape := &v.effects, ShapeOf(game.Rules(), e.Piece)
	switch e.Type {
	case core.Dropped:
		f.add(now, scene.Effect{Kind: scene.Trail, Shape: shape, Count: e.Rows}, 160)
		if e.Rows > 0 {
			v.dip = dip{span{now, now + dropDipTime}, dropDip}
		}
	case core.Locked:
		f.stop(scene.Glint)
		v.stack.lock(shape)
		if e.Clear.Lines == 0 && to.Moves {
			f.glint(now, shape)
		}
		v.showClear(now, e.Clear, shape)
	case core.Rose:
		f.stop(scene.Glint)
		v.stack.raise(e.Rows)
	case core.LevelledUp:
		v.levelUp(now, game.Status().Level)
	case core.Wiped:
		f.stop(scene.Glint)
		f.flash(now, scene.Effect{Kind: scene.Wave, Tone: scene.Muted}, 700)
		v.stack.remove(math.MaxUint64)
	case core.Ended:
		v.endedAt = now
		if !game.Status().Completed {
			v.topOut(now, game)
		}
	default:
	}
}

// showClear shows what a lock achieved, if anything.
func (v *View) showClear(now int, c core.Clear, shape scene.Shape) {
	if c.Lines == 0 && c.Spin == core.NoSpin {
		return
	}
	v.callout = callout{span{now, now + calloutTime}, c, shape.Kind}
	f, tone := &v.effects, toneOf(c)
	if c.Spin != core.NoSpin {
		f.add(now, scene.Effect{Kind: scene.Sparks, Shape: shape, Count: 16, Tone: scene.Violet}, 500)
	}
	for rows := c.Rows; rows != 0; rows &= rows - 1 {
		y := bits.TrailingZeros64(rows)
		f.add(now, scene.Effect{Kind: scene.Burst, Row: y, Cells: v.stack.cells[y], Count: c.Lines}, 500+40*c.Lines)
	}
	v.stack.remove(c.Rows)
	if c.Lines > 0 {
		f.flash(now, scene.Effect{Kind: scene.Sweep, Rows: c.Rows, Tone: tone}, 280)
	}
	if c.Lines >= 4 || c.Spin != core.NoSpin || c.Perfect || c.Combo > 1 {
		f.flash(now, scene.Effect{Kind: scene.Glow, Tone: tone}, 600)
	}
	if c.Perfect {
		v.Celebrate(now)
		v.announce(now, &headline{words: "ALL CLEAR", tone: scene.Gold, size: allClearSize})
	}
	if v.versus {
		v.showAttack(now, c)
	} else if c.Points > 0 {
		v.floatUp(now, "+{{.}}", c.Points, scene.Ink, 0.8+0.2*float32(min(rankOf(c)/2, 3)))
	}
}

func soundEvent(env *ui.Env, e *core.Event, to Audience) {
	switch {
	case e.Type == core.Locked:
		soundLock(env, e.Clear, to)
	case !to.Moves:
	case e.Type == core.Shifted:
		env.Feedback.Cue(sound.Move)
	case e.Type == core.Turned:
		env.Feedback.Cue(sound.Turn)
	case e.Type == core.Held:
		env.Feedback.Cue(sound.Hold)
	case e.Type == core.Dropped:
		env.Feedback.Cue(sound.Drop)
		env.Feedback.Rumble(to.Pad, 0.2, 40)
	case e.Type == core.LevelledUp:
		env.Feedback.Cue(sound.Level)
	case e.Type == core.Rose:
		env.Feedback.Cue(sound.Garbage)
		env.Feedback.Rumble(to.Pad, 0.6, 120)
	case e.Type == core.Ended:
		env.Feedback.Rumble(to.Pad, 0.9, 400)
	}
}

func soundLock(env *ui.Env, c core.Clear, to Audience) {
	switch {
	case c.Perfect:
		env.Feedback.Cue(sound.Perfect)
	case c.Spin != core.NoSpin:
		env.Feedback.CueCount(sound.Spin, c.Lines)
	case c.Lines > 0:
		env.Feedback.CueCount(sound.Clear, c.Lines)
	case to.Moves:
		env.Feedback.Cue(sound.Lock)
	}
	if c.Combo > 0 {
		env.Feedback.CueCount(sound.Combo, c.Combo)
	}
	if c.Lines > 0 {
		env.Feedback.Rumble(to.Pad, 0.2*float32(c.Lines+1), 50*(c.Lines+1))
	}
}
