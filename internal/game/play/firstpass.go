package play

import (
	"context"

	"minofall/internal/base/job"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// Progress is reported, and the context looked at, after this many steps or milliseconds of the game.
const reportEverySteps, reportEveryMillis = 256, 10_000

// firstPass plays a journal from start to end as it is opened, and works out what a Session would have kept.
type firstPass struct {
	playback
	trace    Trace
	assisted bool
	index    *index // nil unless the journal is to be watched

	report            func(done float32) error
	steps, reportedAt int // since and at the latest report
}

// Finish plays a journal to its end, and fails if it does not play as it was recorded.
func Finish(journal *replay.Journal) (Result, error) {
	end, err := playThrough(context.Background(), journal, nil)
	if err != nil {
		return Result{}, err
	}
	return Result{&journal.Header, end.battle, &end.trace, end.assisted}, nil
}

// playThrough plays a whole journal and checks its hashes. It fills in the index, unless that is nil.
func playThrough(ctx context.Context, journal *replay.Journal, index *index) (*firstPass, error) {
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
	p := &firstPass{playback: playback{journal: journal, battle: b}, index: index, report: stage(ctx, upgradeShare, 1)}
	if index != nil {
		index.keyframes = newKeyframes(b, journal.Duration())
	}
	if err := p.playRecords(endOfJournal, p); err != nil {
		return nil, err
	}
	return p, p.report(1)
}

func (p *firstPass) nextStop() int {
	return min(p.trace.nextSample(), p.battle.Now()+reportEveryMillis)
}

func (p *firstPass) timePassed() error {
	// In live play a round starts as its millisecond does, so a sample that is due must wait for it.
	if p.battle.Now() < p.record.At || !p.record.Is(seat.StartRound) {
		p.trace.note(p.battle)
	}
	return p.endStep()
}

func (p *firstPass) recordPlayed(r *replay.Record) error {
	p.assisted = p.assisted || assists(r.Command.Verb)
	p.trace.note(p.battle)
	if p.index != nil {
		p.index.noteRecord(p.battle, r)
	}
	return p.endStep()
}

func (p *firstPass) endStep() error {
	if p.index != nil {
		p.index.noteStep(&p.playback)
	}
	for i := range p.battle.Seats() {
		p.log[i] = p.log[i][:0]
	}
	p.steps++
	now := p.battle.Now()
	if p.steps < reportEverySteps && now < p.reportedAt+reportEveryMillis {
		return nil
	}
	p.steps, p.reportedAt = 0, now
	return p.report(p.journal.Fraction(&p.cursor, now))
}

// assists reports whether a verb keeps its game out of the records.
func assists(v seat.Verb) bool { return v == seat.Undo || v == seat.HintUsed }

// stage returns a function that reports the progress of one stage of the work, which covers
// the span between two shares of the whole. An error from it means that the work must stop.
func stage(ctx context.Context, from, to float32) func(done float32) error {
	return func(done float32) error {
		job.Report(ctx, from+(to-from)*done)
		return ctx.Err()
	}
}
