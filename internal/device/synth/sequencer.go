package synth

// The seconds that the danger layer takes to come in and to leave. It leaves slowly, so that a stack which hovers
// at the line does not switch it on and off.
const dangerFadeIn, dangerFadeOut = 1, 2.5

// sequencer plays a score, and keeps the position in it.
type sequencer struct {
	// The next notes are those of this slot of this section, and they start after wait slots.
	section, slot int
	wait          float32
	// tension is how far the danger layer has come in, from 0 to 1.
	tension float32
}

// advance starts the notes that are due, and moves on one step.
func (q *sequencer) advance(s *score, pace float32, danger bool, voices *pool) {
	if danger {
		q.tension = min(q.tension+stepSeconds/dangerFadeIn, 1)
	} else {
		q.tension = max(q.tension-stepSeconds/dangerFadeOut, 0)
	}
	beatSeconds := 60 / (s.slowest + (s.fastest-s.slowest)*pace)
	if q.wait <= 0 {
		q.playSlot(s, beatSeconds, voices)
		q.wait++
	}
	q.wait -= slotsInBeat * stepSeconds / beatSeconds
}

// playSlot starts one slot's notes. A layer fades note by note, so it costs nothing while it is out.
func (q *sequencer) playSlot(s *score, beatSeconds float32, voices *pool) {
	section, slotsInBar := &s.sections[q.section], s.beatsInBar*slotsInBeat
	play := func(tracks []track, level float32) {
		for i := range tracks {
			if n, ok := tracks[i].noteAt(q.slot, section.chords[q.slot/slotsInBar]); ok && level > 0 {
				n.gain *= level
				voices.start(n, beatSeconds)
			}
		}
	}
	play(section.melodies, 1)
	play(section.groove, 1)
	play(s.calm, 1-q.tension)
	play(s.danger, q.tension)

	q.slot++
	if q.slot == len(section.chords)*slotsInBar {
		q.section, q.slot = (q.section+1)%len(s.sections), 0
	}
}
