package library

import (
	"maps"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// This file is the browser's marks, which choose several replays to delete at once.

// toggleMark marks or unmarks a replay. A key or a pad then moves on, to make a run of them quick.
func (s *browserScreen) toggleMark(file string) {
	if s.marked[file] {
		delete(s.marked, file)
	} else {
		s.marked[file] = true
	}
	if s.env.Devices.Last.Kind != control.Mouse {
		s.list.Focus = min(s.list.Focus+1, len(s.shown)-1)
	}
	s.env.Feedback.Cue(sound.MenuMove)
}

// markAllButton marks every replay that the filters show, or unmarks them if all are marked.
func (s *browserScreen) markAllButton() ui.Button {
	if len(s.marked) > 0 && len(s.marked) == len(s.shown) {
		return ui.Button{Label: s.env.Tr("Unmark all"), Do: ui.Staying(func() { clear(s.marked) })}
	}
	return ui.Button{Label: s.env.Tr("Mark all"), Do: ui.Staying(func() {
		for _, game := range s.shown {
			s.marked[game.File] = true
		}
	})}
}

func (s *browserScreen) askToDeleteMarked() ui.Request {
	files, ranked, warning := slices.Sorted(maps.Keys(s.marked)), 0, ""
	for _, game := range s.shown {
		if s.marked[game.File] && s.records.PlaceOf(game) > 0 {
			ranked++
		}
	}
	if ranked > 0 {
		warning = s.env.Trf("{{.}} will leave the records too.", scene.Count(ranked))
	}
	title := i18n.Plural{One: "Delete {{.Count}} marked replay?", Other: "Delete {{.Count}} marked replays?"}
	return ui.Confirm(s.env, ui.Question{
		Title:  s.env.Trnf(title, len(files), i18n.Args{"Count": scene.Count(len(files))}),
		Detail: s.env.Tr("This cannot be undone."), Warning: warning, Verb: s.env.Tr("Delete"),
		Do: func() {
			clear(s.marked)
			s.Replays.DeleteReplay(files...)
		},
	})
}
