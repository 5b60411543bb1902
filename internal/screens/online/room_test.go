package online_test

import (
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/online/link/linktest"
	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestACutIsShownOnBothSides(t *testing.T) {
	p := &party{T: t}
	host, _ := p.host()
	invite := plainInvite(host)
	proxy := linktest.NewProxy(t, invite.Server)
	guest := p.join("Bob", proxy.URL+"/"+invite.Code)
	proxy.Cut()
	p.await(host, "room", "Cut off", "Waiting for Bob to reconnect")
	p.await(guest, "room", "The connection is cut")
	proxy.Restore()
	p.await(guest, "room", "Waiting for 2 players")
	p.await(host, "room", "Waiting for 2 players")
}

func TestTheHostRemovesAMemberForNowOrForGood(t *testing.T) {
	p := &party{T: t}
	host, invite := p.host()
	guest := p.join("Bob", invite)
	p.await(host, "room", "Bob")
	host.Click("Bob")
	host.Open("Remove from the room")
	p.awaitFailure(guest, "The host removed you")
	guest.Open("Try again")
	p.await(guest, "room")
	guest.Open("Just watch")
	p.await(host, "room", "1 watching")
	host.Click("1 watching")
	host.Click("Bob")
	host.Open("Remove for good")
	host.Tap("Right Enter")
	p.awaitFailure(guest, "barred")
	p.await(host, "room")
	guest.Open("Try again")
	p.awaitFailure(guest, "Cannot join the room")
	guest.Expect("disconnected", "barred")
}

func TestAHeldKeySendsOneChangeWhichIsRemembered(t *testing.T) {
	p := &party{T: t}
	r := p.add("Ann")
	sent := spyOn(r)
	r.Open("Host")
	p.await(r, "room")
	r.Open("Room options")
	r.Tap("Down")
	r.Press(control.KeyRight)
	r.Wait(1200)
	r.Release(control.KeyRight)
	r.Wait(500)
	changes := messagesOfType[*protocol.Configure](*sent)
	if len(changes) != 1 || changes[0].Settings.Rounds != protocol.MaxRounds {
		t.Errorf("sent %+v", changes)
	}
	r.Relaunch()
	r.Open("Online")
	r.Open("Host")
	p.await(r, "room", "First to 15")
}

func TestTheHostsOwnRulesAreSentOnce(t *testing.T) {
	p := &party{T: t}
	r := p.add("Ann")
	apptest.WriteFile(r, filepath.Join(r.Rules.Path(), "a narrow well with a very long name.toml"),
		"[field]\nwidth = 6\n")
	apptest.WriteFile(r, filepath.Join(r.Rules.Path(), "broken.toml"), "[field]\nwidth = 600\n")
	sent := spyOn(r)
	r.Settings.Online.Rules = "broken"
	r.Open("Host")
	p.await(r, "room", "League ·", "League rules instead")
	r.Open("Room options")
	r.Tap("Left Left") // past Modern, to the last file
	r.Expect("room options", "width", "Modern ·")
	r.Tap("Left")
	r.Wait(500)
	r.Tap("Down Right Esc")
	p.await(r, "room", "a narrow well with a ver (own rules) · First to 3")
	changes := messagesOfType[*protocol.Configure](*sent)
	if len(changes) != 2 || !strings.Contains(changes[0].RuleFile, "width = 6") || changes[1].RuleFile != "" {
		t.Errorf("sent %+v", changes)
	}
}

func TestReadyCarriesThePlayersHandling(t *testing.T) {
	p := &party{T: t}
	r := p.add("Ann")
	sent := spyOn(r)
	r.Settings.Handling[0].DAS = 77
	r.Open("Host")
	p.await(r, "room")
	r.Tap("Enter")
	p.await(r, "room", "Cancel Ready")
	r.Open("Settings")
	r.Settings.Handling[0].DAS = 88
	r.Tap("Esc")
	ready := messagesOfType[*protocol.Ready](*sent)
	if len(ready) != 2 || ready[0].Handling.DAS != 77 || ready[1].Handling.DAS != 88 || !ready[1].Ready {
		t.Errorf("sent %+v", ready)
	}
}

// padTo moves the focus to the entry under some words, with the d-pad alone, and presses A.
func padTo(r *apptest.Rig, words string) {
	r.Helper()
	for try := range 40 {
		r.Wait(200)
		ring := r.Scene.Boxes[len(r.Scene.Boxes)-1].Rect
		var x, y int
		for _, text := range r.Scene.Texts {
			if text.Words == words {
				x, y = text.X+text.W/2, text.Y+text.H/2
				break
			}
		}
		switch {
		case ring.Contains(x, y):
			r.TapOn(apptest.Pad(1), control.PadA)
			return
		case x < ring.X:
			r.TapOn(apptest.Pad(1), control.PadLeft)
		case x >= ring.X+ring.W && try%2 == 0:
			r.TapOn(apptest.Pad(1), control.PadRight)
		case y < ring.Y:
			r.TapOn(apptest.Pad(1), control.PadUp)
		case y >= ring.Y+ring.H:
			r.TapOn(apptest.Pad(1), control.PadDown)
		default:
			r.TapOn(apptest.Pad(1), control.PadRight)
		}
	}
	r.Fatalf("the pad cannot reach %q among %q", words, r.Words())
}

func TestARoomIsRunWithOnlyAPad(t *testing.T) {
	p, pad := &party{T: t}, apptest.Pad(1)
	r := apptest.New(t, t.TempDir())
	p.rigs = append(p.rigs, r)
	r.Settings.Online.Name = "Ann"
	r.Send(control.Input{Kind: control.PadAdded, Device: pad})
	r.TapOn(pad, control.PadRight, control.PadRight, control.PadDown, control.PadA, control.PadA)
	p.await(r, "room")
	padTo(r, "Copy invite")
	guest := p.join("Bob", r.Clipboard.Holds)

	padTo(r, "Room options")
	r.TapOn(pad, control.PadDown, control.PadDown, control.PadDown, control.PadDown, control.PadRight, control.PadB)
	p.await(r, "room", "Two teams")
	padTo(r, "Change team")
	p.await(guest, "room", "Each team needs a player")
	padTo(r, "Add computer")
	p.await(r, "room", "Computer 3")
	padTo(r, "Computer 3")
	r.TapOn(pad, control.PadRight, control.PadDown, control.PadRight, control.PadRight, control.PadB)
	p.await(guest, "room", "Computer 4", "Team 1 · Handicap 2")
	r.TapOn(pad, control.PadY, control.PadRight, control.PadA)
	p.await(guest, "room", "Good luck!")
	guest.Tap("Enter")
	p.await(r, "room", "The match starts when you are ready")
	padTo(r, "Ready")
	p.awaitThat(r, "the match", func() bool { return r.Screen() != "room" && guest.Screen() != "room" })
}

func TestAMatchOpensOverAnyScreenAndKeepsASoloGame(t *testing.T) {
	p := &party{T: t}
	host, text := p.host()
	guest := apptest.New(t, t.TempDir())
	p.rigs = append(p.rigs, guest)
	guest.App.Start(seat.Marathon, guest.Rules.Named("modern"))
	guest.Draw()
	guest.Wait(apptest.Countdown)
	guest.Play(12)
	guest.Relaunch()
	invite, _ := protocol.ParseInvite(text)
	guest.App.Join(invite)
	p.await(guest, "room")
	guest.Tap("Enter")
	guest.Open("Settings")
	watcher := p.join("Cy", text)
	watcher.Open("Just watch")
	watcher.Tap("Esc")
	p.await(host, "room", "The match starts when you are ready")
	host.Tap("Enter")

	late := p.add("Di")
	p.awaitThat(host, "the match", func() bool { return host.Screen() != "room" })
	late.Paste(text)
	for _, r := range p.rigs {
		p.awaitThat(r, "the match", func() bool { return len(r.Scene.Wells) == 2 })
	}
	guest.Relaunch()
	guest.Expect("title", "Continue", "Marathon")
}

func TestTheHostsCustomGameIsSentWithoutItsGoalAndReadInPlayersWords(t *testing.T) {
	p := &party{T: t}
	r := p.add("Ann")
	sent := spyOn(r)
	r.Open("Host")
	p.await(r, "room")
	r.Open("Room options")
	r.Tap("End Up Up Enter")
	r.Paste("base = \"league\"\nlock.delay = 250\ngoal.count = \"lines\"")
	r.Open("Use in the room")
	r.Wait(500)
	p.await(r, "room", "League, changed")
	changes := messagesOfType[*protocol.Configure](*sent)
	if len(changes) != 1 || !strings.Contains(changes[0].RuleFile, "delay = 250") ||
		strings.Contains(changes[0].NewKeys, "goal") {
		t.Errorf("sent %+v", changes)
	}
	r.Open("Read the rules")
	p.await(r, "own rules", "1 difference", "Lock delay", "0.25 s", "How long a piece rests")
}

func TestACustomGameOutlastsANewInviteAndACrash(t *testing.T) {
	p := &party{T: t}
	r, first := p.host()
	r.Open("Room options")
	r.Tap("End Up Up Enter")
	r.Paste("base = \"league\"\nlock.delay = 250")
	r.Open("Use in the room")
	p.await(r, "room", "League, changed")
	r.Open("Read the rules")
	p.await(r, "own rules", "1 difference")
	r.Tap("Esc")
	r.Open("Can't join? ›")
	r.Open("Renew the invite")
	r.Tap("Right Enter")
	p.await(r, "room", "League, changed")
	if copyInvite(r) == first {
		t.Error("the invite was not renewed")
	}
	r.Open("Read the rules")
	p.await(r, "own rules", "1 difference", "0.25 s")
	r.Crash()
	awaitOffer(r)
	r.Tap("Enter")
	p.await(r, "room", "League, changed")
	r.Open("Read the rules")
	p.await(r, "own rules", "1 difference", "0.25 s")
}

func TestAGuestOnTheResultIsToldOfNewRulesBeforeSayingReady(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	room := r.NewRoom(1, apptest.League(1, false))
	room.Join()
	room.Play()
	room.Peers[0].TopOut()
	r.AwaitMatchResult()
	r.Expect("match result", "Rematch")
	if r.Shows("Next match:") {
		t.Errorf("nothing has changed, and the result shows %q", r.Words())
	}
	room.Peers[0].Send(room.Narrow(3))
	await(r, "match result", "Next match:", "narrow", "First to 3")
	if r.Shows("Rematch") {
		t.Error("a match under other rules is offered as a rematch")
	}
	r.Open("Read the rules")
	await(r, "own rules", "Width")
}
