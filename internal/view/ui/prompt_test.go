package ui

import (
	"errors"
	"slices"
	"testing"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

func TestAPromptShowsWhyItRefusesAndThenCloses(t *testing.T) {
	env, accepted := typingEnv(nil), ""
	s := Ask(env, Prompt{
		Validate: func(text string) error {
			if text == "" {
				return errors.New("a name is needed")
			}
			return nil
		},
		Accept: func(text string) Request {
			accepted = text
			return Pop()
		},
	}).Open()
	complains := func() bool {
		return slices.ContainsFunc(drawn(env, s.Draw).Texts,
			func(t scene.Text) bool { return t.Words == "a name is needed" })
	}
	if s.Handle(keyPress("enter")).Leave != 0 || !complains() {
		t.Fatal("an empty name was not refused")
	}
	s.Handle(keyPress(" Ada "))
	if complains() {
		t.Error("the complaint outlasts its cause")
	}
	if r := s.Handle(keyPress("enter")); r.Leave != 2 || accepted != "Ada" {
		t.Errorf("it accepted %q and closes %d screens", accepted, r.Leave)
	}
}

func TestAPadAndTheMouseTypeOnTheKeyboard(t *testing.T) {
	env, accepted := typingEnv(&memoryClipboard{text: "80"}), ""
	s := Ask(env, Prompt{Accept: func(text string) Request {
		accepted = text
		return Stay()
	}}).Open()
	drawn(env, s.Draw)
	mapper := control.Mapper{Typing: true}
	for _, c := range []control.Control{
		// Qw.
		control.PadDown, control.LeftTrigger, control.PadA, control.PadRight, control.PadA, control.PadA, control.PadX,
		control.PadLeftShoulder, control.PadY, control.PadRightShoulder,
	} {
		s.Handle(mapper.Meaning(control.Device{Kind: control.Pad}, c))
	}
	for _, label := range []string{":", "Paste", "Shift", "Shift", "[", "]", "Done"} {
		texts := drawn(env, s.Draw).Texts
		key := texts[slices.IndexFunc(texts, func(t scene.Text) bool { return t.Words == label })]
		s.Handle(control.Input{
			Kind: control.MouseDown, Device: control.Device{Kind: control.Mouse},
			Control: control.MouseLeft, X: key.X, Y: key.Y,
		})
	}
	if want := "Q w:80[]"; accepted != want {
		t.Errorf("got %q, want %q", accepted, want)
	}
}
