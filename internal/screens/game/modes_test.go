package game_test

import (
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/screens/app/apptest"
)

func TestNewModesContinueAndCanBeTakenOver(t *testing.T) {
	for mode, shows := range map[seat.Mode]string{
		seat.Survival: "ROWS RISEN", seat.Combo: "COMBO", seat.Daily: "TIME LEFT",
	} {
		t.Run(string(mode), func(t *testing.T) {
			r := apptest.Playing(t, mode, "modern")
			r.Tap("Space")
			r.Wait(7000)
			left := r.Scene.Wells[0]
			r.Relaunch()
			r.Click("Continue")
			r.Wait(apptest.Countdown)
			r.Expect("game", shows)
			if r.Scene.Wells[0].Stack != left.Stack || r.Scene.Wells[0].Columns != left.Columns {
				t.Error("it continues on another stack")
			}
			r.TopOut()
			r.AwaitResults()
			r.Tap("Right Enter T")
			r.Wait(apptest.Countdown)
			r.TopOut()
			r.AwaitResults()
			r.Expect("results", "Unranked")
		})
	}
}
