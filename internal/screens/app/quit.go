package app

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/scene/control"
	"minofall/internal/screens/editor"
	"minofall/internal/view/ui"
)

// checkedQuit returns the request to quit, or asks first if that would lose something.
// Closing the window again while that question is up quits.
func (a *App) checkedQuit() ui.Request {
	if a.Done() || a.top() == a.quitWarning {
		return ui.Quit()
	}
	a.env.Log.Info("quitting")
	a.deliver(control.Input{Kind: control.Stalled}) // a game in progress pauses, which saves it
	question, ask := a.quitQuestion()
	if !ask {
		return ui.Quit()
	}
	a.quitWarning = ui.NewQuestion(&a.env, question)
	return ui.Push(a.quitWarning)
}

// quitQuestion names the worst that quitting would lose: games that are not on disk, the editor's
// changes, or a hosted room.
func (a *App) quitQuestion() (question ui.Question, ask bool) {
	if games := a.files.Unsaved(); games > 0 {
		lost := i18n.Plural{
			One:   "{{.}} game could not be saved, and will be lost.",
			Other: "{{.}} games could not be saved, and will be lost.",
		}
		return ui.Question{
			Title:   a.env.Tr("Quit without saving?"),
			Detail:  a.env.Tr("Make room on the disk, or make the data folder writable. Then quit again."),
			Warning: a.env.Trn(lost, games),
			Verb:    a.env.Tr("Quit"),
			Then:    ui.Quit,
		}, true
	}
	if slices.ContainsFunc(a.stack, hasUnsavedWork) {
		question = editor.DiscardQuestion(a.env.Translator, "Quit without saving?", ui.Quit)
		question.Verb = a.env.Tr("Quit")
		return question, true
	}
	return a.closingRoom(ui.Quit)
}

func hasUnsavedWork(s ui.Screen) bool {
	work, ok := s.(interface{ Unsaved() bool })
	return ok && work.Unsaved()
}

// askIfUnsaved goes on to something that closes every screen, but asks first if an editor among them has changes,
// or the player hosts others.
func (a *App) askIfUnsaved(then func() ui.Request) ui.Request {
	if slices.ContainsFunc(a.stack, hasUnsavedWork) {
		return ui.Confirm(&a.env, editor.DiscardQuestion(a.env.Translator, "Leave without saving?", then))
	}
	if question, ask := a.closingRoom(then); ask {
		return ui.Confirm(&a.env, question)
	}
	return then()
}
