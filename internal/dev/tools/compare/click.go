//go:build linux

package main

import (
	"errors"
	"image"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"minofall/internal/dev/e2e/desktop"
)

// click clicks at a point on the screen. The desktop's own mouse needs a Window,
// which it cannot find for a GTK program: GTK gives the focus to a hidden child.
func click(d *desktop.Desktop, at image.Point) error {
	conn, err := xgb.NewConnDisplay(d.Display())
	if err != nil {
		return err
	}
	defer conn.Close()
	if err := xtest.Init(conn); err != nil {
		return err
	}
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	send := func(event byte, button desktop.MouseButton) error {
		return xtest.FakeInputChecked(conn, event, byte(button), 0, root, int16(at.X), int16(at.Y), 0).Check()
	}
	return errors.Join(
		send(xproto.MotionNotify, 0),
		send(xproto.ButtonPress, desktop.MouseLeft),
		send(xproto.ButtonRelease, desktop.MouseLeft),
	)
}
