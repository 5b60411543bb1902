package match_test

import (
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/files/store"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/seat"
	"minofall/internal/screens/app/apptest"
)

// inRoom seats the player, Ada, after so many others.
func inRoom(t *testing.T, others, rounds int, teams bool) (*apptest.Rig, *apptest.Room) {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	room := r.NewRoom(others, apptest.League(rounds, teams))
	room.Join()
	return r, room
}

// savedMatches returns the ends of the replays, and fails unless there are so many and each verifies.
func savedMatches(r *apptest.Rig, want int) (ends []*battle.Battle) {
	r.Helper()
	paths, _ := filepath.Glob(filepath.Join(r.Dirs.Replays(), "*.mfr"))
	drafts, _ := filepath.Glob(filepath.Join(r.Dirs.Data, "*-online.mfr"))
	if len(paths) != want || len(drafts) > 0 {
		r.Fatalf("the replays are %q and the drafts %q, want %d and none", paths, drafts, want)
	}
	for _, path := range paths {
		journal, _, err := store.ReadReplay(path)
		if err != nil {
			r.Fatal(err)
		}
		result, err := play.Finish(journal)
		if err != nil {
			r.Fatal(err)
		}
		ends = append(ends, result.Battle)
	}
	return ends
}

// adaSeenBy returns the player's seat as another member has it.
func adaSeenBy(room *apptest.Room) *seat.Seat {
	b := room.Peers[0].Match.Battle()
	return b.Seat(b.Seats() - 1)
}

func dropUntilOut(r *apptest.Rig) { r.Tap(strings.Repeat("Space ", 30)) }
