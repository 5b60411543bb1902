// Package play runs a match against its journal: writing it as people play, or
// reading it back to resume, watch and seek.
package play

import (
	"minofall/core"
	"minofall/internal/match"
	"minofall/internal/replay"
)

const (
	// saveEvery bounds what a crash can lose, with time to spare for the disk.
	saveEvery = 500
	hashEvery = 10 * saveEvery

	// A game is stopped this short of the journal's limits, so that it always opens.
	lastMoment = replay.MaxMillis - 1000
	lastByte   = replay.MaxBytes - 1<<20
)

// Session is a match in progress. Every change goes into the journal first, so
// the journal alone always gives the same match again.
type Session struct {
	match    match.Match
	log      match.Log
	trace    Trace
	assisted bool
	journal  *replay.Journal

	encoder *replay.Encoder
	save    func(part []byte)
	part    []byte

	crew crew

	// Idle plays on these. As locals they would be allocated in every frame.
	ahead     match.Match
	foresight match.Log
}

// Start begins a new match.
func Start(header replay.Header) (*Session, error) {
	return Resume(&replay.Journal{Header: header})
}

// Resume plays a journal to its end and carries on from there, with no button held.
func Resume(journal *replay.Journal) (*Session, error) {
	end, err := runThrough(journal, nil)
	if err != nil {
		return nil, err
	}
	s := &Session{match: end.match, trace: end.trace, assisted: end.assisted, journal: journal}
	if s.encoder, err = replay.NewEncoder(journal); err != nil {
		return nil, err
	}
	// With room made now, play itself allocates nothing.
	const busiestFrame, largestPart = 128, 4096
	for seat := range s.match.Seats() {
		s.log[seat], s.foresight[seat] = make([]core.Event, 0, busiestFrame), make([]core.Event, 0, busiestFrame)
	}
	s.part = s.encoder.Flush(make([]byte, 0, largestPart))
	s.stopAtLimit()
	s.ReleaseAll()
	return s, nil
}

// SaveTo sends the journal's file to save: all that there is now, and then each
// new part. A part is only good during the call.
func (s *Session) SaveTo(save func(part []byte)) {
	s.save = save
	s.flush()
}

// Match returns the match, for reading.
func (s *Session) Match() *match.Match { return &s.match }

// Journal returns the journal so far.
func (s *Session) Journal() *replay.Journal { return s.journal }

// Result returns the match as it stands, with what was noted on the way.
func (s *Session) Result() Result { return Result{&s.journal.Header, &s.match, &s.trace, s.assisted} }

// Log returns the events since the caller last reset it.
func (s *Session) Log() *match.Log { return &s.log }

// Apply records a command and carries it out.
func (s *Session) Apply(c match.Command) {
	// A journal that held such a command would never open again.
	senseless := c.Seat < 0 || c.Seat >= s.match.Seats() || c.Verb > match.Consult || c.Button > core.Hold
	if senseless || s.match.Over() || (c.Verb == match.Release && !s.match.Pressed(c.Seat, c.Button)) {
		return
	}
	s.journal.Append(replay.Record{At: s.match.Now(), Command: c})
	s.assisted = s.assisted || assists(c)
	s.match.Apply(c, &s.log)
	s.trace.follow(&s.match)
	if s.match.Over() {
		s.Save()
	}
}

// Tap presses a button and lets it go.
func (s *Session) Tap(seat int, b core.Button) {
	s.Apply(match.Command{Verb: match.Press, Seat: seat, Button: b})
	s.Apply(match.Command{Verb: match.Release, Seat: seat, Button: b})
}

// ReleaseAll lets go of every button.
func (s *Session) ReleaseAll() {
	for seat := range s.match.Seats() {
		for b := core.Left; b <= core.Hold; b++ {
			s.Apply(match.Command{Verb: match.Release, Seat: seat, Button: b})
		}
	}
}

// Advance lets ms milliseconds of play pass.
func (s *Session) Advance(ms int) {
	m := &s.match
	for end := m.Now() + ms; m.Now() < end && !m.Over(); {
		s.trace.advance(m, min(end, m.Now()+s.crew.stride(s.untilSave())), &s.log)
		if m.Over() || m.Now()%saveEvery == 0 {
			s.Save()
		}
		s.stopAtLimit()
		s.crew.act(s)
	}
}

func (s *Session) stopAtLimit() {
	if s.match.Now() >= lastMoment || s.encoder.Size() >= lastByte {
		s.Apply(match.Command{Verb: match.Stop})
	}
}

func (s *Session) untilSave() int { return saveEvery - s.match.Now()%saveEvery }

// Save marks the present moment in the journal and hands the new part over.
func (s *Session) Save() {
	mark := replay.Record{At: s.match.Now(), Kind: replay.Heartbeat}
	if s.match.Over() || mark.At%hashEvery == 0 {
		mark.Kind, mark.Hash = replay.Hashed, s.match.Hash()
	}
	if s.match.Over() && s.match.Setup().Mode == match.Versus {
		// A round is judged as its last millisecond closes, so a reader must be led past that.
		mark.At++
	}
	s.journal.Append(mark)
	s.flush()
}

func (s *Session) flush() {
	s.part = s.encoder.Flush(s.part)
	if s.save != nil {
		s.save(s.part)
		s.part = s.part[:0]
	}
}

// Idle returns how many milliseconds can pass before the session has something to
// show or to save, if no person presses anything. It finds out by playing a copy ahead.
func (s *Session) Idle() int {
	s.ahead = s.match
	ahead, limit := &s.ahead, s.crew.idle(&s.match, s.untilSave())
	s.foresight.Reset()
	for ms := 1; ms < limit; ms++ {
		ahead.AdvanceTo(ahead.Now()+1, &s.foresight)
		if len(s.foresight[0])+len(s.foresight[1]) > 0 || ahead.Over() || ahead.InBreak() != s.match.InBreak() {
			return ms
		}
	}
	return limit
}
