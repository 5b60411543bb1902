package render

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/game/battle"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
	"minofall/internal/view/hud"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// stage is a battle and its view with no screen around them, so that a test can set up any board and add any event.
type stage struct {
	battle   *battle.Battle
	log      battle.Log
	view     *hud.View
	look     config.Look
	env      ui.Env
	canvas   ui.Canvas
	scene    scene.Scene
	viewport scene.Viewport
}

func newStage(tb testing.TB, setup seat.Setup, width, height int) *stage {
	tb.Helper()
	rules, err := core.Builtin("modern")
	must(tb, err)
	setup.Rules = rules
	setup.Players = slices.Repeat([]seat.Player{{Handling: core.DefaultHandling()}}, setup.Mode.Spec().MinSeats)
	s := &stage{
		look: config.Look{
			Style: scene.Style{Theme: scene.Dark, Grid: true}, Ghost: true, Effects: 100, SideFigures: true,
		},
		env:      ui.Env{Translator: new(i18n.Translator), Now: 1000},
		viewport: scenetest.Viewport(width, height),
	}
	s.battle, err = battle.New(setup)
	must(tb, err)
	s.view = hud.NewView(s.battle, &s.look, func() *records.Summary { return nil })
	s.wait(0)
	return s
}

// quadSetup is a game in which standing the first piece against the right wall clears four rows.
func quadSetup(mode seat.Mode, above ...string) seat.Setup {
	setup := seat.Setup{Mode: mode, Queue: "IIT", Board: append(above, slices.Repeat([]string{"XXXXXXXXX."}, 4)...)}
	if mode == seat.Versus {
		setup.Goal = 2
	}
	return setup
}

func toRightWall() []core.Button {
	return []core.Button{core.TurnCW, core.Right, core.Right, core.Right, core.Right, core.Right, core.HardDrop}
}

func (s *stage) dropAtRightWall() { s.tap(0, toRightWall()...) }

func (s *stage) tap(index int, buttons ...core.Button) {
	for _, b := range buttons {
		s.battle.Apply(index, seat.Command{Verb: seat.Press, Button: b}, &s.log)
		s.battle.Apply(index, seat.Command{Verb: seat.Release, Button: b}, &s.log)
	}
}

// addEveryEffect has a seat report a spin that is also a quad, an all clear, an attack and a level-up.
func (s *stage) addEveryEffect(seat int) {
	piece, _ := s.battle.Seat(seat).Game().Ghost()
	feat := core.Clear{
		Lines: 4, Rows: 0b1111, Spin: core.FullSpin, Combo: 3, Perfect: true, Points: 7200, Attack: 9, Sent: 9,
	}
	locked := core.Event{Type: core.Locked, Piece: piece, Clear: feat}
	s.log[seat] = append(s.log[seat], locked, core.Event{Type: core.LevelledUp})
}

// wait lets time pass, and lays out a frame.
func (s *stage) wait(ms int) *scene.Scene {
	s.react()
	s.env.Now += ms
	s.battle.AdvanceTo(s.battle.Now()+ms, &s.log)
	s.react()
	s.scene.Reset()
	s.scene.Style = s.look.Style
	s.canvas.Begin(&s.scene, &s.env, s.viewport)
	s.view.Draw(&s.canvas, s.canvas.Body())
	return &s.scene
}

func (s *stage) react() {
	s.view.React(&s.env, &s.log, func(int) playfield.Audience { return playfield.Audience{Moves: true} })
}
