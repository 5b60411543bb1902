package paint

import (
	"minofall/core"
	"minofall/internal/device/raster"
	"minofall/internal/scene"
)

// palette holds a colour for each kind of cell.
type palette [core.Garbage + 1]raster.Colour

const garbageGrey raster.Colour = 0xff6f7790

// wellColours is how a well of one look is painted under one style.
type wellColours struct {
	background, grid raster.Colour
	// foreground is for markers and effects that must stand out against the background.
	foreground raster.Colour
	pieces     palette
	// settled, if not zero, is the colour that every piece takes in the stack.
	settled raster.Colour
}

// coloursOf returns a look's colours at its first level.
func coloursOf(style scene.Style, look scene.Look) wellColours { return coloursAt(style, look, 0) }

func coloursAt(style scene.Style, look scene.Look, level int) wellColours {
	w := wellColours{background: 0xff07070f, grid: 0xff151622, foreground: raster.White, pieces: pieceColours(style)}
	own := w.pieces
	switch look {
	case scene.StoneLook:
		w.background, w.grid, w.settled = 0xff121316, 0xff24262b, 0xff8b8d92
	case scene.WhiteLook:
		w.inOneColour(0xffe6e6e6)
	case scene.RedLook:
		w.inOneColour(0xffe8362f)
	case scene.PaperLook:
		w.onWhite(style, 0xfffffdf6, 0xffd8e4f2)
	case scene.WovenLook:
		w.background, w.grid = 0xff110d1b, 0xff211a30
	case scene.PixelLook:
		w.background, w.grid, own = raster.Black, 0xff0e0e13, levelPalette(level)
	case scene.ArcadeLook:
		w.background, w.grid = 0xff04060e, 0xff101728
		own = palette{
			core.I: 0xfff2403a, core.O: 0xfff7cf1e, core.T: 0xff1fcfdc, core.S: 0xffd94ee0,
			core.Z: 0xff45cf36, core.J: 0xff3f6cff, core.L: 0xffff8a1c, core.Garbage: garbageGrey,
		}
	default:
		if style.Theme == scene.Light {
			w.onWhite(style, 0xfffbfcfe, 0xffe4e9f2)
		}
	}
	if !style.ColourBlind && (look == scene.PixelLook || look == scene.ArcadeLook) {
		w.pieces = own
	}
	if style.Theme == scene.HighContrast && w.foreground == raster.White {
		w.background, w.grid = raster.Black, 0xff3a3a3a
	}
	return w
}

func pieceColours(style scene.Style) palette {
	switch {
	case style.ColourBlind:
		// After Okabe and Ito's set, whose hues stay apart under the common kinds of colour blindness.
		return palette{
			core.I: 0xff7ccbf5, core.O: 0xfff0e442, core.T: 0xffd98cba, core.S: 0xff00a87c,
			core.Z: 0xffd5500a, core.J: 0xff1f6fd0, core.L: 0xffeba21a, core.Garbage: garbageGrey,
		}
	case style.Sheet != nil:
		var own palette
		for kind, c := range style.Sheet.Colours {
			own[kind] = raster.OpaqueColour(c)
		}
		return own
	default:
		return palette{
			core.I: 0xff2fd0ea, core.O: 0xfffbcf3c, core.T: 0xffb26bf2, core.S: 0xff4bd77b,
			core.Z: 0xfffb5a73, core.J: 0xff4f86fa, core.L: 0xfffc993d, core.Garbage: garbageGrey,
		}
	}
}

// levelPalette returns the pixel look's colours. There are ten sets of three. Every ten levels the
// three change places, so that thirty levels in a row all differ.
func levelPalette(level int) palette {
	sets := [...][3]raster.Colour{
		{0xff2fb5c9, 0xffff8a5c, 0xff4a6fe8}, // harbour
		{0xff7cc242, 0xfff2c94c, 0xff23a07a}, // orchard
		{0xffe8609f, 0xff9a6cf0, 0xffffb36b}, // sweets
		{0xffe9a23b, 0xffd9553b, 0xff58b0a4}, // desert
		{0xff6f9cf5, 0xff8fe0d8, 0xffa886e8}, // frost
		{0xffee4f4f, 0xfff5b83d, 0xffa9a3b8}, // furnace
		{0xff3fce9a, 0xffd96bd0, 0xff3d8fe0}, // aurora
		{0xffc9b458, 0xff6fa85a, 0xffc9744a}, // moss
		{0xff8a72f5, 0xff3fd0f0, 0xfff25c8a}, // neon
		{0xfff57f31, 0xff5a86d9, 0xffe3d3a8}, // sunset
	}
	level = max(level, 0)
	set, round := sets[level%len(sets)], level/len(sets)
	a, b, c := set[round%3], set[(round+1)%3], set[(round+2)%3]
	// Pieces that share a motif differ in colour, and so do mirror images.
	return palette{
		core.I: a, core.O: b, core.T: c, core.S: a, core.J: c, core.Z: b, core.L: a, core.Garbage: garbageGrey,
	}
}

func (w *wellColours) inOneColour(c raster.Colour) {
	w.background, w.grid = raster.Black, raster.Black.Mix(c, 0.13)
	for kind := core.I; kind <= core.L; kind++ {
		w.pieces[kind] = c
	}
	w.pieces[core.Garbage] = c.Mix(raster.Black, 0.3)
}

func (w *wellColours) onWhite(style scene.Style, background, grid raster.Colour) {
	w.background, w.grid, w.foreground = background, grid, 0xff141a28
	if style.Sheet != nil && !style.ColourBlind {
		return // a player's picture keeps its own colours
	}
	for kind, c := range w.pieces {
		w.pieces[kind] = c.Mix(raster.Black, 0.1)
	}
}

// outline returns a ghost's colour: the piece's own, made light or dark enough to stand out in the well.
func (w *wellColours) outline(kind core.Kind) raster.Colour {
	const darkest, lightest = 0.56, 0.38
	c := w.pieces[kind]
	if w.foreground == raster.White {
		return c.Lit(max(darkest-c.Brightness(), 0) / max(1-c.Brightness(), 0.01))
	}
	return c.Lit(-max(c.Brightness()-lightest, 0) / max(c.Brightness(), 0.01))
}
