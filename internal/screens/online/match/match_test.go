package match_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/game/battle"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/app/apptest"
	"minofall/internal/view/label"
)

func TestAnOnlineMatchGoesThroughItsRoundsToARematch(t *testing.T) {
	r, room := inRoom(t, 1, 2, false)
	room.Begin()
	r.Expect("match", "READY", "Ada", "Mirko")
	if len(r.Scene.Previews) == 0 || r.Scene.Wells[1].X > r.Scene.Wells[0].X {
		t.Error("the countdown must show the queue, with the player's own well on the left")
	}
	r.Wait(protocol.Countdown + 100)
	r.Expect("match", "20 ms") // Mirko is 10 ms from the room
	for range 2 {
		r.Until("a round", func() bool { return !room.Peers[0].Own().InBreak() })
		room.Peers[0].TopOut()
		r.Until("the banner", func() bool { return r.Shows("WIN") })
		r.Wait(500)
	}
	r.Until("the result", func() bool { return r.Screen() == "match result" })
	r.Tap("Enter Esc R Space")
	r.AwaitMatchResult()
	r.Expect("match result", "Ada wins the match", "You won", "MATCHES WON", "Rematch")
	for _, want := range []sound.Kind{sound.Countdown, sound.Go, sound.Win} {
		if !slices.Contains(r.Cues, sound.Cue{Kind: want}) {
			t.Errorf("sound %d was not played", want)
		}
	}
	if end := savedMatches(r, 1)[0]; end.Winner() != 1 || end.Wins(1) != 2 {
		t.Errorf("the replay gives winner %d with %d rounds", end.Winner(), end.Wins(1))
	}

	r.Tap("Enter")
	r.Until("Ready", func() bool { return r.Shows("Waiting for Mirko") })
	r.Open("Watch replay")
	r.Expect("viewer")
	room.Begin() // the player has a seat, so it cannot wait
	r.Wait(protocol.Countdown + 100)
	dropUntilOut(r)
	r.Wait(battle.RoundBreak + 500)
	dropUntilOut(r)
	r.AwaitMatchResult()
	r.Expect("match result", "Mirko wins the match", "You came #2")
	savedMatches(r, 2)
	r.Tap("Esc")
	r.Expect("room")
}

func TestAPlayerWhoIsOutWatchesAndReturnsForTheNextRound(t *testing.T) {
	r, room := inRoom(t, 3, 2, false)
	room.Play()
	large := func() int {
		return slices.IndexFunc(r.Scene.Wells, func(w scene.Well) bool { return w.Cell > 20 })
	}
	dropUntilOut(r)
	r.Tap("Left Right Right")
	if large() != 3 {
		t.Error("keys pressed at the knockout switched seats")
	}
	r.Wait(2000)
	r.Expect("match", "Spectating", "#4")
	r.Tap("Right")
	if large() != 1 || r.Shows("Hold") {
		t.Errorf("seat %d is large, and the screen shows %q", large(), r.Words())
	}
	room.Peers[1].TopOut()
	r.Wait(2200)
	if large() != 2 {
		t.Errorf("seat %d is large, want the next that is in", large())
	}
	room.Peers[2].TopOut()
	r.Wait(battle.RoundBreak)
	if large() != 3 || r.Shows("Spectating") {
		t.Errorf("seat %d is large as the next round begins", large())
	}
}

func TestATeamWinsTogether(t *testing.T) {
	r, room := inRoom(t, 3, 1, true)
	room.Play()
	r.Expect("match", "Team 1", "Team 2")
	setup := room.Peers[0].Match.Battle().Setup()
	for range 3 {
		r.Tap("E")
		r.Wait(600)
		if setup.Allies(3, adaSeenBy(room).Aim().Target) {
			t.Error("an ally is the target")
		}
	}
	for seat, p := range room.Peers {
		if !setup.Allies(3, seat) {
			p.TopOut()
		}
	}
	r.Until("the banner", func() bool { return r.Shows("WIN") })
	r.AwaitMatchResult()
	r.Expect("match result", "Team 2 wins", "You won")
}

func TestASpectatorWatchesSavesAndIsNotInterrupted(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	room := r.NewRoom(2, func(*roomtest.Network) *protocol.Configure {
		return &protocol.Configure{Settings: protocol.Settings{Rules: "league", Seats: 2, Rounds: 1}}
	})
	room.Network.Play(room.Peers...)
	room.Join()
	r.Wait(1000)
	r.Expect("match", "Spectating")
	if r.Shows("Drop") || r.Shows("Ada") {
		t.Errorf("a spectator is shown %q", r.Words())
	}
	room.Peers[0].TopOut()
	r.AwaitMatchResult()
	r.Expect("match result", "方块高手 wins the match", "You watched")
	if end := savedMatches(r, 1)[0]; !end.Setup().Watched || end.Winner() != 1 {
		t.Error("the replay is not a spectator's, with the same winner")
	}
	r.Open("Watch replay")
	room.Peers[0].Ready()
	room.Peers[1].Ready()
	r.Until("the notice", func() bool { return r.Shows("A match has begun") })
	r.Expect("viewer")
	r.Tap("Esc")
	r.Wait(100)
	r.Expect("match")
}

func TestACutIsShownWhilePlayGoesOn(t *testing.T) {
	r, room := inRoom(t, 1, 1, false)
	room.Play()
	room.Cut()
	r.Wait(4500)
	r.Expect("match", "Play on: 7 s")
	r.Tap("Space Left Space")
	room.Restore()
	r.Wait(1500)
	if r.Shows("Play on") || adaSeenBy(room).Stats().Pieces != 2 {
		t.Errorf("%d pieces came through, and the screen shows %q", adaSeenBy(room).Stats().Pieces, r.Words())
	}
	room.Peers[0].Cut(3000, true)
	r.Until("the other's cut", func() bool { return r.Shows("Cut off") })
}

