package store

import (
	"slices"

	"minofall/internal/match"
)

const (
	recordsVersion = 1
	tableSize      = 10
	// A table's history is thinned to stay within this, so the file does not grow with the games.
	historySize = 200
	recentSize  = 100
)

// Records is the best games and the totals. One that a Store has handed out never changes.
type Records struct {
	Version int      `json:"version"`
	Totals  Totals   `json:"totals"`
	Tables  []*Table `json:"tables"`
	// Recent names the latest replays that were counted, so that none is counted twice.
	Recent []string `json:"recent"`
}

// Totals sums every game, ranked or not.
type Totals struct {
	Games  int   `json:"games"`
	Lines  int64 `json:"lines"`
	Pieces int64 `json:"pieces"`
	Millis int64 `json:"time_ms"`
}

// Table is the ranked games of one board.
type Table struct {
	Board
	Games int       `json:"games"`
	Best  []Summary `json:"best"`
	// History holds results, oldest first.
	History []Point `json:"history"`
}

// Point is one game's result, and when it was played in Unix seconds.
type Point struct {
	At     int64 `json:"at"`
	Result int64 `json:"result"`
}

// Table returns a board's table, or nil. It may be called on nil.
func (r *Records) Table(b Board) *Table {
	if r != nil {
		for _, t := range r.Tables {
			if t.Board == b {
				return t
			}
		}
	}
	return nil
}

// Best returns a board's best game, or nil.
func (r *Records) Best(b Board) *Summary {
	if t := r.Table(b); t != nil && len(t.Best) > 0 {
		return &t.Best[0]
	}
	return nil
}

// Place returns where a game would stand, from 1 to 10, or 0. An equal result does not displace an older one.
func (r *Records) Place(game *Summary) int {
	if r == nil || !game.Ranked {
		return 0
	}
	place := 1
	if t := r.Table(game.Board); t != nil {
		for place <= len(t.Best) && !game.Beats(&t.Best[place-1]) {
			place++
		}
	}
	if place > tableSize {
		return 0
	}
	return place
}

// PlaceOf returns where a replay stands, from 1 to 10, or 0.
func (r *Records) PlaceOf(game *Summary) int {
	if t := r.Table(game.Board); t != nil {
		return 1 + slices.IndexFunc(t.Best, func(s Summary) bool { return s.File == game.File })
	}
	return 0
}

func (r *Records) add(game Summary) {
	if slices.Contains(r.Recent, game.File) {
		return
	}
	r.Recent = append(r.Recent[max(len(r.Recent)+1-recentSize, 0):], game.File)
	if !game.ByBot {
		r.Totals.Games++
		r.Totals.Lines += int64(game.Lines)
		r.Totals.Pieces += int64(game.Pieces)
		r.Totals.Millis += int64(game.Duration)
	}
	if !game.Ranked {
		return
	}
	place, t := r.Place(&game), r.Table(game.Board)
	if t == nil {
		t = &Table{Board: game.Board}
		r.Tables = append(r.Tables, t)
	}
	t.Games++
	if place > 0 {
		t.Best = slices.Insert(t.Best, place-1, game)
		t.Best = t.Best[:min(len(t.Best), tableSize)]
	}
	t.History = append(t.History, Point{game.Started.Unix(), game.Result()})
	if len(t.History) > historySize {
		t.History = thinned(t.History, game.Mode)
	}
}

// thinned keeps the better of each two results in the older half.
func thinned(history []Point, mode match.Mode) []Point {
	var kept []Point
	for pair := range slices.Chunk(history[:historySize/2], 2) {
		if (pair[1].Result < pair[0].Result) == mode.IsRace() {
			pair = pair[1:]
		}
		kept = append(kept, pair[0])
	}
	return append(kept, history[historySize/2:]...)
}

func (r *Records) forget(file string) {
	for _, t := range r.Tables {
		t.Best = slices.DeleteFunc(t.Best, func(s Summary) bool { return s.File == file })
	}
}
