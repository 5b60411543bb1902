package online_test

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"minofall/internal/files/store"
	"minofall/internal/game/play"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/screens/app/apptest"
)

// leadByOne has the rig win the first round of a first to two, and start the second.
func leadByOne(t *testing.T) (*apptest.Rig, *apptest.Room) {
	r := apptest.New(t, t.TempDir())
	room := r.NewRoom(1, apptest.League(2, false))
	room.Join()
	room.Play()
	r.Tap("Space")
	room.Peers[0].TopOut()
	r.Wait(4000)
	return r, room
}

func awaitOffer(r *apptest.Rig) {
	r.UntilScreen("rejoin")
}

// onlyReplay returns the end of the rig's replay, and fails unless it has just one, which verifies.
func onlyReplay(t *testing.T, r *apptest.Rig) play.Result {
	t.Helper()
	r.Settle()
	paths, _ := filepath.Glob(filepath.Join(r.Dirs.Data, "replays", "*.mfr"))
	if len(paths) != 1 {
		t.Fatalf("the replays are %q, want one", paths)
	}
	journal, _, err := store.ReadReplay(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	result, err := play.Finish(journal)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAPlayerComesBackAndTheMatchIsFiledOnce(t *testing.T) {
	for name, vanish := range map[string]func(*apptest.Rig, *apptest.Room){
		"cut": func(r *apptest.Rig, room *apptest.Room) {
			room.Sever()
			r.Wait(15_000)
			r.Expect("match", "Your place is kept")
			room.Restore()
		},
		"crash": func(r *apptest.Rig, room *apptest.Room) {
			room.Crash()
			awaitOffer(r)
			r.Tap("Enter")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, room := leadByOne(t)
			rival := room.Peers[0]
			vanish(r, room)
			r.Until("the news", func() bool { return r.Shows("You are back") })
			r.Until("the third round", func() bool { return rival.Own().Round() == 2 })
			r.Wait(500)
			r.Tap("Space")
			rival.TopOut()
			r.AwaitMatchResult()
			r.Expect("match result", "Ada wins the match")
			r.Wait(1000)
			if b := onlyReplay(t, r).Battle; b.Wins(1) != 2 || b.Wins(0) != 1 || b.Seat(1).Stats().Pieces != 2 {
				t.Errorf("the replay ends %d to %d, with %d pieces", b.Wins(1), b.Wins(0), b.Seat(1).Stats().Pieces)
			}
		})
	}
}

func TestAForfeitIsShownAsOne(t *testing.T) {
	r, room := leadByOne(t)
	room.Sever()
	r.Wait(protocol.LongWait + 15_000)
	room.Restore()
	r.AwaitMatchResult()
	r.Expect("match result", "You were away too long, and forfeited the match",
		"First to 2 · 0:") // the minute of waiting is no part of the match's length
	if !onlyReplay(t, r).Battle.Seat(1).NoShow() {
		t.Error("the replay does not show the forfeit")
	}
}

func TestDecliningToRejoinFilesTheMatchSoFar(t *testing.T) {
	r, room := leadByOne(t)
	if key, err := os.Stat(filepath.Join(r.Dirs.Data, "identity.json")); err != nil {
		t.Error(err)
	} else if key.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the key's file has the mode %v", key.Mode())
	}
	room.Crash()
	awaitOffer(r)
	r.Tap("Esc")
	if onlyReplay(t, r).Battle.Wins(1) != 1 {
		t.Error("the replay lacks the round that was won")
	}
	r.Relaunch()
	r.Wait(1000)
	r.Expect("title")
}

func TestAHostWhoWasKilledReopensTheSameRoom(t *testing.T) {
	p := &party{T: t}
	host, invite := p.host()
	host.Open("Room options")
	host.Tap("Down Down Right Esc")
	host.Crash()
	awaitOffer(host)
	host.Expect("rejoin", "Reopen your room?")
	host.Tap("Enter")
	p.await(host, "room", "Winner stays")
	p.await(p.join("Bob", invite), "room", "Ann", "Winner stays")
}

func TestAGuestOfAReopenedRoomTakesNobodyForSomeoneElse(t *testing.T) {
	roomOf := func(self int, names ...string) []protocol.Message {
		room := &protocol.Room{Settings: protocol.DefaultSettings(), Host: 1}
		for i, name := range names {
			m := protocol.Member{ID: i + 1, Name: name, Seating: protocol.Seating{Team: 1}}
			room.Members = append(room.Members, m)
		}
		return []protocol.Message{&protocol.Welcome{Member: self, Token: "token", Code: "ACFHJKLN", Kept: true}, room}
	}
	conns := []*apptest.ScriptedConn{
		{Waiting: roomOf(2, "Ann", "Bob", "Cyd")},
		{Waiting: []protocol.Message{&protocol.Refusal{Reason: protocol.SeatLost}}},
		{Waiting: roomOf(3, "Ann", "Cyd", "Bob")},
	}
	r, dials := (&party{T: t}).add("Bob"), 0
	r.Dial = func(string, func()) link.Conn {
		dials++
		return conns[dials-1]
	}
	r.Paste("127.0.0.1/ACFH-JKLN")
	await(r, "room", "Cyd")
	conns[0].Err = io.ErrUnexpectedEOF
	await(r, "room", "joined it afresh")
	if r.Shows("is now called") {
		t.Errorf("nobody has changed their name, and the room shows %q", r.Words())
	}
}
