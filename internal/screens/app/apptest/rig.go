// Package apptest plays the real program with no window, on a clock that the test moves.
package apptest

import (
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"minofall/internal/base/disk"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/bots/botplay"
	"minofall/internal/files/desktop"
	"minofall/internal/online/host"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/scenetest"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/app"
)

// Rig is a running program, with ways to press its keys and read its screen.
type Rig struct {
	testing.TB
	App *app.App
	// Files gives the settings, the rule sets and the store.
	*app.Files
	Dirs     disk.Dirs
	Viewport scene.Viewport
	// Scene is the latest frame. Every input and wait draws one.
	Scene *scene.Scene
	// Cues holds every sound effect so far.
	Cues []sound.Cue

	// Clipboard stands in for the desktop's.
	Clipboard Clipboard
	// Desktop has the game installed at first, so that nothing is offered.
	Desktop Desktop
	// MusicFault is what the speaker will next say about a tune.
	MusicFault error

	// Impatient draws frames while jobs are running. Otherwise every job ends before the next frame.
	Impatient bool

	// Seed is what --seed gives at the next Relaunch.
	Seed *uint64
	// Locales are the system's at the next Relaunch.
	Locales []string

	// Dial, if set, takes the place of every connection to a server.
	Dial func(server string, wake func()) link.Conn
	// Listings, if set, is the rooms of every server that is not on loopback.
	Listings atomic.Pointer[[]protocol.Listing]
	// Nearby is what a search of the local network finds.
	Nearby host.Found
	// Router is what a room for the internet meets.
	Router Router

	mapper control.Mapper
	now    time.Time
	woken  chan struct{}
	jobs   *job.Runner
	// jobWoke says that a job has had something to show since it was last cleared.
	jobWoke atomic.Bool
}

// Pad is a pad to play with.
func Pad(id int) control.Device {
	return control.Device{Kind: control.Pad, ID: id, Model: "0300abcd", Name: "Test pad"}
}

// New starts the game in a folder, with the same pieces in every game.
func New(tb testing.TB, dir string) *Rig {
	r := &Rig{
		TB: tb, Dirs: disk.Locate(dir), woken: make(chan struct{}, 1),
		now:      time.Date(2026, 3, 14, 15, 9, 0, 0, time.Local),
		Viewport: scenetest.Viewport(960, 720), Desktop: Desktop{Now: desktop.Packaged},
	}
	r.jobs = job.NewRunner(func() {
		r.jobWoke.Store(true)
		r.wake()
	})
	r.open()
	tb.Cleanup(r.Close)
	return r
}

func (r *Rig) open() {
	r.Files = app.OpenFiles(r.Dirs, keepToLoopback, r.wake)
	r.App = app.New(app.Options{
		Files: r.Files, Log: slog.New(slog.DiscardHandler), Clock: func() time.Time { return r.now },
		Network: r.network(), Clipboard: &r.Clipboard, KeyLabel: keyLabel, Locales: r.Locales,
		NewSeed: func() uint64 { return 7 }, Seed: r.Seed, Wake: r.wake, MusicFault: r.takeMusicFault,
		Jobs: r.jobs, Desktop: &r.Desktop, Bots: []botplay.Option{botplay.WaitForAnswers()},
	})
	r.mapper = control.Mapper{}
	r.Settle()
}

func (r *Rig) takeMusicFault() (err error) {
	err, r.MusicFault = r.MusicFault, nil
	return err
}

func (r *Rig) wake() {
	select {
	case r.woken <- struct{}{}:
	default:
	}
}

func keyLabel(key control.Control) string {
	if key >= control.KeyRight && key <= control.KeyUp {
		return [...]string{"→", "←", "↓", "↑"}[key-control.KeyRight]
	}
	return key.String()
}

// Close quits.
func (r *Rig) Close() {
	if r.App != nil {
		r.App.Close()
		r.Files.Close()
		r.App = nil
	}
}

// Relaunch quits and starts again in the same folder.
func (r *Rig) Relaunch() {
	r.Close()
	r.open()
}

// Draw lays out a frame, and takes the bindings from it as the real input does.
func (r *Rig) Draw() *scene.Scene {
	r.Update()
	r.Scene = r.App.Scene(r.Viewport)
	r.mapper.Controls = r.Scene.Controls
	r.mapper.SplitKeyboard = r.Scene.SplitKeyboard
	r.mapper.Typing = r.Scene.Typing != nil
	r.Cues = append(r.Cues, r.Scene.Sound.Cues...)
	return r.Scene
}

// Update gives the program its turn, and another for each job that this starts.
func (r *Rig) Update() {
	r.App.Advance(0)
	for !r.Impatient {
		r.jobs.Wait()
		if !r.jobWoke.Swap(false) {
			return
		}
		r.App.Advance(0)
	}
}

// Settle waits for the disk.
func (r *Rig) Settle() {
	r.Flush()
	r.Draw()
}

// Wait lets time pass, waking as the loop would.
func (r *Rig) Wait(ms int) {
	for ms > 0 {
		step := ms
		if due := r.Scene.Due; due != scene.Still {
			step = min(ms, max(due, 1))
		}
		if r.Scene.Due == 0 {
			step = min(ms, 16)
		}
		r.now = r.now.Add(time.Duration(step) * time.Millisecond)
		r.App.Advance(step)
		r.Draw()
		ms -= step
	}
}

