package paint

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"minofall/core"
	"minofall/internal/device/raster"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
)

// plainSheet returns a player's skin whose cells are all one colour.
func plainSheet(c color.RGBA) *scene.Sheet {
	sheet := &scene.Sheet{Picture: image.NewRGBA(image.Rect(0, 0, 7*scene.SheetColumns, 7))}
	draw.Draw(sheet.Picture, sheet.Picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	for kind := range sheet.Colours {
		sheet.Colours[kind] = c
	}
	return sheet
}

// everySkin returns a style for each built-in skin, and for a player's black one and white one.
func everySkin() (styles []scene.Style) {
	for _, skin := range scene.Skins() {
		styles = append(styles, scene.Style{Skin: skin})
	}
	for _, c := range []color.RGBA{{A: 255}, {255, 255, 255, 255}} {
		styles = append(styles, scene.Style{Sheet: plainSheet(c)})
	}
	return styles
}

func TestEveryGhostStandsOutFromItsWell(t *testing.T) {
	looks := []scene.Look{
		scene.StandardLook, scene.StoneLook, scene.WhiteLook, scene.RedLook,
		scene.PaperLook, scene.WovenLook, scene.PixelLook, scene.ArcadeLook,
	}
	for _, style := range everySkin() {
		for _, style.Theme = range scenetest.Themes() {
			for _, style.ColourBlind = range []bool{false, true} {
				for _, look := range looks {
					for level := range 10 {
						w := coloursAt(style, look, level)
						for kind := core.I; kind <= core.L; kind++ {
							if got := scenetest.Contrast(w.outline(kind), w.background); got < scenetest.LeastContrast {
								t.Fatalf("%+v, %s, level %d: the ghost of %s is %.2f:1", style, look, level, kind, got)
							}
						}
					}
				}
			}
		}
	}
}

func TestPatternsTellPiecesOfOneColourApart(t *testing.T) {
	const size = 16 // a small window's cell
	for _, style := range everySkin() {
		style.Patterns = true
		p, c := Painter{style: style}, pieceColours(style)[core.I]
		var tiles []raster.Bitmap
		for kind := core.I; kind <= core.Garbage; kind++ {
			tile := p.cellSprite(scene.StandardLook, kind, c, size).Paint()
			for other, earlier := range tiles {
				differing := 0
				for i, pixel := range tile.Pixels {
					if i%tile.Width < size && scenetest.Contrast(pixel, earlier.Pixels[i]) > 2 {
						differing++
					}
				}
				if differing < size*size/25 {
					t.Errorf("%+v: %s and %s differ in only %d pixels", style, kind, core.I+core.Kind(other), differing)
				}
			}
			tiles = append(tiles, tile)
		}
	}
}

func TestASheetKeepsItsColoursUnlessTheColourBlindOnesAreOn(t *testing.T) {
	for colourBlind, want := range map[bool]raster.Colour{false: 0xffc81e3c, true: 0xff00a87c} {
		sheet := plainSheet(color.RGBA{200, 30, 60, 255})
		p := Painter{style: scene.Style{Theme: scene.Light, ColourBlind: colourBlind, Sheet: sheet}}
		c := coloursOf(p.style, scene.WovenLook).pieces[core.S]
		for _, size := range []int{3, 7, 45} {
			for _, pixel := range p.cellSprite(scene.WovenLook, core.S, c, size).Paint().Pixels {
				if raster.Colour(pixel) != want {
					t.Fatalf("colour-blind %t, size %d: a pixel is %08x, want %08x", colourBlind, size, pixel, want)
				}
			}
		}
	}
}

func TestThirtyLevelsHaveThirtyPalettes(t *testing.T) {
	seen := map[palette]bool{}
	for level := range 30 {
		seen[coloursAt(scene.Style{}, scene.PixelLook, level).pieces] = true
	}
	if len(seen) != 30 {
		t.Errorf("there are %d palettes", len(seen))
	}
}

func TestCellsJoinOnlyTheirOwnPiece(t *testing.T) {
	w := scene.Well{Columns: 3, StackHeight: 2}
	w.Stack[1][0], w.Stack[1][1], w.Stack[1][2] = core.O, core.O, core.T
	w.Stack[0][0], w.Stack[0][1], w.Stack[0][2] = core.O, core.O, core.O
	w.Seams[0].Right = 0b10
	for c, want := range map[core.Point]quarters{
		{X: 1, Y: 0}: {scene.Inside, scene.Along, scene.Across, scene.Alone},
		{X: 2, Y: 0}: {},
		{X: 2, Y: 1}: {},
	} {
		if got := quartersInStack(&w, c); got != want {
			t.Errorf("the cell at %v has the joins %v, want %v", c, got, want)
		}
	}
	tee := scene.Shape{Kind: core.T, Cells: [4]core.Point{{X: 0}, {X: 1}, {X: 2}, {X: 1, Y: 1}}}
	want := quarters{scene.Corner, scene.Corner, scene.Across, scene.Across}
	if got := quartersInShape(&tee, core.Point{X: 1}); got != want {
		t.Errorf("the middle of a T has the joins %v, want %v", got, want)
	}
}
