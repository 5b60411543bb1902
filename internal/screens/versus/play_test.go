package versus_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func stacks(r *apptest.Rig) [2]int {
	return [2]int{r.Scene.Wells[0].StackHeight, r.Scene.Wells[1].StackHeight}
}

func TestABotPlaysOnAfterARelaunchAndWins(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Versus.Rounds = 1
	r.Click("Versus")
	r.Click("Start")
	r.Until("the bot's first piece", func() bool { return stacks(r)[1] > 0 })
	r.Relaunch()
	r.Click("Continue")
	stack := r.Scene.Wells[1].Stack
	r.Until("the bot's next piece", func() bool { return r.Scene.Wells[1].Stack != stack })
	r.TopOut()
	r.AwaitResults()
	r.Expect("results", "Computer 3 wins", "Attack per minute", "Rematch")
}

func TestTwoPeopleJoinAndKeepToTheirOwnWells(t *testing.T) {
	keyboard, first, second := control.Device{}, apptest.Pad(1), apptest.Pad(2)
	type hand struct {
		device     control.Device
		join, drop control.Control
	}
	for name, hands := range map[string][2]hand{
		"split keyboard":   {{keyboard, control.KeyA, control.KeyW}, {keyboard, control.KeyLeft, control.KeyUp}},
		"keyboard and pad": {{keyboard, control.KeyA, control.KeySpace}, {first, control.PadA, control.PadUp}},
		"two pads":         {{first, control.PadA, control.PadUp}, {second, control.PadA, control.PadUp}},
	} {
		t.Run(name, func(t *testing.T) {
			r := apptest.New(t, t.TempDir())
			r.Send(control.Input{Kind: control.PadAdded, Device: first})
			r.Send(control.Input{Kind: control.PadAdded, Device: second})
			r.Settings.Versus.Seats[1] = "human"
			r.Click("Versus")
			r.Click("Start")
			r.Wait(10)
			for _, h := range hands {
				r.Expect("join")
				r.TapOn(h.device, h.join)
			}
			r.Wait(1500 + apptest.Countdown)
			for seat, want := range [][2]int{{1, 0}, {1, 1}} { // both start with an I
				r.TapOn(hands[seat].device, hands[seat].drop)
				if stacks(r) != want {
					t.Fatalf("after seat %d drops, the stacks are %v high, want %v", seat, stacks(r), want)
				}
			}
			if pad := hands[1].device; pad.Kind == control.Pad {
				r.Send(control.Input{Kind: control.PadRemoved, Device: pad})
				r.Send(control.Input{Kind: control.PadAdded, Device: apptest.Pad(3)})
				r.Wait(700) // a pause that opens by itself takes no presses at first
				r.TapOn(apptest.Pad(3), control.PadStart)
				r.Wait(10)
				r.TapOn(apptest.Pad(3), control.PadA)
				r.Wait(1500 + apptest.Countdown)
				r.TapOn(apptest.Pad(3), control.PadUp)
				if stacks(r)[0] != 1 || stacks(r)[1] < 2 {
					t.Errorf("with the pad plugged in again, the stacks are %v high", stacks(r))
				}
			}
		})
	}
}

func TestHandicapsGiveOneSideGarbageAndTheOtherAStrongerAttack(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Click("Versus")
	r.Tap("End Up Up Up Right Right Up Left Left Left Enter")
	r.Expect(r.Screen(), "×1.5 Computer")
	if stacks(r) != [2]int{3, 0} {
		t.Errorf("the stacks are %v high, want 3 and 0", stacks(r))
	}
}

func TestAnOutsideBotThatCannotRunForfeitsAndSaysWhy(t *testing.T) {
	dir := t.TempDir()
	apptest.WriteFile(t, filepath.Join(dir, "settings.toml"),
		"[versus]\nright = 'Absent'\n[bots]\nAbsent = ['"+filepath.Join(dir, "nothing")+"']\n")
	r := apptest.New(t, dir)
	r.Click("Versus")
	r.Tap("Down Down Right Enter")
	r.Expect("versus", "Outside bots can only play")
	r.Tap("Left Enter")
	r.Until("the results", func() bool { return r.Screen() == "results" })
	r.Expect("results", "Player 1 wins", "Absent forfeits", "no such file")
	if journal, _ := os.ReadFile(r.SavedReplays()[0]); strings.Contains(string(journal), "nothing") {
		t.Error("the replay holds the bot's command")
	}
}

func TestBackingOutOfJoiningKeepsTheGameInProgress(t *testing.T) {
	r := apptest.Playing(t, seat.Sprint, "modern")
	r.Tap("Space P Home")
	r.Settings.Versus.Seats[1] = "human"
	r.Click("Versus")
	r.Click("Start")
	r.Expect("join")
	r.Tap("Esc")
	r.Expect("title", "Continue", "Sprint · Modern")
}

func TestAPersonOnTheRightIsStillThePlayer(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Versus.Seats, r.Settings.Versus.Rounds = [2]string{"1", "human"}, 1
	r.Click("Versus")
	r.Click("Start")
	r.Wait(apptest.Countdown)
	r.TopOut()
	r.AwaitResults()
	if r.Store.Records().Totals.Pieces == 0 {
		t.Error("the totals leave the game out")
	}
	r.Tap("Right Enter T")
	r.Wait(apptest.Countdown)
	r.Tap("Space")
	r.Expect("game", "Computer 1", "Player 2")
	if stacks(r)[1] == 0 {
		t.Error("the take-over is not of the person's seat")
	}
}

func TestAnUnknownOpponentIsNamedAndReplaced(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Settings.Versus.Seats[1] = "nobody"
	r.Click("Versus")
	r.Expect("versus", "“nobody”", "Computer 3")
}
