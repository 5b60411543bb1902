package online_test

import (
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/app/apptest"
)

// waiting returns Ada in a room whose other players have begun a format, of matches that last one round.
func waiting(t *testing.T, format protocol.Format, others int) (*apptest.Rig, *apptest.Room) {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	room := r.NewRoom(others, apptest.InFormat(format, 1))
	room.Join()
	room.BeginWithout()
	r.Tap("Enter")
	r.Wait(100)
	return r, room
}

func await(r *apptest.Rig, screen string, parts ...string) {
	r.Helper()
	r.UntilScreen(screen)
	for _, part := range parts {
		r.Until(part, func() bool { return r.Shows(part) })
	}
	r.Expect(screen)
}

func adasRow(room *apptest.Room) *protocol.Row {
	return room.Peers[0].Evening().Row(len(room.Peers) + 1)
}

func TestWhoeverWaitsSeesTheMatchSmallAndIsCalled(t *testing.T) {
	r, room := waiting(t, protocol.WinnerStays, 2)
	r.Expect("room", "Winner stays", "NOW PLAYING", "You play the winner", "Next up", "Playing · 0–0")
	if len(r.Scene.Wells) != 2 {
		t.Errorf("the room shows %d wells", len(r.Scene.Wells))
	}
	room.Peers[1].TopOut()
	await(r, "room", "You play Mirko in 15 s", "It is your turn", "1–0", "0–1")
	if !r.Heard(sound.Level) {
		t.Error("the call made no sound")
	}
	await(r, "match")
	if kept := r.SavedReplays(); len(kept) != 1 {
		t.Errorf("the ratings need the others' match, and the replays are %q", kept)
	}
}

func TestAWarmUpGetsTheWholeCallAndLeavesNothing(t *testing.T) {
	r, room := waiting(t, protocol.WinnerStays, 2)
	r.Tap("Enter")
	r.Tap(strings.Repeat("Space ", 30))
	r.Wait(1000)
	r.Expect("warm-up", "Mirko 0–0", "You play the winner")
	r.Tap("Space")
	if cells := r.CellsInStack(0); cells != 4 {
		t.Errorf("one piece after a top-out, the stack has %d cells", cells)
	}
	room.Peers[1].TopOut()
	await(r, "warm-up", "You play Mirko in")
	if r.Shows("It is your turn") {
		t.Error("a notice covers the call's countdown")
	}
	room.Peers[0].Ready()
	r.Press(control.KeyLeft)
	r.Press(control.KeyC)
	r.Wait(protocol.CallTime - 1500)
	r.Expect("warm-up", "You play Mirko in 2 s")
	await(r, "match")
	r.Wait(protocol.Countdown + 1000)
	match := room.Peers[0].Match
	if ada := match.Battle().Seat(1 - match.Seat); ada.Pressed(core.Left) || ada.Pressed(core.Hold) {
		t.Error("a key of the warm-up is down in the match")
	}
	if kept := r.SavedReplays(); len(kept) != 1 || r.BestScore() != nil {
		t.Errorf("with the others' match, the warm-up has left %q, and the record %v", kept, r.BestScore())
	}
}

func TestEnterAnswersACallFromAWarmUp(t *testing.T) {
	r, room := waiting(t, protocol.WinnerStays, 3)
	r.Tap("Enter")
	r.Wait(100)
	if doing := adasRow(room).Doing; doing != protocol.WarmingUp {
		t.Errorf("Ada is %q", doing)
	}
	room.Peers[1].TopOut()
	r.Wait(500)
	room.Peers[0].Ready()
	r.Wait(protocol.Countdown + 500)
	room.Peers[2].TopOut()
	await(r, "warm-up", "You play Mirko in")
	room.Peers[0].Ready()
	r.Tap("Enter")
	r.Wait(200)
	r.Expect("match")
}

func TestAPadIsToldHowToAnswerACallFromAWarmUp(t *testing.T) {
	r, room := waiting(t, protocol.WinnerStays, 2)
	r.TapOn(apptest.Pad(1), control.PadA)
	room.Peers[1].TopOut()
	await(r, "warm-up", "You play Mirko in", ": Ready")
	room.Peers[0].Ready()
	r.TapOn(apptest.Pad(1), control.PadStart)
	r.Wait(3000)
	r.Expect("match")
}

func TestWhoeverLeavesFindsTheirPointsAgain(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	room := r.NewRoom(1, apptest.League(1, false))
	room.Join()
	room.Win()
	r.Tap("Esc Esc")
	r.Expect("confirm", "Your points are kept")
	r.Tap("Right Enter Esc")
	r.Wait(1000)
	room.Join()
	r.Expect("room", "1–0")
}

func TestAWarmUpDoesNotEndABreak(t *testing.T) {
	r, room := waiting(t, protocol.WinnerStays, 2)
	r.Open("Take a break")
	await(r, "room", "You are sitting out")
	r.Open("Warm up")
	r.Wait(500)
	r.Tap("Esc")
	r.Wait(500)
	if doing := adasRow(room).Doing; doing != protocol.Resting {
		t.Errorf("Ada is %q", doing)
	}
}

func TestAWarmUpHasTheHostsOwnRules(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	room := r.NewRoom(1, func(n *roomtest.Network) *protocol.Configure { return n.Narrow(1) })
	room.Join()
	r.Wait(100)
	r.Open("Warm up")
	r.Expect("warm-up")
	narrow := r.Scene.Wells[0].Columns
	room.Peers[0].Send(&protocol.Configure{Settings: protocol.DefaultSettings()})
	r.Wait(200)
	if league := r.Scene.Wells[0].Columns; narrow != 4 || league != 10 {
		t.Errorf("the well had %d columns, and then %d", narrow, league)
	}
}

