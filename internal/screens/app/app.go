// Package app joins the screens into one program: it holds their stack, the
// shortcuts that work on all of them, and the game in progress. Inputs go in and a
// scene comes out, with no SDL, so all of it can be tested without a window.
package app

import (
	"image"
	"log/slog"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/bots/botplay"
	"minofall/internal/files/backdrops"
	"minofall/internal/files/config"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/coach"
	"minofall/internal/screens/game"
	"minofall/internal/screens/library"
	"minofall/internal/screens/online/session"
	"minofall/internal/screens/settings"
	"minofall/internal/view/ui"
)

// Options is what an App needs from outside.
type Options struct {
	Files *Files
	Log   *slog.Logger
	// Clock dates games and screenshots. It never times anything.
	Clock func() time.Time
	// Wake asks for a frame. It is called from other goroutines.
	Wake func()
	// Jobs runs the slow work of every screen.
	Jobs *job.Runner
	// KeyLabel says what is printed on a key.
	KeyLabel  func(control.Control) string
	Clipboard ui.Clipboard
	Desktop   settings.Desktop
	// MusicFault returns the next reason why one of the player's tunes was passed over, or nil.
	MusicFault func() error
	// Locales choose the language while the setting is "auto".
	Locales []string

	// NewSeed deals each game its pieces.
	NewSeed func() uint64
	// Level, if set, applies to the game that Start begins.
	// Seed, if set, applies to every game, which is then unranked.
	Level *int
	Seed  *uint64
	// Bots applies to every bot. Tests use it to make games repeat exactly.
	Bots []botplay.Option
	// Network is left out, except by tests.
	Network session.Network
}

// App is the program between its devices: the loop gives it time and input, and asks it for scenes.
type App struct {
	options  Options
	files    *Files
	settings *config.Settings
	env      ui.Env

	stack []ui.Screen
	// run is the game in progress, or nil.
	run       *game.Run
	online    onlineState
	custom    customGame
	analyst   coach.Analyst
	importer  *library.Importer
	registrar settings.Registrar
	backdrops *backdrops.Loader
	// shuffledAt is when the backdrop last moved on.
	shuffledAt int

	// arrivedAt is when the top screen came to the top, or zero for the first.
	arrivedAt int
	// guardEnd is when a screen that opened by itself starts to take presses, or zero.
	guardEnd int
	// quitWarning is the latest screen that warned of unsaved games.
	quitWarning ui.Screen
	// quitConfirmed skips that warning.
	quitConfirmed bool

	repeat     repeater
	window     windowState
	screenshot bool
	// warned holds the warnings that are given only once.
	warned []string

	canvas ui.Canvas
	scene  scene.Scene
	// viewport is that of the latest frame.
	viewport scene.Viewport
	// unseen is where the top screen is laid out between frames.
	unseen scene.Scene
	// laidOut is the screen whose buttons and shortcuts the canvas holds.
	laidOut ui.Screen
}

// New returns the program at its title screen.
func New(options Options) *App {
	a := &App{
		options: options, files: options.Files, settings: options.Files.Settings,
		window: windowState{toggledAt: -fullscreenGrace},
	}
	a.env = ui.Env{
		Translator: new(i18n.Translator), Log: options.Log, Jobs: options.Jobs, Clipboard: options.Clipboard,
		Devices: ui.Devices{Controls: &a.settings.Controls, KeyLabel: options.KeyLabel, Focused: true},
	}
	a.importer = library.NewImporter(&a.env, a.files.Store)
	a.analyst = coach.Analyst{
		Env: &a.env, Store: a.files.Store, Enabled: &a.settings.ReviewGames, Clock: options.Clock,
	}
	a.registrar = settings.Registrar{Env: &a.env, Desktop: options.Desktop, OfferedFile: a.files.dirs.DesktopOffered()}
	a.backdrops = backdrops.NewLoader(a.files.dirs, options.Jobs)
	a.applyLanguage()
	if err := a.files.Skins.Named(a.settings.Look.Skin).Err; err != nil {
		a.env.Warn(a.env.Trf("The default skin is used instead. {{.}}", err.Error()))
	}
	a.navigate(a.openTitle())
	a.files.SaveSettings() // so that there is a file to find and edit
	return a
}

// Done reports whether the player has quit.
func (a *App) Done() bool { return len(a.stack) == 0 }

// Close leaves every screen, which saves a game in progress.
func (a *App) Close() {
	a.quitConfirmed = true
	a.navigate(ui.Quit())
	a.files.SaveSettings()
	a.importer.Stop()
	a.analyst.Stop()
	a.awaitGoodbye()
	a.env.Jobs.Wait() // so that none wakes a loop that has gone
}

