package play_test

import (
	"bytes"
	"fmt"
	"testing"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
)

// The first release reads format 1 of simulation 1, and calls anything higher a newer version's.
func TestWhateverThisVersionAddsToIsMarkedAsItsOwn(t *testing.T) {
	marked := func(file []byte, format byte, simulation int) bool {
		return file[4] == format && bytes.Contains(file, fmt.Appendf(nil, `"simulation":%d,`, simulation))
	}
	if file := playtest.File(t, carrySession(t, seat.Marathon, "modern", true)); !marked(file, 2, 2) {
		t.Error("a new game passes for an older version's")
	}
	for path, format := range map[string]byte{"testdata/v1/in-progress.mfr": 1, "testdata/v2/solo.mfr": 2} {
		old := read(t, path)
		session, err := play.Resume(decoded(t, old))
		if err != nil || !marked(old, format, 1) {
			t.Fatalf("%s does not open as format %d of simulation 1: %v", path, format, err)
		}
		session.Apply(0, seat.Command{Verb: seat.CarryIn, Button: core.Left, HeldFor: 400})
		if !marked(playtest.File(t, session), 2, 2) {
			t.Errorf("%s, continued, passes for an older version's", path)
		}
	}
}
