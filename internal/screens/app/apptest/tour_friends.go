package apptest

import (
	"time"

	"minofall/internal/game/replay"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// OwnKey returns the player's public key.
func (r *Rig) OwnKey() string { return r.Files.Store.Identity().Key() }

// Meeting returns the first person's replay of a match that began so many minutes ago.
func (r *Rig) Meeting(minutesAgo int, people ...roomtest.Person) *replay.Journal {
	r.Helper()
	started := r.now.Add(-time.Duration(minutesAgo) * time.Minute)
	return roomtest.Script{Started: started, Seed: uint64(minutesAgo), People: people}.Replays(r)[0]
}

// tourFriends goes from the title screen through the people that the player has met, and back.
func (r *Rig) tourFriends(see func(screen, state string)) {
	out := func(p roomtest.Person, at int) roomtest.Person {
		p.OutAt = at
		return p
	}
	identity := &protocol.Identity{1}
	self, bo := roomtest.Person{Name: "Ada", Key: r.OwnKey()}, roomtest.Person{Name: "Bo", Key: identity.Key()}
	long := roomtest.Person{Name: "Wolfeschlegelsteinhausen"[:protocol.MaxName], Key: bo.Key}
	namesake := roomtest.Person{Name: long.Name, Key: "WWWW", OutAt: 500, Forfeits: true}
	quitter := out(long, 500)
	quitter.Forfeits = true
	r.AddReplays(
		r.Meeting(50, self, out(bo, 500)), r.Meeting(40, out(self, 500), bo), r.Meeting(30, self, quitter),
		r.Meeting(20, out(self, 1500), long, roomtest.Person{Name: "Chen", Key: "c", OutAt: 500}),
		r.Meeting(10, self, namesake),
	)
	r.Open("Online")
	r.Open("Friends")
	r.Tap("T")
	see("confirm", "friends")
	r.Open("Rebuild")
	r.AwaitWords("#WWWW")
	see("friends", "")
	r.Tap("Enter")
	see("friend", "")
	r.Tap("Esc Down Enter")
	see("friend", "second")
	r.Tap("Esc End Enter Delete")
	see("confirm", "forget")
	r.Tap("Esc Esc Esc Esc")

	room, _ := r.HostFriend(identity, "Robert")
	r.Click("Robert")
	r.Tap("Down Down")
	see("member", "friend")
	r.Tap("Esc")
	room.Win()
	r.Wait(1000) // for the match to be filed
	see("match result", "friend")
	r.Relaunch()
}

// HostFriend makes the rig the host of a room for one round, with a stranger who has no key and a friend.
func (r *Rig) HostFriend(identity *protocol.Identity, name string) (room *Room, friend *roomtest.Peer) {
	r.Helper()
	room = r.NewRoom(1, func(*roomtest.Network) *protocol.Configure {
		settings := protocol.DefaultSettings()
		settings.Rounds, settings.Seats = 1, 4
		return &protocol.Configure{Settings: settings}
	})
	first := room.Peers[0]
	room.Join()
	first.Send(&protocol.HandOver{Member: first.Self().ID + 1})
	friend = room.EnterAs(identity, protocol.Hello{Name: name}, 10)
	r.Until("the friend", func() bool { return r.Shows(name) })
	return room, friend
}

// Win plays a round in which everyone but the rig tops out, and waits for its result.
func (room *Room) Win() {
	r := room.rig
	r.Helper()
	for _, p := range room.Present() {
		p.Ready()
	}
	r.Open("Ready")
	r.Until("the match", func() bool { return r.Screen() == "match" })
	r.Wait(protocol.Countdown + 100)
	for _, p := range room.Present() {
		p.TopOut()
	}
	r.AwaitMatchResult()
}
