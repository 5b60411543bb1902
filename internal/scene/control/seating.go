package control

import "slices"

// Seating says which device each person holds when two play at one machine.
// Someone who plays alone may use any device, and needs no seating.
type Seating struct {
	Devices [MaxPeople]Device
	Taken   [MaxPeople]bool
}

// PersonOf returns who holds a device, from 0, or -1.
func (s *Seating) PersonOf(d Device) int {
	for person, own := range s.Devices {
		if s.Taken[person] && own == d {
			return person
		}
	}
	return -1
}

// Join gives a device to the first person who has none. A half of the keyboard goes to its own side if it can.
func (s *Seating) Join(d Device) {
	person := slices.Index(s.Taken[:], false)
	if d.Kind == RightKeys && !s.Taken[1] {
		person = 1
	}
	if person >= 0 && s.PersonOf(d) < 0 && d.Kind != Mouse {
		s.Devices[person], s.Taken[person] = d, true
	}
}

// DropUnplugged takes away every pad that is not among those plugged in.
func (s *Seating) DropUnplugged(plugged []Device) {
	for person, d := range s.Devices {
		if d.Kind == Pad && !slices.Contains(plugged, d) {
			s.Taken[person] = false
		}
	}
}

// Lacks reports whether several people are playing and one of them has no device, or has had theirs unplugged.
func (s Seating) Lacks(people int, plugged []Device) bool {
	s.DropUnplugged(plugged)
	return people > 1 && !s.Full()
}

// Full reports whether everyone holds a device.
func (s *Seating) Full() bool { return !slices.Contains(s.Taken[:], false) }

// SplitsKeyboard reports whether both people are on the keyboard.
func (s *Seating) SplitsKeyboard() bool {
	return s.Devices[0].IsKeyboardHalf() && s.Devices[1].IsKeyboardHalf()
}

// WithWholeKeyboard gives a person who is alone on the keyboard all of it, with their usual keys.
func (s Seating) WithWholeKeyboard() Seating {
	for person, d := range s.Devices {
		if d.IsKeyboardHalf() && !s.SplitsKeyboard() {
			s.Devices[person] = Device{}
		}
	}
	return s
}
