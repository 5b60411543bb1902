package room_test

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"minofall/core"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room"
	"minofall/internal/online/room/roomtest"
)

func sit(asker, p *roomtest.Peer, seating protocol.Seating) {
	asker.Send(&protocol.Sit{Member: p.Welcome.Member, Seating: seating})
}

func TestOnlyTheHostSetsHandicaps(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(&protocol.Configure{Settings: protocol.DefaultSettings()}, 10, 10)
	sit(p[0], p[1], protocol.Seating{Team: 2, Rubble: 5})
	n.Wait(100)
	sit(p[1], p[1], protocol.Seating{Team: 2})
	sit(p[1], p[0], protocol.Seating{Team: 1, Rubble: 5})
	n.Start(p...)
	for _, peer := range p {
		b := peer.Match.Battle()
		equal(t, "stacks", [2]int{b.Seat(0).Game().StackHeight(), b.Seat(1).Game().StackHeight()}, [2]int{0, 5})
	}
}

func TestAHandicapShrinksToFitNewRules(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(&protocol.Configure{Settings: protocol.DefaultSettings()}, 10, 10)
	sit(p[0], p[1], protocol.Seating{Team: 2, Rubble: protocol.MaxHandicap})
	p[0].Send(n.Narrow(1, "field.height = 5"))
	n.Wait(100)
	n.Start(p...)
	equal(t, "rows, in a well of five", p[1].Own().Game().StackHeight(), 2)
}

func TestBadRulesLeaveTheRoomAsItWas(t *testing.T) {
	n := roomtest.New(t, 1)
	host := n.Gather(&protocol.Configure{Settings: protocol.DefaultSettings()}, 10)[0]
	for _, c := range []protocol.Configure{
		{Settings: protocol.Settings{Rules: "../secret", Seats: 2, Rounds: 1}},
		{Settings: protocol.Settings{Rules: "mine", Own: true, Seats: 2, Rounds: 1}, RuleFile: "base = 'other.toml'"},
		{Settings: protocol.Settings{Rules: "mine", Own: true, Seats: 2, Rounds: 1}, RuleFile: "field.width = 1000"},
	} {
		host.Notice = ""
		host.Send(&c)
		n.Wait(100)
		equal(t, "the notice", host.Notice, protocol.BadRules)
		equal(t, "the settings", host.Room.Settings, protocol.DefaultSettings())
		equal(t, "a fault", reason(host), "")
	}
}

func TestAFullRoomSeatsThoseWhoWait(t *testing.T) {
	n := roomtest.New(t, 1)
	create := n.Narrow(1)
	create.Settings.Seats = 2
	p := n.Gather(create, make([]int, 2+protocol.MaxSpectators)...)
	equal(t, "one more", reason(n.Arrive(protocol.Hello{Name: "Late"}, 0)), protocol.RoomFull)
	sit(p[2], p[2], protocol.Seating{Watching: true, Team: 1})
	p[1].Leave()
	n.Wait(100)
	equal(t, "the one who chose to watch", p[2].Self().Watching, true)
	equal(t, "the next", p[3].Self().Watching, false)
	equal(t, "one who only wants to play",
		reason(n.Arrive(protocol.Hello{Name: "Bot", NeedsSeat: true}, 0)), protocol.RoomFull)
}

func TestASeatedPlayerBecomesTheHost(t *testing.T) {
	n := roomtest.New(t, 1)
	create := n.Narrow(1)
	create.Settings.Seats = 3
	p := n.Gather(create, 10, 10, 10)
	sit(p[1], p[1], protocol.Seating{Watching: true, Team: 1})
	n.Wait(100)
	host, spectator, player := p[0], p[1], p[2]
	newer := n.Arrive(protocol.Hello{Name: "Newer"}, 10)
	for _, step := range [][2]*roomtest.Peer{{host, player}, {player, newer}, {newer, spectator}} {
		step[0].Leave()
		n.Wait(100)
		equal(t, "the host", spectator.Room.Host, step[1].Welcome.Member)
	}
}

func TestNamesAreToldApartWithinTheLimit(t *testing.T) {
	n := roomtest.New(t, 1)
	name := strings.Repeat("名", protocol.MaxName)
	n.Arrive(protocol.Hello{Name: name, Create: n.Narrow(1)}, 0)
	equal(t, "the second", n.Arrive(protocol.Hello{Name: name}, 0).Self().Name,
		strings.Repeat("名", protocol.MaxName-2)+" 2")
}

