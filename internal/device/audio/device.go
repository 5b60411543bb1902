package audio

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"
)

var errLost = errors.New("the audio device went away")

// subsystem is SDL's audio, started on first use. SDL may connect to the sound server only when it starts, so
// after any failure it must be started afresh.
type subsystem struct {
	streams *sdlStreams
	started bool
}

// open returns the default device, paused. SDL converts if the hardware wants another format.
func (s *subsystem) open(buf *ringBuffer) (*device, error) {
	if s.started {
		if d, err := openDevice(buf); err == nil {
			return d, nil
		}
		s.stop() // The server may have restarted while no device was open.
	}
	silenceALSA()
	if err := sdl.InitSubSystem(sdl.INIT_AUDIO); err != nil {
		return nil, fmt.Errorf("starting audio: %w", err)
	}
	s.started = true
	return openDevice(buf)
}

func (s *subsystem) stop() {
	if s.started {
		s.streams.stopAudio()
		s.started = false
	}
}

// device is an open audio device.
type device struct {
	id     sdl.AudioDeviceID
	paused bool
	// outputs is how many devices SDL listed when last asked.
	outputs int
}

func openDevice(buf *ringBuffer) (*device, error) {
	buf.forgetDevice()
	outputs := sdl.GetNumAudioDevices(false)
	id, err := sdl.OpenAudioDevice("", false, buf.spec(), nil, 0)
	if id == 0 {
		return nil, fmt.Errorf("opening the audio device: %w", err)
	}
	return &device{id: id, paused: true, outputs: outputs}, nil
}

func (d *device) close() { sdl.CloseAudioDevice(d.id) }

// lost reports whether the device may have gone. sdl2-compat never calls a device stopped: it goes on playing into
// nothing, and the only sign is that its list of devices shrinks.
func (d *device) lost() bool {
	before := d.outputs
	d.outputs = sdl.GetNumAudioDevices(false)
	return d.outputs < before || sdl.GetAudioDeviceStatus(d.id) == sdl.AUDIO_STOPPED
}

func (d *device) setPaused(paused bool) {
	if paused != d.paused {
		d.paused = paused
		sdl.PauseAudioDevice(d.id, paused)
	}
}

// lock keeps the callback from running. SDL's mutex belongs to a thread, so the goroutine must stay on it.
func (d *device) lock() {
	runtime.LockOSThread()
	sdl.LockAudioDevice(d.id)
}

func (d *device) unlock() {
	sdl.UnlockAudioDevice(d.id)
	runtime.UnlockOSThread()
}
