// Package play runs a battle against its journal: a Session writes the journal as people
// play, and a Viewer reads it back to watch and seek.
package play

import (
	"context"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

const (
	// saveEvery bounds what a crash can lose, in milliseconds, with time to spare for the disk.
	saveEvery = 500
	hashEvery = 10 * saveEvery
	// largestPart is more than any person adds to the file between two saves, in bytes.
	largestPart = 4096
	// busiestFrame is more events than one seat has between two frames.
	busiestFrame = 128

	// A game is stopped this short of the journal's limits, so that it always opens.
	lastMoment = replay.MaxMillis - 1000
	lastByte   = replay.MaxBytes - 1<<20
)

// Session is a game in progress. Every command goes into its seat's journal before it
// is carried out, so the journal alone always gives the same game again.
type Session struct {
	battle   *battle.Battle
	log      battle.Log
	trace    Trace
	assisted bool
	journal  *replay.Journal

	encoder *replay.Encoder
	save    func(part []byte)
	part    []byte

	controllers []Controller // by seat; nil while no seat has one
	fault       error

	// Idle plays ahead on these. As local variables they would be allocated in every frame.
	ahead    battle.Battle
	aheadLog battle.Log
}

// Start begins a new game.
func Start(header replay.Header) (*Session, error) {
	header.Mode = header.Mode.For(header.Rules)
	header.CarryIn = header.Mode.Spec().Unit == seat.Rounds
	return Resume(&replay.Journal{Header: header})
}

// Resume plays a journal to its end and carries on from there, with no button held.
// The session adds to a copy, and never changes the journal that it is given.
func Resume(journal *replay.Journal) (*Session, error) {
	return ResumeContext(context.Background(), journal)
}

// ResumeContext is Resume for a goroutine of its own. It reports its progress to the context's job,
// and returns the context's error soon after that is cancelled.
func ResumeContext(ctx context.Context, journal *replay.Journal) (*Session, error) {
	end, err := playThrough(ctx, journal, nil)
	if err != nil {
		return nil, err
	}
	s := &Session{battle: end.battle, trace: end.trace, assisted: end.assisted}
	s.journal = end.journal.Prefix(&end.cursor)
	s.encoder, err = replay.NewEncoder(s.journal)
	if err != nil {
		return nil, err
	}
	s.battle.RecordTo(s.record)
	// With room made now, play itself allocates nothing.
	for seat := range s.battle.Seats() {
		s.log[seat], s.aheadLog[seat] = make([]core.Event, 0, busiestFrame), make([]core.Event, 0, busiestFrame)
	}
	s.ahead.CopyFrom(s.battle)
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
	if cap(s.part) > 2*largestPart {
		s.part = make([]byte, 0, largestPart) // the first part was a whole long game
	}
}

// Battle returns the battle, for reading.
func (s *Session) Battle() *battle.Battle { return s.battle }

// Journal returns the journal so far.
func (s *Session) Journal() *replay.Journal { return s.journal }

// Result returns the game as it stands.
func (s *Session) Result() Result { return Result{&s.journal.Header, s.battle, &s.trace, s.assisted} }

// Log returns the events since the caller last reset it.
func (s *Session) Log() *battle.Log { return &s.log }

// Apply records a player's command and carries it out. One that the battle refuses is not recorded.
func (s *Session) Apply(index int, c seat.Command) {
	b := s.battle
	if index < 0 || index >= b.Seats() || b.Over() || (c.Verb == seat.Release && !b.Seat(index).Pressed(c.Button)) {
		return
	}
	wasOver := b.Seat(index).Over()
	b.Apply(index, c, &s.log)
	s.trace.note(b)
	if b.Over() || b.Seat(index).Over() != wasOver {
		s.Save()
	}
}

func (s *Session) record(seat int, c seat.Command) {
	s.journal.Append(replay.Record{Seat: seat, At: s.battle.Seat(seat).Now(), Command: c})
	s.assisted = s.assisted || assists(c.Verb)
}

// Stop ends the game where it stands, for every seat.
func (s *Session) Stop() { s.Apply(0, seat.Command{Verb: seat.Stop}) }

// Tap presses a button and lets it go.
func (s *Session) Tap(index int, b core.Button) {
	s.Apply(index, seat.Command{Verb: seat.Press, Button: b})
	s.Apply(index, seat.Command{Verb: seat.Release, Button: b})
}

// ReleaseAll lets go of every button.
func (s *Session) ReleaseAll() {
	for index := range s.battle.Seats() {
		for b := core.Left; b <= core.Hold; b++ {
			s.Apply(index, seat.Command{Verb: seat.Release, Button: b})
		}
	}
}

// Advance lets ms milliseconds of play pass.
func (s *Session) Advance(ms int) {
	b := s.battle
	for end := b.Now() + ms; b.Now() < end && !b.Over(); {
		step := s.untilSave()
		if s.controllers != nil {
			step = 1
		}
		b.Step(min(end, b.Now()+step, s.trace.nextSample()), &s.log)
		s.trace.note(b)
		if b.Over() || b.Now()%saveEvery == 0 {
			s.Save()
		}
		s.stopAtLimit()
		s.runControllers()
	}
}

func (s *Session) stopAtLimit() {
	if s.battle.Now() >= lastMoment || s.encoder.Size() >= lastByte {
		s.Stop()
	}
}

func (s *Session) untilSave() int { return saveEvery - s.battle.Now()%saveEvery }

// Save marks the present moment in each seat's journal, and sends the new part of the file to be saved.
func (s *Session) Save() {
	for index := range s.battle.Seats() {
		seat := s.battle.Seat(index)
		if seat.Now() < s.battle.Now() {
			continue // it has forfeited, and its journal has ended
		}
		mark := replay.Record{Seat: index, At: seat.Now(), Kind: replay.Heartbeat}
		if seat.Over() || mark.At%hashEvery == 0 {
			mark.Kind, mark.Hash = replay.Hashed, seat.Hash()
		}
		s.journal.Append(mark)
	}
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
// show or to save, if no person presses anything.
func (s *Session) Idle() int {
	return s.battle.Idle(s.controllersIdle(s.untilSave()), &s.ahead, &s.aheadLog)
}
