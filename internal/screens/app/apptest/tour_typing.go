package apptest

import (
	"strings"

	"minofall/internal/game/fumen"
	"minofall/internal/scene/control"
)

// OpenPrompt opens the editor, and then its prompt for a name.
func (r *Rig) OpenPrompt() {
	r.Helper()
	pages, err := fumen.Decode("v115@vhAAgH")
	if err != nil {
		r.Fatal(err)
	}
	r.App.Edit(pages)
	r.Draw()
	r.Open("Save")
	r.Expect("prompt")
}

func (r *Rig) tourTyping(see func(screen, state string)) {
	r.OpenPrompt()
	r.Tap("Enter")
	see("prompt", "refused")
	r.Paste(strings.Repeat("WM", 25))
	r.Send(control.Input{Kind: control.Composing, Text: "ni hao", X: 6})
	see("prompt", "composing")
	r.Send(control.Input{Kind: control.Composing})
	r.TapOn(Pad(1), control.LeftTrigger, control.LeftTrigger, control.PadDown)
	see("prompt", "pad")
	r.Tap("Esc Esc")
}
