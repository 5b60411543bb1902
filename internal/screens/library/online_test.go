package library_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minofall/internal/bots/movegen"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/online/room/roomtest"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// threeWay is won by Ana. Bo is second, and Chen third.
func threeWay() roomtest.Script {
	return roomtest.Script{
		Started: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC),
		People:  []roomtest.Person{{Name: "Ana"}, {Name: "Bo", OutAt: 9000}, {Name: "Chen", OutAt: 6000}},
	}
}

func listing(t *testing.T, journals ...*replay.Journal) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	r.AddReplays(journals...)
	r.OpenOnlineReplays()
	return r
}

func watchingOnline(t *testing.T, journal *replay.Journal) *apptest.Rig {
	t.Helper()
	r := listing(t, journal)
	r.Tap("Enter")
	r.Settle()
	r.Expect("viewer")
	return r
}

func largestWell(r *apptest.Rig) (seat int) {
	for i := range r.Scene.Wells {
		if r.Scene.Wells[i].Cell > r.Scene.Wells[seat].Cell {
			seat = i
		}
	}
	return seat
}

func TestTheBrowserSaysHowEachOnlineMatchWent(t *testing.T) {
	people := func(all ...roomtest.Person) roomtest.Script {
		return roomtest.Script{People: all, Started: threeWay().Started}
	}
	ana, bo := roomtest.Person{Name: "Ana"}, roomtest.Person{Name: "Bo", OutAt: 2000}
	duel, crowd := people(ana, bo).Replays(t), threeWay().Replays(t)
	forfeit := people(ana, roomtest.Person{Name: "Bo", OutAt: 2000, Forfeits: true}).Replays(t)
	teams := people(ana, bo, roomtest.Person{Name: "Chen", OutAt: 1000}, roomtest.Person{Name: "Dee", OutAt: 3000})
	abandoned := people(ana, ana)
	teams.Teams, abandoned.AbandonAt = true, 21_000
	sides := teams.Replays(t)
	for _, c := range []struct {
		journal      *replay.Journal
		game, result string
	}{
		{duel[0], "Online · Bo", "Won · 1 – 0"},
		{duel[1], "Online · Ana", "Lost · 0 – 1"},
		{duel[2], "Watched · Ana, Bo", "Ana won"},
		{crowd[1], "Online · Ana, Chen", "#2 of 3"},
		{crowd[2], "Online · Ana, Bo", "#3 of 3"},
		{crowd[3], "Watched · Ana, Bo +1", "Ana won"},
		{forfeit[0], "Online · Bo", "Won by forfeit"},
		{forfeit[1], "Online · Ana", "Forfeited · 0 – 0"},
		{sides[2], "Online · Bo, Dee", "Won · 1 – 0"}, // out first, but in the winning team
		{sides[4], "Watched · Ana, Bo +2", "Team 1 won"},
		{abandoned.Replays(t)[1], "Online · Ana", "Unfinished · 0 – 0"},
	} {
		r := listing(t, c.journal)
		if words := r.Words(); !slices.Contains(words, c.game) || !slices.Contains(words, c.result) {
			t.Errorf("want %q and %q among %q", c.game, c.result, words)
		}
		r.Tap("Up Enter")
		if r.Shows(c.game) {
			t.Errorf("%q is listed under another mode", c.game)
		}
	}
}

func TestAnOnlineReplayStartsOnTheOwnSeatAndSwitchesWithAnyDevice(t *testing.T) {
	r := watchingOnline(t, threeWay().Replays(t)[1])
	r.Expect("viewer", "Ana", "Bo", "Chen", "T: Other player")
	if r.Shows("Take over") {
		t.Error("an online match can be taken over")
	}
	for i, step := range []struct {
		do   func()
		seat int
	}{
		{func() {}, 1},
		{func() { r.Tap("T") }, 2},
		{func() { r.TapOn(apptest.Pad(1), control.PadY) }, 0},
		{func() { r.Click("Player ›") }, 1},
		{func() { w := &r.Scene.Wells[0]; r.ClickAt(w.X+5, w.Y+5) }, 0},
		{func() { r.Tap("Delete Up Left"); r.Expect("diagram", "Chen"); r.Tap("Esc") }, 2},
	} {
		step.do()
		if largestWell(r) != step.seat {
			t.Fatalf("after step %d seat %d is large, want %d", i, largestWell(r), step.seat)
		}
	}
}

