package audio

import (
	"fmt"
	"sync"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/device/synth"
)

// sdlStreams holds each converter's stream of SDL's. No stream may outlive a stop of SDL's audio, which frees
// the resampler's table before SDL 2.24, and unloads libsamplerate. A tune does outlive it, on another goroutine.
type sdlStreams struct {
	mutex sync.Mutex
	open  map[*converter]*sdl.AudioStream
}

// use calls do with a converter's stream, which it makes if there is none.
func (s *sdlStreams) use(c *converter, do func(*sdl.AudioStream) error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.open[c] == nil {
		channels := uint8(c.format.Channels)
		stream, err := sdl.NewAudioStream(sdl.AUDIO_S16SYS, channels, c.format.Rate, sdl.AUDIO_S16SYS, 2, synth.Rate)
		if stream == nil {
			return fmt.Errorf("its sound cannot be converted: %w", err)
		}
		if s.open == nil {
			s.open = map[*converter]*sdl.AudioStream{}
		}
		s.open[c] = stream
	}
	if err := do(s.open[c]); err != nil {
		return fmt.Errorf("its sound cannot be converted: %w", err)
	}
	return nil
}

func (s *sdlStreams) free(c *converter) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if stream := s.open[c]; stream != nil {
		stream.Free()
		delete(s.open, c)
	}
}

// stopAudio frees every stream first. That loses only the few milliseconds that each has held back.
func (s *sdlStreams) stopAudio() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, stream := range s.open {
		stream.Free()
	}
	clear(s.open)
	sdl.QuitSubSystem(sdl.INIT_AUDIO)
}
