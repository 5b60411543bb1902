package input

import (
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene/control"
)

const dpadUp, dpadLeft = sdl.CONTROLLER_BUTTON_DPAD_UP, sdl.CONTROLLER_BUTTON_DPAD_LEFT

// contact closes and opens a button in turn at some times. It returns the inputs, and when Poll returned each.
func (r *rig) contact(
	button sdl.GameControllerButton, times []int64, also func(),
) (inputs []control.Input, returned []int64) {
	p, _ := r.plug()
	r.sleep = func(uint32) {
		r.clock++
		switch edge := slices.Index(times, r.clock); {
		case edge < 0:
		case edge%2 == 0:
			p.Press(button)
		default:
			p.Release(button)
		}
		also()
	}
	for r.clock < slices.Max(times)+50 {
		r.sleep(1)
		for _, in := range r.poll() {
			inputs, returned = append(inputs, in), append(returned, r.clock)
		}
	}
	return inputs, returned
}

func TestABouncingContactIsOnePress(t *testing.T) {
	for name, c := range map[string]struct {
		button sdl.GameControllerButton
		times  []int64
		want   []string
	}{
		"as it opens":  {dpadUp, []int64{1, 60, 68, 72}, []string{"+hard_drop", "-hard_drop"}},
		"as it closes": {dpadUp, []int64{1, 3, 5, 7, 15, 90}, []string{"+hard_drop", "-hard_drop"}},
		"while held":   {dpadLeft, []int64{1, 200, 208}, []string{"+left"}},
		"two real taps": {
			dpadUp, []int64{1, 60, 72, 130}, []string{"+hard_drop", "-hard_drop", "+hard_drop", "-hard_drop"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if inputs, _ := newRig(t).contact(c.button, c.times, func() {}); !slices.Equal(actions(inputs), c.want) {
				t.Errorf("got %q, want %q", actions(inputs), c.want)
			}
		})
	}
}

func TestRollingAtThirtyHertzCountsEveryTapOnTime(t *testing.T) {
	var times []int64
	for tap := range int64(30) {
		times = append(times, 1+tap*1000/30, 18+tap*1000/30)
	}
	inputs, returned := newRig(t).contact(dpadLeft, times, func() {})
	if len(inputs) != len(times) {
		t.Fatalf("got %d inputs, want %d", len(inputs), len(times))
	}
	for i, in := range inputs {
		if in.At != times[i] || (in.Kind == control.Press && returned[i] != times[i]) {
			t.Errorf("the edge at %d was stamped %d, and returned at %d", times[i], in.At, returned[i])
		}
	}
}

func TestAKeyWithinABounceIsNotDelayed(t *testing.T) {
	for button, want := range map[sdl.GameControllerButton][]string{
		dpadUp:   {"+hard_drop", "-hard_drop", "+right"},
		dpadLeft: {"+left", "-left", "+right", "+left"},
	} {
		t.Run(want[0], func(t *testing.T) {
			r := newRig(t)
			inputs, returned := r.contact(button, []int64{1, 60, 68}, func() {
				if r.clock == 63 {
					r.down(control.KeyRight)
				}
			})
			if !slices.Equal(actions(inputs), want) || returned[2] != 63 {
				t.Errorf("got %q at %v, want %q", actions(inputs), returned, want)
			}
		})
	}
}

func TestTapsThatWaitedOutASlowFrameAllCount(t *testing.T) {
	r := newRig(t)
	_, device := r.plug()
	r.clock += 100
	for range 2 {
		for _, state := range []uint8{sdl.PRESSED, sdl.RELEASED} {
			push(r, sdl.ControllerButtonEvent{
				Type: sdl.CONTROLLERBUTTONDOWN, Which: sdl.JoystickID(device.ID), Button: dpadLeft, State: state,
			})
		}
	}
	r.wantActions("+left", "-left", "+left", "-left")
}
