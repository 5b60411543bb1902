package synth

// polyphony is enough for the longest effects of ordinary play to overlap.
const polyphony = 24

// pool is the voices of one bus.
type pool struct {
	voices [polyphony]voice
	count  int
	// tail is the fade-out of the voices that were just stolen, one step long, before the bus's volume is applied.
	tail    step
	hasTail bool
	// started counts the notes. It seeds the noise, so that no two drum hits are the same.
	started uint32
}

func (p *pool) empty() bool { return p.count == 0 }

func (p *pool) clear() { p.count, p.tail, p.hasTail = 0, step{}, false }

// start gives a note a voice. unit is the seconds in one unit of the note's times.
func (p *pool) start(n note, unit float32) {
	v := voice{
		instrument: n.instrument, hertz: n.hertz, peak: n.gain,
		age: -steps(n.start * unit), length: steps(n.length * unit),
		brightness: 1, bend: n.instrument.bend,
	}
	p.started++
	if n.instrument.wave == nil {
		v.phase = p.started * 2654435761
	}
	if p.count < polyphony {
		p.voices[p.count] = v
		p.count++
		return
	}
	*p.steal() = v
}

// steal frees the quietest voice for a new note, fading it out over the next step.
func (p *pool) steal() *voice {
	victim := &p.voices[0]
	for i := range p.voices {
		if v := &p.voices[i]; v.priority() < victim.priority() {
			victim = v
		}
	}
	if victim.level > 0 {
		victim.addTo(&p.tail, ramp{1, 0})
		p.hasTail = true
	}
	return victim
}

// addTo plays one step of every voice.
func (p *pool) addTo(mix *step, volume ramp) {
	if p.hasTail {
		for i, sample := range &p.tail {
			mix[i] += sample * volume.from
		}
		p.tail, p.hasTail = step{}, false
	}
	for i := p.count - 1; i >= 0; i-- {
		v := &p.voices[i]
		v.addTo(mix, volume)
		if v.ended() {
			p.count--
			*v = p.voices[p.count]
		}
	}
}

func steps(seconds float32) int32 { return int32(seconds/stepSeconds + 0.5) }
