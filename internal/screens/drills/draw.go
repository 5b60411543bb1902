package drills

import (
	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/view/board"
	"minofall/internal/view/hud"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// tenth is the step of the clock's display, in milliseconds.
const tenth = 100

func (s *runScreen) Draw(c *ui.Canvas) {
	switch {
	case s.briefing:
		s.drawBriefing(c)
	case s.Empty():
		c.Scenery(s.style.backdrop)
		c.Placeholder(c.Page(c.Tr(s.style.name)), c.Tr("Preparing an exercise…"))
	default:
		s.Screen.Draw(c)
		s.drawCeiling(c)
		if s.ticking() {
			c.WakeIn(tenth - s.elapsed%tenth)
		}
	}
}

func (s *runScreen) drawBriefing(c *ui.Canvas) {
	c.Scenery(s.style.backdrop)
	s.panel.Dialog(c, ui.Dialog{
		Title:  c.Tr(s.style.name),
		Detail: c.Tr("Place every piece under the line, and make no hole. The clock starts as each position appears."),
		Buttons: []ui.Button{
			{Label: c.Tr("Start"), Tone: scene.Accent, Do: ui.Staying(func() { s.briefing = false })},
			{Label: c.Tr("Back"), Do: ui.Pop},
		},
	})
	c.OnBack("Back", ui.Pop)
}

// drawCeiling draws a dashed line across the well at the height that the stack must not pass.
func (s *runScreen) drawCeiling(c *ui.Canvas) {
	if s.Goal.Height == 0 {
		return
	}
	const thickness = 3
	well, t := playfield.BoundsOf(c, &c.Scene.Wells[0]), s.Board.View().Traits()
	above := well.Cell(t.Height-s.Goal.Height-1, 1, t.Height, 0)
	line := above.CutBottom(thickness, 0)
	for x := range t.Width {
		c.RoundedRect(line.Share(x, t.Width, 0).Inset(thickness, 0), scene.Gold, 1)
	}
}

// drawRating shows the player's rating, and what the first try did to it.
func (s *runScreen) drawRating(c *ui.Canvas, room ui.Box) ui.Box {
	row := room.CutTop(ui.Large().LineHeight(), ui.SmallGap)
	switch {
	case !s.counted:
	case s.change >= 0:
		c.Number(row, "+{{.}}", scene.Count(s.change), ui.Large().Strong().In(scene.Good).Right())
	default:
		c.Number(row, "−{{.}}", scene.Count(-s.change), ui.Large().Strong().In(scene.Danger).Right())
	}
	c.Number(row, "Your rating: {{.}}", scene.Count(s.rating), ui.Body().Strong())
	return room
}

// Surround outlines the piece that spoilt a miss, or at the start the misdrop.
func (s *runScreen) Surround(*ui.Canvas) hud.Practice {
	placed, all := s.Placed(), s.Pieces()
	around := hud.Practice{Backdrop: s.style.backdrop, HidePiece: s.Verdict().Outcome != board.Playing}
	around.Figures[0] = hud.Progress{Label: "TO PLACE", Value: scene.Count(all - placed), Part: placed, Whole: all}
	around.Figures[1] = hud.Progress{Label: "SOLVED", Value: scene.Count(s.tally.Solved)}
	if s.Millis > 0 && !s.again {
		const segments = 10
		left := s.Millis - s.elapsed
		around.Figures[1] = hud.Progress{
			Label: "SECONDS", Value: scene.Tenths((left + tenth - 1) / tenth),
			Part: (left*segments + s.Millis - 1) / s.Millis, Whole: segments,
		}
	}
	marked := s.culprit
	if marked.Kind == core.Empty && s.Misdrop.Kind != core.Empty && s.Board.Game().Status().Lines == 0 {
		marked = playfield.ShapeOf(s.deps.Rules, s.Misdrop)
	}
	if marked.Kind != core.Empty {
		s.outline[0] = scene.Outline{Shape: marked, Tone: scene.Ink, Dashed: true}
		around.Outlines = s.outline[:]
	}
	return around
}