func TestChatIsPacedAndPingsAreShown(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1), 10, 150)
	for phrase := range 5 {
		p[1].Send(&protocol.Say{Member: p[0].Welcome.Member, Phrase: phrase})
	}
	n.Wait(3000)
	if chat := p[0].Chat; len(chat) != 2 || !chat[1].Said() || chat[1].Member != p[1].Welcome.Member {
		t.Errorf("the chat is %+v", chat)
	}
	equal(t, "what the speaker is told", p[1].Notice, protocol.TooSoon)
	equal(t, "the ping", p[0].Ping(p[1].Welcome.Member), 300)
}

func TestOneTeamAloneStartsNoMatch(t *testing.T) {
	n := roomtest.New(t, 1)
	create := n.Narrow(1)
	create.Settings.Teams = true
	p := n.Gather(create, 10, 10)
	sit(p[1], p[1], protocol.Seating{Team: 1})
	p[0].Ready()
	p[1].Ready()
	n.Wait(500)
	equal(t, "playing", n.Room.Playing(), false)
	equal(t, "the notice", p[0].Notice, "")
	sit(p[1], p[1], protocol.Seating{Team: 2})
	n.Start(p[1])
}

func TestAMatchThatCannotStartSaysSo(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1), 10, 10)
	var log strings.Builder
	n.Room.Log = slog.New(slog.NewTextHandler(&log, nil))
	n.Room.Clock = func() time.Time { return time.Date(10_000, 1, 1, 0, 0, 0, 0, time.UTC) } // no header can hold it
	p[0].Ready()
	p[1].Ready()
	n.Wait(500)
	for _, peer := range p {
		equal(t, "the notice", peer.Notice, protocol.BadRules)
		equal(t, "ready", peer.Self().Ready, false)
	}
	equal(t, "causes logged", strings.Count(log.String(), "encoding the journal's header"), 1)
}

func TestFifteenBotsKeepTheirPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := roomtest.New(t, 1)
		settings := protocol.Settings{Rules: "league", Seats: seat.MaxPlayers, Rounds: 1}
		host := n.Gather(&protocol.Configure{Settings: settings}, 10)[0]
		strengths := []int{10, 7, 5, 4, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1}
		for _, strength := range strengths {
			host.Send(&protocol.AddBot{Strength: strength})
		}
		n.Play(host)
		equal(t, "seats, with one bot too many asked for", host.Match.Battle().Seats(), seat.MaxPlayers)
		const seconds = 12
		for range seconds * 1000 / room.TickEvery {
			n.Wait(room.TickEvery)
			synctest.Wait() // a bot's answer comes by the next tick
		}
		equal(t, "events that the bots keep", n.Room.BotEvents() < 100, true)
		for seat, strength := range strengths[:seat.MaxPlayers-1] {
			m := host.Match.Battle().Seat(seat + 1)
			want := botplay.PaceOf(strength).PiecesPerSecond * float64(m.Now()) / 1000
			if got := float64(m.Stats().Pieces); got < 0.95*want-1 || got > 1.05*want+1 {
				t.Errorf("strength %d placed %v pieces, not %.1f", strength, got, want)
			}
		}
		host.Leave()
		host.Replay()
		n.Until("the bots to go too", 100, n.Room.Empty)
	})
}

func TestNobodyWaitsForBotsToFinishAMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := roomtest.New(t, 1)
		defer func() { n.Room.Close() }()
		settings := protocol.DefaultSettings()
		settings.WatchBots = true
		p := n.Gather(&protocol.Configure{Settings: settings}, 10, 10)
		for range 3 {
			p[0].Send(&protocol.AddBot{Strength: 1})
		}
		n.Wait(100)
		n.Play(p...)
		first := p[0].Match
		goesOn := func(while string) {
			t.Helper()
			n.Wait(1000)
			equal(t, "decided while "+while, first.Battle().Over(), false)
		}
		first.Forfeit()
		p[0].Ready()
		p[1].Ready()
		goesOn("a person plays")
		p[1].Send(&protocol.Ready{Handling: core.DefaultHandling()})
		p[1].Match.Forfeit()
		goesOn("a player is not ready")
		p[1].Ready()
		n.Until("the next match", 1000, func() bool { return p[0].Match != first })
		n.Verify(first)
		for _, m := range p[0].Room.Members {
			equal(t, "matches won", m.Wins, 0)
		}
		equal(t, "members", len(p[0].Room.Members), 5)
	})
}
