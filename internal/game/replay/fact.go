package replay

import "minofall/core"

// A fact is its type, then the piece's kind, rotation, x and y as signed bytes. A lock goes on
// with its spin, its numbers, and its holes with their count in front.

func lockNumbers(f *core.Fact) [5]*int {
	return [...]*int{&f.Attack, &f.Surge, &f.Sent, &f.Cancelled, &f.Level}
}

func appendFact(out []byte, f *core.Fact) []byte {
	p := f.Piece
	out = append(out, byte(f.Type), byte(p.Kind), byte(p.Rotation), byte(p.X), byte(p.Y))
	if f.Type != core.Locked {
		return out
	}
	numbers := lockNumbers(f)
	out = appendNumbers(append(out, byte(f.Spin)), numbers[:]...)
	return append(append(out, byte(len(f.Holes))), f.Holes...)
}

func (s *scanner) fact(f *core.Fact) {
	f.Type = core.EventType(s.byte())
	f.Piece = core.Piece{Kind: core.Kind(s.byte()), Rotation: s.signedByte(), X: s.signedByte(), Y: s.signedByte()}
	if f.Type != core.Locked {
		return
	}
	f.Spin = core.Spin(s.byte())
	numbers := lockNumbers(f)
	s.numbers(numbers[:]...)
	holes := make([]byte, s.byte())
	for i := range holes {
		holes[i] = s.byte()
	}
	f.Holes = string(holes)
}

func (s *scanner) signedByte() int { return int(int8(s.byte())) }