// SkipDays moves the date on, while no time passes in the program.
func (r *Rig) SkipDays(days int) { r.now = r.now.Add(time.Duration(days) * 24 * time.Hour) }

// Send applies an input.
func (r *Rig) Send(in control.Input) {
	r.App.Handle(in)
	r.Draw()
}

// Drop drops a file or a folder on the window.
func (r *Rig) Drop(path string) { r.Send(control.Input{Kind: control.FileDropped, Path: path}) }

// Input returns a control's press or release, with the meanings that the bindings give it.
func (r *Rig) Input(kind control.InputKind, d control.Device, c control.Control) control.Input {
	in := r.mapper.Meaning(d, c)
	in.Kind = kind
	return in
}

// Press puts a key down, and leaves it held.
func (r *Rig) Press(key control.Control) { r.Send(r.Input(control.Press, control.Device{}, key)) }

// Release lets a key go.
func (r *Rig) Release(key control.Control) { r.Send(r.Input(control.Release, control.Device{}, key)) }

// TapOn presses and releases each control in turn, taking no time.
func (r *Rig) TapOn(d control.Device, controls ...scene.Control) {
	for _, c := range controls {
		in := r.Input(control.Press, d, c)
		r.Send(in)
		in.Kind = control.Release
		r.Send(in)
	}
}

// Tap is TapOn for the keyboard, with the keys named as in the settings file.
func (r *Rig) Tap(keys string) {
	r.Helper()
	for name := range strings.FieldsSeq(keys) {
		key, ok := control.Parse(name, false)
		if !ok {
			r.Fatalf("no key %q", name)
		}
		r.TapOn(control.Device{}, key)
	}
}

// Words returns every text of the frame, hints and notice included.
func (r *Rig) Words() []string {
	var words []string
	for _, t := range append(slices.Clone(r.Scene.Texts), r.Scene.Notice) {
		words = append(words, string(t.AppendTo(nil)))
	}
	for _, h := range slices.Concat(r.Scene.Hints.Hints, r.Scene.PlayerHints[0].Hints, r.Scene.PlayerHints[1].Hints) {
		words = append(words, strings.TrimSpace(h.Keys[0]+" "+h.Keys[1])+": "+h.Label)
	}
	return words
}

// Shows reports whether some text of the frame contains part.
func (r *Rig) Shows(part string) bool {
	return slices.ContainsFunc(r.Words(), func(w string) bool { return strings.Contains(w, part) })
}

// Heard reports whether a plain sound effect of some kind is among the cues.
func (r *Rig) Heard(kind sound.Kind) bool { return slices.Contains(r.Cues, sound.Cue{Kind: kind}) }

// Expect fails unless the named screen is on top and shows each part.
func (r *Rig) Expect(screen string, parts ...string) {
	r.Helper()
	if got := r.Screen(); got != screen {
		r.Fatalf("the screen is %s, want %s; it shows %q", got, screen, r.Words())
	}
	for _, part := range parts {
		if !r.Shows(part) {
			r.Fatalf("%s does not show %q, only %q", screen, part, r.Words())
		}
	}
}

// Screen returns the name of the screen on top.
func (r *Rig) Screen() string { return r.App.Screen() }

// Mouse sends a mouse input at a pixel.
func (r *Rig) Mouse(kind control.InputKind, button control.Control, x, y int) {
	r.Send(control.Input{Kind: kind, Device: control.Device{Kind: control.Mouse}, Control: button, X: x, Y: y})
}

// Open moves the focus to the entry that reads so in English, and presses Enter.
func (r *Rig) Open(entry i18n.Msg) {
	r.Helper()
	x, y := r.centreOf(r.translator().Tr(entry))
	r.Mouse(control.MouseMove, 0, x, y)
	r.Tap("Enter")
}

func (r *Rig) translator() *i18n.Translator {
	t := new(i18n.Translator)
	language := i18n.Language(r.Settings.Language) // "auto" leaves it in English
	own, _, _ := r.Translations.Read(language)
	_ = t.UseWith(language, own)
	return t
}

// Click points at the text that reads so, and clicks it.
func (r *Rig) Click(words string) {
	r.Helper()
	r.Mouse(control.MouseMove, 0, 1, 1) // some buttons only show for the mouse
	r.ClickAt(r.centreOf(words))
}

// ClickAt points at a pixel, and clicks it.
func (r *Rig) ClickAt(x, y int) {
	r.Mouse(control.MouseMove, 0, x, y)
	r.Mouse(control.MouseDown, control.MouseLeft, x, y)
	r.Mouse(control.MouseUp, control.MouseLeft, x, y)
}

func (r *Rig) centreOf(words string) (x, y int) {
	r.Helper()
	for _, t := range r.Scene.Texts {
		if string(t.AppendTo(nil)) == words {
			return t.X + t.W/2, t.Y + t.H/2
		}
	}
	r.Fatalf("nothing reads %q among %q", words, r.Words())
	return 0, 0
}
