package records

import (
	"slices"
	"sync/atomic"
	"time"

	"minofall/core"
	"minofall/internal/game/friends"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// LeaderboardKey identifies a leaderboard. Games with equal keys are ranked against each other.
type LeaderboardKey struct {
	Mode seat.Mode `json:"mode"`
	Goal int       `json:"goal"`
	// Rules is the rule set's ID, and Fingerprint tells its versions apart.
	Rules       string `json:"rules"`
	Fingerprint string `json:"fingerprint"`
}

// KeyOf returns the key of the leaderboard that a game belongs on.
func KeyOf(h *replay.Header) LeaderboardKey { return keyOf(h, Fingerprint(h.Rules)) }

func keyOf(h *replay.Header, fingerprint string) LeaderboardKey {
	return LeaderboardKey{Mode: h.Mode.For(h.Rules), Goal: h.Goal, Rules: h.RulesID, Fingerprint: fingerprint}
}

// Summary holds one game's figures, as the records and the replay browser show them.
type Summary struct {
	// File is the replay's name in the replays folder.
	File    string    `json:"file"`
	Started time.Time `json:"started"`
	LeaderboardKey
	// Outcome is seat.Playing for an unfinished game.
	Outcome  seat.Outcome `json:"outcome"`
	Ranked   bool         `json:"ranked"`
	ByBot    bool         `json:"by_bot,omitempty"` // no person played here
	Score    int64        `json:"score"`
	Lines    int          `json:"lines"`
	Pieces   int          `json:"pieces"`
	Level    int          `json:"level"`
	Duration int          `json:"duration_ms"`
	// Combo is the longest combo, in a mode that is ranked by it.
	Combo int `json:"combo,omitempty"`
	// Count is how many there were of what a custom game's goal counts.
	Count int64 `json:"count,omitempty"`
	Wins  []int `json:"wins,omitempty"`
	// Seat is the seat that these figures describe. Opponent is set if the other player was this machine's bot.
	Seat     int          `json:"seat,omitempty"`
	Opponent *seat.Player `json:"opponent,omitempty"`
	Verdict  Verdict      `json:"verdict,omitempty"`
	Online   *Online      `json:"online,omitempty"`
	Imported *Imported    `json:"imported,omitempty"`
	// Copied is the part of a game that was taken over which came from the replay. The totals leave it out.
	// Such a game is never ranked, so the records file never has this key.
	Copied *seat.Copied `json:"copied,omitempty"`
	// Meeting is set for an online match of people who have keys. It is stored with the friends, and not here.
	Meeting *friends.Match `json:"-"`
	// Custom is set for a ranked custom game that has just been summarised. It is stored with its table, and not here.
	Custom *core.Rules `json:"-"`
	// Splits holds when each line of a ranked sprint was cleared.
	Splits []int `json:"splits,omitempty"`
	// Digest is the [replay.Journal.Digest] of Seat. The store sets it, as it does File.
	Digest string `json:"digest,omitempty"`
	// Err says why a file could not be read. Only File is set then.
	Err error `json:"-"`
}

// Summarise returns a game's summary, and decides whether the game is ranked.
func Summarise(r play.Result) Summary { return summarise(r, Fingerprint(r.Header.Rules)) }

// NewSummariser returns a function that plays a journal to its end and summarises it.
// The function may be called from several goroutines at once.
func NewSummariser() func(*replay.Journal) (Summary, error) {
	// A fingerprint is slow to compute, and consecutive replays usually share their rules.
	type cached struct {
		rules       *core.Rules
		fingerprint string
	}
	var cache atomic.Pointer[cached]
	return func(journal *replay.Journal) (Summary, error) {
		result, err := play.Finish(journal)
		if err != nil {
			return Summary{}, err
		}
		latest := cache.Load()
		if rules := journal.Header.Rules; latest == nil || latest.rules != rules {
			latest = &cached{rules, Fingerprint(rules)}
			cache.Store(latest)
		}
		return summarise(result, latest.fingerprint), nil
	}
}

func summarise(r play.Result, fingerprint string) Summary {
	b, index := r.Battle, r.Header.OwnSeat()
	status, stats := b.Seat(index).Game().Status(), b.Seat(index).Stats()
	s := Summary{
		Started: r.Header.Started, LeaderboardKey: keyOf(r.Header, fingerprint),
		Outcome: b.Outcome(), ByBot: !r.Header.PlayedHere(index),
		Score: status.Score, Level: status.Level, Lines: stats.Lines, Pieces: stats.Pieces, Duration: b.Now(),
	}
	spec := s.Mode.Spec()
	if spec.Unit == seat.Rounds {
		s.Seat = index
		for i := range b.Seats() {
			s.Wins = append(s.Wins, b.Wins(i))
		}
	}
	if r.Header.Online {
		s.Online, s.Meeting = OnlineOf(b, index), friends.MatchOf(r.Header, b)
	} else if b.Seats() == 2 {
		if other := r.Header.Players[1-index]; other.IsBot() {
			other.Attack = 0 // the second release would call the records damaged for that key
			s.Opponent = &other
		}
	}
	if copied, ok := b.Seat(index).TakenOver(); ok {
		s.Copied = &copied
	}
	s.Verdict = verdictOf(r, &s)
	s.noteImport(r.Header)
	if spec.Ranking == seat.ByCombo {
		s.Combo = stats.LongestCombo
	}
	if spec.Custom {
		s.Count = b.Seat(index).Progress()
	}
	switch {
	case spec.Ranking == seat.Unranked || !Rankable(r):
	case !spec.StartOptions && r.Header.Level > r.Header.Rules.Traits().FirstLevel:
		// Not ranked: it began above the first level, which this mode does not offer.
	case s.Mode.IsRace():
		s.Ranked = s.Outcome == seat.Reached
	default:
		s.Ranked = b.Over() && s.Result() > 0
	}
	if s.Ranked && spec.Custom {
		s.Custom = r.Header.Rules
	}
	if s.Ranked && spec.Splits {
		s.Splits = slices.Clone(r.Trace.Splits())
	}
	return s
}

// Rankable reports whether the way in which a game was begun and played lets it be ranked, whatever its result.
func Rankable(r play.Result) bool {
	h := r.Header
	return r.Unaided() && !h.Seeded && h.Import == nil && (h.FirstTry || !h.Mode.Spec().OncePerDay)
}

// Trivial reports whether the game was left or ended by hand before it had really begun: in
// fewer than 10 pieces and 20 seconds. Such a game is neither kept nor counted, even if Ranked is set.
func (s *Summary) Trivial() bool {
	const pieces, millis = 10, 20_000
	return (s.Outcome == seat.Playing || s.Outcome == seat.Stopped) && s.Pieces < pieces && s.Duration < millis
}

// Unfinished reports whether the game has no final result: it never ended, it is a race that fell
// short, or it is an online match that was abandoned.
func (s *Summary) Unfinished() bool {
	return s.Outcome == seat.Playing || (s.Mode.IsRace() && s.Outcome != seat.Reached) ||
		(s.Online != nil && s.Outcome == seat.Stopped)
}

// Result returns what the game is ranked by: milliseconds, its longest combo, a count or points.
func (s *Summary) Result() int64 {
	switch {
	case s.Mode.IsTimed():
		return int64(s.Duration)
	case s.Mode.Spec().Ranking == seat.ByCombo:
		return int64(s.Combo)
	case s.Mode.Spec().Ranking == seat.ByCount:
		return s.Count
	default:
		return s.Score
	}
}

// Beats reports whether the game ranks above another on the same leaderboard.
func (s *Summary) Beats(other *Summary) bool {
	if s.Mode.IsRace() {
		return s.Result() < other.Result()
	}
	return s.Result() > other.Result()
}
