// Package records ranks games and keeps their totals. It does no I/O.
package records

import (
	"cmp"
	"slices"

	"minofall/internal/game/ruledraft"
	"minofall/internal/game/seat"
)

// FormatVersion is the version of the JSON form of Records.
const FormatVersion = 1

const (
	tableSize = 10
	// A table's history is thinned to stay within this, so the file does not grow with the games.
	historySize = 200
	recentSize  = 100
)

// Records is the best games and the totals.
type Records struct {
	Version int      `json:"version"`
	Totals  Totals   `json:"totals"`
	Tables  []*Table `json:"tables"`
	// Recent names the latest replays that were counted, so that none is counted twice.
	Recent []string `json:"recent"`
	// Computer is nil in records from the first release, until it has been counted from the replays.
	Computer Tallies `json:"against_computer,omitzero"`
}

// Totals sums every game, ranked or not.
type Totals struct {
	Games  int   `json:"games"`
	Lines  int64 `json:"lines"`
	Pieces int64 `json:"pieces"`
	Millis int64 `json:"time_ms"`
}

func (t *Totals) add(game *Summary) {
	if game.ByBot {
		return
	}
	copied := cmp.Or(game.Copied, &seat.Copied{})
	t.Games++
	// In Zen, an undo can go back past a take-over.
	t.Lines += int64(max(game.Lines-copied.Lines, 0))
	t.Pieces += int64(max(game.Pieces-copied.Pieces, 0))
	t.Millis += int64(game.Duration - copied.Millis)
}

// Table is the ranked games of one leaderboard.
type Table struct {
	LeaderboardKey
	Games int       `json:"games"`
	Best  []Summary `json:"best"`
	// History holds results, oldest first.
	History []Point `json:"history"`
	// RuleFile is set for a custom game, whose rules may be in no file. It has them as changes to a built-in set.
	RuleFile string `json:"rule_file,omitempty"`
}

// Point is one game's result, and when it was played in Unix seconds.
type Point struct {
	At     int64 `json:"at"`
	Result int64 `json:"result"`
}

func (s *Summary) point() Point { return Point{s.Started.Unix(), s.Result()} }

// FromGames returns the records of a whole library, in which copies of one game count
// once. It reorders and overwrites the slice.
func FromGames(games []Summary) *Records {
	// An import or a spectator's replay counts for nothing, so it goes first: it must not be kept
	// in place of a player's copy.
	games = slices.DeleteFunc(games, func(s Summary) bool { return s.watched() || s.Imported != nil })
	// Of two copies of one replay, the original has the shorter name.
	slices.SortStableFunc(games, func(a, b Summary) int {
		return cmp.Or(a.Started.Compare(b.Started), len(a.File)-len(b.File))
	})
	games = slices.CompactFunc(games, func(a, b Summary) bool {
		return a.Started.Equal(b.Started) && a.LeaderboardKey == b.LeaderboardKey &&
			a.Duration == b.Duration && a.Score == b.Score
	})
	r := &Records{Version: FormatVersion, Computer: Tallies{}}
	for _, game := range games {
		r.Add(game)
	}
	return r
}

// Table returns a leaderboard's table, or nil. It may be called on nil.
func (r *Records) Table(key LeaderboardKey) *Table {
	if r != nil {
		for _, t := range r.Tables {
			if t.LeaderboardKey == key {
				return t
			}
		}
	}
	return nil
}

// Best returns a leaderboard's best game, or nil.
func (r *Records) Best(key LeaderboardKey) *Summary {
	if t := r.Table(key); t != nil && len(t.Best) > 0 {
		return &t.Best[0]
	}
	return nil
}

// Place returns the place, from 1 to 10, that a new game would take, or 0 if it would
// not be among the best. In a tie, the older game comes first.
func (r *Records) Place(game *Summary) int {
	if r == nil || !game.Ranked || game.Trivial() {
		return 0
	}
	place := 1
	if t := r.Table(game.LeaderboardKey); t != nil {
		for place <= len(t.Best) && !game.Beats(&t.Best[place-1]) {
			place++
		}
	}
	if place > tableSize {
		return 0
	}
	return place
}

// PlaceOf returns the place, from 1 to 10, of a game that has been added, or 0 if it is not among the best.
func (r *Records) PlaceOf(game *Summary) int {
	if t := r.Table(game.LeaderboardKey); t != nil {
		return 1 + slices.IndexFunc(t.Best, func(s Summary) bool { return s.File == game.File })
	}
	return 0
}

// Add counts a game in the totals and, if it is ranked, in its table.
// It ignores a trivial game, and one whose file is in Recent.
func (r *Records) Add(game Summary) {
	if game.Trivial() || slices.Contains(r.Recent, game.File) {
		return
	}
	r.Recent = append(r.Recent[max(len(r.Recent)+1-recentSize, 0):], game.File)
	r.Totals.add(&game)
	r.Computer.add(&game)
	// A day has two first tries if someone else's replay is copied into the folder.
	if !game.Ranked || (game.Mode.Spec().OncePerDay && r.Calendar(nil).Tried(seat.DayOf(game.Started))) {
		return
	}
	place, t := r.Place(&game), r.Table(game.LeaderboardKey)
	if t == nil {
		t = &Table{LeaderboardKey: game.LeaderboardKey}
		r.Tables = append(r.Tables, t)
	}
	if t.RuleFile == "" && game.Custom != nil {
		t.RuleFile = ruledraft.Of(game.Custom).String()
	}
	game.Custom = nil
	t.Games++
	if place > 0 {
		t.Best = slices.Insert(t.Best, place-1, game)
		t.Best = t.Best[:min(len(t.Best), tableSize)]
	}
	t.History = append(t.History, game.point())
	if len(t.History) > historySize {
		t.History = thinHistory(t.History, game.Mode)
	}
}

// RecentGames is how many of a history's latest points are sure to be consecutive games.
const RecentGames = historySize / 2

// thinHistory shortens the older half of a history, by keeping the better of each pair of results.
func thinHistory(history []Point, mode seat.Mode) []Point {
	var kept []Point
	for pair := range slices.Chunk(history[:historySize/2], 2) {
		if (pair[1].Result < pair[0].Result) == mode.IsRace() {
			pair = pair[1:]
		}
		kept = append(kept, pair[0])
	}
	return append(kept, history[historySize/2:]...)
}

// Remove takes a replay off the lists of best games. The totals still count it.
func (r *Records) Remove(file string) {
	for _, t := range r.Tables {
		t.Best = slices.DeleteFunc(t.Best, func(s Summary) bool { return s.File == file })
	}
}
