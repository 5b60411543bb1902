package config

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"

	"minofall/core"
	"minofall/internal/scene"
)

// The limits on a cell's side, in pixels, and on a file's size.
const (
	smallestCell = 4
	largestCell  = 128
	maxSheetMiB  = 8
)

// decodeSheet reads a sheet. A picture of the wrong size is refused from its header, before any memory is taken for it.
func decodeSheet(file io.ReaderAt, size int64) (*scene.Sheet, error) {
	fromStart := func() io.Reader { return bufio.NewReader(io.NewSectionReader(file, 0, min(size, maxSheetMiB<<20))) }
	header, err := png.DecodeConfig(fromStart())
	if err != nil {
		return nil, fmt.Errorf("it is not a PNG picture (%w)", err)
	}
	if err := checkSheetSize(header.Width, header.Height); err != nil {
		return nil, err
	}
	if size > maxSheetMiB<<20 {
		return nil, fmt.Errorf("the file is larger than %d MiB", maxSheetMiB)
	}
	picture, err := png.Decode(fromStart())
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errors.New("the picture is cut short")
	} else if err != nil {
		return nil, fmt.Errorf("the picture is damaged (%w)", err)
	}
	sheet := &scene.Sheet{Picture: image.NewRGBA(picture.Bounds())}
	draw.Draw(sheet.Picture, picture.Bounds(), picture, image.Point{}, draw.Src)
	for kind := core.I; kind <= core.Garbage; kind++ {
		colour, visible := average(sheet.Picture, sheet.Cell(kind, scene.Alone))
		if !visible {
			return nil, fmt.Errorf("column %d of the picture is transparent, so its piece could not be seen", kind)
		}
		sheet.Colours[kind] = colour
	}
	return sheet, nil
}

func checkSheetSize(width, height int) error {
	const columns, rows = scene.SheetColumns, int(scene.Joins)
	switch side := width / columns; {
	case width > columns*largestCell || height > rows*largestCell:
		return fmt.Errorf("it is %d×%d pixels, and the most is %d×%d",
			width, height, columns*largestCell, rows*largestCell)
	case width%columns != 0 || height != side && height != rows*side:
		return fmt.Errorf("it is %d×%d pixels, but must be %d square cells wide and 1 or %d high, such as 256×32",
			width, height, columns, rows)
	case side < smallestCell:
		return fmt.Errorf("it is %d×%d pixels, and the least is %d×%d",
			width, height, columns*smallestCell, smallestCell)
	}
	return nil
}

// average returns the mean colour of what can be seen of an area.
func average(picture *image.RGBA, area image.Rectangle) (mean color.RGBA, visible bool) {
	var r, g, b, a int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := picture.RGBAAt(x, y)
			r, g, b, a = r+int(c.R), g+int(c.G), b+int(c.B), a+int(c.A)
		}
	}
	if a == 0 {
		return color.RGBA{}, false
	}
	return color.RGBA{R: uint8(r * 255 / a), G: uint8(g * 255 / a), B: uint8(b * 255 / a), A: 255}, true
}
