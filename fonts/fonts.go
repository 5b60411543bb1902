// Package fonts embeds the game's typeface, so that the binary looks the same
// on every machine and needs no files beside it.
//
// The faces are subsets of Inter. They cover Latin-1, Latin Extended-A, modern
// Greek and Cyrillic, and a few arrows and symbols. Their digits all have one
// width, so a running score or clock does not jitter. subset.py rebuilds them.
package fonts

import _ "embed"

// Face is one weight of the typeface.
type Face int

// The faces, from lighter to heavier.
const (
	Medium Face = iota // Weight 500.
	Bold               // Weight 700.
)

var (
	//go:embed Inter-Medium.ttf
	medium []byte
	//go:embed Inter-Bold.ttf
	bold []byte
	//go:embed OFL.txt
	licence string
)

// TTF returns the face as a TrueType file, or nil if there is no such face.
//
// The bytes are shared and must not be changed. They are never moved or
// collected, so a C library may go on reading them.
func (f Face) TTF() []byte {
	switch f {
	case Medium:
		return medium
	case Bold:
		return bold
	}
	return nil
}

// Licence returns the copyright notice and licence that must accompany the faces.
func Licence() string { return licence }