func TestEveryWayOutKeepsTheMatchAndTheSoloGame(t *testing.T) {
	for name, leave := range map[string]func(*apptest.Rig, *apptest.Room){
		"give up": func(r *apptest.Rig, _ *apptest.Room) {
			r.Tap("Esc")
			r.Open("Give up")
			r.Tap("Right Enter")
			r.AwaitMatchResult()
			r.Expect("match result", "Mirko wins the match", "Ada forfeits")
		},
		"leave": func(r *apptest.Rig, _ *apptest.Room) {
			r.TapOn(apptest.Pad(1), control.PadStart, control.PadUp, control.PadA, control.PadRight, control.PadA)
			r.Expect("online")
		},
		"quit": func(*apptest.Rig, *apptest.Room) {},
		"dead server": func(r *apptest.Rig, room *apptest.Room) {
			room.Cut()
			r.AwaitMatchResult()
			r.Expect("match result", "broken off", "The replay is kept")
			r.Open("Watch replay")
			r.Expect("viewer")
		},
		"removed": func(r *apptest.Rig, room *apptest.Room) {
			room.Peers[0].Send(&protocol.Remove{Member: 2})
			r.AwaitMatchResult()
			r.Expect("match result", "The host removed you")
		},
		"crash": func(r *apptest.Rig, _ *apptest.Room) {
			r.Wait(600)
			r.Settle()
			asLeft := t.TempDir()
			if err := os.CopyFS(asLeft, os.DirFS(r.Dirs.Data)); err != nil {
				t.Fatal(err)
			}
			r.Dirs = disk.Locate(asLeft)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := apptest.New(t, t.TempDir())
			r.Tap("Enter")
			r.Wait(apptest.Countdown)
			r.Play(3)
			r.Relaunch()
			solo, _ := os.ReadFile(filepath.Join(r.Dirs.Data, "current.mfr"))

			room := r.NewRoom(1, apptest.League(1, false))
			room.Join()
			room.Play()
			r.Tap("Left Left Space Right Right Space Space")
			leave(r, room)
			r.Relaunch()
			if name == "crash" {
				r.UntilScreen("rejoin")
				r.Open("Not now")
				r.Settle()
			}
			if pieces := savedMatches(r, 1)[0].Seat(1).Stats().Pieces; pieces != 3 {
				t.Errorf("the replay has %d pieces, want 3", pieces)
			}
			r.Expect("title", "Continue")
			if now, _ := os.ReadFile(filepath.Join(r.Dirs.Data, "current.mfr")); len(solo) == 0 ||
				!slices.Equal(solo, now) {
				t.Error("the solo game's file has changed")
			}
		})
	}
}

func TestAQuietOnlineMatchDrawsWithoutAllocatingAndSeldom(t *testing.T) {
	r, room := inRoom(t, 6, 1, true)
	room.Play()
	r.Wait(2000)
	if n := testing.AllocsPerRun(20, func() { r.App.Scene(r.Viewport) }); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
	frames := 0
	for waited := 0; waited < 2000; frames++ {
		due := max(r.Scene.Due, 1)
		r.Wait(due)
		waited += due
	}
	if frames > 30 {
		t.Errorf("%d frames in two seconds, in which only ten messages a second are due", frames)
	}
}

func TestTheResultPlacesEveryoneAndRatesThemByTheirTimeInPlay(t *testing.T) {
	r, room := inRoom(t, 3, 1, false)
	room.Play()
	r.Wait(1900)
	dropUntilOut(r)
	for _, p := range room.Peers[1:] {
		r.Wait(3000)
		p.TopOut()
	}
	r.AwaitMatchResult()
	end := savedMatches(r, 1)[0]
	for seat, place := range []int{1, 3, 2, 4} {
		if end.Place(seat) != place {
			t.Errorf("seat %d came %d, want %d", seat, end.Place(seat), place)
		}
	}
	played := end.Seat(3).Total().Millis
	if played < 1900 || played > 2200 {
		t.Errorf("a player who was out after two seconds played for %d ms", played)
	}
	r.Expect("match result", "You came #4", label.PerSecond(end.Seat(3).Stats().Pieces, played).String())
}

func TestComputerPlayersKeepTheirLettersFromTheRoomToTheMatch(t *testing.T) {
	r, room := inRoom(t, 1, 1, false)
	for _, strength := range []int{1, 2, 1} {
		room.Peers[0].Send(&protocol.AddBot{Strength: strength})
	}
	r.Wait(500)
	r.Expect("room", "Computer 1A", "Computer 2", "Computer 1B")
	room.Begin()
	r.Expect("match", "Computer 1A", "Computer 2", "Computer 1B")
}

func TestTheWellOfAPlayerWhoHasLeftGoesGrey(t *testing.T) {
	r, room := inRoom(t, 3, 1, true)
	room.Play()
	room.Peers[1].Place()
	room.Peers[1].Leave()
	r.Wait(1000)
	r.Expect("match", "Gone")
	if w := r.Scene.Wells[1]; w.StackHeight == 0 || w.GreyRows < w.StackHeight || w.Piece != (scene.Shape{}) {
		t.Errorf("%d of %d rows are grey, and the piece is %v", w.GreyRows, w.StackHeight, w.Piece)
	}
}
