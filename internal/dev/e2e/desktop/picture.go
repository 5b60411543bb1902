//go:build linux

package desktop

import (
	"errors"
	"image"
	"image/png"
	"os"

	"github.com/jezek/xgb/xproto"
)

// Image returns what the window shows, with (0, 0) as its top left corner.
// The whole window must lie on the screen.
func (w *Window) Image() (*image.RGBA, error) {
	// No other client can draw while the server is grabbed, so the picture is never half of a frame.
	conn := w.desktop.x.conn
	xproto.GrabServer(conn)
	defer xproto.UngrabServer(conn)

	bounds, err := w.Bounds()
	if err != nil {
		return nil, err
	}
	return w.desktop.Peek(bounds)
}

// WaitImage waits until the window shows a picture that cond accepts. It returns the last picture that it saw,
// even on failure, to help with debugging.
func (w *Window) WaitImage(what string, cond func(*image.RGBA) bool) (last *image.RGBA, err error) {
	err = w.process.WaitFor(what, func() (bool, error) {
		picture, err := w.Image()
		if err != nil {
			return false, err
		}
		last = picture
		return cond(picture), nil
	})
	return last, err
}

// Peek returns an area of the screen, with (0, 0) as the area's top left corner.
// It never holds up the server, which suits timing, but may see a frame in part.
func (d *Desktop) Peek(area image.Rectangle) (*image.RGBA, error) {
	return d.screen.read(area)
}

// SavePNG writes a picture to a file.
func SavePNG(path string, picture image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
