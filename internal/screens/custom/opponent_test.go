package custom_test

import (
	"testing"

	"minofall/internal/game/play/playtest"
	"minofall/internal/online/room/roomtest"
	"minofall/internal/screens/app/apptest"
)

func chooseAMatch(r *apptest.Rig) {
	enter(r)
	r.Tap("Tab Tab Tab Tab Right Right Right Down Enter")
	r.Settle()
	r.Expect("rivals")
}

func TestWithNoMatchTheListSaysWhereOneComesFrom(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	chooseAMatch(r)
	r.Expect("rivals", "Play one, or import one")
}

func TestMatchesAreListedByOpponentAndRounds(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.AddReplays(r.Meeting(5, roomtest.Person{Name: "Ada"}, roomtest.Person{Name: "Bo", OutAt: 500}))
	chooseAMatch(r)
	r.Expect("rivals", "Online · Bo", "Won · 1 – 0")
}

func TestTheGarbageComesFromTheChosenPlayer(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.AddReplays(playtest.ScriptedMatch(t).Journal())
	chooseAMatch(r)
	r.Tap("Enter")
	r.AwaitScreen("opponents")
	r.Open("Ann")
	r.AwaitWords("Ann · 2 attacks") // she clears a quad in each round
}
