package match_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestTheOwnBoardAnswersAtOnceAndTakesHeldButtonsIn(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	room := r.NewRoom(1, apptest.League(1, false))
	room.Delay = 400
	room.Join()
	room.Begin()
	r.Press(control.KeyLeft)
	r.Wait(protocol.Countdown + 300)
	if x := r.LeftEdge(1); x != 0 {
		t.Fatalf("a held direction left the piece in column %d", x)
	}
	r.Release(control.KeyLeft)
	r.Tap("Right")
	if r.LeftEdge(1) != 1 {
		t.Error("the piece did not move in the frame of its key")
	}
}

func TestNothingPausesAnOnlineMatch(t *testing.T) {
	for name, in := range map[string]control.Input{
		"menu":      {Kind: control.Press, Action: control.Pause},
		"focus":     {Kind: control.FocusLost},
		"stall":     {Kind: control.Stalled},
		"unplugged": {Kind: control.PadRemoved, Device: apptest.Pad(1)},
	} {
		r, room := inRoom(t, 1, 1, false)
		room.Play()
		r.Press(control.KeyLeft)
		r.Wait(600)
		if !adaSeenBy(room).Pressed(core.Left) {
			t.Fatalf("%s: the key is not held", name)
		}
		r.Send(in)
		r.Wait(3000)
		if seat := adaSeenBy(room); seat.Pressed(core.Left) || seat.Now() < 3000 || len(r.Scene.Wells) != 2 {
			t.Errorf("%s: held %t at %d ms, with %d wells on show", name,
				seat.Pressed(core.Left), seat.Now(), len(r.Scene.Wells))
		}
	}
}

func TestTargetsAreChosenByKeyPadAndMouse(t *testing.T) {
	r, room := inRoom(t, 3, 1, false)
	room.Play()
	want := func(seat int, words string) {
		t.Helper()
		r.Wait(700)
		r.Expect("match", words)
		if adaSeenBy(room).Aim().Target != seat {
			t.Fatalf("the target is seat %d, want %d", adaSeenBy(room).Aim().Target, seat)
		}
	}
	want(0, "Target: in turn")
	r.Tap("E")
	want(1, "Target: chosen")
	r.Tap("Q Q")
	want(2, "Q E: Target")
	r.TapOn(apptest.Pad(1), control.RightStickDown)
	want(0, "R↑ R↓: Target")
	well := r.Scene.Wells[1]
	for range 2 { // the second time, the mouse is the device that plays
		r.Mouse(control.MouseDown, control.MouseLeft, well.X+5, well.Y+5)
	}
	want(1, "Click a board")
	if adaSeenBy(room).Stats().Pieces != 0 {
		t.Error("the click dropped a piece")
	}

	for range 6 {
		room.Peers[2].Tap(core.HardDrop)
	}
	room.Cut() // a choice made meanwhile is not lost
	r.Tap("T T T")
	r.Wait(500)
	room.Restore()
	r.Wait(1000)
	want(2, "Target: highest")

	for _, p := range room.Peers {
		p.Send(&protocol.Aim{Strategy: protocol.Chosen, Seat: 3})
	}
	want(2, "3 attackers")
	r.Expect("match", "Attack +2")
}

func TestMashingThroughOnlineMatches(t *testing.T) {
	keys := strings.Fields("Left Right Down Up Space Space X Z C T Q E Enter Esc R")
	for seed := range uint64(4) {
		if testing.Short() && seed%3 != 0 {
			continue // a duel and a team match are enough
		}
		r, room := inRoom(t, 1+int(seed), 1, seed == 3)
		room.Play()
		random := rand.New(rand.NewPCG(seed, 16))
		for range 600 {
			if r.Screen() == "online" || r.Screen() == "viewer" || r.Screen() == "review" {
				break // from here on, the keys would start other things
			}
			r.Tap(keys[random.IntN(len(keys))])
			r.Wait(random.IntN(60))
			if p := room.Peers[random.IntN(len(room.Peers))]; p.Match.Complete() {
				p.Ready()
			} else if random.IntN(4) == 0 {
				p.Tap(core.HardDrop)
			}
			if r.Screen() == "disconnected" {
				t.Fatalf("seed %d: the player was dropped: %q", seed, r.Words())
			}
		}
		r.Relaunch()
		paths, _ := filepath.Glob(filepath.Join(r.Dirs.Replays(), "*.mfr"))
		savedMatches(r, max(len(paths), 1))
	}
}

func TestTheTargetKeysTakeNoneThatAnOlderFileUses(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"),
		[]byte("[keyboard]\nhold = [\"Q\"]\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	keys := &apptest.New(t, dir).Settings.Controls.Keyboard
	if len(keys.Of(control.PreviousTarget)) != 0 || keys.Action(control.KeyQ) != control.Hold ||
		keys.Action(control.KeyE) != control.NextTarget {
		t.Errorf("the bindings are %v", *keys)
	}
}
