package figures_test

import (
	"testing"

	"minofall/internal/game/play/playtest"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestPractisingAgainstAPlayerOfTheMatch(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.DropReplay(playtest.ScriptedMatch(t).Journal())
	r.Tap("F")
	awaitFigures(r)
	r.Tap("Down Down")
	r.Mouse(control.MouseMove, 0, 1, 1)
	r.Click("Practise against")
	r.Await("the refusal", func() bool { return r.Shows("Cy sent no garbage in this match.") })
	r.Tap("Up Up")
	r.Mouse(control.MouseMove, 0, 2, 2)
	r.Click("Practise against")
	r.Await("the game", func() bool { return r.Shows("OPPONENT") && r.Shows("Ann") })
}
