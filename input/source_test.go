package input

import (
	"slices"
	"testing"
	"time"

	"minofall/internal/scene/control"

	"github.com/veandco/go-sdl2/sdl"
)

func TestLosingTheFocusLetsGoOfEverything(t *testing.T) {
	r := newRig(t)
	p, _ := r.plug()
	r.down(control.KeyLeft)
	r.down(control.KeyA)
	r.wantActions("+left", "+left")
	p.Press(sdl.CONTROLLER_BUTTON_DPAD_DOWN)
	r.wantActions("+soft_drop")

	r.windowEvent(sdl.WINDOWEVENT_FOCUS_LOST)
	inputs := r.poll()
	released := []string{"-soft_drop", "-left"}
	if !slices.Equal(actions(inputs), released) || inputs[len(inputs)-1].Kind != control.FocusLost {
		t.Errorf("got %+v, want the releases and then the loss", inputs)
	}

	// The real releases come late, and mean nothing by then.
	r.up(control.KeyLeft)
	p.Release(sdl.CONTROLLER_BUTTON_DPAD_DOWN)
	r.wantInputs()
	r.tap(control.KeyA)
	r.wantActions("+left", "-left")
}

func TestGainingTheFocusKeepsAnInputMethodOut(t *testing.T) {
	r := newRig(t)
	sdl.StartTextInput()
	r.windowEvent(sdl.WINDOWEVENT_FOCUS_GAINED)
	r.wantInputs(control.Input{Kind: control.FocusGained})
	if sdl.IsTextInputActive() {
		t.Error("text input is on, so an input method could swallow keys")
	}
}

func TestWindowEvents(t *testing.T) {
	r := newRig(t)
	r.clock = 1234
	push(r, sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_SIZE_CHANGED, Data1: 800, Data2: 600})
	r.windowEvent(sdl.WINDOWEVENT_EXPOSED)
	r.windowEvent(sdl.WINDOWEVENT_RESTORED)
	r.windowEvent(sdl.WINDOWEVENT_ENTER)
	push(r, sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET})
	push(r, sdl.RenderEvent{Type: sdl.RENDER_TARGETS_RESET})
	push(r, sdl.QuitEvent{Type: sdl.QUIT})
	r.wantInputs(
		control.Input{Kind: control.Resized, X: 800, Y: 600},
		control.Input{Kind: control.Exposed}, control.Input{Kind: control.Exposed},
		control.Input{Kind: control.DeviceReset}, control.Input{Kind: control.DeviceReset},
		control.Input{Kind: control.Quit})
}

func TestADroppedFileArrivesByName(t *testing.T) {
	r := newRig(t)
	// These hold Go strings, so they cannot pass through SDL's queue.
	r.translate(&sdl.DropEvent{Type: sdl.DROPTEXT, File: "some words"})
	r.translate(&sdl.DropEvent{Type: sdl.DROPFILE, File: "game.mfr"})
	if want := []control.Input{{Kind: control.FileDropped, Path: "game.mfr"}}; !slices.Equal(r.inputs, want) {
		t.Errorf("got %+v, want %+v", r.inputs, want)
	}
}

// SDL is waited on in a different way with no pad, with one in a menu and with one in play.
func forEachWayOfWaiting(t *testing.T, test func(*testing.T, *rig)) {
	for _, way := range []string{"no pad", "pad in a menu", "pad in play"} {
		t.Run(way, func(t *testing.T) {
			r := newRig(t)
			if way != "no pad" {
				r.plug()
			}
			r.scene.Urgent = way == "pad in play"
			r.Apply(&r.scene)
			start := time.Now()
			r.now = func() int64 { return time.Since(start).Milliseconds() }
			test(t, r)
		})
	}
}

func TestPollSleepsThroughEventsThatMeanNothing(t *testing.T) {
	forEachWayOfWaiting(t, func(t *testing.T, r *rig) {
		const timeout = 30
		r.windowEvent(sdl.WINDOWEVENT_ENTER)
		if inputs := r.Poll(timeout); len(inputs) > 0 || r.now() < timeout {
			t.Errorf("got %+v after %d ms, want nothing after %d", inputs, r.now(), timeout)
		}
	})
}

func TestWakeAndQuitEndAWaitWithNoLimit(t *testing.T) {
	forEachWayOfWaiting(t, func(t *testing.T, r *rig) {
		time.AfterFunc(10*time.Millisecond, r.Wake)
		if inputs := r.Poll(-1); len(inputs) > 0 {
			t.Errorf("got %+v from a wake, want nothing", inputs)
		}

		time.AfterFunc(10*time.Millisecond, r.Quit)
		inputs := r.Poll(-1)
		if len(inputs) == 0 {
			inputs = r.Poll(-1)
		}
		if len(inputs) != 1 || inputs[0].Kind != control.Quit {
			t.Errorf("got %+v, want a quit", inputs)
		}
	})
}

func TestAQuitBeforeSDLStartsIsKept(t *testing.T) {
	s := Open(func() int64 { return 0 }, "")
	s.Quit()
	if inputs := s.Poll(-1); len(inputs) != 1 || inputs[0].Kind != control.Quit {
		t.Errorf("got %+v, want a quit", inputs)
	}
}
