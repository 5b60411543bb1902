//go:build linux

package desktop

import (
	"errors"
	"fmt"
	"image"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// repeatGap is the least time between releasing a key and pressing it again.
// X reports auto-repeat as just such a pair, so SDL merges any that are under 2 ms apart.
const repeatGap = 3 * time.Millisecond

// KeyDown presses a key and keeps it held. It auto-repeats, as a real one does.
func (d *Desktop) KeyDown(key Key) error {
	time.Sleep(repeatGap - time.Since(d.released[key]))
	return d.x.fake(xproto.KeyPress, byte(key), image.Point{})
}

// KeyUp releases a key.
func (d *Desktop) KeyUp(key Key) error {
	err := d.x.fake(xproto.KeyRelease, byte(key), image.Point{})
	d.released[key] = time.Now()
	return err
}

// Tap presses and releases each key in turn, far faster than a hand could.
func (d *Desktop) Tap(keys ...Key) error {
	for _, key := range keys {
		if err := d.Chord(key); err != nil {
			return err
		}
	}
	return nil
}

// Chord presses the keys in order, then releases them in reverse: Alt and Enter, say.
func (d *Desktop) Chord(keys ...Key) error {
	for _, key := range keys {
		time.Sleep(repeatGap - time.Since(d.released[key]))
	}
	// Send every event before waiting for any reply. On a busy machine, a round trip
	// between a press and its release could hold the key long enough to auto-repeat.
	var sent []xtest.FakeInputCookie
	for _, key := range keys {
		sent = append(sent, d.x.startFake(xproto.KeyPress, byte(key), image.Point{}))
	}
	for _, key := range slices.Backward(keys) {
		sent = append(sent, d.x.startFake(xproto.KeyRelease, byte(key), image.Point{}))
	}
	var err error
	for _, request := range sent {
		err = errors.Join(err, request.Check())
	}
	for _, key := range keys {
		d.released[key] = time.Now()
	}
	return err
}

// SetLayout switches to an XKB keyboard layout, such as "us", "fr" or "ru", with options such as "compose:caps".
func (d *Desktop) SetLayout(layout string, options ...string) error {
	cmd := exec.Command("setxkbmap", "-layout", layout, "-option", strings.Join(options, ","))
	cmd.Env = d.env
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("switching to layout %q: %w: %s", layout, err, output)
	}
	return nil
}
