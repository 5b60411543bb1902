package room_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"minofall/internal/game/replay"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

func typedLines(p *roomtest.Peer) (lines string) {
	for _, line := range p.Chat {
		if line.Kind == client.Typed {
			lines += line.Text
		}
	}
	return lines
}

func unsentLines(p *roomtest.Peer) (lines string) {
	for text, ok := p.TakeUnsent(); ok; text, ok = p.TakeUnsent() {
		lines += text
	}
	return lines
}

func TestLinesThatAreNotPassedOnComeBack(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1), 10, 10)
	for i := range 6 {
		p[1].Type(strconv.Itoa(i))
	}
	n.Wait(1600)
	equal(t, "a burst", typedLines(p[0]), "0123")
	equal(t, "the notice", p[1].Notice, protocol.ChatTooFast)
	equal(t, "the rest", unsentLines(p[1]), "45")
	p[1].Type("4")
	n.Wait(2000)
	equal(t, "after a pause", typedLines(p[0]), "01234")

	p[1].Type("lost")
	p[1].Cut(500, true)
	equal(t, "a line that a cut lost", unsentLines(p[1]), "lost")
}

func TestChatIsOffInAListedRoomUntilTheHostAllowsIt(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(&protocol.Configure{Settings: protocol.DefaultSettings()}, 10, 10)
	p[1].Send(&protocol.AllowChat{On: true})
	p[1].Send(&protocol.Chat{Text: "a"})
	n.Wait(100)
	equal(t, "the notice", p[1].Notice, protocol.ChatClosed)
	p[0].Send(&protocol.AllowChat{On: true})
	n.Wait(100)
	p[1].Type("b")
	n.Wait(100)
	p[0].Send(&protocol.AllowChat{})
	n.Wait(1)
	p[1].Type("c")
	n.Wait(100)
	equal(t, "what was passed on", typedLines(p[0]), "b")
	equal(t, "a line that crossed the host's choice", unsentLines(p[1]), "c")
}

func TestAnOlderClientIsSentNothingNew(t *testing.T) {
	n := roomtest.New(t, 1)
	host := n.Gather(n.Narrow(1), 10)[0]
	hello := protocol.Hello{Name: "Old", Newest: replay.SharedSimulation}
	older := n.Arrive(hello, 10)
	host.Type("hello")
	sit(host, host, protocol.Seating{Team: 1, Attack: 150})
	n.Wait(100)
	equal(t, "what it was sent", typedLines(older)+older.OwnRules(), "")
	equal(t, "marked as older", host.Room.Member(older.Welcome.Member).Older, true)
	equal(t, "the host's notice", host.Notice, protocol.OlderMember)
	equal(t, "the attack", host.Self().Attack, 0)

	older.Leave()
	n.Wait(100)
	sit(host, host, protocol.Seating{Team: 1, Attack: 150})
	n.Wait(100)
	equal(t, "on its return", reason(n.Arrive(hello, 10)), protocol.ClientOlder)
}

func TestANameChangesButNeverToAnothers(t *testing.T) {
	n := roomtest.New(t, 1)
	ann := n.Arrive(protocol.Hello{Name: "Ann Lee", Create: n.Narrow(1)}, 10)
	bob := n.Arrive(protocol.Hello{Name: "annlee"}, 10)
	ann.Cut(3000, true)
	for _, step := range []struct {
		asked, want string
		notice      protocol.Reason
	}{
		{"ANN  lee", "annlee 2", protocol.NameTaken},
		{"Ann\u200dLee", "annlee 2", protocol.NameTaken},
		{" Bob ", "Bob", ""},
		{"Rob", "Bob", protocol.TooSoon},
	} {
		bob.Notice = ""
		bob.Send(&protocol.Rename{Name: step.asked})
		n.Wait(100)
		equal(t, "the name after "+step.asked, bob.Self().Name, step.want)
		equal(t, "the notice", bob.Notice, step.notice)
	}
	equal(t, "the name to save", bob.NewName, "Bob")
	n.Wait(5000)
	ann.Leave()
	n.Wait(100)
	var kinds []client.LineKind
	for _, line := range bob.Chat {
		kinds = append(kinds, line.Kind)
	}
	want := []client.LineKind{client.LostConnection, client.Renamed, client.CameBack, client.Left, client.BecameHost}
	equal(t, "what the chat tells", fmt.Sprintf("%d", kinds), fmt.Sprintf("%d", want))
}

func TestAnAwayMemberKeepsTheirName(t *testing.T) {
	n := roomtest.New(t, 1)
	host := n.Gather(n.Narrow(1), 10)[0]
	n.EnterAs(protocol.NewIdentity(), protocol.Hello{Name: "Bob"}, 10).Cut(60_000, true)
	n.Wait(20_000)
	host.Send(&protocol.Rename{Name: "bob"})
	n.Wait(100)
	equal(t, "the notice", host.Notice, protocol.NameTaken)
}

func TestOnlyTheHostOrTheOwnerMovesTheStar(t *testing.T) {
	for _, owned := range []bool{false, true} {
		n := roomtest.New(t, 1)
		p := n.Gather(n.Narrow(1), 10, 10)
		n.Room.KeepsHost = owned
		p[0].Send(&protocol.AddBot{Strength: 1})
		hostAfter := func(asker *roomtest.Peer, member int) int {
			asker.Send(&protocol.HandOver{Member: member})
			n.Wait(100)
			return asker.Room.Host
		}
		equal(t, "after a guest asked", hostAfter(p[1], 2), 1)
		equal(t, "after it was offered to a bot", hostAfter(p[0], 3), 1)
		equal(t, "after handing over", hostAfter(p[0], 2), 2)
		p[1].Send(&protocol.Remove{Member: 1})
		n.Wait(100)
		equal(t, "the first host stays", p[0].Err == nil, owned)
		if owned {
			equal(t, "after the owner took it back", hostAfter(p[0], 1), 1)
		}
	}
}

func TestEveryoneAgreesOnAScaledAttack(t *testing.T) {
	rowsSent := func(percent int) int {
		n := roomtest.New(t, 1)
		p := n.Gather(n.Narrow(1, "entry.extra_rows = 0"), 10, 10)
		sit(p[0], p[1], protocol.Seating{Team: 2, Attack: percent})
		n.Wait(100)
		sit(p[1], p[1], protocol.Seating{Team: 2, Attack: 50})
		n.Play(p...)
		rows := p[1].Attack()
		n.Wait(500)
		waiting, _ := p[0].Own().Game().Incoming()
		equal(t, "the rows that arrived", waiting, rows)
		equal(t, "needs the newest game", p[0].Match.Journal().Header.Simulation() > replay.SharedSimulation, percent != 100)
		p[0].TopOut()
		n.Finish(10_000)
		return rows
	}
	equal(t, "a doubled attack", rowsSent(200), 2*rowsSent(100))
}

func TestGuestsAreSentTheHostsOwnRules(t *testing.T) {
	n := roomtest.New(t, 1)
	p := n.Gather(n.Narrow(1), 10, 10)
	n.Wait(100)
	equal(t, "on arrival", strings.Contains(p[1].OwnRules(), "width = 4\n"), true)
	p[0].Send(n.Narrow(1, "field.height = 9"))
	n.Wait(100)
	equal(t, "while the new ones are on their way", p[1].OwnRules(), "")
	n.Wait(1000)
	equal(t, "after a change", strings.Contains(p[1].OwnRules(), "height = 9\n"), true)
}
