package playfield

import (
	"cmp"

	"minofall/internal/files/config"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// span is when something is shown, in milliseconds. Its zero value is never.
type span struct{ start, end int }

func (s span) covers(now int) bool { return now >= s.start && now < s.end }

func (s span) progress(now int) float32 { return float32(now-s.start) / float32(s.end-s.start) }

// entranceAndExit returns how much of some words' entrance is still to come, and how far they have faded.
// In between they stand still, and ask for no frames.
func (s span) entranceAndExit(c *ui.Canvas, strength float32) (arriving, fade float32) {
	const entranceTime, exitTime = 140, 220
	switch age, left := c.Now-s.start, s.end-c.Now; {
	case strength == 0:
		c.WakeIn(left)
	case age < entranceTime:
		c.WakeIn(0)
		rest := 1 - float32(age)/entranceTime
		arriving = strength * rest * rest
	case left > exitTime:
		c.WakeIn(left - exitTime)
	default:
		c.WakeIn(0)
		fade = 1 - float32(left)/exitTime
	}
	return arriving, fade
}

// mostFlashes is the usual limit for photosensitive players, in any one second.
const mostFlashes = 3

// flashLimit remembers, for each of the latest flashes from the newest back, when its second is over.
type flashLimit [mostFlashes]int

// allows reports whether a flash may start, with no more than so many in the second up to it, and if so counts it.
// Effects that start together are one flash.
func (l *flashLimit) allows(now, most int) bool {
	const second = 1000
	if l[0] == now+second {
		return true
	}
	if now < l[most-1] {
		return false
	}
	copy(l[1:], l[:])
	l[0] = now + second
	return true
}

const (
	mostEffects = 24
	// addedEffects is room for the words and attacks that join the running effects in a frame.
	addedEffects = 16
)

// effects is a well's running effects. When it is full, a new one replaces the one that is nearest its end.
type effects struct {
	look    *config.Look
	running [mostEffects]struct {
		span
		effect scene.Effect
	}
	shown   [mostEffects + addedEffects]scene.Effect
	flashes flashLimit
	// shared, if set, stands in for flashes, so that all the wells on a screen keep to one limit.
	shared *flashLimit
}

func (f *effects) add(now int, e scene.Effect, lasts int) {
	e.Strength = f.look.EffectStrength()
	if e.Strength == 0 {
		return
	}
	slot := &f.running[0]
	for i := range f.running {
		if f.running[i].end < slot.end {
			slot = &f.running[i]
		}
	}
	slot.effect, slot.span = e, span{now, now + lasts}
}

// stop ends the effects of one kind.
func (f *effects) stop(kind scene.EffectKind) {
	for i := range f.running {
		if r := &f.running[i]; r.effect.Kind == kind {
			r.span = span{}
		}
	}
}

// flash is add for an effect that starts bright. It replaces any of its kind, or is left out to keep to the limit.
func (f *effects) flash(now int, e scene.Effect, lasts int) {
	if cmp.Or(f.shared, &f.flashes).allows(now, mostFlashes) {
		f.stop(e.Kind)
		f.add(now, e, lasts)
	}
}

// glint lights a piece as it locks, unless that would use up a flash that a clear may want.
func (f *effects) glint(now int, shape scene.Shape) {
	if cmp.Or(f.shared, &f.flashes).allows(now, 1) {
		f.add(now, scene.Effect{Kind: scene.Glint, Shape: shape}, 140)
	}
}

// current returns the effects as they are in this frame.
func (f *effects) current(c *ui.Canvas) []scene.Effect {
	shown := f.shown[:0]
	for i := range f.running {
		if r := &f.running[i]; r.covers(c.Now) && f.look.EffectStrength() > 0 {
			r.effect.Progress = r.progress(c.Now)
			shown = append(shown, r.effect)
			c.WakeIn(0)
		}
	}
	return shown
}
