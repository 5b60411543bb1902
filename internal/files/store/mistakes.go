package store

import (
	"slices"
	"time"

	"minofall/internal/game/replay"
	"minofall/internal/teach/review"
)

const (
	mistakesPerGame, maxMistakeGames = 3, 50
	// maxMistakeRecords is how far into a journal a mistake may lie, and
	// maxMistakeBytes limits all the journals together.
	maxMistakeRecords, maxMistakeBytes = 60_000, 2 << 20
)

// A missed mistake comes back soon. A solved one comes back once more, and retires if it is solved then.
const (
	afterMiss, afterSolve = 10 * time.Minute, 20 * time.Hour
	solvesToRetire        = 2
)

// Mistake is a move to try again, and how the tries have gone.
type Mistake struct {
	review.Puzzle
	// Solved counts the times in a row that it has been solved when due.
	Solved int       `json:"solved"`
	Due    time.Time `json:"due,omitzero"`
}

// Retired reports whether the mistake has been solved for good.
func (m *Mistake) Retired() bool { return m.Solved >= solvesToRetire }

// IsDue reports whether it is time to try the mistake again. A date further off than any
// wait was set by a wrong clock.
func (m *Mistake) IsDue(now time.Time) bool {
	return !m.Retired() && (!m.Due.After(now) || m.Due.After(now.Add(afterSolve)))
}

// After returns the mistake as a try leaves it. Solving it before it is due changes nothing.
func (m *Mistake) After(solved bool, now time.Time) Mistake {
	next := *m
	switch {
	case !solved:
		next.Solved, next.Due = 0, now.Add(afterMiss)
	case m.IsDue(now):
		next.Solved, next.Due = m.Solved+1, now.Add(afterSolve)
	}
	return next
}

// MistakenGame is the worst mistakes of one game, the worst first.
type MistakenGame struct {
	GameID
	Mistakes []Mistake `json:"mistakes"`
	// Replay is the game up to the last of them, so each position is exact and outlives the replay's file.
	Replay []byte `json:"replay"`
}

func (g *MistakenGame) retired() bool {
	return !slices.ContainsFunc(g.Mistakes, func(m Mistake) bool { return !m.Retired() })
}

// find returns nil if the game has no such mistake.
func (g *MistakenGame) find(piece int) *Mistake {
	if i := slices.IndexFunc(g.Mistakes, func(m Mistake) bool { return m.Piece == piece }); i >= 0 {
		return &g.Mistakes[i]
	}
	return nil
}

// Mistakes is the player's mistakes at one moment, the latest review last. It never changes once handed out.
type Mistakes struct {
	versioned
	Games []MistakenGame `json:"games"`
}

// tidy drops games until they are within the limits: those that have been learnt from, and then the oldest.
func (m *Mistakes) tidy() {
	m.Games = m.Games[max(len(m.Games)-2*maxMistakeGames, 0):]
	size := 0
	for i := range m.Games {
		game := &m.Games[i]
		game.Mistakes = game.Mistakes[:min(len(game.Mistakes), mistakesPerGame)]
		size += len(game.Replay)
	}
	for len(m.Games) > maxMistakeGames || size > maxMistakeBytes {
		i := max(slices.IndexFunc(m.Games, func(g MistakenGame) bool { return g.retired() }), 0)
		size -= len(m.Games[i].Replay)
		m.Games = slices.Delete(m.Games, i, i+1)
	}
}

func (m *Mistakes) indexOf(id GameID) int {
	return slices.IndexFunc(m.Games, func(g MistakenGame) bool { return g.Is(id) })
}

// add keeps the tries of a game that has been reviewed before.
func (m *Mistakes) add(game MistakenGame) {
	game.Mistakes = slices.Clone(game.Mistakes)
	if old := m.indexOf(game.GameID); old >= 0 {
		for i := range game.Mistakes {
			if tried := m.Games[old].find(game.Mistakes[i].Piece); tried != nil {
				game.Mistakes[i].Solved, game.Mistakes[i].Due = tried.Solved, tried.Due
			}
		}
		m.Games = slices.Delete(m.Games, old, old+1)
	}
	m.Games = append(m.Games, game)
}

// mistakesOf picks the puzzles to keep from a game's, which come the worst first.
func mistakesOf(journal *replay.Journal, seat int, worst []review.Puzzle) (game MistakenGame, found bool) {
	journal, err := journal.Upgraded()
	if err != nil {
		return game, false
	}
	if journal.Header.Online {
		journal = seatAlone(journal, seat) // a room of sixteen would soon pass the limits
	}
	game.GameID = IDOf(journal, seat)
	_, horizon := journalUpTo(journal, replay.MaxMillis)
	last := 0
	for _, move := range worst {
		if move.At <= horizon && len(game.Mistakes) < mistakesPerGame {
			game.Mistakes, last = append(game.Mistakes, Mistake{Puzzle: move}), max(last, move.At)
		}
	}
	end, _ := journalUpTo(journal, last)
	game.Replay, err = replay.Encode(journal.Prefix(&end))
	return game, err == nil && len(game.Mistakes) > 0
}

// seatAlone drops the other seats' records from an online journal, in which no seat needs them to play as it did.
func seatAlone(journal *replay.Journal, seat int) *replay.Journal {
	var end replay.Cursor
	for _, after := range journal.RecordsOf(seat, replay.Offset{}) {
		end[seat] = after
	}
	return journal.Prefix(&end)
}

// journalUpTo finds the first whole millisecond of records that is not before a time, and returns its
// end and its time. In a long journal it stops early, at maxMistakeRecords.
func journalUpTo(journal *replay.Journal, at int) (end replay.Cursor, reached int) {
	count := 0
	for r, after := range journal.Records(replay.Cursor{}) {
		if r.At > reached && (reached > at || count >= maxMistakeRecords) {
			break
		}
		end[r.Seat], reached = after, r.At
		count++
	}
	return end, reached
}

// Mistakes returns the player's mistakes, or nil until they have been read. The first call starts reading them.
func (s *Store) Mistakes() *Mistakes { return s.mistakes.get() }

// TriedMistake saves how a try went, which decides when the mistake comes back.
func (s *Store) TriedMistake(id GameID, piece int, solved bool, now time.Time) {
	s.changeMistake(id, piece, func(m *Mistake) { *m = m.After(solved, now) })
}

// RetireMistake stops a mistake from coming back.
func (s *Store) RetireMistake(id GameID, piece int) {
	s.changeMistake(id, piece, func(m *Mistake) { m.Solved = solvesToRetire })
}

func (s *Store) changeMistake(id GameID, piece int, change func(*Mistake)) {
	s.mistakes.change(func(all *Mistakes) {
		if i := all.indexOf(id); i >= 0 {
			if m := all.Games[i].find(piece); m != nil {
				change(m)
			}
		}
	})
}
