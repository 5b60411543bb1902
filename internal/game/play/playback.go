package play

import (
	"context"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// playback is a battle part of the way through its journal.
type playback struct {
	journal  *replay.Journal // in the current format
	battle   *battle.Battle
	cursor   replay.Cursor
	trace    Trace
	assisted bool

	log               battle.Log // of the current step
	rewound           bool       // the current step was an undo or a redo
	visit             func(*playback, *battle.Log)
	report            func(done float32) error
	steps, reportedAt int // since and at the latest report
}

const (
	// A playback reports its progress, and sees whether to stop, after this many steps or milliseconds of the game.
	reportEverySteps  = 256
	reportEveryMillis = 10_000
)

// playThrough plays a whole journal and checks its hashes. visit, if not nil, is called
// after each record and each step of time between records. No step goes past a lock.
func playThrough(ctx context.Context, journal *replay.Journal, visit func(*playback, *battle.Log)) (*playback, error) {
	var upgradeShare float32
	if journal.NeedsUpgrade() {
		upgradeShare = 0.5
	}
	journal, err := journal.UpgradedWith(stage(ctx, 0, upgradeShare))
	if err != nil {
		return nil, err
	}
	b, err := battle.New(journal.Header.Setup)
	if err != nil {
		return nil, err
	}
	p := &playback{journal: journal, battle: b, visit: visit, report: stage(ctx, upgradeShare, 1)}
	var record replay.Record
	for err == nil {
		after, ok := journal.Next(&p.cursor, &record)
		if !ok {
			return p, p.report(1)
		}
		err = p.play(&record, after)
	}
	return nil, err
}

// play lets the time before a record pass, and then carries the record out.
func (p *playback) play(record *replay.Record, after replay.Offset) error {
	b := p.battle
	for b.Now() < record.At && b.Running() {
		b.PlayBackStep(min(record.At, p.trace.nextSample(), b.Now()+reportEveryMillis), &p.log)
		// In live play a round starts as its millisecond does, so a sample that is due must wait for it.
		if b.Now() < record.At || record.Command.Verb != seat.StartRound {
			p.trace.note(b)
		}
		if err := p.endStep(); err != nil {
			return err
		}
	}
	switch {
	case record.Kind == replay.Commanded:
		p.assisted = p.assisted || assists(record.Command.Verb)
		p.rewound = record.Command.Verb == seat.Undo || record.Command.Verb == seat.Redo
		b.PlayBack(record.Seat, record.Command, &p.log)
	case record.Kind == replay.Hashed && record.Hash != b.Seat(record.Seat).Hash():
		return replay.Diverged(record.At)
	}
	p.cursor[record.Seat] = after
	p.trace.note(b)
	return p.endStep()
}

func (p *playback) endStep() error {
	if p.visit != nil {
		p.visit(p, &p.log)
	}
	for seat := range p.battle.Seats() {
		p.log[seat] = p.log[seat][:0]
	}
	p.rewound = false
	now := p.battle.Now()
	if p.steps++; p.steps < reportEverySteps && now < p.reportedAt+reportEveryMillis {
		return nil
	}
	p.steps, p.reportedAt = 0, now
	return p.report(p.journal.Fraction(&p.cursor, now))
}

// assists reports whether a verb keeps its game out of the records.
func assists(v seat.Verb) bool { return v == seat.Undo || v == seat.HintUsed }

// Finish plays a journal to its end, and fails if it does not play as it was recorded.
func Finish(journal *replay.Journal) (Result, error) {
	end, err := playThrough(context.Background(), journal, nil)
	if err != nil {
		return Result{}, err
	}
	return Result{&journal.Header, end.battle, &end.trace, end.assisted}, nil
}

// FinishSeat is Finish for one seat. It needs no other seat's records, and no referee.
func FinishSeat(journal *replay.Journal, index int) (*seat.Seat, error) {
	journal, err := journal.Upgraded()
	if err != nil {
		return nil, err
	}
	m, err := seat.New(journal.Header.Setup, index)
	if err != nil {
		return nil, err
	}
	var record replay.Record
	var events []core.Event
	for at, ok := journal.NextOf(index, replay.Offset{}, &record); ok; at, ok = journal.NextOf(index, at, &record) {
		for m.Now() < record.At && !m.Over() {
			events = m.Step(record.At, events[:0])
		}
		switch {
		case record.Kind == replay.Commanded:
			events = m.Apply(record.Command, events[:0])
		case record.Kind == replay.Hashed && record.Hash != m.Hash():
			return nil, replay.Diverged(record.At)
		}
	}
	return &m, nil
}

// stage returns a function for one stage of the work, which covers a span of the whole,
// to call with how much of itself is done. An error from it means that the work must stop.
func stage(ctx context.Context, from, to float32) func(done float32) error {
	return func(done float32) error {
		job.Report(ctx, from+(to-from)*done)
		return ctx.Err()
	}
}
