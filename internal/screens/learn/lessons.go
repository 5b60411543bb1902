package learn

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

func lessonKey(id string) string { return "lesson." + id }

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
		if progress.Get(lessonKey(id)) > 0 {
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
	return tr.Trf("Next: {{.Title}} · {{.At}} of {{.Count}}", i18n.Args{"Title": tr.Tr(c.NextTitle), "At": c.Next + 1, "Count": c.Count})
}

// Brief counts the lessons that are done.
func (c Course) Brief(tr *i18n.Translator) string {
	return tr.Trf("{{.Done}} of {{.Count}} done", i18n.Args{"Done": c.Done, "Count": c.Count})
}

func lessonsEntry(env *ui.Env, deps Deps) entry {
	return entry{
		title: "Lessons", about: "Short lessons that you play, from moving a piece to a perfect clear.", backdrop: scene.Forest, piece: core.T,
		progress: CourseOf(deps.Progress).Brief(env.Translator),
		open:     func() ui.Request { return openLessons(env, deps) },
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
		solved: func(i int, _ bool) { deps.Progress.Set(lessonKey(ids[i]), 1) },
		taskAt: func(i int) (task, error) {
			l, err := lesson.Load(i)
			if err != nil {
				return task{}, err
			}
			t := task{
				Exercise: l.Exercise, guided: l.Guided, backdrop: lessonBackdrop(i), title: env.Tr(i18n.Msg(l.Title)), words: env.Tr(i18n.Msg(l.Words)),
				label: env.Trf("LESSON {{.At}} OF {{.Count}}", i18n.Args{"At": i + 1, "Count": len(ids)}),
			}
			for _, key := range l.Keys {
				t.actions = append(t.actions, key.Action)
			}
			return t, nil
		},
	}, max(slices.Index(ids, id), 0))
}

// lessonsScreen is the gallery of lessons. Any of them can be opened.
type lessonsScreen struct {
	ui.Base
	Deps
	env     *ui.Env
	gallery gallery
	ids     []string
	lessons []*lesson.Lesson
	course  Course
}

func openLessons(env *ui.Env, deps Deps) ui.Request {
	s := &lessonsScreen{Deps: deps, env: env, ids: lesson.IDs()}
	for i := range s.ids {
		l, err := lesson.Load(i)
		if err != nil {
			return ui.Refuse(env, err)
		}
		s.lessons = append(s.lessons, l)
	}
	s.Resume()
	return ui.Push(s)
}

func (s *lessonsScreen) Name() string { return "lessons" }

// Resume moves the focus to the next lesson if there has been progress.
func (s *lessonsScreen) Resume() {
	if course := CourseOf(s.Progress); course != s.course {
		s.course, s.gallery.Focus = course, course.Next
	}
}

func (s *lessonsScreen) Handle(in control.Input) ui.Request {
	return s.gallery.handle(s.env, in, func(tile int) ui.Request { return OpenLesson(s.env, s.Deps, s.ids[tile]) })
}

func (s *lessonsScreen) Draw(c *ui.Canvas) {
	g, style := &s.gallery, galleryStyle{across: 5, narrowAcross: 4, gap: 12, tallestTile: 140, footHeight: 64, footSize: 17}
	g.layOut(c, c.Tr("Lessons"), style, len(s.lessons))
	for i := range s.lessons {
		g.Add(c, g.place(i))
		s.drawTile(c, g.place(i), i)
	}
	g.drawFoot(c, c.Tr(i18n.Msg(s.lessons[g.Focus].Words)))
}

func (s *lessonsScreen) drawTile(c *ui.Canvas, b ui.Box, i int) {
	l := s.lessons[i]
	piece, _ := core.ParseKind(rune(l.Queue[0]))
	c.Tile(b, ui.Tile{Backdrop: lessonBackdrop(i), Piece: hud.Emblem(piece)})
	c.Text(b.Row(b.H-36, 28).Inset(12, 0), c.Tr(i18n.Msg(l.Title)), ui.Style{Size: 18, Bold: true})
	c.Number(ui.BoxAt(b.X+16, b.Y+10, 36, 24), "", scene.Count(i+1), ui.Style{Size: 16, Bold: true, Backed: true})
	switch mark := ui.BoxAt(b.X+10, b.Bottom()-58, 62, 22); {
	case s.Progress.Get(lessonKey(s.ids[i])) > 0:
		c.PillIn(mark, c.Tr("Done"), scene.Good)
	case i == s.course.Next:
		c.PillIn(mark, c.Tr("Up next"), scene.Gold)
	}
}
