package apptest

import (
	"fmt"
	"strings"
	"time"

	"minofall/internal/files/store"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// AddReplays puts journals in the replays folder.
func (r *Rig) AddReplays(journals ...*replay.Journal) {
	r.Helper()
	for _, journal := range journals {
		if _, err := store.SaveReplay(r.Dirs, journal); err != nil {
			r.Fatal(err)
		}
	}
}

// OpenOnlineReplays goes from the title screen to the list of online matches.
func (r *Rig) OpenOnlineReplays() {
	r.Helper()
	r.Open("Replays")
	r.Settle()
	r.Tap("Left" + strings.Repeat(" Enter", len(seat.Modes())+1) + " Down")
}

// tourOnlineReplays goes from the title screen through the replays of some online matches, and back.
func (r *Rig) tourOnlineReplays(see func(screen, state string)) {
	ago := func(minutes time.Duration) time.Time { return r.now.Add(-minutes * time.Minute) }
	long := "Wolfeschlegelsteinhausen"[:protocol.MaxName]
	crowd := roomtest.Script{Started: ago(1)}
	for seat := range seat.MaxPlayers {
		crowd.People = append(crowd.People,
			roomtest.Person{Name: fmt.Sprint("Guest ", seat), OutAt: seat * 400, Forfeits: seat == 2})
	}
	duel := roomtest.Script{Started: ago(2), People: []roomtest.Person{{Name: long, OutAt: 6000}, {Name: "Ana"}}}
	teams := roomtest.Script{
		Started: ago(3), Teams: true, People: []roomtest.Person{
			{Name: long}, {Name: "Bo", OutAt: 2000}, {Name: "Ana"}, {Name: "Chen", OutAt: 4000},
		},
	}
	crowds, duels := crowd.Replays(r), duel.Replays(r)
	duels[2].Header.Started, crowds[2].Header.Started = ago(4), ago(5)
	r.AddReplays(crowds[13], duels[1], teams.Replays(r)[4], duels[2], crowds[2])

	r.OpenOnlineReplays()
	see("replays", "online")
	for _, state := range [...]string{"online-crowd", "online-duel", "online-teams"} {
		r.Tap("Enter")
		r.Settle()
		r.Tap("Right")
		r.Wait(1000)
		see("viewer", state)
		if state == "online-duel" {
			r.Tap("T Delete")
			see("diagram", "online")
			r.Tap("Esc G")
			r.Expect("review")
			see("review", "online")
			r.Tap("T")
			r.Expect("review")
			see("review", "faultless")
			r.Tap("Esc")
		}
		r.Tap("Esc Down")
	}
	r.Tap("Esc")
}
