package app

import (
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

const (
	// fullscreenGrace is how long after a change of fullscreen a stall or a loss of
	// focus does not pause the game. Some desktops cause both as they switch.
	fullscreenGrace = 1000
	// resizeDelay keeps a window that is being dragged to size from saving the settings at every step.
	resizeDelay = 500
	// maximiseLag is how long after a resize the desktop may say that it maximised the window.
	maximiseLag = 200
)

// windowState holds times by Env.Now. Zero means that nothing is pending.
type windowState struct {
	toggledAt int // when fullscreen last changed
	blurAt    int // when a loss of focus takes effect
	saveAt    int // when the window's new size is saved

	// The size before the latest resize, and until when that resize can be taken back.
	oldWidth, oldHeight, undoUntil int
}

func (a *App) toggleFullscreen() {
	a.settings.Video.Fullscreen, a.window.toggledAt = !a.settings.Video.Fullscreen, a.env.Now
	a.files.SaveSettings()
}

func (a *App) switchingFullscreen() bool { return a.env.Now < a.window.toggledAt+fullscreenGrace }

// Stall pauses play, unless the time was lost in changing to or from fullscreen.
func (a *App) Stall() {
	if !a.switchingFullscreen() {
		a.env.Log.Info("stalled")
		a.deliver(control.Input{Kind: control.Stalled})
	}
}

// handleSystem acts on what the desktop did, and reports whether the screens need not hear of it.
func (a *App) handleSystem(in control.Input) bool {
	switch in.Kind {
	case control.Quit:
		a.quitConfirmed = in.Forced
		a.navigate(ui.Quit())
		return true
	case control.FileDropped:
		a.Open(in.Path)
		return true
	case control.Resized:
		a.env.Log.Info("resized", "width", in.X, "height", in.Y)
		if !a.settings.Video.Fullscreen {
			a.resize(in.X, in.Y)
		}
		return true
	case control.Maximised:
		// The screen's size is not one that the player chose for the window.
		if w := &a.window; a.env.Now < w.undoUntil {
			a.settings.Window.Width, a.settings.Window.Height = w.oldWidth, w.oldHeight
		}
		return true
	case control.PadUnmapped:
		a.env.Log.Info("pad unmapped", "name", in.Device.Name, "guid", in.Device.Model)
		a.env.Warn(a.env.Trf("{{.}} is not a known pad. Add it to gamecontrollerdb.txt, beside the settings file",
			in.Device.Name))
		return true
	case control.FocusGained:
		a.window.blurAt = 0
	case control.FocusLost:
		if a.switchingFullscreen() {
			a.window.blurAt = a.window.toggledAt + fullscreenGrace
			return true
		}
	case control.PadAdded:
		a.env.Log.Info("pad added", "name", in.Device.Name)
	case control.PadRemoved:
		a.env.Log.Info("pad removed", "name", in.Device.Name)
	default:
	}
	return false
}

func (a *App) resize(width, height int) {
	w, size := &a.window, &a.settings.Window
	w.oldWidth, w.oldHeight, w.undoUntil = size.Width, size.Height, a.env.Now+maximiseLag
	size.Width, size.Height, w.saveAt = width, height, a.env.Now+resizeDelay
}

// advanceWindow carries out what was put off until now.
func (a *App) advanceWindow() {
	w, now := &a.window, a.env.Now
	if w.blurAt != 0 && now >= w.blurAt {
		w.blurAt = 0
		a.deliver(control.Input{Kind: control.FocusLost})
	}
	if w.saveAt != 0 && now >= w.saveAt {
		w.saveAt = 0
		a.files.SaveSettings()
	}
}
