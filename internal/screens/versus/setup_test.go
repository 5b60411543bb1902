package versus_test

import (
	"testing"

	"minofall/internal/screens/app/apptest"
)

func TestTheVersusMenuOffersTheNextStrengthAndRecordsCountTheLoss(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Versus.Rounds = 1
	r.Click("Versus")
	r.Expect("versus", "Right side · 0.70 pieces/s", "Computer 1 · 0.35 pieces/s")
	r.Click("Next to beat")
	r.Wait(apptest.Countdown)
	r.TopOut()
	r.AwaitResults()
	r.Tap("Esc")
	r.Click("Records")
	r.Expect("records", "Against the computer", "LOSSES")
	r.Tap("Esc")
	r.Click("Versus")
	r.Tap("Down")
	r.Expect("versus", "You have won 0 and lost 1")
}
