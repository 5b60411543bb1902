// Package input turns the keyboard, the mouse and pads into timed actions.
//
// It reads SDL's event queue and never samples state, so every press counts, in
// order, however many arrive within one frame.
package input

import (
	"sync"
	"sync/atomic"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// Source is every input device. Only Wake and Quit may be called off the main goroutine.
type Source struct {
	now    func() int64
	sleep  func(ms uint32)
	mapper control.Mapper
	urgent bool
	// waitsByPolling says that SDL cannot sleep until an event comes, even with no pad attached.
	waitsByPolling bool
	// readAt is when the queue was last found empty.
	readAt int64

	inputs []control.Input
	labels map[control.Control]string

	// field is the text field that has the focus, or nil.
	field *scene.Edit
	// caretArea is where the input method was last told to show its candidates.
	caretArea scene.Rect
	// composed is the input method's unfinished text.
	composed string
	// cutsText says that SDL drops typed text that does not fit one event, where it should send several.
	cutsText bool

	pointer   sdl.Point
	settledAt int64

	mu                  sync.Mutex
	listening, sentWake bool
	quitting            atomic.Bool

	padFile     string
	padsStarted bool
	pads        map[sdl.JoystickID]*pad
	joysticks   int // how many are attached, usable or not
}

// Open returns a source whose inputs are stamped by now, in milliseconds. SDL's
// video must be running by the first Poll. padFile may name a gamecontrollerdb.txt with more mappings.
func Open(now func() int64, padFile string) *Source {
	controls := control.DefaultControls()
	var version sdl.Version
	sdl.GetVersion(&version)
	return &Source{
		now: now, sleep: sdl.Delay, mapper: control.Mapper{Controls: &controls},
		waitsByPolling: version.Minor == 0 && version.Patch < 16,
		cutsText:       isCompat(version),
		padFile:        padFile,
		labels:         map[control.Control]string{}, pads: map[sdl.JoystickID]*pad{},
	}
}

// Apply takes the bindings from a scene and plays its rumbles. The first call
// also starts the pads: that can be slow, so it waits for the first picture.
func (s *Source) Apply(sc *scene.Scene) {
	s.mapper.Controls, s.mapper.SplitKeyboard, s.urgent = sc.Controls, sc.SplitKeyboard, sc.Urgent
	s.followField(sc.Typing)
	if !s.padsStarted {
		s.startPads()
	}
	for _, r := range sc.Rumbles {
		s.rumble(r)
	}
}

// Poll waits until there is input, or for timeout milliseconds, and returns all
// that has arrived. A negative timeout has no limit. The slice is good until the next call.
//
// SDL stamps an event only when it is fetched. The stamps are exact because the
// loop does its waiting here, and so fetches each event as it comes.
func (s *Source) Poll(timeout int) []control.Input {
	s.listen(true)
	s.inputs = s.inputs[:0]
	if s.quitting.Swap(false) {
		s.emit(control.Input{Kind: control.Quit, Forced: true})
		return s.inputs
	}
	deadline := s.now() + int64(timeout)
	for left := timeout; ; {
		woken := s.read(s.wait(left))
		for waited := 0; waited < bounceTime && s.mayBounce(); waited++ {
			s.sleep(1)
			if s.read(sdl.PollEvent()) {
				woken = true
			}
		}
		// Events that mean nothing, such as a stick's jitter, are not worth a frame.
		if timeout >= 0 {
			left = int(max(deadline-s.now(), 0))
		}
		if len(s.inputs) > 0 || woken || left == 0 {
			return s.inputs
		}
	}
}

// read translates an event and all that are queued behind it, and reports whether one was from Wake.
func (s *Source) read(event sdl.Event) (woken bool) {
	for ; event != nil; event = sdl.PollEvent() {
		woken = woken || event.GetType() == sdl.USEREVENT
		s.translate(event)
	}
	s.readAt = s.now()
	return woken
}

func (s *Source) wait(timeout int) sdl.Event {
	// With a joystick attached, and always before 2.0.16, SDL polls a thousand times a second.
	// A menu needs far less.
	const menuPoll = 12
	switch {
	case timeout == 0:
		return sdl.PollEvent()
	case (s.joysticks > 0 || s.waitsByPolling) && !s.urgent:
		if event := sdl.PollEvent(); event != nil {
			return event
		}
		if timeout < 0 {
			timeout = menuPoll
		}
		s.sleep(uint32(min(timeout, menuPoll)))
		return sdl.PollEvent()
	case timeout < 0:
		return sdl.WaitEvent()
	default:
		return sdl.WaitEventTimeout(timeout)
	}
}

// paddedEvent is as large as SDL's event union, all of which PushEvent reads.
type paddedEvent struct {
	sdl.CommonEvent
	_ [56]byte
}

// Wake makes Poll return. It does nothing before the first Poll or after Close,
// when SDL may not be running.
func (s *Source) Wake() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.listening {
		s.sentWake = true
		// It fails only if the queue is full, and then Poll is about to return anyway.
		_, _ = sdl.PushEvent(&paddedEvent{CommonEvent: sdl.CommonEvent{Type: sdl.USEREVENT}})
	}
}

