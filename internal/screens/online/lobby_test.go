package online_test

import (
	"net"
	"regexp"
	"strings"
	"testing"

	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestHostingTakesTwoPressesAndTheNameIsKept(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	p := &party{T: t}
	r.Open("Online")
	r.Tap("Enter")
	p.await(r, "room", "League · First to 2", "Only this computer can reach", "A match needs two")
	invite := copyInvite(r)
	if !strings.HasPrefix(invite, "minofall://") {
		t.Errorf("the invite is %q", invite)
	}
	first := r.Settings.Online
	if !regexp.MustCompile(`^Player \d{4}$`).MatchString(first.Name) || len(first.Identity) < 16 {
		t.Errorf("the player is %q, with the identity %q", first.Name, first.Identity)
	}

	r.Relaunch()
	r.Open("Online")
	r.Expect("online", first.Name)
	r.Open("Your name")
	r.Chord(control.SelectAll)
	r.Tap("Backspace Enter")
	r.Expect("prompt", "A name needs")
	r.Type("{{.}} 方块 %s")
	r.Tap("Enter")
	r.Relaunch()
	r.Open("Online")
	r.Open("Host")
	p.await(r, "room", "{{.}} 方块 %s")
	if r.Settings.Online.Identity != first.Identity {
		t.Error("the identity has changed")
	}
}

func TestHostTakesItsPortOrAFreeOne(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	p, address := &party{T: t}, taken.Addr().String()
	r := p.add("Ann")
	r.Settings.Online.Listen = address
	r.Open("Host")
	p.await(r, "room")
	if plainInvite(r).Server == "ws://"+address {
		t.Error("the invite names a port that is someone else's")
	}
	_ = taken.Close()
	for range 3 { // the last room must have let go of the port, however soon the next is opened
		r.Tap("Esc Enter Esc Enter")
		p.await(r, "room")
		if got := plainInvite(r).Server; got != "ws://"+address {
			t.Errorf("the room is at %s", got)
		}
	}
}

func TestTheHostIsAskedBeforeClosingTheRoomOnOthers(t *testing.T) {
	p := &party{T: t}
	host, invite := p.host()
	guest := p.join("Bob", invite)
	p.await(host, "room", "Bob")
	host.Send(control.Input{Kind: control.Quit})
	host.Expect("confirm", "Close the room?")
	host.Tap("Enter Esc")
	host.Expect("confirm", "closes for everyone")
	host.Tap("Right Enter")
	host.Expect("online")
	p.awaitFailure(guest, "The host closed the room")
	guest.Open("Try again")
	p.awaitFailure(guest, "No server is running at that address")
}

func TestQuittingTellsTheServer(t *testing.T) {
	p := &party{T: t}
	host, invite := p.host()
	guest := p.join("Bob", invite)
	p.await(host, "room", "Bob")
	guest.Close()
	p.awaitThat(host, "Bob to go", func() bool {
		if host.Shows("Cut off") {
			t.Fatal("the server took it for a cut")
		}
		return host.Shows("Bob left the room")
	})
}

func TestJoinListsAServersRoomsAndTakesACode(t *testing.T) {
	p, url := &party{T: t}, loopbackServer(t).URL()
	guest := p.add("Bob")
	guest.Open("Join")
	guest.Paste("acfh jkln")
	guest.Expect("join room", "A code alone needs a server")
	guest.Open("Server")
	guest.Type(url)
	guest.Tap("Enter")
	p.await(guest, "join room", "0 rooms")

	host := p.add("Ann")
	host.Open("Open a room on the server")
	host.Type(url)
	host.Tap("Enter")
	p.await(host, "room", "Anyone who can reach")
	guest.Wait(3000)
	p.await(guest, "join room", "Ann", "1 of 8 seats")
	guest.Click("Ann")
	p.await(guest, "room", "Ann", "Bob")

	host.Open("Room options")
	host.Tap("Down Down Down Down Down Right Esc")
	p.await(guest, "room", "By code")
	guest.Tap("Esc Right Enter")
	p.await(guest, "join room", "0 rooms")
	invite := copyInvite(host)
	guest.Open("Invite or code")
	guest.Type(strings.ToLower(invite[strings.LastIndex(invite, "/")+1:]))
	guest.Tap("Enter")
	p.await(guest, "room", "Ann")

	host.Close()
	p.await(guest, "room", "Add computer") // the room goes on under another host
	guest.Relaunch()
	if guest.Settings.Online.Server != url {
		t.Errorf("the saved server is %q", guest.Settings.Online.Server)
	}
}

func TestAFailureToJoinIsExplained(t *testing.T) {
	p := &party{T: t}
	r := p.add("Ann")
	r.Paste("not an invite")
	r.Expect("online", "That is not an invite")
	r.Paste(loopbackServer(t).URL() + "/ACFH-JKLN")
	p.awaitFailure(r, "There is no room with that code")
	r.Tap("Esc")

	var conn *apptest.ScriptedConn
	r.Dial = func(string, func()) link.Conn { return conn }
	for reason, words := range map[protocol.Reason]string{
		protocol.RoomFull:    "The room is full",
		protocol.ClientOlder: "older than the server", "": "did not answer in time",
	} {
		conn = new(apptest.ScriptedConn)
		if reason != "" {
			conn.Waiting = append(conn.Waiting, &protocol.Refusal{Reason: reason})
		}
		r.Paste("127.0.0.1/ACFH-JKLN")
		if reason == "" {
			r.Expect("connecting")
		}
		r.Wait(12_000)
		r.Expect("disconnected", words)
		r.Tap("Esc")
	}
	conn = new(apptest.ScriptedConn)
	r.Paste("127.0.0.1/ACFH-JKLN")
	r.Wait(500)
	r.Tap("Enter") // as when the key that led here is pressed twice
	r.Expect("connecting")
	r.Click("Cancel")
	r.Wait(12_000)
	r.Expect("online")
}
