//go:build linux

package desktop

import (
	"fmt"
	"image"
	"io"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// client is our own connection to the X server.
type client struct {
	conn *xgb.Conn
	root xproto.Window
}

func dial(display string) (*client, error) {
	// xgb would log a warning about missing credentials on every connection. This server needs none.
	xgb.Logger.SetOutput(io.Discard)

	conn, err := xgb.NewConnDisplay(display)
	if err != nil {
		return nil, fmt.Errorf("connecting to display %s: %w", display, err)
	}
	if err := xtest.Init(conn); err != nil {
		conn.Close()
		return nil, fmt.Errorf("display %s: %w", display, err)
	}
	return &client{conn: conn, root: xproto.Setup(conn).DefaultScreen(conn).Root}, nil
}

// fake makes an input event that programs cannot tell from the hardware's.
// The detail is a key or a button; the position matters only to motion.
func (c *client) fake(event, detail byte, at image.Point) error {
	return c.startFake(event, detail, at).Check()
}

// startFake is fake without the wait for the server's reply.
func (c *client) startFake(event, detail byte, at image.Point) xtest.FakeInputCookie {
	return xtest.FakeInputChecked(c.conn, event, detail, 0, c.root, int16(at.X), int16(at.Y), 0)
}

func (c *client) atom(name string) (xproto.Atom, error) {
	reply, err := xproto.InternAtom(c.conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		return 0, err
	}
	return reply.Atom, nil
}

// number reads a property that holds one 32-bit value. An absent one reads as 0.
func (c *client) number(window xproto.Window, property string) (uint32, error) {
	atom, err := c.atom(property)
	if err != nil {
		return 0, err
	}
	reply, err := xproto.GetProperty(c.conn, false, window, atom, xproto.GetPropertyTypeAny, 0, 1).Reply()
	if err != nil || len(reply.Value) < 4 {
		return 0, err
	}
	return xgb.Get32(reply.Value), nil
}

// focused returns the window that has the keyboard.
func (c *client) focused() (xproto.Window, error) {
	reply, err := xproto.GetInputFocus(c.conn).Reply()
	if err != nil {
		return 0, err
	}
	return reply.Focus, nil
}

func (c *client) hasFocus(window xproto.Window) (bool, error) {
	focused, err := c.focused()
	return focused == window, err
}

// askManager sends the window manager an EWMH request about a window.
func (c *client) askManager(request string, window xproto.Window, arguments ...uint32) error {
	atom, err := c.atom(request)
	if err != nil {
		return err
	}
	var data [5]uint32
	copy(data[:], arguments)
	message := xproto.ClientMessageEvent{
		Format: 32, Window: window, Type: atom, Data: xproto.ClientMessageDataUnionData32New(data[:]),
	}
	const toManager = xproto.EventMaskSubstructureRedirect | xproto.EventMaskSubstructureNotify
	return xproto.SendEventChecked(c.conn, false, c.root, toManager, string(message.Bytes())).Check()
}
