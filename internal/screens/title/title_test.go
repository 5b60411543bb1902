package title_test

import (
	"testing"

	"minofall/internal/screens/app/apptest"
)

func TestArrowsReachEveryEntryOfTheTitleAndNoneIsDead(t *testing.T) {
	for keys, screen := range map[string]string{
		"": "game", "Down": "challenges", "Down Down": "replays", "Up Up Up": "records",
		"Up Up": "settings", "Up": "none",
		"Right": "modes", "Right Right": "learn", "Right Down": "versus", "End": "online", "Left Left Left": "game",
	} {
		r := apptest.New(t, t.TempDir())
		r.Tap(keys + " Enter")
		r.Expect(screen)
	}
}
