package screens

import "minofall/internal/scene"

// flashGap keeps any one kind of flash to three a second, the usual limit for photosensitive players.
const flashGap = 334

// flourishes is a well's running effects. When it is full, the oldest makes way.
type flourishes struct {
	running [12]struct {
		effect     scene.Effect
		start, end int
	}
	next      int
	shown     [12]scene.Effect
	nextFlash [scene.Wave + 1]int
}

func (f *flourishes) add(k *kit, e scene.Effect, lasts int) {
	e.Strength = k.effectStrength()
	if e.Strength > 0 {
		slot := &f.running[f.next%len(f.running)]
		slot.effect, slot.start, slot.end = e, k.now, k.now+lasts
		f.next++
	}
}

// flash is add for an effect that starts bright.
func (f *flourishes) flash(k *kit, e scene.Effect, lasts int) {
	if k.now >= f.nextFlash[e.Kind] {
		f.nextFlash[e.Kind] = k.now + flashGap
		f.add(k, e, lasts)
	}
}

// current returns the effects as they are now.
func (f *flourishes) current(c *canvas) []scene.Effect {
	shown := f.shown[:0]
	for i := range f.running {
		if r := &f.running[i]; c.now < r.end {
			r.effect.Progress = float32(c.now-r.start) / float32(r.end-r.start)
			shown = append(shown, r.effect)
			c.wakeIn(0)
		}
	}
	return shown
}
