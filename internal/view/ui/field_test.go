package ui

import (
	"errors"
	"log/slog"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/scenetest"
)

type memoryClipboard struct {
	text string
	err  error
}

func (c *memoryClipboard) Text() (string, error) { return c.text, c.err }

func (c *memoryClipboard) SetText(text string) error {
	c.text = text
	return c.err
}

func typingEnv(clipboard *memoryClipboard) *Env {
	return &Env{
		Translator: new(i18n.Translator), Log: slog.New(slog.DiscardHandler), Clipboard: clipboard,
		Devices: Devices{KeyLabel: control.Control.String},
	}
}

// keyPress reads a key such as "shift+word+left". Anything else is text that is typed.
func keyPress(name string) control.Input {
	in := control.Input{Kind: control.Press}
	rest := name
	rest, in.Selecting = strings.CutPrefix(rest, "shift+")
	rest, in.ByWord = strings.CutPrefix(rest, "word+")
	in.Command = map[string]control.MenuAction{
		"left": control.Left, "right": control.Right, "home": control.First,
		"end": control.Last, "all": control.SelectAll,
		"backspace": control.EraseBack, "delete": control.EraseForward,
		"copy": control.Copy, "cut": control.Cut, "paste": control.Paste,
		"enter": control.Confirm,
	}[rest]
	switch {
	case name == "undo":
		in.Action = control.Undo
	case in.Command == control.NoMenuAction:
		return control.Input{Kind: control.Typed, Text: name}
	}
	return in
}

// marked shows the caret as a bar, and the other end of a selection as a caret sign.
func marked(f *Field) string {
	switch s := f.selection(); f.caret {
	case f.anchor:
		return f.text[:f.caret] + "|" + f.text[f.caret:]
	case s.Start:
		return f.text[:s.Start] + "|" + f.text[s.Start:s.End] + "^" + f.text[s.End:]
	default:
		return f.text[:s.Start] + "^" + f.text[s.Start:s.End] + "|" + f.text[s.End:]
	}
}

func drawn(env *Env, draw func(*Canvas)) *scene.Scene {
	var c Canvas
	s := new(scene.Scene)
	c.Begin(s, env, scenetest.Viewport(960, 720))
	draw(&c)
	return s
}

func TestEditing(t *testing.T) {
	for _, c := range []struct{ text, keys, want string }{
		{"old", "", "^old|"},
		{"old", "n e w", "new|"},
		{"ab", "left x", "x|ab"},
		{"ab", "right left x", "ax|b"},
		{"ab", "home left backspace end right delete", "ab|"},
		{"one two, three", "end word+left word+left", "one |two, three"},
		{"one two, three", "home word+right shift+word+right", "one^ two|, three"},
		{"ws://host:80", "end word+backspace", "ws://host:|"},
		{"one two", "home word+delete", "| two"},
		{"你e\u0301好", "end left backspace", "你|好"},
		{"abc", "end shift+left shift+left", "a|bc^"},
		{"abc", "end shift+left cut home paste paste", "cc|ab"},
		{"abc", "copy end paste", "abcabc|"},
		{" a ", "cut paste", " a |"},
		{"abc", "end all x undo", "^abc|"},
		{"", "a\x1b[2J\x00\u202eb\xff", "a[2Jb|"},
	} {
		env, f := typingEnv(new(memoryClipboard)), new(Field)
		f.SetText(c.text)
		for key := range strings.FieldsSeq(c.keys) {
			f.Handle(env, keyPress(key))
		}
		if got := marked(f); got != c.want {
			t.Errorf("%q after %q is %q, want %q", c.text, c.keys, got, c.want)
		}
	}
}

