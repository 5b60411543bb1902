package review

import (
	"context"

	"minofall/core"
	"minofall/internal/game/finesse"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// keying is how the player's hands placed one piece.
type keying struct {
	piece core.Piece
	// extraKeys counts the shifts and turns that a finesse fault took beyond the fewest.
	extraKeys int
	// idle is the milliseconds with the piece in play and no key down, up to its last press.
	idle int
	// millis is the time since the lock before.
	millis int
	// gap is the mean time from one of its presses to the next, or zero if there was only one.
	gap int
	// first marks a round's first piece, whose time includes getting ready.
	first    bool
	standing Standing
}

// keyWatcher follows a seat's commands and events, and notes a keying for each lock.
type keyWatcher struct {
	match    *seat.Seat
	keyings  []keying
	faults   int
	pieces   int
	lastLock int
	piece    keysSoFar
	line     undoLine
}

// keysSoFar is what is known of the piece in play.
type keysSoFar struct {
	keying
	presses, steps        int
	firstPress, lastPress int
	// waited is idle time that no press has followed yet. If none does, the piece was only falling.
	waited int
}

// keyingsOf plays one seat of a journal, and returns how each piece was placed.
func keyingsOf(ctx context.Context, journal *replay.Journal, index int) ([]keying, error) {
	journal, err := journal.Upgraded()
	if err != nil {
		return nil, err
	}
	m, err := seat.New(journal.Header.Setup, index)
	if err != nil {
		return nil, err
	}
	w := keyWatcher{match: &m, piece: keysSoFar{keying: keying{first: true}}}
	var record replay.Record
	var events []core.Event
	for at, ok := journal.NextOf(index, replay.Offset{}, &record); ok && ctx.Err() == nil; at, ok = journal.NextOf(index, at, &record) {
		for m.Now() < record.At && !m.Over() {
			// Between pieces it goes a millisecond at a time, so that the rules' delays never count as waiting.
			from, to := m.Now(), record.At
			_, inPlay := m.Game().Piece()
			if !inPlay {
				to = from + 1
			}
			if events = m.Step(to, events[:0]); inPlay && !w.anyKeyDown() {
				w.piece.waited += m.Now() - from
			}
			w.noteLocks(events)
		}
		if record.Kind == replay.Commanded {
			w.noteCommand(record.Command)
			events = m.Apply(record.Command, events[:0])
			w.noteLocks(events)
		}
	}
	w.line.mark(w.keyings, m.Stats().Pieces)
	return w.keyings, ctx.Err()
}

// anyKeyDown leaves out the keys that do nothing more for being held.
func (w *keyWatcher) anyKeyDown() bool {
	return w.match.Pressed(core.Left) || w.match.Pressed(core.Right) || w.match.Pressed(core.SoftDrop)
}

func (w *keyWatcher) noteCommand(c seat.Command) {
	p, game, now := &w.piece, w.match.Game(), w.match.Now()
	_, inPlay := game.Piece()
	switch {
	case c.Verb == seat.StartRound || c.Verb == seat.Undo || c.Verb == seat.Redo || c.Verb == seat.TakeOver:
		*p, w.lastLock = keysSoFar{keying: keying{first: true}}, now
		if c.Verb == seat.TakeOver {
			w.line.copied = len(w.keyings)
		}
	case c.Verb == seat.Press && inPlay:
		if p.presses++; p.presses == 1 {
			p.firstPress = now
		}
		p.lastPress, p.idle, p.waited = now, p.idle+p.waited, 0
		drops := c.Button == core.SoftDrop || (c.Button == core.HardDrop && !game.Rules().Traits().HardDropTurns)
		if !drops && c.Button != core.Hold {
			p.steps++
		}
	}
}

func (w *keyWatcher) noteLocks(events []core.Event) {
	for _, e := range events {
		if e.Type != core.Locked {
			continue
		}
		p, now, rules := &w.piece, w.match.Now(), w.match.Game().Rules()
		p.piece, p.millis = e.Piece, now-w.lastLock
		if p.presses > 1 {
			p.gap = (p.lastPress - p.firstPress) / (p.presses - 1)
		}
		// The match decides what is a fault, so that a review agrees with the result's count.
		if w.match.Stats().Faults > w.faults {
			p.extraKeys = max(p.steps-finesse.Fewest(rules, rules.Entry(e.Piece.Kind), e.Piece), 1)
			w.faults++
		}
		w.pieces++
		w.line.lock(len(w.keyings), w.pieces)
		w.keyings = append(w.keyings, p.keying)
		*p, w.lastLock = keysSoFar{}, now
	}
	w.faults, w.pieces = w.match.Stats().Faults, w.match.Stats().Pieces // an undo takes both back
}
