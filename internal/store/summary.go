package store

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"minofall/core"
	"minofall/internal/match"
	"minofall/internal/play"
	"minofall/internal/replay"
)

const replayExt = ".mfr"

// Board says which games compete with each other.
type Board struct {
	Mode match.Mode `json:"mode"`
	Goal int        `json:"goal"`
	// Rules is the rule set's ID, and Fingerprint tells its versions apart.
	Rules       string `json:"rules"`
	Fingerprint string `json:"fingerprint"`
}

// BoardOf returns the board that a game belongs on.
func BoardOf(h *replay.Header) Board {
	return Board{Mode: h.Mode, Goal: h.Goal, Rules: h.RulesID, Fingerprint: Fingerprint(h.Rules)}
}

// Fingerprint digests how a rule set plays. It covers only what differs from
// modern, so a key added to the schema later leaves every fingerprint as it was.
func Fingerprint(rules *core.Rules) string {
	modern, _ := core.Builtin("modern") // it is built in
	usual := strings.Split(modern.String(), "\n")
	section, differences := "", ""
	for i, line := range strings.Split(rules.String(), "\n") {
		key, _, _ := strings.Cut(line, " ")
		switch {
		case strings.HasPrefix(line, "["):
			section = line
		case line != usual[i] && key != "name" && key != "description" && section != "[look]":
			differences += section + line + "\n"
		}
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(differences)))
}

// Summary is one game in a line, as the records and the browser show it.
type Summary struct {
	// File is the replay's name in the replays folder.
	File    string    `json:"file"`
	Started time.Time `json:"started"`
	Board
	// Outcome is match.Playing for an unfinished game.
	Outcome  match.Outcome `json:"outcome"`
	Ranked   bool          `json:"ranked"`
	ByBot    bool          `json:"by_bot,omitempty"` // the first seat was a program's
	Score    int64         `json:"score"`
	Lines    int           `json:"lines"`
	Pieces   int           `json:"pieces"`
	Level    int           `json:"level"`
	Duration int           `json:"duration_ms"`
	Wins     []int         `json:"wins,omitempty"`
	// Splits holds when each line of a ranked sprint was cleared.
	Splits []int `json:"splits,omitempty"`
	// Err says why a file could not be read. Only File is set then.
	Err error `json:"-"`
}

// Summarise sums a game up.
func Summarise(r play.Result) Summary {
	m := r.Match
	status := m.Game(0).Status()
	s := Summary{
		Started: r.Header.Started, Board: BoardOf(r.Header), Outcome: m.Outcome(), ByBot: r.Header.Players[0].IsBot(),
		Score: status.Score, Level: status.Level, Lines: m.Stats(0).Lines, Pieces: m.Stats(0).Pieces, Duration: m.Now(),
	}
	switch {
	case s.Mode == match.Versus:
		s.Wins = []int{m.Wins(0), m.Wins(1)}
	case !r.Unaided():
	case s.Mode.Timed():
		s.Ranked = s.Outcome == match.Reached
	default:
		s.Ranked = m.Over() && s.Score > 0
	}
	if s.Ranked && s.Mode == match.Sprint {
		s.Splits = slices.Clone(r.Trace.Splits())
	}
	return s
}

// fileName holds nothing that a player wrote.
func fileName(started time.Time, mode match.Mode) string {
	return started.Format("2006-01-02_15-04-05") + "_" + string(mode) + replayExt
}

// Result returns what the game is ranked by: milliseconds in a race, and otherwise points.
func (s *Summary) Result() int64 {
	if s.Mode.Timed() {
		return int64(s.Duration)
	}
	return s.Score
}

// Beats reports whether the game ranks above another on the same board.
func (s *Summary) Beats(other *Summary) bool {
	if s.Mode.Timed() {
		return s.Result() < other.Result()
	}
	return s.Result() > other.Result()
}
