package online_test

import (
	"testing"

	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func TestALineIsTypedReadAndMuted(t *testing.T) {
	p := &party{T: t}
	host, invite := p.host()
	guest := p.join("Bob", invite)
	p.await(host, "room", "Bob joined")
	guest.Tap("T")
	guest.Type("100% {{.}} 好")
	guest.Tap("Enter")
	p.await(host, "room", "100% {{.}} 好")
	guest.Type("half a line")
	guest.Tap("Esc")
	guest.Expect("room", "half a line")

	host.Open("Say…")
	host.Open("Chat options")
	host.Open("Mute Bob")
	host.Tap("Esc Esc")
	host.Expect("room", "Muted", "Bob joined")
	if host.Shows("100%") {
		t.Error("a muted person's line is shown")
	}
}

func TestALineThatCameTooFastIsGivenBack(t *testing.T) {
	p := &party{T: t}
	r, _ := p.host()
	r.Tap("T")
	for _, line := range []string{"one", "two", "three", "four", "the fifth"} {
		r.Type(line)
		r.Tap("Enter")
	}
	p.await(r, "room", "Too many lines at once", "the fifth")
	r.Type("!")
	r.Expect("room", "the fifth!")
}

func TestAPadTypesALine(t *testing.T) {
	p := &party{T: t}
	r, _ := p.host()
	r.TapOn(apptest.Pad(1), control.PadY)
	r.Expect("phrases")
	r.TapOn(apptest.Pad(1), control.PadDown, control.PadDown, control.PadDown, control.PadDown, control.PadA)
	r.Expect("prompt")
	r.TapOn(apptest.Pad(1), control.PadA, control.PadA, control.PadA, control.PadStart)
	p.await(r, "phrases", "111")
}

func TestANewNameIsCheckedAndSaved(t *testing.T) {
	p := &party{T: t}
	host, invite := p.host()
	guest := p.join("Bob", invite)
	guest.Open("Say…")
	guest.Open("Change your name")
	guest.Type("a NN")
	guest.Tap("Enter")
	guest.Expect("prompt", "Someone in the room has that name")
	guest.Type("ie")
	guest.Tap("Enter")
	p.await(host, "room", "Bob is now called a NNie")
	p.awaitThat(guest, "the name to be saved", func() bool { return guest.Settings.Online.Name == "a NNie" })
}

func TestTheHostScalesAnAttackAndHandsOver(t *testing.T) {
	p := &party{T: t}
	host, invite := p.host()
	guest := p.join("Bob", invite)
	p.await(host, "room", "Bob")
	host.Click("Bob")
	host.Tap("Down Right Right")
	host.Open("Make them the host")
	host.Expect("confirm", "still closes when you leave")
	host.Tap("Right Enter")
	p.await(guest, "room", "Attack ×1.5", "Bob is now the host", "Room options")
	p.await(host, "room", "Bob is now the host")
	host.Click("Ann")
	host.Open("Be the host again")
	p.await(guest, "room", "Ann is now the host")
}
