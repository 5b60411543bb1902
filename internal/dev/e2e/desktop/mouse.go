//go:build linux

package desktop

import (
	"image"

	"github.com/jezek/xgb/xproto"
)

// MouseButton is a button of the mouse, by its number in X.
type MouseButton byte

// The mouse's buttons.
const (
	MouseLeft MouseButton = 1 + iota
	MouseMiddle
	MouseRight
)

// MoveMouse puts the pointer at a point measured from the window's top left corner.
func (w *Window) MoveMouse(to image.Point) error {
	bounds, err := w.Bounds()
	if err != nil {
		return err
	}
	return w.desktop.x.fake(xproto.MotionNotify, 0, bounds.Min.Add(to))
}

// MouseDown presses a button where the pointer is, and keeps it held.
func (w *Window) MouseDown(button MouseButton) error {
	return w.desktop.x.fake(xproto.ButtonPress, byte(button), image.Point{})
}

// MouseUp releases a button.
func (w *Window) MouseUp(button MouseButton) error {
	return w.desktop.x.fake(xproto.ButtonRelease, byte(button), image.Point{})
}

// Click moves the pointer to a point in the window and clicks there.
func (w *Window) Click(button MouseButton, at image.Point) error {
	if err := w.MoveMouse(at); err != nil {
		return err
	}
	if err := w.MouseDown(button); err != nil {
		return err
	}
	return w.MouseUp(button)
}
