package store

import (
	"slices"
	"time"

	"minofall/internal/base/disk"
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
}

// IDOf returns the name of a seat of a game.
func IDOf(h *replay.Header, seat int) GameID { return GameID{h.Started, h.Mode, seat} }

// Is reports whether two names are of the same seat of the same game.
func (id GameID) Is(other GameID) bool {
	return id.Started.Equal(other.Started) && id.Mode == other.Mode && id.Seat == other.Seat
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
		own := s.isOwnPlay(&whole.Header, seat)
		kept := Review{GameID: IDOf(&whole.Header, seat), Accuracy: summary.Accuracy, Own: own, Marks: marks}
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
func (s *Store) isOwnPlay(h *replay.Header, seat int) bool {
	if !h.PlayedHere(seat) || h.TakenOver {
		return false
	}
	id := IDOf(h, seat)
	isThis := func(g unfiledGame) bool { return id.Is(GameID{g.summary.Started, g.summary.Mode, seat}) }
	unfiled := slices.Concat(s.local.unfiled, s.online.unfiled)
	if disk.Exists(s.ReplayPath(fileName(h.Started, h.Mode))) || slices.ContainsFunc(unfiled, isThis) {
		return true
	}
	index, _ := s.readIndex() // the replay may have been renamed
	for name, entry := range index {
		if id.Is(GameID{entry.Started, entry.Mode, seat}) && disk.Exists(s.ReplayPath(name)) {
			return true
		}
	}
	return false
}