// Quit makes Poll return a Quit that is Forced.
func (s *Source) Quit() {
	s.quitting.Store(true)
	s.Wake()
}

// Close must come before SDL is shut down.
func (s *Source) Close() {
	s.listen(false)
	// On X11, SDL sends a wake-up to the window over a second connection. A busy server may destroy the
	// window before it reads that, and Xlib then ends the process with an error.
	const deliveryTime = 20
	if s.sentWake {
		s.sleep(deliveryTime)
	}
}

func (s *Source) listen(on bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.listening = on
}

func (s *Source) emit(in control.Input) {
	in.At = s.now()
	s.inputs = append(s.inputs, in)
}

// translate copies what it needs at once, because SDL reuses the event's memory.
func (s *Source) translate(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.KeyboardEvent:
		s.key(e)
	case *sdl.TextInputEvent:
		s.typed(e.GetText())
	case *sdl.TextEditingEvent:
		s.composing(e.GetText(), int(e.Start), int(e.Length))
	case *sdl.ControllerButtonEvent:
		s.padButton(e)
	case *sdl.ControllerAxisEvent:
		s.padAxis(e)
	case *sdl.ControllerDeviceEvent:
		s.padPlug(e)
	case *sdl.JoyDeviceAddedEvent:
		s.joysticks = sdl.NumJoysticks()
		s.joystickAdded(int(e.Which))
	case *sdl.JoyDeviceRemovedEvent:
		s.joysticks = sdl.NumJoysticks()
	case *sdl.MouseMotionEvent:
		s.mouseMotion(e)
	case *sdl.MouseButtonEvent:
		s.mouseButton(e)
	case *sdl.MouseWheelEvent:
		s.mouseWheel(e)
	case *sdl.WindowEvent:
		s.window(e)
	case *sdl.RenderEvent:
		s.emit(control.Input{Kind: control.DeviceReset})
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			s.emit(control.Input{Kind: control.FileDropped, Path: e.File})
		}
	case *sdl.QuitEvent:
		s.emit(control.Input{Kind: control.Quit})
	default:
		if event.GetType() == sdl.KEYMAPCHANGED {
			clear(s.labels)
			s.emit(control.Input{Kind: control.Exposed})
		}
	}
}

func (s *Source) window(e *sdl.WindowEvent) {
	if e.Event == sdl.WINDOWEVENT_SHOWN || e.Event == sdl.WINDOWEVENT_MOVED || e.Event == sdl.WINDOWEVENT_SIZE_CHANGED {
		s.settledAt = s.now() + windowSettles
	}
	switch e.Event {
	case sdl.WINDOWEVENT_SIZE_CHANGED:
		s.emit(control.Input{Kind: control.Resized, X: int(e.Data1), Y: int(e.Data2)})
		if fillsScreen(e) {
			s.emit(control.Input{Kind: control.Maximised})
		}
	case sdl.WINDOWEVENT_MAXIMIZED:
		s.emit(control.Input{Kind: control.Maximised})
	case sdl.WINDOWEVENT_EXPOSED, sdl.WINDOWEVENT_RESTORED:
		s.emit(control.Input{Kind: control.Exposed})
	case sdl.WINDOWEVENT_DISPLAY_CHANGED:
		s.emit(control.Input{Kind: control.DeviceReset})
	case sdl.WINDOWEVENT_FOCUS_LOST:
		s.releaseAll(func(control.Device) bool { return true })
		s.emit(control.Input{Kind: control.FocusLost})
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		s.syncTextInput() // Windows only heeds this once the window has the focus
		s.emit(control.Input{Kind: control.FocusGained})
	}
}

// fillsScreen reports whether a resized window is maximised or fullscreen. SDL sets no flag when it is the
// window manager that made it fullscreen, and then only the size tells.
func fillsScreen(resize *sdl.WindowEvent) bool {
	window, err := sdl.GetWindowFromID(resize.WindowID)
	if err != nil || window == nil {
		return false
	}
	if window.GetFlags()&(sdl.WINDOW_MAXIMIZED|sdl.WINDOW_FULLSCREEN) != 0 {
		return true
	}
	display, _ := window.GetDisplayIndex() // if it is unknown, so are its bounds
	screen, err := sdl.GetDisplayBounds(display)
	return err == nil && resize.Data1 >= screen.W && resize.Data2 >= screen.H
}
