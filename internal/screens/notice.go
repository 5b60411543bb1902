package screens

import (
	"slices"
	"strings"
	"unicode"

	"minofall/internal/scene"
	"minofall/internal/store"
)

const (
	informFor   = 2500
	warnFor     = 6000
	mostNotices = 12
)

type notice struct {
	text    string
	warning bool
}

// notices shows one line at a time across the top of any screen.
type notices struct {
	queue []notice
	until int // when the first one goes; zero until it has been shown
}

// inform shows a passing remark, in place of any other.
func (k *kit) inform(text string) {
	n := &k.notices
	n.queue = slices.DeleteFunc(n.queue, func(other notice) bool { return !other.warning })
	n.queue, n.until = slices.Insert(n.queue, 0, notice{text: printable(text)}), 0
}

// warn shows something that went wrong, after any earlier warnings.
func (k *kit) warn(text string) {
	k.Log.Warn(text)
	if n, w := &k.notices, (notice{printable(text), true}); len(n.queue) < mostNotices && !slices.Contains(n.queue, w) {
		n.queue = append(n.queue, w)
	}
}

// moveOn drops the notice on show, as its screen is being left. Those behind it still get their turn.
func (n *notices) moveOn() {
	if n.until != 0 {
		n.queue, n.until = n.queue[1:], 0
	}
}

// printable makes text from a file, or a file's name, safe to set.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func (k *kit) describe(f store.Fault) string {
	switch f.Kind {
	case store.BadSetting:
		return k.fill("A setting was ignored. {}", f.Detail)
	case store.SetAside:
		return k.fill("A damaged file was set aside as {}", f.Detail)
	case store.TooNew:
		return k.fill("{} is from a newer version of Minofall, and was left as it is", f.Detail)
	case store.CannotRead:
		return k.fill("Cannot read {}", f.Detail)
	default:
		return k.fill("Cannot save {}", f.Detail)
	}
}

func (n *notices) draw(c *canvas) {
	for _, fault := range c.Store.Faults() {
		c.warn(c.describe(fault))
	}
	if dir := c.Store.SavedScreenshot(); dir != "" {
		c.inform(c.fill("Screenshot saved in {}", dir))
	}
	if c.Store.Failing() {
		c.text(box{c.w - 212, 4, 200, 18}, c.say("Not saving"), style{size: 14, tone: scene.Danger, align: scene.AlignRight, bold: true})
	}
	if c.now >= n.until {
		n.moveOn()
	}
	if len(n.queue) == 0 {
		return
	}
	tone, lasts := scene.Accent, informFor
	if n.queue[0].warning {
		tone, lasts = scene.Gold, warnFor
	}
	if n.until == 0 {
		n.until = c.now + lasts
	}
	c.wakeIn(n.until - c.now)
	c.scene.Notice = c.setText(box{28, 14, c.w - 56, 68}, n.queue[0].text, style{size: 16, tone: tone, align: scene.AlignCentre, wrap: true})
}
