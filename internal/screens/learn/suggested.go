package learn

import (
	"minofall/internal/teach/lesson"
	"minofall/internal/teach/review"
	"minofall/internal/view/ui"
)

// OpenPractice opens what a review suggests for one of its costs.
func OpenPractice(env *ui.Env, deps Deps, drill review.Drill) ui.Request {
	switch {
	case drill.Lesson != "":
		return OpenLesson(env, deps, drill.Lesson)
	case !drill.DigPuzzles:
		return openDrill(env, deps, drill.Focus)
	}
	all, err := loadPuzzles()
	if err != nil {
		return ui.Refuse(env, err)
	}
	browser := newPuzzleBrowser(env, deps, all)
	browser.showTab(1 + int(lesson.DigPuzzle))
	return ui.Push(browser)
}
