package apptest

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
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
	r.Tap("Right Enter")
	see("viewer", "versus")
	r.Tap("G")
	r.Expect("review")
	see("review", "versus")
	r.Tap("Esc")
	r.Tap("Esc Esc")
}

// tourCrowd takes over a replay of the most seats that a game can have.
func (r *Rig) tourCrowd(see func(screen, state string)) {
	session, err := play.Start(replay.Header{RulesID: "modern", Setup: seat.Setup{
		Mode: seat.Versus, Goal: 1, Rules: r.Rules.Named("modern").Rules,
		Players: slices.Repeat([]seat.Player{{Handling: core.DefaultHandling()}}, seat.MaxPlayers),
	}})
	if err != nil {
		r.Fatal(err)
	}
	for index := 2; index < seat.MaxPlayers; index++ {
		for !session.Battle().Seat(index).Game().Over() {
			session.Tap(index, core.HardDrop)
			session.Advance(5)
		}
	}
	session.Advance(5000)
	session.Save()
	file, err := replay.Encode(session.Journal())
	path := filepath.Join(r.TempDir(), "crowd.mfr")
	if err := cmp.Or(err, os.WriteFile(path, file, 0o644)); err != nil {
		r.Fatal(err)
	}
	r.Send(control.Input{Kind: control.FileDropped, Path: path})
	r.Settle()
	r.Wait(2000)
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
