package input

import (
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

func (r *rig) focusField(field *scene.Edit) {
	r.scene.Typing = field
	r.Apply(&r.scene)
}

func (r *rig) downWith(key control.Control, mod uint16) {
	sym := keysym(key)
	sym.Mod = mod
	r.downAs(sym)
}

func TestTextInputIsOnOnlyWhileAFieldHasTheFocus(t *testing.T) {
	r := newRig(t)
	r.focusField(new(scene.Edit))
	r.windowEvent(sdl.WINDOWEVENT_FOCUS_GAINED)
	r.poll()
	if !sdl.IsTextInputActive() {
		t.Error("text input is off in a field")
	}
	composing, typed := &sdl.TextEditingEvent{Start: 2}, &sdl.TextInputEvent{}
	copy(composing.Text[:], "ni")
	copy(typed.Text[:], "你")
	r.inputs = nil
	r.translate(composing)
	r.translate(typed)
	want := []control.Input{{Kind: control.Composing, Text: "ni", X: 2}, {Kind: control.Typed, Text: "你"}}
	if !slices.Equal(r.inputs, want) {
		t.Errorf("got %+v", r.inputs)
	}

	r.focusField(nil)
	if sdl.IsTextInputActive() {
		t.Error("text input is still on, so an input method could swallow keys")
	}
	r.tap(control.KeyA)
	r.wantActions("+left", "-left")
}

func TestWhatKeysMeanInAField(t *testing.T) {
	r := newRig(t)
	r.focusField(new(scene.Edit))
	for _, c := range []struct {
		key  control.Control
		mod  uint16
		want control.Input
	}{
		{control.KeyM, 0, control.Input{}},
		{control.KeyW, 0, control.Input{}},
		{control.KeySpace, 0, control.Input{}},
		{control.KeyBackspace, 0, control.Input{Command: control.EraseBack}},
		{control.KeyEscape, 0, control.Input{Command: control.Back}},
		{
			control.KeyLeft, sdl.KMOD_LSHIFT | sdl.KMOD_LCTRL,
			control.Input{Command: control.Left, Selecting: true, ByWord: true},
		},
		{control.KeyRight, sdl.KMOD_LGUI, control.Input{Command: control.Last}},
		{control.KeyA, sdl.KMOD_LGUI, control.Input{Command: control.SelectAll}},
		{control.KeyX, sdl.KMOD_LGUI, control.Input{Command: control.Cut}},
		{control.KeyInsert, sdl.KMOD_RSHIFT, control.Input{Command: control.Paste, Selecting: true}},
		{control.KeyC, sdl.KMOD_LCTRL | sdl.KMOD_RALT, control.Input{ByWord: true}}, // AltGr on Windows
	} {
		r.downWith(c.key, c.mod)
		c.want.Kind, c.want.Control = control.Press, c.key
		r.wantInputs(c.want)
		r.up(c.key)
		r.poll()
	}
}

func TestCopyAndPasteReachAnyScreenAndCostNoMoveInPlay(t *testing.T) {
	r := newRig(t)
	r.downWith(control.KeyV, sdl.KMOD_LCTRL)
	r.wantInputs(control.Input{Kind: control.Press, Control: control.KeyV, Command: control.Paste})
	r.scene.Urgent = true
	r.Apply(&r.scene)
	r.downWith(control.KeyC, sdl.KMOD_LCTRL)
	r.wantInputs(control.Input{Kind: control.Press, Control: control.KeyC, Command: control.Copy, Action: control.Hold})
}

func TestTextThatIsComposedInChunksIsShownWhole(t *testing.T) {
	r := newRig(t)
	r.focusField(new(scene.Edit))
	const ten = "一二三四五六七八九十"
	for _, c := range []struct {
		chunk         string
		start, length int32
		want          string
		caret         int
	}{
		{ten, 0, 10, ten, 10},
		{ten, 10, 10, ten + ten, 20},
		{"百", 20, 1, ten + ten + "百", 21},
		{"ni", 0, 2, "ni", 2},
		{"nih", 2, 0, "nih", 2}, // a caret, as on Windows
		{"", 0, 0, "", 0},
	} {
		event := &sdl.TextEditingEvent{Start: c.start, Length: c.length}
		copy(event.Text[:], c.chunk)
		r.translate(event)
		if got := r.inputs[len(r.inputs)-1]; got.Text != c.want || got.X != c.caret {
			t.Errorf("after %+v it shows %q with the caret at %d", c, got.Text, got.X)
		}
	}
}

func TestTextThatFillsItsEventMayBeCutUnderSDL2Compat(t *testing.T) {
	r := newRig(t)
	r.focusField(new(scene.Edit))
	for _, c := range []struct {
		minor, patch uint8
		text         string
		want         bool
	}{
		{32, 56, "一二三四五六七八九十", true}, {32, 56, "一二三四五六七八九", false}, {26, 5, "一二三四五六七八九十", false},
	} {
		r.cutsText = isCompat(sdl.Version{Major: 2, Minor: c.minor, Patch: c.patch})
		event := new(sdl.TextInputEvent)
		copy(event.Text[:], c.text)
		r.translate(event)
		if got := r.inputs[len(r.inputs)-1]; got.MayBeCut != c.want || got.Text != c.text {
			t.Errorf("%+v gave %+v", c, got)
		}
	}
}