func TestPasting(t *testing.T) {
	for _, c := range []struct {
		clipboard    memoryClipboard
		want, notice string
	}{
		{memoryClipboard{text: "\ufeffa\r\nb\r\n"}, "a b", ""},
		{memoryClipboard{text: "一二三四五"}, "一二三四五", ""},
		{memoryClipboard{text: "123456"}, "old", "Too long: the limit is 5 characters"},
		{memoryClipboard{text: strings.Repeat("x", 1<<20)}, "old", "Too long: the limit is 5 characters"},
		{memoryClipboard{text: " \n"}, "old", "There is no text on the clipboard"},
		{memoryClipboard{err: errors.New("busy")}, "old", "Cannot paste: busy"},
	} {
		env, f := typingEnv(&c.clipboard), &Field{Limit: 5}
		f.SetText("old")
		f.Handle(env, keyPress("paste"))
		if notice := drawn(env, env.Notices.Draw).Notice.Words; f.Text() != c.want || notice != c.notice {
			t.Errorf("got %q and the notice %q, want %q and %q", f.Text(), notice, c.want, c.notice)
		}
	}
}

func TestACutThatFailsLosesNothing(t *testing.T) {
	f := new(Field)
	f.SetText("kept")
	f.Handle(typingEnv(&memoryClipboard{err: errors.New("busy")}), keyPress("cut"))
	if f.Text() != "kept" {
		t.Errorf("the field holds %q", f.Text())
	}
}

func TestCompositionShowsInLineAndTakesTheKeys(t *testing.T) {
	env, f := typingEnv(nil), new(Field)
	f.SetText("ab")
	f.Handle(env, keyPress("home"))
	f.Handle(env, keyPress("right"))
	f.Handle(env, control.Input{Kind: control.Composing, Text: "nǐh", X: 2})
	s := drawn(env, func(c *Canvas) { f.Draw(c, BoxAt(0, 0, 300, 48), true) })
	if e := s.Typing; s.Texts[0].Words != "anǐhb" || e.Composing != (scene.Span{Start: 1, End: 5}) || e.Caret != 4 {
		t.Errorf("it shows %q with %+v", s.Texts[0].Words, e)
	}
	if !f.Handle(env, keyPress("enter")) || !f.Handle(env, keyPress("backspace")) || f.Text() != "ab" {
		t.Error("a key that was meant for the input method acted")
	}
	f.Handle(env, keyPress("你"))
	if marked(f) != "a你|b" || f.Handle(env, keyPress("enter")) {
		t.Errorf("got %q, or Enter is still taken", marked(f))
	}
}

func TestTheMousePlacesTheCaretAndSelects(t *testing.T) {
	env, f := typingEnv(nil), new(Field)
	f.SetText("abcd")
	s := drawn(env, func(c *Canvas) { f.Draw(c, BoxAt(0, 0, 300, 48), true) })
	for at := range 5 {
		s.Typing.Stops = append(s.Typing.Stops, scene.Stop{Offset: at, X: 20 + 10*at})
	}
	for _, step := range []struct {
		kind   control.InputKind
		now, x int
		want   string
	}{
		{control.MouseDown, 0, 33, "a|bcd"}, {control.MouseMove, 50, 47, "a^bc|d"}, {control.MouseUp, 90, 47, "a^bc|d"},
		{control.MouseMove, 99, 20, "a^bc|d"}, {control.MouseDown, 900, 250, "abcd|"},
		{control.MouseDown, 1100, 250, "^abcd|"},
	} {
		env.Now = step.now
		f.Handle(env, control.Input{
			Kind: step.kind, Device: control.Device{Kind: control.Mouse}, Control: control.MouseLeft, X: step.x, Y: 20,
		})
		if got := marked(f); got != step.want {
			t.Fatalf("at %d ms it is %q, want %q", step.now, got, step.want)
		}
	}
}

func TestNoInputSpoilsAField(t *testing.T) {
	keys := strings.Fields("left right home end all backspace delete copy cut paste undo shift+left shift+word+right word+backspace")
	rapid.Check(t, func(t *rapid.T) {
		env := typingEnv(&memoryClipboard{text: string(rapid.SliceOf(rapid.Byte()).Draw(t, "clipboard"))})
		f := &Field{Limit: 12}
		for _, key := range rapid.SliceOf(rapid.OneOf(rapid.SampledFrom(keys),
			rapid.StringN(0, 4, -1))).Draw(t, "keys") {
			f.Handle(env, keyPress(key))
			if text := marked(f); !utf8.ValidString(text) ||
				strings.ContainsFunc(text, unicode.IsControl) || utf8.RuneCountInString(f.Text()) > 12 {
				t.Fatalf("the field is %q", text)
			}
		}
	})
}
