package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/files/store"
	"minofall/internal/game/records"
)

// learnIn runs the store in a folder, and returns what the player would be told.
func learnIn(t *testing.T, dirs disk.Dirs, run func(*store.Learning)) []disk.Fault {
	t.Helper()
	writer := disk.NewWriter(func() {})
	defer writer.Close()
	s := store.Open(dirs, writer, records.NewSummariser())
	run(s.Learning())
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	return writer.Faults()
}

func TestLearningKeepsWhatTwoCopiesOfTheGameSet(t *testing.T) {
	dirs := disk.Locate(t.TempDir())
	learnIn(t, dirs, func(first *store.Learning) {
		first.Get("a")
		learnIn(t, dirs, func(second *store.Learning) { second.Set("b", 2) })
		first.Set("a", 1)
	})
	learnIn(t, dirs, func(l *store.Learning) {
		if a, b, c := l.Get("a"), l.Get("b"), l.Get("c"); a != 1 || b != 2 || c != 0 {
			t.Errorf("got %d, %d and %d", a, b, c)
		}
	})
}

func TestLearningLosesNoFile(t *testing.T) {
	const clean = `{"format": 1,` + "\r\n" + `"progress": {"a": 3}}`
	for name, c := range map[string]struct {
		text   string
		want   int
		faults []disk.FaultKind
		keptAs string
	}{
		"with a BOM": {text: "\ufeff" + clean, want: 3},
		"cut short":  {text: clean[:20], faults: []disk.FaultKind{disk.SetAside}, keptAs: "learning.json.damaged"},
		"wrong type": {text: strings.Replace(clean, "3", `"x"`, 1), faults: []disk.FaultKind{disk.SetAside}, keptAs: "learning.json.damaged"},
		"newer":      {text: `{"format": 2, "progress": []}`, faults: []disk.FaultKind{disk.TooNew}, keptAs: "learning.json"},
		"too large":  {text: clean + strings.Repeat(" ", 1<<20), faults: []disk.FaultKind{disk.CannotRead}, keptAs: "learning.json"},
	} {
		t.Run(name, func(t *testing.T) {
			dirs := disk.Locate(t.TempDir())
			if err := disk.Replace(filepath.Join(dirs.Data, "learning.json"), []byte(c.text)); err != nil {
				t.Fatal(err)
			}
			faults := learnIn(t, dirs, func(l *store.Learning) {
				if l.Set("b", 1); l.Get("a") != c.want || l.Get("b") != 1 {
					t.Errorf("got %d and %d", l.Get("a"), l.Get("b"))
				}
			})
			if len(faults) != len(c.faults) || (len(faults) > 0 && (faults[0].Kind != c.faults[0] || !strings.Contains(faults[0].Detail, c.keptAs))) {
				t.Errorf("the player was told %v", faults)
			}
			if kept, _ := os.ReadFile(filepath.Join(dirs.Data, c.keptAs)); c.keptAs != "" && string(kept) != c.text {
				t.Errorf("%s holds %.40q", c.keptAs, kept)
			}
		})
	}
}
