package coach

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/teach/lesson"
	"minofall/internal/teach/progress"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// lessonTitle saves reading a lesson's file in every turn.
type lessonTitle struct {
	id    string
	title i18n.Msg
}

// followPlan finds the day's plan, and ticks off what has been done elsewhere.
func (s *screen) followPlan(today seat.Day, mistakesDue int) {
	ids := lesson.IDs()
	toDo := func(id string) bool { return s.Store.Learning().Get(lesson.ProgressKey(id)) == 0 }
	waiting := progress.Waiting{Mistakes: mistakesDue}
	if i := slices.IndexFunc(ids, toDo); i >= 0 {
		waiting.Lesson, waiting.CourseBegun = ids[i], i > 0
	}
	s.plan = s.profile().PlanFor(today, waiting)
	for _, step := range s.plan.Steps {
		noMistakes := step.Activity == progress.Mistakes && mistakesDue == 0
		learnt := step.Activity == progress.Lesson && !toDo(s.plan.Lesson)
		if step.Left() > 0 && (noMistakes || learnt) {
			s.advance(step.Activity, step.Left())
		}
	}
	if i := slices.Index(ids, s.plan.Lesson); i >= 0 && s.lesson.id != s.plan.Lesson {
		if l, err := lesson.Load(i); err == nil {
			s.lesson = lessonTitle{s.plan.Lesson, i18n.Msg(l.Title)}
		}
	}
}

func (s *screen) advance(activity progress.Activity, by int) {
	s.Store.Skills().Change(func(p *progress.Profile) { p.Advance(activity, by) })
}

// open begins the plan, and opens what is left of a step. One that is done can be done again.
func (s *screen) open(step progress.Step) ui.Request {
	if plan := s.plan; !s.profile().Begun(plan.Day) {
		s.Store.Skills().Change(func(p *progress.Profile) { p.Begin(plan) })
	}
	count, each := step.Left(), func() { s.advance(step.Activity, 1) }
	if count == 0 {
		count = step.Count
	}
	s.panel = ui.Panel{} // so that the player comes back to the button
	switch step.Activity {
	case progress.WarmUp:
		return s.Finesse(count, each)
	case progress.Train:
		return s.practise(s.plan.Skill, count, each)
	case progress.Mistakes:
		return s.Mistakes(count, each)
	case progress.Lesson:
		return s.Lesson(s.plan.Lesson)
	default:
		return s.Play(s.plan.Mode())
	}
}

func (s *screen) drawToday(c *ui.Canvas, card ui.Box) {
	const tallestRow = 84
	next := s.plan.Next()
	if next < 0 {
		s.drawChanges(c, card)
		return
	}
	room := c.Card(card, c.Trf("TODAY · {{.}} MINUTES", s.plan.Minutes()))
	button := ui.Button{Label: c.Tr("Start"), Tone: scene.Accent, ID: "go"}
	button.Do = func() ui.Request { return s.open(s.plan.Steps[next]) }
	if s.profile().Begun(s.plan.Day) {
		button.Label = c.Tr("Go on")
	}
	s.panel.Foot(c, &room, button)
	pitch := min(room.H/float32(len(s.plan.Steps)), tallestRow)
	for i, step := range s.plan.Steps {
		row := room.CutTop(pitch, 0).Inset(-ui.SmallGap, 1)
		if i == next {
			c.RoundedRect(row, scene.Highlight, ui.ButtonRadius)
		}
		s.panel.Add(c, row, string(step.Activity), func() ui.Request { return s.open(step) })
		s.drawStep(c, row.Inset(ui.SmallGap, 0), i, i == next)
	}
}

func (s *screen) drawStep(c *ui.Canvas, row ui.Box, index int, isNext bool) {
	const disc = 28
	step := s.plan.Steps[index]
	mark, fill, ink := scene.Count(index+1).String(), scene.Highlight, scene.Ink
	amount := c.Trf("{{.}} min", step.Minutes)
	switch {
	case step.Left() == 0:
		mark, fill, ink = "✓", scene.Good, scene.Background
	case isNext:
		fill, ink = scene.Accent, scene.Background
	}
	if step.Done > 0 && step.Left() > 0 {
		amount = scene.Count(step.Done).String() + "/" + scene.Count(step.Count).String()
	}
	b := row.CutLeft(disc, ui.Gap).Within(disc, disc)
	c.RoundedRect(b, fill, disc/2)
	c.Text(b, mark, ui.Small().Strong().In(ink).Centred())
	name, detail := s.stepWords(step)
	c.Text(drawPair(c, row, name, detail), amount, ui.Small().Right())
}

func (s *screen) stepWords(step progress.Step) (name, detail string) {
	tr := s.env.Translator
	switch step.Activity {
	case progress.WarmUp:
		return tr.Tr("Warm up"), tr.Tr("Each piece in the fewest keys")
	case progress.Train:
		return tr.Tr(styleOf(s.plan.Skill).training), tr.Tr(reasonWords(s.plan.Reason))
	case progress.Mistakes:
		return tr.Tr("Your mistakes"), tr.Trf("{{.}} to try again, from your games", step.Count)
	case progress.Lesson:
		return tr.Tr("Your next lesson"), tr.Tr(s.lesson.title)
	}
	name, detail = label.Mode(tr, s.plan.Mode()), tr.Tr("Put it to use in a real game")
	if s.best != nil {
		detail = tr.Trf("Against your best, {{.}}", resultWords(s.best))
	}
	return name, detail
}

// drawChanges takes the place of a plan that is done.
func (s *screen) drawChanges(c *ui.Canvas, card ui.Box) {
	const tallestRow = 34
	room := c.Card(card, c.Tr("TODAY"))
	s.panel.Foot(c, &room, ui.Button{Label: c.Tr("Done"), Tone: scene.Accent, ID: "done", Do: ui.Pop})
	c.Line(&room, c.Tr("✓ That is all for today"), ui.Large().Strong().In(scene.Good))
	changed := slices.DeleteFunc(slices.Clone(s.skills), func(row skillRow) bool {
		return !row.Known() || row.Rating == s.plan.Before[row.Skill]
	})
	if len(changed) == 0 {
		c.Paragraph(&room, c.Tr("No rating has changed."), ui.Small())
		return
	}
	c.Line(&room, c.Tr("What changed"), ui.Small())
	pitch := min(room.H/float32(len(changed)), tallestRow)
	for _, skill := range changed {
		row := room.CutTop(pitch, 0)
		change := row.CutRight(changeWidth, ui.SmallGap)
		now := scene.Count(skill.Rating).String()
		if before, ok := s.plan.Before[skill.Skill]; ok {
			drawChange(c, change, skill.Rating-before)
			now = scene.Count(before).String() + " → " + now
		} else {
			c.Text(change, c.Tr("First"), ui.Small().Strong().In(scene.Accent).Right())
		}
		c.Inline(&row, now, ui.Body().Right())
		c.Text(row, c.Tr(styleOf(skill.Skill).name), ui.Body().Strong())
	}
}
