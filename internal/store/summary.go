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
func BoardOf(h *replay.Header) Board { return boardOf(h, Fingerprint(h.Rules)) }

func boardOf(h *replay.Header, fingerprint string) Board {
	return Board{Mode: h.Mode, Goal: h.Goal, Rules: h.RulesID, Fingerprint: fingerprint}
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
	ByBot    bool          `json:"by_bot,omitempty"` // no person played
	Score    int64         `json:"score"`
	Lines    int           `json:"lines"`
	Pieces   int           `json:"pieces"`
	Level    int           `json:"level"`
	Duration int           `json:"duration_ms"`
	Wins     []int         `json:"wins,omitempty"`
	// Seat is whose figures these are, and Opponent the bot that they played, if it was one.
	Seat     int           `json:"seat,omitempty"`
	Opponent *match.Player `json:"opponent,omitempty"`
	// Splits holds when each line of a ranked sprint was cleared.
	Splits []int `json:"splits,omitempty"`
	// Err says why a file could not be read. Only File is set then.
	Err error `json:"-"`
}

// Summarise sums a game up.
func Summarise(r play.Result) Summary { return summarise(r, Fingerprint(r.Header.Rules)) }

func summarise(r play.Result, fingerprint string) Summary {
	m, seat := r.Match, r.Header.OwnSeat()
	status := m.Game(seat).Status()
	s := Summary{
		Started: r.Header.Started, Board: boardOf(r.Header, fingerprint), Outcome: m.Outcome(), ByBot: r.Header.Players[seat].IsBot(),
		Score: status.Score, Level: status.Level, Lines: m.Stats(seat).Lines, Pieces: m.Stats(seat).Pieces, Duration: m.Now(),
	}
	switch {
	case s.Mode == match.Versus:
		s.Wins, s.Seat = []int{m.Wins(0), m.Wins(1)}, seat
		if other := r.Header.Players[1-seat]; other.IsBot() {
			s.Opponent = &other
		}
	case !r.Unaided():
	case !s.Mode.HasStartOptions() && r.Header.Level > r.Header.Rules.Traits().FirstLevel:
	case s.Mode.IsRace():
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
	if s.Mode.IsRace() {
		return int64(s.Duration)
	}
	return s.Score
}

// Beats reports whether the game ranks above another on the same board.
func (s *Summary) Beats(other *Summary) bool {
	if s.Mode.IsRace() {
		return s.Result() < other.Result()
	}
	return s.Result() > other.Result()
}
