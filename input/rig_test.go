package input

import (
	"runtime"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// rig is a Source on SDL's real event queue, with no display and a clock that
// the test moves. SDL is global, so no two tests may run in parallel.
type rig struct {
	*Source
	t     *testing.T
	clock int64
	scene scene.Scene
}

func newRig(t *testing.T) *rig { return newRigWith(t, "") }

func newRigWith(t *testing.T, padFile string) *rig {
	t.Helper()
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("SDL_NO_SIGNAL_HANDLERS", "1")
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t, scene: scene.Scene{Controls: new(control.DefaultControls())}}
	r.Source = Open(func() int64 { return r.clock }, padFile)
	t.Cleanup(func() {
		r.Close()
		sdl.Quit()
		runtime.UnlockOSThread()
	})
	r.Apply(&r.scene)
	r.poll() // Whatever is plugged into this machine announces itself.
	return r
}

func (r *rig) poll() []control.Input { return slices.Clone(r.Poll(0)) }

// push queues an event. SDL reads a whole event union, whatever the event's own size.
func push[E any, P interface {
	*E
	sdl.Event
}](r *rig, event E) {
	r.t.Helper()
	padded := &struct {
		event E
		_     [56]byte
	}{event: event}
	if _, err := sdl.PushEvent(P(&padded.event)); err != nil {
		r.t.Fatal(err)
	}
}

// keysym is a key of the US layout.
func keysym(key control.Control) sdl.Keysym {
	return sdl.Keysym{Scancode: sdl.Scancode(key), Sym: sdl.GetKeyFromScancode(sdl.Scancode(key))}
}

func (r *rig) downAs(key sdl.Keysym) {
	push(r, sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: key})
}

func (r *rig) down(key control.Control) { r.downAs(keysym(key)) }

func (r *rig) up(key control.Control) {
	push(r, sdl.KeyboardEvent{Type: sdl.KEYUP, State: sdl.RELEASED, Keysym: keysym(key)})
}

func (r *rig) tap(keys ...scene.Control) {
	for _, key := range keys {
		r.down(key)
		r.up(key)
	}
}

func (r *rig) windowEvent(event uint8) { push(r, sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: event}) }

// wantActions polls, and checks what a game would act on, written as "+left" and "-left".
func (r *rig) wantActions(want ...string) {
	r.t.Helper()
	if got := actions(r.poll()); !slices.Equal(got, want) {
		r.t.Errorf("got actions %q, want %q", got, want)
	}
}

func actions(inputs []control.Input) (words []string) {
	for _, in := range inputs {
		switch {
		case in.Action == control.NoAction:
		case in.Kind == control.Press:
			words = append(words, "+"+in.Action.String())
		default:
			words = append(words, "-"+in.Action.String())
		}
	}
	return words
}

// wantInputs polls, and checks everything that arrived, all of it stamped with the present.
func (r *rig) wantInputs(want ...scene.Input) {
	r.t.Helper()
	for i := range want {
		want[i].At = r.clock
	}
	if got := r.poll(); !slices.Equal(got, want) {
		r.t.Errorf("inputs (-want +got):\n%s", cmp.Diff(want, got))
	}
}

// one polls for exactly one input.
func (r *rig) one() control.Input {
	r.t.Helper()
	inputs := r.poll()
	if len(inputs) != 1 {
		r.t.Fatalf("got %+v, want one input", inputs)
	}
	return inputs[0]
}
