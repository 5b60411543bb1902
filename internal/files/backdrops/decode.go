// Package backdrops reads the player's own pictures, and keeps the chosen one ready at the window's size.
package backdrops

import (
	"bufio"
	"errors"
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
	"minofall/internal/base/i18n"
)

// The limits leave room for a 50-megapixel photograph from a phone.
const (
	maxMiB        = 64
	maxMegapixels = 64
)

var errNotAPicture = &i18n.Error{Message: "it is not a PNG, JPEG or WebP picture"}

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
		return nil, &i18n.Error{Message: "the file is larger than {{.}} MiB", Data: maxMiB}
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
		return &i18n.Error{Message: "it is empty"}
	case pixels > maxMegapixels*1e6:
		return &i18n.Error{
			Message: "it is {{.Width}}×{{.Height}} pixels, and the most is {{.Most}} megapixels",
			Data:    i18n.Args{"Width": header.Width, "Height": header.Height, "Most": maxMegapixels},
		}
	}
	return nil
}

func damaged(cause error) error {
	if errors.Is(cause, io.ErrUnexpectedEOF) || errors.Is(cause, io.EOF) {
		return &i18n.Error{Message: "the picture is cut short"}
	}
	return &i18n.Error{Message: "the picture is damaged, or of a kind that cannot be read ({{.}})", Data: cause.Error()}
}

// fit cuts out the middle of a picture in a window's shape, and shrinks it. Enlarging is left to the painter.
func fit(whole image.Image, window image.Point) *image.NRGBA {
	size := whole.Bounds().Size()
	scale := min(float64(size.X)/float64(window.X), float64(size.Y)/float64(window.Y))
	kept := image.Pt(int(math.Ceil(scale*float64(window.X))), int(math.Ceil(scale*float64(window.Y))))
	corner := whole.Bounds().Min.Add(size.Sub(kept).Div(2))
	// Every decoder's picture has SubImage, which crops without making a second photograph.
	middle := whole.(croppable).SubImage(image.Rectangle{Min: corner, Max: corner.Add(kept)})
	if scale <= 1 {
		return imaging.Clone(middle)
	}
	return imaging.Resize(middle, window.X, window.Y, imaging.CatmullRom)
}

type croppable interface {
	SubImage(image.Rectangle) image.Image
}
