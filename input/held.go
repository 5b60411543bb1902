package input

import (
	"slices"

	"minofall/internal/scene/control"
)

func (s *Source) press(in control.Input) {
	if s.mapper.Press(in) {
		s.emit(in)
	}
}

func (s *Source) release(d control.Device, c control.Control) {
	if in, wasHeld := s.mapper.Release(d, c); wasHeld {
		s.emit(in)
	}
}

// releaseAll lets go of every control on the chosen devices, the latest press first.
func (s *Source) releaseAll(of func(control.Device) bool) {
	for _, in := range slices.Backward(s.mapper.Held()) {
		if of(in.Device) {
			s.release(in.Device, in.Control)
		}
	}
}
