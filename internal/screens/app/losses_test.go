package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"minofall/internal/base/disk/disktest"
	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/screens/app/apptest"
)

// These are the store's protections as a player meets them.

func TestAMisspeltFileIsSetAsideWithANotice(t *testing.T) {
	for name, text := range map[string]string{
		"learning.json": `{"format":1,"progres":{"drill.streak":3}}`,
		"reviews.json":  `{"format":1,"gamez":[]}`,
		"mistakes.json": `{"format":1,"games":[{"mistakes":[{"grade":"blundr"}]}]}`,
	} {
		dir := t.TempDir()
		apptest.WriteFile(t, filepath.Join(dir, name), text)
		r := apptest.New(t, dir)
		// The title screen reads learning.json.
		if reader, ok := map[string]i18n.Msg{"reviews.json": "Replays", "mistakes.json": "Learn"}[name]; ok {
			r.Open(reader)
		}
		r.Settle()
		r.Expect(r.Screen(), "set aside as "+name+".damaged")
	}
}

func TestASecondCopysShorterStreakLeavesTheBest(t *testing.T) {
	dir := t.TempDir()
	first, second := apptest.New(t, dir), apptest.New(t, dir)
	drill := func(r *apptest.Rig, streak int) {
		r.Open("Finesse drill")
		for range streak {
			r.HitTarget(false)
		}
		r.Settle()
	}
	first.Open("Learn")
	second.Open("Learn")
	drill(first, 5)
	drill(second, 1)
	second.Relaunch()
	second.Open("Learn")
	second.Expect("learn", "Best: 5 in a row")
}

func TestAnOnlineMatchOutlivesTheDeletionOfItsFileAndACrash(t *testing.T) {
	r, afterCrash := apptest.New(t, t.TempDir()), t.TempDir()
	room := r.NewRoom(1, apptest.League(1, false))
	room.Join()
	room.Play()
	play := func() {
		r.Tap("Space")
		r.Wait(2000)
		r.Settle()
	}
	play()
	if err := os.Remove(filepath.Join(r.Dirs.Data, "current-online.mfr")); err != nil {
		t.Fatal(err)
	}
	play()
	if err := os.CopyFS(afterCrash, os.DirFS(r.Dirs.Data)); err != nil {
		t.Fatal(err)
	}
	next := apptest.New(t, afterCrash)
	next.UntilScreen("rejoin")
	next.Tap("Esc")
	if replays := next.SavedReplays(); len(replays) != 1 {
		t.Errorf("the replays are %q", replays)
	}
}

func TestADailyBegunOnAFullDiskUsesTheDaysTry(t *testing.T) {
	f := disktest.NewFolder(t)
	r := apptest.New(t, f.Dir)
	unblockDay, unblockGame := f.Block("daily.txt"), f.Block("current.mfr")
	r.Begin(seat.Daily, r.Rules.Named("modern"))
	r.Settle()
	unblockDay()
	unblockGame()
	r.Relaunch()
	if days := r.Store.TriedDays(); len(days) != 1 {
		t.Errorf("the days that were tried are %v", days)
	}
}
