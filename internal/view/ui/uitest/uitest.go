// Package uitest draws one screen and hands it input, without the rest of the program.
package uitest

import (
	"log/slog"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/scenetest"
	"minofall/internal/view/ui"
)

// Env returns an environment in English, with the default controls.
func Env() *ui.Env {
	return &ui.Env{
		Translator: new(i18n.Translator), Log: slog.New(slog.DiscardHandler),
		Devices: ui.Devices{Controls: new(control.DefaultControls()), KeyLabel: control.Control.String},
	}
}

// Show draws a screen in a window of 960 by 720 pixels.
func Show(env *ui.Env, s ui.Screen) *ui.Canvas {
	c, frame := new(ui.Canvas), new(scene.Scene)
	frame.Reset()
	c.Begin(frame, env, scenetest.Viewport(960, 720))
	c.Show(s)
	return c
}

// Send draws a screen, and then gives it an input as the program would.
func Send(env *ui.Env, s ui.Screen, in control.Input) ui.Request {
	c := Show(env, s)
	in, _ = c.PressAt(env.Devices.Track(in, env.Now))
	return c.Deliver(env, s, in)
}
