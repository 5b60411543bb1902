// Package backdrops reads the player's own pictures, and keeps the chosen one ready at the window's size.
package backdrops

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // registers its decoder
	_ "image/png"  // likewise
	"io"
	"math"
	"os"
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // likewise

	"minofall/internal/base/disk"
)

// The limits leave room for a 50-megapixel photograph from a phone.
const (
	maxMiB        = 64
	maxMegapixels = 64
)

var errNotAPicture = errors.New("it is not a PNG, JPEG or WebP picture")

// read returns the part of a picture that fills a window, upright, and with no more pixels than the window needs.
func read(path string, window image.Point) (*image.NRGBA, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, disk.Cause(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, disk.Cause(err)
	}
	if info.Size() > maxMiB<<20 {
		return nil, fmt.Errorf("the file is larger than %d MiB", maxMiB)
	}
	fromStart := func() io.Reader { return bufio.NewReader(io.NewSectionReader(file, 0, info.Size())) }
	if err := checkHeader(fromStart()); err != nil {
		return nil, err
	}
	whole, err := imaging.Decode(fromStart(), imaging.AutoOrientation(true))
	if err != nil {
		return nil, damaged(err)
	}
	return fit(whole, window), nil
}

// checkHeader refuses a picture that is too large before any memory is taken for it.
func checkHeader(file io.Reader) error {
	header, format, err := image.DecodeConfig(file)
	switch pixels := int64(header.Width) * int64(header.Height); {
	case !slices.Contains([]string{"png", "jpeg", "webp"}, format):
		return errNotAPicture
	case err != nil:
		return damaged(err)
	case pixels == 0:
		return errors.New("the picture is empty")
	case pixels > maxMegapixels*1e6:
		return fmt.Errorf("it is %d×%d pixels, and the most is %d megapixels",
			header.Width, header.Height, maxMegapixels)
	}
	return nil
}

func damaged(cause error) error {
	if errors.Is(cause, io.ErrUnexpectedEOF) || errors.Is(cause, io.EOF) {
		return errors.New("the picture is cut short")
	}
	return fmt.Errorf("the picture is damaged, or of a kind that cannot be read (%w)", cause)
}

// fit cuts out the middle of a picture in a window's shape, and shrinks it. Enlarging is left to the painter.
func fit(whole image.Image, window image.Point) *image.NRGBA {
	size := whole.Bounds().Size()
	scale := min(float64(size.X)/float64(window.X), float64(size.Y)/float64(window.Y))
	width, height := math.Ceil(scale*float64(window.X)), math.Ceil(scale*float64(window.Y))
	middle := imaging.CropCenter(whole, int(width), int(height))
	if scale <= 1 {
		return middle
	}
	return imaging.Resize(middle, window.X, window.Y, imaging.CatmullRom)
}
