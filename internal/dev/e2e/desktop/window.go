//go:build linux

package desktop

import (
	"errors"
	"fmt"
	"image"

	"github.com/jezek/xgb/xproto"
)

// Window is a program's window. It has no frame, and opens at the screen's top left corner.
type Window struct {
	desktop *Desktop
	process *Process
	id      xproto.Window
}

// Window waits until a window of the process has the keyboard, and returns it.
// Keys sent from then on reach it.
func (p *Process) Window() (*Window, error) {
	w := &Window{desktop: p.desktop, process: p}
	err := p.WaitFor("a focused window", func() (ok bool, err error) {
		w.id, err = p.desktop.x.focused()
		if err != nil {
			return false, err
		}
		owner, err := p.desktop.x.number(w.id, "_NET_WM_PID")
		if errors.As(err, new(xproto.WindowError)) {
			return false, nil // The focus is nowhere, or on a window that has just closed.
		}
		return int(owner) == p.PID(), err
	})
	if err != nil {
		return nil, err
	}
	return w, nil
}

// Bounds returns the part of the screen that the window covers.
func (w *Window) Bounds() (image.Rectangle, error) {
	x := w.desktop.x
	size, err := xproto.GetGeometry(x.conn, xproto.Drawable(w.id)).Reply()
	if err != nil {
		return image.Rectangle{}, fmt.Errorf("measuring the window: %w", err)
	}
	corner, err := xproto.TranslateCoordinates(x.conn, w.id, x.root, 0, 0).Reply()
	if err != nil {
		return image.Rectangle{}, fmt.Errorf("locating the window: %w", err)
	}
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(corner.DstX), int(corner.DstY))), nil
}

// Resize gives the window a new size. The program may not have redrawn it yet on return.
func (w *Window) Resize(width, height int) error {
	const fields = xproto.ConfigWindowWidth | xproto.ConfigWindowHeight
	request := xproto.ConfigureWindowChecked(w.desktop.x.conn, w.id, fields, []uint32{uint32(width), uint32(height)})
	if err := request.Check(); err != nil {
		return fmt.Errorf("resizing the window: %w", err)
	}
	return w.WaitSize(width, height)
}

// WaitSize waits until the window has the given size, as after a switch to or from fullscreen.
func (w *Window) WaitSize(width, height int) error {
	var bounds image.Rectangle
	err := w.process.WaitFor(fmt.Sprintf("a window of %d×%d", width, height), func() (ok bool, err error) {
		bounds, err = w.Bounds()
		return bounds.Size() == image.Pt(width, height), err
	})
	if err != nil {
		return fmt.Errorf("the window is %d×%d: %w", bounds.Dx(), bounds.Dy(), err)
	}
	return nil
}

// Blur gives the keyboard to another window, and leaves this one in view.
func (w *Window) Blur() error {
	return w.process.WaitFor("the focus to leave", w.desktop.focusing(w.desktop.focusSink))
}

// Focus gives the window the keyboard.
func (w *Window) Focus() error {
	return w.process.WaitFor("the focus", w.desktop.focusing(w.id))
}

// RequestClose does what the close button of a title bar does.
func (w *Window) RequestClose() error {
	return w.desktop.x.askManager("_NET_CLOSE_WINDOW", w.id)
}
