package online

import (
	"minofall/internal/game/replay"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// resultScreen shows how a match came out, and who is ready for the next.
type resultScreen struct {
	ui.Base
	room *roomScreen
	env  *ui.Env
	run  *matchRun

	watch, review func(*replay.Journal) ui.Request
	celebration   hud.Celebration
	menu          ui.Menu
	// out says that the player is no longer in the room.
	out bool
}

func newResult(room *roomScreen, run *matchRun) *resultScreen {
	s := &resultScreen{room: room, env: room.env, run: run, celebration: hud.NewCelebration(room.Look), out: room.session.failure() != ""}
	s.watch, s.review = room.Replay()
	return s
}

func (s *resultScreen) Name() string { return "match result" }

func (s *resultScreen) Update(int) ui.Request {
	if out := s.room.session.failure() != ""; out != s.out {
		s.out, s.menu = out, ui.Menu{} // the buttons change
	}
	return ui.Stay()
}

// open passes on a copy of the journal, which grows until the slowest seat has heard the result.
func (s *resultScreen) open(route func(*replay.Journal) ui.Request) ui.Request {
	journal := *s.run.Journal()
	return route(&journal)
}

func (s *resultScreen) items() []ui.Item {
	watch := ui.Item{Label: s.env.Tr("Watch replay"), Choose: func() ui.Request { return s.open(s.watch) }}
	review := ui.Item{Label: s.env.Tr("Review"), Choose: func() ui.Request { return s.open(s.review) }}
	if s.out {
		return []ui.Item{{Label: s.env.Tr("Back"), Choose: ui.Pop}, review, watch}
	}
	main := s.room.mainEntry()
	return []ui.Item{
		{Label: main.label, Choose: main.choose}, review, watch,
		{Label: s.env.Tr("Say…"), Choose: s.room.openPhrases}, {Label: s.env.Tr("Back to the room"), Choose: ui.Pop},
	}
}

func (s *resultScreen) Handle(in control.Input) ui.Request {
	switch {
	case in.Does(control.HardDrop) && in.Command == control.Confirm:
		// The key that drops pieces is pressed too often to be trusted with starting a match.
	case in.DoesInMenu(control.Restart) && !s.out && !s.room.self().Watching:
		s.room.session.SetReady(true)
	case in.Is(control.Review):
		return s.open(s.review)
	case in.Is(control.Alternate) && !s.out:
		return s.room.openPhrases()
	default:
		return s.menu.HandleOrBack(s.env, ui.Sideways(in), s.items())
	}
	return ui.Stay()
}
