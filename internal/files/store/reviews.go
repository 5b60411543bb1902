package store

import (
	"slices"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/teach/review"
)

// The latest reviews are kept, and the latest of those keep their worst marks.
const maxReviews, maxMarkedReviews, maxMarks = 2000, 200, 300

// GameID names one seat of one game.
type GameID struct {
	Started time.Time `json:"started"`
	Mode    seat.Mode `json:"mode"`
	Seat    int       `json:"seat"`
	// Digest tells apart games that began at the same time, as all that a bot records do. It is
	// empty in what the second release stored, which therefore matches by the other fields alone.
	Digest string `json:"digest,omitempty"`
}

// IDOf returns the name of a seat of a game. It reads all of the seat's records.
func IDOf(journal *replay.Journal, seat int) GameID {
	return GameID{journal.Header.Started, journal.Header.Mode, seat, journal.Digest(seat)}
}

// IDOfListed returns the name of the seat that a summary from the store describes.
func IDOfListed(game *records.Summary) GameID {
	return GameID{game.Started, game.Mode, game.Seat, game.Digest}
}

// Is reports whether two names are of the same seat of the same game.
func (id GameID) Is(other GameID) bool {
	sameContent := id.Digest == other.Digest || id.Digest == "" || other.Digest == ""
	return sameContent && id.Started.Equal(other.Started) && id.Mode == other.Mode && id.Seat == other.Seat
}

// Review is what is kept of one review.
type Review struct {
	GameID
	// Accuracy is from 0 to 100.
	Accuracy float64 `json:"accuracy"`
	// Own says that the player made every move.
	Own   bool          `json:"own"`
	Marks []review.Mark `json:"marks,omitempty"`
}

// Reviewed is the reviews at one moment, in the order in which they were made. It never changes once handed out.
type Reviewed struct {
	versioned
	Games []Review `json:"games"`
}

func (r *Reviewed) tidy() {
	r.Games = r.Games[max(len(r.Games)-maxReviews, 0):]
	for i := range r.Games {
		game := &r.Games[i]
		game.Accuracy, game.Marks = min(max(game.Accuracy, 0), 100), game.Marks[:min(len(game.Marks), maxMarks)]
		if i < len(r.Games)-maxMarkedReviews {
			game.Marks = nil
		}
	}
}

// Of returns the review of a seat, or nil. So does a nil Reviewed.
func (r *Reviewed) Of(id GameID) *Review {
	if r != nil {
		for i := range r.Games {
			if r.Games[i].Is(id) {
				return &r.Games[i]
			}
		}
	}
	return nil
}

// Reviews returns the reviews, or nil until they have been read. The first call starts reading them.
func (s *Store) Reviews() *Reviewed { return s.reviews.get() }

// KeepReview saves a complete review of one seat, in place of any earlier one. If the play was the
// player's own, its worst mistakes are kept as puzzles. The journal may go on being added to.
func (s *Store) KeepReview(journal *replay.Journal, seat int, summary review.Summary) {
	if h := &journal.Header; h.Online && !h.PlayedHere(seat) {
		return // other people's play is not kept
	}
	whole := *journal
	marks := slices.Clone(summary.Marks[:min(len(summary.Marks), maxMarks)])
	slices.SortStableFunc(marks, func(a, b review.Mark) int { return a.At - b.At })
	s.writer.Enqueue(func() {
		own := s.isOwnPlay(&whole, seat)
		charted := own && whole.Header.Import == nil // an import never counts in the records
		kept := Review{GameID: IDOf(&whole, seat), Accuracy: summary.Accuracy, Own: charted, Marks: marks}
		s.reviews.commit(func(r *Reviewed) {
			r.Games = append(slices.DeleteFunc(r.Games, func(old Review) bool { return old.Is(kept.GameID) }), kept)
		})
		if !own {
			return
		}
		if game, found := mistakesOf(&whole, seat, summary.Puzzles); found {
			s.mistakes.commit(func(m *Mistakes) { m.add(game) })
		}
	})
}

// isOwnPlay reports whether the player made all of a seat's moves. As for the records, a game
// is theirs if it is in their replays folder, or on its way there.
func (s *Store) isOwnPlay(journal *replay.Journal, seat int) bool {
	h := &journal.Header
	if !h.PlayedHere(seat) || h.TakenOver {
		return false
	}
	id := IDOf(journal, h.OwnSeat()) // the seat that a summary describes
	isThis := func(g unfiledGame) bool { return id.Is(IDOfListed(&g.summary)) }
	if slices.ContainsFunc(slices.Concat(s.local.unfiled, s.online.unfiled), isThis) {
		return true
	}
	usual := s.ReplayPath(fileName(h.Started, h.Mode))
	for n := 1; disk.Exists(disk.Numbered(usual, n)); n++ {
		if filed, _, err := ReadReplay(disk.Numbered(usual, n)); err == nil && id.Is(IDOf(filed, id.Seat)) {
			return true
		}
	}
	index, _ := s.readIndex() // the replay may have been renamed
	for name, entry := range index {
		sameImport := h.Import != nil && entry.Imported != nil && entry.Imported.ID == h.Import.ID
		if (sameImport || id.Is(IDOfListed(&entry.Summary))) && disk.Exists(s.ReplayPath(name)) {
			return true
		}
	}
	return false
}
