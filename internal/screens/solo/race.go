package solo

import (
	"path/filepath"
	"strings"

	"minofall/internal/files/config"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// This file has the options that choose a replay to race.

// NewRace is NewOptions for the mode and the goal of a replay, which it makes the rival.
func NewRace(env *ui.Env, deps Deps, file string, its *replay.Header) ui.Screen {
	*deps.Choice = withMode(*deps.Choice, its.Mode)
	chooseRival(deps.Choice, file, its.Goal)
	return NewOptions(env, deps, its.Mode)
}

func chooseRival(choice *config.GameChoice, file string, goal int) {
	choice.Race.Rival, choice.Race.Replay, choice.Goal = config.ChosenRival, file, goal
}

// rivalOf returns what a choice races, or nil. Which replay is the best is found as the game starts.
func rivalOf(choice config.GameChoice) *replay.Rival {
	switch race := choice.Race; {
	case !choice.Mode.Spec().Rivals:
		return nil
	case race.Rival == config.BestRival:
		return &replay.Rival{Best: true, OwnPieces: race.OwnPieces}
	case race.Rival == config.ChosenRival && race.Replay != "":
		return &replay.Rival{File: filepath.Base(race.Replay), OwnPieces: race.OwnPieces}
	default:
		return nil
	}
}

// lacksReplay reports whether the player wants to race a replay, but has not said which.
func (m *optionsScreen) lacksReplay() bool {
	return m.Choice.Mode.Spec().Rivals && m.Choice.Race.Rival == config.ChosenRival && m.Choice.Race.Replay == ""
}

func (m *optionsScreen) raceItems() []ui.Item {
	t, race := m.env.Translator, &m.Choice.Race
	rival := ui.Item{Label: t.Tr("Race"), Value: t.Tr("None"), Adjust: func(step int) {
		race.Rival = ui.Cycle([]config.Rival{config.NoRival, config.BestRival, config.ChosenRival}, race.Rival, step)
	}}
	pieces := ui.Toggle(t, "On its own pieces", "", &race.OwnPieces)
	switch race.Rival {
	case config.BestRival:
		rival.Value = t.Tr("My best")
		return []ui.Item{rival, pieces}
	case config.ChosenRival:
		rival.Value = t.Tr("A replay")
		file := ui.Item{Label: t.Tr("Replay"), Value: t.Tr("Choose…"), Tone: scene.Ink, Choose: m.openPicker}
		if name := filepath.Base(race.Replay); race.Replay != "" {
			file.Value = ui.Printable(strings.TrimSuffix(name, filepath.Ext(name)))
		}
		return []ui.Item{rival, file, pieces}
	default:
		return []ui.Item{rival}
	}
}

func (m *optionsScreen) openPicker() ui.Request {
	pick := func(game *records.Summary) ui.Request {
		chooseRival(m.Choice, game.File, game.Goal)
		m.Save()
		return ui.Stay()
	}
	return ui.Push(NewRivalPicker(m.env, m.Replays, m.Choice.Mode, "Choose a replay to race", pick))
}

// aboutRace says what the chosen race will be, or returns "".
func (m *optionsScreen) aboutRace(set config.RuleSet) string {
	t, header := m.env.Translator, Header(Fit(*m.Choice, set.Rules), set)
	rival := header.Rival
	if rival == nil {
		return ""
	}
	best := m.Records().Best(records.KeyOf(&header))
	switch {
	case rival.Best && best == nil:
		return t.Tr("There is no best to race yet. This game can set one.")
	case rival.OwnPieces:
		return t.Tr("The race is unranked, and a Minofall replay brings its own rules.")
	case rival.Best:
		return t.Trf("Best {{.}}", label.Result(best.Mode, best.Result()))
	default:
		return ""
	}
}
