package apptest

import (
	"fmt"

	"minofall/internal/files/config"
	"minofall/internal/online/host"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

// tourLobby starts and ends on the title screen. Its server is a script, so that every run looks the same.
func (r *Rig) tourLobby(see func(screen, state string)) {
	r.Settings.Online.Name = "Player 4821"
	r.Open("Online")
	see("online", "")
	r.tourJoin(see)

	conn := new(ScriptedConn)
	r.Dial = func(string, func()) link.Conn { return conn }
	defer func() { r.Dial = nil }()
	r.Open("Open a room on the server")
	see("connecting", "")
	r.tourRoom(see, conn)

	conn.Waiting = append(conn.Waiting, &protocol.Refusal{Reason: protocol.ServerOlder})
	r.UntilScreen("disconnected")
	see("disconnected", "")
	r.Tap("Esc")

	conn = new(ScriptedConn)
	r.Settings.Online.Reach = config.AskReach
	r.Open("Host")
	see("ask host", "")
	r.Open("This network")
	r.AwaitOnline("the game's own server", func() bool { return len(conn.Sent) > 0 })
	alone := &protocol.Room{Settings: protocol.DefaultSettings(), Host: 1, Members: tourMembers(1)}
	conn.Waiting = []protocol.Message{tourWelcome(), alone}
	see("room", "hosted")
	r.tourReach(see)
	r.Tap("Esc")
	r.Open("Your rooms are for")
	see("internet", "")
	r.Tap("Esc Esc")
	r.Settings.Online.Server = ""
	r.tourLink(see)
}

func (r *Rig) tourJoin(see func(screen, state string)) {
	r.Open("Join")
	see("join room", "empty")
	r.Settings.Online.Discovery, r.Nearby.Problem = true, host.NoAnswer
	r.Wait(1)
	see("join room", "unanswered")
	r.Nearby.Problem = host.Firewalled
	r.Wait(1)
	see("join room", "firewalled")
	r.Settings.Online.Discovery, r.Nearby.Problem = false, ""
	r.Open("Invite or code")
	r.Type("nonsense")
	r.Tap("Enter")
	see("prompt", "invite")
	r.Tap("Esc")

	var rooms []protocol.Listing
	for i, m := range tourMembers(9) {
		settings := protocol.Settings{Rules: "league", Seats: 4 + i, Rounds: 1 + i, Teams: i%2 == 1, Listed: true}
		rooms = append(rooms, protocol.Listing{
			Code: "ACFHJKLN", Host: m.Name, Settings: settings, Players: min(1+2*i, settings.Seats), Playing: i%3 == 2,
		})
	}
	r.Listings.Store(&rooms)
	r.Open("Server")
	r.Type("play.example.org")
	r.Tap("Enter")
	r.AwaitOnline("the server's rooms", func() bool { return r.Shows("Mirko") })
	r.Tap("Down")
	see("join room", "")
	r.Tap("Esc")
}

func tourWelcome() *protocol.Welcome {
	return &protocol.Welcome{Member: 1, Token: "token", Code: "ACFHJKLN"}
}

func tourMembers(count int) []protocol.Member {
	names := []string{"Player 4821", "Mirko", "方块高手", "Zoë", "Anna-Lena Berg", "Kim", "T-spin Tom", "Ola"}
	members := make([]protocol.Member, count)
	for i := range members {
		members[i] = protocol.Member{
			ID: i + 1, Name: fmt.Sprint("Player ", 1000+i*271), Seating: protocol.Seating{Team: 1 + i%2},
		}
		if i < len(names) {
			members[i].Name = names[i]
		}
	}
	return members
}

// tourTable ranks the players in their order.
func tourTable(members []protocol.Member) *protocol.Evening {
	e := new(protocol.Evening)
	for i, m := range members {
		if below := len(members) - i - 1; !m.Watching {
			row := protocol.Row{Member: m.ID, Place: i + 1, Points: 3*below + i, Won: below, Lost: i}
			e.Table = append(e.Table, row)
		}
	}
	return e
}

func (r *Rig) tourRoom(see func(screen, state string), conn *ScriptedConn) {
	room := protocol.Room{Settings: protocol.DefaultSettings(), Host: 1, Members: tourMembers(32)}
	room.MostRubble, room.Chat, room.Members[1].Attack = protocol.MaxHandicap, protocol.ChatOn, 150
	ping := new(protocol.Ping)
	for i := range room.Members {
		m := &room.Members[i]
		m.Ready, m.Wins, m.Watching, m.Cut = i%3 > 0, i*7%5, i >= 16, i == 6 || i == 20
		ping.Pings = append(ping.Pings, 12+i*37%190)
	}
	room.Members[3].Name, room.Members[3].Strength, room.Members[3].Ready, room.Members[2].Rubble = "", 6, true, 4
	show := func(members int) {
		now := room
		now.Members = room.Members[:members]
		now.Evening = tourTable(now.Members)
		conn.Waiting = append(conn.Waiting, &now, ping)
		r.Wait(1)
	}
	conn.Waiting = append(conn.Waiting, tourWelcome())
	show(4)
	for i, phrase := range []int{0, 1, 4, 8} {
		conn.Waiting = append(conn.Waiting, &protocol.Say{Member: 1 + i%3, Phrase: phrase})
	}
	see("room", "")
	r.Open("Say…")
	see("phrases", "")
	r.Tap("Esc")
	r.tourChat(see, conn, &room, func() { show(4) })
	r.Open("Room options")
	see("room options", "")
	r.Open("Start on a timer")
	see("timer", "")
	r.Tap("Esc")
	r.Tap("Esc")

	room.Settings.Seats, room.Settings.Teams = 16, true
	show(32)
	see("room", "full")
	r.Click("Anna-Lena Berg")
	see("member", "")
	r.Open("Make them the host")
	see("confirm", "hand over")
	r.Tap("Esc")
	r.Open("Remove for good")
	see("confirm", "ban")
	r.Tap("Esc Esc")
	r.Click(r.translator().Trf("{{.}} watching", 16))
	see("spectators", "")
	r.Tap("Esc Esc")
	see("confirm", "leave room")
	r.Tap("Esc Home")

	room.Host, room.Members[0].Ready = 2, true
	show(6)
	see("room", "guest")
	conn.Err = &link.Failure{Message: link.ServerGone}
	see("room", "cut")
	conn.Err = nil
}
