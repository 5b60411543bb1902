package editor

import (
	"minofall/internal/base/i18n"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// paste opens the fumen that is on the clipboard.
func (s *screen) paste() ui.Request {
	text, ok := s.env.Paste()
	if !ok {
		return ui.Stay()
	}
	pages, err := fumen.Decode(text)
	if err != nil {
		s.env.Warn(s.env.Trf("Cannot paste: {{.}}", fumen.Explain(s.env.Translator, err)))
		return ui.Stay()
	}
	pasted := contents{rules: s.rules, pages: fumen.WithQueues(pages)}
	if s.traits().Width != fumen.Width || pasted.check() != nil {
		pasted.rules = s.Modern
	}
	return s.replace(pasted, 0)
}

func (s *screen) copyPosition() {
	if width := s.traits().Width; width != fumen.Width {
		refuseWidth(s.env, width)
		return
	}
	copyPages(s.env, s.pages[s.at:s.at+1])
}

// refuseWidth says that a field does not suit a fumen. Encode cannot tell that from an empty board, which has no rows.
func refuseWidth(env *ui.Env, width int) {
	env.Warn(env.Trf("Cannot copy: {{.}}", env.Trf("a fumen's field is 10 cells wide, and this one is {{.}}", width)))
}

// copyPages puts positions on the clipboard as a fumen, and tells the player how that went.
func copyPages(env *ui.Env, positions []fumen.QueuedPage) (ok bool) {
	text, err := fumen.Encode(fumen.WithQuizzes(positions))
	if err != nil {
		env.Warn(env.Trf("Cannot copy: {{.}}", fumen.Explain(env.Translator, err)))
		return false
	}
	if !env.Copy(text) {
		return false
	}
	copied := i18n.Plural{One: "Copied as a fumen of {{.}} page", Other: "Copied as a fumen of {{.}} pages"}
	env.Notices.Inform(env.Trnf(copied, len(positions), scene.Count(len(positions))))
	return true
}