func TestAPlayerWhoIsOutWarmsUpUntilTheNextRound(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	room := r.NewRoom(2, apptest.League(2, false))
	room.Join()
	room.Play()
	r.Tap(strings.Repeat("Space ", 30))
	r.Wait(2000)
	r.Tap("Esc")
	r.Open("Warm up")
	r.Expect("warm-up", "You are back in for the next round")
	room.Peers[0].TopOut()
	r.Wait(1000)
	r.Expect("match")
}

func TestAWatcherSwitchesMatchesAndGetsNoResult(t *testing.T) {
	r, room := waiting(t, protocol.RoundRobin, 4)
	r.Expect("room", "2 of 2")
	r.Click("2 of 2 ›")
	await(r, "room", "1 of 2")
	r.Open("Watch")
	r.Expect("match", "Mirko", "Anna-Lena")
	r.TapOn(apptest.Pad(1), control.PadRightShoulder)
	await(r, "match", "Zoë")
	room.Peers[2].TopOut()
	r.Wait(3000)
	r.Expect("match", "You play")
	if kept := r.SavedReplays(); len(kept) != 1 {
		t.Errorf("one match was watched to its end, and the replays are %q", kept)
	}
	r.Tap("Esc")
	r.Open("Pairings")
	r.Expect("pairings", "1–0", "0–1", "0–0")
}

func TestAWatcherIsToldThatTheMatchWasStopped(t *testing.T) {
	r, room := waiting(t, protocol.RoundRobin, 4)
	r.Open("Watch")
	r.Expect("match", "Menu")
	for _, live := range room.Peers[0].Evening().Matches {
		room.Peers[0].Stop(live.Match)
	}
	await(r, "match", "The match was broken off", "Back")
	r.Tap("Esc")
	r.Expect("room")
}

func TestTheWinnerOfABracketIsNamed(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	room := r.NewRoom(1, apptest.InFormat(protocol.Bracket, 1))
	room.Join()
	room.Play()
	room.Peers[0].TopOut()
	r.AwaitMatchResult()
	r.Expect("match result", "Ada wins the knockout")
	r.Tap("Esc")
	r.Expect("room", "TONIGHT'S WINNER")
	r.Open("Bracket")
	r.Expect("pairings", "Ada wins the knockout", "Mirko")
}

func TestTheArrowsReachEveryRowOfAFullTable(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.NewRoom(15, apptest.League(1, false)).Join()
	r.Expect("room", "Ada") // who is last
	r.Tap(strings.Repeat("Up ", 16) + "Enter")
	r.Expect("member", "Mirko")
	r.Tap("Esc " + strings.Repeat("Down ", 15) + "Enter")
	r.Expect("member", "Ada")
}

func TestTheHostRunsAnEveningAndAGuestReadsAlong(t *testing.T) {
	p := &party{T: t}
	host, invite := p.host()
	guest := p.join("Bob", invite)
	guest.Open("Room options")
	host.Open("Room options")
	host.Tap("Down Down Right Right")
	p.await(guest, "room options", "Round robin", "Only the host, Ann")
	guest.Tap("Down Right Esc")
	host.Open("Start on a timer")
	host.Open("5:00")
	p.await(guest, "room", "First to 2 · Round robin", "Play starts in")
	host.Open("Room options")
	host.Open("Cancel the timer")
	p.await(guest, "room", "Waiting for 2 players")

	host.Tap("Home Enter")
	guest.Tap("Home Enter")
	p.awaitThat(host, "the match", func() bool { return host.Screen() == "match" && host.App.TakesPresses() })
	host.Tap("Esc")
	host.Open("Stop the match")
	host.Expect("confirm", "Ann v Bob")
	host.Tap("Right Enter")
	p.await(guest, "match result", "broken off", "The host stopped it", "No result", "You are sitting out")

	p.awaitThat(host, "the result", func() bool { return host.Screen() == "match result" && host.App.TakesPresses() })
	host.Tap("Esc")
	host.Open("Room options")
	host.Tap("Down Down Right Enter")
	host.Expect("confirm", "Change the format?")
	host.Tap("Enter")
	host.Expect("room options", "Round robin")
	host.Open("Start a new night")
	host.Tap("Right Enter")
	p.await(host, "room", "Waiting for 2 players")
}

func TestOptionsSayWhatAnOlderServerOrMemberPrevents(t *testing.T) {
	evenings := map[string]*protocol.Evening{"server is an older one": nil, "Bob is here with an older": {}}
	for why, evening := range evenings {
		r, conn := (&party{T: t}).add("Ann"), new(apptest.ScriptedConn)
		r.Dial = func(string, func()) link.Conn { return conn }
		seating := protocol.Seating{Team: 1}
		conn.Waiting = []protocol.Message{
			&protocol.Welcome{Member: 1, Token: "token", Code: "ACFHJKLN"},
			&protocol.Room{Settings: protocol.DefaultSettings(), Host: 1, Evening: evening, Members: []protocol.Member{
				{ID: 1, Name: "Ann", Seating: seating}, {ID: 2, Name: "Bob", Seating: seating, Older: evening != nil},
			}},
		}
		r.Paste("127.0.0.1/ACFH-JKLN")
		await(r, "room")
		r.Open("Room options")
		r.Tap("Down Down Right Enter")
		r.Expect("room options", why, "Everyone at once")
		r.Tap("Esc")
		r.Open("Warm up")
		r.Tap("Esc")
		if sent := conn.Sent[1:]; evening == nil && len(sent) > 0 {
			t.Errorf("an older server was sent %s", sent)
		}
	}
}
