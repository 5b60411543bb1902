package library

import (
	"maps"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/game/records"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// This file is the browser's marks, which choose several replays to delete at once.

// toggleMark marks or unmarks the focused replay. A key or a pad then moves on, to make a run of them quick.
func (s *browserScreen) toggleMark(in control.Input) {
	if file := s.shown[s.list.Focus].File; s.marked[file] {
		delete(s.marked, file)
	} else {
		s.marked[file] = true
	}
	if in.Device.Kind != control.Mouse {
		s.list.Focus = min(s.list.Focus+1, len(s.shown)-1)
	}
	s.env.Feedback.Cue(sound.MenuMove)
}

// markAllItem marks every replay that the filters show, or unmarks them if all are marked.
func (s *browserScreen) markAllItem() ui.Item {
	if len(s.marked) > 0 && len(s.marked) == len(s.shown) {
		return ui.Item{Label: s.env.Tr("Unmark all"), Choose: ui.Staying(func() { clear(s.marked) })}
	}
	return ui.Item{Label: s.env.Tr("Mark all"), Choose: func() ui.Request {
		for _, game := range s.shown {
			s.marked[game.File] = true
		}
		return ui.Stay()
	}}
}

// show sets the rows. Replays that leave them lose their marks, so that none is deleted unseen.
func (s *browserScreen) show(games []*records.Summary) {
	marked := map[string]bool{}
	for _, game := range games {
		if s.marked[game.File] {
			marked[game.File] = true
		}
	}
	s.shown, s.marked = games, marked
}

func (s *browserScreen) askToDeleteMarked() ui.Request {
	files, ranked, warning := slices.Sorted(maps.Keys(s.marked)), 0, ""
	for _, game := range s.shown {
		if s.marked[game.File] && s.replays.Records().PlaceOf(game) > 0 {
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
			s.replays.DeleteReplay(files...)
		},
	})
}

// drawMark draws a row's box. Under the mouse, it is a button.
func (s *browserScreen) drawMark(c *ui.Canvas, cell ui.Box, game *records.Summary, pointedAt bool) {
	if pointedAt {
		c.MouseButton(cell.Inset(0, 2), "", control.Alternate)
	}
	box := cell.Centred(16, 16)
	c.RoundedRect(box, scene.Muted, 4)
	c.RoundedRect(box.Inset(1.5, 1.5), scene.Panel, 3)
	if s.marked[game.File] {
		c.RoundedRect(box.Inset(3.5, 3.5), scene.Accent, 2)
	}
}
