package ui

import (
	"slices"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
)

// Feedback collects the sounds and rumbles for the next frame.
type Feedback struct {
	cues    []sound.Cue
	rumbles []control.Rumble
}

// Cue plays a sound effect.
func (f *Feedback) Cue(kind sound.Kind) { f.CueCount(kind, 0) }

// CueCount plays a sound effect that depends on a count, such as the lines cleared.
func (f *Feedback) CueCount(kind sound.Kind, count int) {
	// The same sound twice in one frame would only be louder.
	if cue := (sound.Cue{Kind: kind, Count: count}); !slices.Contains(f.cues, cue) {
		f.cues = append(f.cues, cue)
	}
}

// Rumble shakes a device, if it is a pad.
func (f *Feedback) Rumble(d control.Device, strength float32, millis int) {
	if d.Kind == control.Pad {
		f.rumbles = append(f.rumbles, control.Rumble{Pad: d.ID, Strength: strength, Millis: millis})
	}
}

// Flush moves what has been collected into a scene.
func (f *Feedback) Flush(s *scene.Scene) {
	s.Sound.Cues, s.Rumbles = f.cues, f.rumbles
	f.cues, f.rumbles = f.cues[:0], f.rumbles[:0]
}
