package apptest

import (
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
)

// tourGarbageAlone watches games with a timer and with a replay's opponent, as garbage waits.
func (r *Rig) tourGarbageAlone(see func(screen, state string)) {
	for _, game := range []struct{ state, rules, keys string }{
		{"timer", "modern", "[garbage]\nsource = 'timer'\ntimer_ms = 900"},
		{"timer-retro", "retro", "[garbage]\nsource = 'timer'\ntimer_ms = 900"},
		{"opponent", "league", "[garbage]\nsource = 'replay'\nreplay = [[900, 5]]\nopponent = 'Ann'"},
	} {
		session := playtest.Start(r.TB, playtest.HeaderWith(r.TB, seat.Marathon, game.rules, game.keys))
		session.Advance(1000)
		session.Apply(0, seat.Command{Verb: seat.Stop})
		session.Save()
		r.DropReplay(session.Journal())
		r.Tap("End")
		see("viewer", "garbage-"+game.state)
		r.Tap("Esc")
	}
}
