package apptest

import (
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

func (r *Rig) tourVersus(see func(screen, state string)) {
	see("versus", "")
	r.Tap("Down Left Left Left Enter")
	r.Wait(1)
	r.Tap("A")
	see("join", "")
	r.Tap("Left")
	r.Wait(1500 + Countdown)
	r.Tap("A A A W D D D W C Up Left Left Left Up")
	see("game", "versus")
	r.Tap("P")
	see("pause", "versus")
	r.Tap("P")
	r.Wait(Countdown)
	r.Tap(strings.Repeat("W ", 20))
	r.Wait(2000)
	see("game", "break")
	r.Wait(1100)
	r.Tap(strings.Repeat("W ", 20))
	r.AwaitResults()
	see("results", "versus")
	r.tourFigures(see, "versus")
	r.Tap("Right Enter")
	see("viewer", "versus")
	r.Tap("G")
	r.Expect("review")
	see("review", "versus")
	r.Tap("Esc")
	r.Tap("Esc Esc")
}

// tourFigures goes from a match's results to its figures, and back.
func (r *Rig) tourFigures(see func(screen, state string), state string) {
	r.Tap("F")
	r.Await("the figures", func() bool { return r.Screen() == "figures" })
	see("figures", state)
	if r.Shows("›") {
		r.Tap("Right Down")
		see("figures", state+"-round")
	}
	r.Tap("Esc")
}

// tourTeamFigures shows the figures of a replay that has attacks and knockouts.
func (r *Rig) tourTeamFigures(see func(screen, state string)) {
	r.DropReplay(playtest.ScriptedMatch(r.TB, 1, 2, 1).Journal())
	r.tourFigures(see, "knockouts")
	r.Tap("Esc")
	r.tourGarbageAlone(see)
}

// tourWideVersus watches two players on the widest field, whose wells are far lower than their panels.
func (r *Rig) tourWideVersus(see func(screen, state string)) {
	r.watch(r.startVersus(r.parseRules("widest", "field.width = 24"), 2))
	see("viewer", "widest")
	r.Tap("Esc")
}

func (r *Rig) startVersus(set config.RuleSet, seats int) *play.Session {
	session, err := play.Start(replay.Header{RulesID: set.ID, Setup: seat.Setup{
		Mode: seat.Versus, Goal: 1, Rules: set.Rules,
		Players: slices.Repeat([]seat.Player{{Handling: core.DefaultHandling()}}, seats),
	}})
	if err != nil {
		r.Fatal(err)
	}
	return session
}

// watch lets a session run on for a while, and opens its replay.
func (r *Rig) watch(session *play.Session) {
	session.Advance(5000)
	session.Save()
	r.DropReplay(session.Journal())
	r.Wait(2000)
}

// tourCrowd takes over a replay of the most seats that a game can have.
func (r *Rig) tourCrowd(see func(screen, state string)) {
	session := r.startVersus(r.Rules.Named("modern"), seat.MaxPlayers)
	for index := 2; index < seat.MaxPlayers; index++ {
		for !session.Battle().Seat(index).Game().Over() {
			session.Tap(index, core.HardDrop)
			session.Advance(5)
		}
	}
	r.watch(session)
	see("viewer", "crowd")
	r.Tap("T")
	r.Settle()
	r.Tap("A Left")
	r.Wait(1500 + Countdown)
	see("game", "crowd")
	r.Tap(strings.Repeat("W ", 20))
	r.AwaitResults()
	see("results", "crowd")
	r.Tap("Esc")
}