func TestAnOnlineReplayStepsByTheFollowedSeatsPieces(t *testing.T) {
	r := watchingOnline(t, threeWay().Replays(t)[1])
	for seat := range 3 {
		r.Tap("Home T")
		followed := (seat + 2) % 3
		r.Tap("PageDown PageDown")
		if cells := r.CellsInStack(followed); cells != 8 {
			t.Errorf("two steps into seat %d, it has %d cells", followed, cells)
		}
	}
}

func TestReviewFollowsTheViewersSeatAndKeepsOnlyTheOwn(t *testing.T) {
	t.Parallel()
	brief := threeWay() // six seats are graded, so they get few pieces
	brief.People[1].OutAt, brief.People[2].OutAt = 3000, 2000
	journals := brief.Replays(t)
	byOwnSeat := map[int]*replay.Journal{1: journals[1]}
	if !testing.Short() {
		byOwnSeat[-1] = journals[3] // a spectator's
	}
	for own, journal := range byOwnSeat {
		r := watchingOnline(t, journal)
		for turn := range 3 {
			r.Tap("G")
			r.Expect("review", threeWay().People[(max(own, 0)+turn)%3].Name+" ›")
			r.Tap("Esc T")
		}
		r.Settle()
		kept := r.Store.Reviews().Games
		if own < 0 && len(kept) > 0 || own >= 0 && (len(kept) != 1 || kept[0].Seat != own || !kept[0].Own) {
			t.Errorf("playing seat %d, these reviews are kept: %+v", own, kept)
		}
	}
}

func TestAMistakeMadeOnlineComesBackInItsPosition(t *testing.T) {
	journal := threeWay().Replays(t)[1]
	r := listing(t, journal)
	r.Tap("G")
	r.Settle()
	r.Expect("review")
	r.Store.Mistakes()
	r.Settle()
	games := r.Store.Mistakes().Games
	if len(games) != 1 {
		t.Fatalf("%d games have mistakes", len(games))
	}
	kept, _, err := replay.Decode(games[0].Replay)
	if err != nil || len(kept.Encoded(0))+len(kept.Encoded(2)) > 0 {
		t.Fatalf("the other seats are kept too (%v)", err)
	}
	for _, m := range games[0].Mistakes {
		var found [2]play.Placement
		for i, j := range [...]*replay.Journal{journal, kept} {
			viewer, err := play.Watch(j)
			if err != nil {
				t.Fatal(err)
			}
			count := 0
			_, _ = viewer.Placements(t.Context(), 1, -1, viewer.Duration(), func(p *play.Placement) bool {
				found[i], count = *p, count+1
				return count < m.Piece
			})
		}
		was, _ := movegen.PositionOf(&found[0].Latest)
		is, _ := movegen.PositionOf(&found[1].Latest)
		if found[0].Piece != found[1].Piece || was.Rows != is.Rows {
			t.Errorf("piece %d is in another position", m.Piece)
		}
	}
}

func TestWatchingAnotherSeatLeadsBackToItsReview(t *testing.T) {
	t.Parallel()
	r := listing(t, threeWay().Replays(t)[1])
	r.Tap("G")
	r.Settle()
	r.Expect("review")
	r.Open("Watch")
	r.Tap("T Home PageDown PageDown G")
	r.Expect("review", "Chen ›", "Piece 3")
}

func TestANameFromAFileIsShownShortAndPlain(t *testing.T) {
	journal := threeWay().Replays(t)[1]
	journal.Header.Players[0].Name = "\x1b[2J{{.}}%s\n" + strings.Repeat("长", 5000)
	r := listing(t, journal)
	for _, keys := range []string{"", "Enter", "T T", "Delete", "Esc G"} {
		r.Tap(keys)
		r.Settle()
		if !r.Shows("[2J{{.") || slices.ContainsFunc(r.Scene.Texts, func(text scene.Text) bool {
			return strings.ContainsAny(text.Words, "\x1b\n") || strings.Count(text.Words, "长") > 32
		}) {
			t.Errorf("%s shows %.80q", r.Screen(), r.Words())
		}
	}
}