// Advance lets time pass: first in the game in progress, then on the top screen. The loop calls it after
// every wake, even with no time to pass, so that what other goroutines have done is taken in before a frame.
func (a *App) Advance(ms int) {
	if a.Done() {
		return
	}
	a.env.Now += ms
	if a.run != nil {
		a.run.Advance(ms)
	}
	a.pumpOnline(ms)
	a.advanceAnalyst()
	a.advanceImport()
	a.registrar.Update()
	a.navigate(a.top().Update(ms))
	a.openNewMatch()
	if in, due := a.repeat.next(a.env.Now); due {
		a.layOutFor(in)
		a.deliver(in)
	}
	a.advanceGuard()
	a.advanceWindow()
	a.advanceBackdrop()
	a.reportFiles()
	a.reportMusic()
}

// Handle applies one input.
func (a *App) Handle(in control.Input) {
	if a.Done() {
		return
	}
	a.layOutFor(in) // before Track, so that the screen is as a frame before this input would have shown it
	in = a.env.Devices.Track(in, a.env.Now)
	if a.handleSystem(in) || a.handleShortcut(in) || a.guarded(in) {
		return
	}
	if press, ok := a.canvas.PressAt(in); ok {
		in = press
	} else if !a.env.Devices.Capturing && (a.run == nil || !a.run.Active()) { // a game has its own auto-repeat
		a.repeat.follow(in, a.env.Now)
	}
	a.deliver(in)
}

// handleShortcut reports whether an input was one of those that work on every screen.
func (a *App) handleShortcut(in control.Input) bool {
	switch {
	case in.Is(control.ToggleFullscreen):
		a.toggleFullscreen()
	case in.Is(control.TakeScreenshot):
		a.screenshot = true
	case in.Is(control.ToggleMute) && !a.env.Devices.Capturing:
		a.toggleMute()
	default:
		return false
	}
	return true
}

func (a *App) toggleMute() {
	sound := &a.settings.Sound
	sound.Muted = !sound.Muted
	if sound.Muted {
		a.env.Notices.Inform(a.env.Tr("Sound off"))
	} else {
		a.env.Notices.Inform(a.env.Tr("Sound on"))
	}
	a.files.SaveSettings()
}

// Scene lays the current screen out. The scene is good until the next call.
func (a *App) Scene(viewport scene.Viewport) *scene.Scene {
	s, c := &a.scene, &a.canvas
	wasTyping := s.Typing
	s.Reset()
	s.Style, s.Video, s.Controls = a.settings.Look.Style, a.settings.Video, &a.settings.Controls
	skin := a.files.Skins.Named(a.settings.Look.Skin)
	s.Style.Skin, s.Style.Sheet = skin.Skin, skin.Sheet
	s.Style.GhostBoost, s.Style.Photo = a.settings.Look.GhostBoost(), a.backdrops.Picture()
	s.Style.TraditionalHan = a.env.Language() == i18n.Traditional
	s.ShowCursor, s.Screenshot, a.screenshot = a.env.Devices.Pointing, a.screenshot, false
	s.Sound.Playlist = a.playlist()
	if sound := a.settings.Sound; !sound.Muted {
		s.Sound.EffectsVolume, s.Sound.MusicVolume = sound.EffectsVolume, sound.MusicVolume
	}

	a.env.ReducedMotion = a.settings.Look.ReducedMotion
	c.Begin(s, &a.env, viewport)
	if !a.Done() {
		a.showTop()
	}
	a.viewport = viewport
	a.scheduleBackdrop(c)
	if a.arrivedAt != 0 && !s.Urgent { // a game is there at once
		c.Arrive(a.arrivedAt)
	}
	if s.Typing != nil && s.Typing != wasTyping {
		a.env.Log.Info("typing")
	}
	a.drawSaveFailure(c)
	a.env.Notices.Draw(c)
	for _, at := range [...]int{a.repeat.due, a.guardEnd, a.window.blurAt, a.window.saveAt} {
		if at != 0 {
			c.WakeIn(at - a.env.Now)
		}
	}
	a.scheduleOnline(c)
	a.analyst.Schedule(c)
	a.env.Feedback.Flush(s)
	return s
}

// SaveScreenshot stores the picture that a scene asked for, or says why there is none.
func (a *App) SaveScreenshot(picture image.Image, err error) {
	if err != nil {
		a.env.WarnOf(err)
		return
	}
	a.files.Store.SaveScreenshot(picture, a.options.Clock())
}
