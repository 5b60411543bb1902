package cli_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/files/store"
	"minofall/internal/game/seat"
	"minofall/internal/teach/progress/progresstest"
)

func TestProgressOfANewPlayerIsEmpty(t *testing.T) {
	t.Parallel()
	if got := call(t, "", "progress").succeeded(t).stdout; got != `{"lessons":[],"games":0,"skills":{}}`+"\n" {
		t.Errorf("printed %s", got)
	}
}

func TestProgressCountsOldLessonsAndReplaysAndStoresNothing(t *testing.T) {
	t.Parallel()
	dir := filepath.Dir(tempFile(t, "learning.json", `{"format":1,"progress":{"lesson.hold":1}}`))
	for day := range 3 {
		journal := progresstest.Player{}.Play(t, seat.Sprint, day, time.Date(2026, 1, 1+day, 0, 0, 0, 0, time.UTC))
		if _, err := store.SaveReplay(disk.Locate(dir), journal); err != nil {
			t.Fatal(err)
		}
	}
	got := decodeLines[struct {
		Lessons []string
		Games   int
		Skills  map[string]struct{ Rating int }
	}](t, call(t, "", "--data-dir", dir, "progress").succeeded(t).stdout)[0]
	_, spins := got.Skills["spins"]
	if !slices.Equal(got.Lessons, []string{"hold"}) || got.Games != 3 || got.Skills["speed"].Rating < 1500 || spins {
		t.Errorf("printed %+v", got)
	}
	if _, err := os.Stat(filepath.Join(dir, "skills.json")); err == nil {
		t.Error("it stored the skills")
	}
}

func TestProgressNamesADamagedFile(t *testing.T) {
	t.Parallel()
	dir := filepath.Dir(tempFile(t, "skills.json", `{"format":1,"dri`))
	call(t, "", "--data-dir", dir, "progress").failed(t, 1, "skills.json")
}
