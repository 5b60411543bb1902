package raster

import (
	"slices"

	"minofall/core"
	"minofall/internal/scene"
)

// SkinID is a built-in skin's place in scene.Skins. It keeps a sprite's key small.
type SkinID uint8

// The skins.
const (
	JoinedSkin SkinID = iota
	TilesSkin
	FlatSkin
	PixelSkin
	ArcadeSkin
)

// SkinOf returns the skin for a look. A look's own skin is used only if the player kept the default.
func SkinOf(style scene.Style, look scene.Look) SkinID {
	skins := scene.Skins()
	switch chosen := slices.Index(skins[:], style.Skin); {
	case chosen > int(JoinedSkin):
		return SkinID(chosen)
	case look == scene.PixelLook:
		return PixelSkin
	case look == scene.ArcadeLook:
		return ArcadeSkin
	default:
		return JoinedSkin
	}
}

// design describes a skin. Lengths are parts of a cell's side. Light runs from -1 (black) to 1 (white).
type design struct {
	// joined draws each piece as one shape.
	joined      bool
	gap, radius float32
	// bevel is the width of the rim, each of whose sides has its own light.
	bevel                    float32
	top, left, right, bottom float32
	// upper and lower are the light at the two ends of the face.
	upper, lower float32
	// stud is the side of a square in the middle of the face.
	stud, studRadius, studLight float32
	// pixelArt replaces all but the gap.
	pixelArt bool
}

func (id SkinID) design() design {
	switch id {
	case TilesSkin:
		return design{
			gap: 0.055, radius: 0.14, bevel: 0.04, top: 0.2, bottom: -0.1, upper: 0.26, lower: -0.16,
			stud: 0.62, studRadius: 0.08, studLight: -0.03,
		}
	case FlatSkin:
		return design{gap: 0.055, radius: 0.04}
	case PixelSkin:
		return design{gap: 0.09, pixelArt: true}
	case ArcadeSkin:
		return design{
			gap: 0.02, bevel: 0.15, top: 0.55, left: 0.2, right: -0.3, bottom: -0.5, upper: -0.22, lower: 0.22,
		}
	default:
		return design{
			joined: true, gap: 0.04, radius: 0.07, bevel: 0.085, top: 0.5, left: 0.16, right: -0.16, bottom: -0.3,
			stud: 0.52, studRadius: 0.09, studLight: 0.16,
		}
	}
}

// artSide is the side of the pixel skin's cells.
const artSide = 7

// pixelArt returns a cell of the pixel skin, whose three motifs tell apart pieces of one colour.
// Its characters are the steps of artLight.
func pixelArt(kind core.Kind) [artSide]string {
	switch kind {
	case core.I, core.O, core.T:
		return [...]string{
			"++++++.",
			"+.....-",
			"+.###.-",
			"+.###.-",
			"+.###.-",
			"+.....-",
			".------",
		}
	case core.S, core.J:
		return [...]string{
			"++++++.",
			"+##...-",
			"+#....-",
			"+.....-",
			"+.....-",
			"+.....-",
			".------",
		}
	default:
		return [...]string{
			"#+++++.",
			"+.....-",
			"+.--..-",
			"+.-.+.-",
			"+..++.-",
			"+.....-",
			".------",
		}
	}
}

func artLight(mark byte) float32 {
	switch mark {
	case '#':
		return 0.88
	case '+':
		return 0.32
	case '-':
		return -0.36
	default:
		return 0
	}
}
