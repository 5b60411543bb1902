// Minofall is a falling-blocks game. This file holds the game loop, and joins the parts that it drives.
// docs/dev/architecture.md follows a key press through the rest.
package main

import (
	"errors"
	"log/slog"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"time"

	"minofall/input"
	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/base/loop"
	"minofall/internal/cli"
	"minofall/internal/device/audio"
	"minofall/internal/files/desktop"
	"minofall/internal/screens/app"
	"minofall/render"
)

// version is set by the Makefile.
var version = "dev"

// gcPercent keeps the heap small: by default, Go lets it reach 4 MB before it collects. Frames of play allocate
// nothing, so play does not pay for the extra collections.
const gcPercent = 25

func main() {
	os.Exit(cli.Main(version, launch))
}

// run is the game loop. Only the clock moves the game on: a frame may be early,
// late or left out, and the game is the same.
func (g *game) run() error {
	// The first frame shows the window and starts the pads. The game's time begins after it.
	if err := g.draw(); err != nil {
		return err
	}
	debug.SetGCPercent(gcPercent) // Any earlier, a collection would delay that frame.
	g.pacer.Skip()

	for {
		// 1. Poll input. This sleeps until some arrives, or the picture is due to change.
		inputs := g.input.Poll(g.pacer.Timeout())
		g.window.Observe(inputs)

		// 2. Step the ticks up to now, with each input applied at its own millisecond.
		loop.Step(g.pacer, g.app, inputs)
		if g.app.Done() {
			return nil
		}

		// 3. Draw, unless vsync or the frame cap says that it is too soon.
		if g.pacer.FrameDue() {
			if err := g.draw(); err != nil {
				return err
			}
		}
	}
}

// draw lays out one scene, and hands it to the window, the input devices and the audio. It also tells the
// pacer when the picture next changes.
func (g *game) draw() error {
	viewport, err := g.window.Viewport()
	if err != nil {
		return err
	}
	scene := g.app.Scene(viewport)
	presented, err := g.window.Draw(scene)
	if err != nil {
		return err
	}
	refresh, vsync := g.window.Refresh()
	due := scene.Due
	if scene.IsStill() {
		due = loop.Forever
	}
	if scene.Urgent {
		due = loop.InPlay(due)
	}
	display := loop.Display{Refresh: refresh, VSync: vsync, Blocked: scene.Blocked, Cap: scene.Video.FrameCap}
	g.pacer.Drew(due, presented, display)

	g.input.Apply(scene)
	g.audio.Play(&scene.Sound)
	if scene.Screenshot {
		g.app.SaveScreenshot(g.window.Capture())
	}
	return nil
}

// game holds the parts that the loop drives.
type game struct {
	pacer  *loop.Pacer
	input  *input.Source
	app    *app.App
	window *render.Window
	audio  *audio.Player
}

// closeDevices shuts SDL down, unless a sound device that never plays would make that wait for ever.
func (g *game) closeDevices() {
	audioClosed := g.audio.Close(time.Second)
	g.input.Close()
	if audioClosed && g.window != nil {
		g.window.Close()
	}
}

// launch opens the window and plays until the player, or a signal, quits. Games left unsaved are an error.
func launch(l cli.Launch) (err error) {
	log := slog.New(slog.DiscardHandler)
	if l.Verbose {
		log = slog.New(slog.NewTextHandler(os.Stderr, nil))
	}
	g := &game{pacer: loop.New(time.Now)}
	g.input = input.Open(g.pacer.Now, l.Dirs.PadMappings())
	g.audio = audio.New(log, g.input.Wake)

	// What needs no SDL is done while that connects to the display.
	signals, opened := make(chan os.Signal, 1), make(chan *app.Files, 1)
	go func() {
		signal.Notify(signals, cli.EndSignals()...)
		files := app.OpenFiles(l.Dirs, l.Override, g.input.Wake)
		g.app = app.New(app.Options{
			Files: files, Log: log, Clock: time.Now, KeyLabel: g.input.KeyLabel, Clipboard: input.Clipboard{},
			Wake: g.input.Wake, Jobs: job.NewRunner(g.input.Wake), Desktop: desktop.Desktop{Executable: os.Executable},
			Locales: i18n.Locales(), NewSeed: rand.Uint64, Level: l.Level, Seed: l.Seed,
			MusicFault: g.audio.MusicFault,
		})
		opened <- files
		runtime.GC() // the first frame then reuses the memory that parsing took
	}()
	err = render.StartVideo()
	files := <-opened
	defer func() { err = errors.Join(err, files.Close()) }()
	defer g.closeDevices()
	defer g.app.Close()
	if err != nil {
		return err
	}

	settings := files.Settings
	g.window, err = render.Open(render.Options{
		Title: "Minofall", Width: settings.Window.Width, Height: settings.Window.Height,
		Renderer: render.Renderer(l.Renderer), Fullscreen: settings.Video.Fullscreen, NoVSync: !settings.Video.VSync,
	})
	if err != nil {
		return err
	}
	log.Info("renderer", "using", g.window)
	go func() {
		<-signals
		signal.Stop(signals) // a second one ends even a game that is stuck
		g.input.Quit()
	}()
	g.begin(l)
	return g.run()
}

// begin goes from the title screen to what the command line asks for.
func (g *game) begin(l cli.Launch) {
	switch {
	case l.Import:
		g.app.Open(l.Replay)
	case l.Replay != "":
		g.app.Watch(l.Replay)
	case l.Diagram != nil:
		g.app.Edit(l.Diagram)
	case l.Link != nil:
		g.app.OpenLink(*l.Link)
	case l.Invite != nil:
		g.app.Join(*l.Invite)
	case l.Challenge != nil:
		g.app.StartChallenge(l.Challenge)
	case l.Mode != "":
		g.app.Start(l.Mode, l.Rules)
	}
}
