//go:build linux

package desktop

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"os"
	"syscall"
)

// framebuffer is the X server's own picture of the screen, shared through a file in XWD format.
type framebuffer struct {
	mapping []byte
	pixels  []byte // Blue, green, red and a spare byte each.
	stride  int
	bounds  image.Rectangle
}

// xwdHeader is the start of an XWD file. A name, the palette and the pixels follow.
type xwdHeader struct {
	Size                 uint32 // Of the header and the name.
	_                    [3]uint32
	Width, Height        uint32
	_                    uint32
	BigEndian            uint32
	_                    [3]uint32
	BitsPerPixel, Stride uint32
	_                    [6]uint32
	PaletteEntries       uint32
}

const xwdPaletteEntrySize = 12

func mapFramebuffer(path string) (*framebuffer, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	var header xwdHeader
	if err := binary.Read(file, binary.BigEndian, &header); err != nil {
		return nil, fmt.Errorf("reading %s: %w", path, err)
	}
	if header.BitsPerPixel != 32 || header.BigEndian != 0 {
		return nil, errors.New("the screen's pixels are not 32 bits, little-endian")
	}
	start := int(header.Size + header.PaletteEntries*xwdPaletteEntrySize)
	end := start + int(header.Stride*header.Height)
	mapping, err := syscall.Mmap(int(file.Fd()), 0, end, syscall.PROT_READ, syscall.MAP_SHARED)
	if err != nil {
		return nil, fmt.Errorf("mapping %s: %w", path, err)
	}
	return &framebuffer{
		mapping: mapping,
		pixels:  mapping[start:],
		stride:  int(header.Stride),
		bounds:  image.Rect(0, 0, int(header.Width), int(header.Height)),
	}, nil
}

func (f *framebuffer) read(area image.Rectangle) (*image.RGBA, error) {
	if !area.In(f.bounds) {
		return nil, fmt.Errorf("%v reaches outside the screen, %v", area, f.bounds)
	}
	picture := image.NewRGBA(area.Sub(area.Min))
	for y := range area.Dy() {
		from := f.pixels[(area.Min.Y+y)*f.stride+4*area.Min.X:]
		to := picture.Pix[y*picture.Stride:]
		for i := 0; i < picture.Stride; i += 4 {
			to[i], to[i+1], to[i+2], to[i+3] = from[i+2], from[i+1], from[i], 0xFF
		}
	}
	return picture, nil
}

func (f *framebuffer) close() error { return syscall.Munmap(f.mapping) }
