package ui_test

import (
	"fmt"
	"slices"
	"testing"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
	"minofall/internal/view/ui/uitest"
)

// screen is a panel, with whatever a test draws.
type screen struct {
	ui.Base
	env     *ui.Env
	panel   ui.Panel
	draw    func(*ui.Canvas)
	pressed []string
}

func (s *screen) Name() string                       { return "test" }
func (s *screen) Draw(c *ui.Canvas)                  { s.draw(c) }
func (s *screen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.env, in) }

func (s *screen) noting(name string) func() ui.Request {
	return ui.Staying(func() { s.pressed = append(s.pressed, name) })
}

// withButtons returns a page with a row of buttons, whose labels a test may change.
func withButtons(labels *[]string) *screen {
	s := &screen{env: uitest.Env()}
	s.draw = func(c *ui.Canvas) {
		page := c.Page("Title")
		var buttons []ui.Button
		for _, label := range *labels {
			buttons = append(buttons, ui.Button{Label: label, ID: label, Do: s.noting(label)})
		}
		s.panel.Begin()
		s.panel.Foot(c, &page, buttons...)
		s.panel.End(c)
		c.Shortcut("Review", control.Review, s.noting("review"))
		c.ShortcutPair("Page", control.PageUp, control.PageDown, func(step int) ui.Request {
			return s.noting(fmt.Sprint(step))()
		})
	}
	return s
}

func (s *screen) press(actions ...control.MenuAction) (last ui.Request) {
	for _, action := range actions {
		last = uitest.Send(s.env, s, control.Input{Kind: control.Press, Command: action})
	}
	return last
}

func (s *screen) expectPressed(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(s.pressed, want) {
		t.Errorf("pressed %q, want %q", s.pressed, want)
	}
}

func TestTheFocusStaysOnAButtonAsOthersComeAndGo(t *testing.T) {
	labels := []string{"a", "b", "c"}
	s := withButtons(&labels)
	s.press(control.Right, control.Confirm)
	labels = []string{"new", "a", "b", "c"}
	s.press(control.Confirm)
	labels = []string{"new", "a", "c"}
	s.press(control.Confirm)
	s.expectPressed(t, "b", "b", "new")
}

func TestWhatIsHintedWorks(t *testing.T) {
	s := withButtons(&[]string{"a", "b"})
	var hints []string
	for _, hint := range uitest.Show(s.env, s).Scene.Hints.Hints {
		hints = append(hints, hint.Label)
	}
	if want := []string{"Choose", "Select", "Review", "Page", "Back"}; !slices.Equal(hints, want) {
		t.Errorf("the hints are %q, want %q", hints, want)
	}
	if last := s.press(control.Review, control.PageUp, control.PageDown, control.Back); last.Leave != 1 {
		t.Errorf("Back asked for %+v", last)
	}
	s.expectPressed(t, "review", "-1", "1")
}

func TestNoShortcutActsWhileKeysAreCaptured(t *testing.T) {
	s := withButtons(&[]string{"a"})
	s.env.Devices.Capturing = true
	if last := s.press(control.Review, control.Back); last.Leave != 0 {
		t.Errorf("Back asked for %+v", last)
	}
	s.expectPressed(t)
}

func TestButtonsThatDoNotFitAcrossTakeAnotherRow(t *testing.T) {
	var labels []string
	for i := range 6 {
		labels = append(labels, fmt.Sprint("A label of some length ", i))
	}
	s := withButtons(&labels)
	s.press(control.Down, control.Confirm)
	s.expectPressed(t, labels[3])
}

func TestAButtonsMarkIsDrawnOverTheFocusRing(t *testing.T) {
	s := &screen{env: uitest.Env()}
	s.draw = func(c *ui.Canvas) {
		page := c.Page("Title")
		s.panel.Begin()
		s.panel.Foot(c, &page, ui.Button{Label: "Marked", Mark: scene.Danger})
		s.panel.End(c)
	}
	boxes := uitest.Show(s.env, s).Scene.Boxes
	ring := slices.IndexFunc(boxes, func(b scene.Box) bool { return b.Edge == scene.Ink })
	mark := slices.IndexFunc(boxes, func(b scene.Box) bool { return b.Fill == scene.Danger })
	if ring < 0 || mark < ring {
		t.Errorf("the ring is box %d, and the mark box %d", ring, mark)
	}
}
