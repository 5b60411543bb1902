package store_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/base/disk"
	"minofall/internal/files/store"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/teach/review"
)

// reviewable plays twenty pieces, and puts the replay in the folder under a name unless that is empty.
func (f folder) reviewable(header replay.Header, name string) *replay.Journal {
	session := playtest.Start(f.T, header)
	playtest.Player{Tap: 20}.Place(session, 20)
	if file := playtest.File(f.T, session); name != "" {
		f.Must(disk.Replace(f.Path("replays/"+name), file))
	}
	return session.Journal()
}

func (f folder) ownSprint(number int) *replay.Journal {
	header := playtest.Header(f.T, seat.Sprint, "modern", number)
	return f.reviewable(header, header.Started.Format("2006-01-02_15-04-05")+"_sprint.mfr")
}

// blunder is a review that found one blunder.
func blunder(accuracy float64, piece, at int) review.Summary {
	mark := review.Mark{At: at, Grade: review.Blunder}
	return review.Summary{
		Accuracy: accuracy, Marks: []review.Mark{mark}, Puzzles: []review.Puzzle{{Piece: piece, Mark: mark}},
	}
}

// kept returns what a new run finds.
func (f folder) kept() (reviews *store.Reviewed, mistakes *store.Mistakes) {
	f.run(func(s *app) {
		s.Reviews()
		s.Mistakes()
		s.Flush()
		reviews, mistakes = s.Reviews(), s.Mistakes()
		f.WantFaults(s.Writer)
	})
	return reviews, mistakes
}

func TestAGameReviewedTwiceCountsOnceAndKeepsItsTries(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	game := f.ownSprint(1)
	id, summary := store.IDOf(game, 0), review.Summary{Accuracy: 70}
	for _, piece := range []int{4, 9, 8, 6, 2} {
		one := blunder(0, piece, 100*piece)
		summary.Marks = append(summary.Marks, one.Marks...)
		if piece != 9 {
			summary.Puzzles = append(summary.Puzzles, one.Puzzles...)
		}
	}
	f.run(func(s *app) {
		s.KeepReview(game, 0, summary)
		s.TriedMistake(id, 8, true, time.Now())
	})
	summary.Accuracy = 80
	f.run(func(s *app) { s.KeepReview(game, 0, summary) })

	reviews, mistakes := f.kept()
	kept := reviews.Of(id)
	if len(reviews.Games) != 1 || kept.Accuracy != 80 || !kept.Own || len(kept.Marks) != 5 || kept.Marks[0].At != 200 {
		t.Errorf("kept %+v", reviews.Games)
	}
	var got [][2]int
	for _, game := range mistakes.Games {
		for _, m := range game.Mistakes {
			got = append(got, [2]int{m.Piece, m.Solved})
		}
	}
	if want := [][2]int{{4, 0}, {8, 1}, {6, 0}}; !slices.Equal(got, want) {
		t.Errorf("the pieces and their solves are %v, want %v", got, want)
	}
}

func TestOnlyThePlayersOwnPlayCounts(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		change func(*replay.Header)
		file   string
		seat   int
		own    bool
	}{
		"their seat":     {file: "2026-01-01_00-01-00_versus.mfr", own: true},
		"renamed":        {file: "my best.mfr", own: true},
		"from elsewhere": {},
		"the opponent":   {file: "2026-01-01_00-01-00_versus.mfr", seat: 1},
		"a bot": {file: "2026-01-01_00-01-00_versus.mfr", change: func(h *replay.Header) {
			h.Players[0].Strength, h.Players[1].Strength = 1, 1
		}},
		"taken over": {file: "2026-01-01_00-01-00_versus.mfr", change: func(h *replay.Header) { h.TakenOver = true }},
	} {
		t.Run(name, func(t *testing.T) {
			f, header := newFolder(t), playtest.Header(t, seat.Versus, "modern", 1)
			if c.change != nil {
				c.change(&header)
			}
			game := f.reviewable(header, c.file)
			f.run(func(s *app) {
				s.ScanReplays()
				s.Flush()
				s.KeepReview(game, c.seat, blunder(50, 1, 100))
			})
			reviews, mistakes := f.kept()
			if got := reviews.Games[0]; got.Own != c.own || (len(mistakes.Games) == 1) != c.own || len(got.Marks) != 1 {
				t.Errorf("kept %+v, and mistakes from %d games", got, len(mistakes.Games))
			}
		})
	}
}

