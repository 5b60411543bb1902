package learn

import (
	"cmp"
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Course is how far the player is through the lessons.
type Course struct {
	Done, Count int
	// Next is the index of the first lesson that is not done, and NextTitle its title. Both are zero once all are done.
	Next      int
	NextTitle i18n.Msg
}

// CourseOf sums up the progress. It reads only the next lesson's file.
func CourseOf(progress *store.Learning) Course {
	ids := lesson.IDs()
	c := Course{Count: len(ids)}
	for i, id := range slices.Backward(ids) {
		if progress.Get(lesson.ProgressKey(id)) > 0 {
			c.Done++
		} else {
			c.Next = i
		}
	}
	if l, err := lesson.Load(c.Next); err == nil && c.Done < c.Count {
		c.NextTitle = i18n.Msg(l.Title)
	}
	return c
}

// Summary is the course in one line.
func (c Course) Summary(tr *i18n.Translator) string {
	if c.Done == c.Count {
		return tr.Trf("All {{.}} lessons done", scene.Count(c.Count))
	}
	next := i18n.Args{"Title": tr.Tr(c.NextTitle), "At": c.Next + 1, "Count": c.Count}
	return tr.Trf("Next: {{.Title}} · {{.At}} of {{.Count}}", next)
}

// Brief counts the lessons that are done.
func (c Course) Brief(tr *i18n.Translator) string {
	return tr.Trf("{{.Done}} of {{.Count}} done", i18n.Args{"Done": c.Done, "Count": c.Count})
}

func lessonsTile(env *ui.Env, deps Deps) ui.Tile {
	return ui.Tile{
		Title: env.Tr("Lessons"), Detail: CourseOf(deps.Progress).Brief(env.Translator),
		About:    env.Tr("Short lessons that you play, from moving a piece to timing an attack."),
		Backdrop: scene.Forest, Piece: playfield.Emblem(core.T),
		Do: func() ui.Request { return openLessons(env, deps) },
	}
}

// lessonBackdrop changes with every five lessons.
func lessonBackdrop(index int) scene.Backdrop {
	backdrops := [...]scene.Backdrop{scene.Peaks, scene.Sea, scene.Dusk, scene.Aurora}
	return backdrops[index/5%len(backdrops)]
}

// OpenLesson opens the lesson with one of [lesson.IDs], or the first if none has it.
func OpenLesson(env *ui.Env, deps Deps, id string) ui.Request {
	ids := lesson.IDs()
	return openSeries(env, deps, series{
		name: "lesson", count: len(ids), next: "Next lesson",
		solved: func(i int, _ bool) { deps.Progress.Set(lesson.ProgressKey(ids[i]), 1) },
		at:     func(i int) ([]exercise, error) { return positionsOf(env, i, len(ids)) },
	}, max(slices.Index(ids, id), 0))
}

// positionsOf reads the lesson at an index, of so many.
func positionsOf(env *ui.Env, index, count int) (all []exercise, err error) {
	l, err := lesson.Load(index)
	if err != nil {
		return nil, err
	}
	rules, err := l.Rules()
	if err != nil {
		return nil, err
	}
	for i, p := range l.Positions {
		e := exercise{
			Position: p, rules: rules, help: l.HelpAt(i), backdrop: lessonBackdrop(index),
			label: env.Trf("LESSON {{.At}} OF {{.Count}}", i18n.Args{"At": index + 1, "Count": count}),
			title: env.Tr(i18n.Msg(l.Title)), words: env.Tr(i18n.Msg(cmp.Or(p.Words, l.Words))),
		}
		for _, key := range l.Keys {
			e.actions = append(e.actions, key.Action)
		}
		all = append(all, e)
	}
	return all, nil
}

// lessonsScreen has a page for each course, with a tile for each lesson. Any of them can be opened.
type lessonsScreen struct {
	ui.Base
	env      *ui.Env
	progress *store.Learning
	page     ui.Tiles
	tiles    []ui.Tile
	course   Course
	// second says which course is on show.
	second bool
}

func openLessons(env *ui.Env, deps Deps) ui.Request {
	s := &lessonsScreen{env: env, progress: deps.Progress}
	for i, id := range lesson.IDs() {
		l, err := lesson.Load(i)
		if err != nil {
			return ui.Refuse(env, err)
		}
		s.tiles = append(s.tiles, ui.Tile{
			About: env.Tr(i18n.Msg(l.Words)),
			Draw:  func(c *ui.Canvas, b ui.Box) { s.drawTile(c, b, i, id, l) },
			Do:    func() ui.Request { return OpenLesson(env, deps, id) },
		})
	}
	s.course = CourseOf(s.progress)
	s.focusOn(s.course.Next)
	return ui.Push(s)
}

func (s *lessonsScreen) Name() string { return "lessons" }

// Resume moves the focus to the next lesson if there has been progress. It stays in
// the second course for a player who has skipped the first.
func (s *lessonsScreen) Resume() {
	before := s.course
	s.course = CourseOf(s.progress)
	if s.course != before && (!s.second || s.course.Next >= lesson.FirstCourse) {
		s.focusOn(s.course.Next)
	}
}

// focusOn turns to a lesson's course, and gives its tile the focus.
func (s *lessonsScreen) focusOn(index int) {
	s.page, s.second = ui.Tiles{Across: 5, NarrowAcross: 4}, index >= lesson.FirstCourse
	s.page.Focus = index
	if s.second {
		s.page.Focus, s.page.NarrowAcross = index-lesson.FirstCourse, 3
	}
}

func (s *lessonsScreen) Handle(in control.Input) ui.Request { return s.page.Handle(s.env, in) }

func (s *lessonsScreen) Draw(c *ui.Canvas) {
	shown, other := i18n.Msg("First course"), i18n.Msg("Second course")
	tiles, otherStart := s.tiles[:lesson.FirstCourse], lesson.FirstCourse
	if s.second {
		shown, other, tiles, otherStart = other, shown, s.tiles[lesson.FirstCourse:], 0
	}
	page, head := c.PageWithHead()
	c.InlineButton(&head, scene.AlignRight, c.Tr(other), control.Alternate)
	c.Text(head, c.Tr(shown), ui.Title())
	s.page.Draw(c, page, tiles)
	c.Shortcut(other, control.Alternate, ui.Staying(func() {
		s.env.Feedback.Cue(sound.MenuMove)
		s.focusOn(otherStart)
	}))
}

func (s *lessonsScreen) drawTile(c *ui.Canvas, b ui.Box, i int, id string, l *lesson.Lesson) {
	piece, _ := core.ParseKind(rune(l.Positions[0].Queue[0]))
	c.TilePicture(b, ui.Tile{Backdrop: lessonBackdrop(i), Piece: playfield.Emblem(piece)})
	b = b.Inset(ui.Gap, ui.SmallGap)
	ink := ui.Body().Strong()
	c.Text(b.CutBottom(ink.LineHeight(), 0), c.Tr(i18n.Msg(l.Title)), ink)
	mark := b.CutBottom(ui.Large().LineHeight(), 0)
	switch {
	case s.progress.Get(lesson.ProgressKey(id)) > 0:
		c.Pill(&mark, scene.AlignLeft, c.Tr("Done"), scene.Good)
	case i == s.course.Next:
		c.Pill(&mark, scene.AlignLeft, c.Tr("Up next"), scene.Gold)
	}
	ink.Backed = true
	c.Number(b.CutTop(ui.Heading().LineHeight(), 0).Inset(ui.SmallGap, 0), "", scene.Count(i+1), ink)
}
