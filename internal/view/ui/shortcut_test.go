package ui_test

import (
	"slices"
	"testing"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
	"minofall/internal/view/ui/uitest"
)

// keyedScreen has a button, and shortcuts that note their steps.
type keyedScreen struct {
	ui.Base
	panel ui.Panel
	steps []int
}

func (s *keyedScreen) Name() string { return "keyed" }

func (s *keyedScreen) Handle(control.Input) ui.Request { return ui.Stay() }

func (s *keyedScreen) Draw(c *ui.Canvas) {
	s.panel.Begin()
	s.panel.Row(c, c.Body(), ui.Button{Label: "Only"})
	s.panel.End(c)
	c.Shortcut("Watch", control.Confirm, ui.Stay)
	c.KeyShortcut("Play", control.PadStart, ui.Stay)
	c.KeyShortcutPair("Mark", control.KeyJ, control.KeyK, func(step int) ui.Request {
		s.steps = append(s.steps, step)
		return ui.Stay()
	})
}

func TestShortcutsTakeTheirKeysAndHintsFromWidgets(t *testing.T) {
	env, s := uitest.Env(), new(keyedScreen)
	for _, key := range []control.Control{control.KeyK, control.KeyL, control.KeyJ} {
		uitest.Send(env, s, control.Input{Kind: control.Press, Control: key})
	}
	if !slices.Equal(s.steps, []int{1, -1}) {
		t.Errorf("K, L and J gave the steps %v", s.steps)
	}
	want := []scene.Hint{{Keys: [2]string{"Enter"}, Label: "Watch"}, {Keys: [2]string{"J", "K"}, Label: "Mark"}}
	if got := uitest.Show(env, s).Scene.Hints.Hints; !slices.Equal(got, want) {
		t.Errorf("the hints are %v, want %v", got, want)
	}
}
