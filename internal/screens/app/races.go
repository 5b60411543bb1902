package app

import (
	"errors"
	"path/filepath"

	"minofall/internal/base/i18n"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/scene/control"
	reviewscreen "minofall/internal/screens/review"
	"minofall/internal/screens/solo"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// This file finds the replay that a game races.

// raceFile opens the options of a race against a replay.
func (a *App) raceFile(path string) ui.Request {
	return a.openReplayFile(path, 0, func(viewer *play.Viewer, _ *reviewscreen.Game) ui.Request {
		if !viewer.Header().Mode.Spec().Rivals {
			return a.refuse(errors.New(a.env.Tr("Only a replay of Sprint, Dig or Ultra can be raced")))
		}
		file := path
		if path == a.files.Store.ReplayPath(path) {
			file = filepath.Base(path)
		} else if whole, err := filepath.Abs(path); err == nil {
			file = whole
		}
		return ui.Push(solo.NewRace(&a.env, a.soloDeps(), file, viewer.Header()))
	})
}

// startRace begins a game against the rival that its header asks for. If the rival cannot be loaded,
// it tells the player why, and returns the request that lacking makes.
func (a *App) startRace(header replay.Header, lacking func() ui.Request) ui.Request {
	wanted := *header.Rival
	header = a.renewed(withoutRival(header))
	header.Rival = &wanted
	if wanted.Best {
		wanted.File = a.bestFile(&header)
	}
	return a.loadRival(&header, func(rival *play.Rival) ui.Request {
		if rival != nil && wanted.OwnPieces {
			rival.Deal(&header)
		}
		return a.launch(header, control.Seating{}, rival)
	}, lacking)
}

// withoutRival also takes away any pieces that the rival dealt, which must never reach a ranked game.
func withoutRival(header replay.Header) replay.Header {
	header.Rival, header.Queue, header.Board = nil, "", nil
	return header
}

// bestFile returns the name of the best replay on a game's leaderboard, or "".
func (a *App) bestFile(header *replay.Header) string {
	if a.files.Store.Records() == nil {
		a.files.Flush() // the program has only just started
	}
	if best := a.files.Store.Records().Best(records.KeyOf(header)); best != nil {
		return best.File
	}
	return ""
}

// loadRival passes a game's rival to then, or nil if it has none. lacking is as in startRace.
func (a *App) loadRival(
	header *replay.Header, then func(*play.Rival) ui.Request, lacking func() ui.Request,
) ui.Request {
	if header.Rival == nil || header.Rival.File == "" {
		return then(nil)
	}
	opened := func(viewer *play.Viewer, err error) ui.Request {
		if err != nil {
			a.env.Warn(a.env.Trf("Cannot race {{.}}", err.Error()))
			return lacking()
		}
		if its := viewer.Header(); its.Mode != header.Mode || its.Goal != header.Goal {
			games := i18n.Args{"Its": a.modeAndGoal(its), "Yours": a.modeAndGoal(header)}
			a.env.Warn(a.env.Trf("Cannot race a replay of {{.Its}} in {{.Yours}}", games))
			return lacking()
		}
		return then(play.NewRival(viewer))
	}
	if run := a.run; run != nil && run.Rival != nil && run.Session.Journal().Header.Rival.File == header.Rival.File {
		return opened(run.Rival.Replay(), nil) // a restart does not wait for the disk
	}
	return a.loadReplay(a.rivalPath(header.Rival.File), opened)
}

// rivalPath finds a rival's file. A journal may be shared, so it holds only the
// name. The folder of a replay from outside the library is in the settings.
func (a *App) rivalPath(name string) string {
	if chosen := a.settings.Game.Race.Replay; filepath.IsAbs(chosen) && filepath.Base(chosen) == name {
		return chosen
	}
	return a.files.Store.ReplayPath(name)
}

func (a *App) modeAndGoal(h *replay.Header) string {
	return label.Join(label.Mode(a.env.Translator, h.Mode), label.Goal(a.env.Translator, h.Mode, h.Goal))
}
