package input

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/dev/padtest"
	"minofall/internal/scene/control"
)

func (r *rig) plug() (*padtest.Pad, control.Device) {
	r.t.Helper()
	p := padtest.Plug(r.t)
	in := r.one()
	if in.Kind != control.PadAdded || in.Device.Kind != control.Pad {
		r.t.Fatalf("got %+v, want a new pad", in)
	}
	return p, in.Device
}

// sweep moves an axis through some positions, and checks the actions of the whole journey.
func (r *rig) sweep(p *padtest.Pad, axis sdl.GameControllerAxis, percents []int, want ...string) {
	r.t.Helper()
	var got []string
	for _, percent := range percents {
		p.Move(axis, percent)
		got = append(got, actions(r.poll())...)
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("axis %d through %v: got %q, want %q", axis, percents, got, want)
	}
}

func TestDefaultPadButtons(t *testing.T) {
	r := newRig(t)
	p, device := r.plug()
	for button, want := range map[sdl.GameControllerButton]control.Input{
		sdl.CONTROLLER_BUTTON_DPAD_LEFT: {
			Control: control.PadLeft, Action: control.MoveLeft, Command: control.Left,
		},
		sdl.CONTROLLER_BUTTON_DPAD_RIGHT: {
			Control: control.PadRight, Action: control.MoveRight, Command: control.Right,
		},
		sdl.CONTROLLER_BUTTON_DPAD_DOWN: {
			Control: control.PadDown, Action: control.SoftDrop, Command: control.Down,
		},
		sdl.CONTROLLER_BUTTON_DPAD_UP: {Control: control.PadUp, Action: control.HardDrop, Command: control.Up},
		sdl.CONTROLLER_BUTTON_A:       {Control: control.PadA, Action: control.TurnCW, Command: control.Confirm},
		sdl.CONTROLLER_BUTTON_B:       {Control: control.PadB, Action: control.TurnCCW, Command: control.Back},
		sdl.CONTROLLER_BUTTON_Y: {
			Control: control.PadY, Action: control.TurnHalf, Command: control.Alternate,
		},
		sdl.CONTROLLER_BUTTON_LEFTSHOULDER: {
			Control: control.PadLeftShoulder, Action: control.Hold, Command: control.PageUp,
		},
		sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: {
			Control: control.PadRightShoulder, Action: control.Hold, Command: control.PageDown,
		},
		sdl.CONTROLLER_BUTTON_START: {
			Control: control.PadStart, Action: control.Pause, Command: control.Confirm,
		},
		sdl.CONTROLLER_BUTTON_BACK: {Control: control.PadBack, Action: control.Restart},
	} {
		want.Device, want.Kind = device, control.Press
		p.Press(button)
		r.wantInputs(want)
		want.Kind = control.Release
		p.Release(button)
		r.wantInputs(want)
	}
}

func TestDefaultPadAxes(t *testing.T) {
	r := newRig(t)
	p, _ := r.plug()
	r.sweep(p, sdl.CONTROLLER_AXIS_LEFTX, []int{-100, 100, 0}, "+left", "-left", "+right", "-right")
	// A stick pushed up is too often an accident to drop a piece.
	r.sweep(p, sdl.CONTROLLER_AXIS_LEFTY, []int{-100, 0, 100, 0}, "+soft_drop", "-soft_drop")
	r.sweep(p, sdl.CONTROLLER_AXIS_RIGHTX, []int{-100, 100, 0})
	r.sweep(
		p, sdl.CONTROLLER_AXIS_RIGHTY, []int{-100, 100, 0},
		"+previous_target", "-previous_target", "+next_target", "-next_target",
	)
	r.sweep(p, sdl.CONTROLLER_AXIS_TRIGGERLEFT, []int{100, 0}, "+undo", "-undo")
	r.sweep(p, sdl.CONTROLLER_AXIS_TRIGGERRIGHT, []int{100, 0}, "+redo", "-redo")
}

func TestRollingAcrossTheDiagonalDoesNotHardDrop(t *testing.T) {
	const up = sdl.CONTROLLER_BUTTON_DPAD_UP
	for action, side := range map[string]sdl.GameControllerButton{
		"left": sdl.CONTROLLER_BUTTON_DPAD_LEFT, "right": sdl.CONTROLLER_BUTTON_DPAD_RIGHT,
	} {
		t.Run(action, func(t *testing.T) {
			r := newRig(t)
			p, _ := r.plug()
			p.Press(side)
			r.wantActions("+" + action)
			p.Press(up)
			r.wantActions()
			p.Release(side)
			r.wantActions("-" + action)
			p.Release(up)
			r.wantActions()

			// Both in one report, in which SDL puts up first.
			p.Press(side)
			p.Press(up)
			r.wantActions("+" + action)
			p.Release(side)
			p.Release(up)
			r.wantActions("-" + action)

			p.Press(up)
			r.wantActions("+hard_drop")
		})
	}
}

func TestTheDiagonalStillSoftDrops(t *testing.T) {
	r := newRig(t)
	p, _ := r.plug()
	p.Press(sdl.CONTROLLER_BUTTON_DPAD_LEFT)
	p.Press(sdl.CONTROLLER_BUTTON_DPAD_DOWN)
	r.wantActions("+soft_drop", "+left")
}

