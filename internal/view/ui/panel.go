package ui

import (
	"slices"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

// Panel is buttons, tiles and other controls that stand anywhere and share one focus.
// A screen adds them afresh in each frame, between Begin and End.
type Panel struct {
	Grid
	// Idle says that the keys are busy with something else, such as a piece. The mouse still works.
	Idle bool

	controls []panelControl
	// focusedID is that of the control that had the focus in the frame before.
	focusedID string
}

type panelControl struct {
	id     string
	do     func() Request
	radius float32
	mark   scene.Tone
}

// Begin forgets the last frame's controls.
func (p *Panel) Begin() {
	p.focusedID = ""
	if p.Focus < len(p.controls) {
		p.focusedID = p.controls[p.Focus].id
	}
	p.Grid.Begin()
	p.controls = p.controls[:0]
}

// Add places a control that the screen draws itself, and reports whether it has the focus. id is as in [Button].
func (p *Panel) Add(c *Canvas, b Box, id string, do func() Request) (focused bool) {
	return p.add(c, b, panelControl{id: id, do: do, radius: ButtonRadius})
}

func (p *Panel) add(c *Canvas, b Box, control panelControl) (focused bool) {
	if control.id != "" && control.id == p.focusedID {
		p.Focus = len(p.controls)
	}
	p.controls = append(p.controls, control)
	return p.Grid.Add(c, b)
}

// Row draws buttons side by side in a box.
func (p *Panel) Row(c *Canvas, b Box, buttons ...Button) {
	stacked := slices.ContainsFunc(buttons, func(button Button) bool {
		return c.cramps(b.Share(0, len(buttons), ButtonGap), button)
	})
	for i, button := range buttons {
		button.stacked = stacked
		place := b.Share(i, len(buttons), ButtonGap)
		c.drawButton(place, button)
		p.add(c, place, panelControl{id: button.ID, do: button.Do, radius: ButtonRadius, mark: button.Mark})
	}
}

// FittedRow is Row for buttons whose widths follow those of their labels.
func (p *Panel) FittedRow(c *Canvas, b Box, buttons ...Button) {
	spare := b.W - c.RowWidth(buttons...)
	for _, button := range buttons {
		p.Row(c, b.CutLeft(c.ButtonWidth(button.Label)+spare/float32(len(buttons)), ButtonGap), button)
	}
}

// RowWidth returns the least width that suits a FittedRow.
func (c *Canvas) RowWidth(buttons ...Button) float32 {
	width := float32(-ButtonGap)
	for _, button := range buttons {
		width += c.ButtonWidth(button.Label) + ButtonGap
	}
	return width
}

// Count returns how many controls have been added.
func (p *Panel) Count() int { return len(p.controls) }

// Rows draws buttons, so many across, at the top of an area, and uses that up. They are lower if it is short of room.
func (p *Panel) Rows(c *Canvas, area *Box, across int, buttons ...Button) {
	height := min(ButtonHeight, (area.H+ButtonGap)/float32(rowsFor(len(buttons), across))-ButtonGap)
	if across == 1 && slices.ContainsFunc(buttons, func(b Button) bool { return b.Keys != "" }) {
		for _, button := range buttons {
			button.listed = true
			p.Row(c, area.CutTop(height, ButtonGap), button)
		}
		return
	}
	for row := range slices.Chunk(buttons, across) {
		p.Row(c, area.CutTop(height, ButtonGap), row...)
	}
}

// Foot is Rows at the bottom of an area. It puts as many buttons across as their labels allow.
func (p *Panel) Foot(c *Canvas, area *Box, buttons ...Button) {
	widest := float32(1)
	for _, button := range buttons {
		widest = max(widest, c.ButtonWidth(button.Label))
	}
	down := rowsFor(len(buttons), max(int((area.W+ButtonGap)/(widest+ButtonGap)), 1))
	foot := area.CutBottom(float32(down)*(ButtonHeight+ButtonGap)-ButtonGap, Gap)
	p.Rows(c, &foot, rowsFor(len(buttons), down), buttons...)
}

// ButtonGap is the space between buttons. It leaves room for the focus ring.
const ButtonGap = 8

func rowsFor(count, across int) int { return max((count+across-1)/across, 1) }

// End draws the focus and the marks, and adds the panel's hints.
func (p *Panel) End(c *Canvas) {
	if len(p.controls) == 0 {
		return
	}
	if p.Focus >= len(p.controls) || (p.focusedID != "" && p.controls[p.Focus].id != p.focusedID) {
		p.Focus = 0 // the control that had it has gone
	}
	if !p.Idle || c.pointsAt(c.Units(p.items[p.Focus])) {
		p.DrawFocus(c, p.controls[p.Focus].radius)
	}
	for i := range p.controls { // after the focus, whose ring crosses their corner
		if mark := p.controls[i].mark; mark != scene.NoTone {
			c.drawCornerMark(c.Units(p.items[i]), mark)
		}
	}
	switch {
	case p.Idle:
		return
	case len(p.items) == 1:
	case p.items[0].Y == p.items[1].Y:
		c.HintPair("Choose", control.Left, control.Right)
	default:
		c.HintPair("Choose", control.Up, control.Down)
	}
	c.Hint("Select", control.Confirm)
}

// Handle moves the focus, or presses the control that has it.
func (p *Panel) Handle(env *Env, in control.Input) Request {
	if p.Move(env, in) && p.Focus < len(p.controls) && p.controls[p.Focus].do != nil {
		return p.controls[p.Focus].do()
	}
	return Stay()
}