func TestAMistakesPositionOutlivesItsReplay(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	game := f.ownSprint(1)
	// positions returns the game as each piece spawned, and when the seventh locked.
	positions := func(journal *replay.Journal) (all []core.Game, seventh int) {
		viewer, err := play.Watch(journal)
		f.Must(err)
		_, err = viewer.Placements(t.Context(), 0, 0, viewer.Duration(), func(p *play.Placement) bool {
			all = append(all, p.Spawned)
			return true
		})
		f.Must(err)
		for range 7 {
			viewer.StepPiece(true)
		}
		return all, viewer.Battle().Now()
	}
	played, at := positions(game)
	f.run(func(s *app) {
		s.KeepReview(game, 0, blunder(50, 7, at))
		s.DeleteReplay(f.replays()...)
	})
	_, mistakes := f.kept()
	journal, _, err := replay.Decode(mistakes.Games[0].Replay)
	f.Must(err)
	kept, _ := positions(journal)
	if len(kept) < 7 || len(kept) > 8 || kept[6].Status() != played[6].Status() || kept[6].Row(0) != played[6].Row(0) {
		t.Errorf("%d pieces were kept, or the seventh differs", len(kept))
	}
}

func TestMissedMistakesComeBackSoonerAndSolvedOnesRetire(t *testing.T) {
	t.Parallel()
	now, day := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC), 24*time.Hour
	var fresh store.Mistake
	missed, solved := fresh.After(false, now), fresh.After(true, now)
	soon := now.Add(time.Hour)
	if !fresh.IsDue(now) || missed.IsDue(now) || !missed.IsDue(soon) || solved.IsDue(soon) ||
		!solved.IsDue(now.Add(day)) {
		t.Errorf("a miss is due at %v, and a solve at %v", missed.Due, solved.Due)
	}
	if early := solved.After(true, now.Add(time.Minute)); early != solved {
		t.Errorf("solving it again at once left %+v", early)
	}
	if twice := solved.After(true, now.Add(day)); !twice.Retired() || twice.IsDue(now.Add(9*day)) {
		t.Errorf("solving it on two days left %+v", twice)
	}
	if lapsed := solved.After(false, now.Add(day)); lapsed.Solved != 0 {
		t.Errorf("a miss after a solve left %+v", lapsed)
	}
	if !solved.IsDue(now.Add(-365 * day)) {
		t.Error("a clock that was a year fast hides the mistake")
	}
}

func TestWhatIsKeptOfReviewsIsBounded(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	old := func(count int, each, last string) string {
		games := strings.Repeat(`{"mode":"dig",`+each+`},`, count-1) + `{"mode":"zen",` + last + `}`
		return `{"format":1,"games":[` + games + `]}`
	}
	f.Write("reviews.json", old(2000, `"accuracy":500,"marks":[{"ms":1}]`, `"accuracy":1`))
	f.Write("mistakes.json", old(50, `"mistakes":[{"piece":1}]`, `"mistakes":[{"solved":2}]`))
	game, summary := f.ownSprint(1), blunder(50, 1, 100)
	summary.Marks, summary.Puzzles = slices.Repeat(summary.Marks, 1000), slices.Repeat(summary.Puzzles, 1000)
	f.run(func(s *app) { s.KeepReview(game, 0, summary) })

	reviews, mistakes := f.kept()
	all := reviews.Games
	if len(all) != 2000 || all[0].Accuracy != 100 || all[1799].Marks != nil ||
		all[1800].Marks == nil || len(all[1999].Marks) != 300 {
		t.Errorf("%d reviews are kept, the latest with %d marks", len(all), len(all[len(all)-1].Marks))
	}
	if all := mistakes.Games; len(all) != 50 || all[48].Mode != seat.Dig || len(all[49].Mistakes) != 3 {
		t.Errorf("%d games are kept; the one whose mistakes had retired should have gone", len(all))
	}
}

func TestGamesThatBeganAtTheSameTimeKeepTheirOwnReviews(t *testing.T) {
	t.Parallel()
	f, header := newFolder(t), playtest.Header(t, seat.Sprint, "modern", 1)
	mine := f.ownSprint(1)
	session := playtest.Start(t, header)
	playtest.Player{Tap: 30}.Place(session, 20)
	slower := session.Journal()
	header.Seed++
	otherSeed := f.reviewable(header, "")
	f.run(func(s *app) {
		s.KeepReview(mine, 0, blunder(50, 1, 100))
		s.KeepReview(slower, 0, blunder(60, 2, 200))
	})
	reviews, mistakes := f.kept()
	if got := reviews.Of(store.IDOf(otherSeed, 0)); got != nil {
		t.Errorf("a game that was never reviewed has %+v", got)
	}
	got := reviews.Of(store.IDOf(slower, 0))
	if got == nil || got.Accuracy != 60 || got.Own || len(mistakes.Games) != 1 {
		t.Errorf("the game from elsewhere has %+v, and mistakes are kept from %d games", got, len(mistakes.Games))
	}
	f.run(func(s *app) {
		if got := reviews.Of(store.IDOfListed(&list(s)[0])); got == nil || got.Accuracy != 50 || !got.Own {
			t.Errorf("the game in the library has %+v", got)
		}
	})
}