func TestAStickBoundToHardDropMindsTheDiagonal(t *testing.T) {
	r := newRig(t)
	r.scene.Controls.Pad.Toggle(control.HardDrop, control.StickUp)
	p, _ := r.plug()
	r.sweep(p, sdl.CONTROLLER_AXIS_LEFTX, []int{-70}, "+left")
	r.sweep(p, sdl.CONTROLLER_AXIS_LEFTY, []int{-70})

	// The thumb rolls on over the top, and the stick keeps on reporting.
	r.sweep(p, sdl.CONTROLLER_AXIS_LEFTX, []int{0}, "-left")
	r.sweep(p, sdl.CONTROLLER_AXIS_LEFTY, []int{-100, 0})
	r.sweep(p, sdl.CONTROLLER_AXIS_LEFTY, []int{-100}, "+hard_drop")
}

func TestAStickRestingOffCentreDoesNothing(t *testing.T) {
	r := newRig(t)
	p, _ := r.plug()
	for _, percent := range []int{20, 45, -45, 30} {
		p.Move(sdl.CONTROLLER_AXIS_LEFTX, percent)
		p.Move(sdl.CONTROLLER_AXIS_LEFTY, percent)
		r.wantInputs()
	}
	r.sweep(p, sdl.CONTROLLER_AXIS_LEFTX, []int{100, 30}, "+right", "-right")

	r.scene.Controls.DeadZone = 20
	r.sweep(p, sdl.CONTROLLER_AXIS_LEFTX, []int{0, 15, 30}, "+right")
}

func TestWaveringAtTheThresholdIsOnePress(t *testing.T) {
	r := newRig(t)
	p, _ := r.plug()
	wavering := []int{45, 55, 45, 55, 42, 60, 48, 10}
	r.sweep(p, sdl.CONTROLLER_AXIS_TRIGGERLEFT, wavering, "+undo", "-undo")
	r.sweep(p, sdl.CONTROLLER_AXIS_LEFTX, wavering, "+right", "-right")
}

func TestAReplugKeepsThePadsOwnBindings(t *testing.T) {
	r := newRig(t)
	p, before := r.plug()
	r.scene.Controls.Pads = map[string]*control.Bindings{before.Model: {control.SoftDrop: {control.PadA}}}
	p.Press(sdl.CONTROLLER_BUTTON_A)
	r.down(control.KeyLeft)
	r.wantActions("+left", "+soft_drop")

	p.Unplug()
	r.wantInputs(
		control.Input{
			Kind: control.Release, Device: before, Control: control.PadA,
			Action: control.SoftDrop, Command: control.Confirm,
		},
		control.Input{Kind: control.PadRemoved, Device: before})

	p, after := r.plug()
	if after.Model != before.Model || after.ID == before.ID {
		t.Errorf("got %+v after %+v; want the same model under a new ID", after, before)
	}
	p.Press(sdl.CONTROLLER_BUTTON_A)
	r.wantActions("+soft_drop")
}

func TestTwoPadsAreKeptApart(t *testing.T) {
	r := newRig(t)
	first, _ := r.plug()
	second, device := r.plug()
	first.Press(sdl.CONTROLLER_BUTTON_DPAD_LEFT)
	r.wantActions("+left")
	second.Press(sdl.CONTROLLER_BUTTON_DPAD_UP)
	r.wantActions("+hard_drop")

	// This moves the second pad to another index, though not to another ID.
	first.Unplug()
	r.wantActions("-left")
	second.Release(sdl.CONTROLLER_BUTTON_DPAD_UP)
	if in := r.one(); in.Device != device || in.Action != control.HardDrop {
		t.Errorf("got %+v, want the second pad's release", in)
	}
}

func TestAMappingsFileIsHonoured(t *testing.T) {
	file := filepath.Join(t.TempDir(), "gamecontrollerdb.txt")
	t.Run("missing", func(t *testing.T) {
		r := newRigWith(t, file)
		p, device := r.plug()
		p.Press(sdl.CONTROLLER_BUTTON_A)
		r.wantActions("+turn_cw")

		const text = "# A comment\r\nnonsense\r\n%s,Odd PS4 pad,a:b1,b:b0,platform:%s,\r\n"
		swapped := fmt.Sprintf(text, device.Model, sdl.GetPlatform())
		if err := os.WriteFile(file, []byte(swapped), 0o600); err != nil {
			t.Fatal(err)
		}
	})
	t.Run("present", func(t *testing.T) {
		r := newRigWith(t, file)
		p, device := r.plug()
		p.Press(sdl.CONTROLLER_BUTTON_A)
		r.wantActions("+turn_ccw")
		if device.Name != "Odd PS4 pad" || device.Family != control.PlayStation {
			t.Errorf("got %+v, want the file's name and its family", device)
		}
	})
}

func TestPadFamilies(t *testing.T) {
	for _, c := range []struct {
		vendor int
		name   string
		lowest string // The label on the lowest face button.
	}{
		{0x045e, "Xbox Series X Controller", "A"},
		{0, "", "A"},
		{0x054c, "Wireless Controller", "✗"},
		{0, "DualSense Edge", "✗"},
		{0x0f0d, "HORI Fighting Commander PS4", "✗"},
		{0x057e, "Pro Controller", "B"},
		{0x20d6, "PowerA Nintendo Switch Controller", "B"},
		{0, "Joy-Con (L/R)", "B"},
	} {
		if got := familyOf(c.vendor, c.name).Label(control.PadA); got != c.lowest {
			t.Errorf("%#04x %q: got %s, want %s", c.vendor, c.name, got, c.lowest)
		}
	}
}
