package hud

import (
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// panelStyle is how the panels beside a well are drawn.
type panelStyle struct {
	// look, if set, makes a panel solid, in the colour of its well.
	look           scene.Look
	edge, label    scene.Tone
	radius, border float32
}

// panelStyleOf returns the panels that suit a look.
func panelStyleOf(look scene.Look) panelStyle {
	switch look {
	case scene.PixelLook:
		return panelStyle{look: look, edge: scene.Accent, label: scene.Accent, border: 2.6}
	case scene.ArcadeLook:
		return panelStyle{look: look, edge: scene.Gold, label: scene.Accent, radius: 4, border: 1.6}
	case scene.StoneLook:
		return panelStyle{look: look, edge: scene.Line, label: scene.Muted, border: 4}
	case scene.WhiteLook:
		return panelStyle{look: look, edge: scene.Ink, label: scene.Muted, border: 1.3}
	case scene.RedLook:
		return panelStyle{look: look, edge: scene.Danger, label: scene.Danger, border: 2}
	case scene.WovenLook:
		return panelStyle{edge: scene.Gold, label: scene.Gold, radius: 18, border: 2}
	case scene.PaperLook:
		return panelStyle{look: look, edge: scene.Muted, label: scene.Muted, radius: 3, border: 1.3}
	default:
		return panelStyle{edge: scene.Line, label: scene.Muted, radius: 12, border: 1.3}
	}
}

func (s *panelStyle) draw(c *ui.Canvas, b ui.Box) {
	box := scene.Box{
		Rect: c.Rect(b), Fill: scene.Panel, Radius: c.Pixels(s.radius),
		Border: max(c.Pixels(s.border), 1), Edge: s.edge,
	}
	if s.look != "" {
		box.Fill, box.Look = scene.Background, s.look
	}
	c.Scene.Boxes = append(c.Scene.Boxes, box)
}
